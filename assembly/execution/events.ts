// What happens outside the running process: timers, signals from the host, and the end of a slice.
// They wait here until a poll.

import { clock } from "../imports";
import { sampleIsWanted } from "../inspection";
import { Special } from "../memory/layout";
import { hasSlots, slotOf } from "../memory/object";
import { specialObject } from "../memory/roots";
import { Status } from "../status";
import { leaveWith } from "./resume";
import {
  activeProcess,
  hasActiveProcess,
  highestReadyPriority,
  makeReady,
  priorityOf,
  runNextProcess,
  signal,
} from "./scheduler";

const EXTERNAL_SEMAPHORES: u32 = 1 << 13;
const externalSignals = memory.data(EXTERNAL_SEMAPHORES * 2, 2);
let highestExternal: u32 = 0;
/** A bit for each special object that is due a signal. */
let specialSignals: u64 = 0;
let mustReschedule = false;

let timerTime: f64 = Infinity;
let idleEnd: f64 = Infinity;
let shortestRest: f64 = 0;
let deadline: f64 = 0;

export function setTimer(time: f64): void {
  timerTime = time;
}

export function setDeadline(time: f64): void {
  deadline = time;
  idleEnd = Infinity;
}

export function currentDeadline(): f64 {
  return deadline;
}

/** For the run around one that has ended. */
export function restoreDeadline(time: f64): void {
  deadline = time;
}

/** An idle image asks to rest for a millisecond at a time. A timer or a signal still ends a longer rest at once. */
export function setShortestRest(microseconds: f64): void {
  shortestRest = microseconds;
}

export function idleUntil(time: f64): void {
  idleEnd = max(time, clock() + shortestRest);
  leaveWith(Status.Idle);
}

export function wakeTime(): f64 {
  return hasSignals() ? 0 : min(timerTime, idleEnd);
}

/** Indexes start at 1. */
export function signalExternalSemaphore(index: u32): void {
  if (index - 1 >= EXTERNAL_SEMAPHORES - 1) return;
  const signals = externalSignals + (index << 1);
  store<u16>(signals, min<u32>(load<u16>(signals) + 1, 0xffff));
  highestExternal = max(highestExternal, index);
}

export function signalSoon(semaphore: Special): void {
  specialSignals |= (1 as u64) << semaphore;
}

export function signalInterrupt(): void {
  signalSoon(Special.InterruptSemaphore);
}

/** For when a process was made active over one of a higher priority. */
export function rescheduleSoon(): void {
  mustReschedule = true;
}

function hasSignals(): bool {
  return highestExternal !== 0 || specialSignals !== 0;
}

export function eventsAreDue(): bool {
  return hasSignals() || mustReschedule || clock() >= min(timerTime, deadline) || sampleIsWanted;
}

export function deliverEvents(): void {
  const now = clock();
  if (mustReschedule || !hasActiveProcess()) reschedule();
  if (now >= timerTime) {
    timerTime = Infinity;
    signalSoon(Special.TimerSemaphore);
  }
  for (; specialSignals !== 0; specialSignals &= specialSignals - 1)
    signal(specialObject(ctz(specialSignals) as Special));
  for (let index: u32 = 1; index <= highestExternal; index++) {
    const table = specialObject(Special.ExternalObjects);
    for (let left = load<u16>(externalSignals + (index << 1)); left > 0 && hasSlots(table, index); left--) {
      signal(slotOf(table, index - 1));
    }
    store<u16>(externalSignals + (index << 1), 0);
  }
  highestExternal = 0;
  if (now >= deadline) leaveWith(Status.SliceEnded);
}

function reschedule(): void {
  mustReschedule = false;
  if (hasActiveProcess()) {
    if (highestReadyPriority() <= priorityOf(activeProcess())) return;
    makeReady(activeProcess(), true);
  }
  runNextProcess();
}
