// Scratch's ways to resize a picture. Each takes the input and then the output as pixels, width and height.

import { isReadOnly, Oop } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, misread, readInt32 } from "../fields";
import { LANES, storeLanes } from "../lanes";
import { channelsOf, colorOf, FRACTION_BITS, input, ONE_PIXEL, output } from "./picture";
import { isClear, visible } from "./pixels";

/** Of a total weight of 2^20: a scaled pixel is transparent where this much of it is. */
const MOSTLY_TRANSPARENT = 500000;

function integerArgument(call: Call, index: u32): i32 {
  return readInt32(call.argument(index));
}

function loadPictures(call: Call): bool {
  beginReading();
  if (!input.load(call.argument(0), integerArgument(call, 1), integerArgument(call, 2))) return false;
  return (
    !isReadOnly(call.argument(3)) && output.load(call.argument(3), integerArgument(call, 4), integerArgument(call, 5))
  );
}

/** Then come x and y in the output. */
export function doubleSize(call: Call): Oop {
  if (!loadPictures(call)) return fail(PrimitiveError.BadArgument);
  const left = integerArgument(call, 6);
  const top = integerArgument(call, 7);
  if (misread || !output.holds(left, top, 2 * (input.width as i64), 2 * (input.height as i64))) {
    return fail(PrimitiveError.BadArgument);
  }
  for (let y = 0; y < input.height && input.width > 0; y++) {
    for (let x = 0; x < input.width; x++) {
      const pair = (input.at(x, y) as u64) * 0x100000001;
      store<u64>(output.address(left + 2 * x, top + 2 * y), pair);
      store<u64>(output.address(left + 2 * x, top + 2 * y + 1), pair);
    }
  }
  return call.receiver;
}

/** Then come x and y in the input, and the rectangle to fill in the output. */
function halve(call: Call, usesDiagonal: bool): Oop {
  if (!loadPictures(call)) return fail(PrimitiveError.BadArgument);
  const fromX = integerArgument(call, 6);
  const fromY = integerArgument(call, 7);
  const left = integerArgument(call, 8);
  const top = integerArgument(call, 9);
  const width = max(integerArgument(call, 10), 0);
  const height = max(integerArgument(call, 11), 0);
  if (misread || !input.holds(fromX, fromY, 2 * (width as i64), 2 * (height as i64))) {
    return fail(PrimitiveError.BadArgument);
  }
  if (!output.holds(left, top, width, height)) return fail(PrimitiveError.BadArgument);
  const pitch = input.width << 2;
  for (let y = 0; y < height && width > 0; y++) {
    for (let x = 0, from = input.address(fromX, fromY + 2 * y); x < width; x++, from += 8) {
      const falling = i32x4.add(channelsOf(load<u32>(from)), channelsOf(load<u32>(from + pitch, 4)));
      const rising = i32x4.add(channelsOf(load<u32>(from, 4)), channelsOf(load<u32>(from + pitch)));
      output.put(left + x, top + y, colorOf(i32x4.shr_u(i32x4.add(falling, usesDiagonal ? falling : rising), 2)));
    }
  }
  return call.receiver;
}

export function halfSizeAverage(call: Call): Oop {
  return halve(call, false);
}

export function halfSizeDiagonal(call: Call): Oop {
  return halve(call, true);
}

function either(pixels: v128, substitutes: v128): v128 {
  return v128.or(pixels, v128.and(substitutes, isClear(pixels)));
}

function gather(row: usize, offsets: v128): v128 {
  let pixels = v128.load32_zero(row + i32x4.extract_lane(offsets, 0));
  pixels = v128.load32_lane(row + i32x4.extract_lane(offsets, 1), pixels, 1);
  pixels = v128.load32_lane(row + i32x4.extract_lane(offsets, 2), pixels, 2);
  return v128.load32_lane(row + i32x4.extract_lane(offsets, 3), pixels, 3);
}

/** The low halves of two vectors' lanes, side by side. */
function paired(first: v128, second: v128): v128 {
  return v128.or(v128.and(first, i32x4.splat(0xffff)), i32x4.shl(second, 16));
}

/** Bytes of four corners, weighted. `across` pairs the weights of left and right; the sum has a total weight of 2^20. */
function blend(above: v128, below: v128, across: v128, lower: i32): v128 {
  return i32x4.add(
    i32x4.mul(i32x4.dot_i16x8_s(above, across), i32x4.splat(ONE_PIXEL - lower)),
    i32x4.mul(i32x4.dot_i16x8_s(below, across), i32x4.splat(lower)),
  );
}

