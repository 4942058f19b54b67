// The border between the tiers; frame-layout.ts has the convention.
//
// Invariant: compiled code never runs while a forwarder exists or a flushed lookup is unchecked. Whatever
// makes either steps all compiled frames down first and pauses compiled code, which a later poll resumes.

import { clearDoubts, doubtCount, doubted } from "../code/doubts";
import { Op } from "../code/instructions";
import { Code, NO_CODE, opAt, operandValue, Selector, Target } from "../code/records";
import { targetFor } from "../code/targets";
import { jitEvent } from "../imports";
import { collectionIsDue, newPointers } from "../memory/allocation";
import { classAt } from "../memory/classes";
import { setHashField } from "../memory/hash";
import { Register, SPILL_BUFFER, SPILL_SLOTS } from "../memory/layout";
import {
  booleanObject,
  classIndexOf,
  forwardersExist,
  isImmediate,
  Oop,
  objectAt,
  rawSlot,
  setRawSlot,
  smallInteger,
} from "../memory/object";
import { characterObject, floatObject, integerObject } from "../memory/values";
import { count } from "../statistics";
import { Answer, Counter } from "../status";
import { hintedCode } from "./blocks";
import {
  ExitField,
  ExitReason,
  FRAME_OFFSET_MASK,
  FrameField,
  JitEvent,
  MOST_VIRTUAL_OBJECTS,
  NATIVE_BUDGET_BYTES,
  NATIVE_SHIFT,
  VALUE_KIND_BITS,
  ValueKind,
  VirtualField,
} from "./frame-layout";
import { interpret } from "./interpreter";
import { setCountdown } from "./polling";
import { afterNoAnswer, isAnswer, runPrimitive } from "./primitive-calls";
import {
  frameClosure,
  LEAVE,
  link,
  openFrame,
  RETURN_TO_COMPILED,
  setFrameClosure,
  setFrameContext,
  setTop,
  topFrame,
  topIp,
} from "./stack";

export const NATIVE_STACK_UNUSED: u32 = 0x80000000 - (NATIVE_BUDGET_BYTES << NATIVE_SHIFT);
/** What the native frames of a call into the interpreter and back may take. */
const INTERPRETER_COST: u32 = 768 << NATIVE_SHIFT;
const DISPATCH_COST: u32 = 48 << NATIVE_SHIFT;

/** The frame at which the interpreter last called compiled code that is still running, or 0. */
let enteredFrame: usize = 0;
/** While stepping down: the frames from here up must be real before the interpreter goes on. */
export let stepDownGoal: usize = 0;
export let compiledCodeIsPaused = false;

export function hasCompiledFrames(): bool {
  return enteredFrame !== 0;
}

/** For when a fault has unwound their native frames. Answers the frame at which they were last entered, or 0. */
export function forgetCompiledFrames(): usize {
  const frame = enteredFrame;
  enteredFrame = 0;
  return frame;
}

/** Answers the instruction that leaves the interpreter. The top instruction runs again afterwards. */
export function stepDownTo(frame: usize): usize {
  stepDownGoal = frame;
  return LEAVE;
}

export function pauseCompiledCode(): void {
  compiledCodeIsPaused = true;
}

export function resumeCompiledCode(): void {
  if (forwardersExist) return;
  if (doubtCount > 0) jitEvent(JitEvent.Revalidate, doubted, doubtCount);
  clearDoubts();
  compiledCodeIsPaused = false;
}

/** Runs a frame to its end in compiled code. An answer of 0 means that it stepped down, to the top frame. */
export function runCompiled(entry: u32, frame: usize, nativeStack: u32): Oop {
  const outer = enteredFrame;
  enteredFrame = frame;
  const closure = frameClosure(frame);
  const result = call_indirect<Oop>(
    entry,
    nativeStack | ((frame as u32) & FRAME_OFFSET_MASK),
    closure !== 0 ? closure : load<Oop>(frame),
    load<Oop>(frame, 8),
    load<Oop>(frame, 16),
    load<Oop>(frame, 24),
  );
  enteredFrame = outer;
  return result;
}

