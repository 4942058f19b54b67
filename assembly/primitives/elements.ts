// What an index means for each format, as the image sees it. Offsets here count from 0.

import { classOf, fixedSlotCount } from "../memory/classes";
import { floatsHaveHighWordFirst, hasClosures, wordBytes } from "../memory/format";
import { ClassIndex, ContextSlot, Format } from "../memory/layout";
import { bytecodeCount, literalCount } from "../memory/method";
import {
  bodyOf,
  elementCount,
  elementShift,
  formatOf,
  headerClassIndex,
  isContext,
  isSmallInteger,
  Oop,
  rawSlot,
  slotCount,
  smallIntegerValue,
} from "../memory/object";

/** The offset that a SmallInteger index names. An index below 1 gives one past the end of any object. */
export function offsetOf(index: Oop): u64 {
  return (smallIntegerValue(index) - 1) as u64;
}

export function hasIndexedSlots(format: u32): bool {
  return format - Format.Indexable <= ((Format.Weak - Format.Indexable) as u32);
}

/** The named instance variables of an object, which is not immediate. */
export function namedSlotCount(object: Oop): u32 {
  const format = formatOf(object);
  if (format === (Format.Indexable as u32) || format > (Format.Ephemeron as u32)) return 0;
  return hasIndexedSlots(format) ? min(fixedSlotCount(classOf(object)), slotCount(object)) : slotCount(object);
}

/** The slots of a pointer object that the image may see: since closures, a context ends at its stack pointer. */
export function visibleSlotCount(object: Oop): u32 {
  const count = slotCount(object);
  if (!hasClosures || !isContext(object) || count < (ContextSlot.FirstTemporary as u32)) return count;
  const depth = rawSlot(object, ContextSlot.StackSize);
  const used = isSmallInteger(depth) ? max<i64>(smallIntegerValue(depth), 0) : 0;
  return min<i64>(used + ContextSlot.FirstTemporary, count) as u32;
}

/** The bytes that a method's header and literals take in the image's own words. */
export function literalFrameBytes(method: Oop): u32 {
  return (literalCount(method) + 1) * wordBytes;
}

/** What `basicSize` answers for an object that is not immediate. */
export function indexedSize(object: Oop): u32 {
  const format = formatOf(object);
  if (format >= (Format.Method as u32)) return literalFrameBytes(object) + bytecodeCount(object);
  if (format >= (Format.DoubleWords as u32)) return elementCount(object);
  return max<i32>(visibleSlotCount(object) - namedSlotCount(object), 0);
}

/** Whether the image sees the two words of this object in the other order than memory has them. */
export function hasSwappedWords(object: Oop): bool {
  return floatsHaveHighWordFirst && headerClassIndex(object) === (ClassIndex.BoxedFloat as u32);
}

/** Where an element of a bits object is, or 0 if it has none there. */
export function elementAddress(object: Oop, offset: u64): usize {
  const position = hasSwappedWords(object) ? offset ^ 1 : offset;
  if (position >= (elementCount(object) as u64)) return 0;
  return bodyOf(object) + ((position as u32) << elementShift(formatOf(object)));
}

/** An unsigned element of 2^shift bytes. */
export function loadElement(address: usize, shift: u32): u64 {
  if (shift === 0) return load<u8>(address);
  if (shift === 1) return load<u16>(address);
  return shift === 2 ? (load<u32>(address) as u64) : load<u64>(address);
}

export function storeElement(address: usize, shift: u32, value: u64): void {
  if (shift === 0) store<u8>(address, value);
  else if (shift === 1) store<u16>(address, value);
  else if (shift === 2) store<u32>(address, value);
  else store<u64>(address, value);
}

/** The bits of a 64-bit word that an element of 2^shift bytes leaves unused. */
export function unusedBits(shift: u32): u64 {
  return 64 - (8 << shift);
}

export function fitsUnsigned(value: u64, shift: u32): bool {
  return clz<u64>(value) >= unusedBits(shift);
}

export function signExtend(value: u64, shift: u32): i64 {
  return ((value << unusedBits(shift)) as i64) >> (unusedBits(shift) as i64);
}
