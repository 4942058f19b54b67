// Giving a heap context a frame again, and going on after an operation that may have left none running.

import { blockCode, bodyOffsetOf, methodCode, resumingCode } from "../code/codes";
import { DEEPEST_FRAME } from "../code/flow";
import { CodeFlag, CodeKind, CounterWord, Op, SendWord } from "../code/instructions";
import { Code, opAt } from "../code/records";
import { Fault, stop } from "../faults";
import { BlockContextSlot, ClassIndex, ContextSlot, Special } from "../memory/layout";
import { initialPcOf, temporaryCountOf } from "../memory/method";
import {
  classIndexOf,
  fillSlots,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  slotAddress,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { Root, root, setRoot } from "../memory/roots";
import { Status } from "../status";
import { classicBlockCode, closureCode } from "./blocks";
import { isBoundary } from "./boundaries";
import { attachedFrame, contextCapacity, detachPage, isWholeContext, stackSizeOf, startPage } from "./contexts";
import { finishHostCall } from "./entry";
import { isQueued } from "./queued-calls";
import { sendFromContext } from "./sends";
import { LEAVE, pageOf, resumePage, runningPage, setFrameClosure, setFrameContext, setTop, topIp } from "./stack";

const NO_STATUS = -1;
let status: i32 = NO_STATUS;

/** Makes `run` return at the next `proceed`. */
export function leaveWith(reason: Status): void {
  if (status === NO_STATUS || reason > Status.Idle) status = reason;
}

export function isLeaving(): bool {
  return status !== NO_STATUS;
}

export function takeStatus(): Status {
  const reason = status;
  status = NO_STATUS;
  return reason;
}

/** The instruction to run next, in `topFrame`. */
export function proceed(): usize {
  while (runningPage === null && status === NO_STATUS) takeUp(root(Root.ActiveContext));
  return status === NO_STATUS ? topIp : LEAVE;
}

function takeUp(context: Oop): void {
  if (context === NIL) {
    leaveWith(Status.Idle);
    return;
  }
  if (!isWholeContext(context)) stop(Fault.MalformedContext);
  const frame = attachedFrame(context);
  if (frame !== 0 && pageOf(frame).frame === frame) {
    setRoot(Root.ActiveContext, NIL);
    resumePage(pageOf(frame));
    return;
  }
  if (frame !== 0) detachPage(pageOf(frame));
  const size = stackSizeOf(context);
  if (!isSmallInteger(rawSlot(context, ContextSlot.Pc))) sendFromContext(Special.CannotReturn, context, NIL, 0);
  else if (size > contextCapacity(context) || size >= DEEPEST_FRAME) stop(Fault.MalformedContext);
  else if (isQueued(context)) leaveWith(Status.Stopped);
  else if (isBoundary(context)) finishHostCall(context, slotOf(context, ContextSlot.Receiver + size));
  else attach(context, size);
}

function attach(context: Oop, size: u32): void {
  const isClassicBlock = classIndexOf(context) === ClassIndex.BlockContext;
  const home = isClassicBlock ? slotOf(context, BlockContextSlot.Home) : context;
  const code = isClassicBlock ? classicBlockCode(context) : codeOfContext(context);
  if (code === null) stop(Fault.MalformedContext);
  const pc = smallIntegerValue(rawSlot(context, ContextSlot.Pc));
  let ip = ordinaryAddress(code as Code, pc, size + 1);
  // `jump` resumes a context that never got the result of its send, and counts on the top standing in for it.
  const lacksResult = ip === 0 && ordinaryAddress(code as Code, pc, size + 2) !== 0;
  if (lacksResult) ip = ordinaryAddress(code as Code, pc, size + 2);
  if (ip === 0) ip = resumingCode(code as Code, offsetOfPc(code as Code, pc), size + 1).start;
  const usesHome = (code as Code).has(CodeFlag.UsesHome);
  const inHome = usesHome && !isClassicBlock ? temporaryCountOf((code as Code).method) : 0;
  if (inHome > contextCapacity(context) || (inHome > size && ip !== (code as Code).start)) stop(Fault.MalformedContext);

  const frame = startPage(slotOf(context, ContextSlot.Sender));
  store<Oop>(frame, slotOf(home, ContextSlot.Receiver));
  for (let slot: u32 = 1; slot <= size; slot++)
    store<Oop>(frame + (slot << 3), slotOf(context, ContextSlot.Receiver + slot));
  if (lacksResult) store<Oop>(frame + (size << 3), load<Oop>(frame + (size << 3)), 8);
  // What stays behind must not keep dead objects alive.
  const kept = min(max(inHome, isClassicBlock ? 0 : (code as Code).argumentCount), size);
  fillSlots(slotAddress(context, ContextSlot.FirstTemporary + kept), size - kept, NIL);
  setRawSlot(context, ContextSlot.Sender, smallInteger(frame));
  setRawSlot(context, ContextSlot.Pc, NIL);
  setRawSlot(context, ContextSlot.StackSize, smallInteger(kept));
  setFrameContext(frame, context);
  if (usesHome) setFrameClosure(frame, inHome <= size ? home : 0);
  else if ((code as Code).kind !== CodeKind.Method) setFrameClosure(frame, slotOf(context, ContextSlot.Closure));
  setTop(frame, ip);
}

function codeOfContext(context: Oop): Code | null {
  const method = slotOf(context, ContextSlot.Method);
  const classIndex = classIndexOf(slotOf(context, ContextSlot.Receiver));
  if (!isMethod(method)) return null;
  // Before closures this field was unused, and may hold anything.
  const closure = slotOf(context, ContextSlot.Closure);
  const code = closureCode(closure);
  if (code === null) return methodCode(method, classIndex);
  if (code.method === method && code.classIndex === classIndex) return code;
  return blockCode(method, classIndex, code.kind, code.startOffset, code.argumentCount, code.copiedCount);
}

function offsetOfPc(code: Code, pc: i64): u32 {
  const offset = pc - initialPcOf(code.method);
  if ((offset as u64) > 0xffffff) stop(Fault.MalformedContext);
  return code.kind === CodeKind.Method ? max(offset as u32, bodyOffsetOf(code.method)) : (offset as u32);
}

/** Ordinary code can be taken up after a send or a poll. Any other state gets 0, and needs code of its own. */
function ordinaryAddress(code: Code, pc: i64, depth: u32): usize {
  if (pc === initialPcOf(code.method) - 1 && depth === 1 + code.argumentCount + code.copiedCount) return code.start;
  const state = offsetOfPc(code, pc) | (depth << 24);
  for (let index: u32 = 0; index < code.instructionCount; index++) {
    if (code.mapEntry(index).after !== state) continue;
    const ip = code.start + code.mapEntry(index).offset;
    if (opAt(ip) === Op.Send || opAt(ip) === Op.SendDirected) return ip + SendWord.Size;
    if (opAt(ip) === Op.Enter || opAt(ip) === Op.Loop) return ip + CounterWord.Size;
  }
  return 0;
}
