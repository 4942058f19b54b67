// Products of runs of limbs: row by row when an operand is short, and by Karatsuba's method otherwise.

import { hasTimeFor } from "../../primitives/effort";
import {
  addLimbs,
  clearLimbs,
  compareLimbs,
  LIMB_BITS,
  LIMB_MASK,
  limb,
  limbAddress,
  setLimb,
  subtractLimbs,
} from "./limbs";

const KARATSUBA_THRESHOLD: u32 = 48;

/** Adds run * factor to the `size` limbs of the total, and answers the carry. */
function addRow(total: usize, run: usize, size: u32, factor: u64): u64 {
  let carry: u64 = 0;
  for (let index: u32 = 0; index < size; index++) {
    carry += limb(run, index) * factor + limb(total, index);
    setLimb(total, index, carry);
    carry >>= LIMB_BITS;
  }
  return carry;
}

/** The same for a factor of two limbs, in one pass that halves the loads and stores. The carry has two limbs. */
function addTwoRows(total: usize, run: usize, size: u32, factor: u64): u64 {
  const low = factor & LIMB_MASK;
  const high = factor >> LIMB_BITS;
  let carry: u64 = 0;
  for (let index: u32 = 0; index < size; index++) {
    const digit = limb(run, index);
    const column = digit * low + limb(total, index) + (carry & LIMB_MASK);
    setLimb(total, index, column);
    carry = digit * high + (carry >> LIMB_BITS) + (column >> LIMB_BITS);
  }
  return carry;
}

function multiplyByRows(product: usize, a: usize, aSize: u32, b: usize, bSize: u32): void {
  clearLimbs(product, aSize);
  let row = bSize & 1;
  if (row === 1) setLimb(product, aSize, addRow(product, a, aSize, limb(b, 0)));
  for (; row < bSize; row += 2) {
    const carry = addTwoRows(limbAddress(product, row), a, aSize, load<u64>(limbAddress(b, row)));
    store<u64>(limbAddress(product, row + aSize), carry);
  }
}

/** Each level takes twice its longer operand and a few limbs, and hands half of it to the next. */
export function multiplicationScratch(aSize: u32, bSize: u32): u64 {
  return min(aSize, bSize) < KARATSUBA_THRESHOLD ? 0 : 4 * (max(aSize, bSize) as u64) + 512;
}

/** Writes aSize + bSize limbs, which mean nothing if it runs out of time. */
export function multiplyLimbs(product: usize, a: usize, aSize: u32, b: usize, bSize: u32, scratch: usize): void {
  if (min(aSize, bSize) >= KARATSUBA_THRESHOLD && !hasTimeFor((aSize + bSize) << 4)) return;
  if (aSize < bSize) multiplyLimbs(product, b, bSize, a, aSize, scratch);
  else if (bSize < KARATSUBA_THRESHOLD) multiplyByRows(product, a, aSize, b, bSize);
  else if (bSize <= (aSize + 1) >> 1) multiplyEachHalf(product, a, aSize, b, bSize, scratch);
  else karatsuba(product, a, aSize, b, bSize, scratch);
}

function multiplyEachHalf(product: usize, a: usize, aSize: u32, b: usize, bSize: u32, scratch: usize): void {
  const half = (aSize + 1) >> 1;
  const upperSize = aSize - half + bSize;
  const upper = limbAddress(product, half);
  multiplyLimbs(product, a, half, b, bSize, scratch);
  multiplyLimbs(scratch, limbAddress(a, half), aSize - half, b, bSize, limbAddress(scratch, upperSize));
  addLimbs(upper, scratch, upperSize, upper, bSize);
}

/** The middle term is (a0 + a1)(b0 + b1) - a0 b0 - a1 b1, which makes three products of four. */
function karatsuba(product: usize, a: usize, aSize: u32, b: usize, bSize: u32, scratch: usize): void {
  const half = (aSize + 1) >> 1;
  const size = aSize + bSize;
  const aHigh = limbAddress(a, half);
  const bHigh = limbAddress(b, half);
  const high = limbAddress(product, 2 * half);
  multiplyLimbs(product, a, half, b, half, scratch);
  multiplyLimbs(high, aHigh, aSize - half, bHigh, bSize - half, scratch);

  const aSum = scratch;
  const bSum = limbAddress(aSum, half + 1);
  const middle = limbAddress(bSum, half + 1);
  const middleSize = 2 * half + 2;
  setLimb(aSum, half, addLimbs(aSum, a, half, aHigh, aSize - half));
  setLimb(bSum, half, addLimbs(bSum, b, half, bHigh, bSize - half));
  multiplyLimbs(middle, aSum, half + 1, bSum, half + 1, limbAddress(middle, middleSize));
  subtractLimbs(middle, middle, middleSize, product, 2 * half);
  subtractLimbs(middle, middle, middleSize, high, size - 2 * half);
  const upper = limbAddress(product, half);
  addLimbs(upper, upper, size - half, middle, min(middleSize, size - half));
}

/**
 * Montgomery's reduction: divides the first 2 size limbs of the total by 2^(32 size) modulo the modulus, and
 * leaves the answer in the size + 1 limbs from `size` on. `inverse` is -1 / modulus, modulo 2^32.
 */
export function reduceMontgomery(total: usize, modulus: usize, size: u32, inverse: u64): void {
  let carry: u64 = 0;
  for (let row: u32 = 0; row < size && hasTimeFor(size); row++) {
    const factor = (limb(total, row) * inverse) & LIMB_MASK;
    carry += addRow(limbAddress(total, row), modulus, size, factor) + limb(total, row + size);
    setLimb(total, row + size, carry);
    carry >>= LIMB_BITS;
  }
  const answer = limbAddress(total, size);
  setLimb(answer, size, carry);
  if (carry !== 0 || compareLimbs(answer, modulus, size) >= 0) subtractLimbs(answer, answer, size + 1, modulus, size);
}
