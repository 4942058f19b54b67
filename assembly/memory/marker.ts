// The first half of a full collection, which starts with every object old and every frame detached.
//
// Marks are a bitmap in the scratch space above old space, with a bit for each word of a live object.
// The mark stack lies after it. The lists of weak objects and ephemerons borrow the empty young space.

import { visitCells } from "../code/zone";
import { Fault, stop } from "../faults";
import { oldTop, reserveMemory } from "./allocation";
import { classAt, classTableEnd, hasClassAt, retireClassAt } from "./classes";
import { pointerCount } from "./heap";
import { ClassIndex, EDEN_START, Format, OLD_START, YOUNG_START } from "./layout";
import {
  bodyOf,
  endOf,
  FALSE,
  follow,
  formatOf,
  headerClassIndex,
  isImmediate,
  NIL,
  Oop,
  objectAt,
  setFormat,
  slotAddress,
  slotCount,
  slotOf,
  startOf,
  TRUE,
} from "./object";
import { visitRoots } from "./roots";
import { strongSlotCount } from "./weak";

/** One 64-bit word of marks covers this much. */
export const BLOCK_SHIFT = 9;
const STACK_STEP: usize = 1 << 20;

export let marks: usize = 0;
export let blockCount: u32 = 0;
let stackStart: usize = 0;
let stackTop: usize = 0;
let stackEnd: usize = 0;

/** Weak objects and fired ephemerons; afterwards, only those that the image must hear of. */
export const MOURNERS_START: usize = EDEN_START;
export let mournersTop: usize = MOURNERS_START;
let ephemeronsTop: usize = YOUNG_START;

/** The first address after the marks, where the mark stack was. */
export function afterMarks(): usize {
  return stackStart;
}

function isMarked(object: Oop): bool {
  const word = ((object as usize) - OLD_START) >> 3;
  return ((load<u8>(marks + (word >> 3)) >> (word & 7)) & 1) !== 0;
}

function isLive(oop: Oop): bool {
  return isImmediate(oop) || isMarked(oop);
}

function setMarks(start: usize, end: usize): void {
  let word = (start - OLD_START) >> 3;
  for (let left = (end - start) >> 3; left > 0;) {
    const count = min<usize>(left, 64 - (word & 63));
    const address = marks + ((word >> 6) << 3);
    store<u64>(address, load<u64>(address) | (((-1 as u64) >> ((64 - count) as u64)) << ((word & 63) as u64)));
    word += count;
    left -= count;
  }
}

function mark(object: Oop): void {
  setMarks(startOf(object), endOf(object));
  if (stackTop === stackEnd) {
    stackEnd += STACK_STEP;
    if (!reserveMemory(stackEnd as u64)) stop(Fault.OutOfMemory);
  }
  store<u32>(stackTop, object as u32);
  stackTop += 4;
}

/** Forwarders are followed, never marked, so none outlives the collection. */
function markSlot(slot: usize): void {
  let value = load<Oop>(slot);
  if (isLive(value)) return;
  if (headerClassIndex(value) === (ClassIndex.Forwarder as u32)) {
    value = follow(value);
    store<Oop>(slot, value);
    if (isMarked(value)) return;
  }
  mark(value);
}

function markClassAt(index: u32): void {
  if (hasClassAt(index) && !isMarked(classAt(index))) mark(classAt(index));
}

function addMourner(object: Oop): bool {
  if (mournersTop === (OLD_START as usize)) return false;
  store<u32>(mournersTop, object as u32);
  mournersTop += 4;
  return true;
}

function markFirstSlots(object: Oop, count: u32): void {
  const end = slotAddress(object, count);
  for (let slot = bodyOf(object); slot < end; slot += 8) markSlot(slot);
}

function drainStack(): void {
  while (stackTop > stackStart) {
    stackTop -= 4;
    const object = objectAt(load<u32>(stackTop));
    const format = formatOf(object);
    markClassAt(headerClassIndex(object));
    if (format === (Format.Weak as u32) && addMourner(object)) {
      markFirstSlots(object, strongSlotCount(object));
    } else if (format === (Format.Ephemeron as u32) && !hasLiveKey(object) && ephemeronsTop < (EDEN_START as usize)) {
      store<u32>(ephemeronsTop, object as u32);
      ephemeronsTop += 4;
    } else {
      markFirstSlots(object, pointerCount(object));
    }
  }
}

function hasLiveKey(ephemeron: Oop): bool {
  return slotCount(ephemeron) === 0 || isLive(slotOf(ephemeron, 0));
}

/** Traces the ephemerons whose keys have turned out live. When there is none, all the others fire. */
function markEphemerons(): void {
  while (ephemeronsTop > (YOUNG_START as usize)) {
    const end = ephemeronsTop;
    let fires = true;
    for (let entry: usize = YOUNG_START; entry < end; entry += 4) {
      if (hasLiveKey(objectAt(load<u32>(entry)))) fires = false;
    }
    ephemeronsTop = YOUNG_START;
    for (let entry: usize = YOUNG_START; entry < end; entry += 4) {
      const ephemeron = objectAt(load<u32>(entry));
      if (fires && addMourner(ephemeron)) setFormat(ephemeron, Format.Fixed);
      if (fires || hasLiveKey(ephemeron)) {
        markFirstSlots(ephemeron, slotCount(ephemeron));
      } else {
        store<u32>(ephemeronsTop, ephemeron as u32);
        ephemeronsTop += 4;
      }
    }
    drainStack();
  }
}

function clearIfDead(slot: usize): void {
  const value = follow(load<Oop>(slot));
  store<Oop>(slot, isLive(value) ? value : NIL);
}

function clearWeakObjects(): void {
  const end = mournersTop;
  mournersTop = MOURNERS_START;
  for (let entry = MOURNERS_START; entry < end; entry += 4) {
    const object = objectAt(load<u32>(entry));
    let hasLost = formatOf(object) !== (Format.Weak as u32);
    for (let index: u32 = 0; index < slotCount(object); index++) {
      if (!isLive(slotOf(object, index))) hasLost = true;
      clearIfDead(slotAddress(object, index));
    }
    if (hasLost) addMourner(object);
  }
}

export function markLiveObjects(): void {
  blockCount = (((oldTop - OLD_START) as u32) >> BLOCK_SHIFT) + 1;
  marks = oldTop;
  stackStart = marks + (blockCount << 3);
  stackTop = stackStart;
  stackEnd = stackStart;
  if (!reserveMemory((stackStart as u64) + (blockCount << 2))) stop(Fault.OutOfMemory);
  memory.fill(marks, 0, blockCount << 3);
  mournersTop = MOURNERS_START;
  mark(NIL);
  mark(FALSE);
  mark(TRUE);
  visitRoots(markSlot);
  for (let index: u32 = 1; index < (ClassIndex.FirstFree as u32); index++) markClassAt(index);
  drainStack();
  markEphemerons();
  clearWeakObjects();
  visitCells(clearIfDead);
  for (let index: u32 = ClassIndex.FirstFree; index < classTableEnd; index++) {
    if (hasClassAt(index) && !isMarked(classAt(index))) retireClassAt(index);
  }
}
