// Arithmetic on each element of an array, in place. As on the native VM, scalars are applied in double precision.

import { bodyOf, byteCount, Oop } from "../../memory/object";
import { bytesToWorkOn } from "../../primitives/effort";
import { pairAt, setPairAt, setValueAt, VECTOR_BYTES, valueAt } from "./elements";

/** What a turn of the long loops takes. */
const STRETCH_BYTES: u32 = 4 * VECTOR_BYTES;

const repeatedScalar = memory.data(STRETCH_BYTES, 16);

export enum Operation {
  Add,
  Subtract,
  Multiply,
  Divide,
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

export function applyArray<T>(operation: Operation, array: Oop, operands: Oop): void {
  const done = inline.always(applyToStretches<T>(operation, array, bodyOf(operands), STRETCH_BYTES));
  for (let offset = done; offset < byteCount(array); offset += sizeof<T>()) {
    const at = bodyOf(array) + offset;
    setValueAt<T>(at, apply(operation, valueAt<T>(at), valueAt<T>(bodyOf(operands) + offset)));
  }
}

export function applyScalar<T>(operation: Operation, array: Oop, scalar: f64): void {
  let at = bodyOf(array);
  const end = at + bytesToWorkOn(array);
  // If the scalar is a single too, rounding twice gives what rounding once does.
  if ((scalar as T as f64) === scalar) {
    for (let offset: u32 = 0; offset < STRETCH_BYTES; offset += sizeof<T>())
      setValueAt<T>(repeatedScalar + offset, scalar);
    at += inline.always(applyToStretches<T>(operation, array, repeatedScalar, 0));
  }
  const doubles = f64x2.splat(scalar);
  for (; at + 2 * sizeof<T>() <= end; at += 2 * sizeof<T>())
    inline.always(setPairAt<T>(at, applyToLanes<f64>(operation, pairAt<T>(at), doubles)));
  if (at < end) setValueAt<T>(at, apply(operation, valueAt<T>(at), scalar));
}
