// Writes an image segment: the objects that only an array of roots leads to. A first trace, from the VM's
// roots, stops at those roots and finds what is outside. A second, from the array, finds what is inside.
// Both keep their notes in the scratch space, one word for every 16 bytes of heap, so nothing is allocated.

import { visitStack } from "../execution/stack";
import { oldTop, reserveMemory } from "../memory/allocation";
import { classAt, classOf, classTableEnd, hasClassAt } from "../memory/classes";
import { formatVersion, isSpur, wordBytes } from "../memory/format";
import { hashField } from "../memory/hash";
import { objectAfter, pointerCount } from "../memory/heap";
import { Format, REMEMBERED_BIT, YOUNG_START } from "../memory/layout";
import {
  bodyOf,
  byteCount,
  follow,
  formatOf,
  isImmediate,
  NIL,
  Oop,
  objectAt,
  setSlot,
  slotCount,
  slotOf,
  TRUE,
} from "../memory/object";
import { visitRoots } from "../memory/roots";
import { strongSlotCount } from "../memory/weak";
import { PrimitiveError } from "../status";
import { narrowClassicObject, narrowSpurObject, prefixBytes, storedBytes } from "./narrow";
import {
  FIRST_INSIDE_CLASS,
  firstInPointer,
  firstOutPointer,
  LITTLE_ENDIAN_MARK,
  OUTSIDE_CLASS_BIT,
  SISTA_BIT,
  versionBytes,
} from "./segment-layout";

/** The low two bits of an object's note. The rest is its index among the out-pointers, or its header's offset. */
enum Place {
  Unseen = 0,
  Outside = 1,
  OutPointer = 2,
  Inside = 3,
}

const PLACE_MASK: u32 = 3;
/** The note of an object inside that has no offset yet. */
const UNPLACED: u32 = u32.MAX_VALUE;

/** What `storeSegment` has filled of the two arrays. */
export let segmentBytes: u32 = 0;
export let outPointerCount: u32 = 0;

let notes: usize = 0;
/** The objects that a trace has found. No more can be found than there are notes. */
let found: usize = 0;
let foundEnd: usize = 0;
let outPointers: Oop = 0;
let classBytes: u64 = 0;
let placedBytes: u64 = 0;

function noteAddress(object: Oop): usize {
  return notes + ((((object as usize) - YOUNG_START) >> 4) << 2);
}

function noteOf(object: Oop): u32 {
  return load<u32>(noteAddress(object));
}

function setNote(oop: Oop, note: u32): void {
  if (!isImmediate(oop)) store<u32>(noteAddress(oop), note);
}

function isInside(object: Oop): bool {
  return (noteOf(object) & PLACE_MASK) === (Place.Inside as u32);
}

function find(object: Oop, note: u32): void {
  setNote(object, note);
  store<u32>(foundEnd, object as u32);
  foundEnd += 4;
}

function foundAt(address: usize): Oop {
  return objectAt(load<u32>(address));
}

function findOutside(oop: Oop): void {
  if (!isImmediate(oop) && noteOf(oop) === (Place.Unseen as u32)) find(oop, Place.Outside);
}

function findOutsideAt(slot: usize): void {
  findOutside(follow(load<Oop>(slot)));
}

function setNotesOfRoots(roots: Oop, note: u32): void {
  setNote(roots, note);
  for (let index: u32 = 0; index < slotCount(roots); index++) setNote(slotOf(roots, index), note);
}

/** A weak reference from outside does not keep an object out. */
function traceOutside(roots: Oop): void {
  setNotesOfRoots(roots, Place.Outside);
  foundEnd = found;
  visitRoots(findOutsideAt);
  visitStack(findOutsideAt);
  while (foundEnd !== found) {
    foundEnd -= 4;
    const object = foundAt(foundEnd);
    findOutside(follow(classOf(object)));
    const count = formatOf(object) === (Format.Weak as u32) ? strongSlotCount(object) : pointerCount(object);
    for (let index: u32 = 0; index < count; index++) findOutside(slotOf(object, index));
  }
  setNotesOfRoots(roots, Place.Unseen);
}

