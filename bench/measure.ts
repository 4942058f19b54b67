// Runs workloads on one VM. The image times its own iterations, so that no process boundary is inside a sample;
// tinybench is handed those times and does the statistics.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Bench } from "tinybench";
import type { Machine, Run } from "./machines.js";
import type { StartUp } from "./start-up.js";
import type { Subject } from "./subject.js";
import type { Workload } from "./suite.js";

export interface Effort {
  warmUpMilliseconds: number;
  measureMilliseconds: number;
  fewestSamples: number;
  /** A VM that reports nothing for this long is stopped. */
  patienceMilliseconds: number;
}

export interface Timing {
  milliseconds: number;
  /** Half the width of the mean's 95% confidence interval, as a percentage of it. */
  margin: number;
}

export interface Measured extends Timing {
  state: "measured";
  coldMilliseconds: number;
  operations: number;
  /** The iterations in the mean. */
  samples: number;
}

export type Outcome = Measured | { state: "skipped" } | { state: "failed"; reason: string };
export type Outcomes = Map<Workload, Outcome>;

export function summarize(samples: number[]): Timing {
  const bench = new Bench({ iterations: samples.length, time: 0, warmup: false, throws: true });
  let next = 0;
  bench.add("replay", () => ({ overriddenDuration: samples[next++] }), { async: false });
  const [{ result }] = bench.runSync();
  if (result.state !== "completed") throw new Error(`tinybench ended in state ${result.state}`);
  return { milliseconds: result.latency.mean, margin: result.latency.rme };
}

/** Reads what follows the class name on a line from BenchRunner. */
function parseOutcome(state: string, rest: string): Outcome {
  if (state === "skipped") return { state };
  if (state === "failed") return { state, reason: rest };
  const [operations, ...microseconds] = rest.split(" ").map(Number);
  const [coldMilliseconds, ...samples] = microseconds.map((each) => each / 1000);
  return { state: "measured", operations, coldMilliseconds, samples: samples.length, ...summarize(samples) };
}

const runProgram: Run = async (command, onLine, signal) => {
  const child = spawn(command[0], command.slice(1), { stdio: ["ignore", "pipe", "pipe"] });
  let errors = "";
  child.stderr.on("data", (text: Buffer) => {
    errors = (errors + text).slice(0, 500);
  });
  signal.addEventListener("abort", () => child.kill("SIGKILL"));
  createInterface(child.stdout).on("line", onLine);
  const [code, cause] = await once(child, "close");
  return `the VM ended with ${cause ?? `code ${code}`} ${errors}`.trim();
};

/** Answers the outcomes that a command printed, by class name, and why it ended. */
async function runOnce(run: Run, command: string[], patience: number): Promise<[Map<string, Outcome>, string]> {
  const lines: RegExpExecArray[] = [];
  const stopper = new AbortController();
  const watchdog = setTimeout(() => stopper.abort(), patience);
  const onLine = (line: string): void => {
    const match = /\bbench (\w+) (measured|skipped|failed) ?(.*)/.exec(line);
    if (!match) return;
    lines.push(match);
    watchdog.refresh();
  };
  const ending = await run(command, onLine, stopper.signal).finally(() => clearTimeout(watchdog));
  const outcomes = new Map(lines.map(([, className, state, rest]) => [className, parseOutcome(state, rest)]));
  return [outcomes, stopper.signal.aborted ? `no answer in ${patience / 1000} s` : ending];
}

export function reportFailure(machine: Machine, what: string, outcome: Outcome | StartUp): void {
  if (outcome.state !== "failed") return;
  console.error(`${machine.name} failed ${what}: ${outcome.reason}`);
  process.exitCode = 1;
}

/** One process runs all the workloads. If it dies or hangs, that workload fails and a new process runs the rest. */
export async function measure(
  machine: Machine,
  subject: Pick<Subject, "running">,
  workloads: Workload[],
  effort: Effort,
): Promise<Outcomes> {
  const outcomes: Outcomes = new Map();
  while (outcomes.size < workloads.length) {
    const remaining = workloads.slice(outcomes.size);
    const limits = [effort.warmUpMilliseconds, effort.measureMilliseconds, effort.fewestSamples];
    const plan = [...limits, ...remaining.map((workload) => workload.className)].join(" ");
    const command = [...machine.command, ...subject.running(remaining, plan)];
    const [printed, reason] = await runOnce(machine.run ?? runProgram, command, effort.patienceMilliseconds);
    for (const workload of remaining) {
      outcomes.set(workload, printed.get(workload.className) ?? { state: "failed", reason });
      if (!printed.has(workload.className)) break;
    }
  }
  return outcomes;
}

/** For each workload, a failure if either has one, and else the shorter time: others' use of a machine only adds. */
export function bestOf(latest: Outcomes, earlier: Outcomes = latest): Outcomes {
  const rank = (outcome: Outcome): number => (outcome.state === "measured" ? outcome.milliseconds : -1);
  return new Map(
    [...latest].map(([workload, outcome]) => {
      const other = earlier.get(workload) ?? outcome;
      return [workload, rank(other) < rank(outcome) ? other : outcome];
    }),
  );
}
