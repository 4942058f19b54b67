// How many fields code may use without a check. A program can give a class any format, and an image file can hold
// an instance of any size, so a class's own word for it is not enough.
//
// Invariant: every object has at least as many pointer slots as the bound of its class index. Whatever lowers a bound
// drops the code that was translated for that index.

import { requestFreshCode } from "../code/zone";
import { classAt, classTableEnd, fixedSlotCount, instanceFormat, isBehavior } from "./classes";
import { ClassIndex, FIELD_BOUNDS, Format } from "./layout";
import { headerClassIndex, isPointers, Oop, slotCount } from "./object";

/** A bound is kept in a byte, plus one, so that zero means that it has not been asked for yet. */
const LARGEST_BOUND: u32 = 254;

/** The VM makes the instances of some classes itself, whatever their formats say. */
function fewestMadeByVm(index: u32): u32 {
  if (index === ClassIndex.Point || index === ClassIndex.Message) return 2;
  const isMade = index <= (ClassIndex.BlockContext as u32) || index - ClassIndex.ByteArray < 4;
  return isMade ? 0 : LARGEST_BOUND;
}

function declaredFields(index: u32): u32 {
  const behavior = classAt(index);
  return isBehavior(behavior) && instanceFormat(behavior) <= (Format.Ephemeron as u32) ? fixedSlotCount(behavior) : 0;
}

function setBound(index: u32, bound: u32): void {
  store<u8>(index, bound + 1, FIELD_BOUNDS);
}

export function fieldBound(index: u32): u32 {
  if (load<u8>(index, FIELD_BOUNDS) === 0) setBound(index, min(declaredFields(index), fewestMadeByVm(index)));
  return (load<u8>(index, FIELD_BOUNDS) as u32) - 1;
}

/** Until it has, no instance of the class has existed. */
export function hasFieldBound(index: u32): bool {
  return load<u8>(index, FIELD_BOUNDS) !== 0;
}

export function pointerSlotsOf(object: Oop): u32 {
  return isPointers(object) ? slotCount(object) : 0;
}

/** Whether an instance of this format and size may exist. If not, it may once the code zone has been emptied. */
export function admitsInstance(index: u32, format: u32, count: u64): bool {
  if ((format <= (Format.Ephemeron as u32) ? count : 0) >= (fieldBound(index) as u64)) return true;
  requestFreshCode();
  return false;
}

export function noteInstance(object: Oop): void {
  const index = headerClassIndex(object);
  if (pointerSlotsOf(object) < fieldBound(index)) setBound(index, pointerSlotsOf(object));
}

/** Every object must be noted again afterwards. */
export function forgetFieldBounds(): void {
  memory.fill(FIELD_BOUNDS, 0, classTableEnd);
}
