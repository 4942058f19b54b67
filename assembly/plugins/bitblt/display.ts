// What a host needs to show the Display: the rectangle that has changed, and its pixels as RGBA bytes.

import { oldTop, reserveMemory } from "../../memory/allocation";
import { Special } from "../../memory/layout";
import { follow, objectAt } from "../../memory/object";
import { specialObject } from "../../memory/roots";
import { beginReading } from "../fields";
import { clearColorMap, lookUpPixels } from "./color-map";
import { palette, widenPixels } from "./colors";
import { across, down, sumsDifferences, tallies } from "./operation";
import { band, unpackRows } from "./staging";
import { destination, source } from "./surface";

/** Left, top, right and bottom. */
const damage = memory.data(16, 16);
let isDamaged: bool = false;

const whiteAndBlack = memory.data<u32>([0xffffffff, 0xff000000]);

function addDamage(left: i32, top: i32, right: i32, bottom: i32): void {
  if (left >= right || top >= bottom) return;
  const added = i32x4(left, top, right, bottom);
  const known = isDamaged ? v128.load(damage) : added;
  v128.store(damage, v128.shuffle<i32>(i32x4.min_s(known, added), i32x4.max_s(known, added), 0, 1, 6, 7));
  isDamaged = true;
}

/** The address of the four edges of all that was drawn on the Display since the last call, or 0 if nothing was. */
export function takeDamage(): usize {
  const answer = isDamaged ? damage : 0;
  isDamaged = false;
  return answer;
}

/** Call after drawing the clipped rectangle. */
export function noteDrawing(): void {
  if (destination.form !== specialObject(Special.Display) || sumsDifferences() || tallies()) return;
  addDamage(across.start, down.start, across.start + across.length, down.start + down.length);
}

/**
 * The address of a rectangle of a Form as RGBA bytes, in scratch memory, or 0 if the form is malformed or
 * does not hold the rectangle. Depths up to 8 use the standard palette. `opaque` ignores transparency.
 */
export function formToRgba(form: usize, left: i32, top: i32, width: i32, height: i32, opaque: bool): usize {
  beginReading();
  if (!source.load(follow(objectAt(form))) || (left | top | width | height) < 0) return 0;
  if (width > source.width - left || height > source.height - top) return 0;
  const bytes = ((width as u64) * (height as u64)) << 2;
  if (!reserveMemory((oldTop as u64) + bytes + 64)) return 0;
  const start = band();
  const end = start + (bytes as usize);
  const depth = source.depth;
  if (depth === 32) {
    for (let row = 0, to = start; row < height; row++, to += width << 2) {
      const from = source.row(top + row) + (left << 2);
      inline.always(convertPixels(from, to, width << 2, 32, opaque));
    }
    return start;
  }
  clearColorMap();
  unpackRows(source, left, top, width, height, start, width << 2);
  if (depth <= 8) lookUpPixels(start, end, depth === 1 ? whiteAndBlack : palette, source.pixelMask);
  convertPixels(start, start, end - start, depth, opaque);
  return start;
}

/** Goes on to the end of a vector. */
function convertPixels(from: usize, to: usize, bytes: u32, depth: u32, opaque: bool): void {
  for (let at: u32 = 0; at < bytes; at += 16) {
    const pixels = v128.load(from + at);
    const argb = depth === 16 ? highColorToArgb(pixels) : pixels;
    const shown = opaque ? opaqueArgb(argb, depth) : argb;
    v128.store(to + at, i8x16.shuffle(shown, shown, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15));
  }
}

/** A screen shows the palette's transparent entry as white, and a transparent true colour as black. */
function opaqueArgb(argb: v128, depth: u32): v128 {
  return v128.or(depth <= 8 ? v128.or(argb, i32x4.eq(argb, i32x4.splat(0))) : argb, i32x4.splat(0xff000000));
}

/** Repeats each channel's high bits below it, so that white stays white. */
function highColorToArgb(pixels: v128): v128 {
  const rgb = inline.always(widenPixels(pixels));
  const alpha = i32x4.shl(i32x4.ne(pixels, i32x4.splat(0)), 24);
  return v128.or(v128.or(rgb, alpha), v128.and(i32x4.shr_u(rgb, 5), i32x4.splat(0x070707)));
}
