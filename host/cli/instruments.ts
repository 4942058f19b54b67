// What --stats and --profile attach to a VM, and what they print and write at the end.

import { Profiler } from "../profiler/profiler.js";
import { Stopwatch } from "../profiler/stopwatch.js";
import { TierMeter } from "../profiler/tiers.js";
import type { Instrument } from "../vm/instrument.js";
import type { Vm } from "../vm/vm.js";
import type { Options } from "./arguments.js";
import { printErrorLine, writeOutputFile } from "./session.js";
import { describeStatistics } from "./statistics.js";

interface Measures {
  instrument: Instrument;
  /** After a run that has failed, a file that cannot be written is only a warning, so as not to hide why. */
  report(vm: Vm, hasFailed: boolean): void;
}

export function measuring({ stats, profile }: Options): Measures {
  const stopwatch = new Stopwatch();
  const tiers = stats ? new TierMeter(stopwatch) : undefined;
  const profiling = profile === undefined ? undefined : { path: profile, profiler: new Profiler(stopwatch) };
  return {
    instrument: stopwatch,
    report(vm, hasFailed) {
      if (tiers) printErrorLine(describeStatistics(vm, tiers));
      if (!profiling) return;
      const { table, trace } = profiling.profiler.take();
      printErrorLine(table);
      try {
        writeOutputFile(profiling.path, [Buffer.from(trace)]);
      } catch (error) {
        if (!hasFailed) throw error;
        vm.warn((error as Error).message);
      }
    },
  };
}
