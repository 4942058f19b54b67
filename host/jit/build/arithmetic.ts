// Arithmetic on unboxed numbers, for the shortcuts and for the primitives alike.

import { COUNT_OFFSET, Operator, Seen, ShortcutWord } from "../../../assembly/code/instructions.js";
import { ClassIndex } from "../../../assembly/memory/layout.js";
import { Wasm } from "../emit/opcodes.js";
import { Boxing, isWithin, Kind, type Node, type Range, Rep, WIDE } from "../graph.js";
import { exactRange } from "../integer-ranges.js";
import { isConstant } from "../values.js";
import type { Builder, Path } from "./builder.js";

/** The operations that only primitives have. */
export enum ExtraOperator {
  Quotient = 16,
  BitXor,
}

const INTEGER_COMPARISONS = [Wasm.I64LtS, Wasm.I64GtS, Wasm.I64LeS, Wasm.I64GeS, Wasm.I64Eq, Wasm.I64Ne];
const FLOAT_COMPARISONS = [Wasm.F64Lt, Wasm.F64Gt, Wasm.F64Le, Wasm.F64Ge, Wasm.F64Eq, Wasm.F64Ne];
const PLAIN_INTEGER_OPERATIONS = new Map<number, Wasm>([
  [Operator.Add, Wasm.I64Add],
  [Operator.Subtract, Wasm.I64Sub],
  [Operator.BitAnd, Wasm.I64And],
  [Operator.BitOr, Wasm.I64Or],
  [ExtraOperator.BitXor, Wasm.I64Xor],
]);
const FLOAT_OPERATIONS = new Map<number, Wasm>([
  [Operator.Add, Wasm.F64Add],
  [Operator.Subtract, Wasm.F64Sub],
  [Operator.Multiply, Wasm.F64Mul],
  [Operator.Divide, Wasm.F64Div],
]);
export const EXACT_IN_FLOAT: Range = [-(1n << 53n), 1n << 53n];

function isComparison(operator: number): boolean {
  return operator >= Operator.Less && operator <= Operator.NotEqual;
}

/** The boxed result of an operation on two unboxed integers, which must lie in `bounds`. */
export function onIntegers(builder: Builder, operator: number, left: Node, right: Node, bounds: Range): Node {
  const { values } = builder;
  if (isComparison(operator)) {
    return values.box(Boxing.Boolean, values.compare(INTEGER_COMPARISONS[operator - Operator.Less], left, right));
  }
  return values.box(Boxing.Integer, builder.requireRange(integerResult(builder, operator, left, right), bounds));
}

function integerResult(builder: Builder, operator: number, left: Node, right: Node): Node {
  const plain = PLAIN_INTEGER_OPERATIONS.get(operator);
  if (plain !== undefined) return builder.values.compute(plain, left, right);
  if (operator === Operator.Multiply) return multiply(builder, left, right);
  return operator === Operator.BitShift ? shift(builder, left, right) : divide(builder, operator, left, right);
}

function multiply(builder: Builder, left: Node, right: Node): Node {
  const { values, graph } = builder;
  if (!isWithin(exactRange(Wasm.I64Mul, left.range, right.range), WIDE)) {
    const estimate = values.compute(Wasm.F64Mul, values.asFloat(left), values.asFloat(right));
    const size = values.make(Kind.Unary, Rep.Float, [estimate], Wasm.F64Abs);
    builder.require(values.compare(Wasm.F64Lt, size, graph.constant(Rep.Float, 2 ** 62)));
  }
  return values.compute(Wasm.I64Mul, left, right);
}

function shift(builder: Builder, value: Node, distance: Node): Node {
  const { values, graph } = builder;
  const atMost = (amount: Node, limit: number): Node => {
    const most = graph.integer(limit);
    return values.make(Kind.Select, Rep.Integer, [amount, most, values.compare(Wasm.I64LtS, amount, most)]);
  };
  const atLeastZero = (amount: Node): Node => {
    const zero = graph.integer(0);
    return values.make(Kind.Select, Rep.Integer, [amount, zero, values.compare(Wasm.I64GtS, amount, zero)]);
  };
  const rightward = atMost(atLeastZero(values.compute(Wasm.I64Sub, graph.integer(0), distance)), 63);
  const leftward = builder.requireRange(atLeastZero(distance), [0n, 62n]);
  const shifted = values.compute(Wasm.I64Shl, value, leftward);
  if (!isWithin(exactRange(Wasm.I64Shl, value.range, leftward.range), WIDE)) {
    builder.require(values.compare(Wasm.I64Eq, values.compute(Wasm.I64ShrS, shifted, leftward), value));
  }
  return values.compute(Wasm.I64ShrS, shifted, rightward);
}

