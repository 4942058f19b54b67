// Before Spur an object names its class by address, or by its place among the compact classes. This
// gives such classes their indexes in the class table.

import { classAt, hasClassAt, indexOfClass, isBehavior, setClassAt, superclassOf } from "../memory/classes";
import { hasClosures } from "../memory/format";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { BehaviorSlot, ClassIndex, Special } from "../memory/layout";
import { hasSlots, NIL, Oop, objectAt, setClassIndex, slotOf, smallIntegerValue } from "../memory/object";
import { specialObject } from "../memory/roots";
import { spells } from "../primitives/table";
import { entryCount, entryNumbered, noteOf, targetOf } from "./address-map";
import { CLASSIC_COMPACT_SHIFT, COMPACT_CLASS_COUNT } from "./file-layout";
import { relocate } from "./relocation";

const CLASS_NAME_SLOT: u32 = 6;

// Pairs of a class reference and its index, since finding the index of a class takes a search.
const MEMO_SIZE: u32 = 256;
const memo = memory.data(MEMO_SIZE * 8, 8);

function enterFixed(index: ClassIndex, which: Special): void {
  if (isBehavior(specialObject(which))) setClassAt(index, specialObject(which));
}

/** The classes that the VM instantiates get the indexes that Spur gives them. */
export function enterFixedClasses(): void {
  enterFixed(ClassIndex.SmallInteger, Special.ClassSmallInteger);
  enterFixed(ClassIndex.LargePositiveInteger, Special.ClassLargePositiveInteger);
  enterFixed(ClassIndex.LargeNegativeInteger, Special.ClassLargeNegativeInteger);
  enterFixed(ClassIndex.BoxedFloat, Special.ClassFloat);
  enterFixed(ClassIndex.Message, Special.ClassMessage);
  enterFixed(ClassIndex.Context, Special.ClassContext);
  enterFixed(ClassIndex.BlockContext, Special.ClassBlockContext);
  enterFixed(ClassIndex.ByteArray, Special.ClassByteArray);
  enterFixed(ClassIndex.Array, Special.ClassArray);
  enterFixed(ClassIndex.ByteString, Special.ClassByteString);
  enterFixed(ClassIndex.Bitmap, Special.ClassBitmap);
  enterFixed(ClassIndex.Point, Special.ClassPoint);
  // Earlier images keep a prototype in this place, or a BlockClosure of another design.
  if (hasClosures) enterFixed(ClassIndex.BlockClosure, Special.ClassBlockClosure);
  if (!hasClassAt(ClassIndex.LargeNegativeInteger)) findLargeNegativeInteger();
}

/** The oldest images do not list this class, because their VMs never made a negative large integer. */
function findLargeNegativeInteger(): void {
  const positive = classAt(ClassIndex.LargePositiveInteger);
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    if (!hasSlots(object, CLASS_NAME_SLOT + 1) || !isBehavior(object) || superclassOf(object) !== positive) continue;
    if (!spells(slotOf(object, CLASS_NAME_SLOT), "LargeNegativeInteger")) continue;
    setClassAt(ClassIndex.LargeNegativeInteger, object);
    return;
  }
}

/** Nil where the image has none. Indexes start at 1. */
function compactClassAt(index: u32): Oop {
  const classes = specialObject(Special.CompactClasses);
  return index <= COMPACT_CLASS_COUNT && hasSlots(classes, index) ? slotOf(classes, index - 1) : NIL;
}

/** Zero for a class that is not compact. Its format word has the index, which the image's list must confirm. */
export function compactIndexOf(behavior: Oop): u32 {
  if (!isBehavior(behavior)) return 0;
  const format = smallIntegerValue(slotOf(behavior, BehaviorSlot.Format)) as u32;
  const index = (format >> (CLASSIC_COMPACT_SHIFT - 1)) & COMPACT_CLASS_COUNT;
  return index !== 0 && compactClassAt(index) === behavior ? index : 0;
}

/** Zero if the reference names no class. */
function indexForReference(reference: u32): u32 {
  const pair = memo + (((reference * 0x9e3779b1) >> 24) << 3);
  if (load<u32>(pair) !== reference) {
    const behavior = (reference & 1) !== 0 ? compactClassAt(reference >> 1) : relocate(reference);
    if (behavior === 0 || !isBehavior(behavior)) return 0;
    store<u32>(pair, reference);
    store<u32>(pair, indexOfClass(behavior), 4);
  }
  return load<u32>(pair, 4);
}

/** Gives each object of the address map its class. False if one has none. */
export function assignClassicClasses(): bool {
  memory.fill(memo, 0, MEMO_SIZE * 8);
  for (let number: u32 = 0; number < entryCount; number++) {
    const entry = entryNumbered(number);
    if (targetOf(entry) === 0) continue;
    const index = indexForReference(noteOf(entry));
    if (index === 0) return false;
    setClassIndex(objectAt(targetOf(entry)), index);
  }
  return true;
}
