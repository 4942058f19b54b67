// The instructions, and the cases of instructions, that are rare enough to stand outside the interpreter's
// loop. Each runs at the top frame and answers the next instruction.

import { resumingCode } from "../code/codes";
import { BlockContextWord, MOVE_BYTES, Op } from "../code/instructions";
import { codeAt, countAt, opAt, operandValue, slotAt, Target } from "../code/records";
import { Fault, stop } from "../faults";
import { allocate, newArray } from "../memory/allocation";
import { ClassIndex, ContextSlot, Format, PINNED_BIT, Special } from "../memory/layout";
import {
  bodyOf,
  fillSlots,
  follow,
  hasFlag,
  hasSlots,
  isReadOnly,
  NIL,
  Oop,
  setFlag,
  setSlot,
  slotOf,
  smallInteger,
} from "../memory/object";
import { specialObject } from "../memory/roots";
import { PrimitiveError, primitiveError } from "../primitives/call";
import { Status } from "../status";
import { adoptHome, classicBlockCode, learnBlock, makeBlockContext } from "./blocks";
import { hasCompiledFrames, stepDownTo } from "./compiled";
import {
  contextField,
  contextOf,
  copySlots,
  detachRunningPage,
  isWholeContext,
  namesFrame,
  willMutate,
} from "./contexts";
import { proceedOrPoll } from "./polling";
import { callHost, errorObject } from "./primitive-calls";
import { leaveWith, proceed } from "./resume";
import { returnFromHome, returnFromPage } from "./returns";
import { activeProcess } from "./scheduler";
import { dispatch, sendDirected, sendFromContext } from "./sends";
import { runningPage, setTop, topFrame, topIp } from "./stack";

const WORD_BYTES = 4;

export function runSlowly(base: usize): usize {
  const frame = topFrame;
  const ip = topIp;
  const slot = frame + slotAt(ip);
  switch (opAt(ip)) {
    case Op.LoadWatchedField:
      return loadChecked(load<Oop>(frame), MOVE_BYTES);
    case Op.LoadIndirect:
      return loadChecked(operandValue(frame, load<u32>(ip, 8)), 3 * WORD_BYTES);
    case Op.StoreField:
    case Op.StoreWatchedField:
      return storeChecked(load<Oop>(frame), 3 * WORD_BYTES);
    case Op.StoreIndirect:
      return storeChecked(operandValue(frame, load<u32>(ip, 12)), 4 * WORD_BYTES);
    case Op.AdoptHome:
      adoptHome(frame, ip);
      return ip + WORD_BYTES;
    case Op.LoadContext:
      store<Oop>(slot, contextOf(frame, ip));
      return ip + WORD_BYTES;
    case Op.LoadProcess:
      store<Oop>(slot, activeProcess());
      return ip + WORD_BYTES;
    case Op.MakeArray:
      store<Oop>(slot, load<u32>(ip, 4) !== 0 ? arrayOfSlots(slot, countAt(ip)) : newArray(countAt(ip)));
      return ip + MOVE_BYTES;
    case Op.MakeBlockContext: {
      const block = makeBlockContext(
        follow(load<Oop>(slot)),
        load<Oop>(slot, 8),
        smallInteger(load<u32>(ip, BlockContextWord.StartPc)),
      );
      if (block === 0) stop(Fault.MalformedMethod);
      if (load<usize>(ip, BlockContextWord.Code) === 0) learnBlock(classicBlockCode(block), ip, BlockContextWord.Code);
      store<Oop>(slot, block);
      return ip + BlockContextWord.Size;
    }
    case Op.JumpIfTrue:
    case Op.JumpIfFalse:
      return sendAfter(MOVE_BYTES, Special.MustBeBoolean, load<Oop>(slot), 0, 0);
    case Op.Continue: {
      const state = codeAt(ip).entryEndingAt(ip + WORD_BYTES);
      // Jumps that disagree about the depth of the stack can form a loop that has no Loop.
      if (state.bytecodeOffsetAfter <= codeAt(ip).startOffset) return continueFromContext();
      return resumingCode(codeAt(ip), state.bytecodeOffsetAfter, state.depthAfter).start;
    }
    case Op.SendDirected: {
      const first = sendDirected(frame, ip);
      setTop(slot, first);
      return first;
    }
    case Op.ReturnFromHome:
      return returnFromHome(base);
    case Op.HostPrimitive:
      return callHost();
    case Op.KeepError:
      fillSlots(slot, countAt(ip), NIL);
      store<Oop>(
        slot + ((countAt(ip) - 1) << 3),
        errorObject(load<u32>(ip, 4) !== 0 ? primitiveError : PrimitiveError.NotFound),
      );
      return ip + MOVE_BYTES;
    case Op.Breakpoint:
      if (hasCompiledFrames()) return stepDownTo(0);
      // A context that has left its frame comes back before this instruction, so a flag says that it has stopped here.
      if (hasFlag(contextOf(frame, ip), PINNED_BIT)) return ip + WORD_BYTES;
      setFlag(contextOf(frame, ip), PINNED_BIT);
      setTop(frame, ip + WORD_BYTES);
      leaveWith(Status.Breakpoint);
      return proceed();
    case Op.Resolve:
      return dispatch(frame, changetype<Target>(ip - offsetof<Target>("resolveInstruction")).selector);
    case Op.ReturnFromPage:
      returnFromPage(frame);
      // A page still runs only if it is that of `cannotReturn:`, which may return to the same dead context.
      return runningPage !== null ? proceedOrPoll() : proceed();
    default:
      stop(Fault.MalformedMethod);
      return 0;
  }
}

