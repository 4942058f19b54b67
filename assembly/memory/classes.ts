// The class table, which maps the index in a header to a class and holds its classes weakly.
//
// In Spur a class's identity hash is its index. A class whose hash cannot be that (every class before
// Spur, where hashes are short and shared) is found by probing from its hash in steps of PROBE_STEP.
// After `becomeForward:` several indexes may name one class, so compare classes, not indexes.

import { Fault, stop } from "../faults";
import { isSpur } from "./format";
import { hashField, identityHashOf, setHashField } from "./hash";
import { BehaviorSlot, CLASS_TABLE, CLASS_TABLE_SIZE, ClassIndex, Format, IN_CODE_BIT } from "./layout";
import {
  classIndexOf,
  hasSlots,
  isSmallInteger,
  isYoung,
  NIL,
  Oop,
  objectAt,
  rawSlot,
  setFlag,
  slotOf,
  smallIntegerValue,
} from "./object";
import { SlotVisitor } from "./roots";

const PROBE_STEP: u32 = 4096;
const FIXED_INDEXES: u32 = 64;
/** The entry of a class that was collected. Caches may still name its index, so it is not used again at once. */
const RETIRED: usize = NIL as usize;

/** Every index in use is below this. */
export let classTableEnd: u32 = ClassIndex.FirstFree;
let nextFreeIndex: u32 = ClassIndex.FirstFree;

// The indexes of young classes, which are roots of a scavenge. When the list is full, all indexes are.
const YOUNG_CAPACITY: u32 = 1024;
const youngIndexes = memory.data(YOUNG_CAPACITY * 4, 4);
let youngCount: u32 = 0;
const visitedSlot = memory.data(8, 8);

/** Zero, or nil, where there is no class. */
export function classAt(index: u32): Oop {
  return objectAt(load<u32>(index << 2, CLASS_TABLE));
}

export function hasClassAt(index: u32): bool {
  return classAt(index) !== 0 && classAt(index) !== NIL;
}

export function setClassAt(index: u32, behavior: Oop): void {
  store<u32>(index << 2, behavior as u32, CLASS_TABLE);
  classTableEnd = max(classTableEnd, index + 1);
  setFlag(behavior, IN_CODE_BIT);
  if (!isYoung(behavior) || youngCount === YOUNG_CAPACITY) return;
  store<u32>(youngIndexes + (youngCount << 2), index);
  youngCount++;
}

export function retireClassAt(index: u32): void {
  store<u32>(index << 2, RETIRED, CLASS_TABLE);
}

/** An image may lack a class whose instances the VM makes. Their class is then nil, which understands nothing. */
export function retireMissingClasses(): void {
  for (let index: u32 = 1; index < FIXED_INDEXES; index++) if (classAt(index) === 0) retireClassAt(index);
}

export function classOf(oop: Oop): Oop {
  return classAt(classIndexOf(oop));
}

export function superclassOf(behavior: Oop): Oop {
  return slotOf(behavior, BehaviorSlot.Superclass);
}

export function isBehavior(oop: Oop): bool {
  return hasSlots(oop, 3) && isSmallInteger(rawSlot(oop, BehaviorSlot.Format));
}

/** No hierarchy is this deep, so a longer walk has met a cycle. */
export const DEEPEST_HIERARCHY = 10000;

export function isKindOf(oop: Oop, ancestor: Oop): bool {
  let behavior = classOf(oop);
  for (let depth = 0; depth < DEEPEST_HIERARCHY && isBehavior(behavior); depth++) {
    if (behavior === ancestor) return true;
    behavior = superclassOf(behavior);
  }
  return false;
}

/** The index for instances of a behavior, which enters the table if it is not there yet. */
export function indexOfClass(behavior: Oop): u32 {
  const hash = hashField(behavior);
  return isSpur && classAt(hash) === behavior ? hash : findOrEnter(behavior);
}

function findOrEnter(behavior: Oop): u32 {
  if (isSpur && hashField(behavior) === 0) {
    while (nextFreeIndex < (CLASS_TABLE_SIZE as u32) && classAt(nextFreeIndex) !== 0) nextFreeIndex++;
    setHashField(behavior, nextFreeIndex & (CLASS_TABLE_SIZE - 1));
  }
  let index = identityHashOf(behavior);
  if (index < (ClassIndex.FirstFree as u32)) index += PROBE_STEP;
  for (; index < (CLASS_TABLE_SIZE as u32) && classAt(index) !== 0; index += PROBE_STEP) {
    if (classAt(index) === behavior) return index;
  }
  for (let fixed: u32 = 1; fixed < FIXED_INDEXES; fixed++) if (classAt(fixed) === behavior) return fixed;
  if (index >= (CLASS_TABLE_SIZE as u32)) stop(Fault.TooManyClasses);
  setClassAt(index, behavior);
  return index;
}

function visitClassAt(index: u32, visit: SlotVisitor): void {
  store<Oop>(visitedSlot, classAt(index));
  visit(visitedSlot);
  setClassAt(index, load<Oop>(visitedSlot));
}

export function visitClasses(visit: SlotVisitor): void {
  youngCount = 0;
  for (let index: u32 = 1; index < classTableEnd; index++) if (hasClassAt(index)) visitClassAt(index, visit);
}

export function visitYoungClasses(visit: SlotVisitor): void {
  const count = youngCount;
  if (count === YOUNG_CAPACITY) {
    visitClasses(visit);
    return;
  }
  youngCount = 0;
  for (let each: u32 = 0; each < count; each++) visitClassAt(load<u32>(youngIndexes + (each << 2)), visit);
}

function formatWord(behavior: Oop): u32 {
  return smallIntegerValue(rawSlot(behavior, BehaviorSlot.Format)) as u32;
}

/** The named instance variables of a behavior's instances. */
export function fixedSlotCount(behavior: Oop): u32 {
  const word = formatWord(behavior);
  return isSpur ? word & 0xffff : ((((word >> 10) & 0xc0) | ((word >> 1) & 0x3f)) - 1) & 0xff;
}

/** The `Format` of a behavior's instances, without the count of unused elements. Forwarder if it has none. */
export function instanceFormat(behavior: Oop): u32 {
  const word = formatWord(behavior);
  if (isSpur) return (word >> 16) & 31;
  const classic = (word >> 7) & 15;
  if (classic <= 4) return classic;
  if (classic === 6) return Format.Words;
  if (classic < 8) return Format.Forwarder;
  return classic < 12 ? Format.Bytes : Format.Method;
}
