// Lets an image nap that waits for input by asking for it without pause, as MVC does, and would use a whole core.

import type { Cancel, Platform } from "../../platform/platform.js";
import { browserPlatform } from "../platform.js";

/** This many polls, each so soon after the last and with nothing drawn meanwhile, mean that it has nothing to do. */
const POLLS_OF_IDLING = 40;
const CLOSE_MILLISECONDS = 1.5;
const NAP_MILLISECONDS = 20;

export interface Paced {
  /** Changes whenever the image has drawn. */
  activity(): number;
  endSlice(): void;
  afterTurn(): void;
}

export class Pacer {
  private polls = 0;
  private lastPoll = 0;
  private lastActivity = 0;
  private endNap: (() => void) | undefined;

  constructor(private readonly paced: Paced) {}

  polledInVain(): void {
    const [now, activity] = [performance.now(), this.paced.activity()];
    if (now - this.lastPoll > CLOSE_MILLISECONDS || activity !== this.lastActivity) this.polls = 0;
    [this.lastPoll, this.lastActivity] = [now, activity];
    if (++this.polls >= POLLS_OF_IDLING) this.paced.endSlice();
  }

  /** Call when something happens that the image may be waiting for. */
  rouse(): void {
    this.polls = 0;
    this.endNap?.();
  }

  readonly schedule: Platform["schedule"] = (callback, options) => {
    const start = (milliseconds: number): Cancel => browserPlatform.schedule(turn, { ...options, milliseconds });
    const endNap = (): void => {
      stop();
      cancel = start(0);
    };
    const stop = (): void => {
      cancel();
      if (this.endNap === endNap) this.endNap = undefined;
    };
    const turn = (): void => {
      stop();
      callback();
      this.paced.afterTurn();
    };
    const naps = options.milliseconds === 0 && this.polls >= POLLS_OF_IDLING;
    let cancel = start(naps ? NAP_MILLISECONDS : options.milliseconds);
    if (naps) [this.endNap, this.polls] = [endNap, 0];
    return stop;
  };
}
