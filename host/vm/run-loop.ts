// Runs the core. Asynchronous work runs in slices of a few milliseconds with turns of the event loop between
// them, and sleeps while the image is idle. A synchronous call runs the core in a loop of its own, which may be
// nested inside a primitive.
//
// Synchronous calls answer last in, first out, so an answer belongs to the innermost one. Asynchronous calls
// answer in any order.

import { ContextSlot, ProcessSlot, SLOT_BYTES } from "../../assembly/memory/layout.js";
import { BoundarySlot, Fault, Status } from "../../assembly/status.js";
import type { Cancel } from "../platform/platform.js";
import { CallUnwound, FAULT_MESSAGES, SmalltalkError, TimeoutError, VmFault, WouldWait } from "./errors.js";
import type { Handle } from "./handles.js";
import { type Address, NIL, type Oop, TRUE } from "./heap.js";
import { activeProcess, contextsOf, describeProcesses, describeStack, hasUnwindBlocks } from "./stacks.js";
import type { Vm } from "./vm.js";

const SLICE_MILLISECONDS = 8;
const MOST_ARGUMENTS = 15;
/** An overflow inside the core would end the VM, so at every so many nested calls there must be this much room. */
const CALLS_BETWEEN_PROBES = 16;
const SPARE_STACK_WORDS = 40_000;
/** The core has room for a few more. */
const DEEPEST_NESTING = 1000;
const TERMINATION_MILLISECONDS = 1000;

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
  boundary: Handle;
  waiter?: Waiter;
}

function hasSpareStack(): boolean {
  try {
    Reflect.apply(() => {}, undefined, new Array(SPARE_STACK_WORDS));
    return true;
  } catch {
    return false;
  }
}

function checkNesting(depth: number): void {
  if (depth < DEEPEST_NESTING && (depth % CALLS_BETWEEN_PROBES !== 0 || hasSpareStack())) return;
  throw new RangeError("calls between JavaScript and Smalltalk are nested too deeply");
}

export function checkArgumentCount(count: number): void {
  if (count > MOST_ARGUMENTS) throw new RangeError(`a message has at most ${MOST_ARGUMENTS} arguments`);
}

export class RunLoop {
  onBreakpoint: BreakpointHandler | undefined;
  /** Told of an error that belongs to no call. Without it, everything that is waiting fails with that error. */
  onError: ((error: unknown) => void) | undefined;
  /** Told after each slice, when no primitive is running. */
  onSliceEnd: (() => void) | undefined;
  /** How often the image has had nothing to do. */
  idleCount = 0;
  /** When the host means to end the VM, so that no long primitive holds it up. */
  endTime = Number.POSITIVE_INFINITY;
  /** Why the VM will never run again. */
  ending: Error | undefined;

  private readonly waiters = new Set<Waiter>();
  private readonly asyncCalls = new Set<AsyncCall>();
  /** The errors of synchronous calls that failed out of turn, by depth. */
  private readonly failures = new Map<number, Error>();
  private runs = 0;
  private refusesCalls = false;
  private isTerminating = false;
  private runsInBackground = false;
  private cancelTurn: Cancel | undefined;
  private isAwake = false;
  /** Between runs: whether a process may be in the middle of its work, or a call queued. */
  private mayBeBusy = false;
  /** That of the synchronous calls under way; a nested one gets no more time than the one around it. */
  private deadline = Number.POSITIVE_INFINITY;
  /** Where the receiver of a message goes. Its arguments follow, if they pass `checkArgumentCount`. */
  readonly callSlots: number;
  readonly resultSlot: number;

  constructor(private readonly vm: Vm) {
    this.callSlots = vm.core.callSlots();
    this.resultSlot = vm.core.resultSlot();
  }

  /** Whether Smalltalk is on the native stack. */
  get isRunning(): boolean {
    return this.runs > 0;
  }

  /** Whether the active process is that of an asynchronous call. */
  get isInAsyncCall(): boolean {
    return this.activeAsyncCall() !== undefined;
  }

  /** Whether a call has passed its time limit. Within a synchronous call, only that one can be ended. */
  get isOutOfTime(): boolean {
    const waiting =
      this.vm.core.hostCallDepth() > 0 ? [] : [this.endTime, ...[...this.waiters].map((each) => each.deadline)];
    const now = this.vm.platform.now();
    return now >= this.deadline || waiting.some((deadline) => now >= deadline);
  }

  /** Sends a message and runs until it answers. Inside a primitive, that primitive must be one that re-enters. */
  send(receiver: Oop, selector: Address, args: readonly Oop[]): Oop {
    this.writeMessage(receiver, args);
    this.sendWritten(selector, args.length);
    return this.vm.heap.read(this.resultSlot);
  }

