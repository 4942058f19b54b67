// FloatArrayPlugin and Float64ArrayPlugin, written once for an element type T of f32 or f64. As on the
// native VM, sums run in order and scalars are applied in double precision.

import {
  bodyOf,
  booleanObject,
  byteCount,
  FALSE,
  isDoubleWords,
  isReadOnly,
  isSmallInteger,
  isWords,
  Oop,
  smallInteger,
} from "../memory/object";
import { floatObject } from "../memory/values";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { bytesToWorkOn } from "../primitives/effort";
import { elementAddress, offsetOf } from "../primitives/elements";
import { isReal, realValue } from "../primitives/floats";
import { defineForSpur, defineNamed } from "../primitives/table";

const HASH_BITS: u32 = 0x1fffffff;
/** Four vectors, which is what a turn of the long loops takes. */
const STRETCH_BYTES: u32 = 64;

const repeatedScalar = memory.data(STRETCH_BYTES, 16);

enum Operation {
  Add,
  Subtract,
  Multiply,
  Divide,
}

function isArrayOf<T>(oop: Oop): bool {
  return sizeof<T>() === 4 ? isWords(oop) : isDoubleWords(oop);
}

function areArraysOf<T>(call: Call): bool {
  return isArrayOf<T>(call.receiver) && isArrayOf<T>(call.argument(0));
}

function haveOneSize<T>(call: Call): bool {
  return areArraysOf<T>(call) && byteCount(call.receiver) === byteCount(call.argument(0));
}

function valueAt<T>(array: Oop, offset: u32): f64 {
  return load<T>(bodyOf(array) + offset) as f64;
}

function setValueAt<T>(array: Oop, offset: u32, value: f64): void {
  store<T>(bodyOf(array) + offset, value as T);
}

function addressOfIndex<T>(call: Call): usize {
  const index = call.argument(0);
  return isArrayOf<T>(call.receiver) && isSmallInteger(index) ? elementAddress(call.receiver, offsetOf(index)) : 0;
}

function at<T>(call: Call): Oop {
  const address = addressOfIndex<T>(call);
  return address === 0 ? fail(PrimitiveError.BadIndex) : floatObject(load<T>(address) as f64);
}

function atPut<T>(call: Call): Oop {
  const address = addressOfIndex<T>(call);
  const value = call.argument(1);
  if (address === 0) return fail(PrimitiveError.BadIndex);
  if (!isReal(value)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(call.receiver)) return fail(PrimitiveError.NoModification);
  store<T>(address, realValue(value) as T);
  return value;
}

function apply(operation: Operation, a: f64, b: f64): f64 {
  if (operation === Operation.Add) return a + b;
  if (operation === Operation.Subtract) return a - b;
  return operation === Operation.Multiply ? a * b : a / b;
}

function applyToLanes<T>(operation: Operation, a: v128, b: v128): v128 {
  if (operation === Operation.Add) return v128.add<T>(a, b);
  if (operation === Operation.Subtract) return v128.sub<T>(a, b);
  return operation === Operation.Multiply ? v128.mul<T>(a, b) : v128.div<T>(a, b);
}

/** Answers how many bytes it did, which is all but the last part of a stretch. */
function applyToStretches<T>(operation: Operation, array: Oop, operands: usize, operandStride: u32): u32 {
  const bytes = bytesToWorkOn(array) & -STRETCH_BYTES;
  for (
    let to = bodyOf(array), from = operands, end = to + bytes;
    to < end;
    to += STRETCH_BYTES, from += operandStride
  ) {
    v128.store(to, inline.always(applyToLanes<T>(operation, v128.load(to), v128.load(from))));
    v128.store(to, inline.always(applyToLanes<T>(operation, v128.load(to, 16), v128.load(from, 16))), 16);
    v128.store(to, inline.always(applyToLanes<T>(operation, v128.load(to, 32), v128.load(from, 32))), 32);
    v128.store(to, inline.always(applyToLanes<T>(operation, v128.load(to, 48), v128.load(from, 48))), 48);
  }
  return bytes;
}

function holdsZero<T>(array: Oop): bool {
  const bytes = bytesToWorkOn(array);
  for (let offset: u32 = 0; offset < bytes; offset += sizeof<T>()) if (valueAt<T>(array, offset) === 0) return true;
  return false;
}

