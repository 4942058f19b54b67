// Calls from the host. Each runs above a boundary: a context that is never run, so that returning to it
// ends the call. Calls return last in, first out; one that finishes out of turn waits in its entry.

import { selectorFor } from "../code/targets";
import { newArray, newBits, newPointers } from "../memory/allocation";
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
  TRUE,
} from "../memory/object";
import { Root, root, rootSlot, setRoot, specialObject } from "../memory/roots";
import { Status } from "../status";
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
  transferTo,
} from "./scheduler";
import { dispatch } from "./sends";
import { leavePage, runningPage, setTop } from "./stack";

enum Entry {
  Outer,
  Boundary,
  Process,
  /** The context of the host primitive that made the call; nil for a call between runs. */
  Caller,
  IsFinished,
  Result,
  /** The host primitives under way when the call began. */
  HostPrimitives,
  Size,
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

/** Sends a message to the receiver and arguments in `callSlots`. */
export function beginHostCall(selector: usize, argumentCount: u32): void {
  const outer = root(Root.Entry);
  const primitives = root(Root.HostPrimitives);
  const isCallback = primitives !== (outer === NIL ? NIL : slotOf(outer, Entry.HostPrimitives));
  const caller = isCallback ? activeContext() : NIL;
  const page = runningPage;
  if (!isCallback) startProcess();
  else if (page !== null) leavePage(page);

  const boundary = newBoundary(caller);
  const entry = newArray(Entry.Size);
  setRawSlot(entry, Entry.Outer, outer);
  setRawSlot(entry, Entry.Boundary, boundary);
  setRawSlot(entry, Entry.Process, activeProcess());
  setRawSlot(entry, Entry.Caller, caller);
  setRawSlot(entry, Entry.HostPrimitives, primitives);
  setRoot(Root.Entry, entry);
  depth++;

  const frame = startPage(boundary);
  const count = min<u32>(argumentCount, MOST_ARGUMENTS);
  copySlots(frame, slots, count + 1);
  setTop(frame, dispatch(frame, selectorFor(follow(objectAt(selector)), count, 0)));
}

function entryOf(boundary: Oop): Oop {
  let entry = root(Root.Entry);
  while (entry !== NIL && slotOf(entry, Entry.Boundary) !== boundary) entry = slotOf(entry, Entry.Outer);
  return entry;
}

/** The active context is this boundary. One with no entry, from a saved image or an abandoned call, just ends. */
export function finishHostCall(boundary: Oop, result: Oop): void {
  const entry = entryOf(boundary);
  markReturned(boundary);
  setRoot(Root.ActiveContext, NIL);
  if (entry !== NIL) {
    setRawSlot(entry, Entry.IsFinished, TRUE);
    setSlot(entry, Entry.Result, result);
  }
  if (!returnIfFinished()) runNextProcess();
}

/** Ends the innermost call if it has finished. */
export function returnIfFinished(): bool {
  const entry = root(Root.Entry);
  if (entry === NIL || rawSlot(entry, Entry.IsFinished) !== TRUE) return false;
  setRoot(Root.Result, slotOf(entry, Entry.Result));
  leaveEntry(entry);
  leaveWith(Status.Returned);
  return true;
}

/** A callback goes back to its primitive, whatever was running. */
function leaveEntry(entry: Oop): void {
  popEntry(entry);
  if (slotOf(entry, Entry.Caller) === NIL) {
    if (!hasActiveProcess()) runNextProcess();
    return;
  }
  if (hasActiveProcess()) makeReady(activeProcess(), true);
  setSlot(slotOf(entry, Entry.Process), ProcessSlot.SuspendedContext, slotOf(entry, Entry.Caller));
  transferTo(slotOf(entry, Entry.Process));
}

function popEntry(entry: Oop): void {
  setRoot(Root.Entry, slotOf(entry, Entry.Outer));
  depth--;
}

/** A boundary was unwound. The process goes on where it unwound to, once the host has left the call. */
export function noteUnwound(boundary: Oop): void {
  const entry = entryOf(boundary);
  if (entry !== NIL) setRawSlot(entry, Entry.IsFinished, smallInteger(0));
  leaveIfUnwound();
}

export function leaveIfUnwound(): bool {
  const entry = root(Root.Entry);
  if (entry === NIL || rawSlot(entry, Entry.IsFinished) !== smallInteger(0) || hasLeftUnwound) return false;
  popEntry(entry);
  hasLeftUnwound = true;
  leaveWith(Status.Unwound);
  return true;
}

/** One run ends one call. */
let hasLeftUnwound = false;

export function beginRun(): void {
  hasLeftUnwound = false;
}

/** Gives up the innermost call: what it was doing never runs again. */
export function abandonHostCall(): void {
  const entry = root(Root.Entry);
  if (entry === NIL) return;
  const process = slotOf(entry, Entry.Process);
  if (hasActiveProcess() && activeProcess() === process) parkActiveProcess();
  const list = slotOf(process, ProcessSlot.List);
  if (hasSlots(list, 2)) remove(list, process);
  setRawSlot(process, ProcessSlot.List, NIL);
  setRawSlot(process, ProcessSlot.SuspendedContext, NIL);
  leaveEntry(entry);
}
