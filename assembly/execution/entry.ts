// Calls from the host. Each runs above a boundary: a context that is never run, so that returning to it
// ends the call.
//
// A synchronous call has native frames, and so an entry. Entries end last in, first out: one that finishes out of
// turn waits, and the innermost `run` always belongs to the innermost entry. An asynchronous call has no entry, and
// leaves its answer in its boundary whenever it likes.

import { selectorFor } from "../code/targets";
import { allocate, collectionIsDue, newBits, newPointers } from "../memory/allocation";
import { classOf, fixedSlotCount, indexOfClass } from "../memory/classes";
import { isSpur } from "../memory/format";
import { ClassIndex, ContextSlot, Format, ProcessSlot, Special } from "../memory/layout";
import { initialPcOf } from "../memory/method";
import {
  bodyOf,
  classIndexOf,
  follow,
  hasSlots,
  NIL,
  Oop,
  objectAt,
  rawSlot,
  setRawSlot,
  setSlot,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { Root, root, rootSlot, setRoot, specialObject } from "../memory/roots";
import { BoundarySlot, Status } from "../status";
import { collectAsNeeded } from "./collection";
import { activeContext, copySlots, markReturned, startPage } from "./contexts";
import { rescheduleSoon } from "./events";
import { leaveWith } from "./resume";
import {
  activeProcess,
  hasActiveProcess,
  makeReady,
  parkActiveProcess,
  priorityOf,
  readyLists,
  remove,
  runNextProcess,
  setActiveProcess,
} from "./scheduler";
import { dispatch } from "./sends";
import { leavePage, runningPage, setTop } from "./stack";

enum Entry {
  Outer,
  Boundary,
  Process,
  /** The context of the host primitive that made the call; nil for a call between runs. */
  Caller,
  State,
  Result,
  Size,
}

enum State {
  Running,
  Answered,
  /** Its boundary is gone, and its process goes on elsewhere. */
  Cut,
  /** The host has stopped its process. */
  Halted,
}

const MOST_ARGUMENTS = 15;
const slots = memory.data((MOST_ARGUMENTS + 1) * 8, 8);
let priority: u32 = 0;
let depth: u32 = 0;

export function callSlots(): usize {
  return slots;
}

export function resultSlot(): usize {
  return rootSlot(Root.Result);
}

export function hostCallDepth(): u32 {
  return depth;
}

/** 0 stands for the middle priority. */
export function setHostCallPriority(value: u32): void {
  priority = value;
}

export function isBoundary(context: Oop): bool {
  return rawSlot(context, ContextSlot.Method) === load<Oop>(rootSlot(Root.BoundaryMethod));
}

/** A method that answers its argument, with the last two literals that images expect when they print a stack. */
function boundaryMethod(): Oop {
  if (root(Root.BoundaryMethod) !== NIL) return root(Root.BoundaryMethod);
  const literals = 2;
  const bytes = (literals + 1) << 3;
  const method = newBits(indexOfClass(specialObject(Special.ClassCompiledMethod)), Format.Method, bytes + 5);
  const schedulerBinding = specialObject(Special.SchedulerAssociation);
  const binding = newPointers(classIndexOf(schedulerBinding), Format.Fixed, slotCount(schedulerBinding));
  setRawSlot(binding, 1, classOf(NIL));
  setRawSlot(method, 0, smallInteger(isSpur ? literals : literals << 9));
  setRawSlot(method, 1, NIL);
  setRawSlot(method, 2, binding);
  const returnTop = 124;
  store<u8>(bodyOf(method) + bytes, returnTop);
  setRoot(Root.BoundaryMethod, method);
  return method;
}

function newBoundary(sender: Oop): Oop {
  const method = boundaryMethod();
  const context = newPointers(ClassIndex.Context, Format.FixedAndIndexable, ContextSlot.FirstTemporary + 4);
  setRawSlot(context, ContextSlot.Sender, sender);
  setRawSlot(context, ContextSlot.Pc, smallInteger(initialPcOf(method)));
  setRawSlot(context, ContextSlot.StackSize, smallInteger(0));
  setRawSlot(context, ContextSlot.Method, method);
  return context;
}

function startProcess(): void {
  const model = activeProcess();
  const process = newPointers(classIndexOf(model), Format.Fixed, max(fixedSlotCount(classOf(model)), slotCount(model)));
  const levels = slotCount(readyLists());
  setRawSlot(process, ProcessSlot.Priority, smallInteger(priority !== 0 ? min(priority, levels) : (levels + 1) >> 1));
  if (hasActiveProcess()) {
    if (priorityOf(model) > priorityOf(process)) rescheduleSoon();
    makeReady(model, true);
    parkActiveProcess();
  }
  setActiveProcess(process);
}

function startSend(boundary: Oop, selector: usize, argumentCount: u32): void {
  const frame = startPage(boundary);
  const count = min<u32>(argumentCount, MOST_ARGUMENTS);
  copySlots(frame, slots, count + 1);
  setTop(frame, dispatch(frame, selectorFor(follow(objectAt(selector)), count, 0)));
  // A method that only answers a field never polls, however often the host sends it.
  if (collectionIsDue()) collectAsNeeded();
}

/** The context of the host primitive that is running, or nil if there is none or it has been unwound. */
function callingPrimitive(): Oop {
  const primitives = root(Root.HostPrimitives);
  return primitives !== NIL && slotOf(primitives, 0) === activeContext() ? activeContext() : NIL;
}

/** Sends a message to the receiver and arguments in `callSlots`, in the process of the host primitive if there is one. */
export function beginHostCall(selector: usize, argumentCount: u32): void {
  const caller = callingPrimitive();
  const page = runningPage;
  if (caller === NIL) startProcess();
  else if (page !== null) leavePage(page);

  const boundary = newBoundary(caller);
  const entry = allocate(ClassIndex.Array, Format.Indexable, Entry.Size);
  setRawSlot(entry, Entry.Outer, root(Root.Entry));
  setRawSlot(entry, Entry.Boundary, boundary);
  setRawSlot(entry, Entry.Process, activeProcess());
  setRawSlot(entry, Entry.Caller, caller);
  setRawSlot(entry, Entry.Result, NIL);
  setState(entry, State.Running);
  setRoot(Root.Entry, entry);
  depth++;
  startSend(boundary, selector, argumentCount);
}

/** The same in a new process, between runs. It leaves the call's boundary in `resultSlot`. */
export function beginAsyncCall(selector: usize, argumentCount: u32): void {
  startProcess();
  setRoot(Root.Result, newBoundary(NIL));
  startSend(root(Root.Result), selector, argumentCount);
}

function stateOf(entry: Oop): State {
  return smallIntegerValue(rawSlot(entry, Entry.State)) as State;
}

function setState(entry: Oop, state: State): void {
  setRawSlot(entry, Entry.State, smallInteger(state));
}

/** The innermost entry that has this value in this field, or nil. */
function entryWith(field: Entry, value: Oop): Oop {
  let entry = root(Root.Entry);
  while (entry !== NIL && slotOf(entry, field) !== value) entry = slotOf(entry, Entry.Outer);
  return entry;
}

/** The depth of the innermost synchronous call in the active process, or 0. */
export function activeCallDepth(): u32 {
  let count: u32 = 0;
  for (let entry = entryWith(Entry.Process, activeProcess()); entry !== NIL; entry = slotOf(entry, Entry.Outer))
    count++;
  return count;
}

/** The active context is this boundary. Its process ends, unless the call came from a primitive. */
export function finishHostCall(boundary: Oop, result: Oop): void {
  const entry = entryWith(Entry.Boundary, boundary);
  markReturned(boundary);
  setRoot(Root.ActiveContext, NIL);
  if (entry !== NIL) {
    setState(entry, State.Answered);
    setSlot(entry, Entry.Result, result);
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
  const entry = root(Root.Entry);
  if (entry === NIL || stateOf(entry) === State.Running) return false;
  setRoot(Root.Result, slotOf(entry, Entry.Result));
  if (stateOf(entry) === State.Cut) popEntry(entry);
  else leaveEntry(entry);
  leaveWith(stateOf(entry) === State.Answered ? Status.Returned : Status.Unwound);
  return true;
}

/** A callback goes back to its primitive, whatever was running. */
function leaveEntry(entry: Oop): void {
  popEntry(entry);
  const caller = slotOf(entry, Entry.Caller);
  if (caller === NIL) {
    if (!hasActiveProcess()) runNextProcess();
    return;
  }
  if (hasActiveProcess()) {
    makeReady(activeProcess(), true);
    parkActiveProcess();
    rescheduleSoon();
  }
  const process = slotOf(entry, Entry.Process);
  setActiveProcess(process);
  setRoot(Root.ActiveContext, caller);
}

function popEntry(entry: Oop): void {
  setRoot(Root.Entry, slotOf(entry, Entry.Outer));
  depth--;
}

/** The boundary of the innermost call, if that came from a primitive of the active process. Otherwise nil. */
export function callbackBoundary(): Oop {
  const entry = root(Root.Entry);
  const isCallback = entry !== NIL && slotOf(entry, Entry.Caller) !== NIL && stateOf(entry) === State.Running;
  return isCallback && slotOf(entry, Entry.Process) === activeProcess() ? slotOf(entry, Entry.Boundary) : NIL;
}

/** With no process active: goes back to the primitive that made the innermost call, and hands the host `unwinding`. */
export function leaveCallback(unwinding: Oop): void {
  setState(root(Root.Entry), State.Halted);
  setSlot(root(Root.Entry), Entry.Result, unwinding);
  returnIfFinished();
}

/** A boundary is being dropped from its chain, so its call will never answer. `returnIfFinished` tells the host. */
export function noteCut(boundary: Oop): void {
  const entry = entryWith(Entry.Boundary, boundary);
  if (entry !== NIL) setState(entry, State.Cut);
  else leaveWith(Status.Stopped);
}

/** What the process was doing never runs again. */
export function abandonProcess(address: usize): void {
  const process = objectAt(address);
  if (!hasSlots(process, ProcessSlot.List + 1)) return;
  if (hasActiveProcess() && activeProcess() === process) parkActiveProcess();
  const list = slotOf(process, ProcessSlot.List);
  if (hasSlots(list, 2)) remove(list, process);
  setRawSlot(process, ProcessSlot.List, NIL);
  setRawSlot(process, ProcessSlot.SuspendedContext, NIL);
}

/** Gives up the innermost call. */
export function abandonHostCall(): void {
  const entry = root(Root.Entry);
  if (entry === NIL) return;
  abandonProcess(slotOf(entry, Entry.Process) as usize);
  leaveEntry(entry);
}

/** Gives up the active process's call, which is not the innermost. It ends as unwound when its turn comes. */
export function haltActiveCall(): void {
  const entry = entryWith(Entry.Process, activeProcess());
  if (entry === NIL) return;
  setState(entry, State.Halted);
  abandonProcess(activeProcess() as usize);
}
