// For testing the optimizer: at seeded points, a check that holds fails anyway, and a poll steps down and may
// collect. No answer may change, since the interpreter can take over at any of those points.

import { EXIT_RECORDS_START } from "../../assembly/memory/layout.js";
import type { CoreView } from "./core-view.js";
import { randomBelow } from "./random.js";

export interface StressOptions {
  seed: number;
  /** About one in this many checks fails, and one in this many polls steps down. */
  period: number;
  /** Also: each check fails, and each poll and each call meets a collection, the first time that it is reached. */
  isAtEveryPoint?: boolean;
}

/** What generated code must know. */
export interface StressPlan {
  /** The address of a word that each check counts down. The check that brings it to 0 fails. */
  countdown: number;
  /** With `isAtEveryPoint`: the address of a word that, set to 1, makes the next poll collect. */
  demand: number | undefined;
}

const COUNTDOWN = EXIT_RECORDS_START;
const DEMAND = EXIT_RECORDS_START + 4;

export class Stress {
  readonly statistics = { checks: 0, polls: 0, collections: 0 };
  private readonly below: (limit: number) => number;
  readonly plan: StressPlan;

  constructor(
    private readonly view: CoreView,
    private readonly options: StressOptions,
  ) {
    this.plan = { countdown: COUNTDOWN, demand: options.isAtEveryPoint ? DEMAND : undefined };
    this.below = randomBelow(options.seed);
    this.rewind();
  }

  /** Whether the guard that has just failed was made to. */
  claimsFailure(): boolean {
    if (this.view.word(COUNTDOWN) !== 0) return false;
    this.statistics.checks++;
    this.rewind();
    return true;
  }

  /** Stands in for the core's helper of this name. Under stress, compiled code asks at every poll. */
  readonly compiledPollIsDue = (): boolean => {
    const { core } = this.view;
    this.view.refresh();
    const isDemanded = this.view.word(DEMAND) !== 0;
    this.view.setWord(DEMAND, 0);
    if (!isDemanded && this.below(this.options.period) !== 0) return core.compiledPollIsDue() !== 0;
    this.statistics.polls++;
    if (isDemanded || this.below(2) === 0) {
      this.statistics.collections++;
      core.requestCollection();
    }
    return true;
  };

  private rewind(): void {
    this.view.setWord(COUNTDOWN, 1 + this.below(2 * this.options.period - 1));
  }
}
