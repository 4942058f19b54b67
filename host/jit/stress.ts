// For testing the optimizer: at seeded points, a check that holds fails anyway, and a poll steps down and may
// collect. No answer may change, since the interpreter can take over at any of those points.

import { EXIT_RECORDS_START } from "../../assembly/memory/layout.js";
import type { CoreView } from "./core-view.js";
import { randomBelow } from "./random.js";

export interface StressOptions {
  seed: number;
  /** About one in this many checks fails, and one in this many polls steps down. */
  period: number;
}

export class Stress {
  readonly statistics = { checks: 0, polls: 0, collections: 0 };
  private readonly below: (limit: number) => number;
  /** The address of a word that each check counts down. The check that brings it to 0 fails. */
  readonly countdown = EXIT_RECORDS_START;

  constructor(
    private readonly view: CoreView,
    private readonly options: StressOptions,
  ) {
    this.below = randomBelow(options.seed);
    this.rewind();
  }

  /** Whether the guard that has just failed was made to. */
  claimsFailure(): boolean {
    if (this.view.word(this.countdown) !== 0) return false;
    this.statistics.checks++;
    this.rewind();
    return true;
  }

  /** Stands in for the core's helper of this name. Under stress, compiled code asks at every poll. */
  readonly compiledPollIsDue = (): boolean => {
    const { core } = this.view;
    if (this.below(this.options.period) !== 0) return core.compiledPollIsDue() !== 0;
    this.statistics.polls++;
    if (this.below(2) === 0) {
      this.statistics.collections++;
      core.requestCollection();
    }
    return true;
  };

  private rewind(): void {
    this.view.setWord(this.countdown, 1 + this.below(2 * this.options.period - 1));
  }
}
