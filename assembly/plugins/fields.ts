// Reading the named fields of the objects that drive the graphics and sound plugins. A reader that meets
// a wrong value notes it and answers zero, so a plugin reads all that it needs and then checks once.

import {
  elementCount,
  hasSlots,
  isClosure,
  isContext,
  isReadOnly,
  isSmallInteger,
  isWords,
  NIL,
  Oop,
  rawSlot,
  setSlot,
  slotOf,
  smallIntegerValue,
} from "../memory/object";
import { floatValue, integerObject, isFloat } from "../memory/values";
import { noteWork } from "../primitives/effort";

export let misread: bool = false;

export function beginReading(): void {
  misread = false;
}

export function noteMisread(): i32 {
  misread = true;
  return 0;
}

/** A pointer object with this many slots, none of which belongs to a running frame or to translated code. */
export function isRecord(oop: Oop, slots: u32): bool {
  return hasSlots(oop, slots) && !isContext(oop) && !isClosure(oop);
}

export function isWritableRecord(oop: Oop, slots: u32): bool {
  return isRecord(oop, slots) && !isReadOnly(oop);
}

/** A SmallInteger that fits in 32 bits. */
export function readInt32(oop: Oop): i32 {
  const value = smallIntegerValue(oop);
  return isSmallInteger(oop) && value === (value as i32 as i64) ? (value as i32) : noteMisread();
}

export function integerField(object: Oop, index: u32): i64 {
  return isSmallInteger(rawSlot(object, index)) ? smallIntegerValue(rawSlot(object, index)) : noteMisread();
}

export function int32Field(object: Oop, index: u32): i32 {
  return readInt32(rawSlot(object, index));
}

/** A SmallInteger, or a Float in the range of 32 bits, truncated; `absent` stands for nil. */
export function coordinateField(object: Oop, index: u32, absent: i64): i64 {
  const oop = rawSlot(object, index);
  return isSmallInteger(oop) ? smallIntegerValue(oop) : looseCoordinate(slotOf(object, index), absent);
}

function looseCoordinate(oop: Oop, absent: i64): i64 {
  if (oop === NIL) return absent;
  if (!isFloat(oop)) return noteMisread();
  const value = floatValue(oop);
  return value >= -2147483648.0 && value <= 2147483647.0 ? (value as i64) : noteMisread();
}

/** The same, where nil is a wrong value. */
export function presentCoordinateField(object: Oop, index: u32): i64 {
  return slotOf(object, index) === NIL ? noteMisread() : coordinateField(object, index, 0);
}

export function setIntegerField(object: Oop, index: u32, value: i64): void {
  setSlot(object, index, integerObject(value));
}

/** A plugin that asks for so many words is about to work on them. */
export function hasWords(oop: Oop, count: i64): bool {
  if (!isWords(oop)) return false;
  noteWork(elementCount(oop));
  return (elementCount(oop) as i64) >= count;
}

export function hasWritableWords(oop: Oop, count: i64): bool {
  return hasWords(oop, count) && !isReadOnly(oop);
}
