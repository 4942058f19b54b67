// The report of --stats.

import { Activity } from "../../assembly/status.js";
import type { Tally } from "../vm/statistics.js";
import type { Vm } from "../vm/vm.js";

const milliseconds = (microseconds: number): string => `${(microseconds / 1000).toFixed(1)} ms`;
const tally = ({ count, microseconds }: Tally): string => `${count} in ${milliseconds(microseconds)}`;

export function table(rows: [label: string, value: string | number][]): string {
  const width = Math.max(...rows.map(([label]) => label.length)) + 2;
  return rows.map(([label, value]) => `${label.padEnd(width)}${value}`).join("\n");
}

export function describeStatistics({ statistics, platform, core, primitives }: Vm): string {
  const { activities } = statistics;
  const report = table([
    ["elapsed", milliseconds(platform.now() - statistics.startTime)],
    ["running Smalltalk", milliseconds(statistics.runningMicroseconds)],
    ["scavenges", tally(activities[Activity.Scavenge])],
    ["full collections", tally(activities[Activity.FullCollection])],
    ["forwarder sweeps", tally(activities[Activity.ForwarderSweep])],
    ["old space", `${(core.oldSpaceBytes() / 2 ** 20).toFixed(1)} MB`],
  ]);
  const missing = [...primitives.missing].map((name) => `warning: missing primitive ${name}`);
  return [report, ...missing].join("\n");
}
