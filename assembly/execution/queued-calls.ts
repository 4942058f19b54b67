// Calls from the host that wait their turn. A slice can end anywhere, and images count on a process not being
// interrupted by another of its priority. So a call that comes while one is in the middle of its work joins the ready
// list, with its message in its boundary. A process that keeps it waiting for long is interrupted after all.

import { newPointers } from "../memory/allocation";
import { ClassIndex, Format, ListSlot, ProcessSlot } from "../memory/layout";
import { isContext, NIL, Oop, objectAt, setRawSlot, setSlot, slotCount, slotOf, smallInteger } from "../memory/object";
import { Root, root, setRoot } from "../memory/roots";
import { BoundarySlot, Status } from "../status";
import { callPriority, isBoundary, newBoundary, newProcessLike } from "./boundaries";
import { callSlots, pushEntry, resolved, startSend, takeOffList } from "./entry";
import { rescheduleSoon } from "./events";
import { longestChain } from "./returns";
import { activeProcess, hasActiveProcess, isRecord, makeReady, priorityOf, readyList, transferTo } from "./scheduler";

/** In slices, since time may pass without any work being done. */
const LONGEST_WAIT = 25;

/** Those that have not begun. While there is none, the ready list, which may be long, need not be searched. */
let queuedCount = 0;
let slicesWaited = 0;
let isInMidWork = false;

export function isQueued(context: Oop): bool {
  return isContext(context) && isBoundary(context) && slotOf(context, BoundarySlot.Message) !== NIL;
}

function firstInQueue(): Oop {
  if (queuedCount === 0) return NIL;
  let process = slotOf(readyList(callPriority()), ListSlot.First);
  for (let steps = longestChain(); steps > 0 && isRecord(process, ProcessSlot.List + 1); steps--) {
    if (isQueued(slotOf(process, ProcessSlot.SuspendedContext))) return process;
    process = slotOf(process, ProcessSlot.Next);
  }
  return NIL;
}

/** Not counting one whose turn has come. */
export function hasQueuedCall(): bool {
  return firstInQueue() !== NIL;
}

export function callMustWait(): bool {
  if (hasQueuedCall() || isQueued(root(Root.ActiveContext))) return true;
  if (!isInMidWork || !hasActiveProcess()) return false;
  return priorityOf(activeProcess()) >= callPriority() && activeProcess() !== root(Root.LongRunner);
}

/** Takes the message as `beginHostCall` does. Answers the new process, and leaves its boundary in `resultSlot`. */
export function queueCall(selector: usize, argumentCount: u32, isSynchronous: bool): usize {
  const mustWait = callMustWait();
  const message = newPointers(ClassIndex.Array, Format.Indexable, argumentCount + 2);
  setSlot(message, 0, resolved(objectAt(selector)));
  for (let index: u32 = 0; index <= argumentCount; index++)
    setSlot(message, index + 1, resolved(load<Oop>(callSlots() + (index << 3))));
  const boundary = newBoundary(NIL);
  setSlot(boundary, BoundarySlot.Message, message);
  queuedCount++;
  const process = newProcessLike(activeProcess());
  setRawSlot(process, ProcessSlot.Priority, smallInteger(callPriority()));
  setSlot(process, ProcessSlot.SuspendedContext, boundary);
  if (mustWait) makeReady(process, false);
  else admit(process);
  if (isSynchronous) pushEntry(process, boundary, NIL);
  setRoot(Root.Result, boundary);
  return process as usize;
}

/** The active context is its boundary. A run stops when it comes to one, so that the next can begin with this. */
export function beginQueuedCall(): void {
  const boundary = root(Root.ActiveContext);
  const message = slotOf(boundary, BoundarySlot.Message);
  const argumentCount = slotCount(message) - 2;
  setRawSlot(boundary, BoundarySlot.Message, NIL);
  queuedCount--;
  for (let index: u32 = 0; index <= argumentCount; index++)
    store<Oop>(callSlots() + (index << 3), slotOf(message, index + 1));
  slicesWaited = 0;
  startSend(boundary, slotOf(message, 0) as usize, argumentCount);
}

/** After a run. Lets the first call in if nothing else will, and answers the status for the host. */
export function serveQueue(status: Status): Status {
  isInMidWork = status === Status.SliceEnded || status === Status.Breakpoint;
  if (status === Status.Idle) setRoot(Root.LongRunner, NIL);
  const process = status <= Status.Stopped && !isQueued(root(Root.ActiveContext)) ? firstInQueue() : NIL;
  if (process === NIL) return status;
  if (hasActiveProcess()) {
    const isStuck = status === Status.Idle || status === Status.Waiting;
    if (!isStuck && activeProcess() !== root(Root.LongRunner) && ++slicesWaited < LONGEST_WAIT) return status;
    if (!isStuck) setRoot(Root.LongRunner, activeProcess());
  }
  admit(process);
  return Status.Stopped;
}

function admit(process: Oop): void {
  takeOffList(process);
  if (hasActiveProcess()) makeReady(activeProcess(), true);
  transferTo(process);
  rescheduleSoon();
}
