// Runs the core. Asynchronous work runs in slices of a few milliseconds with turns of the event loop between
// them, and sleeps while the image is idle. A synchronous call runs the core in a loop of its own, which may be
// nested inside a primitive.
//
// Calls from the host answer last in, first out, so an answer belongs to the innermost call.

import { SLOT_BYTES } from "../../assembly/memory/layout.js";
import { Status } from "../../assembly/status.js";
import type { Cancel } from "../platform/platform.js";
import { CallUnwound, TimeoutError, VmFault, WouldWait } from "./errors.js";
import type { Handle } from "./handles.js";
import type { Address, Oop } from "./heap.js";
import { activeProcess, contextsOf, describeProcesses, isBoundary } from "./stacks.js";
import type { Vm } from "./vm.js";

const SLICE_MILLISECONDS = 8;
const MOST_ARGUMENTS = 15;

export interface WaitOptions {
  signal?: AbortSignal;
  /** In milliseconds; by default the VM's. */
  timeout?: number;
  /** For a condition that should be tested more often than usual. */
  sliceMilliseconds?: number;
}

/**
 * Called at a breakpoint, where it may read the active process but not run Smalltalk. To let the process go on it
 * answers nothing. Otherwise the process is stopped for good, and then the function that it answered, which may
 * send messages, says what went wrong.
 */
export type BreakpointHandler = () => (() => Error) | undefined;

interface Waiter {
  isDone(): boolean;
  deadline: number;
  sliceMilliseconds: number;
  /** Without an error it has succeeded. */
  finish(error?: unknown): void;
}

interface AsyncCall {
  process: Handle;
  answer?: Handle;
  /** Gone once nobody wants the answer; the call is then abandoned as soon as it is the innermost. */
  waiter?: Waiter;
}

export class RunLoop {
  onBreakpoint: BreakpointHandler | undefined;
  /** Told of an error that belongs to no call. Without it, everything that is waiting fails with that error. */
  onError: ((error: unknown) => void) | undefined;
  /** How often the image has had nothing to do. */
  idleCount = 0;
  /** Why the VM will never run again. */
  ending: Error | undefined;

  private readonly waiters = new Set<Waiter>();
  private readonly asyncCalls: AsyncCall[] = [];
  private runsInBackground = false;
  private cancelTurn: Cancel | undefined;
  private isAwake = false;
  /** That of the synchronous calls under way; a nested one gets no more time than the one around it. */
  private deadline = Number.POSITIVE_INFINITY;
  private readonly callSlots: number;
  private readonly resultSlot: number;

  constructor(private readonly vm: Vm) {
    this.callSlots = vm.core.callSlots();
    this.resultSlot = vm.core.resultSlot();
  }

  /** Sends a message and runs until it answers. Inside a primitive, that primitive must be one that re-enters. */
  send(receiver: Oop, selector: Address, args: readonly Oop[]): Oop {
    this.begin(receiver, selector, args);
    const outerDeadline = this.deadline;
    const { timeout } = this.vm.options;
    if (timeout !== undefined) this.deadline = Math.min(outerDeadline, this.deadlineAfter(timeout));
    try {
      for (;;) {
        const status = this.run(this.deadline);
        if (status === Status.Returned) return this.vm.heap.read(this.resultSlot);
        this.continueCallAfter(status);
      }
    } finally {
      this.deadline = outerDeadline;
      if (this.runsInBackground || this.waiters.size > 0) this.wake();
    }
  }

  /** Sends a message in a new process. The caller must release the answer. */
  async sendAsync(receiver: Oop, selector: Address, args: readonly Oop[], options: WaitOptions = {}): Promise<Handle> {
    options.signal?.throwIfAborted();
    this.begin(receiver, selector, args);
    const call: AsyncCall = { process: this.vm.handles.hold(activeProcess(this.vm)) };
    this.asyncCalls.push(call);
    await this.wait(() => call.answer !== undefined, options, call);
    return call.answer as Handle;
  }

