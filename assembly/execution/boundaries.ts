// What a call from the host starts with: a boundary, which is a context that is never run, so that returning to it
// ends the call; and, unless a primitive makes the call, a process. Most calls are short, so both come cheaply.

import { allocate, newBits, newPointers } from "../memory/allocation";
import { classOf, fixedSlotCount, indexOfClass } from "../memory/classes";
import { isSpur } from "../memory/format";
import { ClassIndex, ContextSlot, Format, ProcessSlot, SchedulerSlot, Special } from "../memory/layout";
import { bytecodesOf, initialPcOf } from "../memory/method";
import {
  bodyOf,
  classIndexOf,
  fillSlots,
  headerClassIndex,
  NIL,
  Oop,
  objectAt,
  rawSlot,
  setRawSlot,
  setSlot,
  slotCount,
  smallInteger,
} from "../memory/object";
import { Root, root, rootSlot, setRoot, specialObject } from "../memory/roots";
import { BoundarySlot } from "../status";
import { rescheduleSoon } from "./events";
import {
  activeProcess,
  hasActiveProcess,
  highestReady,
  makeReady,
  parkActiveProcess,
  priorityOf,
  readyLists,
  scheduler,
  setActiveProcess,
} from "./scheduler";

let chosenPriority: u32 = 0;
let priority: u32 = 0;

/** 0 stands for the middle priority. */
export function setHostCallPriority(value: u32): void {
  chosenPriority = value;
  setRoot(Root.LastCallProcess, 0);
}

export function callPriority(): u32 {
  const levels = slotCount(readyLists());
  return chosenPriority !== 0 ? min(chosenPriority, levels) : (levels + 1) >> 1;
}

export function isBoundary(context: Oop): bool {
  const isMarked = rawSlot(context, ContextSlot.Method) === load<Oop>(rootSlot(Root.BoundaryMethod));
  return isMarked && slotCount(context) > (BoundarySlot.Message as u32);
}

/** A method that answers its argument, with the last two literals that images expect when they print a stack. */
function boundaryMethod(): Oop {
  if (root(Root.BoundaryMethod) !== NIL) return root(Root.BoundaryMethod);
  const literals = 4;
  const bytes = (literals + 1) << 3;
  const method = newBits(indexOfClass(specialObject(Special.ClassCompiledMethod)), Format.Method, bytes + 5);
  const schedulerBinding = specialObject(Special.SchedulerAssociation);
  const binding = newPointers(classIndexOf(schedulerBinding), Format.Fixed, slotCount(schedulerBinding));
  setRawSlot(binding, 1, classOf(NIL));
  setRawSlot(method, 0, smallInteger(isSpur ? literals : literals << 9));
  setRawSlot(method, 1, schedulerBinding);
  setRawSlot(method, 3, NIL);
  setRawSlot(method, 4, binding);
  setRoot(Root.BoundaryMethod, method);
  setBoundaryEnding(NIL as usize);
  return method;
}

/**
 * No host waits for a boundary in a saved image, which runs it as any other context. So while it is saved, its
 * method sends this selector to `Processor`, to end the process. Nil makes it only answer again.
 */
export function setBoundaryEnding(selector: usize): void {
  const method = root(Root.BoundaryMethod);
  if (method === NIL) return;
  const returnTop: u32 = 124;
  const pushFirstAndSendSecond: u32 = 64 | (209 << 8);
  setSlot(method, 2, objectAt(selector));
  store<u32>(bytecodesOf(method), objectAt(selector) === NIL ? returnTop : pushFirstAndSendSecond | (returnTop << 16));
}

export function newBoundary(sender: Oop): Oop {
  const method = boundaryMethod();
  const context = newPointers(ClassIndex.Context, Format.FixedAndIndexable, ContextSlot.FirstTemporary + 4);
  setRawSlot(context, ContextSlot.Sender, sender);
  setRawSlot(context, ContextSlot.Pc, smallInteger(initialPcOf(method)));
  setRawSlot(context, ContextSlot.StackSize, smallInteger(0));
  setRawSlot(context, ContextSlot.Method, method);
  return context;
}

export function takeBoundary(sender: Oop): Oop {
  const spare = load<Oop>(rootSlot(Root.SpareBoundary));
  if (spare === 0) return newBoundary(sender);
  setRoot(Root.SpareBoundary, 0);
  if (sender !== NIL) setSlot(spare, ContextSlot.Sender, sender);
  return spare;
}

/** For one that no Smalltalk code can have seen. */
export function recycleBoundary(boundary: Oop): void {
  setRawSlot(boundary, ContextSlot.Sender, NIL);
  setRoot(Root.SpareBoundary, boundary);
}

/** It has no priority yet. */
export function newProcessLike(model: Oop): Oop {
  return newPointers(classIndexOf(model), Format.Fixed, max(fixedSlotCount(classOf(model)), slotCount(model)));
}

/** Answers a new process, which is now the active one. */
export function startProcess(): Oop {
  const last = load<Oop>(rootSlot(Root.LastCallProcess));
  const holder = load<Oop>(rootSlot(Root.LastCallScheduler));
  if (last === 0 || rawSlot(holder, SchedulerSlot.ActiveProcess) !== last) return startFirstProcess();
  const count = inline.always(slotCount(last));
  if (inline.always(hasActiveProcess()) || count <= (ProcessSlot.List as u32)) return startFirstProcess();
  const classIndex = headerClassIndex(last);
  const process = inline.always(allocate(classIndex, Format.Fixed, count));
  const body = bodyOf(process);
  inline.always(fillSlots(body, count, NIL));
  setRawSlot(process, ProcessSlot.Priority, smallInteger(priority));
  if (highestReady > priority) rescheduleSoon();
  inline.always(setSlot(holder, SchedulerSlot.ActiveProcess, process));
  setRoot(Root.LastCallProcess, process);
  return process;
}

/** The first since the image last ran processes of its own. */
function startFirstProcess(): Oop {
  const model = activeProcess();
  const process = newProcessLike(model);
  priority = callPriority();
  setRawSlot(process, ProcessSlot.Priority, smallInteger(priority));
  if (hasActiveProcess()) {
    if (priorityOf(model) > priority) rescheduleSoon();
    makeReady(model, true);
    parkActiveProcess();
  }
  setActiveProcess(process);
  setRoot(Root.LastCallProcess, process);
  setRoot(Root.LastCallScheduler, scheduler());
  return process;
}
