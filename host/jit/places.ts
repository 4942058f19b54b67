// The places where a compiled function can start, and what earlier compilations have taught about them.

import { CounterWord, Op } from "../../assembly/code/instructions.js";
import type { CodeView } from "./code-view.js";
import { type Instruction, Listing } from "./listing.js";

/** An Enter or a Loop. */
export interface Place {
  listing: Listing;
  counter: Instruction;
}

export class Experience {
  /** How often each place has been compiled, by the address of its counter. */
  readonly attempts = new Map<number, number>();
  /** How many compilations a failed guess at each instruction has cost. */
  readonly failedSites = new Map<number, number>();
}

/** From this attempt on, a function guesses as little as it can. */
export const GENERAL_AFTER_ATTEMPTS = 7;
export const MOST_ATTEMPTS = 12;
/** A callee that has run this often is compiled with its caller. */
export const WARM_PASSES = 1000;

export class Places {
  private readonly listings = new Map<number, Listing>();

  constructor(
    readonly view: CodeView,
    readonly experience: Experience,
  ) {}

  listing(code: number): Listing {
    let listing = this.listings.get(code);
    if (listing === undefined) {
      listing = new Listing(this.view, code);
      this.listings.set(code, listing);
    }
    return listing;
  }

  at(code: number, counter: number): Place {
    const listing = this.listing(code);
    return { listing, counter: listing.at(counter) };
  }

  attempts(counter: number): number {
    return this.experience.attempts.get(counter) ?? 0;
  }

  failures(site: number): number {
    return this.experience.failedSites.get(site) ?? 0;
  }

  mayCompile({ listing, counter }: Place): boolean {
    const keepsError = counter.op === Op.Enter && listing.instructions[counter.index - 1]?.op === Op.KeepError;
    const isOpen = this.view.word(counter.ip + CounterWord.Entry) === 0 && this.attempts(counter.ip) < MOST_ATTEMPTS;
    return isOpen && !keepsError && listing.isCompilable();
  }
}
