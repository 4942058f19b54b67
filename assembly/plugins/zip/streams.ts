// The streams of the image's compression classes, whose state the Zip primitives read and write in place.

import { classOf, DEEPEST_HIERARCHY, fixedSlotCount, isBehavior, superclassOf } from "../../memory/classes";
import { HEADER_BYTES } from "../../memory/layout";
import { isBytes, isReadOnly, Oop, slotOf } from "../../memory/object";
import { hasWritableWords, int32Field, isWritableRecord, noteMisread } from "../fields";

export enum StreamSlot {
  Collection,
  Position,
  ReadLimit,
  Count,
}

export const SHORTEST_MATCH: i32 = 3;
export const LONGEST_MATCH: i32 = 258;
export const WINDOW_SIZE: i32 = 1 << 15;
export const END_OF_BLOCK: u32 = 256;

/**
 * Where the `count` variables of a compression class start, or 0 if this is no such stream. Dialects differ in
 * how many ReadStream and WriteStream have; theirs is the nearest class with fewer than `bound`.
 */
export function firstOwnSlot(stream: Oop, bound: u32, count: u32): u32 {
  let behavior = classOf(stream);
  for (let depth = 0; depth < DEEPEST_HIERARCHY && isBehavior(behavior); depth++) {
    const inherited = fixedSlotCount(behavior);
    if (inherited < bound)
      return inherited >= (StreamSlot.Count as u32) && isWritableRecord(stream, inherited + count) ? inherited : 0;
    behavior = superclassOf(behavior);
  }
  return 0;
}

/** An integer field from 0 to `most`. */
export function boundedField(object: Oop, index: u32, most: u32): i32 {
  const value = int32Field(object, index);
  return value >= 0 && (value as u32) <= most ? value : noteMisread();
}

export function isBuffer(oop: Oop): bool {
  return isBytes(oop) && !isReadOnly(oop);
}

/** A field that holds at least `count` writable words. */
export function wordsField(object: Oop, index: u32, count: i64): Oop {
  const words = slotOf(object, index);
  if (!hasWritableWords(words, count)) noteMisread();
  return words;
}

// RFC 1951 codes a length or a distance as a symbol for its leading bits, then the rest as they are. Both are
// counted here from their least values. Symbol 285, a short cut for the longest match, is not used: the image's
// own tables lack it.

export const LITERAL_SYMBOLS = 286;
export const DISTANCE_SYMBOLS = 30;

export function extraLengthBits(length: u32): u32 {
  return 29 - clz<u32>(length | 4);
}

export function lengthSymbol(length: u32): u32 {
  const extra = extraLengthBits(length);
  return END_OF_BLOCK + 1 + 4 * extra + (length >> extra);
}

export function extraDistanceBits(distance: u32): u32 {
  return 30 - clz<u32>(distance | 2);
}

export function distanceSymbol(distance: u32): u32 {
  const extra = extraDistanceBits(distance);
  return 2 * extra + (distance >> extra);
}

export function wordAt(words: Oop, index: u32): u32 {
  return load<u32>((words as usize) + (index << 2), HEADER_BYTES);
}

export function setWordAt(words: Oop, index: u32, value: u32): void {
  store<u32>((words as usize) + (index << 2), value, HEADER_BYTES);
}
