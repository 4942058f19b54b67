// Integer arithmetic. SmallIntegers (1-17) and large integers (20-37) share it: in a machine word where that
// is enough, and otherwise in limbs, so that no size needs the image's slower fallback code.

import { newPoint } from "../memory/allocation";
import { hasClassAt } from "../memory/classes";
import { fitsSmallInteger } from "../memory/format";
import { ClassIndex } from "../memory/layout";
import {
  booleanObject,
  classIndexOf,
  isSmallInteger,
  Oop,
  rawSlot,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { int64Value, integerObject, isFloat, isInt64 } from "../memory/values";
import { first, readOperands } from "../plugins/large-integers/operands";
import {
  BitOperation,
  combineBits,
  combineMagnitudes,
  compareSigned,
  divideMagnitudes,
  divisionWasExact,
  flooredQuotient,
  flooredRemainder,
  multiplyMagnitudes,
  shiftMagnitude,
  signsDiffer,
  truncatedQuotient,
  truncatedRemainder,
} from "../plugins/large-integers/operations";
import { Call, fail, Primitive, PrimitiveError } from "./call";
import { define, defineVariadic } from "./table";

const LARGE_INTEGER_OFFSET = 20;
const HASH_MULTIPLIER: u32 = 1664525;
export const HASH_BITS: u32 = 0xfffffff;

/** The divisor is not zero, and the quotient fits. */
export function floorDivide(a: i64, b: i64): i64 {
  const quotient = a / b;
  return (a ^ b) < 0 && quotient * b !== a ? quotient - 1 : quotient;
}

/** The divisor is not zero. */
export function floorModulo(a: i64, b: i64): i64 {
  const remainder = a % b;
  return remainder !== 0 && (remainder ^ b) < 0 ? remainder + b : remainder;
}

/** Only the bits of HASH_BITS count; they do not depend on the others, so a loop may mask once at its end. */
export function hashMultiply(value: u32): u32 {
  return value * HASH_MULTIPLIER;
}

/** The oldest images do not tell the VM their class of large negative integers. */
export function integerAnswer(value: i64): Oop {
  if (fitsSmallInteger(value)) return smallInteger(value);
  return value > 0 || hasClassAt(ClassIndex.LargeNegativeInteger) ? integerObject(value) : fail(PrimitiveError.Generic);
}

function hasSmallOperands(call: Call): bool {
  return isSmallInteger(call.receiver & call.argument(0));
}

// No operand is -2^63, so no division overflows.
function hasWordOperands(call: Call): bool {
  return isInt64(call.receiver) && isInt64(call.argument(0));
}

function canDivide(call: Call): bool {
  return hasWordOperands(call) && right(call) !== 0;
}

function left(call: Call): i64 {
  return int64Value(call.receiver);
}

function right(call: Call): i64 {
  return int64Value(call.argument(0));
}

function hasIntegerOperands(call: Call): bool {
  return readOperands(call.receiver, call.argument(0));
}

function add(call: Call): Oop {
  if (hasSmallOperands(call)) return integerAnswer(left(call) + right(call));
  return hasIntegerOperands(call) ? combineMagnitudes(signsDiffer()) : fail(PrimitiveError.Generic);
}

function subtract(call: Call): Oop {
  if (hasSmallOperands(call)) return integerAnswer(left(call) - right(call));
  return hasIntegerOperands(call) ? combineMagnitudes(!signsDiffer()) : fail(PrimitiveError.Generic);
}

function multiply(call: Call): Oop {
  if (hasWordOperands(call) && clz<i64>(abs<i64>(left(call))) + clz<i64>(abs<i64>(right(call))) > 64)
    return integerAnswer(left(call) * right(call));
  return hasIntegerOperands(call) ? multiplyMagnitudes(signsDiffer()) : fail(PrimitiveError.Generic);
}

function divideLong(call: Call): bool {
  return hasIntegerOperands(call) && divideMagnitudes() === 0;
}

function divideExactly(call: Call): Oop {
  if (canDivide(call)) return left(call) % right(call) === 0 ? quotient(call) : fail(PrimitiveError.Generic);
  return divideLong(call) && divisionWasExact() ? truncatedQuotient(signsDiffer()) : fail(PrimitiveError.Generic);
}

function modulo(call: Call): Oop {
  if (canDivide(call)) return integerAnswer(floorModulo(left(call), right(call)));
  return divideLong(call) ? flooredRemainder() : fail(PrimitiveError.Generic);
}

function divideFloored(call: Call): Oop {
  if (canDivide(call)) return integerAnswer(floorDivide(left(call), right(call)));
  return divideLong(call) ? flooredQuotient() : fail(PrimitiveError.Generic);
}

function quotient(call: Call): Oop {
  if (canDivide(call)) return integerAnswer(left(call) / right(call));
  return divideLong(call) ? truncatedQuotient(signsDiffer()) : fail(PrimitiveError.Generic);
}

function remainder(call: Call): Oop {
  if (canDivide(call)) return integerAnswer(left(call) % right(call));
  return divideLong(call) ? truncatedRemainder() : fail(PrimitiveError.Generic);
}

/** One bit for each way that two integers can stand to each other. */
enum Order {
  Less = 1,
  Equal = 2,
  Greater = 4,
}

function hasOrder(call: Call, accepted: i32): Oop {
  return hasIntegerOperands(call)
    ? booleanObject((accepted & (1 << (compareSigned() + 1))) !== 0)
    : fail(PrimitiveError.Generic);
}

function less(call: Call): Oop {
  return hasOrder(call, Order.Less);
}

function greater(call: Call): Oop {
  return hasOrder(call, Order.Greater);
}

function lessOrEqual(call: Call): Oop {
  return hasOrder(call, Order.Less | Order.Equal);
}

function greaterOrEqual(call: Call): Oop {
  return hasOrder(call, Order.Greater | Order.Equal);
}

function equal(call: Call): Oop {
  return hasOrder(call, Order.Equal);
}

function notEqual(call: Call): Oop {
  return hasOrder(call, Order.Less | Order.Greater);
}

function bitAnd(call: Call): Oop {
  if (hasWordOperands(call)) return integerAnswer(left(call) & right(call));
  return hasIntegerOperands(call) ? combineBits(BitOperation.And) : fail(PrimitiveError.Generic);
}

function bitOr(call: Call): Oop {
  if (hasWordOperands(call)) return integerAnswer(left(call) | right(call));
  return hasIntegerOperands(call) ? combineBits(BitOperation.Or) : fail(PrimitiveError.Generic);
}

function bitXor(call: Call): Oop {
  if (hasWordOperands(call)) return integerAnswer(left(call) ^ right(call));
  return hasIntegerOperands(call) ? combineBits(BitOperation.Xor) : fail(PrimitiveError.Generic);
}

function bitShift(call: Call): Oop {
  if (!isSmallInteger(call.argument(0))) return fail(PrimitiveError.Generic);
  const shift = right(call);
  if (isInt64(call.receiver)) {
    const value = left(call);
    if (shift <= 0) return integerAnswer(value >> min<i64>(-shift, 63));
    if (shift < 64 && (value << shift) >> shift === value) return integerAnswer(value << shift);
  }
  // A negative integer's magnitude would round the wrong way on its way right.
  if (!hasIntegerOperands(call) || (shift < 0 && first.isNegative)) return fail(PrimitiveError.Generic);
  return shiftMagnitude(shift);
}

function makePoint(call: Call): Oop {
  const y = call.argument(0);
  return isSmallInteger(y) || isFloat(y) ? newPoint(call.receiver, y) : fail(PrimitiveError.BadArgument);
}

function highBit(call: Call): Oop {
  if (!isSmallInteger(call.receiver) || call.receiver < 0) return fail(PrimitiveError.Generic);
  return smallInteger(64 - clz<i64>(smallIntegerValue(call.receiver)));
}

function multiplyHash(call: Call): Oop {
  const value = call.fromLast(0);
  if (isSmallInteger(value)) return smallInteger(hashMultiply(smallIntegerValue(value) as u32) & HASH_BITS);
  if (classIndexOf(value) !== (ClassIndex.LargePositiveInteger as u32)) return fail(PrimitiveError.BadReceiver);
  return smallInteger(hashMultiply(rawSlot(value, 0) as u32) & HASH_BITS);
}

function defineForBothSizes(index: u32, run: Primitive): void {
  define(index, 1, run);
  define(index + LARGE_INTEGER_OFFSET, 1, run);
}

export function defineIntegerPrimitives(): void {
  defineForBothSizes(1, add);
  defineForBothSizes(2, subtract);
  defineForBothSizes(3, less);
  defineForBothSizes(4, greater);
  defineForBothSizes(5, lessOrEqual);
  defineForBothSizes(6, greaterOrEqual);
  defineForBothSizes(7, equal);
  defineForBothSizes(8, notEqual);
  defineForBothSizes(9, multiply);
  defineForBothSizes(10, divideExactly);
  defineForBothSizes(11, modulo);
  defineForBothSizes(12, divideFloored);
  defineForBothSizes(13, quotient);
  defineForBothSizes(14, bitAnd);
  defineForBothSizes(15, bitOr);
  defineForBothSizes(16, bitXor);
  defineForBothSizes(17, bitShift);
  define(18, 1, makePoint);
  define(20, 1, remainder);
  defineVariadic(159, 0, 1, multiplyHash);
  define(575, 0, highBit);
}
