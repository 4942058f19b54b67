// Arithmetic on integers of any size. Each operation takes the operands that `readOperands` left in `first`
// and `second`, and answers an integer or fails.

import { Oop, smallInteger } from "../../memory/object";
import { copyBytes } from "../../primitives/bytes";
import { fail, PrimitiveError } from "../../primitives/call";
import { INTERRUPTED, interrupted, isOutOfTime } from "../../primitives/effort";
import { divideLimbs } from "./division";
import {
  addLimbs,
  clearLimbs,
  limb,
  limbAddress,
  setLimb,
  shiftLimbsLeft,
  shiftLimbsRight,
  significantSize,
  subtractLimbs,
} from "./limbs";
import { multiplicationScratch, multiplyLimbs } from "./multiplication";
import { compareMagnitudes, first, integerFromLimbs, second, workspace } from "./operands";

// Only a time limit interrupts a primitive, so it refuses a product of operand sizes that would take many seconds.
export const LARGEST_QUADRATIC_WORK: u64 = (1 as u64) << 33;
const LARGEST_KARATSUBA_WORK: u64 = (1 as u64) << 38;

const ONE = memory.data<u32>([1]);

/** Adds or subtracts the magnitudes. The sign is that of the first operand, unless the second outweighs it. */
export function combineMagnitudes(subtracts: bool): Oop {
  const isSwapped = subtracts ? compareMagnitudes(first, second) < 0 : first.size < second.size;
  const a = isSwapped ? second : first;
  const b = isSwapped ? first : second;
  const result = workspace(a.size + 1);
  if (result === 0) return fail(PrimitiveError.NoMemory);
  if (subtracts) {
    subtractLimbs(result, a.limbs, a.size, b.limbs, b.size);
    return integerFromLimbs(result, a.size, first.isNegative !== isSwapped);
  }
  setLimb(result, a.size, addLimbs(result, a.limbs, a.size, b.limbs, b.size));
  return integerFromLimbs(result, a.size + 1, first.isNegative);
}

export function signsDiffer(): bool {
  return first.isNegative !== second.isNegative;
}

export function compareSigned(): i32 {
  const sign = first.isNegative ? -1 : 1;
  return signsDiffer() ? sign : sign * compareMagnitudes(first, second);
}

export function multiplyMagnitudes(isNegative: bool): Oop {
  if ((first.size as u64) * second.size > LARGEST_KARATSUBA_WORK) return fail(PrimitiveError.LimitExceeded);
  const size = first.size + second.size;
  const product = workspace(multiplicationScratch(first.size, second.size) + size);
  if (product === 0) return fail(PrimitiveError.NoMemory);
  multiplyLimbs(product, first.limbs, first.size, second.limbs, second.size, limbAddress(product, size));
  return isOutOfTime ? interrupted() : integerFromLimbs(product, size, isNegative);
}

// What the last division left. The quotient has a leading zero to spare.
let quotient: usize = 0;
let quotientSize: u32 = 0;
let remainder: usize = 0;
let remainderSize: u32 = 0;

/** Divides the magnitudes for the functions below; answers 0 or a PrimitiveError. */
export function divideMagnitudes(): i32 {
  if (second.size === 0) return PrimitiveError.Generic;
  const digits = first.size < second.size ? 0 : first.size - second.size + 1;
  if ((digits as u64) * second.size > LARGEST_QUADRATIC_WORK) return PrimitiveError.LimitExceeded;
  const remainderRoom = max(first.size, second.size) + 1;
  quotientSize = digits + 1;
  quotient = workspace((quotientSize as u64) + remainderRoom + second.size + 1);
  if (quotient === 0) return PrimitiveError.NoMemory;
  remainder = limbAddress(quotient, quotientSize);
  setLimb(quotient, digits, 0);
  const scratch = limbAddress(remainder, remainderRoom);
  if (digits === 0) copyBytes(remainder, first.limbs, first.size << 2);
  else divideLimbs(quotient, remainder, first.limbs, first.size, second.limbs, second.size, scratch);
  if (isOutOfTime) {
    interrupted();
    return INTERRUPTED;
  }
  remainderSize = significantSize(remainder, min(first.size, second.size));
  return 0;
}

export function divisionWasExact(): bool {
  return remainderSize === 0;
}

export function truncatedQuotient(isNegative: bool): Oop {
  return integerFromLimbs(quotient, quotientSize, isNegative);
}

export function truncatedRemainder(): Oop {
  return integerFromLimbs(remainder, remainderSize, first.isNegative);
}

export function flooredQuotient(): Oop {
  if (signsDiffer() && !divisionWasExact()) addLimbs(quotient, quotient, quotientSize, ONE, 1);
  return truncatedQuotient(signsDiffer());
}

export function flooredRemainder(): Oop {
  if (!signsDiffer() || divisionWasExact()) return truncatedRemainder();
  subtractLimbs(remainder, second.limbs, second.size, remainder, remainderSize);
  return integerFromLimbs(remainder, second.size, second.isNegative);
}

/** Numbered as the oldest primitive of the plugin has them. */
export enum BitOperation {
  And,
  Or,
  Xor,
}

/** Negative operands are left to the image. */
export function combineBits(operation: BitOperation): Oop {
  if (first.isNegative || second.isNegative) return fail(PrimitiveError.Generic);
  const longer = first.size < second.size ? second : first;
  const shared = min(first.size, second.size);
  const size = operation === BitOperation.And ? shared : longer.size;
  const result = workspace(size);
  if (result === 0) return fail(PrimitiveError.NoMemory);
  for (let index: u32 = 0; index < shared; index++) {
    const a = limb(first.limbs, index);
    const b = limb(second.limbs, index);
    setLimb(result, index, operation === BitOperation.And ? a & b : operation === BitOperation.Or ? a | b : a ^ b);
  }
  copyBytes(limbAddress(result, shared), limbAddress(longer.limbs, shared), (size - shared) << 2);
  return integerFromLimbs(result, size, false);
}

/** Shifts the magnitude of `first`, to the left if the count is positive, and keeps its sign. */
export function shiftMagnitude(count: i64): Oop {
  const whole = (abs<i64>(count) as u64) >> 5;
  const bits = (abs<i64>(count) as u32) & 31;
  if (first.size === 0 || (count < 0 && whole >= (first.size as u64))) return smallInteger(0);
  const size = count < 0 ? (first.size as u64) - whole : whole + first.size + 1;
  const result = workspace(size);
  if (result === 0) return fail(PrimitiveError.NoMemory);
  if (count < 0) {
    shiftLimbsRight(result, limbAddress(first.limbs, whole as u32), size as u32, bits);
  } else {
    clearLimbs(result, whole as u32);
    shiftLimbsLeft(limbAddress(result, whole as u32), first.limbs, first.size, bits);
  }
  return integerFromLimbs(result, size as u32, first.isNegative);
}
