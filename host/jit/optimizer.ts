// Decides what to compile, installs it, and takes it away again when its guesses or assumptions fail.

import { CodeField, CodeKind, CounterWord, Op } from "../../assembly/code/instructions.js";
import { ExitReason, JitEvent } from "../../assembly/execution/frame-layout.js";
import { type Assumptions, Builder, type InliningNote, type Policy } from "./build/builder.js";
import { buildFunction } from "./build/entry.js";
import { CoreView, type OptimizerExports } from "./core-view.js";
import { emitFunction, FULL_FUEL } from "./emit/function.js";
import { encodeModule, FIRST_FUNCTION } from "./emit/module.js";
import { EntryTable } from "./entry-table.js";
import { type Instruction, Listing } from "./listing.js";
import { optimize } from "./passes/index.js";

export interface OptimizerOptions {
  /** Compile at once, and treat a fault of the optimizer's own as an error. */
  isEager: boolean;
  withoutPasses: readonly string[];
  onCompiled?(compiled: Compiled): void;
}

/** One compiled function. */
export interface Compiled {
  code: number;
  /** The Enter or Loop at which it starts. */
  counter: number;
  assumptions: Assumptions;
  notes: InliningNote[];
  /** Its module, which it may share with others. */
  wasm: Uint8Array | undefined;
  entry: number;
  /** The functions of its module that call it directly. */
  callers: Compiled[];
  /** How often a guess has failed, by instruction. */
  failures: Map<number, number>;
  failureCount: number;
  exits: number[];
}

const NEVER = 0xffffffff;
/** A guess may fail this often before the code is dropped: compiling again costs as much as many failures. */
const TOLERATED_FAILURES = 200;
const GENERAL_AFTER_ATTEMPTS = 7;
const MOST_ATTEMPTS = 12;
const MOST_FUNCTIONS_IN_BATCH = 6;
/** A callee that has run this often is compiled with its caller. */
const WARM_PASSES = 1000;
/** With more generated code than this, all of it is dropped and what is still hot is compiled again. */
export const CODE_CAP_BYTES = 16 << 20;

export class Optimizer implements Policy {
  readonly view: CoreView;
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
  private readonly compiled = new Map<number, Compiled>();
  private readonly exits = new Map<number, { owner: Compiled; site: number }>();
  private readonly attempts = new Map<number, number>();
  private readonly failedSites = new Map<number, number>();
  private generatedBytes = 0;

  constructor(
    private readonly core: OptimizerExports,
    private readonly options: OptimizerOptions,
  ) {
    this.view = new CoreView(core);
    this.entries = new EntryTable(core);
  }