  /** Runs the image until the condition holds. It is tested between slices; see `endSlice`. */
  runUntil(isDone: () => boolean, options: WaitOptions = {}): Promise<void> {
    return this.wait(isDone, options);
  }

  /** Keeps the image's processes and timers running between calls, without keeping the host alive. */
  runInBackground(): void {
    this.runsInBackground = true;
    this.wake();
  }

  /** From a primitive: returns to the host right after it. */
  endSlice(): void {
    this.vm.core.requestStop();
  }

  /** Call after signalling a semaphore from outside, in case the image sleeps. */
  wake(): void {
    if (!this.isAwake) this.scheduleTurn(0);
  }

  /** Stops the VM for good. Everything that waits, and every later call, fails with the reason. */
  end(reason: Error): void {
    this.ending ??= reason;
    this.cancelTurn?.();
    for (const waiter of [...this.waiters]) waiter.finish(this.ending);
  }

  private deadlineAfter(milliseconds = Number.POSITIVE_INFINITY): number {
    return this.vm.platform.now() + milliseconds * 1000;
  }

  private begin(receiver: Oop, selector: Address, args: readonly Oop[]): void {
    if (this.ending) throw this.ending;
    if (args.length > MOST_ARGUMENTS) throw new RangeError(`a message has at most ${MOST_ARGUMENTS} arguments`);
    const { heap, core } = this.vm;
    heap.write(this.callSlots, receiver);
    for (let index = 0; index < args.length; index++)
      heap.write(this.callSlots + SLOT_BYTES * (index + 1), args[index]);
    core.beginHostCall(selector, args.length);
  }

  /** Whatever is thrown through the core leaves it half way through something, and so ends the VM. */
  private run(deadline: number): Status {
    let status = Status.Stopped;
    try {
      if (!this.ending) status = this.vm.core.run(deadline);
    } catch (error) {
      this.end(this.faultFor(error));
    }
    if (this.ending) throw this.ending;
    return status;
  }

  private faultFor(error: unknown): Error {
    if (this.ending) return this.ending;
    if (!(error instanceof VmFault || error instanceof WebAssembly.RuntimeError)) return error as Error;
    const message = error instanceof VmFault ? error.message : `internal error in the VM: ${error.message}`;
    let stacks = "";
    try {
      stacks = describeProcesses(this.vm);
    } catch {
      // The fault may have left the stacks unreadable, and is the thing to report.
    }
    return Object.assign(new VmFault(message, stacks), { cause: error });
  }

  /** Returns if the innermost call, which is synchronous, can still answer. */
  private continueCallAfter(status: Status): void {
    if (status === Status.Unwound) throw new CallUnwound();
    if (status === Status.Breakpoint) {
      this.stopAtBreakpoint();
      return;
    }
    let error: Error | undefined;
    if (status === Status.Idle || status === Status.Waiting) error = new WouldWait();
    else if (this.vm.platform.now() >= this.deadline) error = this.timeoutError();
    if (!error) return;
    if (status === Status.Waiting) this.vm.primitives.forgetWait(activeProcess(this.vm));
    this.vm.core.abandonHostCall();
    throw error;
  }

  private timeoutError(): Error {
    return new TimeoutError("the time limit was reached", describeProcesses(this.vm));
  }

  /** Throws if the process that stopped is that of the innermost call, and that is synchronous. */
  private stopAtBreakpoint(): void {
    const { vm } = this;
    const explain = this.onBreakpoint?.();
    if (!explain) return;
    const process = activeProcess(vm);
    const isInSyncCall = vm.core.hostCallDepth() > this.asyncCalls.length;
    const call = this.asyncCalls.find((each) => vm.handles.get(each.process) === process);
    if (!call && isInSyncCall && contextsOf(vm).some((each) => isBoundary(vm, each))) {
      vm.core.abandonHostCall();
      throw explain();
    }
    vm.core.suspendActiveProcess();
    if (call?.waiter) call.waiter.finish(explain());
    else this.report(explain());
  }

