// The LargeIntegers plugin, which works on magnitudes. Old images pass both operands as arguments, under
// names that end in "With", so operands are counted from the last.

import { newArray } from "../../memory/allocation";
import {
  booleanObject,
  byteCount,
  FALSE,
  isBoolean,
  isSmallInteger,
  Oop,
  setSlot,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../../memory/object";
import { int64Value, isUint32 } from "../../memory/values";
import { Call, fail, Primitive, PrimitiveError } from "../../primitives/call";
import { interrupted, isOutOfTime } from "../../primitives/effort";
import { defineNamed, defineNamedVariadic } from "../../primitives/table";
import { Answer } from "../../status";
import { clearLimbs, LIMB_BITS, LIMB_MASK, limb, limbAddress } from "./limbs";
import { multiplicationScratch, multiplyLimbs, reduceMontgomery } from "./multiplication";
import { compareMagnitudes, first, integerFromLimbs, readOperands, second, third, workspace } from "./operands";
import {
  BitOperation,
  combineBits,
  combineMagnitudes,
  divideMagnitudes,
  LARGEST_QUADRATIC_WORK,
  multiplyMagnitudes,
  shiftMagnitude,
  truncatedQuotient,
  truncatedRemainder,
} from "./operations";

const MODULE = "LargeIntegers";

function endsInIntegers(call: Call): bool {
  return readOperands(call.fromLast(1), call.fromLast(0));
}

function endsInIntegersAndSign(call: Call): bool {
  return readOperands(call.fromLast(2), call.fromLast(1)) && isBoolean(call.fromLast(0));
}

function add(call: Call): Oop {
  return endsInIntegers(call) ? combineMagnitudes(false) : fail(PrimitiveError.Generic);
}

function subtract(call: Call): Oop {
  return endsInIntegers(call) ? combineMagnitudes(true) : fail(PrimitiveError.Generic);
}

function compare(call: Call): Oop {
  return endsInIntegers(call) ? smallInteger(compareMagnitudes(first, second)) : fail(PrimitiveError.Generic);
}

function multiply(call: Call): Oop {
  return endsInIntegersAndSign(call) ? multiplyMagnitudes(call.fromLast(0) === TRUE) : fail(PrimitiveError.Generic);
}

/** Answers an Array of the quotient and the remainder. */
function divide(call: Call): Oop {
  const error = endsInIntegersAndSign(call) ? divideMagnitudes() : PrimitiveError.Generic;
  if (error !== 0) return fail(error);
  const quotient = truncatedQuotient(call.fromLast(0) === TRUE);
  const remainder = truncatedRemainder();
  if (quotient === Answer.Failed || remainder === Answer.Failed) return Answer.Failed;
  const pair = newArray(2);
  setSlot(pair, 0, quotient);
  setSlot(pair, 1, remainder);
  return pair;
}

function bitAnd(call: Call): Oop {
  return endsInIntegers(call) ? combineBits(BitOperation.And) : fail(PrimitiveError.Generic);
}

function bitOr(call: Call): Oop {
  return endsInIntegers(call) ? combineBits(BitOperation.Or) : fail(PrimitiveError.Generic);
}

function bitXor(call: Call): Oop {
  return endsInIntegers(call) ? combineBits(BitOperation.Xor) : fail(PrimitiveError.Generic);
}

function bitLogic(call: Call): Oop {
  const operation = smallIntegerValue(call.fromLast(0));
  if (!isSmallInteger(call.fromLast(0)) || (operation as u64) > (BitOperation.Xor as u64))
    return fail(PrimitiveError.Generic);
  return readOperands(call.fromLast(2), call.fromLast(1))
    ? combineBits(operation as i32)
    : fail(PrimitiveError.Generic);
}

function shift(call: Call): Oop {
  const count = call.fromLast(0);
  if (!first.read(call.fromLast(1)) || !isSmallInteger(count)) return fail(PrimitiveError.Generic);
  return shiftMagnitude(smallIntegerValue(count));
}

/** An integer that is normal already is answered itself. */
function normalize(call: Call): Oop {
  const integer = call.fromLast(0);
  if (!first.read(integer)) return fail(PrimitiveError.Generic);
  if (isSmallInteger(integer) || (first.size > 2 && load<u8>(first.limbs + byteCount(integer) - 1) !== 0))
    return integer;
  const normal = shiftMagnitude(0);
  const isSame = normal !== Answer.Failed && !isSmallInteger(normal) && byteCount(normal) === byteCount(integer);
  return isSame ? integer : normal;
}

/** Whether the magnitude has a bit set between two positions, which count from 1. */
function anyBit(call: Call): Oop {
  const start = call.argument(0);
  const stop = call.argument(1);
  if (!first.read(call.receiver) || !isSmallInteger(start & stop) || min(start, stop) < smallInteger(1))
    return fail(PrimitiveError.Generic);
  const end = min<i64>(smallIntegerValue(stop), (first.size as i64) << 5);
  for (let bit = smallIntegerValue(start) - 1; bit < end; bit = (bit | 31) + 1) {
    const bits = limb(first.limbs, (bit >> 5) as u32) >> (bit & 31);
    if (bits !== 0) return booleanObject(bit + ctz<i64>(bits) < end);
  }
  return FALSE;
}

function montgomeryDigitLength(_call: Call): Oop {
  return smallInteger(LIMB_BITS);
}

function montgomeryProduct(call: Call): Oop {
  if (!readOperands(call.receiver, call.argument(0)) || !third.read(call.argument(1)) || !isUint32(call.argument(2)))
    return fail(PrimitiveError.Generic);
  const size = third.size;
  const inverse = int64Value(call.argument(2)) as u64;
  // An image that takes digits to be bytes passes another inverse, and has its own code for that.
  if (size === 0 || max(first.size, second.size) > size || ((limb(third.limbs, 0) * inverse + 1) & LIMB_MASK) !== 0)
    return fail(PrimitiveError.Generic);
  if ((size as u64) * size > LARGEST_QUADRATIC_WORK) return fail(PrimitiveError.LimitExceeded);
  const room = 2 * size + 1;
  const total = workspace(multiplicationScratch(first.size, second.size) + room);
  if (total === 0) return fail(PrimitiveError.NoMemory);
  const productSize = first.size + second.size;
  multiplyLimbs(total, first.limbs, first.size, second.limbs, second.size, limbAddress(total, room));
  clearLimbs(limbAddress(total, productSize), room - productSize);
  reduceMontgomery(total, third.limbs, size, inverse);
  return isOutOfTime ? interrupted() : integerFromLimbs(limbAddress(total, size), size + 1, false);
}

function defineWithOldName(name: string, oldName: string, argumentCount: u32, run: Primitive): void {
  defineNamed(MODULE, name, argumentCount, run);
  defineNamedVariadic(MODULE, oldName, argumentCount, argumentCount + 1, run);
}

export function defineLargeIntegers(): void {
  defineWithOldName("primDigitAdd", "primDigitAddWith", 1, add);
  defineWithOldName("primDigitSubtract", "primDigitSubtractWith", 1, subtract);
  defineWithOldName("primDigitCompare", "primDigitCompareWith", 1, compare);
  defineWithOldName("primDigitMultiplyNegative", "primDigitMultiplyWithNegative", 2, multiply);
  defineWithOldName("primDigitDivNegative", "primDigitDivWithNegative", 2, divide);
  defineWithOldName("primDigitBitShiftMagnitude", "primDigitBitShift", 1, shift);
  defineWithOldName("primNormalizePositive", "primNormalize", 0, normalize);
  defineNamed(MODULE, "primNormalizeNegative", 0, normalize);
  defineNamed(MODULE, "primDigitBitAnd", 1, bitAnd);
  defineNamed(MODULE, "primDigitBitOr", 1, bitOr);
  defineNamed(MODULE, "primDigitBitXor", 1, bitXor);
  defineNamed(MODULE, "primDigitBitLogicWithOp", 3, bitLogic);
  defineNamed(MODULE, "primAnyBitFromTo", 2, anyBit);
  defineNamed(MODULE, "primMontgomeryDigitLength", 0, montgomeryDigitLength);
  defineNamed(MODULE, "primMontgomeryTimesModulo", 3, montgomeryProduct);
}
