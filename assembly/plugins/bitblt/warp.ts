// WarpBlt: fills the destination rectangle from a quadrilateral in the source. Each row walks a straight
// line between the quadrilateral's left and right sides, in fixed point, and takes one sample for each
// pixel, or the mean of n by n samples.

import { Oop } from "../../memory/object";
import { presentCoordinateField } from "../fields";
import { isMapping, mapFromTrueColor, mapPixel, mapPixels } from "./color-map";
import { widenRgb } from "./colors";
import { noteDrawing } from "./display";
import { firstUnpackedPixel, mergeRows, prepareMerge, rowBytes, unpackedRowBytes } from "./merge";
import { across, BitBltSlot, down, hasSource, rule } from "./operation";
import { Rule } from "./rules";
import { band, packBand, rowsInBand } from "./staging";
import { destination, pixelInRow, source } from "./surface";

const FRACTION_BITS = 14;
/** After the fields of BitBlt come x, y and z of each corner. */
const SLOTS_PER_CORNER = 3;
export const WARP_SLOT_COUNT = BitBltSlot.Count + 4 * SLOTS_PER_CORNER;

enum Corner {
  TopLeft,
  BottomLeft,
  BottomRight,
  TopRight,
}

/** One coordinate moving in even steps. */
@unmanaged
class Walk {
  position!: i64;
  step!: i64;

  /** Spreads `count` steps over the source pixels from `start` to `end`, then takes `skipped` of them. */
  begin(start: i64, end: i64, count: i64, skipped: i64): void {
    const stride = start === end ? 0 : (abs(end - start) + (1 << FRACTION_BITS)) / max<i64>(count, 2) + 1;
    this.step = end >= start ? stride : -stride;
    this.position = (end >= start ? start : end + max<i64>(count - 1, 1) * stride) + skipped * this.step;
  }

  advance(): i64 {
    this.position += this.step;
    return this.position - this.step;
  }
}

const leftX = changetype<Walk>(memory.data(16, 8));
const leftY = changetype<Walk>(memory.data(16, 8));
const rightX = changetype<Walk>(memory.data(16, 8));
const rightY = changetype<Walk>(memory.data(16, 8));
const rowX = changetype<Walk>(memory.data(16, 8));
const rowY = changetype<Walk>(memory.data(16, 8));

function cornerCoordinate(warpBlt: Oop, corner: Corner, axis: u32): i64 {
  return presentCoordinateField(warpBlt, BitBltSlot.Count + corner * SLOTS_PER_CORNER + axis);
}

function beginSide(walk: Walk, warpBlt: Oop, top: Corner, bottom: Corner, axis: u32): void {
  const start = cornerCoordinate(warpBlt, top, axis);
  walk.begin(start, cornerCoordinate(warpBlt, bottom, axis), down.extent, down.start - down.origin);
}

/** Clips, and reads the corners, which may leave `misread` set. False if there is nothing to draw. */
export function prepareWarp(warpBlt: Oop): bool {
  if (!hasSource || !across.clip(-1) || !down.clip(-1)) return false;
  beginSide(leftX, warpBlt, Corner.TopLeft, Corner.BottomLeft, 0);
  beginSide(leftY, warpBlt, Corner.TopLeft, Corner.BottomLeft, 1);
  beginSide(rightX, warpBlt, Corner.TopRight, Corner.BottomRight, 0);
  beginSide(rightY, warpBlt, Corner.TopRight, Corner.BottomRight, 1);
  return true;
}

