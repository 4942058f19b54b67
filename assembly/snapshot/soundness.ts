// What the VM takes for granted in a heap, beyond pointers that name objects. Loading refuses a file
// that breaks these rules, and saving refuses to write one. Whatever else is odd about an image, a
// running program could also bring about, so the VM checks it where it is used.

import { classAt, hasClassAt, instanceFormat, isBehavior } from "../memory/classes";
import { noteInstance } from "../memory/fields";
import { hasClosures, hasImmediateFloats, isSpur } from "../memory/format";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import {
  BINDING_VALUE,
  ClassIndex,
  ClosureSlot,
  ContextSlot,
  Format,
  FullClosureSlot,
  ListSlot,
  ProcessSlot,
  SchedulerSlot,
  Special,
} from "../memory/layout";
import {
  FALSE,
  formatOf,
  hasSlots,
  headerClassIndex,
  isContext,
  isSmallInteger,
  isWords,
  NIL,
  Oop,
  slotCount,
  slotOf,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { Root, root, specialObject } from "../memory/roots";

const SPECIAL_SELECTOR_SLOTS: u32 = 64;
const CHARACTER_TABLE_SLOTS: u32 = 256;

/** Whether an object is fit to be an instance of a class that the VM knows by its index. */
export function hasSoundShape(object: Oop): bool {
  const index = headerClassIndex(object);
  if (index >= (ClassIndex.FirstFree as u32)) return true;
  switch (index) {
    case ClassIndex.BoxedFloat:
      return isWords(object);
    case ClassIndex.Context:
    case ClassIndex.BlockContext:
      return hasSlots(object, ContextSlot.FirstTemporary);
    case ClassIndex.BlockClosure:
      return hasSlots(object, ClosureSlot.FirstCopied);
    case ClassIndex.FullBlockClosure:
      return hasSlots(object, FullClosureSlot.FirstCopied);
    default:
      return index >= (ClassIndex.LargeNegativeInteger as u32);
  }
}

export function hasSpecialObjectsArray(): bool {
  const array = root(Root.SpecialObjects);
  if (!hasSlots(array, Special.InterruptSemaphore + 1)) return false;
  return slotOf(array, 0) === NIL && slotOf(array, 1) === FALSE && slotOf(array, 2) === TRUE;
}

export function heapIsSound(): bool {
  if (!hasSpecialObjectsArray() || !hasFixedClasses() || !hasScheduler()) return false;
  if (!hasSlots(specialObject(Special.SpecialSelectors), SPECIAL_SELECTOR_SLOTS)) return false;
  if (!isSpur && !hasSlots(specialObject(Special.CharacterTable), CHARACTER_TABLE_SLOTS)) return false;
  let checkedIndex: u32 = ClassIndex.Array;
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    const index = headerClassIndex(object);
    if ((index !== checkedIndex && !hasBehaviorAt(index)) || !hasSoundShape(object)) return false;
    checkedIndex = index;
    noteInstance(object);
  }
  return true;
}

function hasBehaviorAt(index: u32): bool {
  return hasClassAt(index) && isBehavior(classAt(index));
}

function hasClassOfFormat(index: ClassIndex, format: Format): bool {
  return hasBehaviorAt(index) && instanceFormat(classAt(index)) === (format as u32);
}

function hasFixedClasses(): bool {
  return (
    hasBehaviorAt(ClassIndex.SmallInteger) &&
    (!isSpur || hasBehaviorAt(ClassIndex.Character)) &&
    (!hasImmediateFloats || hasBehaviorAt(ClassIndex.SmallFloat)) &&
    hasClassOfFormat(ClassIndex.Array, Format.Indexable) &&
    hasClassOfFormat(ClassIndex.Context, Format.FixedAndIndexable) &&
    hasBehaviorAt(hasClosures ? ClassIndex.BlockClosure : ClassIndex.BlockContext)
  );
}

function hasScheduler(): bool {
  const association = specialObject(Special.SchedulerAssociation);
  if (!hasSlots(association, BINDING_VALUE + 1)) return false;
  const scheduler = slotOf(association, BINDING_VALUE);
  if (!hasSlots(scheduler, SchedulerSlot.ActiveProcess + 1)) return false;
  const lists = slotOf(scheduler, SchedulerSlot.Lists);
  if (!hasSlots(lists, 1) || formatOf(lists) !== (Format.Indexable as u32)) return false;
  for (let index: u32 = 0; index < slotCount(lists); index++) {
    if (!hasSlots(slotOf(lists, index), ListSlot.Last + 1)) return false;
  }
  const process = slotOf(scheduler, SchedulerSlot.ActiveProcess);
  if (!hasSlots(process, ProcessSlot.List + 1)) return false;
  const priority = slotOf(process, ProcessSlot.Priority);
  if (!isSmallInteger(priority) || ((smallIntegerValue(priority) - 1) as u64) >= (slotCount(lists) as u64))
    return false;
  return isContext(slotOf(process, ProcessSlot.SuspendedContext));
}