function combineArrays<T>(call: Call, operation: Operation): Oop {
  const array = call.receiver;
  const other = call.argument(0);
  if (!haveOneSize<T>(call) || (operation === Operation.Divide && holdsZero<T>(other)))
    return fail(PrimitiveError.Generic);
  if (isReadOnly(array)) return fail(PrimitiveError.NoModification);
  const done = inline.always(applyToStretches<T>(operation, array, bodyOf(other), STRETCH_BYTES));
  for (let offset = done; offset < byteCount(array); offset += sizeof<T>()) {
    setValueAt<T>(array, offset, apply(operation, valueAt<T>(array, offset), valueAt<T>(other, offset)));
  }
  return array;
}

/** Two elements, as doubles. */
function pairAt<T>(address: usize): v128 {
  return sizeof<T>() === 4 ? f64x2.promote_low_f32x4(v128.load64_zero(address)) : v128.load(address);
}

function setPairAt<T>(address: usize, pair: v128): void {
  if (sizeof<T>() === 4) v128.store64_lane(address, f32x4.demote_f64x2_zero(pair), 0);
  else v128.store(address, pair);
}

function bytesInPairs<T>(bytes: u32): u32 {
  return bytes & -(2 * sizeof<T>());
}

function applyToEach<T>(array: Oop, operation: Operation, scalar: f64): Oop {
  if (isReadOnly(array)) return fail(PrimitiveError.NoModification);
  const bytes = bytesToWorkOn(array);
  const paired = bytesInPairs<T>(bytes);
  let at = bodyOf(array);
  // If the scalar is a single too, rounding twice gives what rounding once does.
  if ((scalar as T as f64) === scalar) {
    for (let offset: u32 = 0; offset < STRETCH_BYTES; offset += sizeof<T>())
      store<T>(repeatedScalar + offset, scalar as T);
    at += inline.always(applyToStretches<T>(operation, array, repeatedScalar, 0));
  }
  const doubles = f64x2.splat(scalar);
  for (const end = bodyOf(array) + paired; at < end; at += 2 * sizeof<T>()) {
    inline.always(setPairAt<T>(at, applyToLanes<f64>(operation, pairAt<T>(at), doubles)));
  }
  if (paired < bytes) setValueAt<T>(array, paired, apply(operation, valueAt<T>(array, paired), scalar));
  return array;
}

function combineWithScalar<T>(call: Call, operation: Operation): Oop {
  if (!isArrayOf<T>(call.receiver) || !isReal(call.argument(0))) return fail(PrimitiveError.Generic);
  const scalar = realValue(call.argument(0));
  const array = call.receiver;
  if (operation === Operation.Divide && scalar === 0) return fail(PrimitiveError.Generic);
  // The native VM's last bit, for singles, is that of a product with the reciprocal.
  if (operation === Operation.Divide && sizeof<T>() === 4) return applyToEach<T>(array, Operation.Multiply, 1 / scalar);
  return inline.always(applyToEach<T>(array, operation, scalar));
}

function sumOfProducts<T>(a: Oop, b: Oop): f64 {
  const bytes = bytesToWorkOn(a);
  const paired = bytesInPairs<T>(bytes);
  let total: f64 = 0;
  for (let offset: u32 = 0; offset < paired; offset += 2 * sizeof<T>()) {
    const products = f64x2.mul(pairAt<T>(bodyOf(a) + offset), pairAt<T>(bodyOf(b) + offset));
    total = total + f64x2.extract_lane(products, 0) + f64x2.extract_lane(products, 1);
  }
  return paired < bytes ? total + valueAt<T>(a, paired) * valueAt<T>(b, paired) : total;
}

function dotProduct<T>(call: Call): Oop {
  return haveOneSize<T>(call)
    ? floatObject(sumOfProducts<T>(call.receiver, call.argument(0)))
    : fail(PrimitiveError.Generic);
}

/** Zero for anything but an array. */
function lengthOf<T>(oop: Oop): f64 {
  return isArrayOf<T>(oop) ? sqrt<f64>(sumOfProducts<T>(oop, oop)) : 0;
}

function length<T>(call: Call): Oop {
  const value = lengthOf<T>(call.receiver);
  return value > 0 ? floatObject(value) : fail(PrimitiveError.BadReceiver);
}

function normalize<T>(call: Call): Oop {
  const divisor = lengthOf<T>(call.receiver);
  return divisor > 0 ? applyToEach<T>(call.receiver, Operation.Divide, divisor) : fail(PrimitiveError.BadReceiver);
}

function sum<T>(call: Call): Oop {
  if (!isArrayOf<T>(call.receiver)) return fail(PrimitiveError.Generic);
  const bytes = bytesToWorkOn(call.receiver);
  let total: f64 = 0;
  for (let offset: u32 = 0; offset < bytes; offset += sizeof<T>()) total += valueAt<T>(call.receiver, offset);
  return floatObject(total);
}

