import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type BootOptions, boot, type Smalltalk } from "../../host/index.js";
import { Trace } from "../../host/profiler/trace.js";
import { wasmtalk } from "../support/command.js";
import { temporaryFolder } from "../support/images.js";

const SOURCE = `
Integer >> inner [ | sum | sum := 0. 1 to: self do: [:i | sum := sum bitXor: i]. ^ sum ]
Integer >> outer [ self timesRepeat: [300 inner] ]
Integer >> descend [ ^ self = 0 ifTrue: [20000 outer] ifFalse: [(self - 1) descend + 1] ]`;

async function profiled(options: BootOptions = {}) {
  const st = await boot({ profile: true, ...options });
  onTestFinished(() => st.dispose());
  st.load(SOURCE);
  return st;
}

/** Runs until a sample falls in `inner`, however fast the machine is. */
function sampled(st: Smalltalk, source: string) {
  for (let attempt = 0; attempt < 100; attempt++) {
    st.takeProfile();
    st.evaluate(source);
    const profile = st.takeProfile();
    const rows = Object.fromEntries(profile.rows.map((row) => [row.name, row]));
    if (rows["Integer>>inner"]?.count > 2) return { ...profile, rows };
  }
  throw new Error("no samples");
}

const barsOf = (trace: string): { name: string; cat: string; ts: number; dur: number; tid: number }[] =>
  JSON.parse(trace).traceEvents.filter(({ ph }: { ph: string }) => ph === "X");

test.each(["off", "eager"] as const)("finds a method under its callers, and its tier, with jit %s", async (jit) => {
  const { rows, table } = sampled(await profiled({ jit }), "20000 outer");
  const inner = rows["Integer>>inner"];
  for (const caller of ["[] in Integer>>outer", "Integer>>timesRepeat:", "Integer>>outer", "UndefinedObject>>DoIt"]) {
    expect(rows[caller].total).toBeGreaterThanOrEqual(inner.self);
  }
  expect(inner.compiled > 0).toBe(jit === "eager");
  expect(table).toMatch(/^self ms +share +total ms +count +compiled +name\n/);
});

test("counts a recursive method once in a sample, and cuts a deep stack short", async () => {
  const { rows } = sampled(await profiled(), "5000 descend");
  const methods = Object.values(rows).filter(({ kind }) => kind === "method");
  expect(rows["Integer>>descend"].total).toBeLessThanOrEqual(methods.reduce((sum, { self }) => sum + self, 1e-6));
  expect(rows["(deeper frames)"].total).toBeGreaterThanOrEqual(rows["Integer>>inner"].self);
});

test("samples inside a call from JavaScript that Smalltalk called, while the image's clock stands still", async () => {
  const st: Smalltalk = await profiled({ clock: () => 0, js: { back: () => st.evaluate("20000 outer") } });
  expect(sampled(st, "JS back").rows["Integer>>outer"].total).toBeGreaterThan(0);
});

test("has no profile unless one was asked for", async () => {
  const st = await profiled({ profile: false });
  expect(() => st.takeProfile()).toThrow("profile: true");
});

test("a method's bar lasts while it stays on the stack, and ends at a pause", () => {
  const trace = new Trace();
  const start = performance.now();
  trace.addSample(["a", "b"], start, start + 1);
  trace.addSample(["a", "c"], start + 1, start + 3);
  trace.addSample(["a"], start + 10, start + 14);
  const bars = barsOf(trace.finish()).map(({ name, dur }) => `${name} ${Math.round(dur / 1000)}`);
  expect(bars.sort()).toEqual(["a 3", "a 4", "b 1", "c 2"]);
});

test("--profile writes a trace of properly nested bars with every kind of span, even after an error", () => {
  const file = join(temporaryFolder(), "trace.json");
  const work = "1 to: 100000 do: [:i | i printString]. Smalltalk garbageCollect. 1 / 0";
  const { stderr, status } = wasmtalk(["eval", "--jit=eager", "--stats", "--profile", file, work]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/in compiled code +\d.*<compilation>/s);
  const bars = barsOf(readFileSync(file, "utf8"));
  expect(new Set(bars.map(({ cat }) => cat))).toEqual(
    new Set(["loading", "primitive", "compilation", "collection", "method"]),
  );
  const ends: Record<number, number[]> = { 1: [], 2: [] };
  for (const { ts, dur, tid } of bars.sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    ends[tid] = ends[tid].filter((end) => end > ts);
    expect(ts + dur).toBeLessThanOrEqual(Math.min(...ends[tid]));
    ends[tid].push(ts + dur);
  }
});

test("--stats gives compiled code no time when there is none", () => {
  const { stderr } = wasmtalk(["eval", "--jit=off", "--stats", "1 to: 100000 do: [:i | i printString]"]);
  expect(stderr).toMatch(/in compiled code +0\.0 ms\n +in both by turns +0\.0 ms/);
});

test("a trace that cannot be written is bad usage, and hides no error", () => {
  const options = ["eval", "--profile", join(temporaryFolder(), "missing", "trace.json")];
  expect(wasmtalk([...options, "3"])).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot write") });
  expect(wasmtalk([...options, "3 nonesuch"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cannot write.*nonesuch/s),
  });
});
