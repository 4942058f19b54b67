// `npm run bench`: the same workloads in the same image on each VM, one VM after another. Tables go to standard
// output; progress and failures go to standard error. docs/performance.md describes the method.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { awfyWorkloads } from "./awfy.js";
import { reportBridge } from "./bridge.js";
import { reportBuiltIn } from "./built-in.js";
import { reportCold } from "./cold.js";
import { cacheLadder, cog, interpreter, jit, jitWithout, type Machine, squeakJS, wasmtalkCommand } from "./machines.js";
import { bestOf, measure, reportFailure } from "./measure.js";
import { type Options, parseOptions, usage } from "./options.js";
import { type Comparison, type Results, speedUpTable, startUpTable, timeTables } from "./report.js";
import { reportScaling } from "./scaling.js";
import { measureStartUp } from "./start-up.js";
import { cuisScript, quoted, type Subject, stage } from "./subject.js";
import { ownWorkloads, select, type Workload } from "./suite.js";

const startUpRuns = 5;

function writeScripts(workloads: Workload[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const workload of workloads) {
    writeFileSync(join(folder, `${workload.name}.st`), cuisScript([workload], `trace: ${quoted(workload.className)}`));
  }
}

/** The speed-up tables to print, by title. */
function plannedComparisons(machines: Machine[], options: Options): [string, Comparison[]][] {
  // Ours against each peer, and the compiler against the interpreter; with peers alone, one against the other.
  const ours = machines.filter((machine) => machine.group === "wasmtalk");
  const rivals = (ours.length > 0 ? ours : machines.slice(-1)).flatMap((machine) =>
    machines
      .filter((baseline) => baseline !== machine && baseline !== jit)
      .map((baseline) => ({ title: `${machine.name}/${baseline.name}`, machine, baseline })),
  );
  const caches = cacheLadder.slice(1).map((machine, index) => ({
    title: machine === interpreter ? "at:" : machine.name,
    machine,
    baseline: cacheLadder[index],
  }));
  const passes = options.passes.map((pass) => ({ title: pass, machine: jit, baseline: jitWithout(pass) }));
  const tables: [string, Comparison[]][] = [
    ["Speed-up, warm", rivals],
    ["Speed-up from each cache, added to those on its left", options.caches ? caches : []],
    ["Speed-up from each optimizer pass, added to all the others", passes],
  ];
  return tables.filter(([, columns]) => columns.length > 0);
}

function reportStartUp(machines: Machine[], subject: Subject, timeout: number): void {
  const launches = machines.map((machine) => ({ ...machine, command: [...machine.command, ...subject.adding] }));
  if (machines.includes(jit)) {
    launches.push({
      ...jit,
      name: "wasmtalk eval",
      command: [...wasmtalkCommand, "eval", "--image", subject.image, "3 + 4"],
    });
  }
  const startUps = new Map(launches.map((launch) => [launch, measureStartUp(launch.command, startUpRuns, timeout)]));
  for (const [machine, startUp] of startUps) reportFailure(machine, "to start", startUp);
  console.log(startUpTable(startUps));
}

async function compare(workloads: Workload[], options: Options, folder: string): Promise<void> {
  const native = options.cog ? cog(options.cog) : undefined;
  const peers = [...(options.squeakjs ? [squeakJS(options.squeakjs, folder)] : []), ...(native ? [native] : [])];
  const machines = select([interpreter, jit, ...peers], options.vms);
  const comparisons = plannedComparisons(machines, options);
  const compared = comparisons.flatMap(([, columns]) => columns.flatMap((each) => [each.baseline, each.machine]));
  const everyMachine = [...new Set([...machines, ...compared])];
  if (everyMachine.some((machine) => machine.group === "wasmtalk") && !existsSync(wasmtalkCommand[1])) {
    throw new Error("wasmtalk is not built: run `npm run build`");
  }
  const subject = stage(options.image, workloads, folder);
  // Cuis 7 and its tests write into the working directory.
  process.chdir(dirname(subject.image));
  console.log(`${basename(options.image)}; ${cpus()[0]?.model}; Node ${process.versions.node}\n`);
  if (options.cold && native) return reportCold(native, subject, workloads, options.effort);

  const suites = [workloads.filter((each) => each.group !== "awfy"), workloads.filter((each) => each.group === "awfy")];
  for (const suite of suites.filter((each) => each.length > 0)) {
    const results: Results = new Map();
    for (const machine of Array.from({ length: options.rounds }, () => everyMachine).flat()) {
      console.error(`running ${suite.length} workloads on ${machine.name}`);
      const outcomes = await measure(machine, subject, suite, options.effort);
      for (const [workload, outcome] of outcomes) reportFailure(machine, workload.name, outcome);
      results.set(machine, bestOf(outcomes, results.get(machine)));
    }
    const speedUps = comparisons.map(([title, columns]) => speedUpTable(title, suite, results, columns));
    console.log([...timeTables(suite, results), ...speedUps].join("\n"));
  }
  if (!options.quick && !options.plugins) reportStartUp(machines, subject, options.effort.patienceMilliseconds);
}

async function main(options: Options): Promise<void> {
  if (options.help) return console.log(usage);
  const own = options.plugins ? ownWorkloads(["plugins"]) : ownWorkloads();
  const workloads = (): Workload[] =>
    select([...own, ...(options.awfy ? awfyWorkloads(options.awfy) : [])], options.only);
  if (options.scripts !== undefined) return writeScripts(workloads(), options.scripts);
  const folder = mkdtempSync(join(tmpdir(), "wasmtalk-bench-"));
  try {
    if (options.browser) await (await import("./browser/report.js")).reportBrowsers(options, folder);
    else if (options.bridge) await reportBridge(options, folder);
    else if (options.scaling) await reportScaling(options, folder);
    else if (options.builtIn) await reportBuiltIn(options, folder);
    else await compare(workloads(), options, folder);
  } finally {
    process.chdir(tmpdir());
    rmSync(folder, { recursive: true });
  }
}

try {
  await main(parseOptions(process.argv.slice(2)));
} catch (error) {
  console.error(`bench: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
