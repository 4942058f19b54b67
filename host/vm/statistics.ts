// What a VM has spent its time on.

import { Activity } from "../../assembly/status.js";

export interface Tally {
  count: number;
  microseconds: number;
}

export class Statistics {
  /** In slices of the run loop, collections and primitives included. */
  runningMicroseconds = 0;
  readonly activities: Record<Activity, Tally> = {
    [Activity.Scavenge]: { count: 0, microseconds: 0 },
    [Activity.FullCollection]: { count: 0, microseconds: 0 },
    [Activity.ForwarderSweep]: { count: 0, microseconds: 0 },
  };

  /** `startTime` is on the platform's clock. */
  constructor(readonly startTime: number) {}

  record(activity: Activity, microseconds: number): void {
    this.activities[activity].count++;
    this.activities[activity].microseconds += microseconds;
  }
}
