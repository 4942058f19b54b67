// Long division of runs of limbs: algorithm D in section 4.3.1 of Knuth's The Art of Computer Programming.

import { hasTimeFor } from "../../primitives/effort";
import { addLimbs, LIMB_BITS, LIMB_MASK, limb, limbAddress, setLimb, shiftLimbsLeft, shiftLimbsRight } from "./limbs";

function divideByLimb(quotient: usize, dividend: usize, size: u32, divisor: u64): u64 {
  let remainder: u64 = 0;
  for (let index = (size as i32) - 1; index >= 0; index--) {
    const part = (remainder << LIMB_BITS) | limb(dividend, index);
    const digit = part / divisor;
    setLimb(quotient, index, digit);
    remainder = part - digit * divisor;
  }
  return remainder;
}

/** From the top three limbs of the window and the top two of the divisor: the digit, or one more. */
function estimateDigit(window: usize, divisor: usize, size: u32): u64 {
  const leading = limb(divisor, size - 1);
  const top = load<u64>(limbAddress(window, size - 1));
  let digit = min<u64>(top / leading, LIMB_MASK);
  let rest = top - digit * leading;
  while (rest <= LIMB_MASK && digit * limb(divisor, size - 2) > ((rest << LIMB_BITS) | limb(window, size - 2))) {
    digit--;
    rest += leading;
  }
  return digit;
}

/** Takes divisor * digit from the low `size` limbs of the window, and answers whether the whole went negative. */
function subtractRow(window: usize, divisor: usize, size: u32, digit: u64): bool {
  let borrow: u64 = 0;
  for (let index: u32 = 0; index < size; index++) {
    // Adding to the complement subtracts, with a single chain of carries.
    borrow += limb(divisor, index) * digit + (limb(window, index) ^ LIMB_MASK);
    setLimb(window, index, ~borrow);
    borrow >>= LIMB_BITS;
  }
  return borrow > limb(window, size);
}

/**
 * Writes aSize - bSize + 1 limbs of quotient, and bSize limbs of remainder in a space of aSize + 1. The
 * divisor is no longer than the dividend and has no leading zero; the scratch holds bSize + 1 limbs.
 */
export function divideLimbs(
  quotient: usize,
  remainder: usize,
  a: usize,
  aSize: u32,
  b: usize,
  bSize: u32,
  scratch: usize,
): void {
  if (bSize === 1) {
    setLimb(remainder, 0, divideByLimb(quotient, a, aSize, limb(b, 0)));
    return;
  }
  const shift = clz<u32>(limb(b, bSize - 1) as u32);
  const divisor = scratch;
  shiftLimbsLeft(divisor, b, bSize, shift);
  shiftLimbsLeft(remainder, a, aSize, shift);
  for (let index = (aSize - bSize) as i32; index >= 0 && hasTimeFor(bSize); index--) {
    const window = limbAddress(remainder, index);
    let digit = estimateDigit(window, divisor, bSize);
    if (subtractRow(window, divisor, bSize, digit)) {
      digit--;
      addLimbs(window, window, bSize, divisor, bSize);
    }
    setLimb(quotient, index, digit);
  }
  shiftLimbsRight(remainder, remainder, bSize, shift);
}
