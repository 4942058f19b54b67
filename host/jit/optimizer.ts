// Decides when to compile, and where: on the optimizer's thread if it can, and else on the VM's, within a budget.

import { JitEvent } from "../../assembly/execution/frame-layout.js";
import { Counter } from "../../assembly/status.js";
import type { StartThread } from "../platform/platform.js";
import { type Batch, compileBatch, type Order, type Start } from "./batch.js";
import { CompilerThread, type Ticket } from "./compiler-thread.js";
import { CoreView, type OptimizerExports } from "./core-view.js";
import { EntryTable } from "./entry-table.js";
import { InstalledCode } from "./installed-code.js";
import { hasSpareCores } from "./jobs.js";
import { Stress, type StressOptions } from "./stress.js";
import { Wishes } from "./wishes.js";

export interface OptimizerOptions {
  /** Compile at once, and treat a fault of the optimizer's own as an error. */
  isEager: boolean;
  withoutPasses: readonly string[];
  /** Also compiles at once, so that a run repeats. */
  stress?: StressOptions;
  codeCapBytes?: number;
  /** Also keeps compiling on the VM's thread. */
  onCompiled?(batch: Batch): void;
  startThread?: StartThread;
  isAnimating(): boolean;
}

export class Statistics {
  compilations = 0;
  modules = 0;
  bytes = 0;
  /** On the VM's thread: in all, and at the longest. */
  milliseconds = 0;
  longestPause = 0;
  /** On the optimizer's. */
  threadMilliseconds = 0;
  failedGuards = 0;
  discards = 0;
  invalidations = 0;
  errors = 0;
}

/** The nodes in a batch. On the VM's thread it is the pause that must be short. */
const NODES_ON_OWN_THREAD = 4000;
const NODES_ON_VM_THREAD = 1500;

// The VM's thread may give the optimizer a share of the time that hot code spends in the interpreter, and part
// of what compiled code has saved, which is reckoned from its polls. Times are in milliseconds.
const SHARE = 0.12;
const EARNED_BY_COMPILED_POLL = 0.2;
/** The optimizer's own code is cold at first, so its first compilation is dear. */
const FIRST_DEBT = 6;
/** Without spare cores the thread makes an animation lose frames, so it then counts for this much of its time. */
const THREAD_CHARGE = hasSpareCores() ? 0 : 0.5;
/** A longer time between two requests was probably spent idle, or in code that is not hot. */
const LONGEST_GAP = 0.3;
/** A run with less hot code than this is not worth a thread. */
const HOT_BEFORE_THREAD = 10;
const BETWEEN_LOOKS = 0.25;
/** In a browser no answer comes during a synchronous call. */
const LONGEST_WAIT = 200;

export class Optimizer {
  readonly view: CoreView;
  readonly stress: Stress | undefined;
  readonly statistics = new Statistics();
  private readonly entries: EntryTable;
  private installed!: InstalledCode;
  private wishes!: Wishes;
  private thread: CompilerThread | undefined;
  /** The job whose records come next. Compiling anything else gives it up. */
  private ticket: Ticket | undefined;
  /** How long hot code has been left to the interpreter; the next two are readings of it. */
  private hotTime = 0;
  private lastLook = 0;
  private lastHeard = 0;
  private lastRequestTime = 0;
  private hasOverdueWish = false;
  private threadTimeInAnimations = 0;
  /** By the clock, since `hotTime` all but stops when only a slow caller is left to compile. */
  private nextJobTime = 0;

  constructor(
    private readonly core: OptimizerExports,
    private readonly options: OptimizerOptions,
  ) {
    this.view = new CoreView(core);
    this.stress = options.stress && new Stress(this.view, options.stress);
    const helpers = this.stress ? { ...core, compiledPollIsDue: this.stress.compiledPollIsDue } : core;
    this.entries = new EntryTable(core, helpers);
    this.reset();
  }

  handle(event: JitEvent, subject: number, detail: number): void {
    this.view.refresh();
    if (event === JitEvent.Hot) this.noteHot(subject, detail);
    else if (event === JitEvent.Revalidate) this.installed.revalidate(subject, detail);
    else if (event === JitEvent.KeepsSteppingDown) this.installed.noteStepDowns(subject);
    else if (event === JitEvent.Reset) this.reset();
    else if (!this.stress?.claimsFailure()) this.installed.noteFailure(subject);
  }