function findInside(oop: Oop): void {
  if (isImmediate(oop)) return;
  if (noteOf(oop) === (Place.Unseen as u32)) find(oop, UNPLACED);
  else if (noteOf(oop) === (Place.Outside as u32)) setNote(oop, (outPointerCount++ << 2) | Place.OutPointer);
}

function traceInside(roots: Oop): void {
  outPointerCount = 0;
  find(roots, UNPLACED);
  for (let next = found; next < foundEnd; next += 4) {
    const object = foundAt(next);
    // An object that names its class by a compact index has no word for it.
    if (isSpur || prefixBytes(object) !== 0) findInside(follow(classOf(object)));
    for (let index: u32 = 0; index < pointerCount(object); index++) findInside(slotOf(object, index));
  }
}

function place(object: Oop): void {
  if (noteOf(object) !== UNPLACED) return;
  setNote(object, ((placedBytes as u32) + prefixBytes(object)) | Place.Inside);
  placedBytes += storedBytes(object);
}

/** The roots come first, and in Spur the classes next. */
function placeAll(roots: Oop): void {
  placedBytes = 0;
  place(roots);
  for (let index: u32 = 1; isSpur && index < classTableEnd; index++)
    if (hasClassAt(index)) place(follow(classAt(index)));
  classBytes = placedBytes;
  for (let next = found; next < foundEnd; next += 4) place(foundAt(next));
}

function offsetOf(object: Oop): u32 {
  return noteOf(object) & ~PLACE_MASK;
}

function enterOutPointer(object: Oop): u32 {
  setSlot(outPointers, noteOf(object) >> 2, object);
  return noteOf(object) >> 2;
}

function pointerTo(object: Oop): u64 {
  if (isInside(object)) return firstInPointer() + offsetOf(object);
  return firstOutPointer() + enterOutPointer(object) * wordBytes;
}

function writeObject(object: Oop, run: usize): void {
  const start = run + offsetOf(object) - prefixBytes(object);
  if (!isSpur) {
    narrowClassicObject(object, start, pointerTo);
    return;
  }
  const behavior = follow(classOf(object));
  const classField = isInside(behavior)
    ? FIRST_INSIDE_CLASS + (offsetOf(behavior) >> 3)
    : OUTSIDE_CLASS_BIT + enterOutPointer(behavior);
  // A class's hash is its index in this image's class table, so the loading image must give it another.
  const isClass = start !== run && start - run < (classBytes as usize);
  narrowSpurObject(
    object,
    start,
    classField | (isClass ? REMEMBERED_BIT : 0),
    isClass ? 0 : hashField(object),
    pointerTo,
  );
}

/** Answers 0, or a `PrimitiveError` and has then changed nothing. No frame may be compiled, or be one of the roots'. */
export function storeSegment(roots: Oop, words: Oop, outArray: Oop): i32 {
  const noteBytes = (oldTop - YOUNG_START) >> 2;
  if (!reserveMemory((oldTop as u64) + 2 * (noteBytes as u64) + 16)) return PrimitiveError.NoMemory;
  notes = oldTop;
  found = notes + ((noteBytes + 7) & ~3);
  memory.fill(notes, 0, found - notes);
  outPointers = outArray;

  traceOutside(roots);
  for (let constant = NIL; constant <= TRUE; constant = objectAfter(constant)) setNote(constant, Place.Outside);
  setNote(words, Place.Outside);
  setNote(outArray, Place.Outside);
  traceInside(roots);
  placeAll(roots);
  if (placedBytes + versionBytes() > (byteCount(words) as u64)) return PrimitiveError.WritePastObject;
  if (outPointerCount > slotCount(outArray)) return PrimitiveError.BadIndex;
  if (isSpur && max<u64>(FIRST_INSIDE_CLASS + (classBytes >> 3), outPointerCount) > OUTSIDE_CLASS_BIT)
    return PrimitiveError.LimitExceeded;

  const version = (LITTLE_ENDIAN_MARK << 24) | (isSpur ? formatVersion & ~SISTA_BIT : formatVersion);
  for (let offset: u32 = 0; offset < versionBytes(); offset += 4) store<u32>(bodyOf(words) + offset, version);
  for (let next = found; next < foundEnd; next += 4) writeObject(foundAt(next), bodyOf(words) + versionBytes());
  segmentBytes = (placedBytes as u32) + versionBytes();
  return 0;
}
