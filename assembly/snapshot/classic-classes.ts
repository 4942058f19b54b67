// The classes of an image before Spur that the VM must know: the special ones, and the compact ones, whose
// instances name them by a small number.

import { classAt, hasClassAt, isBehavior, setClassAt, superclassOf } from "../memory/classes";
import { hasClosures } from "../memory/format";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { BehaviorSlot, ClassIndex, Special } from "../memory/layout";
import { hasSlots, NIL, Oop, slotOf, smallIntegerValue } from "../memory/object";
import { specialObject } from "../memory/roots";
import { spells } from "../primitives/table";
import { CLASSIC_COMPACT_SHIFT, COMPACT_CLASS_COUNT } from "./file-layout";

const CLASS_NAME_SLOT: u32 = 6;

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
export function compactClassAt(index: u32): Oop {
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
