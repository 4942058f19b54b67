// What a VM has spent its time on.

import { Activity } from "../../assembly/status.js";

export interface Tally {
  count: number;
  microseconds: number;
  /** In microseconds. */
  longest: number;
}

export class Statistics {
  /** In slices of the run loop, collections and primitives included. */
  runningMicroseconds = 0;
  readonly activities: Record<Activity, Tally> = {
    [Activity.Scavenge]: { count: 0, microseconds: 0, longest: 0 },
    [Activity.FullCollection]: { count: 0, microseconds: 0, longest: 0 },
    [Activity.ForwarderSweep]: { count: 0, microseconds: 0, longest: 0 },
  };

  /** `startTime` is on the platform's clock. */
  constructor(readonly startTime: number) {}

  record(activity: Activity, microseconds: number): void {
    const tally = this.activities[activity];
    tally.count++;
    tally.microseconds += microseconds;
    tally.longest = Math.max(tally.longest, microseconds);
  }
}