  private get isPrompt(): boolean {
    return this.options.isEager || this.stress !== undefined;
  }

  private noteHot(counter: number, frame: number): void {
    const now = performance.now();
    const gap = Math.min(now - this.lastRequestTime, LONGEST_GAP);
    this.hasOverdueWish = this.wishes.note(counter, frame, gap) || this.hasOverdueWish;
    this.hotTime += gap;
    this.lastRequestTime = now;
    if (!this.isPrompt && this.hotTime < this.lastLook + BETWEEN_LOOKS) return;
    this.lastLook = this.hotTime;
    if (!this.work()) return;
    const { statistics } = this;
    this.lastRequestTime = performance.now();
    statistics.milliseconds += this.lastRequestTime - now;
    statistics.longestPause = Math.max(statistics.longestPause, this.lastRequestTime - now);
  }

  /** Answers whether there was any. */
  private work(): boolean {
    const { startThread, onCompiled } = this.options;
    if (this.isPrompt) return this.compileHere();
    if (this.hotTime < HOT_BEFORE_THREAD) return false;
    if (startThread && !onCompiled) this.thread ??= CompilerThread.shared(startThread);
    const { thread } = this;
    if (thread?.poll()) this.lastHeard = this.hotTime;
    const hasInstalled = this.installReply();
    if (this.lastHeard === this.hotTime) return this.sendJob() || hasInstalled;
    const isLate = !thread?.isAlwaysHeard && this.hotTime > this.lastHeard + LONGEST_WAIT;
    const isAlone = thread === undefined || thread.hasFailed || isLate;
    return (isAlone && this.credit() > FIRST_DEBT && this.compileHere()) || hasInstalled;
  }

  private credit(): number {
    const saved = this.core.counterAt(Counter.CompiledPolls) * EARNED_BY_COMPILED_POLL;
    const charge = this.options.isAnimating() ? THREAD_CHARGE * this.threadTimeInAnimations : 0;
    return this.hotTime * SHARE + saved - this.statistics.milliseconds - charge;
  }

  private order(wanted: Start[], nodeLimit: number): Order {
    const { withoutPasses, onCompiled } = this.options;
    const { places, recordsEnd } = this.installed;
    return {
      wanted,
      nodeLimit,
      experience: places.experience,
      withoutPasses,
      recordsAt: recordsEnd,
      stress: this.stress?.plan,
      isWatched: onCompiled !== undefined,
    };
  }

  private sendJob(): boolean {
    const isInCredit = this.credit() > 0;
    const start = performance.now();
    if (this.wishes.isEmpty || start < this.nextJobTime || !(isInCredit || this.hasOverdueWish)) return false;
    const order = isInCredit
      ? this.order(this.wishes.take(), NODES_ON_OWN_THREAD)
      : this.order(this.wishes.takeOverdue(), NODES_ON_VM_THREAD);
    this.hasOverdueWish = false;
    if (order.wanted.length === 0) return false;
    this.ticket = this.thread?.send(this.view, order);
    this.nextJobTime = start + Math.min((performance.now() - start) / SHARE, LONGEST_WAIT);
    return true;
  }

  private installReply(): boolean {
    const reply = this.ticket?.reply;
    if (reply === undefined) return false;
    this.statistics.threadMilliseconds += reply.milliseconds;
    if (this.options.isAnimating()) this.threadTimeInAnimations += reply.milliseconds;
    this.install(reply.batch);
    return true;
  }

  private compileHere(): boolean {
    if (this.wishes.isEmpty) return false;
    this.view.describeClasses();
    try {
      this.install(compileBatch(this.view, this.order(this.wishes.take(), NODES_ON_VM_THREAD)));
    } catch (error) {
      // Where compiling is forbidden, the budget spaces out the attempts.
      this.statistics.errors++;
      if (this.isPrompt) throw error;
    }
    return true;
  }

  private install(batch: Batch): void {
    this.ticket = undefined;
    if (this.isPrompt && batch.refused.length > 0) throw batch.refused[0].error;
    this.installed.install(batch);
    this.wishes.settle(batch);
  }

  /** The code zone is empty, so every address that was kept means nothing now. */
  private reset(): void {
    const { view, entries, options } = this;
    entries.reset();
    this.ticket = undefined;
    this.installed = new InstalledCode(view, entries, options, this.statistics);
    this.wishes = new Wishes(view, this.installed, !options.isEager && !options.withoutPasses.includes("climbing"));
  }
}
