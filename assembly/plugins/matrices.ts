// Matrix2x3Plugin: affine transforms held as six single-precision floats, row by row. Points come out as
// integers, rounded as the native VM rounds them: by adding a half and truncating.

import { newPoint } from "../memory/allocation";
import { classOf } from "../memory/classes";
import { integerLimit } from "../memory/format";
import { ClassIndex } from "../memory/layout";
import {
  bodyOf,
  booleanObject,
  classIndexOf,
  elementCount,
  hasSlots,
  isReadOnly,
  isWords,
  Oop,
  setSlot,
  slotCount,
  slotOf,
  smallInteger,
} from "../memory/object";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { isReal, realValue } from "../primitives/floats";
import { defineNamed } from "../primitives/table";
import { Answer } from "../status";
import { isWritableRecord } from "./fields";

const MODULE = "Matrix2x3Plugin";

@unmanaged
class Matrix {
  xx!: f32;
  xy!: f32;
  dx!: f32;
  yx!: f32;
  yy!: f32;
  dy!: f32;
}

/** Takes a point, whose lanes are x and y, to another. */
type Mapping = (matrix: Matrix, x: f64, y: f64) => v128;

function isMatrix(oop: Oop): bool {
  return isWords(oop) && elementCount(oop) === 6;
}

function matrixOf(object: Oop): Matrix {
  return changetype<Matrix>(bodyOf(object));
}

function isRealPoint(oop: Oop): bool {
  return (
    classIndexOf(oop) === (ClassIndex.Point as u32) &&
    hasSlots(oop, 2) &&
    isReal(slotOf(oop, 0)) &&
    isReal(slotOf(oop, 1))
  );
}

function xOf(point: Oop): f64 {
  return realValue(slotOf(point, 0));
}

function yOf(point: Oop): f64 {
  return realValue(slotOf(point, 1));
}

function forward(m: Matrix, x: f64, y: f64): v128 {
  return f64x2(x * m.xx + y * m.xy + m.dx, x * m.yx + y * m.yy + m.dy);
}

/** A singular matrix gives coordinates that are not finite. */
function backward(m: Matrix, x: f64, y: f64): v128 {
  const u = x - m.dx;
  const v = y - m.dy;
  const scale = 1 / ((m.xx * m.yy - m.xy * m.yx) as f64);
  return f64x2((u * m.yy - v * m.xy) * scale, (v * m.xx - u * m.yx) * scale);
}

function roundedPoint(lanes: v128): Oop {
  const x = f64x2.extract_lane(lanes, 0) + 0.5;
  const y = f64x2.extract_lane(lanes, 1) + 0.5;
  if (max(abs(x), abs(y)) < (integerLimit as f64)) return newPoint(smallInteger(x as i64), smallInteger(y as i64));
  return fail(PrimitiveError.Generic);
}

function mapPoint(call: Call, map: Mapping): Oop {
  const point = call.argument(0);
  if (!isMatrix(call.receiver) || !isRealPoint(point)) return fail(PrimitiveError.Generic);
  return roundedPoint(map(matrixOf(call.receiver), xOf(point), yOf(point)));
}

/** Stores the bounds of the mapped corners of one rectangle in another. */
function mapRectangle(call: Call, map: Mapping): Oop {
  const source = call.argument(0);
  const target = call.argument(1);
  if (!isMatrix(call.receiver) || !isWritableRecord(target, 2) || classOf(source) !== classOf(target))
    return fail(PrimitiveError.Generic);
  if (
    !hasSlots(source, 2) ||
    slotCount(source) !== 2 ||
    !isRealPoint(slotOf(source, 0)) ||
    !isRealPoint(slotOf(source, 1))
  )
    return fail(PrimitiveError.Generic);
  let least = f64x2.splat(Infinity);
  let most = f64x2.splat(-Infinity);
  for (let corner: u32 = 0; corner < 4; corner++) {
    const mapped = map(matrixOf(call.receiver), xOf(slotOf(source, corner & 1)), yOf(slotOf(source, corner >> 1)));
    least = f64x2.min(least, mapped);
    most = f64x2.max(most, mapped);
  }
  const origin = roundedPoint(least);
  const corner = roundedPoint(most);
  if (origin === Answer.Failed || corner === Answer.Failed) return Answer.Failed;
  setSlot(target, 0, origin);
  setSlot(target, 1, corner);
  return target;
}

/** The result may be either operand. */
function compose(call: Call): Oop {
  const result = call.argument(1);
  if (!isMatrix(call.receiver) || !isMatrix(call.argument(0)) || !isMatrix(result)) return fail(PrimitiveError.Generic);
  if (isReadOnly(result)) return fail(PrimitiveError.NoModification);
  const a = matrixOf(call.receiver);
  const b = matrixOf(call.argument(0));
  const firstFour = f32x4(
    a.xx * b.xx + a.xy * b.yx,
    a.xx * b.xy + a.xy * b.yy,
    a.xx * b.dx + a.xy * b.dy + a.dx,
    a.yx * b.xx + a.yy * b.yx,
  );
  const yy = a.yx * b.xy + a.yy * b.yy;
  const dy = a.yx * b.dx + a.yy * b.dy + a.dy;
  v128.store(bodyOf(result), firstFour);
  matrixOf(result).yy = yy;
  matrixOf(result).dy = dy;
  return result;
}

function isTranslation(call: Call, mustStayPut: bool): Oop {
  if (!isMatrix(call.receiver)) return fail(PrimitiveError.Generic);
  const m = matrixOf(call.receiver);
  return booleanObject(
    m.xx === 1 && m.xy === 0 && m.yx === 0 && m.yy === 1 && (!mustStayPut || (m.dx === 0 && m.dy === 0)),
  );
}

export function defineMatrices(): void {
  defineNamed(MODULE, "primitiveComposeMatrix", 2, compose);
  defineNamed(MODULE, "primitiveTransformPoint", 1, (call) => mapPoint(call, forward));
  defineNamed(MODULE, "primitiveInvertPoint", 1, (call) => mapPoint(call, backward));
  defineNamed(MODULE, "primitiveTransformRectInto", 2, (call) => mapRectangle(call, forward));
  defineNamed(MODULE, "primitiveInvertRectInto", 2, (call) => mapRectangle(call, backward));
  defineNamed(MODULE, "primitiveIsIdentity", 0, (call) => isTranslation(call, true));
  defineNamed(MODULE, "primitiveIsPureTranslation", 0, (call) => isTranslation(call, false));
}
