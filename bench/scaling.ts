// `npm run bench -- --scaling`: how costs grow with the heap, and with the number of processes, classes and methods.
// Each figure is a cost for one unit, so it stays level where growth is linear.
import { join } from "node:path";
import { Activity } from "../assembly/status.js";
import { Session } from "../host/dialects/session.js";
import { realFiles } from "../host/node/files.js";
import { builtFile, nodePlatform } from "../host/node/platform.js";
import type { Options } from "./options.js";
import { figure, table } from "./report.js";
import { smalltalkSource } from "./suite.js";

const MEGABYTES = [10, 100, 1000];
const BECOMES = 1000;
const CHURNED_OBJECTS = 20_000_000;
/** By selector: the name of a row, and its largest count. */
const MANY: Record<string, [string, number]> = {
  processes: ["processes that wait and end", 100_000],
  sleepers: ["processes that sleep", 100_000],
  terminations: ["processes that are terminated", 100_000],
  classes: ["classes, with an instance each", 100_000],
  methods: ["methods compiled, run and dropped", 1_000_000],
};

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function open(imagePath: string): Promise<Session> {
  const session = await Session.open({ platform: nodePlatform, imagePath });
  await session.startUp();
  return session;
}

async function fresh(): Promise<Session> {
  const session = await open(builtFile("wasmtalk.image"));
  session.fileIn([{ file: "scaling.st", text: smalltalkSource("scaling") }]);
  return session;
}

async function perform(session: Session, message: string, expected: number): Promise<void> {
  const answer = await session.print(`Scaling ${message}`);
  if (answer !== `${expected}`) throw new Error(`${message} answered ${answer} where ${expected} is right`);
}

async function heapColumn(megabytes: number, folder: string): Promise<[string, number][]> {
  const path = join(folder, "large.image");
  let session = await fresh();
  const fill = await milliseconds(() => perform(session, `fill: ${megabytes}`, megabytes));
  const collect = await milliseconds(() => session.print("Smalltalk garbageCollect"));
  const save = await milliseconds(async () => realFiles.replace(path, await session.snapshot()));
  session.vm.dispose();
  const load = await milliseconds(async () => {
    session = await open(path);
  });
  await perform(session, "ballast", megabytes);
  await perform(session, `churn: ${CHURNED_OBJECTS}`, CHURNED_OBJECTS);
  const { count, microseconds, longest } = session.vm.statistics.activities[Activity.Scavenge];
  const become = await milliseconds(() => perform(session, `become: ${BECOMES}`, BECOMES));
  session.vm.dispose();
  return [
    ["build: ms a MB", fill / megabytes],
    ["full collection: ms a MB", collect / megabytes],
    ["save: ms a MB", save / megabytes],
    ["load: ms a MB", load / megabytes],
    ["scavenge: mean ms", microseconds / count / 1000],
    ["scavenge: longest ms", longest / 1000],
    ["`become:`: ms", become / BECOMES],
  ];
}

async function microsecondsEach(selector: string, count: number): Promise<number> {
  const session = await fresh();
  const time = await milliseconds(() => perform(session, `${selector}: ${count}`, count));
  session.vm.dispose();
  return (time * 1000) / count;
}

export async function reportScaling({ quick }: Options, folder: string): Promise<void> {
  const sizes = quick ? MEGABYTES.slice(0, -1) : MEGABYTES;
  const columns: [string, number][][] = [];
  for (const megabytes of sizes) columns.push(await heapColumn(megabytes, folder));
  const costs = columns[0].map(([name], row) => [name, ...columns.map((column) => figure(column[row][1]))]);
  console.log(table("Large heaps", [["cost", ...sizes.map((each) => `${each} MB`)], ...costs]));

  const rows = [["work", "count", "µs each, for a tenth of them", "for all"]];
  for (const [selector, [name, most]] of Object.entries(MANY)) {
    const count = quick ? most / 10 : most;
    console.error(`running ${name}`);
    const times = [await microsecondsEach(selector, count / 10), await microsecondsEach(selector, count)];
    rows.push([name, count.toLocaleString("en"), ...times.map(figure)]);
  }
  console.log(table("Many things", rows));
}
