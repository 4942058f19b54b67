// Bringing source pixels into the destination's layout. A band of rows is built in scratch memory, small
// enough to stay in the processor's cache: by shifting words where only the alignment differs, and
// otherwise by unpacking to one pixel a word, mapping, and packing again.
//
// Loops move whole vectors, so they read a little past a row and write a little past it in the band.

import { oldTop, reserveMemory } from "../../memory/allocation";
import { bodyOf, NIL } from "../../memory/object";
import { isMapping, isShifting, mapPixel, mapPixels, table, tableMask } from "./color-map";
import { reversePixels } from "./rules";
import { pixelInRow, Surface } from "./surface";

const BAND_BYTES: u32 = 16 << 10;
const SLACK_BYTES: u32 = 512;

export function band(): usize {
  return (oldTop + 15) & ~15;
}

/** The end of the scratch memory that a band of rows this wide may use. */
export function bandLimit(width: i32): u64 {
  return (oldTop as u64) + ((width as u64) << 2) + BAND_BYTES + SLACK_BYTES;
}

/** Makes room for a band. That also puts memory after the last object, to be read past. */
export function reserveBand(width: i32): bool {
  return reserveMemory(bandLimit(width));
}

export function rowsInBand(rowBytes: u32, rows: i32): i32 {
  return (rowBytes as u64) * rows <= BAND_BYTES ? rows : max<i32>(BAND_BYTES / rowBytes, 1);
}

/** Copies rows that start `skew` bits into the word at `from`. */
export function shiftRows(form: Surface, from: usize, skew: u32, rowBytes: u32, rows: i32): void {
  const pitch = form.pitch;
  const highFirst = form.flip !== 0;
  const leftShift = highFirst ? skew : 32 - skew;
  let to = band();
  let upper = from + (highFirst ? 0 : 4);
  let lower = from + (highFirst ? 4 : 0);
  for (let row = 0; row < rows; row++, to += rowBytes, upper += pitch, lower += pitch) {
    if (skew === 0) {
      copyVectors(to, highFirst ? upper : lower, rowBytes);
      continue;
    }
    for (let at: u32 = 0; at < rowBytes; at += 16) {
      const high = i32x4.shl(v128.load(upper + at), leftShift);
      v128.store(to + at, v128.or(high, i32x4.shr_u(v128.load(lower + at), 32 - leftShift)));
    }
  }
}

function copyVectors(to: usize, from: usize, bytes: u32): void {
  for (let at: u32 = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Writes a rectangle of the form to `to`, a pixel to a word, through the colour map. */
export function unpackRows(form: Surface, x: i32, y: i32, width: i32, rows: i32, to: usize, pitch: u32): void {
  const end = to + pitch * rows;
  const rowBytes = (width as u32) << 2;
  if (form.depth === 1) {
    unpackBits(form, x, form.row(y), rowBytes, to, end, pitch);
    return;
  }
  const looksUp = form.depth <= 8 && table !== NIL && !isShifting;
  for (let at = to, row = form.row(y); at < end; at += pitch, row += form.pitch) {
    if (form.depth === 32) copyVectors(at, row + (x << 2), rowBytes);
    else if (looksUp) unpackIndexes(form, row, x, at, at + rowBytes);
    else unpackValues(form, row, x, at, at + rowBytes);
  }
  if (isMapping && !looksUp) mapPixels(to, end);
}

function unpackBits(form: Surface, x: u32, firstRow: usize, rowBytes: u32, start: usize, end: usize, pitch: u32): void {
  const paper = i32x4.splat(mapPixel(0));
  const ink = i32x4.splat(mapPixel(1));
  const highFirst = form.flip !== 0;
  const firstBits = highFirst ? i32x4(1 << 31, 1 << 30, 1 << 29, 1 << 28) : i32x4(1, 2, 4, 8);
  const step = highFirst ? 4 : 28;
  const skew = (x & 31) as u64;
  let row = firstRow + ((x >> 5) << 2);
  for (let to = start; to < end; to += pitch, row += form.pitch) {
    let bits: u32 = 0;
    for (let at: u32 = 0; at < rowBytes; at += 16) {
      if ((at & 127) === 0) {
        const pair = load<u64>(row + (at >> 5));
        bits = (highFirst ? rotl<u64>(pair, skew) : pair >> skew) as u32;
      }
      v128.store(to + at, v128.bitselect(ink, paper, i32x4.eq(v128.and(i32x4.splat(bits), firstBits), firstBits)));
      bits = rotl<u32>(bits, step);
    }
  }
}

/** Looks each pixel of a row up in the colour map's table as it goes. */
function unpackIndexes(form: Surface, row: usize, x: u32, start: usize, end: usize): void {
  const depth = form.depth;
  const flip = form.flip;
  const mask = form.pixelMask & tableMask;
  const entries = bodyOf(table);
  for (let at = start, bit = x * depth; at < end; at += 4, bit += depth) {
    store<u32>(at, load<u32>(entries + (pixelInRow(row, bit ^ flip, mask) << 2)));
  }
}

/** Pixels of 8 and 16 bits go by vectors from the first whole word. */
function unpackValues(form: Surface, row: usize, x: u32, start: usize, end: usize): void {
  const depth = form.depth;
  const flip = form.flip;
  let at = start;
  let bit = x * depth;
  for (; at < end && (depth < 8 || (bit & 31) !== 0); at += 4, bit += depth) {
    store<u32>(at, pixelInRow(row, bit ^ flip, form.pixelMask));
  }
  for (let from = row + (bit >> 3); at < end; at += 16, from += depth >> 1) {
    if (depth === 16) {
      const pixels = v128.load16x4_u(from);
      v128.store(at, flip === 0 ? pixels : v128.shuffle<u32>(pixels, pixels, 1, 0, 3, 2));
    } else {
      const pixels = i32x4.extend_low_i16x8_u(v128.load8x8_u(from));
      v128.store(at, flip === 0 ? pixels : v128.shuffle<u32>(pixels, pixels, 3, 2, 1, 0));
    }
  }
}

/** Packs the band's pixels, in place, into words of the form's depth and order. */
export function packBand(form: Surface, pixelBytes: u32): void {
  const depth = form.depth;
  if (depth === 32) return;
  const start = band();
  const end = start + pixelBytes;
  const mask = i32x4.splat(form.pixelMask);
  let to = start;
  for (let from = start; from < end; from += 32, to += depth) {
    const shorts = i16x8.narrow_i32x4_u(v128.and(v128.load(from), mask), v128.and(v128.load(from, 16), mask));
    if (depth === 16) v128.store(to, shorts);
    else store<u64>(to, packBytes(i64x2.extract_lane(i8x16.narrow_i16x8_u(shorts, shorts), 0), depth));
  }
  if (form.flip === 0) return;
  for (let at = start; at < to; at += 16) v128.store(at, inline.always(reversePixels(v128.load(at), depth)));
}

/** Closes the gaps between eight pixels that each start a byte. */
function packBytes(bytes: u64, depth: u32): u64 {
  if (depth === 8) return bytes;
  const gap = (8 - depth) as u64;
  const pairs = (bytes | (bytes >> gap)) & 0x00ff00ff00ff00ff;
  const fours = (pairs | (pairs >> (16 - 2 * depth))) & 0x0000ffff0000ffff;
  return fours | (fours >> (32 - 4 * depth));
}
