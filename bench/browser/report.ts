// `--browser`: Cuis 5 on wasmtalk and on SqueakJS in one Chromium, and on wasmtalk in Firefox, one tab at a time.
import { measure, reportFailure, summarize } from "../measure.js";
import type { Options } from "../options.js";
import { type Comparison, figure, type Results, speedUpTable, table, timeTables } from "../report.js";
import { cuisScript, quoted, type Subject, stage } from "../subject.js";
import { ownWorkloads, select } from "../suite.js";
import { BROWSERS, type BrowserName } from "./browsers.js";
import { dragWindow, firstFrame } from "./screen.js";
import { inInterface, type TabMachine, tabMachine } from "./tab.js";

const SCREEN = { name: "screen", group: "screen" };
const FIRST_FRAME_RUNS = 5;

async function screenRow(machine: TabMachine, image: string, options: Options): Promise<string[]> {
  const { patienceMilliseconds } = options.effort;
  const samples: number[] = [];
  // The first run also pays for starting the browser.
  for (let run = 0; run <= (options.quick ? 1 : FIRST_FRAME_RUNS); run++)
    samples.push(await firstFrame(machine, image, patienceMilliseconds));
  const { framesPerSecond, displayRate } = await dragWindow(machine, image, patienceMilliseconds);
  return [machine.name, ...[summarize(samples.slice(1)).milliseconds, framesPerSecond, displayRate].map(figure)];
}

export async function reportBrowsers(options: Options, folder: string): Promise<void> {
  const all = ownWorkloads(["interface", "micro", "library"]);
  const chosen = select<{ name: string; group: string }>([SCREEN, ...all], options.only);
  const workloads = all.filter((each) => chosen.includes(each));
  const { image } = stage(options.image, workloads, folder);
  const subject: Pick<Subject, "running"> = {
    running: (some, plan) => inInterface(image, cuisScript(some, `run: ${quoted(plan)}`)),
  };
  const entrants: { name: string; group: BrowserName; checkout?: string }[] = [
    { name: "chromium", group: "chromium" },
    ...(options.squeakjs ? [{ name: "squeakjs", group: "chromium" as const, checkout: options.squeakjs }] : []),
    { name: "firefox", group: "firefox" },
  ];
  const results: Results = new Map();
  const rows = [["VM", "first usable frame, ms", "frames/s dragging at 2560x1440", "the display's frames/s"]];
  for (const { name, group, checkout } of entrants) {
    if (options.vms.length > 0 && !options.vms.includes(name)) continue;
    if (!BROWSERS[group].path) {
      console.error(`${group} is not on PATH`);
      continue;
    }
    const browser = await BROWSERS[group].launch();
    try {
      console.log(`${name}: ${checkout ? "SqueakJS" : "wasmtalk"} in ${group} ${browser.version()}`);
      const machine = tabMachine(name, browser, checkout);
      if (chosen.includes(SCREEN)) rows.push(await screenRow(machine, image, options));
      const outcomes = await measure(machine, subject, workloads, options.effort);
      for (const [workload, outcome] of outcomes) reportFailure(machine, workload.name, outcome);
      results.set(machine, outcomes);
    } finally {
      await browser.close();
    }
  }
  if (rows.length > 1) console.log(`\n${table("On the screen", rows)}`);
  if (workloads.length === 0) return;
  const [machine, baseline] = ["chromium", "squeakjs"].map((name) =>
    [...results.keys()].find((each) => each.name === name),
  );
  const columns: Comparison[] = machine && baseline ? [{ title: "wasmtalk/squeakjs", machine, baseline }] : [];
  console.log(timeTables(workloads, results).join("\n"));
  if (columns.length > 0) console.log(speedUpTable("Speed-up in Chromium, warm", workloads, results, columns));
}
