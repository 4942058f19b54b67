// Counts the objects of a settled or freshly loaded heap, and lists the primitives that its methods name.

import { evaluatesBlock, FIRST_QUICK_PRIMITIVE, isMarker, LAST_QUICK_FIELD } from "../code/codes";
import { NAMED_PRIMITIVE } from "../code/instructions";
import { oldBytes, oldTop, reserveMemory } from "../memory/allocation";
import { hasClosures, isSpur, wordBytes } from "../memory/format";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { literalAt, literalCount, primitiveIndexOf, usesSistaBytecodes } from "../memory/method";
import {
  bodyOf,
  byteCount,
  hasSlots,
  isBytes,
  isContext,
  isMethod,
  isPointers,
  NIL,
  Oop,
  slotOf,
} from "../memory/object";
import { namedPrimitive, numberedPrimitive } from "../primitives/table";
import { CensusField, UseField } from "./census-layout";

const counts = memory.data(CensusField.Count * 4, 4);

function setCount(field: CensusField, value: u32): void {
  store<u32>(counts + (field << 2), value);
}

function countOf(field: CensusField): u32 {
  return load<u32>(counts + (field << 2));
}

function countOne(field: CensusField): void {
  setCount(field, countOf(field) + 1);
}

/** Answers the address of the `CensusField` words, or 0 if there is no memory for the list of primitives. */
export function takeCensus(): usize {
  memory.fill(counts, 0, CensusField.Count * 4);
  setCount(CensusField.WordBytes, wordBytes);
  setCount(CensusField.IsSpur, isSpur ? 1 : 0);
  setCount(CensusField.HeapBytes, oldBytes() as u32);
  setCount(CensusField.Uses, oldTop as u32);
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    countOne(kindOf(object));
    if (isMethod(object) && callsPrimitive(object) && !notePrimitive(object)) return 0;
  }
  return counts;
}

function kindOf(object: Oop): CensusField {
  if (isMethod(object)) return usesSistaBytecodes(object) ? CensusField.SistaMethods : CensusField.V3Methods;
  if (isContext(object)) return CensusField.Contexts;
  return isPointers(object) ? CensusField.PointerObjects : CensusField.BitsObjects;
}

function callsPrimitive(method: Oop): bool {
  const index = primitiveIndexOf(method);
  return index !== 0 && (index < FIRST_QUICK_PRIMITIVE || index > LAST_QUICK_FIELD);
}

function setText(field: usize, text: Oop): void {
  store<u32>(field, isBytes(text) ? (bodyOf(text) as u32) : 0);
  store<u32>(field, isBytes(text) ? byteCount(text) : 0, 4);
}

/** Before closures, the numbers of their primitives belonged to sockets. */
function isTranslatedInPlace(index: u32): bool {
  return isMarker(index) || (hasClosures ? evaluatesBlock(index) : index === 81);
}

function notePrimitive(method: Oop): bool {
  const use = oldTop + countOf(CensusField.UseCount) * UseField.Count * 4;
  if (!reserveMemory((use as u64) + UseField.Count * 4)) return false;
  const index = primitiveIndexOf(method);
  const isNamed = index === (NAMED_PRIMITIVE as u32);
  const names = isNamed && literalCount(method) > 0 ? literalAt(method, 0) : NIL;
  const module = hasSlots(names, 2) ? slotOf(names, 0) : NIL;
  const name = hasSlots(names, 2) ? slotOf(names, 1) : NIL;
  const entry = isNamed ? namedPrimitive(module, name) : numberedPrimitive(index);
  store<u32>(use + UseField.Index * 4, index);
  store<u32>(use + UseField.IsInCore * 4, entry !== null || isTranslatedInPlace(index) ? 1 : 0);
  setText(use + UseField.Module * 4, module);
  setText(use + UseField.Name * 4, name);
  countOne(CensusField.UseCount);
  return true;
}
