// `npm run bench -- --bridge`: what it costs to cross between JavaScript and Smalltalk, through the built package.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as turn } from "node:timers/promises";
import { Bench } from "tinybench";
import type * as Package from "../host/index.js";
import { squeakJS } from "./machines.js";
import type { Options } from "./options.js";
import { figure, table } from "./report.js";
import { smalltalkSource } from "./suite.js";

/** Calls in one sample, so that reading the clock is no part of the figure. */
const BATCH = 20_000;
const MB = 2 ** 20;
/** (module (func (export "add") (param i32 i32) (result i32) (i32.add (local.get 0) (local.get 1)))) */
const ADDER = Buffer.from("0061736d0100000001070160027f7f017f030201000707010361646400000a09010700200020016a0b", "hex");

const builtPackage = (): Promise<typeof Package> => import(new URL("../dist/index.js", import.meta.url).href);

/** Processor time, so that other programs on the machine matter less. */
function millisecondsUsed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The mean, where each sample does `operations` of them. */
function nanoseconds(operations: number, { effort }: Options, sample: () => void): number {
  const bench = new Bench({
    time: effort.measureMilliseconds,
    warmupTime: effort.warmUpMilliseconds,
    iterations: effort.fewestSamples,
    warmupIterations: 1,
    throws: true,
    now: millisecondsUsed,
  });
  const [{ result }] = bench.add("sample", sample, { async: false }).runSync();
  if (result.state !== "completed") throw new Error(`a measurement ended as ${result.state}`);
  return (result.latency.mean * 1e6) / operations;
}

function check(actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`a crossing answered ${actual} where ${expected} is right`);
}

/** Each loop is compiled apart, so that they do not share the engine's type feedback. */
function loopOf(step: string, target: unknown): () => void {
  const loop = new Function("it", `let sum = 0; for (let i = 0; i < ${BATCH}; i++) sum = ${step}; return sum;`);
  return () => check(loop(target), BATCH);
}

function sendRows(st: Package.Smalltalk, options: Options): string[][] {
  const crossings = st.globals.Crossings.new();
  const bare = new WebAssembly.Instance(new WebAssembly.Module(ADDER)).exports.add;
  const selectors = new Map([["add_to_", crossings.add_to_.bind(crossings)]]);
  const proxied = new Proxy({}, { get: (_, name: string) => selectors.get(name) });
  const loops: [string, () => void][] = [
    ["a bare call of a WebAssembly function", loopOf("it(sum, 1)", bare)],
    ["a send with two integers", loopOf("it.add_to_(sum, 1)", crossings)],
    ["the same with floats", loopOf("it.add_to_(sum + 0.5, 0.5)", crossings)],
    ["the same with nil, which the method tests", loopOf("it.add_orOne_(sum, null)", crossings)],
    ["the same through `st.send`", loopOf("it[0].send(it[1], 'add:to:', sum, 1)", [st, crossings])],
    ["the same if each object were a Proxy", loopOf("it.add_to_(sum, 1)", proxied)],
    ["a name that only `doesNotUnderstand:` knows", loopOf("it.unknown_(sum)", crossings)],
    ["a call of a block", loopOf("it(sum, 1)", st.evaluate("[:a :b | a + b]"))],
  ];
  return loops.map(([name, loop]) => [name, figure(nanoseconds(BATCH, options, loop))]);
}

const CALLS = { "call a method": "call", "get a property": "get", "put a property": "put" };

function callsOn(st: Package.Smalltalk, target: unknown, options: Options): number[] {
  const { Crossings } = st.globals;
  return Object.values(CALLS).map((kind) =>
    nanoseconds(BATCH, options, () => check(st.send(Crossings, `${kind}:on:`, BATCH, target), BATCH)),
  );
}