function continueFromContext(): usize {
  if (hasCompiledFrames()) return stepDownTo(0);
  setTop(topFrame, topIp + WORD_BYTES);
  detachRunningPage();
  return proceedOrPoll();
}

function arrayOfSlots(first: usize, count: u32): Oop {
  const array = allocate(ClassIndex.Array, Format.Indexable, count);
  copySlots(bodyOf(array), first, count);
  return array;
}

/** Has the VM send a message as though the instruction of this size had just run. */
function sendAfter(size: usize, selector: Special, receiver: Oop, first: Oop, second: Oop): usize {
  if (hasCompiledFrames()) return stepDownTo(0);
  setTop(topFrame, topIp + size);
  sendFromContext(selector, receiver, first, second);
  return proceed();
}

/** A field that the object does not have reads as nil. */
function loadChecked(holder: Oop, size: usize): usize {
  const object = follow(holder);
  const index = load<u32>(topIp, 4);
  let value = hasSlots(object, index + 1) ? slotOf(object, index) : NIL;
  if (isWholeContext(object) && namesFrame(object) && hasSlots(object, index + 1)) {
    const isFixed = index - ContextSlot.Method <= ((ContextSlot.Receiver - ContextSlot.Method) as u32);
    if (!isFixed && hasCompiledFrames()) return stepDownTo(0);
    value = contextField(object, index);
  }
  store<Oop>(topFrame + slotAt(topIp), value);
  return topIp + size;
}

function storeChecked(holder: Oop, size: usize): usize {
  const object = follow(holder);
  const index = load<u32>(topIp, 4);
  const value = operandValue(topFrame, load<u32>(topIp, 8));
  if (!hasSlots(object, index + 1)) stop(Fault.MalformedMethod);
  if (isReadOnly(object)) {
    if (specialObject(Special.AttemptToAssign) === NIL) stop(Fault.ReadOnlyStore);
    return sendAfter(size, Special.AttemptToAssign, object, value, smallInteger(index + 1));
  }
  if (!willMutate(object)) return stepDownTo(0);
  setSlot(object, index, value);
  return topIp + size;
}
