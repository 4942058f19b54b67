// Copying, filling and comparing many elements at once.

import { fieldsAreInPlace, willMutate } from "../execution/contexts";
import { classOf } from "../memory/classes";
import { Format, REMEMBERED_BIT } from "../memory/layout";
import {
  bodyOf,
  booleanObject,
  byteCount,
  elementCount,
  elementShift,
  formatOf,
  hasFlag,
  isBits,
  isBytes,
  isContext,
  isImmediate,
  isMethod,
  isReadOnly,
  isSmallInteger,
  isYoung,
  Oop,
  rawSlot,
  rememberIfOld,
  slotAddress,
  slotCount,
  smallIntegerValue,
  stringSize,
  TRUE,
} from "../memory/object";
import { int64Value, isUint64 } from "../memory/values";
import { Answer } from "../status";
import { commonPrefix, copyBytes, copyForward, fillWords } from "./bytes";
import { Call, fail, PrimitiveError } from "./call";
import { fitsUnsigned, hasIndexedSlots, hasSwappedWords, namedSlotCount, unusedBits } from "./elements";
import { integerAnswer } from "./integers";
import { define, defineForSpur, defineVariadic } from "./table";

export const BYTE_TABLE_SIZE: u32 = 256;

/** The write barrier for a run of slots. Looking at them now spares the scavenger a walk of the whole object. */
export function rememberIfHoldsYoung(object: Oop, first: u32, count: u32): void {
  if (isYoung(object) || hasFlag(object, REMEMBERED_BIT)) return;
  for (let index = first; index < first + count; index++) {
    if (isYoung(rawSlot(object, index))) {
      rememberIfOld(object);
      return;
    }
  }
}

function holdsRange(size: u32, offset: i64, count: i64): bool {
  return (offset | count) >= 0 && offset + count <= (size as i64);
}

function replaceSlots(target: Oop, to: i64, source: Oop, from: i64, count: i64): Oop {
  if (!hasIndexedSlots(formatOf(source)) || isContext(target) || isContext(source))
    return fail(PrimitiveError.Inappropriate);
  const targetNamed = namedSlotCount(target);
  const sourceNamed = namedSlotCount(source);
  if (
    !holdsRange(slotCount(target) - targetNamed, to, count) ||
    !holdsRange(slotCount(source) - sourceNamed, from, count)
  )
    return fail(PrimitiveError.BadIndex);
  if (targetNamed !== 0 && !willMutate(target)) return Answer.NeedsFrames;
  const first = targetNamed + (to as u32);
  copyForward(slotAddress(target, first), slotAddress(source, sourceNamed + (from as u32)), (count as u32) << 3);
  rememberIfHoldsYoung(target, first, count as u32);
  return target;
}

function replaceBits(target: Oop, to: i64, source: Oop, from: i64, count: i64): Oop {
  const shift = elementShift(formatOf(target));
  if (!isBits(target) || !isBits(source) || elementShift(formatOf(source)) !== shift)
    return fail(PrimitiveError.Inappropriate);
  if (hasSwappedWords(target) || hasSwappedWords(source)) return fail(PrimitiveError.Inappropriate);
  if (!holdsRange(elementCount(target), to, count) || !holdsRange(elementCount(source), from, count))
    return fail(PrimitiveError.BadIndex);
  copyForward(
    bodyOf(target) + ((to as u32) << shift),
    bodyOf(source) + ((from as u32) << shift),
    (count as u32) << shift,
  );
  return target;
}

function replaceFromTo(call: Call): Oop {
  const target = call.fromLast(4);
  const start = call.fromLast(3);
  const stop = call.fromLast(2);
  const source = call.fromLast(1);
  const sourceStart = call.fromLast(0);
  if (!isSmallInteger(start & stop & sourceStart) || isImmediate(target | source))
    return fail(PrimitiveError.BadArgument);
  const to = smallIntegerValue(start) - 1;
  const from = smallIntegerValue(sourceStart) - 1;
  const count = smallIntegerValue(stop) - to;
  if (count > 0 && isReadOnly(target)) return fail(PrimitiveError.NoModification);
  if (hasIndexedSlots(formatOf(target))) return replaceSlots(target, to, source, from, count);
  return replaceBits(target, to, source, from, count);
}

