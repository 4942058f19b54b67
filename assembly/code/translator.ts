// Turns verified bytecodes into internal code, in the order in which they stand.

import { eventsAreDue } from "../execution/events";
import { indexOfClass, isBehavior } from "../memory/classes";
import { fieldBound } from "../memory/fields";
import { BINDING_VALUE } from "../memory/layout";
import { initialPcOf, literalAt, literalCount } from "../memory/method";
import { hasSlots, isMethod, NIL, Oop, slotOf, smallInteger } from "../memory/object";
import { spells } from "../primitives/table";
import { cachesIndexing, firstCountdown, hotThreshold } from "../settings";
import {
  addressWord,
  depth,
  drop,
  emit,
  emitMove,
  markState,
  peek,
  placeTarget,
  pushConstant,
  pushOperand,
  resetStack,
  settleBelow,
  settleExactly,
  slotOperand,
  temporaryOperand,
  word,
} from "./assembler";
import { Action, bytecode, Place } from "./bytecode";
import {
  decode,
  decodeThreaded,
  isBlockCopy,
  isConditionalJump,
  methodBytes,
  pointAt,
  popCount,
  specialSelector,
} from "./flow";
import { ClosureFlag, CodeFlag, CodeKind, Op, Operator, SendWord } from "./instructions";
import { Code, NO_CODE, Selector } from "./records";
import { selectorFor } from "./targets";
import { newCell, takeCode, zoneTop } from "./zone";

const AT = 16;
const AT_PUT = 17;
const IDENTICAL = 22;
const CLASS = 23;
/** The jump over a classic block's body, which stands between `blockCopy:` and that body. */
const LONG_JUMP_BYTES = 2;
const NOWHERE: u32 = 0xffffffff;
const DEEPEST_BLOCK_NESTING = 256;

let code = NO_CODE;
/** The offset that control falls through to, or NOWHERE. */
let next: u32 = NOWHERE;
/** Fields below this index can be used without a check. */
export let plainFields: u32 = 0;
let temporaryCount: u32 = 0;
let countdown: u32 = 0;

export function beginTranslation(target: Code, temporaries: u32): void {
  code = target;
  temporaryCount = temporaries;
  plainFields = fieldBound(code.classIndex);
  // Code that is dropped and translated again at every turn of a loop would never count down to its poll.
  countdown = eventsAreDue() ? 1 : firstCountdown;
}

export function translateBody(startOffset: u32): void {
  next = startOffset;
  for (let offset: u32 = 0; offset <= methodBytes; offset++) {
    const point = pointAt(offset);
    if (point.depth === 0 || (offset !== next && !point.isTarget)) continue;
    if (point.isTarget) {
      if (next !== NOWHERE) leaveFor(next, offset === next);
      placeTarget(offset);
      resetStack(point.depth);
    }
    translateBytecode(offset);
    // Where a jump lands inside a bytecode, two readings of the same bytes overlap.
    if (next !== NOWHERE && next <= offset) emit(Op.Malformed, 0, 0);
  }
  if (next !== NOWHERE) emit(Op.Malformed, 0, 0);
}

export function emitCounter(op: Op, count: u32, slot: usize): void {
  emit(op, count, slot);
  word(countdown);
  word(0);
  word(countdown);
  word(hotThreshold(op === Op.Loop));
  word(0);
}

/** Ends a path at a bytecode that other paths may reach too. */
function leaveFor(offset: u32, standsNext: bool): void {
  settleBelow(0);
  const point = pointAt(offset);
  if (!point.isTarget || (point.depth as u32) !== depth) {
    emit(Op.Continue, 0, 0);
    markState(offset, depth);
  } else if (!standsNext) {
    if (point.address !== 0) {
      emitCounter(Op.Loop, 0, 0);
      markState(offset, depth);
    }
    emit(Op.Jump, 0, 0);
    addressWord(offset);
  }
  next = NOWHERE;
}

function translateBytecode(offset: u32): void {
  decodeThreaded(offset);
  next = bytecode.next;
  const action = bytecode.action;
  if (action === Action.Push) translatePush();
  else if (action === Action.Store) translateStore();
  else if (action === Action.Pop) drop(1);
  else if (action === Action.Duplicate) pushOperand(peek(0));
  else if (action === Action.MakeArray) translateMakeArray();
  else if (action === Action.MakeClosure) translateMakeClosure();
  else if (action === Action.SendSpecial) translateSpecialSend(bytecode.index, bytecode.count);
  else if (action >= Action.Send && action <= Action.SendDirected) translateSend();
  else if (action === Action.Jump) leaveFor(bytecode.target, false);
  else if (isConditionalJump()) translateConditionalJump();
  else if (action === Action.ReturnFromMethod || action === Action.ReturnFromBlock) translateReturn();
  else if (action === Action.Invalid) {
    emit(Op.Malformed, 0, 0);
    next = NOWHERE;
  }
}