function equal<T>(call: Call): Oop {
  if (!areArraysOf<T>(call)) return fail(PrimitiveError.Generic);
  if (!haveOneSize<T>(call)) return FALSE;
  const bytes = bytesToWorkOn(call.receiver);
  let offset: u32 = 0;
  while (offset < bytes && valueAt<T>(call.receiver, offset) === valueAt<T>(call.argument(0), offset))
    offset += sizeof<T>();
  return booleanObject(offset === bytes);
}

function hash<T>(call: Call): Oop {
  if (!isArrayOf<T>(call.receiver)) return fail(PrimitiveError.Generic);
  const end = bodyOf(call.receiver) + bytesToWorkOn(call.receiver);
  let total: u32 = 0;
  for (let address = bodyOf(call.receiver); address < end; address += 4) total += load<u32>(address);
  return smallInteger(total & HASH_BITS);
}

function widen(call: Call): Oop {
  const doubles = call.receiver;
  const singles = call.argument(0);
  if (!isDoubleWords(doubles) || !isWords(singles) || byteCount(doubles) !== 2 * byteCount(singles))
    return fail(PrimitiveError.Generic);
  if (isReadOnly(doubles)) return fail(PrimitiveError.NoModification);
  const bytes = bytesToWorkOn(singles);
  for (let offset: u32 = 0; offset < bytes; offset += 4)
    setValueAt<f64>(doubles, 2 * offset, valueAt<f32>(singles, offset));
  return doubles;
}

function atEitherWidth(call: Call): Oop {
  return isWords(call.receiver) ? at<f32>(call) : at<f64>(call);
}

function atPutEitherWidth(call: Call): Oop {
  return isWords(call.receiver) ? atPut<f32>(call) : atPut<f64>(call);
}

/** Inlining gives each operation a loop of its own. */
function defineModule<T>(module: string, add: string, subtract: string, multiply: string, divide: string): void {
  defineNamed(module, add, 1, (call) => inline.always(combineArrays<T>(call, Operation.Add)));
  defineNamed(module, subtract, 1, (call) => inline.always(combineArrays<T>(call, Operation.Subtract)));
  defineNamed(module, multiply, 1, (call) => inline.always(combineArrays<T>(call, Operation.Multiply)));
  defineNamed(module, divide, 1, (call) => inline.always(combineArrays<T>(call, Operation.Divide)));
  defineNamed(module, "primitiveAddScalar", 1, (call) => inline.always(combineWithScalar<T>(call, Operation.Add)));
  defineNamed(module, "primitiveSubScalar", 1, (call) => inline.always(combineWithScalar<T>(call, Operation.Subtract)));
  defineNamed(module, "primitiveMulScalar", 1, (call) => inline.always(combineWithScalar<T>(call, Operation.Multiply)));
  defineNamed(module, "primitiveDivScalar", 1, (call) => inline.always(combineWithScalar<T>(call, Operation.Divide)));
  defineNamed(module, "primitiveAt", 1, (call) => at<T>(call));
  defineNamed(module, "primitiveAtPut", 2, (call) => atPut<T>(call));
  defineNamed(module, "primitiveDotProduct", 1, (call) => dotProduct<T>(call));
  defineNamed(module, "primitiveEqual", 1, (call) => equal<T>(call));
  defineNamed(module, "primitiveHashArray", 0, (call) => hash<T>(call));
  defineNamed(module, "primitiveLength", 0, (call) => length<T>(call));
  defineNamed(module, "primitiveNormalize", 0, (call) => normalize<T>(call));
  defineNamed(module, "primitiveSum", 0, (call) => sum<T>(call));
}

export function defineFloatArrays(): void {
  defineModule<f32>(
    "FloatArrayPlugin",
    "primitiveAddFloatArray",
    "primitiveSubFloatArray",
    "primitiveMulFloatArray",
    "primitiveDivFloatArray",
  );
  defineModule<f64>(
    "Float64ArrayPlugin",
    "primitiveAddFloat64Array",
    "primitiveSubFloat64Array",
    "primitiveMulFloat64Array",
    "primitiveDivFloat64Array",
  );
  defineNamed("Float64ArrayPlugin", "primitiveFromFloatArray", 1, widen);
  defineForSpur(238, 1, 1, atEitherWidth);
  defineForSpur(239, 2, 2, atPutEitherWidth);
}
