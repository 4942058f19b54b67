// What is waiting to be compiled. A hot place asks at each of its polls, so asking often means taking much time.

import { CounterWord } from "../../assembly/code/instructions.js";
import type { Batch, Start } from "./batch.js";
import { climb } from "./climbing.js";
import type { CoreView } from "./core-view.js";
import type { InstalledCode } from "./installed-code.js";
import { WARM_PASSES } from "./places.js";

interface Wish {
  /** The hot place itself, or a caller that it is best inlined into. */
  start: Start;
  weight: number;
  /** How long the place has been left to the interpreter. */
  milliseconds: number;
}

const NEVER = 0xffffffff;
const MOST_WANTED = 24;
/** A place that has been interpreted for this long has cost more than compiling it will. */
const OVERDUE_MILLISECONDS = 12;

function isOverdue({ milliseconds }: Wish): boolean {
  return milliseconds >= OVERDUE_MILLISECONDS;
}

export class Wishes {
  /** By the counter of the hot place. */
  private readonly wishes = new Map<number, Wish>();
  private readonly climbedFrom = new Set<number>();

  constructor(
    private readonly view: CoreView,
    private readonly installed: InstalledCode,
    private readonly mayClimb: boolean,
  ) {}

  get isEmpty(): boolean {
    return this.wishes.size === 0;
  }

  /** The milliseconds are those since any place last asked. Answers whether this one is overdue. */
  note(counter: number, frame: number, milliseconds: number): boolean {
    const known = this.wishes.get(counter);
    if (known !== undefined) {
      known.weight++;
      known.milliseconds += milliseconds;
      return isOverdue(known);
    }
    const { view } = this;
    const { places } = this.installed;
    const hot = places.at(view.core.codeAt(counter), counter);
    if (!places.mayCompile(hot)) {
      view.setWord(counter + CounterWord.Threshold, NEVER);
      return false;
    }
    const place = this.mayClimb && !this.climbedFrom.has(counter) ? climb(view, places, hot, frame) : hot;
    this.climbedFrom.add(counter);
    this.wishes.set(counter, {
      start: { code: place.listing.code, counter: place.counter.ip },
      weight: 1,
      milliseconds,
    });
    return false;
  }

  /** The hottest first. What has not asked for a while is forgotten. */
  take(): Start[] {
    const all = [...this.wishes].sort(([, a], [, b]) => b.weight - a.weight);
    for (const [counter, wish] of all) {
      wish.weight *= 0.8;
      if (wish.weight < 0.1) this.wishes.delete(counter);
    }
    return all.slice(0, MOST_WANTED).map(([, { start }]) => start);
  }

  takeOverdue(): Start[] {
    const overdue = [...this.wishes.values()].filter(isOverdue);
    for (const wish of overdue) wish.milliseconds = 0;
    return overdue.map(({ start }) => start);
  }

  /** Drops the wishes that the batch has met, or that nothing can meet. */
  settle({ functions }: Batch): void {
    const { installed } = this;
    const made = new Set(functions.map(({ counter }) => counter));
    for (const [counter, { start }] of this.wishes) {
      const isMet = made.has(start.counter) || made.has(counter);
      if (!isMet && installed.places.mayCompile(installed.places.at(start.code, start.counter))) continue;
      this.wishes.delete(counter);
      if (start.counter !== counter) installed.askAgainAfter(counter, 3 * WARM_PASSES);
    }
  }
}
