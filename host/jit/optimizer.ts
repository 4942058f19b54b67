// Decides what to compile and when, installs it, and takes it away again when its guesses or assumptions fail.

import { CodeField, CodeKind, CounterWord, Op } from "../../assembly/code/instructions.js";
import { JitEvent } from "../../assembly/execution/frame-layout.js";
import { Counter } from "../../assembly/status.js";
import { type Batch, type BatchFunction, type BatchPolicy, compileBatch, type Place } from "./batch.js";
import type { Assumptions } from "./build/builder.js";
import { climb } from "./climbing.js";
import { CoreView, type OptimizerExports } from "./core-view.js";
import { EntryTable } from "./entry-table.js";
import { Listing } from "./listing.js";
import { Stress, type StressOptions } from "./stress.js";

export interface OptimizerOptions {
  /** Compile at once, and treat a fault of the optimizer's own as an error. */
  isEager: boolean;
  withoutPasses: readonly string[];
  /** Also lifts the limit on the time spent compiling, so that a run repeats. */
  stress?: StressOptions;
  codeCapBytes?: number;
  onCompiled?(batch: Batch): void;
}

/** One installed function. */
interface Compiled {
  place: Place;
  assumptions: Assumptions;
  entry: number;
  /** The functions of its module that call it directly. */
  callers: Compiled[];
  /** The instructions at which a guess has failed. */
  failedSites: Set<number>;
  failureCount: number;
  exits: number[];
}

const NEVER = 0xffffffff;
/** A guess may fail this often before the code is dropped: compiling again costs as much as many failures. */
const TOLERATED_FAILURES = 200;
const GENERAL_AFTER_ATTEMPTS = 7;
const MOST_ATTEMPTS = 12;
/** A callee that has run this often is compiled with its caller. */
const WARM_PASSES = 1000;
/** With more generated code than this, all of it is dropped and what is still hot is compiled again. */
export const CODE_CAP_BYTES = 16 << 20;

// Compiling may take a share of the running time, a larger one once the run is no longer short, and part of
// what compiled code has saved, which is reckoned from its polls. Times are in milliseconds.
const SHARE = 0.12;
const LATER_SHARE = 0.4;
const SHORT_RUN = 300;
const EARNED_BY_COMPILED_POLL = 0.1;
/** The optimizer's own code is cold at first, so its first compilation is dear. */
const FIRST_DEBT = 6;
/** A longer time between two requests was probably spent idle. */
const LONGEST_GAP = 2;

export class Optimizer implements BatchPolicy {
  readonly view: CoreView;
  readonly stress: Stress | undefined;
  readonly statistics = {
    compilations: 0,
    modules: 0,
    bytes: 0,
    milliseconds: 0,
    failedGuards: 0,
    discards: 0,
    invalidations: 0,
    errors: 0,
  };
  private readonly entries: EntryTable;
  private readonly listings = new Map<number, Listing>();
  /** The next three are by the address of a place's counter. */
  private readonly compiled = new Map<number, Compiled>();
  private readonly attempts = new Map<number, number>();
  private readonly climbedFrom = new Set<number>();
  private readonly exits = new Map<number, { owner: Compiled; site: number }>();
  private readonly failedSites = new Map<number, number>();
  /** How often each hot place has asked since the last compilation. */
  private readonly requests = new Map<number, number>();
  private mostRequests = 0;
  /** How long hot code has been left to the interpreter. */
  private running = 0;
  private lastRequestTime = 0;
  private generatedBytes = 0;

  constructor(
    private readonly core: OptimizerExports,
    private readonly options: OptimizerOptions,
  ) {
    this.view = new CoreView(core);
    this.stress = options.stress && new Stress(this.view, options.stress);
    const helpers = this.stress ? { ...core, compiledPollIsDue: this.stress.compiledPollIsDue } : core;
    this.entries = new EntryTable(core, helpers);
  }

  get isWatched(): boolean {
    return this.options.onCompiled !== undefined;
  }

