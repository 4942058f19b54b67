// What it costs to start a VM, print 3 + 4 and quit: wall time, and peak memory as GNU time reports it.
import { spawnSync } from "node:child_process";
import { summarize, type Timing } from "./measure.js";

export type StartUp = (Timing & { state: "measured"; megabytes?: number }) | { state: "failed"; reason: string };

function peakMegabytes(command: string[], timeout: number): number | undefined {
  const run = spawnSync("time", ["-f", "peak %M", ...command], { encoding: "utf8", timeout });
  const kilobytes = /peak (\d+)\s*$/.exec(run.stderr ?? "")?.[1];
  return kilobytes === undefined ? undefined : Number(kilobytes) / 1024;
}

export function measureStartUp(command: string[], runs: number, timeout: number): StartUp {
  const samples: number[] = [];
  while (samples.length < runs) {
    const start = performance.now();
    const run = spawnSync(command[0], command.slice(1), { encoding: "utf8", timeout, killSignal: "SIGKILL" });
    samples.push(performance.now() - start);
    if (run.error) return { state: "failed", reason: run.error.message };
    if (!/^7$/m.test(run.stdout))
      return { state: "failed", reason: `did not print 7 ${run.stderr.slice(0, 500)}`.trim() };
  }
  return { state: "measured", ...summarize(samples), megabytes: peakMegabytes(command, timeout) };
}
