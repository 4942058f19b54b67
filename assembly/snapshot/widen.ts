// The second pass over stored objects, which copies them into the layout of memory. It reads and writes
// from low addresses to high, so the copy may overlap the original as long as it stays behind it.

import { writeHeader } from "../memory/allocation";
import { isSpur, wordBytes } from "../memory/format";
import { CHARACTER_TAG, ContextSlot, FLOAT_TAG, INTEGER_TAG, TAG_BITS, TAG_MASK } from "../memory/layout";
import {
  bodyOf,
  bytesForSlots,
  elementShift,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { reverseEach } from "./byte-order";
import { relocate, spanAt, spanCount } from "./relocation";
import { decodeObject, referencesAreIndexes, stored } from "./stored-object";

/** Below this a loop is quicker than the engine's call to copy memory. */
const SHORT_COPY_BYTES: u32 = 128;

/** Stands for an object's class until the classes are in memory and can be given indexes. */
const UNKNOWN_CLASS: u32 = 0;

/**
 * Widens what `survey` passed. False if a pointer is wild. `wasReversed` says that every word of a
 * big-endian original was turned round, which is wrong for its raw bytes.
 */
export function widenSpans(run: usize, destination: usize, wasReversed: bool): bool {
  let top = destination;
  for (let index: u32 = 0; index < spanCount; index++) {
    const first = run + spanAt(index).offset;
    const limit = first + spanAt(index).bytes;
    for (let start = first; start < limit; start = stored.end) {
      decodeObject(start, limit);
      if (stored.isHidden) continue;
      const object = widenObject(top, wasReversed);
      if (object === 0) return false;
      top = (object as usize) + bytesForSlots(stored.slotCount);
    }
  }
  return true;
}

function widenObject(start: usize, wasReversed: bool): Oop {
  const slots = stored.slotCount;
  const object = writeHeader(
    start,
    referencesAreIndexes() ? stored.classReference : UNKNOWN_CLASS,
    stored.format,
    slots,
  );
  store<u64>(object as usize, load<u64>(object as usize) | ((stored.hash as u64) << 32) | stored.flags);
  if (slots === 0) setRawSlot(object, 0, 0);
  if (stored.rawBytes !== 0 && wasReversed) restoreRawBytes();
  const allFound = wordBytes === 4 ? widenPointers(bodyOf(object)) : copyPointers(bodyOf(object));
  if (stored.rawBytes !== 0) copyRawBytes(bodyOf(object) + (stored.pointerCount << 3));
  return allFound || clearStaleStack(object) ? object : 0;
}

/** Leaves 0 for a wild pointer, and then answers false. */
function widenPointers(body: usize): bool {
  let allFound = true;
  let to = body;
  for (let from = stored.body, end = from + (stored.pointerCount << 2); from < end; from += 4, to += 8) {
    const word = load<u32>(from);
    let value: Oop;
    if ((word & 3) === 0) value = relocate(word);
    else if ((word & 1) !== 0) value = smallInteger((word as i32) >> 1);
    else value = isSpur ? (((word >> 2) as i64) << TAG_BITS) | CHARACTER_TAG : 0;
    if (value === 0) allFound = false;
    store<Oop>(to, value);
  }
  return allFound;
}

function copyPointers(body: usize): bool {
  let allFound = true;
  let to = body;
  for (let from = stored.body, end = from + (stored.pointerCount << 3); from < end; from += 8, to += 8) {
    let value = load<Oop>(from);
    const tag = (value as i32) & TAG_MASK;
    if (tag === 0) value = relocate(value);
    else if (tag !== INTEGER_TAG && tag !== FLOAT_TAG && !isCharacter(value)) value = 0;
    if (value === 0) allFound = false;
    store<Oop>(to, value);
  }
  return allFound;
}

function isCharacter(word: u64): bool {
  return (word & TAG_MASK) === CHARACTER_TAG && word >> (32 + TAG_BITS) === 0;
}

function rawBytesStart(): usize {
  return stored.body + stored.pointerCount * wordBytes;
}

function restoreRawBytes(): void {
  const bytes = (stored.wordCount - stored.pointerCount) * wordBytes;
  reverseEach(rawBytesStart(), bytes, wordBytes);
  reverseEach(rawBytesStart(), bytes, 1 << elementShift(stored.format));
}

function copyRawBytes(to: usize): void {
  const from = rawBytesStart();
  const bytes = stored.rawBytes;
  const lastSlot = (bytes - 1) & ~7;
  if (bytes > SHORT_COPY_BYTES) memory.copy(to, from, lastSlot);
  else for (let offset: u32 = 0; offset < lastSlot; offset += 8) store<u64>(to + offset, load<u64>(from + offset));
  store<u64>(to + lastSlot, load<u64>(from + lastSlot) & (u64.MAX_VALUE >> ((-bytes & 7) << 3)));
}

/** A collector does not look above a context's stack pointer, so what was left there may point anywhere. */
function clearStaleStack(object: Oop): bool {
  if (!stored.isContext || stored.pointerCount < (ContextSlot.FirstTemporary as u32)) return false;
  const stackSize = rawSlot(object, ContextSlot.StackSize);
  const inUse =
    (ContextSlot.FirstTemporary as i64) + (isSmallInteger(stackSize) ? max<i64>(smallIntegerValue(stackSize), 0) : 0);
  for (let index: u32 = 0; index < stored.pointerCount; index++) {
    if (rawSlot(object, index) !== 0) continue;
    if ((index as i64) < inUse) return false;
    setRawSlot(object, index, NIL);
  }
  return true;
}
