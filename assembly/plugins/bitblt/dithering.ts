// Blending a 32-bit source straight onto a form of 8 or 16 bits: each destination pixel is widened,
// blended, and dithered back. The halftone plays no part, and the colour map only narrows to 8 bits.

import { clearColorMap, mapPixel } from "./color-map";
import { paletteColor, widenPixels } from "./colors";
import { firstUnpackedPixel, mergeRows, prepareMerge, rowBytes, unpackedRowBytes } from "./merge";
import { across, down, dropHalftone, rule } from "./operation";
import { blendInk, blendScaled, Rule } from "./rules";
import { band, packBand, unpackRows } from "./staging";
import { destination, source } from "./surface";

/** On 8 bits, coverage within this much of none or of all counts as that. */
const NEGLIGIBLE: u32 = 0x1f;

/** The rank of each cell of a 4 by 4 ordered dither, with every row given twice so that it can start anywhere. */
// biome-ignore format: a matrix
const ditherOrder = memory.data<u8>([
  0, 8, 2, 10, 0, 8, 2, 10,
  12, 4, 14, 6, 12, 4, 14, 6,
  3, 11, 1, 9, 3, 11, 1, 9,
  15, 7, 13, 5, 15, 7, 13, 5,
]);

function over(colors: v128, under: v128): v128 {
  return rule === Rule.BlendComponents ? blendInk(colors, under) : inline.always(blendScaled(colors, under));
}

function pixelOver(color: u32, under: u32): u32 {
  return i32x4.extract_lane(over(i32x4.splat(color), i32x4.splat(under)), 0);
}

/** From 32 bits to 16, given each pixel's rank in all its bytes. No answer is transparent. */
function dither(colors: v128, ranks: v128): v128 {
  // By the three bits that a channel loses: in how many of the 16 cells it rounds up.
  const cells = i8x16.swizzle(i64x2(0x100e0c0806040200, 0), v128.and(colors, i8x16.splat(7)));
  const levels = i8x16.sub(i8x16.sub_sat_u(i8x16.shr_u(colors, 3), i8x16.splat(1)), i8x16.lt_s(ranks, cells));
  const red = v128.and(i32x4.shr_u(levels, 6), i32x4.splat(0x7c00));
  const green = v128.and(i32x4.shr_u(levels, 3), i32x4.splat(0x3e0));
  return i32x4.max_u(v128.or(v128.or(red, green), v128.and(levels, i32x4.splat(0x1f))), i32x4.splat(1));
}

/** Blends over a copy of each row in the band, and paints back the pixels that the source covers. */
export function blendOnto16Bits(): void {
  const coverageMask = i32x4.splat(rule === Rule.BlendComponents ? 0x00ffffff : 0xff000000);
  const bytes = (across.length as u32) << 2;
  clearColorMap();
  dropHalftone();
  prepareMerge(Rule.Paint, true);
  const pixels = firstUnpackedPixel();
  for (let row = 0; row < down.length; row++) {
    const y = down.start + row;
    const from = source.row(down.sourceStart + row) + (across.sourceStart << 2);
    const order = v128.load32_zero(ditherOrder + ((y & 3) << 3) + (across.sourceStart & 3));
    const ranks = i8x16.shuffle(order, order, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
    unpackRows(destination, across.start, y, across.length, 1, pixels, bytes);
    for (let at: u32 = 0; at < bytes; at += 16) {
      const colors = v128.load(from + at);
      const under = v128.or(inline.always(widenPixels(v128.load(pixels + at))), i32x4.splat(0xff000000));
      const uncovered = i32x4.eq(v128.and(colors, coverageMask), i32x4.splat(0));
      v128.store(pixels + at, v128.andnot(inline.always(dither(over(colors, under), ranks)), uncovered));
    }
    packBand(destination, unpackedRowBytes());
    mergeRows(band(), rowBytes, y, 1);
  }
}

export function blendOnto8Bits(): void {
  for (let row = 0; row < down.length; row++) {
    const y = down.start + row;
    // A checkerboard of pixels is rounded up. Its phase runs on from the end of one row to the next.
    const phase = across.start + down.start + row * (across.length + 1);
    for (let column = 0; column < across.length; column++) {
      const x = across.start + column;
      const rounding: u32 = ((phase + column) & 1) !== 0 ? NEGLIGIBLE * 0x01010101 : 0;
      const color = source.pixelAt(across.sourceStart + column, down.sourceStart + row) | rounding;
      const coverage = rule === Rule.BlendComponents ? meanChannel(color) : color >> 24;
      if (coverage <= NEGLIGIBLE) continue;
      const under = paletteColor(destination.pixelAt(x, y));
      let blended = color;
      if (rule === Rule.BlendComponents) blended = pixelOver(coverage > 255 - NEGLIGIBLE ? 0xffffffff : color, under);
      else if (coverage < 255 - NEGLIGIBLE) blended = pixelOver(color, under);
      destination.setPixel(x, y, mapPixel(blended));
    }
  }
}

function meanChannel(color: u32): u32 {
  return (((color >> 16) & 0xff) + ((color >> 8) & 0xff) + (color & 0xff)) / 3;
}
