// Reading and writing objects. Nothing here checks bounds or formats: that is the caller's job.

import {
  CHARACTER_TAG,
  CLASS_INDEX_MASK,
  ClassIndex,
  FALSE_ADDRESS,
  FORMAT_MASK,
  FORMAT_SHIFT,
  Format,
  HEADER_BYTES,
  INTEGER_TAG,
  NIL_ADDRESS,
  OLD_START,
  OVERFLOW_SLOTS,
  READ_ONLY_BIT,
  REMEMBERED_BIT,
  TAG_BITS,
  TAG_MASK,
  TRUE_ADDRESS,
} from "./layout";
import { remember } from "./remembered";

/** A Smalltalk value: an object's address or a tagged immediate. Zero is never one. */
export type Oop = i64;

export const NIL: Oop = NIL_ADDRESS;
export const FALSE: Oop = FALSE_ADDRESS;
export const TRUE: Oop = TRUE_ADDRESS;

export function booleanObject(value: bool): Oop {
  return select<Oop>(TRUE, FALSE, value);
}

export function isBoolean(oop: Oop): bool {
  return oop === TRUE || oop === FALSE;
}

export function isImmediate(oop: Oop): bool {
  return ((oop as u32) & TAG_MASK) !== 0;
}

export function isSmallInteger(oop: Oop): bool {
  return ((oop as u32) & INTEGER_TAG) !== 0;
}

/** The value must be in the image's SmallInteger range; see `integerObject` for one that may not be. */
export function smallInteger(value: i64): Oop {
  return (value << TAG_BITS) | INTEGER_TAG;
}

export function smallIntegerValue(oop: Oop): i64 {
  return oop >> TAG_BITS;
}

export function isImmediateCharacter(oop: Oop): bool {
  return ((oop as u32) & TAG_MASK) === CHARACTER_TAG;
}

export function objectAt(address: usize): Oop {
  return address as u64 as Oop;
}

export function isYoung(oop: Oop): bool {
  // The rotation makes any tag a large number, so that this is one comparison.
  return rotr<u64>(oop, TAG_BITS) < ((OLD_START >> TAG_BITS) as u64);
}

export function hasFlag(object: Oop, bit: u32): bool {
  return (load<u32>(object as usize) & bit) !== 0;
}

export function setFlag(object: Oop, bit: u32): void {
  store<u32>(object as usize, load<u32>(object as usize) | bit);
}

export function clearFlag(object: Oop, bit: u32): void {
  store<u32>(object as usize, load<u32>(object as usize) & ~bit);
}

export function isReadOnly(oop: Oop): bool {
  return isImmediate(oop) || hasFlag(oop, READ_ONLY_BIT);
}

export function headerClassIndex(object: Oop): u32 {
  return load<u32>(object as usize) & CLASS_INDEX_MASK;
}

/** An immediate's tag is its class index. */
export function classIndexOf(oop: Oop): u32 {
  const tag = (oop as u32) & TAG_MASK;
  return tag !== 0 ? tag : headerClassIndex(oop);
}

export function setClassIndex(object: Oop, index: u32): void {
  store<u32>(object as usize, (load<u32>(object as usize) & ~CLASS_INDEX_MASK) | index);
}

export function formatOf(object: Oop): u32 {
  return (load<u8>(object as usize, 3) as u32) & FORMAT_MASK;
}

export function setFormat(object: Oop, format: u32): void {
  const header = load<u32>(object as usize) & ~(FORMAT_MASK << FORMAT_SHIFT);
  store<u32>(object as usize, header | (format << FORMAT_SHIFT));
}

export function isPointers(oop: Oop): bool {
  return !isImmediate(oop) && formatOf(oop) <= (Format.Ephemeron as u32);
}

/** A pointer object with at least this many slots. */
export function hasSlots(oop: Oop, count: u32): bool {
  return isPointers(oop) && slotCount(oop) >= count;
}

export function isArray(oop: Oop): bool {
  return !isImmediate(oop) && formatOf(oop) === (Format.Indexable as u32);
}

/** Holds raw numbers of any width, and is not a method. */
export function isBits(oop: Oop): bool {
  return !isImmediate(oop) && formatOf(oop) - Format.DoubleWords < ((Format.Method - Format.DoubleWords) as u32);
}

export function isDoubleWords(oop: Oop): bool {
  return !isImmediate(oop) && formatOf(oop) === (Format.DoubleWords as u32);
}

export function isWords(oop: Oop): bool {
  return !isImmediate(oop) && (formatOf(oop) & ~1) === (Format.Words as u32);
}

export function isShorts(oop: Oop): bool {
  return !isImmediate(oop) && (formatOf(oop) & ~3) === (Format.Shorts as u32);
}

