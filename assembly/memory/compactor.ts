// The second half of a full collection: slides the marked objects down, in order, which enumeration
// counts on. An object's new address is the count of marked words before it.

import { visitCells } from "../code/zone";
import { oldTop, setOldTop } from "./allocation";
import { visitClasses } from "./classes";
import { pointerCount } from "./heap";
import { OLD_START } from "./layout";
import { afterMarks, BLOCK_SHIFT, blockCount, MOURNERS_START, marks, mournersTop } from "./marker";
import { bodyOf, endOf, isImmediate, Oop, objectAt, objectStartingAt, slotAddress } from "./object";
import { visitRoots } from "./roots";
import { mourn } from "./weak";

/** For each block, where its first live word goes. */
let destinations: usize = 0;
/** Nothing below this moves. */
let firstGap: usize = 0;

function newAddress(address: usize): usize {
  const offset = address - OLD_START;
  const block = offset >> BLOCK_SHIFT;
  const before = load<u64>(marks + (block << 3)) & (((1 as u64) << (((offset >> 3) & 63) as u64)) - 1);
  return load<u32>(destinations + (block << 2)) + ((popcnt(before) as usize) << 3);
}

function relocate(slot: usize): void {
  const value = load<Oop>(slot);
  if (!isImmediate(value) && (value as usize) >= firstGap) store<Oop>(slot, objectAt(newAddress(value as usize)));
}

function plan(): usize {
  let top: usize = OLD_START;
  firstGap = OLD_START;
  destinations = afterMarks();
  for (let block: u32 = 0; block < blockCount; block++) {
    const live = load<u64>(marks + (block << 3));
    store<u32>(destinations + (block << 2), top);
    if (top === OLD_START + (block << BLOCK_SHIFT)) firstGap = top;
    top += (popcnt(live) as usize) << 3;
  }
  return top;
}

/** The first live word from this address on, or oldTop. */
function nextLive(address: usize): usize {
  const word = (address - OLD_START) >> 3;
  let block = (word >> 6) as u32;
  let live = (load<u64>(marks + (block << 3)) >> ((word & 63) as u64)) << ((word & 63) as u64);
  while (live === 0) {
    if (++block === blockCount) return oldTop;
    live = load<u64>(marks + (block << 3));
  }
  return OLD_START + (block << BLOCK_SHIFT) + ((ctz(live) as usize) << 3);
}

export function compact(): void {
  const newTop = plan();
  visitRoots(relocate);
  visitCells(relocate);
  for (let entry = MOURNERS_START; entry < mournersTop; entry += 4) store<u32>(entry, newAddress(load<u32>(entry)));
  let to: usize = OLD_START;
  for (let start = nextLive(OLD_START); start < oldTop;) {
    const object = objectStartingAt(start);
    const bytes = endOf(object) - start;
    const end = slotAddress(object, pointerCount(object));
    for (let slot = bodyOf(object); slot < end; slot += 8) relocate(slot);
    if (to !== start) {
      if (bytes > 256) memory.copy(to, start, bytes);
      else for (let offset: usize = 0; offset < bytes; offset += 8) store<u64>(to + offset, load<u64>(start + offset));
    }
    to += bytes;
    start = nextLive(start + bytes);
  }
  // The class table flags each class that it is given, so the objects must be in place first.
  visitClasses(relocate);
  setOldTop(newTop);
}

/** The list lies in eden, so this must run while eden is closed to allocation. */
export function mournAfterCompaction(): void {
  for (let entry = MOURNERS_START; entry < mournersTop; entry += 4) mourn(objectAt(load<u32>(entry)));
}
