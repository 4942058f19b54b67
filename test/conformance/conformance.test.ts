import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/images.js";
import { UNEXPLAINED, withResults } from "./page.js";
import { coverageOf } from "./primitives.js";
import { readCuisReport, readTestReport } from "./reports.js";

const page = readFileSync(new URL("../../docs/conformance.md", import.meta.url), "utf8");

test("the page shows the recorded results, and explains them all", () => {
  const results = JSON.parse(readFileSync(new URL("results.json", import.meta.url), "utf8"));
  expect(withResults(page, results)).toBe(page);
  expect(page).not.toContain(UNEXPLAINED);
});

test("a new failure is shown as not explained", () => {
  const run = { image: "X", suite: "Y", jit: "on" as const, passed: 3, failures: { "A>>testB": "1 | 2" } };
  const changed = withResults(page, { runs: [run], primitives: {} }).replace(/ +/g, " ");
  expect(changed).toContain("| X | Y | 3 passed, 1 failed |");
  expect(changed).toContain(`| X | \`A>>testB\` | ${UNEXPLAINED} \`1 \\| 2\` |`);
});

test("reads the report of wasmtalk test", () => {
  const report = "A>>testB failed: no\n  A>>testB\nA>>testC error: ZeroDivide\n5 passed, 2 failed\n";
  expect(readTestReport(report, "")).toEqual({ passed: 5, failures: { "A>>testB": "no", "A>>testC": "ZeroDivide" } });
});

test("reads the report of the Cuis script", () => {
  const failure = "\x1b[31m❌ A>>#testB has failed because: no\n\x1b[0m";
  for (const totals of [
    "3 run, 2 passed, 1 failed",
    "3 run, 2 passes, 1 failures",
    "3 run, 2 expected passes, 1 failures",
  ]) {
    const report = `${failure}${totals}\n${failure}`;
    expect(readCuisReport(report, "")).toEqual({ passed: 2, failures: { "A>>testB": "no" } });
  }
});

test.each([
  "",
  "0 passed, 0 failed\n",
  "5 passed, 1 failed\n",
  "A>>testB error: quit; 9 later tests did not run\n5 passed, 1 failed\n",
])("an incomplete report is no result: %j", (report) => {
  expect(() => readTestReport(report, "")).toThrow();
  expect(() => readCuisReport(report, "")).toThrow();
});

test("finds which of the primitives in some source are missing", () => {
  const text = `Extension { #name : #A }
A >> a [ "<primitive: 900>" <primitive: 60 error: code> ]
A class >> b: x c: y [
  <primitive: 901> ]
A >> d [ <primitive: #primitiveNone error: code module: #NoPlugin> ]
A >> e [ <primitive: 'primitiveGetenv'> ]`;
  const { named, missing } = coverageOf([{ file: "A.extension.st", text }], temporaryFolder());
  expect(named).toBe(4);
  expect(Object.keys(missing)).toEqual(["901", "NoPlugin.primitiveNone"]);
  expect(missing[901]).toBe("A class>>b:c:");
});