  private report(error: unknown): void {
    if (this.onError) this.onError(error);
    else for (const waiter of [...this.waiters]) waiter.finish(error);
  }

  private wait(isDone: () => boolean, options: WaitOptions, call?: AsyncCall): Promise<void> {
    const { signal, timeout = this.vm.options.timeout, sliceMilliseconds = SLICE_MILLISECONDS } = options;
    return new Promise((resolve, reject) => {
      if (this.ending) throw this.ending;
      signal?.throwIfAborted();
      const abort = (): void => waiter.finish(signal?.reason);
      const waiter: Waiter = {
        isDone,
        sliceMilliseconds,
        deadline: this.deadlineAfter(timeout),
        finish: (error) => {
          this.waiters.delete(waiter);
          signal?.removeEventListener("abort", abort);
          if (call) call.waiter = undefined;
          if (error === undefined) resolve();
          else reject(error);
          if (call && !this.ending) this.wake();
        },
      };
      if (call) call.waiter = waiter;
      signal?.addEventListener("abort", abort);
      this.waiters.add(waiter);
      this.scheduleTurn(0);
    });
  }

  private scheduleTurn(milliseconds: number): void {
    this.cancelTurn?.();
    const keepsAlive = this.waiters.size > 0;
    const isWanted = !this.ending && (keepsAlive || this.runsInBackground || this.asyncCalls.length > 0);
    this.isAwake = isWanted && milliseconds === 0;
    this.cancelTurn = isWanted ? this.vm.platform.schedule(() => this.turn(), { milliseconds, keepsAlive }) : undefined;
  }

  private turn(): void {
    this.isAwake = false;
    let wakeTime = 0;
    try {
      wakeTime = this.runSlice();
      const now = this.vm.platform.now();
      for (const waiter of [...this.waiters]) {
        if (waiter.isDone()) waiter.finish();
        else if (now >= waiter.deadline) waiter.finish(this.timeoutError());
        else wakeTime = Math.min(wakeTime, waiter.deadline);
      }
      this.dropUnwantedCalls();
    } catch (error) {
      this.report(error);
    }
    const delay = Math.max(0, Math.ceil((wakeTime - this.vm.platform.now()) / 1000));
    this.scheduleTurn(this.isAwake ? 0 : delay);
  }

  /** Answers the clock time at which there is more to do. */
  private runSlice(): number {
    const { core, platform, statistics } = this.vm;
    this.dropUnwantedCalls();
    if (this.waiters.size === 0 && !this.runsInBackground) return 0;
    const start = platform.now();
    const slice = [...this.waiters].reduce(
      (least, each) => Math.min(least, each.sliceMilliseconds),
      SLICE_MILLISECONDS,
    );
    const status = this.run(start + slice * 1000);
    statistics.runningMicroseconds += platform.now() - start;
    if (status === Status.Idle) this.idleCount++;
    if (status === Status.Idle || status === Status.Waiting) return core.wakeTime();
    if (status === Status.Breakpoint) this.stopAtBreakpoint();
    else if (status === Status.Returned || status === Status.Unwound) this.finishInnermostCall(status);
    return 0;
  }

  private finishInnermostCall(status: Status): void {
    const { handles, heap } = this.vm;
    const call = this.asyncCalls.pop();
    if (!call) return;
    handles.release(call.process);
    if (status === Status.Unwound) call.waiter?.finish(new CallUnwound());
    else if (call.waiter) {
      call.answer = handles.hold(heap.read(this.resultSlot));
      call.waiter.finish();
    }
  }

  private dropUnwantedCalls(): void {
    for (let call = this.asyncCalls.at(-1); call && !call.waiter && !this.ending; call = this.asyncCalls.at(-1)) {
      this.vm.core.abandonHostCall();
      this.vm.primitives.forgetWait(this.vm.handles.release(call.process));
      this.asyncCalls.pop();
    }
  }
}
