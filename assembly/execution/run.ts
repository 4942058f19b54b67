// What the host calls to run an image.

import { lookUp } from "../code/targets";
import { ProcessSlot } from "../memory/layout";
import { NIL, objectAt, setRawSlot, slotOf } from "../memory/object";
import { Root, root, setRoot } from "../memory/roots";
import { Status } from "../status";
import { forgetTranslations, startCollector } from "./collection";
import { NATIVE_STACK_UNUSED } from "./compiled";
import { activeContext as activeContextOop } from "./contexts";
import { beginHostCall, returnIfFinished } from "./entry";
import { currentDeadline, deliverEvents, eventsAreDue, restoreDeadline, setDeadline } from "./events";
import { interpret } from "./interpreter";
import { beginQueuedCall, isQueued, serveQueue } from "./queued-calls";
import { isLeaving, proceed, takeStatus } from "./resume";
import { activeProcess, hasActiveProcess, runNextProcess } from "./scheduler";
import { LEAVE, runningPage } from "./stack";

/** Once, after loading. */
export function start(): void {
  startCollector();
  setRoot(Root.ActiveContext, slotOf(activeProcess(), ProcessSlot.SuspendedContext));
  setRawSlot(activeProcess(), ProcessSlot.SuspendedContext, NIL);
}

export function run(deadline: f64): Status {
  if (returnIfFinished()) return takeStatus();
  const outerDeadline = currentDeadline();
  setDeadline(Infinity);
  if (isQueued(root(Root.ActiveContext))) beginQueuedCall();
  if (!hasActiveProcess() || eventsAreDue()) deliverEvents();
  restoreDeadline(outerDeadline);
  return serveQueue(runUntil(deadline));
}

/** Begins a synchronous call and runs. Events wait for a poll, since reading the clock can cost more than the call. */
export function runHostCall(selector: usize, argumentCount: u32, deadline: f64): Status {
  beginHostCall(selector, argumentCount);
  return runUntil(deadline);
}

function runUntil(deadline: f64): Status {
  const outerDeadline = currentDeadline();
  setDeadline(deadline);
  if (runningPage !== null ? !isLeaving() : proceed() !== LEAVE) interpret(0, NATIVE_STACK_UNUSED);
  restoreDeadline(outerDeadline);
  return takeStatus();
}

export function suspendActiveProcess(): void {
  runNextProcess();
}

/** Code that is already translated knows nothing of a new breakpoint, so this drops it. */
export function setBreakpoints(methods: usize): void {
  setRoot(Root.Breakpoints, objectAt(methods));
  forgetTranslations();
}

export function activeContext(): usize {
  return activeContextOop() as usize;
}

export function lookUpMethod(behavior: usize, selector: usize): usize {
  return lookUp(objectAt(behavior), objectAt(selector)) as usize;
}