function divide(builder: Builder, operator: number, dividend: Node, given: Node): Node {
  const { values, graph } = builder;
  const zero = graph.integer(0);
  const constant = isConstant(given) ? (given.value as bigint) : 0n;
  if (constant > 0n && (constant & (constant - 1n)) === 0n && operator !== ExtraOperator.Quotient) {
    const remainder = values.compute(Wasm.I64And, dividend, graph.integer(constant - 1n));
    if (operator === Operator.Modulo) return remainder;
    if (operator === Operator.Divide) builder.require(values.compare(Wasm.I64Eq, remainder, zero));
    return values.compute(Wasm.I64ShrS, dividend, graph.integer(constant.toString(2).length - 1));
  }
  const divisor = values.narrow(given, builder.require(values.compare(Wasm.I64Ne, given, zero)), given.range);
  const quotient = values.compute(Wasm.I64DivS, dividend, divisor);
  if (operator === ExtraOperator.Quotient) return quotient;
  const remainder = values.compute(Wasm.I64Sub, dividend, values.compute(Wasm.I64Mul, quotient, divisor));
  if (operator === Operator.Divide) {
    builder.require(values.compare(Wasm.I64Eq, remainder, zero));
    return quotient;
  }
  // Wasm rounds toward zero; where the remainder's sign is not the divisor's, flooring takes one step more.
  const sign = values.compute(Wasm.I64ShrS, divisor, graph.integer(63));
  const oriented = values.compute(Wasm.I64Sub, values.compute(Wasm.I64Xor, remainder, sign), sign);
  const step = values.compute(Wasm.I64ShrS, oriented, graph.integer(63));
  if (operator === Operator.FloorDivide) return values.compute(Wasm.I64Add, quotient, step);
  const modulo = values.compute(Wasm.I64Add, remainder, values.compute(Wasm.I64And, divisor, step));
  const [low, high] = divisor.range;
  return values.narrow(modulo, graph.yes, [low < 0n ? low + 1n : 0n, high > 0n ? high - 1n : 0n]);
}

export function onFloats(builder: Builder, operator: number, left: Node, right: Node): Node {
  const { values, graph } = builder;
  if (isComparison(operator)) {
    return values.box(Boxing.Boolean, values.compare(FLOAT_COMPARISONS[operator - Operator.Less], left, right));
  }
  if (operator === Operator.Divide && (!isConstant(right) || right.value === 0)) {
    builder.require(values.compare(Wasm.F64Ne, right, graph.constant(Rep.Float, 0)));
  }
  return values.box(Boxing.Float, values.compute(FLOAT_OPERATIONS.get(operator) as Wasm, left, right));
}

function exactFloat(builder: Builder, integer: Node): Node {
  return builder.values.asFloat(builder.requireRange(builder.requireUnboxed(integer, Boxing.Integer), EXACT_IN_FLOAT));
}

function onSeen(builder: Builder, seen: Seen, operator: Operator, left: Node, right: Node): Node {
  if (seen === Seen.SmallIntegers || seen === Seen.WideIntegers) {
    const boxing = seen === Seen.SmallIntegers ? Boxing.Integer : Boxing.WideInteger;
    const [a, b] = [builder.requireUnboxed(left, boxing), builder.requireUnboxed(right, boxing)];
    return onIntegers(builder, operator, a, b, seen === Seen.SmallIntegers ? builder.values.small : WIDE);
  }
  const a = seen === Seen.IntegerAndFloat ? exactFloat(builder, left) : builder.requireUnboxed(left, Boxing.Float);
  const b = seen === Seen.FloatAndInteger ? exactFloat(builder, right) : builder.requireUnboxed(right, Boxing.Float);
  return onFloats(builder, operator, a, b);
}

export interface ShortcutPaths {
  /** Each has the result in the shortcut's slot. */
  answered: Path[];
  /** These must go on to the send. */
  declined: Path[];
}

/** Tries each kind of operands that the interpreter has met here. The last is a guess unless the send has run too. */
export function buildArithmetic(builder: Builder, left: Node, right: Node, sendHasRun: boolean): ShortcutPaths {
  const { view, values, instruction } = builder;
  const operator = view.word(instruction.ip + ShortcutWord.Extra);
  let seen = view.byte(instruction.ip + COUNT_OFFSET);
  if ((seen & Seen.WideIntegers) !== 0) seen &= ~Seen.SmallIntegers;
  const isPredicted =
    builder.isGeneral || [left, right].every((each) => values.classOf(each) === ClassIndex.SmallInteger);
  if (seen === 0 && !sendHasRun && isPredicted && builder.uses("prediction")) seen = Seen.SmallIntegers;
  const kinds = [Seen.SmallIntegers, Seen.Floats, Seen.WideIntegers, Seen.FloatAndInteger, Seen.IntegerAndFloat];
  const met = kinds.filter((kind) => (seen & kind) !== 0);
  const answered: Path[] = [];
  const answer = (result: Node): void => {
    if (builder.path !== undefined) builder.slots[instruction.slot] = result;
    answered.push(...builder.leave());
  };
  builder.keepCheckpoint();
  for (const kind of met) {
    const isLenient = sendHasRun || builder.isWary || kind !== met.at(-1);
    const failed = builder.attempt(isLenient, () => answer(onSeen(builder, kind, operator, left, right)));
    builder.join(failed, instruction.depth);
  }
  const declined: Path[] = [];
  if (builder.isWary && builder.path !== undefined) {
    answer(builder.tryHelper("arithmetic", instruction.ip, [left, right], declined));
  }
  return { answered, declined: [...declined, ...builder.leave()] };
}