/** SqueakJS cannot be called, so it resumes a snapshot in which a process waits to be given `JS process`. */
async function callsOnSqueakJS(options: Options, checkout: string, folder: string): Promise<number[]> {
  const st = await (await builtPackage()).boot({ image: options.bridgeImage, stdout() {} });
  st.load(smalltalkSource("crossings"));
  st.evaluate("([Crossings reportWhenResumed] newProcess priority: Processor lowIOPriority; yourself) resume");
  const image = join(folder, "crossings.image");
  writeFileSync(image, await st.snapshot());
  st.dispose();
  const [program, ...args] = squeakJS(checkout, folder).command;
  const run = spawnSync(program, [...args, image], { encoding: "utf8", timeout: options.effort.patienceMilliseconds });
  const figures = [...run.stdout.matchAll(/^nanoseconds (\S+)$/gm)].map(([, each]) => Number(each));
  if (figures.length < 3) throw new Error(`SqueakJS did not report: ${run.stderr.slice(0, 500)}`);
  return figures;
}

async function callTable(st: Package.Smalltalk, options: Options, folder: string): Promise<string> {
  const target = { field: 1, add: (a: number, b: number) => a + b };
  const columns = new Map([["built-in image", callsOn(st, target, options)]]);
  if (options.bridgeImage) {
    const classic = await (await builtPackage()).boot({ image: options.bridgeImage, js: globalThis });
    classic.load(smalltalkSource("crossings"));
    columns.set("jsbridge image", callsOn(classic, target, options));
    columns.set("its JSObjectProxy", callsOn(classic, classic.globals.Crossings.target(), options));
    classic.dispose();
    if (options.squeakjs) columns.set("SqueakJS", await callsOnSqueakJS(options, options.squeakjs, folder));
  }
  const rows = Object.keys(CALLS).map((name, row) => [name, ...[...columns.values()].map((each) => figure(each[row]))]);
  return table("Smalltalk to JavaScript: nanoseconds", [["operation", ...columns.keys()], ...rows]);
}

function bulkRows(st: Package.Smalltalk, options: Options): string[][] {
  const roundTrips: [string, (size: number) => () => { length: number }][] = [
    ["string", (size) => st.send.bind(st, Buffer.alloc(size, "a").toString(), "yourself")],
    ["Uint8Array", (size) => copying(new Uint8Array(size))],
    ["Float32Array", (size) => copying(new Float32Array(size / 4))],
  ];
  const copying = (array: ArrayBufferView) => () =>
    st.scope(() => new Uint8Array(st.toJS(st.toSmalltalk(array)).buffer));
  return roundTrips.map(([name, make]) => [
    name,
    ...[1024, MB, 100 * MB].map((size) => {
      const [roundTrip, trips] = [make(size), Math.ceil(MB / size)];
      const sample = (): void => {
        for (let trip = 0; trip < trips; trip++) check(roundTrip().length, size);
      };
      return figure(nanoseconds(size * trips, options, sample));
    }),
  ]);
}

async function proxyRows(options: Options): Promise<string[][]> {
  const stage = options.quick ? 100_000 : 1_000_000;
  const rows: string[][] = [];
  for (const name of ["in scopes", "with turns of the event loop"]) {
    const st = await (await builtPackage()).boot();
    const { Point } = st.globals;
    const batch = (): void => {
      for (let index = 0; index < 1000; index++) check(Point.x_y_(index, 2).x(), index);
    };
    const megabytes: string[] = [];
    const start = millisecondsUsed();
    for (let made = 1000; made <= 10 * stage; made += 1000) {
      if (name === "in scopes") st.scope(batch);
      else await turn(batch());
      if ([1, 2, 5, 10].includes(made / stage)) megabytes.push(figure(process.memoryUsage.rss() / MB));
    }
    rows.push([name, ...megabytes, figure(((millisecondsUsed() - start) * 1e6) / (10 * stage))]);
    st.dispose();
  }
  return [["proxies made", ...[1, 2, 5, 10].map((each) => figure(each * stage)), "ns each"], ...rows];
}

export async function reportBridge(options: Options, folder: string): Promise<void> {
  console.log(table("Short-lived proxies: resident MB", await proxyRows(options)));
  const st = await (await builtPackage()).boot();
  st.load(smalltalkSource("crossings"));
  console.log(table("JavaScript to Smalltalk", [["operation", "nanoseconds"], ...sendRows(st, options)]));
  console.log(await callTable(st, options, folder));
  console.log(
    table("There and back: nanoseconds a byte", [["value", "1 KB", "1 MB", "100 MB"], ...bulkRows(st, options)]),
  );
  st.dispose();
}