  /** As `send`, with the operands in place. It leaves the answer in `resultSlot`. */
  sendWritten(selector: Address, argumentCount: number): void {
    if (this.runs > 0) checkNesting(this.runs);
    this.checkCallable();
    const hasWaited = this.mayBeBusy && this.waitForTurn(selector, argumentCount);
    const outerDeadline = this.deadline;
    const { timeout } = this.vm.options;
    if (timeout !== undefined) this.deadline = Math.min(outerDeadline, this.deadlineAfter(timeout));
    try {
      let status = this.run(this.deadline, hasWaited ? 0 : selector, argumentCount);
      for (; status !== Status.Returned; status = this.run(this.deadline)) this.continueCallAfter(status);
    } finally {
      this.deadline = outerDeadline;
      if (this.runsInBackground || this.waiters.size > 0) this.wake();
    }
  }

  /** Sends a message in a new process, when the image is not running. The caller must release the answer. */
  async sendAsync(receiver: Oop, selector: Address, args: readonly Oop[], options: WaitOptions = {}): Promise<Handle> {
    const { core, handles, heap } = this.vm;
    options.signal?.throwIfAborted();
    this.writeMessage(receiver, args);
    this.checkCallable();
    const process = this.queueCall(selector, args.length, false);
    const call = { process: handles.hold(process), boundary: handles.hold(heap.read(this.resultSlot)) };
    core.setAsyncCallCount(this.asyncCalls.add(call).size);
    this.mayBeBusy = true;
    try {
      await this.wait(() => this.hasEnded(call), options, call);
      const boundary = handles.get(call.boundary);
      if (heap.slot(boundary, BoundarySlot.HasAnswered) !== TRUE) throw new CallUnwound();
      return handles.hold(heap.slot(boundary, BoundarySlot.Answer));
    } finally {
      this.asyncCalls.delete(call);
      core.setAsyncCallCount(this.asyncCalls.size);
      handles.release(call.boundary);
      handles.release(call.process);
    }
  }

  /** For running an embedder's code from a primitive that does not re-enter. */
  withoutCalls(action: () => void): void {
    const before = this.refusesCalls;
    this.refusesCalls = true;
    try {
      action();
    } finally {
      this.refusesCalls = before;
    }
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

  private writeMessage(receiver: Oop, args: readonly Oop[]): void {
    checkArgumentCount(args.length);
    const { callSlots, vm } = this;
    for (const [index, each] of [receiver, ...args].entries()) vm.heap.write(callSlots + SLOT_BYTES * index, each);
  }

  /** Answers the call's process. */
  private queueCall(selector: Address, argumentCount: number, isSynchronous: boolean): Address {
    try {
      return this.vm.core.queueCall(selector, argumentCount, isSynchronous) >>> 0;
    } catch (error) {
      this.end(this.faultFor(error));
      throw this.ending;
    }
  }

  /** If a synchronous call cannot begin at once, this runs the image until it can, and answers true. */
  private waitForTurn(selector: Address, argumentCount: number): boolean {
    const { core } = this.vm;
    this.mayBeBusy = false;
    if (!core.callMustWait()) return false;
    this.queueCall(selector, argumentCount, true);
    while (core.hasQueuedCall()) {
      if (this.run(this.deadlineAfter(SLICE_MILLISECONDS)) === Status.Breakpoint) this.stopAtBreakpoint();
    }
    return true;
  }

  private checkCallable(): void {
    if (this.ending) throw this.ending;
    if (this.refusesCalls) throw new Error("Smalltalk cannot be called while it is writing its output");
  }

  /**
   * With a selector, it begins a synchronous call first. Whatever is thrown through the core leaves it half way
   * through something, and so ends the VM.
   */
  private run(deadline: number, selector = 0, argumentCount = 0): Status {
    const { core } = this.vm;
    let status = Status.Stopped;
    this.runs++;
    try {
      if (!this.ending)
        status = selector === 0 ? core.run(deadline) : core.runHostCall(selector, argumentCount, deadline);
    } catch (error) {
      this.end(this.faultFor(error));
    }
    this.runs--;
    if (this.ending) throw this.ending;
    return status;
  }

  private faultFor(error: unknown): Error {
    if (this.ending) return this.ending;
    if (!(error instanceof VmFault || error instanceof WebAssembly.RuntimeError)) return error as Error;
    const message = error instanceof VmFault ? error.message : `internal error in the VM: ${error.message}`;
    let stacks = "";
    try {
      this.vm.core.salvageStack();
      const isFull = message === FAULT_MESSAGES[Fault.OutOfMemory];
      stacks = isFull ? describeProcesses(this.vm) : describeStack(this.vm, contextsOf(this.vm));
    } catch {
      // The fault may have left the stacks unreadable, and is the thing to report.
    }
    return Object.assign(new VmFault(message, stacks), { cause: error });
  }

  /** Returns if the innermost call, which is synchronous, can still answer. */
  private continueCallAfter(status: Status): void {
    if (status === Status.Unwound) throw this.unwindingError();
    if (status === Status.Breakpoint) {
      this.stopAtBreakpoint();
      return;
    }
    let error: Error | undefined;
    if (status === Status.Idle || status === Status.Waiting) error = new WouldWait();
    else if (this.vm.platform.now() >= this.deadline) error = this.timeoutError();
    if (!error) return;
    if (status === Status.Waiting) this.vm.primitives.forgetWait(activeProcess(this.vm));
    this.terminate(this.vm.core.abandonHostCall(this.vm.core.hostCallDepth()) >>> 0);
    throw error;
  }

  /**
   * Ends a suspended process for good. If it has `ensure:` blocks, which may be all that frees a lock, the image
   * gets a moment to terminate it in its own way first.
   */
  private terminate(process: Address): void {
    const { core, handles, primitives } = this.vm;
    const held = handles.hold(process);
    primitives.forgetWait(process);
    const outerDeadline = this.deadline;
    if (!this.isTerminating && hasUnwindBlocks(this.vm, process)) {
      this.isTerminating = true;
      this.deadline = this.deadlineAfter(TERMINATION_MILLISECONDS);
      try {
        this.vm.send(process, "terminate");
      } catch (error) {
        // What made the host give the process up is the thing to report.
        if (error instanceof SmalltalkError) handles.forget(error);
      }
      this.deadline = outerDeadline;
      this.isTerminating = false;
    }
    if (!this.ending) core.abandonProcess(handles.release(held) as Address);
  }

  private unwindingError(): Error {
    const { core, handles, heap } = this.vm;
    const depth = core.hostCallDepth() + 1;
    const failure = this.failures.get(depth);
    this.failures.delete(depth);
    const unwinding = heap.read(this.resultSlot);
    return failure ?? new CallUnwound(unwinding === NIL ? undefined : handles.hold(unwinding));
  }

  private timeoutError(): Error {
    return new TimeoutError("the time limit was reached", describeProcesses(this.vm));
  }

  /** Throws if the process that stopped is that of the innermost call, and that is synchronous. */
  private stopAtBreakpoint(): void {
    const { vm } = this;
    const explain = this.onBreakpoint?.();
    if (!explain) return;
    const depth = vm.core.activeCallDepth();
    if (depth > 0) {
      const isInnermost = depth === vm.core.hostCallDepth();
      const stopped = vm.handles.hold(vm.core.abandonHostCall(depth) >>> 0);
      const error = explain();
      this.terminate(vm.handles.release(stopped) as Address);
      if (isInnermost) throw error;
      this.failures.set(depth, error);
      return;
    }
    const call = this.activeAsyncCall();
    vm.core.suspendActiveProcess();
    if (call?.waiter) call.waiter.finish(explain());
    else this.report(explain());
  }

  private activeAsyncCall(): AsyncCall | undefined {
    const process = activeProcess(this.vm);
    return [...this.asyncCalls].find((each) => this.vm.handles.get(each.process) === process);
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
          if (!this.waiters.delete(waiter)) return;
          signal?.removeEventListener("abort", abort);
          if (error === undefined) resolve();
          else reject(error);
          if (call && error !== undefined && !this.ending) this.abandon(call);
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
    const isWanted = !this.ending && (keepsAlive || this.runsInBackground);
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
      this.onSliceEnd?.();
    } catch (error) {
      this.report(error);
    }
    const delay = Math.max(0, Math.ceil((wakeTime - this.vm.platform.now()) / 1000));
    this.scheduleTurn(this.isAwake ? 0 : delay);
  }