  handle(event: JitEvent, subject: number): void {
    this.view.refresh();
    if (event === JitEvent.GuardFailed) this.noteFailure(subject);
    else if (event === JitEvent.Hot) this.compileHot(subject);
    else if (event === JitEvent.Revalidate) this.revalidate();
    else this.reset();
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

  private compileHot(counter: number): void {
    const start = performance.now();
    if (this.generatedBytes > CODE_CAP_BYTES || this.entries.isFull) this.startAfresh();
    const listing = this.listing(this.core.codeAt(counter));
    // Unless this succeeds, the interpreter keeps the code for good.
    this.view.setWord(counter + CounterWord.Threshold, NEVER);
    try {
      if (this.mayCompile(listing, listing.at(counter))) this.compileBatch(listing, listing.at(counter));
    } catch (error) {
      this.statistics.errors++;
      if (this.options.isEager) throw error;
    }
    this.statistics.milliseconds += performance.now() - start;
  }

  private mayCompile(listing: Listing, counter: Instruction): boolean {
    const keepsError = counter.op === Op.Enter && listing.instructions[counter.index - 1]?.op === Op.KeepError;
    return listing.isCompilable() && !keepsError && (this.attempts.get(counter.ip) ?? 0) < MOST_ATTEMPTS;
  }

  /** Compiles one place, and in the same module the warm methods that it calls, so that those calls are direct. */
  private compileBatch(first: Listing, firstCounter: Instruction): void {
    const { view } = this;
    const places = [{ listing: first, counter: firstCounter }];
    const builders: Builder[] = [];
    const called: number[][] = [];
    for (const { listing, counter } of places) {
      const attempts = this.attempts.get(counter.ip) ?? 0;
      this.attempts.set(counter.ip, attempts + 1);
      const builder = new Builder(this, attempts >= GENERAL_AFTER_ATTEMPTS);
      buildFunction(builder, listing, counter);
      optimize(builder.values, (pass) => this.uses(pass));
      builders.push(builder);
      const nodes = builder.graph.blocks.flatMap((block) => block.nodes);
      called.push(nodes.flatMap(({ callee }) => (callee?.via === "target" ? [callee.code] : [])));
      for (const callee of (called.at(-1) as number[]).map((code) => this.listing(code))) {
        const { enter } = callee;
        const isNew =
          enter !== undefined && !this.compiled.has(enter.ip) && places.every((each) => each.counter !== enter);
        const hasRoom = places.length < MOST_FUNCTIONS_IN_BATCH;
        if (isNew && hasRoom && view.passes(enter.ip) >= WARM_PASSES && this.mayCompile(callee, enter)) {
          places.push({ listing: callee, counter: enter });
        }
      }
    }

    const indexOf = (code: number): number =>
      places.findIndex(({ listing, counter }) => listing.code === code && counter.op === Op.Enter);
    const functions = builders.map(({ values }, index) => {
      const fuel = this.core.takeRecord(4);
      view.setWord(fuel, FULL_FUEL);
      const functionOf = (code: number): number | undefined =>
        indexOf(code) < 0 ? undefined : FIRST_FUNCTION + indexOf(code);
      return { ...emitFunction(values, { fuel, functionOf }), name: `code_${places[index].counter.ip.toString(16)}` };
    });
    const wasm = encodeModule(functions);
    const entries = this.entries.instantiate(wasm, functions.length);
    const batch = places.map(({ listing, counter }, index): Compiled => {
      const { assumptions, notes } = builders[index];
      const exits = functions[index].exits.filter(({ reason }) => reason === ExitReason.Guard);
      const kept = this.options.onCompiled && { notes, wasm };
      const compiled = {
        code: listing.code,
        counter: counter.ip,
        assumptions,
        notes: [],
        wasm: undefined,
        ...kept,
        entry: entries[index],
        callers: [],
        failures: new Map(),
        failureCount: 0,
        exits: exits.map(({ record }) => record),
      };
      for (const { record, site } of exits) this.exits.set(record, { owner: compiled, site });
      return compiled;
    });
    for (const [index, compiled] of batch.entries()) {
      for (const code of called[index]) batch[indexOf(code)]?.callers.push(compiled);
      this.install(compiled);
    }
    this.generatedBytes += wasm.length;
    this.statistics.bytes += wasm.length;
    this.statistics.modules++;
  }

  private setEntry({ code, counter }: Compiled, entry: number): void {
    const { view } = this;
    view.setWord(counter + CounterWord.Entry, entry);
    // Compiled callers enter at the very start, so never at a loop or after a primitive.
    if (counter === view.field(code, CodeField.Start)) view.setWord(code + CodeField.Entry, entry);
  }

  private install(compiled: Compiled): void {
    this.compiled.set(compiled.counter, compiled);
    this.setEntry(compiled, compiled.entry);
    this.statistics.compilations++;
    this.options.onCompiled?.(compiled);
    this.warmMakerOf(compiled.code);
  }

  /** A hot block is best compiled inside the method that makes it, so that method need not get hot itself. */
  private warmMakerOf(code: number): void {
    const { view } = this;
    const maker = view.kindOf(code) === CodeKind.Method ? 0 : view.field(code, CodeField.Parent);
    const counter = maker === 0 ? undefined : this.listing(maker).enter?.ip;
    if (counter === undefined || this.attempts.has(counter)) return;
    const passes = view.passes(counter);
    const countdown = Math.min(view.word(counter + CounterWord.Countdown), 2);
    view.setWord(counter + CounterWord.Countdown, countdown);
    view.setWord(counter + CounterWord.Passes, passes + countdown);
    view.setWord(counter + CounterWord.Threshold, 0);
  }

  /** Activations that are running go on in the old code, which is still right: its guards still guard. */
  private discard(compiled: Compiled): void {
    if (this.compiled.get(compiled.counter) !== compiled) return;
    const { view } = this;
    const { counter } = compiled;
    this.compiled.delete(counter);
    this.setEntry(compiled, 0);
    this.entries.release(compiled.entry);
    for (const record of compiled.exits) this.exits.delete(record);
    // The interpreter gathers feedback for longer each time.
    const wait = this.options.isEager ? 0 : 100 << (this.attempts.get(counter) ?? 0);
    view.setWord(counter + CounterWord.Threshold, view.passes(counter) + wait);
    for (const caller of compiled.callers) this.discard(caller);
  }

  private noteFailure(exit: number): void {
    this.statistics.failedGuards++;
    const found = this.exits.get(exit);
    if (found === undefined) return;
    const { owner, site } = found;
    owner.failures.set(site, (owner.failures.get(site) ?? 0) + 1);
    if (++owner.failureCount < (this.options.isEager ? 2 : TOLERATED_FAILURES)) return;
    for (const each of owner.failures.keys()) this.failedSites.set(each, this.failures(each) + 1);
    this.statistics.discards++;
    this.discard(owner);
  }

  private revalidate(): void {
    const { view } = this;
    const lookups = new Map<number, number>();
    const codeOf = (target: number): number =>
      lookups.get(target) ?? (lookups.set(target, view.codeOf(target)).get(target) as number);
    const holds = (assumptions: Assumptions): boolean => {
      for (const code of assumptions.codes) if (view.isStale(code)) return false;
      for (const [target, code] of assumptions.lookups) if (codeOf(target) !== code) return false;
      for (const [index, format] of assumptions.formats) if (view.formatWordOf(index) !== format) return false;
      return true;
    };
    for (const compiled of [...this.compiled.values()]) {
      if (holds(compiled.assumptions)) continue;
      this.statistics.invalidations++;
      this.attempts.set(
        compiled.counter,
        Math.min(this.attempts.get(compiled.counter) ?? 0, GENERAL_AFTER_ATTEMPTS - 2),
      );
      this.discard(compiled);
    }
  }

  private startAfresh(): void {
    for (const compiled of [...this.compiled.values()]) this.discard(compiled);
    this.attempts.clear();
    this.entries.reset();
    this.generatedBytes = 0;
  }

  /** The code zone is empty, so every address that is kept here means nothing now. */
  private reset(): void {
    for (const each of [this.listings, this.compiled, this.exits, this.failedSites]) each.clear();
    this.startAfresh();
  }
}
