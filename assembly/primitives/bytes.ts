// Loops over raw memory. Short runs never use memory.copy or memory.fill, which are calls out of wasm, and
// nothing here touches a byte outside the range that it is given.

import { noteWork, SLIGHT_WORK } from "./effort";

const LONGEST_INLINE_RUN: u32 = 256;

/** Copies as if the source were read first. The target may overlap the source only from below. */
export function copyBytes(target: usize, source: usize, count: u32): void {
  if (count > LONGEST_INLINE_RUN) {
    noteWork(count);
    memory.copy(target, source, count);
  } else if (count >= 16) {
    const last = count - 16;
    const tail = v128.load(source + last);
    for (let at: u32 = 0; at < last; at += 16) v128.store(target + at, v128.load(source + at));
    v128.store(target + last, tail);
  } else if (count >= 8) {
    const tail = load<u64>(source + count - 8);
    store<u64>(target, load<u64>(source));
    store<u64>(target + count - 8, tail);
  } else {
    copyEachByte(target, source, count);
  }
}

function copyEachByte(target: usize, source: usize, count: u32): void {
  for (let at: u32 = 0; at < count; at++) store<u8>(target + at, load<u8>(source + at));
}

/** Copies from the first byte to the last, so a target that overlaps from above repeats a pattern. */
export function copyForward(target: usize, source: usize, count: u32): void {
  if (target - source >= count) copyBytes(target, source, count);
  else {
    noteWork(count);
    copyEachByte(target, source, count);
  }
}

/** Repeats the pattern over a whole number of 8-byte words. */
export function fillWords(target: usize, bytes: u32, pattern: u64): void {
  if (bytes > SLIGHT_WORK) noteWork(bytes);
  if (bytes > LONGEST_INLINE_RUN && pattern === rotl<u64>(pattern, 8)) {
    memory.fill(target, pattern as u8, bytes);
    return;
  }
  const end = target + bytes;
  const wide = i64x2.splat(pattern);
  let at = target;
  for (; at + 16 <= end; at += 16) v128.store(at, wide);
  if (at < end) store<u64>(at, pattern);
}

/** How many bytes two runs share at their start. */
export function commonPrefix(a: usize, b: usize, count: u32): u32 {
  if (count > SLIGHT_WORK) noteWork(count);
  let at: u32 = 0;
  for (; at + 16 <= count; at += 16) {
    const differences = i8x16.bitmask(i8x16.ne(v128.load(a + at), v128.load(b + at)));
    if (differences !== 0) return at + ctz<u32>(differences);
  }
  if (at + 8 <= count) {
    const differences = load<u64>(a + at) ^ load<u64>(b + at);
    if (differences !== 0) return at + ((ctz<u64>(differences) as u32) >> 3);
    at += 8;
  }
  while (at < count && load<u8>(a + at) === load<u8>(b + at)) at++;
  return at;
}

/** The offset of the first such byte, or `count` if there is none. */
export function findByte(start: usize, count: u32, byte: u32): u32 {
  if (count > SLIGHT_WORK) noteWork(count);
  const wanted = i8x16.splat(byte as i8);
  let at: u32 = 0;
  for (; at + 16 <= count; at += 16) {
    const matches = i8x16.bitmask(i8x16.eq(v128.load(start + at), wanted));
    if (matches !== 0) return at + ctz<u32>(matches);
  }
  while (at < count && (load<u8>(start + at) as u32) !== byte) at++;
  return at;
}
