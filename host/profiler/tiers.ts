// The time in each tier, for --stats. Timing each call between the tiers would cost more than the call, so this
// cuts the run into short windows and sees which tiers polled in each. Where both did, it does not guess.

import { Counter } from "../../assembly/status.js";
import type { Vm } from "../vm/vm.js";
import type { Listener, Span, Stopwatch } from "./stopwatch.js";

/** Long enough for compiled code to poll in. */
const WINDOW_MILLISECONDS = 0.2;
const WATCHED = [Counter.InterpreterPolls, Counter.CompiledPolls, Counter.StepDowns];

export class TierMeter implements Listener {
  /** In milliseconds. */
  readonly times = { interpreter: 0, compiled: 0, mixed: 0, hostPrimitives: 0 };
  private windowStart = 0;
  private counts = WATCHED.map(() => 0);

  constructor(private readonly stopwatch: Stopwatch) {
    stopwatch.listeners.push(this);
  }

  onTick(vm: Vm): void {
    if (this.stopwatch.smalltalk.self - this.windowStart >= WINDOW_MILLISECONDS) this.closeWindow(vm);
  }

  onSpan({ kind, self }: Span): void {
    if (kind === "primitive") this.times.hostPrimitives += self;
  }

  closeWindow({ core }: Vm): void {
    const counts = WATCHED.map((each) => core.counterAt(each));
    const [interpreted, compiled, stepDowns] = counts.map((count, index) => count - this.counts[index]);
    // Compiled code leaves a poll that is due to the interpreter.
    const hasInterpreted = interpreted > Math.min(stepDowns, 1);
    const tier = compiled === 0 ? "interpreter" : hasInterpreted ? "mixed" : "compiled";
    const now = this.stopwatch.smalltalk.self;
    this.times[tier] += now - this.windowStart;
    this.windowStart = now;
    this.counts = counts;
  }
}