export function isBytes(oop: Oop): bool {
  return !isImmediate(oop) && (formatOf(oop) & ~7) === (Format.Bytes as u32);
}

export function isMethod(oop: Oop): bool {
  return !isImmediate(oop) && formatOf(oop) >= (Format.Method as u32);
}

export function isContext(oop: Oop): bool {
  const index = classIndexOf(oop);
  return index === (ClassIndex.Context as u32) || index === (ClassIndex.BlockContext as u32);
}

export function isClosure(oop: Oop): bool {
  return classIndexOf(oop) - ClassIndex.BlockClosure < 2;
}

export function slotCount(object: Oop): u32 {
  const count = load<u8>(object as usize, 7) as u32;
  return count < (OVERFLOW_SLOTS as u32) ? count : load<u32>((object as usize) - 8);
}

/** Log2 of the bytes in an element of a bits format. */
export function elementShift(format: u32): u32 {
  if (format >= (Format.Bytes as u32)) return 0;
  if (format >= (Format.Shorts as u32)) return 1;
  return format >= (Format.Words as u32) ? 2 : 3;
}

/** The bytes that a bits object or a method holds in memory. */
export function byteCount(object: Oop): u32 {
  const format = formatOf(object);
  const shift = elementShift(format);
  return (slotCount(object) << 3) - ((format & (7 >> shift)) << shift);
}

/** The same, sooner, for an object that `isBytes`. */
export function stringSize(object: Oop): u32 {
  return (slotCount(object) << 3) - (formatOf(object) & 7);
}

/** The elements of a bits object, in their own width. */
export function elementCount(object: Oop): u32 {
  return byteCount(object) >> elementShift(formatOf(object));
}

/** The address of the first slot or byte. It is good until the next collection. */
export function bodyOf(object: Oop): usize {
  return (object as usize) + HEADER_BYTES;
}

export function slotAddress(object: Oop, index: u32): usize {
  return bodyOf(object) + (index << 3);
}

export function isForwarder(oop: Oop): bool {
  return !isImmediate(oop) && headerClassIndex(oop) === (ClassIndex.Forwarder as u32);
}

/** Whether `become:` has left any forwarder behind. */
export let forwardersExist = false;

export function setForwardersExist(value: bool): void {
  forwardersExist = value;
}

export function follow(oop: Oop): Oop {
  return forwardersExist ? followForwarders(oop) : oop;
}

/** Shortens the chain on the way, wherever that needs no write barrier: each `become:` of a pair lengthens it. */
export function followForwarders(oop: Oop): Oop {
  let target = oop;
  while (isForwarder(target)) {
    let next = rawSlot(target, 0);
    if (isForwarder(next) && (isYoung(target) || !isYoung(rawSlot(next, 0)))) {
      next = rawSlot(next, 0);
      setRawSlot(target, 0, next);
    }
    target = next;
  }
  return target;
}

/** A slot as it is stored, which may be a forwarder. Indexes start at 0. */
export function rawSlot(object: Oop, index: u32): Oop {
  return load<Oop>((object as usize) + (index << 3), HEADER_BYTES);
}

/** A slot's value, never a forwarder. */
export function slotOf(object: Oop, index: u32): Oop {
  return follow(rawSlot(object, index));
}

/** Stores without the write barrier: for immediates, nil, true and false, and into an object just made. */
export function setRawSlot(object: Oop, index: u32, value: Oop): void {
  store<Oop>((object as usize) + (index << 3), value, HEADER_BYTES);
}

/** Call after copying slots into an object in bulk. */
export function rememberIfOld(object: Oop): void {
  if ((object as usize) >= (OLD_START as usize) && !hasFlag(object, REMEMBERED_BIT)) remember(object as usize);
}

export function setSlot(object: Oop, index: u32, value: Oop): void {
  setRawSlot(object, index, value);
  if (isYoung(value)) rememberIfOld(object);
}

export function fillSlots(start: usize, count: u32, value: Oop): void {
  const end = start + (count << 3);
  for (let address = start; address < end; address += 8) store<Oop>(address, value);
}

/** The bytes from the header to the end of an object with this many slots. */
export function bytesForSlots(count: u32): u32 {
  return HEADER_BYTES + (max<u32>(count, 1) << 3);
}

/** The first byte that an object occupies: its overflow word, if it has one. */
export function startOf(object: Oop): usize {
  return (object as usize) - (load<u8>(object as usize, 7) === OVERFLOW_SLOTS ? 8 : 0);
}

export function endOf(object: Oop): usize {
  return (object as usize) + bytesForSlots(slotCount(object));
}

/** Objects lie end to end, so `objectStartingAt(endOf(object))` is the next one. */
export function objectStartingAt(address: usize): Oop {
  return objectAt(address + (load<u8>(address, 7) === OVERFLOW_SLOTS ? 8 : 0));
}
