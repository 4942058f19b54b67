// Only in a Spur file does an object name its class by the index that it has in memory. Elsewhere it has a
// reference, which becomes an index once the classes themselves are in memory.

import { indexOfClass, isBehavior } from "../memory/classes";
import { isSpur, wordBytes } from "../memory/format";
import { Oop, objectAt, setClassIndex } from "../memory/object";
import { entryCount, entryNumbered, noteOf, targetOf } from "./address-map";
import { compactClassAt } from "./classic-classes";
import { relocate } from "./relocation";
import { FIRST_INSIDE_CLASS, firstOutPointer, OUTSIDE_CLASS_BIT } from "./segment-layout";

// Pairs of a reference and its index, since finding the index of a class takes a search.
const MEMO_SIZE: u32 = 256;
const memo = memory.data(MEMO_SIZE * 8, 8);

/** Zero, or some other object, if the reference is wild. */
export function classForReference(reference: u32): Oop {
  if (!isSpur) return (reference & 1) !== 0 ? compactClassAt(reference >> 1) : relocate(reference);
  if (reference >= OUTSIDE_CLASS_BIT) return relocate(firstOutPointer() + (reference - OUTSIDE_CLASS_BIT) * wordBytes);
  return reference >= FIRST_INSIDE_CLASS ? relocate((reference - FIRST_INSIDE_CLASS) << 3) : 0;
}

/** Zero if the reference names no class. */
function indexForReference(reference: u32): u32 {
  const pair = memo + (((reference * 0x9e3779b1) >> 24) << 3);
  if (load<u32>(pair) !== reference) {
    const behavior = classForReference(reference);
    if (behavior === 0 || !isBehavior(behavior)) return 0;
    store<u32>(pair, reference);
    store<u32>(pair, indexOfClass(behavior), 4);
  }
  return load<u32>(pair, 4);
}

/** Gives each object of the address map its class. False if one has none. */
export function assignClasses(): bool {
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