function isInHome(temporary: u32): bool {
  return code.has(CodeFlag.UsesHome) && temporary < temporaryCount;
}

/** Decodes the next bytecode, if only this path leads there. */
function decodeNext(): bool {
  if (pointAt(next).isTarget) return false;
  decodeThreaded(next);
  return true;
}

/** Where the result of an instruction with this many operands goes: its slot, or the temporary that it is popped into. */
function takeDestination(operandCount: u32): usize {
  const base = depth - operandCount;
  if (!decodeNext() || bytecode.action !== Action.Store || bytecode.place !== Place.Temporary) return slotOperand(base);
  if (!bytecode.pops || isInHome(bytecode.index) || bytecode.index + 1 >= base) return slotOperand(base);
  next = bytecode.next;
  return slotOperand(bytecode.index + 1);
}

function replaceOperands(operandCount: u32, destination: usize): void {
  const base = depth - operandCount;
  resetStack(destination === slotOperand(base) ? base + 1 : base);
}

/** Starts an instruction that replaces its operands with a result. */
function emitResult(op: Op, count: u32, operandCount: u32): void {
  settleBelow(operandCount);
  const destination = takeDestination(operandCount);
  emit(op, count, destination);
  replaceOperands(operandCount, destination);
}

function emitLoad(op: Op, index: u32): void {
  emitResult(op, 0, 0);
  word(index);
}

function translatePush(): void {
  const place = bytecode.place;
  const index = bytecode.index;
  if (place === Place.Receiver) pushOperand(slotOperand(0));
  else if (place === Place.Constant) pushConstant(bytecode.value);
  else if (place === Place.Field) emitLoad(index < plainFields ? Op.LoadField : Op.LoadWatchedField, index);
  else if (place === Place.Context) emitResult(Op.LoadContext, 0, 0);
  else if (place === Place.Process) emitResult(Op.LoadProcess, 0, 0);
  else if (place !== Place.Temporary) {
    const object = indirectObject();
    emitLoad(Op.LoadIndirect, place === Place.Global ? BINDING_VALUE : index);
    word(object);
  } else if (isInHome(index)) emitLoad(Op.LoadHome, index);
  else pushOperand(temporaryOperand(index));
}

function indirectObject(): usize {
  return bytecode.place === Place.Global ? newCell(bytecode.value) : temporaryOperand(bytecode.count);
}

function translateStore(): void {
  const place = bytecode.place;
  const index = bytecode.index;
  settleBelow(bytecode.pops ? 1 : 0);
  if (place === Place.Temporary && !isInHome(index)) {
    emitMove(temporaryOperand(index), peek(0));
  } else if (place === Place.Field || place === Place.Temporary) {
    emit(place === Place.Temporary ? Op.StoreHome : index < plainFields ? Op.StoreField : Op.StoreWatchedField, 0, 0);
    word(index);
    word(peek(0));
  } else {
    const object = indirectObject();
    emit(Op.StoreIndirect, 0, 0);
    word(place === Place.Global ? BINDING_VALUE : index);
    word(peek(0));
    word(object);
  }
  if (bytecode.pops) drop(1);
  markState(next, depth);
}

/** Starts an instruction whose operands stand in the slots from its own on. */
function emitInPlace(op: Op, count: u32, operandCount: u32): void {
  settleBelow(0);
  emit(op, count, slotOperand(depth - operandCount));
  resetStack(depth - operandCount + 1);
}

function translateMakeArray(): void {
  emitInPlace(Op.MakeArray, bytecode.count, popCount());
  word(bytecode.pops ? 1 : 0);
}

function translateMakeClosure(): void {
  const isFull = (bytecode.closureFlags & ClosureFlag.Full) !== 0;
  emitInPlace(Op.MakeClosure, bytecode.count, popCount());
  word(newCell(isFull ? bytecode.value : smallInteger(initialPcOf(code.method) + bytecode.next)));
  word(bytecode.index);
  word(bytecode.closureFlags);
  word(0);
  next = bytecode.target;
}

/** The class that holds a method is the value of its last literal; a compiled block has its outer code there. */
function methodClass(): Oop {
  let holder = code.method;
  for (let nesting = 0; nesting < DEEPEST_BLOCK_NESTING && isMethod(holder) && literalCount(holder) > 0; nesting++) {
    holder = literalAt(holder, literalCount(holder) - 1);
  }
  return hasSlots(holder, BINDING_VALUE + 1) ? slotOf(holder, BINDING_VALUE) : NIL;
}

function translateSend(): void {
  const count = bytecode.count;
  if (bytecode.action === Action.SendDirected) {
    settleBelow(0);
    emitSend(Op.SendDirected, selectorFor(bytecode.value, count, 0), count + 2);
  } else if (bytecode.action === Action.Send) {
    emitSend(Op.Send, selectorFor(bytecode.value, count, 0), count + 1);
  } else if (isBehavior(methodClass())) {
    emitSend(Op.Send, selectorFor(bytecode.value, count, indexOfClass(methodClass())), count + 1);
  } else {
    emit(Op.Malformed, 0, 0);
    resetStack(depth - count);
  }
}

