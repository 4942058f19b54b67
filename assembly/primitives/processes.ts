// Processes, semaphores, mutexes and timers. One that switches first answers to its caller, so that the
// process is left just after its send.

import { offsetOfBytecodeBefore } from "../code/flow";
import { hasCompiledFrames } from "../execution/compiled";
import { detach, isWholeContext, stackSizeOf } from "../execution/contexts";
import { idleUntil, setTimer } from "../execution/events";
import { returnFromTop } from "../execution/returns";
import {
  activeProcess,
  addLast,
  addSignals,
  isEmptyList,
  isProcess,
  isRecord,
  isSemaphore,
  makeReady,
  preempt,
  priorityOf,
  readyList,
  remove,
  removeFirst,
  runNextProcess,
  wouldPreempt,
} from "../execution/scheduler";
import { clock } from "../imports";
import { ContextSlot, ListSlot, MUTEX_OWNER, ProcessSlot, Special } from "../memory/layout";
import { initialPcOf } from "../memory/method";
import {
  FALSE,
  hasSlots,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  setSlot,
  slotOf,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { setSpecialObject } from "../memory/roots";
import { int64Value, isInt64 } from "../memory/values";
import { Answer } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import { define, defineVariadic } from "./table";

const MILLISECOND_MASK: i64 = 0x1fffffff;

export function defineProcesses(): void {
  define(85, 0, signalSemaphore);
  define(86, 0, wait);
  define(87, 0, resumeProcess);
  define(88, 0, suspend);
  define(568, 0, suspendBackingUp);
  define(578, 0, suspendBackingUpAnsweringNil);
  define(134, 1, setInterruptSemaphore);
  define(136, 2, signalAtMilliseconds);
  define(167, 0, yieldProcessor);
  define(185, 0, exitCriticalSection);
  defineVariadic(186, 0, 1, enterCriticalSection);
  defineVariadic(187, 0, 1, testAndSetOwner);
  define(230, 1, relinquish);
  define(242, 2, signalAtMicroseconds);
}

/** Makes a process ready, or runs it if its priority is higher. */
function wake(call: Call, list: Oop, process: Oop): Oop {
  if (!isProcess(process)) return fail(PrimitiveError.BadReceiver);
  const preempts = wouldPreempt(process);
  if (preempts && hasCompiledFrames()) return Answer.NeedsFrames;
  const receiver = call.receiver;
  if (list !== NIL) removeFirst(list);
  if (!preempts) {
    makeReady(process, false);
    return receiver;
  }
  returnFromTop(receiver);
  preempt(process);
  return Answer.Transferred;
}

function block(list: Oop, answer: Oop): Oop {
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  returnFromTop(answer);
  if (list !== NIL) addLast(list, activeProcess());
  runNextProcess();
  return Answer.Transferred;
}

function signalSemaphore(call: Call): Oop {
  const semaphore = call.receiver;
  if (!isSemaphore(semaphore)) return fail(PrimitiveError.BadReceiver);
  if (!isEmptyList(semaphore)) return wake(call, semaphore, slotOf(semaphore, ListSlot.First));
  addSignals(semaphore, 1);
  return semaphore;
}

function wait(call: Call): Oop {
  const semaphore = call.receiver;
  if (!isSemaphore(semaphore)) return fail(PrimitiveError.BadReceiver);
  if (smallIntegerValue(rawSlot(semaphore, ListSlot.ExcessSignals)) <= 0) return block(semaphore, semaphore);
  addSignals(semaphore, -1);
  return semaphore;
}

function resumeProcess(call: Call): Oop {
  const process = call.receiver;
  const canRun = isProcess(process) && isWholeContext(slotOf(process, ProcessSlot.SuspendedContext));
  return canRun && process !== activeProcess() ? wake(call, NIL, process) : fail(PrimitiveError.BadReceiver);
}

function suspend(call: Call): Oop {
  const process = call.receiver;
  if (!isProcess(process)) return fail(PrimitiveError.BadReceiver);
  if (process === activeProcess()) return block(NIL, NIL);
  const list = slotOf(process, ProcessSlot.List);
  if (!remove(list, process)) return fail(PrimitiveError.BadReceiver);
  setRawSlot(process, ProcessSlot.List, NIL);
  return list;
}

/** A process that waits on a semaphore or a mutex is put back before its send, so that it waits again when resumed. */
function backUp(call: Call, answerIfWaiting: Oop): Oop {
  const process = call.receiver;
  const list = isProcess(process) ? slotOf(process, ProcessSlot.List) : NIL;
  if (!hasSlots(list, 3) || process === activeProcess()) return suspend(call);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  const context = slotOf(process, ProcessSlot.SuspendedContext);
  if (!isWholeContext(context)) return fail(PrimitiveError.BadReceiver);
  detach(context);
  const method = slotOf(context, ContextSlot.Method);
  const pc = rawSlot(context, ContextSlot.Pc);
  const size = stackSizeOf(context);
  if (!isMethod(method) || !isSmallInteger(pc) || size === 0 || !hasSlots(context, ContextSlot.FirstTemporary + size)) {
    return fail(PrimitiveError.BadReceiver);
  }
  const send = offsetOfBytecodeBefore(method, (smallIntegerValue(pc) - initialPcOf(method)) as u32);
  if (suspend(call) === Answer.Failed) return Answer.Failed;
  setRawSlot(context, ContextSlot.Pc, smallInteger(initialPcOf(method) + send));
  setSlot(context, ContextSlot.Receiver + size, list);
  return answerIfWaiting !== 0 ? answerIfWaiting : list;
}

function suspendBackingUp(call: Call): Oop {
  return backUp(call, 0);
}

function suspendBackingUpAnsweringNil(call: Call): Oop {
  return backUp(call, NIL);
}

function yieldProcessor(call: Call): Oop {
  const process = activeProcess();
  if (isEmptyList(readyList(priorityOf(process)))) return call.receiver;
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  makeReady(process, false);
  return block(NIL, call.receiver);
}

function claimant(call: Call): Oop {
  return call.argumentCount === 0 ? activeProcess() : call.argument(0);
}

/** Answers false if it took the mutex, true if it had it already, and nil if another process has. */
function testAndSetOwner(call: Call): Oop {
  const mutex = call.receiver;
  if (!isRecord(mutex, MUTEX_OWNER + 1)) return fail(PrimitiveError.BadReceiver);
  const owner = slotOf(mutex, MUTEX_OWNER);
  if (owner !== NIL) return owner === claimant(call) ? TRUE : NIL;
  setSlot(mutex, MUTEX_OWNER, claimant(call));
  return FALSE;
}

function enterCriticalSection(call: Call): Oop {
  const answer = testAndSetOwner(call);
  if (answer !== NIL) return answer;
  const process = claimant(call);
  if (process === activeProcess()) return block(call.receiver, FALSE);
  if (!isProcess(process)) return fail(PrimitiveError.BadArgument);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  addLast(call.receiver, process);
  return block(NIL, FALSE);
}

function exitCriticalSection(call: Call): Oop {
  const mutex = call.receiver;
  if (!isRecord(mutex, MUTEX_OWNER + 1)) return fail(PrimitiveError.BadReceiver);
  const next = slotOf(mutex, ListSlot.First);
  const answer = next === NIL ? mutex : wake(call, mutex, next);
  if (answer !== Answer.Failed && answer !== Answer.NeedsFrames) setSlot(mutex, MUTEX_OWNER, next);
  return answer;
}

function setInterruptSemaphore(call: Call): Oop {
  setSpecialObject(Special.InterruptSemaphore, isSemaphore(call.argument(0)) ? call.argument(0) : NIL);
  return call.receiver;
}

function signalAt(call: Call, time: f64): Oop {
  const semaphore = call.argument(0);
  if (semaphore !== NIL && !isSemaphore(semaphore)) return fail(PrimitiveError.BadArgument);
  setSpecialObject(Special.TimerSemaphore, semaphore);
  setTimer(semaphore === NIL ? Infinity : time);
  return call.receiver;
}

/** The millisecond clock wraps, so a time is taken as the nearest one with that reading. */
function signalAtMilliseconds(call: Call): Oop {
  if (!isInt64(call.argument(1))) return fail(PrimitiveError.BadArgument);
  const now = (clock() / 1000) as i64;
  const tick = int64Value(call.argument(1));
  const ahead = (tick - now) & MILLISECOND_MASK;
  // The clock may have wrapped since the image read it. A tick far past the wrap stands for "never".
  const isJustPast = ahead > MILLISECOND_MASK - 10_000 && tick < MILLISECOND_MASK + (MILLISECOND_MASK >> 1);
  const isPast = isJustPast || (ahead > MILLISECOND_MASK >> 1 && tick < (now & MILLISECOND_MASK));
  return signalAt(call, ((isPast ? now : now + ahead) as f64) * 1000);
}

function signalAtMicroseconds(call: Call): Oop {
  if (!isInt64(call.argument(1))) return fail(PrimitiveError.BadArgument);
  return signalAt(call, int64Value(call.argument(1)) as f64);
}

function relinquish(call: Call): Oop {
  if (!isSmallInteger(call.argument(0))) return fail(PrimitiveError.BadArgument);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  idleUntil(clock() + (smallIntegerValue(call.argument(0)) as f64));
  returnFromTop(call.receiver);
  return Answer.Transferred;
}
