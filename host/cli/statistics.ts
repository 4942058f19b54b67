// The report of --stats.

import { Activity, Counter } from "../../assembly/status.js";
import type { TierMeter } from "../profiler/tiers.js";
import type { Tally } from "../vm/statistics.js";
import type { Vm } from "../vm/vm.js";

const milliseconds = (microseconds: number): string => `${(microseconds / 1000).toFixed(1)} ms`;
const tally = ({ count, microseconds }: Omit<Tally, "longest">): string => `${count} in ${milliseconds(microseconds)}`;

export function table(rows: [label: string, value: string | number][]): string {
  const width = Math.max(...rows.map(([label]) => label.length)) + 2;
  return rows.map(([label, value]) => `${label.padEnd(width)}${value}`).join("\n");
}

export function describeStatistics(vm: Vm, tiers: TierMeter): string {
  const { statistics, platform, core, primitives, optimizer } = vm;
  tiers.closeWindow(vm);
  const { activities } = statistics;
  const jit = optimizer?.statistics;
  const [interpreted, compiled] = [Counter.InterpreterPolls, Counter.CompiledPolls].map(core.counterAt);
  const report = table([
    ["elapsed", milliseconds(platform.now() - statistics.startTime)],
    ["running Smalltalk", milliseconds(statistics.runningMicroseconds)],
    ["  in the interpreter", milliseconds(tiers.times.interpreter * 1000)],
    ["  in compiled code", milliseconds(tiers.times.compiled * 1000)],
    ["  in both by turns", milliseconds(tiers.times.mixed * 1000)],
    ["  in host primitives", milliseconds(tiers.times.hostPrimitives * 1000)],
    ["polls", `${interpreted} interpreted, ${compiled} compiled`],
    ["translations", core.counterAt(Counter.Translations)],
    ["compilations", tally({ count: jit?.compilations ?? 0, microseconds: (jit?.milliseconds ?? 0) * 1000 })],
    ["  longest pause", milliseconds((jit?.longestPause ?? 0) * 1000)],
    ["  on another thread", milliseconds((jit?.threadMilliseconds ?? 0) * 1000)],
    ["generated code", `${((jit?.bytes ?? 0) / 1024).toFixed(0)} KB in ${jit?.modules ?? 0} modules`],
    ["step-downs", `${core.counterAt(Counter.StepDowns)}, ${jit?.failedGuards ?? 0} for failed guards`],
    ["deoptimizations", `${jit?.discards ?? 0} for failed guards, ${jit?.invalidations ?? 0} for changed methods`],
    ["refused compilations", jit?.errors ?? 0],
    ["process switches", core.counterAt(Counter.ProcessSwitches)],
    ["scavenges", tally(activities[Activity.Scavenge])],
    ["full collections", tally(activities[Activity.FullCollection])],
    ["forwarder sweeps", tally(activities[Activity.ForwarderSweep])],
    ["old space", `${(core.oldSpaceBytes() / 2 ** 20).toFixed(1)} MB`],
  ]);
  const missing = [...primitives.missing].map((name) => `warning: missing primitive ${name}`);
  return [report, ...missing].join("\n");
}