function emitSend(op: Op, selector: Selector, operandCount: u32): void {
  settleBelow(1);
  const send = emit(op, selector.argumentCount, slotOperand(depth - operandCount));
  takeCode(SendWord.Size - 4);
  store<u32>(send, peek(0), SendWord.Last);
  store<Selector>(send, selector, SendWord.Selector);
  resetStack(depth - operandCount + 1);
  markState(next, depth);
}

function translateSpecialSend(index: u32, count: u32): void {
  const symbol = specialSelector(index);
  if (isBlockCopy()) {
    emitInPlace(Op.MakeBlockContext, 0, 2);
    word(initialPcOf(code.method) + next + LONG_JUMP_BYTES);
    word(0);
  } else if (count === 1 && (index === IDENTICAL || spells(symbol, "~~"))) {
    translateIdentical(index !== IDENTICAL);
  } else if (count === 0 && index === CLASS) {
    const operand = peek(0);
    emitResult(Op.LoadClass, 0, 1);
    word(operand);
  } else if (count === 1 && index < (AT as u32) && index !== Operator.MakePoint) {
    translateShortcut(Op.Arithmetic, selectorFor(symbol, count, 0), index);
  } else if (cachesIndexing && (index === AT || index === AT_PUT) && count === index - AT + 1) {
    translateShortcut(index === AT ? Op.At : Op.AtPut, selectorFor(symbol, count, 0), 0);
  } else {
    emitSend(Op.Send, selectorFor(symbol, count, 0), count + 1);
  }
}

/** Whether a conditional jump comes next, and can be one instruction with what makes its condition. */
function branchFollows(operandCount: u32): bool {
  return decodeNext() && isConditionalJump() && (pointAt(bytecode.target).depth as u32) === depth - operandCount;
}

function translateIdentical(isNegated: bool): void {
  settleBelow(2);
  const left = peek(1);
  const right = peek(0);
  if (branchFollows(2)) {
    emit(isNegated === (bytecode.action === Action.JumpIfTrue) ? Op.JumpIfNotIdentical : Op.JumpIfIdentical, 0, 0);
    addressWord(bytecode.target);
    drop(2);
    next = bytecode.next;
  } else {
    emitResult(Op.Identical, isNegated ? 1 : 0, 2);
  }
  word(left);
  word(right);
}

function translateShortcut(op: Op, selector: Selector, operator: u32): void {
  const operandCount = selector.argumentCount + 1;
  settleBelow(operandCount);
  const base = slotOperand(depth - operandCount);
  const shortcut = emit(op, 0, base);
  word(peek(operandCount - 1));
  word(peek(operandCount - 2));
  word(op === Op.AtPut ? peek(0) : operator);
  for (let distance = operandCount - 1; distance > 0; distance--) settleExactly(distance);
  emitSend(Op.Send, selector, operandCount);
  const compares = op === Op.Arithmetic && operator >= (Operator.Less as u32) && operator <= (Operator.NotEqual as u32);
  if (compares && branchFollows(1)) {
    next = bytecode.next;
    translateConditionalJump();
    return;
  }
  const destination = takeDestination(1);
  store<u16>(shortcut, destination, 2);
  emitMove(destination, base);
  replaceOperands(1, destination);
}

function translateConditionalJump(): void {
  settleBelow(peek(0) < slotOperand(depth) ? 1 : 0);
  const jumpsIfTrue = bytecode.action === Action.JumpIfTrue;
  const target = bytecode.target;
  const depthsAgree = (pointAt(target).depth as u32) === depth - 1;
  emit(jumpsIfTrue === depthsAgree ? Op.JumpIfTrue : Op.JumpIfFalse, 0, peek(0));
  drop(1);
  markState(next, depth);
  if (depthsAgree) {
    addressWord(target);
    return;
  }
  const skip = word(0);
  const following = next;
  leaveFor(target, false);
  store<u32>(skip, zoneTop);
  next = following;
}

function translateReturn(): void {
  const isLocal = code.kind === CodeKind.Method || bytecode.action === Action.ReturnFromBlock;
  const place = bytecode.place;
  if (!isLocal) settleBelow(popCount());
  const operand = place === Place.Top ? peek(0) : place === Place.Receiver ? slotOperand(0) : newCell(bytecode.value);
  emit(isLocal ? Op.Return : Op.ReturnFromHome, 0, 0);
  word(operand);
  markState(next, depth - popCount());
  next = NOWHERE;
}

/** Whether the first bytecode is the long store by which a method asks for its primitive's error. */
export function keepsPrimitiveError(offset: u32): bool {
  decode(offset);
  const storesTemporary = bytecode.action === Action.Store && bytecode.place === Place.Temporary && !bytecode.pops;
  return storesTemporary && temporaryCount > code.argumentCount;
}
