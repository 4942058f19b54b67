// Scratch's ways to resize a picture. Each takes the input and then the output as pixels, width and height.

import { isReadOnly, Oop } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, misread, readInt32 } from "../fields";
import { channelsOf, colorOf, FRACTION_BITS, input, ONE_PIXEL, output, weighted } from "./picture";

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

function either(pixel: u32, substitute: u32): u32 {
  return pixel !== 0 ? pixel : substitute;
}

/** Bilinear. A transparent corner borrows its colour from its row, or else from the other row. */
function scaledPixel(fixedX: i64, fixedY: i64): u32 {
  const x = (fixedX >> FRACTION_BITS) as i32;
  const y = (fixedY >> FRACTION_BITS) as i32;
  const nextX = min(x + 1, input.width - 1);
  const nextY = min(y + 1, input.height - 1);
  const right = (fixedX as i32) & (ONE_PIXEL - 1);
  const lower = (fixedY as i32) & (ONE_PIXEL - 1);
  const left = ONE_PIXEL - right;
  const upper = ONE_PIXEL - lower;
  const a = input.at(x, y);
  const b = input.at(nextX, y);
  const c = input.at(x, nextY);
  const d = input.at(nextX, nextY);
  const clearAbove = i32(a === 0) * left + i32(b === 0) * right;
  if (clearAbove * upper + (i32(c === 0) * left + i32(d === 0) * right) * lower >= MOSTLY_TRANSPARENT) return 0;
  const above = i32x4.add(
    weighted(either(either(a, b), either(c, d)), left),
    weighted(either(either(b, a), either(d, c)), right),
  );
  const below = i32x4.add(
    weighted(either(either(c, d), either(a, b)), left),
    weighted(either(either(d, c), either(b, a)), right),
  );
  const sums = i32x4.add(i32x4.mul(above, i32x4.splat(upper)), i32x4.mul(below, i32x4.splat(lower)));
  return max<u32>(colorOf(i32x4.shr_u(sums, 2 * FRACTION_BITS)), 1) | 0xff000000;
}

export function scale(call: Call): Oop {
  if (!loadPictures(call)) return fail(PrimitiveError.BadArgument);
  if (output.width === 0 || output.height === 0) return call.receiver;
  if (input.width === 0 || input.height === 0) return fail(PrimitiveError.BadArgument);
  const stepX = ((input.width as i64) << FRACTION_BITS) / output.width;
  const stepY = ((input.height as i64) << FRACTION_BITS) / output.height;
  for (let y = 0; y < output.height; y++) {
    for (let x = 0; x < output.width; x++) output.put(x, y, scaledPixel(stepX * x, stepY * y));
  }
  return call.receiver;
}
