// Processes and semaphores, in the image's own objects. A switch leaves no page running: the next
// `proceed` takes up the new process's context. It needs all compiled frames to have stepped down.

import { Fault, stop } from "../faults";
import { imageFlags } from "../memory/format";
import {
  BINDING_VALUE,
  ClassIndex,
  Format,
  ImageFlag,
  ListSlot,
  ProcessSlot,
  SchedulerSlot,
  Special,
} from "../memory/layout";
import {
  follow,
  formatOf,
  headerClassIndex,
  isImmediate,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  setSlot,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { Root, root, rootSlot, setRoot } from "../memory/roots";
import { count } from "../statistics";
import { Counter } from "../status";
import { callPriority } from "./boundaries";
import { activeContext } from "./contexts";
import { callsOverlap } from "./entry";
import { longestChain } from "./returns";
import { leavePage, runningPage } from "./stack";

/** No process above this priority is ready to run. */
export let highestReady: u32 = 0xffff;

/**
 * The scheduler writes fields directly, which a context or a closure cannot bear. A switch asks this a dozen times,
 * so it has one branch. `slots` is small, so the header's own count will do.
 */
export function isRecord(oop: Oop, slots: u32): bool {
  if (isImmediate(oop)) return false;
  const isPlain = (headerClassIndex(oop) - ClassIndex.Context >
    ((ClassIndex.BlockContext - ClassIndex.Context) as u32)) as u32;
  return (
    (isPlain &
      ((formatOf(oop) <= (Format.Ephemeron as u32)) as u32) &
      ((load<u8>(oop as usize, 7) >= slots) as u32)) !==
    0
  );
}

function sound(oop: Oop, slots: u32): Oop {
  if (!inline.always(isRecord(oop, slots))) stop(Fault.MalformedScheduler);
  return oop;
}

/** The record in a field of another. A forwarder is no record, so only that case needs to look for one. */
function recordAt(holder: Oop, index: u32, slots: u32): Oop {
  const value = rawSlot(holder, index);
  return inline.always(isRecord(value, slots)) ? value : followToRecord(value, slots);
}

function followToRecord(oop: Oop, slots: u32): Oop {
  return sound(follow(oop), slots);
}

function known(which: Root): Oop {
  return load<Oop>(rootSlot(which));
}

/** Call when objects may have changed their identity or their class. */
export function forgetScheduler(): void {
  setRoot(Root.Scheduler, 0);
  setRoot(Root.ReadyLists, 0);
}

function findScheduler(): Oop {
  const specials = sound(root(Root.SpecialObjects), Special.SchedulerAssociation + 1);
  const binding = recordAt(specials, Special.SchedulerAssociation, 2);
  setRoot(Root.SchedulerBinding, binding);
  setRoot(Root.Scheduler, recordAt(binding, BINDING_VALUE, 2));
  return known(Root.Scheduler);
}

export function scheduler(): Oop {
  const last = known(Root.Scheduler);
  if (last !== 0 && rawSlot(known(Root.SchedulerBinding), BINDING_VALUE) === last) {
    if (rawSlot(known(Root.SpecialObjects), Special.SchedulerAssociation) === known(Root.SchedulerBinding)) return last;
  }
  return findScheduler();
}

export function readyLists(): Oop {
  const holder = inline.always(scheduler());
  if (rawSlot(holder, SchedulerSlot.Lists) !== known(Root.ReadyLists))
    setRoot(Root.ReadyLists, recordAt(holder, SchedulerSlot.Lists, 1));
  return known(Root.ReadyLists);
}

export function activeProcess(): Oop {
  return inline.always(recordAt(scheduler(), SchedulerSlot.ActiveProcess, ProcessSlot.List + 1));
}

/** False when every process waits. The scheduler then still names the last one that ran. */
export function hasActiveProcess(): bool {
  return runningPage !== null || root(Root.ActiveContext) !== NIL;
}

export function isProcess(oop: Oop): bool {
  if (!isRecord(oop, ProcessSlot.List + 1) || !isSmallInteger(rawSlot(oop, ProcessSlot.Priority))) return false;
  return ((smallIntegerValue(rawSlot(oop, ProcessSlot.Priority)) - 1) as u64) < (slotCount(readyLists()) as u64);
}

export function isSemaphore(oop: Oop): bool {
  return isRecord(oop, ListSlot.ExcessSignals + 1) && isSmallInteger(rawSlot(oop, ListSlot.ExcessSignals));
}

export function priorityOf(process: Oop): u32 {
  return smallIntegerValue(rawSlot(inline.always(sound(process, ProcessSlot.List + 1)), ProcessSlot.Priority)) as u32;
}

export function readyList(priority: u32): Oop {
  const lists = readyLists();
  if (priority - 1 >= slotCount(lists)) stop(Fault.MalformedScheduler);
  return inline.always(recordAt(lists, priority - 1, 2));
}

export function isEmptyList(list: Oop): bool {
  return rawSlot(list, ListSlot.First) === NIL;
}

export function addLast(list: Oop, process: Oop): void {
  if (isEmptyList(list)) setSlot(list, ListSlot.First, process);
  else setSlot(recordAt(list, ListSlot.Last, 1), ProcessSlot.Next, process);
  setSlot(list, ListSlot.Last, process);
  setRawSlot(process, ProcessSlot.Next, NIL);
  setSlot(process, ProcessSlot.List, list);
}

function addFirst(list: Oop, process: Oop): void {
  if (isEmptyList(list)) setSlot(list, ListSlot.Last, process);
  setSlot(process, ProcessSlot.Next, slotOf(list, ListSlot.First));
  setSlot(list, ListSlot.First, process);
  setSlot(process, ProcessSlot.List, list);
}

export function removeFirst(list: Oop): Oop {
  const first = inline.always(recordAt(list, ListSlot.First, ProcessSlot.List + 1));
  inline.always(unlink(list, NIL, first));
  return first;
}

/** Answers whether the process was on the list. */
export function remove(list: Oop, process: Oop): bool {
  if (!isRecord(list, 2)) return false;
  let previous = NIL;
  let each = slotOf(list, ListSlot.First);
  for (let steps = longestChain(); each !== process; steps--) {
    if (steps === 0 || !isRecord(each, 1)) return false;
    previous = each;
    each = slotOf(each, ProcessSlot.Next);
  }
  unlink(list, previous, process);
  return true;
}

function unlink(list: Oop, previous: Oop, process: Oop): void {
  const isLast = slotOf(list, ListSlot.Last) === process;
  const next = isLast ? NIL : slotOf(process, ProcessSlot.Next);
  if (previous === NIL) setSlot(list, ListSlot.First, next);
  else setSlot(previous, ProcessSlot.Next, next);
  if (isLast) setSlot(list, ListSlot.Last, previous);
  setRawSlot(process, ProcessSlot.Next, NIL);
}

export function makeReady(process: Oop, goesFirst: bool): void {
  const priority = priorityOf(process);
  if (goesFirst) addFirst(readyList(priority), process);
  else addLast(readyList(priority), process);
  highestReady = max(highestReady, priority);
}

/** 0 if no process is ready. Only the VM makes processes ready, but a full search comes before giving up. */
export function highestReadyPriority(): u32 {
  const lists = readyLists();
  let priority = min(highestReady, slotCount(lists));
  while (priority > 0 && isEmptyList(inline.always(recordAt(lists, priority - 1, 2)))) priority--;
  highestReady = priority > 0 ? priority : 0xffff;
  return priority;
}

/** Stores the running context in its process, and leaves nothing running. */
export function parkActiveProcess(): void {
  if (!hasActiveProcess()) return;
  setSlot(activeProcess(), ProcessSlot.SuspendedContext, activeContext());
  const page = runningPage;
  if (page !== null) leavePage(page);
  setRoot(Root.ActiveContext, NIL);
}

export function setActiveProcess(process: Oop): void {
  setSlot(scheduler(), SchedulerSlot.ActiveProcess, process);
}

export function transferTo(process: Oop): void {
  if (hasActiveProcess()) parkActiveProcess();
  inline.always(setActiveProcess(process));
  setRawSlot(process, ProcessSlot.List, NIL);
  setRoot(Root.ActiveContext, slotOf(process, ProcessSlot.SuspendedContext));
  setRawSlot(process, ProcessSlot.SuspendedContext, NIL);
  count(Counter.ProcessSwitches);
}

/** For when the active process cannot go on. */
export function runNextProcess(): void {
  parkActiveProcess();
  while (!hasActiveProcess()) {
    const priority = highestReadyPriority();
    if (priority === 0) return;
    transferTo(removeFirst(readyList(priority)));
  }
}

export function wouldPreempt(process: Oop): bool {
  return !hasActiveProcess() || priorityOf(process) > priorityOf(activeProcess());
}

export function resume(process: Oop): void {
  if (wouldPreempt(process)) preempt(process);
  else makeReady(process, false);
}

export function preempt(process: Oop): void {
  if (hasActiveProcess()) makeReady(activeProcess(), keepsItsPlace(activeProcess()));
  transferTo(process);
}

/** Older images send a pre-empted process to the back, which would interleave the host's calls. */
function keepsItsPlace(process: Oop): bool {
  if ((imageFlags & ImageFlag.PreemptionDoesNotYield) !== 0) return true;
  return callsOverlap() && priorityOf(process) === callPriority();
}

export function addSignals(semaphore: Oop, change: i64): void {
  const signals = smallIntegerValue(rawSlot(semaphore, ListSlot.ExcessSignals)) + change;
  setRawSlot(semaphore, ListSlot.ExcessSignals, smallInteger(min<i64>(signals, 0x3fffffff)));
}

/** Does nothing unless it is a semaphore. */
export function signal(semaphore: Oop): void {
  if (!isSemaphore(semaphore)) return;
  if (isEmptyList(semaphore)) addSignals(semaphore, 1);
  else resume(removeFirst(semaphore));
}
