// FloatArrayPlugin and Float64ArrayPlugin, written once for an element type T of f32 or f64.

import {
  bodyOf,
  booleanObject,
  byteCount,
  isDoubleWords,
  isReadOnly,
  isSmallInteger,
  isWords,
  Oop,
  smallInteger,
} from "../../memory/object";
import { floatObject } from "../../memory/values";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { bytesToWorkOn } from "../../primitives/effort";
import { elementAddress, offsetOf } from "../../primitives/elements";
import { isReal, realValue } from "../../primitives/floats";
import { defineForSpur, defineNamed } from "../../primitives/table";
import { setValueAt, valueAt } from "./elements";
import { applyArray, applyScalar, Operation } from "./elementwise";
import { holdEqualValues, holdsZero, sumOfWords } from "./scans";
import { sumOfElements, sumOfProducts } from "./sums";

const HASH_BITS: u32 = 0x1fffffff;

function isArrayOf<T>(oop: Oop): bool {
  return sizeof<T>() === 4 ? isWords(oop) : isDoubleWords(oop);
}

function areArraysOf<T>(call: Call): bool {
  return isArrayOf<T>(call.receiver) && isArrayOf<T>(call.argument(0));
}

function haveOneSize<T>(call: Call): bool {
  return areArraysOf<T>(call) && byteCount(call.receiver) === byteCount(call.argument(0));
}

function addressOfIndex<T>(call: Call): usize {
  const index = call.argument(0);
  return isArrayOf<T>(call.receiver) && isSmallInteger(index) ? elementAddress(call.receiver, offsetOf(index)) : 0;
}

function at<T>(call: Call): Oop {
  const address = addressOfIndex<T>(call);
  return address === 0 ? fail(PrimitiveError.BadIndex) : floatObject(valueAt<T>(address));
}

function atPut<T>(call: Call): Oop {
  const address = addressOfIndex<T>(call);
  const value = call.argument(1);
  if (address === 0) return fail(PrimitiveError.BadIndex);
  if (!isReal(value)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(call.receiver)) return fail(PrimitiveError.NoModification);
  setValueAt<T>(address, realValue(value));
  return value;
}

function combineArrays<T>(call: Call, operation: Operation): Oop {
  const array = call.receiver;
  const other = call.argument(0);
  if (!haveOneSize<T>(call) || (operation === Operation.Divide && holdsZero<T>(other)))
    return fail(PrimitiveError.Generic);
  if (isReadOnly(array)) return fail(PrimitiveError.NoModification);
  inline.always(applyArray<T>(operation, array, other));
  return array;
}

function combineWithScalar<T>(call: Call, operation: Operation): Oop {
  if (!isArrayOf<T>(call.receiver) || !isReal(call.argument(0))) return fail(PrimitiveError.Generic);
  const scalar = realValue(call.argument(0));
  const array = call.receiver;
  if (operation === Operation.Divide && scalar === 0) return fail(PrimitiveError.Generic);
  if (isReadOnly(array)) return fail(PrimitiveError.NoModification);
  // The native VM's last bit, for singles, is that of a product with the reciprocal.
  if (operation === Operation.Divide && sizeof<T>() === 4)
    inline.always(applyScalar<T>(Operation.Multiply, array, 1 / scalar));
  else inline.always(applyScalar<T>(operation, array, scalar));
  return array;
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
  const array = call.receiver;
  const divisor = lengthOf<T>(array);
  if (!(divisor > 0)) return fail(PrimitiveError.BadReceiver);
  if (isReadOnly(array)) return fail(PrimitiveError.NoModification);
  inline.always(applyScalar<T>(Operation.Divide, array, divisor));
  return array;
}

function sum<T>(call: Call): Oop {
  return isArrayOf<T>(call.receiver) ? floatObject(sumOfElements<T>(call.receiver)) : fail(PrimitiveError.Generic);
}

function equal<T>(call: Call): Oop {
  if (!areArraysOf<T>(call)) return fail(PrimitiveError.Generic);
  return booleanObject(haveOneSize<T>(call) && holdEqualValues<T>(call.receiver, call.argument(0)));
}

function hash<T>(call: Call): Oop {
  return isArrayOf<T>(call.receiver)
    ? smallInteger(sumOfWords(call.receiver) & HASH_BITS)
    : fail(PrimitiveError.Generic);
}

function widen(call: Call): Oop {
  const doubles = call.receiver;
  const singles = call.argument(0);
  if (!isDoubleWords(doubles) || !isWords(singles) || byteCount(doubles) !== 2 * byteCount(singles))
    return fail(PrimitiveError.Generic);
  if (isReadOnly(doubles)) return fail(PrimitiveError.NoModification);
  const bytes = bytesToWorkOn(singles);
  for (let offset: u32 = 0; offset < bytes; offset += 4)
    setValueAt<f64>(bodyOf(doubles) + 2 * offset, valueAt<f32>(bodyOf(singles) + offset));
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
