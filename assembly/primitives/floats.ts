// Float arithmetic. Boxed floats (41-59) and immediate ones (541-559) share it. A SmallInteger may stand
// for the argument unless the image's header forbids it; a comparison with one is exact.

import { willMutate } from "../execution/contexts";
import { fitsSmallInteger, mixesArithmetic, mixesComparison } from "../memory/format";
import {
  bodyOf,
  booleanObject,
  isReadOnly,
  isSmallInteger,
  Oop,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { floatObject, floatValue, int64Value, integerObject, isFloat, isUint32 } from "../memory/values";
import { Answer } from "../status";
import { Call, fail, Primitive, PrimitiveError } from "./call";
import { define, defineForSpur } from "./table";

const IMMEDIATE_FLOAT_OFFSET = 500;
const TWO_TO_THE_63: f64 = 9223372036854775808.0;
/** Scaling by more than this takes any float to zero or infinity. */
const WIDEST_SCALE: i64 = 4096;

/** A float or a SmallInteger. */
export function isReal(oop: Oop): bool {
  return isFloat(oop) || isSmallInteger(oop);
}

export function realValue(oop: Oop): f64 {
  return isSmallInteger(oop) ? (smallIntegerValue(oop) as f64) : floatValue(oop);
}

function hasOperands(call: Call, takesIntegers: bool): bool {
  const argument = call.argument(0);
  return isFloat(call.receiver) && (isFloat(argument) || (isSmallInteger(argument) && takesIntegers));
}

function canCompute(call: Call): bool {
  return hasOperands(call, mixesArithmetic);
}

function canCompare(call: Call): bool {
  return hasOperands(call, mixesComparison);
}

function left(call: Call): f64 {
  return floatValue(call.receiver);
}

function right(call: Call): f64 {
  return realValue(call.argument(0));
}

/** Negative, zero or positive as the receiver is below, equal to or above the argument; NaN if unordered. */
function order(call: Call): f64 {
  const a = left(call);
  const b = right(call);
  if (a !== b) return a - b;
  // Converting a long integer may have rounded it to the receiver.
  return isSmallInteger(call.argument(0)) ? (((a as i64) - smallIntegerValue(call.argument(0))) as f64) : 0;
}

function add(call: Call): Oop {
  return canCompute(call) ? floatObject(left(call) + right(call)) : fail(PrimitiveError.Generic);
}

function subtract(call: Call): Oop {
  return canCompute(call) ? floatObject(left(call) - right(call)) : fail(PrimitiveError.Generic);
}

function multiply(call: Call): Oop {
  return canCompute(call) ? floatObject(left(call) * right(call)) : fail(PrimitiveError.Generic);
}

function divide(call: Call): Oop {
  return canCompute(call) && right(call) !== 0 ? floatObject(left(call) / right(call)) : fail(PrimitiveError.Generic);
}

function less(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) < 0) : fail(PrimitiveError.Generic);
}

function greater(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) > 0) : fail(PrimitiveError.Generic);
}

function lessOrEqual(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) <= 0) : fail(PrimitiveError.Generic);
}

function greaterOrEqual(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) >= 0) : fail(PrimitiveError.Generic);
}

function equal(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) === 0) : fail(PrimitiveError.Generic);
}

function notEqual(call: Call): Oop {
  return canCompare(call) ? booleanObject(order(call) !== 0) : fail(PrimitiveError.Generic);
}

function asFloat(call: Call): Oop {
  return isSmallInteger(call.receiver) ? floatObject(realValue(call.receiver)) : fail(PrimitiveError.Generic);
}

function truncated(call: Call): Oop {
  const fits = isFloat(call.receiver) && abs<f64>(left(call)) < TWO_TO_THE_63 && fitsSmallInteger(left(call) as i64);
  return fits ? smallInteger(left(call) as i64) : fail(PrimitiveError.Generic);
}

export function fractionPart(call: Call): Oop {
  if (!isFloat(call.receiver)) return fail(PrimitiveError.Generic);
  const value = left(call);
  return floatObject(copysign<f64>(abs<f64>(value) === Infinity ? 0 : value - trunc<f64>(value), value));
}

