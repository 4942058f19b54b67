// Calls from the host, each of which runs above a boundary.
//
// A synchronous call has native frames, and so an entry. Entries end last in, first out: one that finishes out of
// turn waits, and the innermost `run` always belongs to the innermost entry. An asynchronous call has no entry, and
// leaves its answer in its boundary whenever it likes. It begins in queued-calls.ts.

import { selectorFor } from "../code/targets";
import { Fault, stop } from "../faults";
import { ContextSlot, ProcessSlot, TAG_BITS, TAG_MASK } from "../memory/layout";
import {
  follow,
  forwardersExist,
  hasSlots,
  NIL,
  Oop,
  objectAt,
  rawSlot,
  setRawSlot,
  setSlot,
  slotOf,
  TRUE,
} from "../memory/object";
import { ROOT_STACK, ROOT_STACK_BYTES, Root, rootSlot, rootStackTop, setRoot, setRootStackTop } from "../memory/roots";
import { BoundarySlot, HANDLE_TAG, Status } from "../status";
import { newProcessLike, recycleBoundary, startProcess, takeBoundary } from "./boundaries";
import { collectIfDue } from "./collection";
import { activeContext, markReturned, startPage } from "./contexts";
import { rescheduleSoon } from "./events";
import { leaveWith } from "./resume";
import {
  activeProcess,
  addLast,
  hasActiveProcess,
  makeReady,
  parkActiveProcess,
  priorityOf,
  readyList,
  remove,
  runNextProcess,
  setActiveProcess,
} from "./scheduler";
import { dispatch } from "./sends";
import { leavePage, runningPage, setTop } from "./stack";

/** Each is the oop of a SmallInteger, since an entry is a row of roots. */
enum State {
  Running = 1,
  Answered = 9,
  /** Its boundary is gone, and its process goes on elsewhere. */
  Cut = 17,
  /** The host has stopped its process, or is to pass an unwinding on. */
  Halted = 25,
}

@unmanaged
class Entry {
  boundary!: Oop;
  process!: Oop;
  /** The context of the host primitive that made the call; nil for a call between runs. */
  caller!: Oop;
  result!: Oop;
  state!: Oop;
}

const MOST_ARGUMENTS = 15;
const NO_PRIMITIVE = -1;
const slots = memory.data((MOST_ARGUMENTS + 1) * 8, 8);
let depth: i32 = 0;
let asyncCallCount: i32 = 0;
/** The depth of the host primitive that is running, while it may call back: its context must be the active one. */
let primitiveDepth: i32 = NO_PRIMITIVE;

export function callSlots(): usize {
  return slots;
}

export function resultSlot(): usize {
  return rootSlot(Root.Result);
}

export function hostCallDepth(): i32 {
  return depth;
}

/** Counted from 1, for the outermost. */
function entryAt(level: i32): Entry {
  return changetype<Entry>(ROOT_STACK + (level - 1) * offsetof<Entry>());
}

/** Before a host primitive that may call back. Answers what to give `endReentry`. */
export function beginReentry(): i32 {
  primitiveDepth = depth;
  return depth;
}

/** Whether the primitive's context is still the active one; it is not if a callback has unwound through it. */
export function endReentry(begunAt: i32): bool {
  if (primitiveDepth !== begunAt) return false;
  primitiveDepth = NO_PRIMITIVE;
  return true;
}

export function resolved(operand: Oop): Oop {
  if (((operand as u32) & TAG_MASK) !== HANDLE_TAG) return operand;
  const held = rawSlot(load<Oop>(rootSlot(Root.Handles)), (operand as u32) >> TAG_BITS);
  return forwardersExist ? follow(held) : held;
}

export function startSend(boundary: Oop, selector: usize, argumentCount: u32): void {
  const frame = startPage(boundary);
  const count = min<u32>(argumentCount, MOST_ARGUMENTS);
  for (let offset: usize = 0; offset <= count << 3; offset += 8) {
    const operand = load<Oop>(slots + offset);
    store<Oop>(frame + offset, inline.always(resolved(operand)));
  }
  const symbol = objectAt(selector);
  setTop(frame, dispatch(frame, selectorFor(inline.always(resolved(symbol)), count, 0)));
  // A method that only answers a field never polls, however often the host sends it.
  inline.always(collectIfDue());
}

/** Sends a message to the receiver and arguments in `callSlots`, in the process of the host primitive if there is one. */
export function beginHostCall(selector: usize, argumentCount: u32): void {
  const isCallback = endReentry(depth);
  const caller = isCallback ? activeContext() : NIL;
  const page = runningPage;
  if (isCallback && page !== null) leavePage(page);
  const process = isCallback ? activeProcess() : startProcess();
  const boundary = takeBoundary(caller);
  inline.always(pushEntry(process, boundary, caller));
  startSend(boundary, selector, argumentCount);
}

export function pushEntry(process: Oop, boundary: Oop, caller: Oop): void {
  const top = rootStackTop + offsetof<Entry>();
  if (top > ROOT_STACK + ROOT_STACK_BYTES) stop(Fault.OutOfMemory);
  const entry = entryAt(++depth);
  entry.process = process;
  entry.boundary = boundary;
  entry.caller = caller;
  entry.result = NIL;
  entry.state = State.Running;
  setRootStackTop(top);
}

export function setAsyncCallCount(count: i32): void {
  asyncCallCount = count;
}

/** Whether several calls have processes of their own. */
export function callsOverlap(): bool {
  return asyncCallCount + (depth > 0 && entryAt(1).caller === NIL ? 1 : 0) > 1;
}

