// The inverse cosine transform of a block, in integers, on four columns or rows at a time. The constants
// are those of the Loeffler-Ligtenberg-Moschytz factorisation in 13 bits, multiplied out into a matrix.

import { bodyOf, isReadOnly, Oop } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { BLOCK_BYTES, isBlock, MIDDLE_SAMPLE } from "./block";

const ROW_BYTES: u32 = 32;
/** The first pass keeps two bits of fraction, and the second divides by 8 as well. */
const FIRST_PASS_SHIFT = 11;
const SECOND_PASS_SHIFT = 18;

/** For each of the first four outputs, the weight of each input. The others mirror them. */
// biome-ignore format: a matrix
const weights = memory.data<i32>([
  8192, 11363, 10703, 9633, 8192, 6437, 4433, 2260,
  8192, 9633, 4433, -2259, -8192, -11362, -10704, -6436,
  8192, 6437, -4433, -11362, -8192, 2261, 10704, 9633,
  8192, 2260, -10703, -6436, 8192, 9633, -4433, -11363,
]);

const halfway = memory.data(BLOCK_BYTES, 16);

/** Divides, rounding towards zero. */
export function descale(values: v128, shift: i32): v128 {
  return i32x4.shr_s(i32x4.add(values, i32x4.shr_u(i32x4.shr_s(values, 31), 32 - shift)), shift);
}

function storeAsColumn(address: usize, values: v128): void {
  v128.store32_lane(address, values, 0);
  v128.store32_lane(address + ROW_BYTES, values, 1);
  v128.store32_lane(address + 2 * ROW_BYTES, values, 2);
  v128.store32_lane(address + 3 * ROW_BYTES, values, 3);
}

/** Sums every second input of four columns, from the first or the second row. */
function weighRows(columns: usize, outputWeights: usize, firstRow: u32): v128 {
  let sums = i32x4.splat(0);
  for (let row = firstRow; row < 8; row += 2) {
    const weight = v128.load32_splat(outputWeights + (row << 2));
    sums = i32x4.add(sums, i32x4.mul(v128.load(columns + row * ROW_BYTES), weight));
  }
  return sums;
}

/** Transforms the columns and writes them as rows, so two passes leave the block the right way up. */
function transformColumns(from: usize, to: usize, shift: i32): void {
  for (let column: u32 = 0; column < 8; column += 4) {
    for (let output: u32 = 0; output < 4; output++) {
      const even = inline.always(weighRows(from + (column << 2), weights + output * ROW_BYTES, 0));
      const odd = inline.always(weighRows(from + (column << 2), weights + output * ROW_BYTES, 1));
      const rows = to + column * ROW_BYTES;
      inline.always(storeAsColumn(rows + (output << 2), descale(i32x4.add(even, odd), shift)));
      inline.always(storeAsColumn(rows + ((7 - output) << 2), descale(i32x4.sub(even, odd), shift)));
    }
  }
}

/** As in the image's own code, a column with nothing below its first row takes the block's first step. */
function dequantize(block: usize, steps: usize): void {
  for (let column: u32 = 0; column < ROW_BYTES; column += 16) {
    let lower = i32x4.splat(0);
    for (let at = column + ROW_BYTES; at < BLOCK_BYTES; at += ROW_BYTES) {
      lower = v128.or(lower, v128.load(block + at));
      v128.store(block + at, i32x4.mul(v128.load(block + at), v128.load(steps + at)));
    }
    const step = v128.bitselect(v128.load32_splat(steps), v128.load(steps + column), i32x4.eq(lower, i32x4.splat(0)));
    v128.store(block + column, i32x4.mul(v128.load(block + column), step));
  }
}

/** idctBlockInt: block qt: steps */
export function inverseTransform(call: Call): Oop {
  if (!isBlock(call.argument(0)) || !isBlock(call.argument(1))) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(call.argument(0))) return fail(PrimitiveError.NoModification);
  const block = bodyOf(call.argument(0));
  dequantize(block, bodyOf(call.argument(1)));
  transformColumns(block, halfway, FIRST_PASS_SHIFT);
  transformColumns(halfway, block, SECOND_PASS_SHIFT);
  for (let at = block; at < block + BLOCK_BYTES; at += 16) {
    const samples = i32x4.add(v128.load(at), i32x4.splat(MIDDLE_SAMPLE));
    v128.store(at, i32x4.min_s(i32x4.max_s(samples, i32x4.splat(0)), i32x4.splat(255)));
  }
  return call.receiver;
}
