// The shortcuts for arithmetic and indexing, beyond the few that the interpreter does itself.
// Each answers 0 to leave the operation to its send.

import {
  COUNT_OFFSET,
  MOVE_BYTES,
  Op,
  Operator,
  Seen,
  SendWord,
  SHORTCUT_SEND,
  SHORTCUT_TAIL,
  ShortcutWord,
} from "../code/instructions";
import { Access, countAt, opAt, Target } from "../code/records";
import { fitsSmallInteger, isSpur, mixesArithmetic } from "../memory/format";
import { HEADER_BYTES, READ_ONLY_BIT, TAG_BITS } from "../memory/layout";
import {
  booleanObject,
  byteCount,
  classIndexOf,
  hasFlag,
  isArray,
  isBytes,
  isImmediateCharacter,
  isSmallInteger,
  isWords,
  Oop,
  rawSlot,
  setSlot,
  slotCount,
  smallInteger,
  smallIntegerValue,
  stringSize,
} from "../memory/object";
import {
  characterObject,
  floatObject,
  floatValue,
  int64Value,
  integerObject,
  isFloat,
  isUint32,
  isWide,
  WIDEST,
} from "../memory/values";
import { floorDivide, floorModulo } from "../primitives/integers";

/** Every integer up to this is exactly a float. */
const EXACT_IN_FLOAT: i64 = (1 as i64) << 53;

export function arithmetic(ip: usize, left: Oop, right: Oop): Oop {
  const operator = load<u32>(ip, ShortcutWord.Extra);
  let result: Oop = 0;
  let seen = Seen.Floats;
  if (isFloat(left)) {
    if (isFloat(right)) result = onFloats(operator, floatValue(left), floatValue(right));
    else if (mixesWithFloat(right)) result = onFloats(operator, floatValue(left), smallIntegerValue(right) as f64);
    if (isSmallInteger(right)) seen = Seen.FloatAndInteger;
  } else if (isSmallInteger(left & right)) {
    result = onIntegers(operator, smallIntegerValue(left), smallIntegerValue(right));
    seen = isComparison(operator) || isSmallInteger(result) ? Seen.SmallIntegers : Seen.WideIntegers;
    if (result !== 0) quicken(ip, operator);
  } else if (isFloat(right)) {
    if (mixesWithFloat(left)) result = onFloats(operator, smallIntegerValue(left) as f64, floatValue(right));
    seen = Seen.IntegerAndFloat;
  } else if (isWide(left) && isWide(right)) {
    result = onIntegers(operator, int64Value(left), int64Value(right));
    seen = Seen.WideIntegers;
  }
  if (result !== 0) store<u8>(ip, countAt(ip) | seen, COUNT_OFFSET);
  return result;
}

function isComparison(operator: u32): bool {
  return operator - Operator.Less <= ((Operator.NotEqual - Operator.Less) as u32);
}

/** An integer that a float holds exactly compares alike whichever of the two is converted. */
function mixesWithFloat(oop: Oop): bool {
  return mixesArithmetic && isSmallInteger(oop) && abs(smallIntegerValue(oop)) <= EXACT_IN_FLOAT;
}

/** Gives the shortcut the opcode that does two SmallIntegers in the interpreter, if there is one. */
function quicken(ip: usize, operator: u32): void {
  if (opAt(ip) !== Op.Arithmetic) return;
  if (operator === Operator.Add) store<u8>(ip, Op.Add);
  else if (operator === Operator.Subtract) store<u8>(ip, Op.Subtract);
  else if (operator === Operator.Multiply) store<u8>(ip, Op.Multiply);
  else if (operator === Operator.BitAnd) store<u8>(ip, Op.BitAnd);
  else if (isComparison(operator) && opAt(ip + SHORTCUT_TAIL) !== Op.Move) {
    const taken = opAt(ip + SHORTCUT_TAIL) === Op.JumpIfTrue ? operator : opposite(operator);
    store<u8>(ip, Op.BranchIfLess + (taken - Operator.Less));
  } else return;
  // From now on the interpreter answers for SmallIntegers without saying so.
  store<u8>(ip, countAt(ip) | Seen.SmallIntegers, COUNT_OFFSET);
}

function opposite(operator: u32): u32 {
  return operator >= (Operator.Equal as u32) ? operator ^ 1 : Operator.Less + Operator.GreaterOrEqual - operator;
}