  /** Answers the clock time at which there is more to do. */
  private runSlice(): number {
    const { core, platform, statistics } = this.vm;
    if (this.waiters.size === 0 && !this.runsInBackground) return 0;
    const start = platform.now();
    const slice = [...this.waiters].reduce(
      (least, each) => Math.min(least, each.sliceMilliseconds),
      SLICE_MILLISECONDS,
    );
    this.mayBeBusy = false;
    const status = this.run(start + slice * 1000);
    statistics.runningMicroseconds += platform.now() - start;
    if (status === Status.Idle) this.idleCount++;
    if (status === Status.Idle || status === Status.Waiting) return core.wakeTime();
    if (status === Status.Breakpoint) this.stopAtBreakpoint();
    this.mayBeBusy = true;
    return 0;
  }

  /** Some images terminate a process by forgetting its contexts, without unwinding them. */
  private hasEnded(call: AsyncCall): boolean {
    const { handles, heap } = this.vm;
    const process = handles.get(call.process);
    if (heap.slot(handles.get(call.boundary), ContextSlot.Pc) === NIL) return true;
    return process !== activeProcess(this.vm) && heap.slot(process, ProcessSlot.SuspendedContext) === NIL;
  }

  /** JavaScript that Smalltalk has called may abort a call, and then its process is stopped a moment later. */
  private abandon(call: AsyncCall): void {
    const { core, handles } = this.vm;
    const held = handles.hold(handles.get(call.process));
    const stop = (): void => {
      if (this.ending) return;
      const process = handles.release(held) as Address;
      core.suspendProcess(process);
      this.terminate(process);
      this.wake();
    };
    call.waiter = undefined;
    if (this.isRunning) queueMicrotask(stop);
    else stop();
  }
}
