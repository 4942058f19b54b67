// The poll: the one place where the interpreter stops running a method to collect, to switch processes
// for an event, or to have hot code compiled. Each Enter and Loop counts down to its own next poll.

import { startsWithoutSwitch } from "../code/codes";
import { CodeKind, CounterWord, Op, SendWord, UNWIND_MARKER } from "../code/instructions";
import { Code, codeAt, opAt, Selector } from "../code/records";
import { targetFor } from "../code/targets";
import { jitEvent } from "../imports";
import { sampleIsWanted, takeSample } from "../inspection";
import { collectionIsDue } from "../memory/allocation";
import { CODE_START } from "../memory/layout";
import { classIndexOf } from "../memory/object";
import { NEVER, POLL_INTERVAL } from "../settings";
import { count } from "../statistics";
import { Counter } from "../status";
import { collectIfDue, forwardersShouldGo, removeForwarders } from "./collection";
import { compiledCodeIsPaused, hasCompiledFrames, resumeCompiledCode, stepDownTo } from "./compiled";
import { detachRunningPage } from "./contexts";
import { deliverEvents, eventsAreDue } from "./events";
import { JitEvent, PAGE_OVERFLOW_BIT } from "./frame-layout";
import { proceed } from "./resume";
import { resolve } from "./sends";
import { callerFrame, callerIp, frameClosure, runningPage, setTop, topFrame, topIp } from "./stack";

/** Keeps the count of passes true. */
export function setCountdown(counter: usize, countdown: i32): void {
  const change = countdown - load<i32>(counter, CounterWord.Countdown);
  store<u32>(counter, min<u32>(load<u32>(counter, CounterWord.Passes) + change, NEVER >> 1), CounterWord.Passes);
  store<i32>(counter, countdown, CounterWord.Countdown);
}

/** At the Enter or Loop of the top frame. Answers the next instruction, which may be the same again. */
export function poll(): usize {
  const counter = topIp;
  const hasOverflowed = (topFrame & PAGE_OVERFLOW_BIT) !== 0;
  const isDue = hasOverflowed || collectionIsDue() || eventsAreDue() || forwardersShouldGo();
  if (isDue && hasCompiledFrames()) {
    setCountdown(counter, 0);
    return stepDownTo(0);
  }
  count(Counter.InterpreterPolls);
  if (compiledCodeIsPaused) resumeCompiledCode();
  const isHot = load<u32>(counter, CounterWord.Passes) >= load<u32>(counter, CounterWord.Threshold);
  if (isHot && !compiledCodeIsPaused && load<u32>(counter, CounterWord.Entry) === 0) {
    jitEvent(JitEvent.Hot, counter, topFrame);
  }
  if (load<i32>(counter, CounterWord.StepDowns) > (POLL_INTERVAL * 3) / 4)
    jitEvent(JitEvent.KeepsSteppingDown, counter, 0);
  store<u32>(counter, 0, CounterWord.StepDowns);
  setCountdown(counter, POLL_INTERVAL);
  if (!isDue) return counter;

  const maySwitch = opAt(counter) === Op.Loop || mayInterruptStart(codeAt(counter));
  setTop(topFrame, counter + CounterWord.Size);
  if (sampleIsWanted) takeSample();
  if (hasOverflowed) detachRunningPage();
  if (forwardersShouldGo()) removeForwarders();
  collectIfDue();
  if (maySwitch) deliverEvents();
  return proceed();
}

/** Images count on `ensure:`, and a block sent `valueNoContextSwitch`, setting themselves up undisturbed. */
function mayInterruptStart(code: Code): bool {
  if (code.kind === CodeKind.Method) return code.primitive !== UNWIND_MARKER;
  if (callerIp(topFrame) < (CODE_START as usize)) return true;
  const selector = load<Selector>(callerIp(topFrame) - SendWord.Size, SendWord.Selector);
  const target = targetFor(selector, classIndexOf(frameClosure(topFrame)));
  return !resolve(target) || !startsWithoutSwitch(target.code.primitive);
}

/** Compiled code polls without leaving, and steps down only if this answers true. */
export function compiledPollIsDue(): bool {
  count(Counter.CompiledPolls);
  return collectionIsDue() || eventsAreDue();
}

const UNCOUNTED_INTERVAL = 1 << 14;
let uncountedTurns = 0;

/** As `proceed`, for the few paths that can form a loop with no Enter or Loop in it. */
export function proceedOrPoll(): usize {
  if (++uncountedTurns < UNCOUNTED_INTERVAL) return proceed();
  if (hasCompiledFrames()) return stepDownTo(0);
  uncountedTurns = 0;
  collectIfDue();
  if (eventsAreDue()) deliverEvents();
  return proceed();
}

/** Counting assumes short turns. Around a slow primitive, this makes the running loops poll at their next. */
export function hurryPolls(): void {
  const page = runningPage;
  if (page === null || !eventsAreDue()) return;
  for (let frame = topFrame; frame > page.bottom; frame = callerFrame(frame)) {
    const code = codeAt(callerIp(frame));
    for (let index: u32 = 0; index < code.instructionCount; index++) {
      const ip = code.start + code.mapEntry(index).offset;
      if (opAt(ip) === Op.Loop || opAt(ip) === Op.Enter) setCountdown(ip, 0);
    }
  }
}