  handle(event: JitEvent, subject: number, frame: number): void {
    this.view.refresh();
    if (event === JitEvent.GuardFailed) this.noteFailure(subject);
    else if (event === JitEvent.Revalidate) this.revalidate();
    else if (event === JitEvent.Reset) this.reset();
    else if (this.options.isEager || this.stress || this.isTurnOf(subject)) this.compileHot(subject, frame);
  }

  listing(code: number): Listing {
    let listing = this.listings.get(code);
    if (listing === undefined) {
      listing = new Listing(this.view, code);
      this.listings.set(code, listing);
    }
    return listing;
  }

  failures(site: number): number {
    return this.failedSites.get(site) ?? 0;
  }

  uses(pass: string): boolean {
    return !this.options.withoutPasses.includes(pass);
  }

  beginAttempt({ counter }: Place): boolean {
    const attempts = this.attempts.get(counter.ip) ?? 0;
    this.attempts.set(counter.ip, attempts + 1);
    return attempts >= GENERAL_AFTER_ATTEMPTS;
  }

  isWorthAdding(place: Place): boolean {
    return this.view.passes(place.counter.ip) >= WARM_PASSES && this.mayCompile(place);
  }

  private mayCompile({ listing, counter }: Place): boolean {
    const keepsError = counter.op === Op.Enter && listing.instructions[counter.index - 1]?.op === Op.KeepError;
    const isOpen = !this.compiled.has(counter.ip) && (this.attempts.get(counter.ip) ?? 0) < MOST_ATTEMPTS;
    return isOpen && !keepsError && listing.isCompilable();
  }

  /** A hot place asks at each of its polls. When there is time to compile, one of those that ask most gets it. */
  private isTurnOf(counter: number): boolean {
    const requests = (this.requests.get(counter) ?? 0) + 1;
    this.requests.set(counter, requests);
    this.mostRequests = Math.max(this.mostRequests - 1 / 16, requests);
    const now = performance.now();
    this.running += Math.min(now - this.lastRequestTime, LONGEST_GAP);
    this.lastRequestTime = now;
    const { running } = this;
    const saved = this.core.counterAt(Counter.CompiledPolls) * EARNED_BY_COMPILED_POLL;
    const earned = running * SHARE + Math.max(running - SHORT_RUN, 0) * LATER_SHARE + saved;
    if (this.statistics.milliseconds + FIRST_DEBT > earned || requests < this.mostRequests / 2) return false;
    this.requests.clear();
    this.mostRequests = 0;
    return true;
  }

  private compileHot(counter: number, frame: number): void {
    const start = performance.now();
    const listing = this.listing(this.core.codeAt(counter));
    const hot = { listing, counter: listing.at(counter) };
    // Unless this succeeds, the interpreter keeps the code for good.
    this.view.setWord(counter + CounterWord.Threshold, NEVER);
    if (!this.mayCompile(hot)) return;
    const mayClimb = !this.options.isEager && this.uses("climbing") && !this.climbedFrom.has(counter);
    const place = mayClimb ? climb(this, hot, frame, (each) => this.mayCompile(each)) : hot;
    if (place !== hot) {
      this.climbedFrom.add(counter);
      this.askAgainAfter(counter, 3 * WARM_PASSES);
    }
    try {
      this.install(compileBatch(this, place));
    } catch (error) {
      this.statistics.errors++;
      if (this.options.isEager || this.stress) throw error;
    }
    this.statistics.milliseconds += performance.now() - start;
  }

  private askAgainAfter(counter: number, passes: number): void {
    this.view.setWord(counter + CounterWord.Threshold, this.view.passes(counter) + passes);
  }

  private install(batch: Batch): void {
    const entries = this.entries.instantiate(batch.wasm, batch.functions.length, batch.imported);
    const installed = batch.functions.map((each, index) => this.installFunction(each, entries[index]));
    for (const [index, { callees }] of batch.functions.entries()) {
      for (const callee of callees) installed[callee].callers.push(installed[index]);
    }
    this.generatedBytes += batch.wasm.length;
    this.statistics.bytes += batch.wasm.length;
    this.statistics.modules++;
    this.options.onCompiled?.(batch);
    if (this.generatedBytes > (this.options.codeCapBytes ?? CODE_CAP_BYTES)) this.core.requestFreshCode();
  }

