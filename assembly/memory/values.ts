// Between machine numbers and the integers, floats and characters of the running image.

import { allocate } from "./allocation";
import { classOf } from "./classes";
import { fitsSmallInteger, hasImmediateFloats, isSpur } from "./format";
import { CHARACTER_TAG, ClassIndex, FLOAT_TAG, Format, HEADER_BYTES, Special, TAG_BITS } from "./layout";
import {
  byteCount,
  classIndexOf,
  hasSlots,
  isBytes,
  isImmediateCharacter,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "./object";
import { specialObject } from "./roots";

export function isLargeInteger(oop: Oop): bool {
  return classIndexOf(oop) - ClassIndex.LargeNegativeInteger < 2 && isBytes(oop);
}

function largeInteger(classIndex: u32, magnitude: u64): Oop {
  const object = allocate(classIndex, Format.Bytes + ((clz<u64>(magnitude) as u32) >> 3), 1);
  store<u64>(object as usize, magnitude, HEADER_BYTES);
  return object;
}

export function integerObject(value: i64): Oop {
  if (fitsSmallInteger(value)) return smallInteger(value);
  if (value < 0) return largeInteger(ClassIndex.LargeNegativeInteger, -value as u64);
  return largeInteger(ClassIndex.LargePositiveInteger, value as u64);
}

export function unsignedIntegerObject(value: u64): Oop {
  return (value as i64) >= 0 ? integerObject(value as i64) : largeInteger(ClassIndex.LargePositiveInteger, value);
}

// The unused bytes of an object's last slot are always zero, so a short magnitude is one load.
function hasShortMagnitude(oop: Oop): bool {
  return isLargeInteger(oop) && byteCount(oop) - 1 < 8;
}

/** An integer, small or large, whose magnitude is below 2^63. */
export function isInt64(oop: Oop): bool {
  return isSmallInteger(oop) || (hasShortMagnitude(oop) && rawSlot(oop, 0) >= 0);
}

/** An integer from 0 to 2^64 - 1. */
export function isUint64(oop: Oop): bool {
  if (isSmallInteger(oop)) return oop >= 0;
  return classIndexOf(oop) === (ClassIndex.LargePositiveInteger as u32) && hasShortMagnitude(oop);
}

export function isUint32(oop: Oop): bool {
  return isUint64(oop) && (int64Value(oop) as u64) <= 0xffffffff;
}

/** The value of an oop that passed `isInt64`, or the bits of one that passed `isUint64`. */
export function int64Value(oop: Oop): i64 {
  if (isSmallInteger(oop)) return smallIntegerValue(oop);
  return classIndexOf(oop) === (ClassIndex.LargeNegativeInteger as u32) ? -rawSlot(oop, 0) : rawSlot(oop, 0);
}

// An immediate float keeps the sign, 8 of the 11 exponent bits, and the whole mantissa.
const EXPONENT_OFFSET: u64 = (896 as u64) << 53;

export function isFloat(oop: Oop): bool {
  const index = classIndexOf(oop);
  return index === (ClassIndex.SmallFloat as u32) || index === (ClassIndex.BoxedFloat as u32);
}

export function floatValue(oop: Oop): f64 {
  if (((oop as u32) & FLOAT_TAG) === 0) return load<f64>(oop as usize, HEADER_BYTES);
  const rotated = (oop as u64) >> TAG_BITS;
  return reinterpret<f64>(rotr<u64>(rotated > 1 ? rotated + EXPONENT_OFFSET : rotated, 1));
}

export function floatObject(value: f64): Oop {
  if (hasImmediateFloats) {
    const rotated = rotl<u64>(reinterpret<u64>(value), 1);
    if (rotated <= 1) return ((rotated << TAG_BITS) | FLOAT_TAG) as Oop;
    const packed = rotated - EXPONENT_OFFSET;
    if (packed - 2 < ((1 as u64) << 61) - 2) return ((packed << TAG_BITS) | FLOAT_TAG) as Oop;
  }
  const box = allocate(ClassIndex.BoxedFloat, Format.Words, 1);
  store<f64>(box as usize, value, HEADER_BYTES);
  return box;
}

/** Before Spur only the codes below 256 have a character that the VM can answer. */
export function characterObject(code: u32): Oop {
  if (isSpur) return ((code as i64) << TAG_BITS) | CHARACTER_TAG;
  const table = specialObject(Special.CharacterTable);
  return hasSlots(table, code + 1) ? slotOf(table, code) : NIL;
}

/** The code of a character, or -1 for any other object. */
export function characterCode(oop: Oop): i32 {
  if (isImmediateCharacter(oop)) return (oop >> TAG_BITS) as i32;
  if (isSpur || !hasSlots(oop, 1) || classOf(oop) !== specialObject(Special.ClassCharacter)) return -1;
  return isSmallInteger(rawSlot(oop, 0)) ? (smallIntegerValue(rawSlot(oop, 0)) as i32) : -1;
}

/** Operands below this cannot overflow 64 bits when they are added. */
export const WIDEST: i64 = (1 as i64) << 62;

export function isWide(oop: Oop): bool {
  return inline.always(isInt64(oop)) && abs(int64Value(oop)) < WIDEST;
}

/** The least 64-bit integer stands for anything that is not a wide integer. */
export function wideValue(oop: Oop): i64 {
  return isWide(oop) ? int64Value(oop) : i64.MIN_VALUE;
}