/** `colors` is the address of a 32-bit colour for each pixel value, which smoothing needs below 16 bits. */
export function warpBits(cells: i32, colors: usize): void {
  if (cells > 1) mapFromTrueColor(destination.depth);
  prepareMerge(rule, true);
  const pitch = unpackedRowBytes();
  const bandRows = rowsInBand(pitch, down.length);
  const skipped = across.start - across.origin;
  for (let done = 0; done < down.length; done += bandRows) {
    const rows = min(bandRows, down.length - done);
    const first = firstUnpackedPixel();
    for (let to = first; to < first + pitch * rows; to += pitch) {
      rowX.begin(leftX.advance(), rightX.advance(), across.extent, skipped);
      rowY.begin(leftY.advance(), rightY.advance(), across.extent, skipped);
      if (cells === 1) sampleRow(to);
      else if (cells === 2 && source.depth === 32) inline.always(smoothRow(to, 2, 32, colors));
      else smoothRow(to, cells, source.depth, colors);
    }
    if (cells === 1 && isMapping) mapPixels(first, first + pitch * rows);
    packBand(destination, pitch * rows);
    mergeRows(band(), rowBytes, down.start + done, rows);
  }
  noteDrawing();
}

/** The source pixel at a fixed-point position, or transparent outside the form. */
function sample(x: i32, y: i32, bits: usize, pitch: u32, width: u32, height: u32, depth: u32): u32 {
  const column = (x >> FRACTION_BITS) as u32;
  const row = (y >> FRACTION_BITS) as u32;
  if (column >= width || row >= height) return 0;
  if (depth === 32) return load<u32>(bits + row * pitch + (column << 2));
  return pixelInRow(bits + row * pitch, (column * depth) ^ source.flip, source.pixelMask);
}

function sampleRow(start: usize): void {
  const bits = source.row(0);
  const pitch = source.pitch;
  const width = source.width;
  const height = source.height;
  const depth = source.depth;
  const stepX = rowX.step as i32;
  const stepY = rowY.step as i32;
  const end = start + (across.length << 2);
  for (let to = start, x = rowX.position as i32, y = rowY.position as i32; to < end; to += 4, x += stepX, y += stepY) {
    store<u32>(to, inline.always(sample(x, y, bits, pitch, width, height, depth)));
  }
}

/** Painting leaves transparent samples out of the mean, and is transparent where they are the most. */
function smoothRow(start: usize, cells: i32, depth: u32, colors: usize): void {
  const bits = source.row(0);
  const pitch = source.pitch;
  const width = source.width;
  const height = source.height;
  const acrossX = (rowX.step / cells) as i32;
  const acrossY = (rowY.step / cells) as i32;
  const downX = (leftX.step / cells) as i32;
  const downY = (leftY.step / cells) as i32;
  const paints = rule === Rule.Paint;
  const end = start + (across.length << 2);
  const stepX = rowX.step as i32;
  const stepY = rowY.step as i32;
  let cornerX = rowX.position as i32;
  let cornerY = rowY.position as i32;
  for (let to = start; to < end; to += 4, cornerX += stepX, cornerY += stepY) {
    let sums = i32x4.splat(0);
    let count = 0;
    let lineX = cornerX;
    let lineY = cornerY;
    for (let line = 0; line < cells; line++, lineX += downX, lineY += downY) {
      for (let cell = 0, x = lineX, y = lineY; cell < cells; cell++, x += acrossX, y += acrossY) {
        const pixel = inline.always(sample(x, y, bits, pitch, width, height, depth));
        if (paints && pixel === 0) continue;
        const color = depth === 32 ? pixel : depth === 16 ? widenRgb(pixel) : load<u32>(colors + (pixel << 2));
        sums = i32x4.add(sums, i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(color))));
        count++;
      }
    }
    if (count < (cells * cells) >> 1) store<u32>(to, 0);
    else store<u32>(to, isMapping ? mapPixel(meanColor(sums, count)) : meanColor(sums, count));
  }
}

/** The sums are below 2^24, so single precision divides them exactly. */
function meanColor(sums: v128, count: i32): u32 {
  const means =
    count === 4
      ? i32x4.shr_u(sums, 2)
      : i32x4.trunc_sat_f32x4_s(f32x4.div(f32x4.convert_i32x4_s(sums), f32x4.splat(count as f32)));
  const shorts = i16x8.narrow_i32x4_u(means, means);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(shorts, shorts), 0);
}
