// Installs compiled functions, and takes them away again when their guesses or assumptions fail.

import { CodeField, CodeKind, CounterWord, MOST_DOUBTS } from "../../assembly/code/instructions.js";
import { EXIT_RECORDS_END, EXIT_RECORDS_START } from "../../assembly/memory/layout.js";
import { Counter } from "../../assembly/status.js";
import type { Assumptions } from "./assumptions.js";
import type { Batch, BatchFunction } from "./batch.js";
import type { CoreView } from "./core-view.js";
import type { EntryTable } from "./entry-table.js";
import type { OptimizerOptions, Statistics } from "./optimizer.js";
import { Experience, GENERAL_AFTER_ATTEMPTS, MOST_ATTEMPTS, Places } from "./places.js";

interface Compiled extends BatchFunction {
  entry: number;
  /** The functions of its module that call it directly. */
  callers: Compiled[];
  /** The instructions at which a guess has failed. */
  failedSites: Set<number>;
  failureCount: number;
  /** How often compiled code had polled when this was last found to keep stepping down. */
  pollsAtStepDowns?: number;
}

/** A guess may fail this often before the code is dropped: compiling again costs as much as many failures. */
const TOLERATED_FAILURES = 200;
const PASSES_AFTER_FUTILITY = 1_000_000;
/** With more generated code than this, all of it is dropped and what is still hot is compiled again. */
export const CODE_CAP_BYTES = 16 << 20;

function reliedOn({ lookups, codes }: Assumptions): number[] {
  return [...lookups.keys(), ...codes];
}

/** It lasts until the code zone is emptied, since it is all about addresses there. */
export class InstalledCode {
  readonly places: Places;
  /** Where the next batch's records go. The first two words are left to `Stress`. */
  recordsEnd = EXIT_RECORDS_START + 8;
  private readonly byCounter = new Map<number, Compiled>();
  private readonly exits = new Map<number, { owner: Compiled; site: number }>();
  /** The functions that rely on each target and each piece of code. */
  private readonly dependents = new Map<number, Set<Compiled>>();
  /** What the functions assume together. */
  private readonly shapes = new Map<number, number>();
  private generatedBytes = 0;

  constructor(
    private readonly view: CoreView,
    private readonly entries: EntryTable,
    private readonly options: OptimizerOptions,
    private readonly statistics: Statistics,
  ) {
    this.places = new Places(view, new Experience());
  }

  /** The batch may have been made from an earlier state of the image. */
  install(batch: Batch): void {
    const { view, statistics } = this;
    for (const { counter } of batch.refused) this.places.experience.attempts.set(counter, MOST_ATTEMPTS);
    statistics.errors += batch.refused.length;
    if (this.recordsEnd + batch.records.byteLength > EXIT_RECORDS_END) {
      view.core.requestFreshCode();
      return;
    }
    const entries = this.entries.instantiate(batch.module, batch.functions.length, batch.imported);
    view.setWords(this.recordsEnd, batch.records);
    this.recordsEnd += batch.records.byteLength;
    const installed = batch.functions.map((each, index) => this.installFunction(each, entries[index]));
    for (const caller of installed) for (const callee of caller.callees) installed[callee].callers.push(caller);
    this.check(installed);
    this.generatedBytes += batch.wasm.length;
    statistics.compilations += installed.length;
    statistics.bytes += batch.wasm.length;
    statistics.modules++;
    this.options.onCompiled?.(batch);
    if (this.generatedBytes > (this.options.codeCapBytes ?? CODE_CAP_BYTES)) view.core.requestFreshCode();
  }

  askAgainAfter(counter: number, passes: number): void {
    this.view.setWord(counter + CounterWord.Threshold, this.view.passes(counter) + passes);
  }

  private installFunction(made: BatchFunction, entry: number): Compiled {
    const compiled = { ...made, entry, callers: [], failedSites: new Set<number>(), failureCount: 0 };
    for (const { record, site } of made.guards) this.exits.set(record, { owner: compiled, site });
    this.byCounter.set(made.counter, compiled);
    for (const address of reliedOn(made.assumptions)) {
      this.dependents.set(address, (this.dependents.get(address) ?? new Set()).add(compiled));
    }
    this.places.experience.attempts.set(made.counter, this.places.attempts(made.counter) + 1);
    this.setEntry(compiled, entry);
    this.warmMakerOf(made.code);
    return compiled;
  }

