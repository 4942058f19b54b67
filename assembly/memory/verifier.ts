// Checks the heap's invariants, for tests of the collector. It runs just after a scavenge, while eden is empty, and
// keeps a bit for the header of each object in the scratch space above old space.

import { visitCells } from "../code/zone";
import { visitStack } from "../execution/stack";
import { Fault, stop } from "../faults";
import { oldTop, reserveMemory } from "./allocation";
import { visitClasses } from "./classes";
import { fieldBound, pointerSlotsOf } from "./fields";
import { pointerCount } from "./heap";
import { OLD_START, REMEMBERED_BIT, YOUNG_START } from "./layout";
import {
  bodyOf,
  endOf,
  forwardersExist,
  hasFlag,
  headerClassIndex,
  isForwarder,
  isImmediate,
  isYoung,
  Oop,
  objectStartingAt,
  slotAddress,
  slotCount,
} from "./object";
import { visitRoots } from "./roots";
import { survivorBytes, survivorStart } from "./scavenger";

function require(holds: bool): void {
  if (!holds) stop(Fault.DamagedHeap);
}

function byteOfBit(object: Oop): usize {
  return oldTop + (((object as usize) - YOUNG_START) >> 6);
}

function bitOf(object: Oop): u32 {
  return 1 << (((object as u32) >> 3) & 7);
}

function noteHeader(object: Oop): void {
  store<u8>(byteOfBit(object), load<u8>(byteOfBit(object)) | bitOf(object));
}

function checkSlot(slot: usize): void {
  const value = load<Oop>(slot);
  if (isImmediate(value)) return;
  require(((value - YOUNG_START) as u64) < ((oldTop - YOUNG_START) as u64));
  require((load<u8>(byteOfBit(value)) & bitOf(value)) !== 0);
}

function checkObject(object: Oop): void {
  const count = pointerCount(object);
  require(count <= max<u32>(slotCount(object), 1));
  require(isForwarder(object) || pointerSlotsOf(object) >= fieldBound(headerClassIndex(object)));
  for (let slot = bodyOf(object); slot < slotAddress(object, count); slot += 8) {
    checkSlot(slot);
    const value = load<Oop>(slot);
    require(!isYoung(value) || isYoung(object) || hasFlag(object, REMEMBERED_BIT));
    require(forwardersExist || isForwarder(object) || !isForwarder(value));
  }
}

function checkRoot(slot: usize): void {
  checkSlot(slot);
  require(forwardersExist || !isForwarder(load<Oop>(slot)));
}

function walk(start: usize, end: usize, visit: (object: Oop) => void): void {
  for (let address = start; address < end;) {
    const object = objectStartingAt(address);
    require(endOf(object) > address && endOf(object) <= end);
    visit(object);
    address = endOf(object);
  }
}

function visitObjects(visit: (object: Oop) => void): void {
  walk(survivorStart, survivorStart + survivorBytes(), visit);
  walk(OLD_START, oldTop, visit);
}

export function verifyHeap(): void {
  const bytes = ((oldTop - YOUNG_START) >> 6) + 1;
  if (!reserveMemory((oldTop as u64) + bytes)) stop(Fault.OutOfMemory);
  memory.fill(oldTop, 0, bytes);
  visitObjects(noteHeader);
  visitObjects(checkObject);
  visitRoots(checkRoot);
  visitStack(checkRoot);
  visitClasses(checkRoot);
  visitCells(checkRoot);
}