function frameOf(token: u32): usize {
  return load<u32>(Register.PageBase) + (token & FRAME_OFFSET_MASK);
}

function interpretForCompiled(token: u32, base: usize): Oop {
  return interpret(base, (token & ~FRAME_OFFSET_MASK) + INTERPRETER_COST);
}

function callCode(code: Code, token: u32, receiver: Oop, first: Oop, second: Oop, third: Oop): Oop {
  if (code.entry === 0) return callInterpreted(token, receiver, first, second, third);
  return call_indirect<Oop>(code.entry, token + DISPATCH_COST, receiver, first, second, third);
}

/** How compiled code calls the target in Register.Callee. */
export function callTarget(token: u32, receiver: Oop, first: Oop, second: Oop, third: Oop): Oop {
  return inline.always(callCode(calleeCode(), token, receiver, first, second, third));
}

function calleeCode(): Code {
  return load<Target>(Register.Callee).code;
}

/** The same for the selector in Register.Callee. */
export function callByLookup(token: u32, receiver: Oop, first: Oop, second: Oop, third: Oop): Oop {
  const selector = load<Selector>(Register.Callee);
  store<Target>(Register.Callee, inline.always(targetFor(selector, classIndexOf(receiver))));
  return inline.always(callCode(calleeCode(), token, receiver, first, second, third));
}

/** The same for a closure, where the target is a `value` primitive. A compiled block checks its own receiver. */
export function callBlock(token: u32, closure: Oop, first: Oop, second: Oop, third: Oop): Oop {
  const hinted = hintedCode(closure);
  const code = hinted.argumentCount === calleeCode().argumentCount ? hinted : NO_CODE;
  return inline.always(callCode(code, token, closure, first, second, third));
}

/** The same for a target that has no compiled code. */
export function callInterpreted(token: u32, receiver: Oop, first: Oop, second: Oop, third: Oop): Oop {
  const frame = frameOf(token);
  const start = load<Target>(Register.Callee).start;
  const op = opAt(start);
  // Quick methods are never compiled, and are most of what a send to many classes finds.
  if (op === Op.ReturnField) return rawSlot(receiver, load<u32>(start, 4));
  store<Oop>(frame, receiver);
  if (op === Op.Return) return operandValue(frame, load<u32>(start, 4));
  store<Oop>(frame, first, 8);
  store<Oop>(frame, second, 16);
  store<Oop>(frame, third, 24);
  openFrame(frame, frame, RETURN_TO_COMPILED);
  setTop(frame, start);
  if (op === Op.Primitive && !collectionIsDue()) {
    const answer = inline.always(runPrimitive(frame, start));
    if (isAnswer(answer)) return answer;
    const next = afterNoAnswer(answer as Answer);
    if (next === LEAVE) return 0;
    setTop(topFrame, next);
  }
  return interpretForCompiled(token, frame);
}

/** For each virtual object, then each spill slot: the exit that last made an object for it, and that object. */
const madeObjects = memory.data((MOST_VIRTUAL_OBJECTS + SPILL_SLOTS) * 8, 8);
let exitSerial: u32 = 0;
let exitingFrame: usize = 0;

/** Writes the frames of a compiled function. Answers what that function must answer. */
export function stepDown(token: u32, exit: usize): Oop {
  const root = frameOf(token);
  const reason = load<u32>(exit, ExitField.Reason);
  const innermost = load<usize>(exit, ExitField.Frame);
  exitingFrame = root;
  exitSerial++;
  count(Counter.StepDowns);
  if (reason === ExitReason.Call) {
    linkTo(frameAt(innermost) + (load<u32>(innermost, FrameField.SlotCount) << 3), innermost);
  } else {
    setTop(frameAt(innermost), load<usize>(innermost, FrameField.Ip));
    stepDownGoal = reason === ExitReason.Poll ? 0 : root;
    if (reason === ExitReason.Poll) setCountdown(topIp, 0);
  }
  for (let record = innermost; record !== 0; record = load<usize>(record, FrameField.Caller)) writeFrame(record);
  if (reason === ExitReason.Guard) jitEvent(JitEvent.GuardFailed, exit, 0);
  if (root === enteredFrame || root > stepDownGoal) return 0;
  link(root, root, RETURN_TO_COMPILED);
  return interpretForCompiled(token, root);
}

