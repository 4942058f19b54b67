// The pictures that Scratch's filters read and write: a word object of 32-bit pixels, with its width given
// apart. Alpha is ignored, and a pixel with no colour is transparent, so black is 1.

import { bodyOf, elementCount, isWords, Oop } from "../../memory/object";
import { Call } from "../../primitives/call";
import { beginReading, hasWords, hasWritableWords, misread, readInt32 } from "../fields";

export const RGB: u32 = 0xffffff;
/** Positions between pixels have this many bits of fraction. */
export const FRACTION_BITS = 10;
export const ONE_PIXEL = 1 << FRACTION_BITS;

@unmanaged
export class Picture {
  pixels!: usize;
  width!: i32;
  height!: i32;

  load(words: Oop, width: i32, height: i32): bool {
    this.pixels = bodyOf(words);
    this.width = width;
    this.height = height;
    return !misread && (width | height) >= 0 && hasWords(words, (width as i64) * height);
  }

  /** Takes as many whole rows as there are. */
  loadRows(words: Oop, width: i32): bool {
    return isWords(words) && width > 0 && this.load(words, width, elementCount(words) / width);
  }

  holds(x: i32, y: i32, width: i64, height: i64): bool {
    return (x | y) >= 0 && (width | height) >= 0 && width + x <= this.width && height + y <= this.height;
  }

  address(x: i32, y: i32): usize {
    return this.pixels + ((y * this.width + x) << 2);
  }

  at(x: i32, y: i32): u32 {
    return load<u32>(this.address(x, y));
  }

  put(x: i32, y: i32, pixel: u32): void {
    store<u32>(this.address(x, y), pixel);
  }
}

export const input = changetype<Picture>(memory.data(offsetof<Picture>(), 4));
export const output = changetype<Picture>(memory.data(offsetof<Picture>(), 4));

/** The first two arguments are the input and an output of the same size. */
export function isFilterCall(call: Call): bool {
  beginReading();
  const from = call.argument(0);
  const to = call.argument(1);
  return isWords(from) && hasWritableWords(to, 0) && elementCount(to) === elementCount(from);
}

/** The third is their width. */
export function loadFilterCall(call: Call): bool {
  if (!isFilterCall(call)) return false;
  const width = readInt32(call.argument(2));
  return input.loadRows(call.argument(0), width) && output.loadRows(call.argument(1), width);
}

/** A pixel's four channels, one to a lane. */
export function channelsOf(pixel: u32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(pixel)));
}

export function colorOf(channels: v128): u32 {
  const shorts = i16x8.narrow_i32x4_u(channels, channels);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(shorts, shorts), 0) & RGB;
}

function weighted(pixel: u32, weight: i32): v128 {
  return i32x4.mul(channelsOf(pixel), i32x4.splat(weight));
}

/** A transparent pixel takes no part. */
function between(first: u32, second: u32, fraction: i32): u32 {
  if (first === 0 || second === 0) return first | second;
  const sums = i32x4.add(weighted(first, ONE_PIXEL - fraction), weighted(second, fraction));
  return max<u32>(colorOf(i32x4.shr_u(sums, FRACTION_BITS)), 1);
}

function alongRow(x: i32, y: i32, fraction: i32): u32 {
  const here = input.at(x, y) & RGB;
  return fraction === 0 ? here : between(here, input.at(x + 1, y) & RGB, fraction);
}

/** The input's colour at a fixed-point position, which is transparent outside it. */
export function interpolate(fixedX: i32, fixedY: i32): u32 {
  const x = fixedX >> FRACTION_BITS;
  const y = fixedY >> FRACTION_BITS;
  if ((x | y) < 0 || x >= input.width || y >= input.height) return 0;
  const fractionX = x === input.width - 1 ? 0 : fixedX & (ONE_PIXEL - 1);
  const fractionY = y === input.height - 1 ? 0 : fixedY & (ONE_PIXEL - 1);
  const upper = alongRow(x, y, fractionX);
  return fractionY === 0 ? upper : between(upper, alongRow(x, y + 1, fractionX), fractionY);
}
