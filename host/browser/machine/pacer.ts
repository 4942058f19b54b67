// Fits an image's own rhythm to the browser's. One that waits for input by asking for it without pause, as MVC does,
// would use a whole core, and is made to nap. One that sleeps whenever it finds no event, as Cuis does, would miss
// frames of a drag, since a browser reports the mouse only once in each; it is made to wait for that report.

import { type Cancel, type DeviceEvent, EventType, type Platform } from "../../platform/platform.js";
import { browserPlatform } from "../platform.js";

/** This many polls, each so soon after the last and with nothing drawn meanwhile, mean that it has nothing to do. */
const POLLS_OF_IDLING = 40;
const CLOSE_MILLISECONDS = 1.5;
const NAP_MILLISECONDS = 40;
/** A drag that has not moved for this long has paused. */
const DRAG_MILLISECONDS = 25;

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
  /** The last event, if it was part of a drag, and the activity at which the image had taken it. */
  private drag: { time: number; activityWhenTaken?: number } | undefined;
  private endWait: (() => void) | undefined;

  constructor(private readonly paced: Paced) {}

  polledInVain(): void {
    const [now, activity] = [performance.now(), this.paced.activity()];
    if (now - this.lastPoll > CLOSE_MILLISECONDS || activity !== this.lastActivity) this.polls = 0;
    [this.lastPoll, this.lastActivity] = [now, activity];
    if (this.drag) this.drag.activityWhenTaken ??= activity;
    if (++this.polls >= POLLS_OF_IDLING) this.paced.endSlice();
  }

  /** Only an image that has drawn the last position of a drag waits for the next. */
  dueEvent(): Promise<void> | undefined {
    const { drag } = this;
    if (!drag || (drag.activityWhenTaken ?? this.paced.activity()) === this.paced.activity()) return undefined;
    this.drag = undefined;
    const patience = drag.time + DRAG_MILLISECONDS - performance.now();
    if (patience <= 0) return undefined;
    return new Promise((resolve) => {
      this.endWait = resolve;
      setTimeout(resolve, patience);
    });
  }

  /** Call once the image can have it. */
  noteEvent(event: DeviceEvent): void {
    this.drag = event.type === EventType.Mouse && event.buttons !== 0 ? { time: performance.now() } : undefined;
    this.endWait?.();
    this.rouse();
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