  private setEntry({ code, counter }: Compiled, entry: number): void {
    const { view } = this;
    view.setWord(counter + CounterWord.Entry, entry);
    // Compiled callers enter at the very start, so never at a loop or after a primitive.
    if (counter === view.field(code, CodeField.Start)) view.setWord(code + CodeField.Entry, entry);
  }

  /** A hot block is best compiled inside the method that makes it, so that method need not get hot itself. */
  private warmMakerOf(code: number): void {
    const { view, places } = this;
    const maker = view.kindOf(code) === CodeKind.Method ? 0 : view.field(code, CodeField.Parent);
    const counter = maker === 0 ? undefined : places.listing(maker).enter?.ip;
    if (counter === undefined || places.attempts(counter) > 0) return;
    const passes = view.passes(counter);
    const countdown = Math.min(view.word(counter + CounterWord.Countdown), 3);
    view.setWord(counter + CounterWord.Countdown, countdown);
    view.setWord(counter + CounterWord.Passes, passes + countdown);
    view.setWord(counter + CounterWord.Threshold, 0);
  }

  /** Activations that are running go on in the old code, which is still right: its guards still guard. */
  private discard(compiled: Compiled): void {
    const { counter } = compiled;
    if (this.byCounter.get(counter) !== compiled) return;
    this.byCounter.delete(counter);
    for (const address of reliedOn(compiled.assumptions)) this.dependents.get(address)?.delete(compiled);
    this.setEntry(compiled, 0);
    this.entries.release(compiled.entry);
    for (const { record } of compiled.guards) this.exits.delete(record);
    // The interpreter gathers feedback for longer each time.
    this.askAgainAfter(counter, this.options.isEager ? 0 : 100 << this.places.attempts(counter));
    for (const caller of compiled.callers) this.discard(caller);
  }

  noteFailure(exit: number): void {
    const { places } = this;
    this.statistics.failedGuards++;
    const found = this.exits.get(exit);
    if (found === undefined) return;
    const { owner, site } = found;
    owner.failedSites.add(site);
    if (++owner.failureCount < (this.options.isEager ? 2 : TOLERATED_FAILURES)) return;
    for (const each of owner.failedSites) places.experience.failedSites.set(each, places.failures(each) + 1);
    this.statistics.discards++;
    this.discard(owner);
  }

  /** Stepping down costs more than compiling saves where so little compiled code runs in between. */
  noteStepDowns(counter: number): void {
    const compiled = this.byCounter.get(counter);
    if (compiled === undefined || this.options.stress) return;
    const polls = this.view.core.counterAt(Counter.CompiledPolls);
    const isFutile = polls - (compiled.pollsAtStepDowns ?? -Infinity) <= 1;
    compiled.pollsAtStepDowns = polls;
    if (!isFutile) return;
    this.discard(compiled);
    this.forgive(counter);
    this.askAgainAfter(counter, PASSES_AFTER_FUTILITY);
  }

  /** For code that was dropped through no fault of its guesses. */
  private forgive(counter: number): void {
    const { places } = this;
    places.experience.attempts.set(counter, Math.min(places.attempts(counter), GENERAL_AFTER_ATTEMPTS - 2));
  }

  /** The arguments are those of the core's doubts. */
  revalidate(doubted: number, count: number): void {
    const { view } = this;
    let isAllInDoubt = count > MOST_DOUBTS;
    this.shapes.forEach((shape, index) => {
      isAllInDoubt ||= view.core.shapeOfClass(index) !== shape;
    });
    if (isAllInDoubt) {
      this.shapes.clear();
      this.check(this.byCounter.values());
      return;
    }
    for (let index = 0; index < count; index++) {
      const address = view.word(doubted + index * 4);
      for (const compiled of this.dependents.get(address) ?? []) {
        const code = compiled.assumptions.lookups.get(address);
        if (code === undefined || view.assume(address) !== code) this.invalidate(compiled);
      }
    }
  }

  private check(functions: Iterable<Compiled>): void {
    for (const compiled of functions) {
      if (!this.holds(compiled.assumptions)) this.invalidate(compiled);
      else for (const [index, shape] of compiled.assumptions.shapes) this.shapes.set(index, shape);
    }
  }

  private invalidate(compiled: Compiled): void {
    this.statistics.invalidations++;
    this.forgive(compiled.counter);
    this.discard(compiled);
  }

  private holds({ codes, lookups, shapes }: Assumptions): boolean {
    const { view } = this;
    for (const code of codes) if (view.isStale(code)) return false;
    for (const [target, code] of lookups) if (view.assume(target) !== code) return false;
    for (const [index, shape] of shapes) if (view.core.shapeOfClass(index) !== shape) return false;
    return true;
  }
}