function fill(call: Call): Oop {
  const object = call.receiver;
  const value = call.argument(0);
  if (!isBits(object)) return fail(PrimitiveError.BadReceiver);
  const shift = elementShift(formatOf(object));
  if (!isUint64(value) || !fitsUnsigned(int64Value(value), shift)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(object)) return fail(PrimitiveError.NoModification);
  const lowBitOfEachElement = u64.MAX_VALUE / (u64.MAX_VALUE >> unusedBits(shift));
  const pattern = (int64Value(value) as u64) * lowBitOfEachElement;
  const whole = byteCount(object) & ~7;
  const rest = byteCount(object) & 7;
  fillWords(bodyOf(object), whole, pattern);
  if (rest !== 0) store<u64>(bodyOf(object) + whole, pattern >> (64 - (rest << 3)));
  return call.receiver;
}

function copyFrom(call: Call): Oop {
  const target = call.fromLast(1);
  const source = call.fromLast(0);
  if (isImmediate(target) || isMethod(target)) return fail(PrimitiveError.BadReceiver);
  if (isImmediate(source) || classOf(source) !== classOf(target) || formatOf(source) !== formatOf(target))
    return fail(PrimitiveError.BadArgument);
  const slots = slotCount(target);
  if (slotCount(source) !== slots) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(target)) return fail(PrimitiveError.NoModification);
  if (!fieldsAreInPlace(source) || !willMutate(target)) return Answer.NeedsFrames;
  copyBytes(bodyOf(target), bodyOf(source), slots << 3);
  if (formatOf(target) <= (Format.Ephemeron as u32)) rememberIfHoldsYoung(target, 0, slots);
  return target;
}

/**
 * The difference between the first two bytes that differ, or else between the lengths. Bytes are ranked
 * by the table at `order`, or by their values if that is 0.
 */
export function compareBytes(a: Oop, b: Oop, order: usize): i32 {
  const count = min(stringSize(a), stringSize(b));
  for (let at: u32 = count < 8 ? 0 : commonPrefix(bodyOf(a), bodyOf(b), count); at < count; at++) {
    const x = load<u8>(bodyOf(a) + at) as i32;
    const y = load<u8>(bodyOf(b) + at) as i32;
    const difference = order === 0 ? x - y : (load<u8>(order + x) as i32) - (load<u8>(order + y) as i32);
    if (difference !== 0) return difference;
  }
  return stringSize(a) - stringSize(b);
}

export function isByteTable(oop: Oop): bool {
  return isBytes(oop) && stringSize(oop) >= BYTE_TABLE_SIZE;
}

function compareWith(call: Call): Oop {
  const isCollated = call.argumentCount === 2;
  if (!isBytes(call.receiver) || !isBytes(call.argument(0)) || (isCollated && !isByteTable(call.argument(1))))
    return fail(PrimitiveError.BadArgument);
  return integerAnswer(compareBytes(call.receiver, call.argument(0), isCollated ? bodyOf(call.argument(1)) : 0));
}

function hasSameBytes(call: Call): Oop {
  const a = call.fromLast(1);
  const b = call.fromLast(0);
  if (a === b) return TRUE;
  if (!isBytes(a) || !isBytes(b)) return fail(PrimitiveError.BadArgument);
  const count = stringSize(a);
  return booleanObject(count === stringSize(b) && commonPrefix(bodyOf(a), bodyOf(b), count) === count);
}

export function defineBulkPrimitives(): void {
  defineVariadic(105, 4, 5, replaceFromTo);
  define(145, 1, fill);
  defineForSpur(156, 1, 2, hasSameBytes);
  defineVariadic(158, 1, 2, compareWith);
  defineVariadic(168, 1, 2, copyFrom);
}