/** Zero, the infinities and NaN answer -1, as on the native VM. */
function exponent(call: Call): Oop {
  if (!isFloat(call.receiver)) return fail(PrimitiveError.Generic);
  const value = left(call);
  if (value === 0 || !(abs(value) < Infinity)) return smallInteger(-1);
  const bits = reinterpret<i64>(abs<f64>(value));
  return smallInteger(bits >> 52 !== 0 ? (bits >> 52) - 1023 : -1011 - clz<i64>(bits));
}

export function timesTwoPower(call: Call): Oop {
  if (!isFloat(call.receiver) || !isSmallInteger(call.argument(0))) return fail(PrimitiveError.BadArgument);
  const scale = max<i64>(-WIDEST_SCALE, min<i64>(smallIntegerValue(call.argument(0)), WIDEST_SCALE));
  return floatObject(NativeMath.scalbn(left(call), scale as i32));
}

export function squareRoot(call: Call): Oop {
  return isFloat(call.receiver) && left(call) >= 0 ? floatObject(sqrt<f64>(left(call))) : fail(PrimitiveError.Generic);
}

function applyToReceiver(call: Call, operation: (x: f64) => f64): Oop {
  return isFloat(call.receiver) ? floatObject(operation(left(call))) : fail(PrimitiveError.Generic);
}

function cosine(call: Call): Oop {
  return applyToReceiver(call, NativeMath.cos);
}

function sine(call: Call): Oop {
  return applyToReceiver(call, NativeMath.sin);
}

function arcTangent(call: Call): Oop {
  return applyToReceiver(call, NativeMath.atan);
}

function logarithm(call: Call): Oop {
  return applyToReceiver(call, NativeMath.log);
}

function exponential(call: Call): Oop {
  return applyToReceiver(call, NativeMath.exp);
}

/** The error in a call that names a word of a float, or 0. Word 1 is the high one in every image. */
function wordAccessError(call: Call): i32 {
  if (!isFloat(call.receiver)) return PrimitiveError.BadReceiver;
  const index = call.argument(0);
  if (!isSmallInteger(index)) return PrimitiveError.BadArgument;
  return index === smallInteger(1) || index === smallInteger(2) ? 0 : PrimitiveError.BadIndex;
}

function wordAt(call: Call): Oop {
  const error = wordAccessError(call);
  if (error !== 0) return fail(error);
  const bits = reinterpret<u64>(left(call));
  return integerObject(call.argument(0) === smallInteger(1) ? bits >> 32 : bits & 0xffffffff);
}

function wordAtPut(call: Call): Oop {
  const error = wordAccessError(call);
  if (error !== 0) return fail(error);
  const word = call.argument(1);
  if (!isUint32(word)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(call.receiver)) return fail(PrimitiveError.NoModification);
  if (!willMutate(call.receiver)) return Answer.NeedsFrames;
  store<u32>(bodyOf(call.receiver) + (call.argument(0) === smallInteger(1) ? 4 : 0), int64Value(word) as u32);
  return word;
}

function defineForBothKinds(index: u32, argumentCount: u32, run: Primitive): void {
  define(index, argumentCount, run);
  define(index + IMMEDIATE_FLOAT_OFFSET, argumentCount, run);
}

export function defineFloatPrimitives(): void {
  define(38, 1, wordAt);
  define(39, 2, wordAtPut);
  define(40, 0, asFloat);
  defineForBothKinds(41, 1, add);
  defineForBothKinds(42, 1, subtract);
  defineForBothKinds(43, 1, less);
  defineForBothKinds(44, 1, greater);
  defineForBothKinds(45, 1, lessOrEqual);
  defineForBothKinds(46, 1, greaterOrEqual);
  defineForBothKinds(47, 1, equal);
  defineForBothKinds(48, 1, notEqual);
  defineForBothKinds(49, 1, multiply);
  defineForBothKinds(50, 1, divide);
  defineForBothKinds(51, 0, truncated);
  defineForBothKinds(52, 0, fractionPart);
  defineForBothKinds(53, 0, exponent);
  defineForBothKinds(54, 1, timesTwoPower);
  defineForBothKinds(55, 0, squareRoot);
  defineForBothKinds(56, 0, sine);
  defineForBothKinds(57, 0, arcTangent);
  defineForBothKinds(58, 0, logarithm);
  defineForBothKinds(59, 0, exponential);
  defineForSpur(150, 0, 0, cosine);
  defineForSpur(560, 0, 0, cosine);
}