function compare<T extends number>(operator: u32, left: T, right: T): Oop {
  if (operator === Operator.Less) return booleanObject(left < right);
  if (operator === Operator.Greater) return booleanObject(left > right);
  if (operator === Operator.LessOrEqual) return booleanObject(left <= right);
  if (operator === Operator.GreaterOrEqual) return booleanObject(left >= right);
  return booleanObject((left === right) === (operator === Operator.Equal));
}

function onFloats(operator: u32, left: f64, right: f64): Oop {
  if (operator === Operator.Add) return floatObject(left + right);
  if (operator === Operator.Subtract) return floatObject(left - right);
  if (operator === Operator.Multiply) return floatObject(left * right);
  if (operator === Operator.Divide) return right !== 0 ? floatObject(left / right) : 0;
  return isComparison(operator) ? compare<f64>(operator, left, right) : 0;
}

function onIntegers(operator: u32, left: i64, right: i64): Oop {
  switch (operator) {
    case Operator.Add:
      return integerObject(left + right);
    case Operator.Subtract:
      return integerObject(left - right);
    case Operator.Multiply:
      return abs((left as f64) * (right as f64)) < (WIDEST as f64) ? integerObject(left * right) : 0;
    case Operator.Divide:
      return right !== 0 && left % right === 0 ? integerObject(left / right) : 0;
    case Operator.Modulo:
      return right !== 0 ? integerObject(floorModulo(left, right)) : 0;
    case Operator.FloorDivide:
      return right !== 0 ? integerObject(floorDivide(left, right)) : 0;
    case Operator.BitShift:
      if (right <= 0) return integerObject(left >> min<i64>(-right, 63));
      return right < 62 && abs(left) < WIDEST >> right ? integerObject(left << right) : 0;
    case Operator.BitAnd:
      return integerObject(left & right);
    case Operator.BitOr:
      return integerObject(left | right);
    default:
      return compare<i64>(operator, left, right);
  }
}

/** How the send behind an indexing shortcut would index this receiver, if it has met its class before. */
function accessAt(send: usize, receiver: Oop): Access {
  return classIndexOf(receiver) === load<u32>(send, SendWord.CachedClass)
    ? load<Target>(send, SendWord.CachedTarget).access
    : Access.None;
}

export function at(ip: usize, receiver: Oop, index: Oop): Oop {
  const access = accessAt(ip + SHORTCUT_SEND, receiver);
  const position = (smallIntegerValue(index) - 1) as u64;
  if (access === Access.None || !isSmallInteger(index)) return 0;
  if (access === Access.Slots)
    return isArray(receiver) && position < slotCount(receiver) ? rawSlot(receiver, position as u32) : 0;
  const address = (receiver as usize) + (position as usize);
  if (access === Access.Words) {
    if (!isWords(receiver) || position >= byteCount(receiver) >> 2) return 0;
    const word = load<u32>((receiver as usize) + ((position as usize) << 2), HEADER_BYTES);
    return fitsSmallInteger(word) ? smallInteger(word) : 0;
  }
  if (!isBytes(receiver) || position >= stringSize(receiver)) return 0;
  const byte = load<u8>(address, HEADER_BYTES);
  return access === Access.Bytes ? smallInteger(byte) : characterObject(byte);
}

export function atPut(ip: usize, receiver: Oop, index: Oop, value: Oop): bool {
  const access = accessAt(ip + SHORTCUT_SEND + MOVE_BYTES, receiver);
  const position = (smallIntegerValue(index) - 1) as u64;
  if (access === Access.None || !isSmallInteger(index) || hasFlag(receiver, READ_ONLY_BIT)) return false;
  if (access === Access.Slots) {
    if (!isArray(receiver) || position >= slotCount(receiver)) return false;
    setSlot(receiver, position as u32, value);
  } else if (access === Access.Words) {
    if (!isWords(receiver) || position >= byteCount(receiver) >> 2 || !isUint32(value)) return false;
    store<u32>((receiver as usize) + ((position as usize) << 2), int64Value(value) as u32, HEADER_BYTES);
  } else {
    const isRightKind = access === Access.Bytes ? isSmallInteger(value) : isSpur && isImmediateCharacter(value);
    if (!isBytes(receiver) || position >= stringSize(receiver) || !isRightKind || ((value >> TAG_BITS) as u64) > 255)
      return false;
    store<u8>((receiver as usize) + (position as usize), (value >> TAG_BITS) as u8, HEADER_BYTES);
  }
  return true;
}