  private installFunction({ place, assumptions, guards }: BatchFunction, entry: number): Compiled {
    const exits = guards.map(({ record }) => record);
    const compiled = { place, assumptions, entry, callers: [], failedSites: new Set<number>(), failureCount: 0, exits };
    for (const { record, site } of guards) this.exits.set(record, { owner: compiled, site });
    this.compiled.set(place.counter.ip, compiled);
    this.setEntry(place, entry);
    this.statistics.compilations++;
    this.warmMakerOf(place.listing.code);
    return compiled;
  }

  private setEntry({ listing: { code }, counter }: Place, entry: number): void {
    const { view } = this;
    view.setWord(counter.ip + CounterWord.Entry, entry);
    // Compiled callers enter at the very start, so never at a loop or after a primitive.
    if (counter.index === 0) view.setWord(code + CodeField.Entry, entry);
  }

  /** A hot block is best compiled inside the method that makes it, so that method need not get hot itself. */
  private warmMakerOf(code: number): void {
    const { view } = this;
    const maker = view.kindOf(code) === CodeKind.Method ? 0 : view.field(code, CodeField.Parent);
    const counter = maker === 0 ? undefined : this.listing(maker).enter?.ip;
    if (counter === undefined || this.attempts.has(counter)) return;
    const passes = view.passes(counter);
    const countdown = Math.min(view.word(counter + CounterWord.Countdown), 3);
    view.setWord(counter + CounterWord.Countdown, countdown);
    view.setWord(counter + CounterWord.Passes, passes + countdown);
    view.setWord(counter + CounterWord.Threshold, 0);
  }

  /** Activations that are running go on in the old code, which is still right: its guards still guard. */
  private discard(compiled: Compiled): void {
    const counter = compiled.place.counter.ip;
    if (this.compiled.get(counter) !== compiled) return;
    this.compiled.delete(counter);
    this.setEntry(compiled.place, 0);
    this.entries.release(compiled.entry);
    for (const record of compiled.exits) this.exits.delete(record);
    // The interpreter gathers feedback for longer each time.
    this.askAgainAfter(counter, this.options.isEager ? 0 : 100 << (this.attempts.get(counter) ?? 0));
    for (const caller of compiled.callers) this.discard(caller);
  }

  private noteFailure(exit: number): void {
    if (this.stress?.claimsFailure()) return;
    this.statistics.failedGuards++;
    const found = this.exits.get(exit);
    if (found === undefined) return;
    const { owner, site } = found;
    owner.failedSites.add(site);
    if (++owner.failureCount < (this.options.isEager ? 2 : TOLERATED_FAILURES)) return;
    for (const each of owner.failedSites) this.failedSites.set(each, this.failures(each) + 1);
    this.statistics.discards++;
    this.discard(owner);
  }

  private revalidate(): void {
    const { view } = this;
    const holds = ({ codes, lookups, formats }: Assumptions): boolean => {
      for (const code of codes) if (view.isStale(code)) return false;
      for (const [target, code] of lookups) if (view.codeOf(target) !== code) return false;
      for (const [index, format] of formats) if (view.formatWordOf(index) !== format) return false;
      return true;
    };
    for (const [counter, compiled] of [...this.compiled]) {
      if (holds(compiled.assumptions)) continue;
      this.statistics.invalidations++;
      this.attempts.set(counter, Math.min(this.attempts.get(counter) ?? 0, GENERAL_AFTER_ATTEMPTS - 2));
      this.discard(compiled);
    }
  }

  /** The code zone is empty, so every address that is kept here means nothing now. */
  private reset(): void {
    const { listings, compiled, attempts, climbedFrom, exits, failedSites, requests } = this;
    for (const each of [listings, compiled, attempts, climbedFrom, exits, failedSites, requests]) each.clear();
    this.entries.reset();
    this.stress?.reset();
    this.generatedBytes = 0;
  }
}
