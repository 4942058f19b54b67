// Runs the project's workloads on the built-in image, interpreted and optimized, and charts their times.

import { boot, type Smalltalk } from "wasmtalk";
import runner from "../../../bench/smalltalk/runner.st?raw";
import { element, sentence } from "../page/dom.js";
import { part } from "./page.js";

const WORKLOADS = import.meta.glob<string>("../../../bench/workloads/{micro,library}/*.st", {
  query: "?raw",
  import: "default",
  eager: true,
});
const TIERS = { off: "interpreter", on: "optimizer" };
type Tier = keyof typeof TIERS;
const MEASURING = "BenchRunner outcomeOf: name doing: [ :runner | runner warmUp: 200 measure: 150 atLeast: 1 ]";

/** The median in milliseconds, or undefined for a workload that this image cannot run. */
async function measure(smalltalk: Smalltalk, source: string): Promise<number | undefined> {
  const name = /subclass: #(\w+Workload)\b/.exec(source)?.[1];
  await smalltalk.loadAsync(source);
  const outcome: string = await smalltalk.evaluateAsync(MEASURING, { name });
  const [state, _operations, _cold, ...microseconds] = outcome.split(" ");
  if (state === "failed") throw new Error(`${name} ${outcome}`);
  const times = microseconds.map((each) => Number(each) / 1000).sort((a, b) => a - b);
  return times[times.length >> 1];
}

function bar(tier: string, label: string, share?: number): HTMLElement {
  const made = element("div", { className: `bar ${tier}` }, label);
  if (share !== undefined) made.style.setProperty("--share", `${share}`);
  return made;
}

function row(...cells: (string | Node)[][]): HTMLElement {
  return element("tr", {}, ...cells.map((contents) => element("td", {}, ...contents)));
}

async function runBenchmark(chart: HTMLElement): Promise<void> {
  chart.replaceChildren(
    row(
      [],
      Object.entries(TIERS).map(([tier, name]) => bar(tier, name)),
      ["speed-up"],
    ),
  );
  const machines = new Map<Tier, Smalltalk>();
  try {
    for (const jit of Object.keys(TIERS) as Tier[]) machines.set(jit, await boot({ jit }));
    for (const smalltalk of machines.values()) smalltalk.load(runner);
    for (const [path, source] of Object.entries(WORKLOADS)) {
      const times: number[] = [];
      for (const smalltalk of machines.values()) times.push((await measure(smalltalk, source)) ?? Number.NaN);
      if (times.some(Number.isNaN)) continue;
      const bars = [...machines.keys()].map((tier, at) =>
        bar(tier, times[at].toFixed(1), times[at] / Math.max(...times)),
      );
      chart.append(row([path.replace(/.*\/|\.st$/g, "")], bars, [`${(times[0] / times[1]).toFixed(1)}×`]));
    }
  } finally {
    for (const smalltalk of machines.values()) smalltalk.dispose();
  }
}

export function setUpBenchmark(): void {
  const [start, problem] = [part<HTMLButtonElement>("benchmark"), part("benchmark-problem")];
  start.onclick = async () => {
    start.disabled = true;
    problem.textContent = "";
    await runBenchmark(part("chart")).catch((error) => {
      problem.textContent = sentence(error);
    });
    start.disabled = false;
  };
}
