// The range of an integer operation's result, and the outcome of a comparison, from those of the operands.

import { Wasm } from "./emit/opcodes.js";
import { ANY_INTEGER, isWithin, ordered, type Range } from "./graph.js";

function spanning(...values: bigint[]): Range {
  let [low, high] = [values[0], values[0]];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

function magnitude([low, high]: Range): bigint {
  return ordered(-low, high)[1];
}

/** The least 2^n such that every value lies from -2^n to 2^n - 1. */
function bitLimit([low, high]: Range): bigint {
  return 1n << BigInt(ordered(~low, high)[1].toString(2).length);
}

/** The range of the exact result, which may be more than 64 bits can hold. */
export function exactRange(opcode: Wasm, a: Range, b: Range): Range {
  switch (opcode) {
    case Wasm.I64Add:
      return [a[0] + b[0], a[1] + b[1]];
    case Wasm.I64Sub:
      return [a[0] - b[1], a[1] - b[0]];
    case Wasm.I64Mul:
      return spanning(a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]);
    case Wasm.I64DivS:
      return b[0] > 0n ? spanning(a[0] / b[0], a[1] / b[0], 0n) : [-magnitude(a), magnitude(a)];
    case Wasm.I64RemS:
      return [a[0] < 0n ? 1n - magnitude(b) : 0n, a[1] > 0n ? magnitude(b) - 1n : 0n];
    case Wasm.I64Shl:
      return isWithin(b, [0n, 63n]) ? spanning(a[0] << b[0], a[0] << b[1], a[1] << b[0], a[1] << b[1]) : ANY_INTEGER;
    case Wasm.I64ShrS:
      return isWithin(b, [0n, 63n])
        ? spanning(a[0] >> b[0], a[0] >> b[1], a[1] >> b[0], a[1] >> b[1])
        : spanning(...a, 0n);
    case Wasm.I64And:
      if (a[0] >= 0n && (b[0] < 0n || a[1] < b[1])) return [0n, a[1]];
      return b[0] >= 0n ? [0n, b[1]] : bitwiseRange(a, b);
    case Wasm.I64Or:
    case Wasm.I64Xor:
      return bitwiseRange(a, b);
    default:
      return ANY_INTEGER;
  }
}

function bitwiseRange(a: Range, b: Range): Range {
  const limit = bitLimit(spanning(...a, ...b));
  return [a[0] >= 0n && b[0] >= 0n ? 0n : -limit, limit - 1n];
}

export function resultRange(opcode: Wasm, a: Range, b: Range): Range {
  const exact = exactRange(opcode, a, b);
  return isWithin(exact, ANY_INTEGER) ? exact : ANY_INTEGER;
}

export function exactResult(opcode: Wasm, a: bigint, b: bigint): bigint | undefined {
  if (opcode === Wasm.I64And) return a & b;
  if (opcode === Wasm.I64Or) return a | b;
  if (opcode === Wasm.I64Xor) return a ^ b;
  if (opcode === Wasm.I64DivS) return b === 0n ? undefined : a / b;
  if (opcode === Wasm.I64RemS) return b === 0n ? undefined : a % b;
  const [low, high] = resultRange(opcode, [a, a], [b, b]);
  return low === high ? low : undefined;
}

/** Undefined if the ranges do not decide it, or if the opcode does not compare integers. */
export function outcome(opcode: Wasm, a: Range, b: Range): boolean | undefined {
  const decide = (always: boolean, never: boolean): boolean | undefined => (always ? true : never ? false : undefined);
  const areApart = a[1] < b[0] || b[1] < a[0];
  const areOne = a[0] === b[1] && a[1] === b[0];
  switch (opcode) {
    case Wasm.I64Eq:
      return decide(areOne, areApart);
    case Wasm.I64Ne:
      return decide(areApart, areOne);
    case Wasm.I64LtU:
      return a[0] >= 0n && b[0] >= 0n ? outcome(Wasm.I64LtS, a, b) : undefined;
    case Wasm.I64LtS:
      return decide(a[1] < b[0], a[0] >= b[1]);
    case Wasm.I64LeS:
      return decide(a[1] <= b[0], a[0] > b[1]);
    case Wasm.I64GtS:
      return outcome(Wasm.I64LtS, b, a);
    case Wasm.I64GeS:
      return outcome(Wasm.I64LeS, b, a);
    default:
      return undefined;
  }
}