function lowBytes(pairs: v128): v128 {
  return v128.and(pairs, i16x8.splat(0xff));
}

function placed(sums: v128, shift: i32): v128 {
  return i32x4.shl(i32x4.shr_u(sums, 2 * FRACTION_BITS), shift);
}

/** Bilinear. A transparent corner borrows its colour from its row, or else from the other row. */
function scaledPixels(columns: v128, right: v128, row: usize, nextRow: usize, lower: i32): v128 {
  const lastColumn = i32x4.splat(input.width - 1);
  const offsets = i32x4.shl(i32x4.min_u(columns, lastColumn), 2);
  const nextOffsets = i32x4.shl(i32x4.min_u(i32x4.add(columns, i32x4.splat(1)), lastColumn), 2);
  const across = paired(i32x4.sub(i32x4.splat(ONE_PIXEL), right), right);
  const a = gather(row, offsets);
  const b = gather(row, nextOffsets);
  const c = gather(nextRow, offsets);
  const d = gather(nextRow, nextOffsets);
  // A true comparison is -1.
  const clear = i32x4.neg(blend(paired(isClear(a), isClear(b)), paired(isClear(c), isClear(d)), across, lower));
  const topLeft = either(either(a, b), either(c, d));
  const topRight = either(either(b, a), either(d, c));
  const bottomLeft = either(either(c, d), either(a, b));
  const bottomRight = either(either(d, c), either(b, a));
  const above = paired(topLeft, topRight);
  const below = paired(bottomLeft, bottomRight);
  const redAbove = paired(i32x4.shr_u(topLeft, 16), i32x4.shr_u(topRight, 16));
  const redBelow = paired(i32x4.shr_u(bottomLeft, 16), i32x4.shr_u(bottomRight, 16));
  const red = placed(blend(lowBytes(redAbove), lowBytes(redBelow), across, lower), 16);
  const green = placed(blend(i16x8.shr_u(above, 8), i16x8.shr_u(below, 8), across, lower), 8);
  const blue = placed(blend(lowBytes(above), lowBytes(below), across, lower), 0);
  const opaque = v128.or(visible(v128.or(v128.or(red, green), blue)), i32x4.splat(0xff000000));
  return v128.and(opaque, i32x4.lt_s(clear, i32x4.splat(MOSTLY_TRANSPARENT)));
}

/** A position in the input may pass 32 bits, so its whole and its fraction are stepped apart. */
function scaleRow(y: i32, stepX: i64, fixedY: i64): void {
  const top = (fixedY >> FRACTION_BITS) as i32;
  const row = input.address(0, top);
  const nextRow = input.address(0, min(top + 1, input.height - 1));
  const lower = (fixedY as i32) & (ONE_PIXEL - 1);
  const wholeStep = i32x4.splat((stepX >> FRACTION_BITS) as i32);
  const fractionStep = i32x4.splat((stepX as i32) & (ONE_PIXEL - 1));
  let wholes = i32x4.mul(wholeStep, i32x4(0, 1, 2, 3));
  let fractions = i32x4.mul(fractionStep, i32x4(0, 1, 2, 3));
  for (let x = 0; x < output.width; x += LANES) {
    wholes = i32x4.add(wholes, i32x4.shr_u(fractions, FRACTION_BITS));
    fractions = v128.and(fractions, i32x4.splat(ONE_PIXEL - 1));
    const to = output.address(x, y);
    const count = output.width - x;
    inline.always(storeLanes(to, scaledPixels(wholes, fractions, row, nextRow, lower), count));
    wholes = i32x4.add(wholes, i32x4.shl(wholeStep, 2));
    fractions = i32x4.add(fractions, i32x4.shl(fractionStep, 2));
  }
}

export function scale(call: Call): Oop {
  if (!loadPictures(call)) return fail(PrimitiveError.BadArgument);
  if (output.width === 0 || output.height === 0) return call.receiver;
  if (input.width === 0 || input.height === 0) return fail(PrimitiveError.BadArgument);
  const stepX = ((input.width as i64) << FRACTION_BITS) / output.width;
  const stepY = ((input.height as i64) << FRACTION_BITS) / output.height;
  for (let y = 0; y < output.height; y++) scaleRow(y, stepX, stepY * y);
  return call.receiver;
}
