// FloatMathPlugin: the elementary functions, computed in wasm and so alike on every machine. A primitive
// whose answer would not be a number fails, and the image signals its own error.

import { Oop } from "../memory/object";
import { floatObject, floatValue, isFloat } from "../memory/values";
import { Call, fail, Primitive, PrimitiveError } from "../primitives/call";
import { fractionPart, isReal, realValue, squareRoot, timesTwoPower } from "../primitives/floats";
import { defineNamed } from "../primitives/table";

function numberAnswer(value: f64): Oop {
  return F64.isNaN(value) ? fail(PrimitiveError.Generic) : floatObject(value);
}

function unary(call: Call, operation: (x: f64) => f64): Oop {
  return isFloat(call.receiver) ? numberAnswer(operation(floatValue(call.receiver))) : fail(PrimitiveError.Generic);
}

function binary(call: Call, operation: (x: f64, y: f64) => f64): Oop {
  if (!isFloat(call.receiver) || !isReal(call.argument(0))) return fail(PrimitiveError.Generic);
  return numberAnswer(operation(floatValue(call.receiver), realValue(call.argument(0))));
}

function defineFunction(name: string, argumentCount: u32, run: Primitive): void {
  defineNamed("FloatMathPlugin", name, argumentCount, run);
}

export function defineFloatMath(): void {
  defineFunction("primitiveArcCos", 0, (call) => unary(call, NativeMath.acos));
  defineFunction("primitiveArcCosH", 0, (call) => unary(call, NativeMath.acosh));
  defineFunction("primitiveArcSin", 0, (call) => unary(call, NativeMath.asin));
  defineFunction("primitiveArcSinH", 0, (call) => unary(call, NativeMath.asinh));
  defineFunction("primitiveArcTan", 0, (call) => unary(call, NativeMath.atan));
  defineFunction("primitiveArcTanH", 0, (call) => unary(call, NativeMath.atanh));
  defineFunction("primitiveCos", 0, (call) => unary(call, NativeMath.cos));
  defineFunction("primitiveCosH", 0, (call) => unary(call, NativeMath.cosh));
  defineFunction("primitiveExp", 0, (call) => unary(call, NativeMath.exp));
  defineFunction("primitiveLog10", 0, (call) => unary(call, NativeMath.log10));
  defineFunction("primitiveLogN", 0, (call) => unary(call, NativeMath.log));
  defineFunction("primitiveSin", 0, (call) => unary(call, NativeMath.sin));
  defineFunction("primitiveSinH", 0, (call) => unary(call, NativeMath.sinh));
  defineFunction("primitiveTan", 0, (call) => unary(call, NativeMath.tan));
  defineFunction("primitiveTanH", 0, (call) => unary(call, NativeMath.tanh));
  defineFunction("primitiveArcTan2", 1, (call) => binary(call, NativeMath.atan2));
  defineFunction("primitiveFMod", 1, (call) => binary(call, NativeMath.mod));
  defineFunction("primitiveHypot", 1, (call) => binary(call, NativeMath.hypot));
  defineFunction("primitiveRaisedToPower", 1, (call) => binary(call, NativeMath.pow));
  defineFunction("primitiveFractionalPart", 0, fractionPart);
  defineFunction("primitiveSqrt", 0, squareRoot);
  defineFunction("primitiveTimesTwoPower", 1, timesTwoPower);
}