/** 0 if no entry has it. */
function depthOfBoundary(boundary: Oop): i32 {
  let level = depth;
  while (level > 0 && entryAt(level).boundary !== boundary) level--;
  return level;
}

/** The depth of the innermost synchronous call in the active process, or 0. */
export function activeCallDepth(): i32 {
  let level = depth;
  while (level > 0 && entryAt(level).process !== activeProcess()) level--;
  return level;
}

/** Whether the host has frames of its own between some process's contexts. */
export function isInCallback(): bool {
  let level = depth;
  while (level > 0 && entryAt(level).caller === NIL) level--;
  return level > 0;
}

/** The usual end of a call: a frame that never had a context returns to the innermost boundary. False for any other. */
export function answersInnermostCall(sender: Oop, result: Oop): bool {
  const entry = entryAt(depth);
  if (depth === 0 || entry.boundary !== sender || entry.state !== State.Running) return false;
  recycleBoundary(sender);
  setRoot(Root.Result, result);
  leaveEntry(entry);
  leaveWith(Status.Returned);
  return true;
}

/** The active context is this boundary. Its process ends, unless the call came from a primitive. */
export function finishHostCall(boundary: Oop, result: Oop): void {
  const level = depthOfBoundary(boundary);
  markReturned(boundary);
  setRoot(Root.ActiveContext, NIL);
  if (level > 0) {
    entryAt(level).state = State.Answered;
    entryAt(level).result = result;
    if (returnIfFinished()) return;
  } else {
    setRawSlot(boundary, BoundarySlot.HasAnswered, TRUE);
    setSlot(boundary, BoundarySlot.Answer, result);
    leaveWith(Status.Stopped);
  }
  runNextProcess();
}

/** Ends the innermost call if it has finished. */
export function returnIfFinished(): bool {
  const entry = entryAt(depth);
  if (depth === 0 || entry.state === State.Running) return false;
  setRoot(Root.Result, entry.result);
  if (entry.state === State.Cut) popEntry();
  else leaveEntry(entry);
  leaveWith(entry.state === State.Answered ? Status.Returned : Status.Unwound);
  return true;
}

/** A callback goes back to its primitive, whatever was running. Otherwise the next run chooses a process. */
function leaveEntry(entry: Entry): void {
  popEntry();
  if (entry.caller === NIL) return;
  if (hasActiveProcess()) {
    makeReady(activeProcess(), true);
    parkActiveProcess();
    rescheduleSoon();
  }
  setActiveProcess(entry.process);
  setRoot(Root.ActiveContext, entry.caller);
  primitiveDepth = depth;
}

function popEntry(): void {
  setRootStackTop(rootStackTop - offsetof<Entry>());
  depth--;
}

/** The boundary of the innermost call, if that came from a primitive of the active process. Otherwise nil. */
export function callbackBoundary(): Oop {
  const entry = entryAt(depth);
  const isCallback = depth > 0 && entry.caller !== NIL && entry.state === State.Running;
  return isCallback && entry.process === activeProcess() ? entry.boundary : NIL;
}

/** With no process active: goes back to the primitive that made the innermost call, and hands the host `unwinding`. */
export function leaveCallback(unwinding: Oop): void {
  entryAt(depth).state = State.Halted;
  entryAt(depth).result = unwinding;
  returnIfFinished();
}

/** A boundary is being dropped from its chain, so its call will never answer. `returnIfFinished` tells the host. */
export function noteCut(boundary: Oop): void {
  const level = depthOfBoundary(boundary);
  if (level > 0) entryAt(level).state = State.Cut;
  else leaveWith(Status.Stopped);
}

/** It stays on a semaphore that it waits for, since images look there when they terminate a process. */
export function suspendProcess(address: usize): void {
  const process = objectAt(address);
  if (hasActiveProcess() && activeProcess() === process) parkActiveProcess();
  else if (
    hasSlots(process, ProcessSlot.List + 1) &&
    slotOf(process, ProcessSlot.List) === readyList(priorityOf(process))
  ) {
    takeOffList(process);
  }
}

/** Answers the list, or nil. */
export function takeOffList(process: Oop): Oop {
  const list = slotOf(process, ProcessSlot.List);
  setRawSlot(process, ProcessSlot.List, NIL);
  return remove(list, process) ? list : NIL;
}

/** What the process was doing never runs again. */
export function abandonProcess(address: usize): void {
  const process = objectAt(address);
  if (!hasSlots(process, ProcessSlot.List + 1)) return;
  suspendProcess(address);
  takeOffList(process);
  setRawSlot(process, ProcessSlot.SuspendedContext, NIL);
}

/**
 * Gives up the call at this depth, and answers a suspended process that holds what it was doing. The innermost call
 * ends at once, and any other ends as unwound when its turn comes.
 */
export function abandonHostCall(level: i32): usize {
  const entry = entryAt(level);
  let process = entry.process;
  suspendProcess(process as usize);
  if (entry.caller !== NIL) {
    process = newProcessLike(entry.process);
    setRawSlot(process, ProcessSlot.Priority, rawSlot(entry.process, ProcessSlot.Priority));
    setRawSlot(process, ProcessSlot.SuspendedContext, slotOf(entry.process, ProcessSlot.SuspendedContext));
    const list = takeOffList(entry.process);
    if (list !== NIL) addLast(list, process);
    setRawSlot(entry.process, ProcessSlot.SuspendedContext, NIL);
    setRawSlot(entry.boundary, ContextSlot.Sender, NIL);
  }
  entry.state = State.Halted;
  entry.boundary = NIL;
  if (level === depth) leaveEntry(entry);
  return process as usize;
}