function frameAt(record: usize): usize {
  return exitingFrame + load<u32>(record, FrameField.Offset);
}

function linkTo(frame: usize, callerRecord: usize): void {
  link(frame, frameAt(callerRecord), load<usize>(callerRecord, FrameField.Ip));
}

function writeFrame(record: usize): void {
  const frame = frameAt(record);
  const values = record + FrameField.Size;
  if (load<u32>(values) !== ValueKind.Unchanged) setFrameContext(frame, decodeValue(load<u32>(values)));
  setFrameClosure(frame, decodeValue(load<u32>(values, 4)));
  const slots = load<u32>(record, FrameField.SlotCount);
  for (let slot: u32 = 0; slot < slots; slot++)
    store<Oop>(frame + (slot << 3), inline.always(decodeValue(load<u32>(values + (slot << 2), 8))));
  if (load<usize>(record, FrameField.Caller) !== 0) linkTo(frame, load<usize>(record, FrameField.Caller));
}

function spillOf(payload: u32): usize {
  return select<usize>(SPILL_BUFFER + (payload << 3), payload, payload < (SPILL_SLOTS as u32));
}

function decodeValue(value: u32): Oop {
  const kind = value & ((1 << VALUE_KIND_BITS) - 1);
  if (kind === ValueKind.Oop) return load<Oop>(spillOf(value >> VALUE_KIND_BITS));
  return kind === ValueKind.None ? 0 : makeValue(kind, value >> VALUE_KIND_BITS);
}

function makeValue(kind: u32, payload: u32): Oop {
  const spill = spillOf(payload);
  switch (kind) {
    case ValueKind.Integer:
      return boxOnce(payload, integerObject(load<i64>(spill)));
    case ValueKind.Float:
      return boxOnce(payload, floatObject(load<f64>(spill)));
    case ValueKind.Boolean:
      return booleanObject(load<u32>(spill) !== 0);
    case ValueKind.Character:
      return characterObject(load<u32>(spill));
    case ValueKind.Class:
      return classAt(payload);
    case ValueKind.Either:
      return decodeValue(load<u32>(payload)) !== 0
        ? decodeValue(load<u32>(payload))
        : decodeValue(load<u32>(payload, 4));
    case ValueKind.Virtual:
      return makeVirtual(payload);
    case ValueKind.FrameMark:
      return smallInteger(exitingFrame + payload);
    default:
      return 0;
  }
}

function madeObject(index: u32): Oop {
  const made = madeObjects + (index << 3);
  return load<u32>(made) === exitSerial ? objectAt(load<u32>(made, 4)) : 0;
}

function keepMade(index: u32, object: Oop): Oop {
  if (!isImmediate(object)) store<u64>(madeObjects + (index << 3), ((object as u64) << 32) | exitSerial);
  return object;
}

/** A number in two slots is one object. */
function boxOnce(spillSlot: u32, boxed: Oop): Oop {
  if (isImmediate(boxed) || spillSlot >= (SPILL_SLOTS as u32)) return boxed;
  const made = madeObject(MOST_VIRTUAL_OBJECTS + spillSlot);
  return made !== 0 ? made : keepMade(MOST_VIRTUAL_OBJECTS + spillSlot, boxed);
}

function makeVirtual(record: usize): Oop {
  const id = load<u32>(record, VirtualField.Id);
  if (madeObject(id) !== 0) return madeObject(id);
  const object = keepMade(id, newPointers(0, 0, load<u32>(record, VirtualField.SlotCount)));
  store<u32>(object as usize, load<u32>(record, VirtualField.LowHeader));
  setHashField(object, load<u32>(record, VirtualField.HighHeader));
  for (let slot: u32 = 0; slot < load<u32>(record, VirtualField.ValueCount); slot++) {
    setRawSlot(object, slot, inline.always(decodeValue(load<u32>(record + (slot << 2), VirtualField.Size))));
  }
  return object;
}
