// `npm run conformance`: runs suites, records each result as it comes, and writes docs/conformance.md from the
// record. What is not run this time keeps its earlier result, so the table can be renewed a row at a time.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readSourceFiles } from "../../host/node/source-files.js";
import { IMAGES } from "../support/corpus.js";
import { type Results, UNEXPLAINED, withResults } from "./page.js";
import { coverageOf } from "./primitives.js";
import { corpusSuite, cuisSuites, type Jit, type Suite } from "./suites.js";

const USAGE = `usage: npm run conformance -- [OPTION...]

  --cuis DIR          also run the suites of this checkout of Cuis-Smalltalk-Dev; repeatable
  --source NAME=DIR   also check the primitives that the Smalltalk source in DIR names; repeatable
  --only TEXT         run only the suites whose "image: suite" holds TEXT; repeatable
  --jit MODE          on, off or eager; repeatable (default: on and off)
  --no-suites         run no suite`;

const RECORD = new URL("results.json", import.meta.url);
const PAGE = new URL("../../docs/conformance.md", import.meta.url);

/** Reads the record afresh, as another run may be adding to it. Answers the page. */
function record(change: (results: Results) => void): string {
  const results: Results = JSON.parse(readFileSync(RECORD, "utf8"));
  change(results);
  const order = (run: Results["runs"][number]) => `${run.image}\n${run.suite}\n${run.jit}`;
  results.runs.sort((a, b) => order(a).localeCompare(order(b), "en"));
  writeFileSync(RECORD, `${JSON.stringify(results, undefined, 2)}\n`);
  const page = withResults(readFileSync(PAGE, "utf8"), results);
  writeFileSync(PAGE, page);
  return page;
}

function inTemporaryFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function corpusSuites(): Suite[] {
  const wanted: [image: string, path: string, feature?: string][] = [
    ["Squeak 3.11", IMAGES["squeak3.11"]],
    ["Cuis 3.0", IMAGES.cuis3],
    ["Cuis 5.0", IMAGES.cuis5, "Tests"],
  ];
  for (const [, path] of wanted) if (!existsSync(path)) console.error(`not running ${path}, which is absent`);
  return wanted.filter(([, path]) => existsSync(path)).map((each) => corpusSuite(...each));
}

/** A run that breaks off takes its earlier result with it. */
function runSuite({ image, name: suite, run }: Suite, jit: Jit): void {
  console.error(`${image}: ${suite}, --jit=${jit}`);
  const runs: Results["runs"] = [];
  try {
    runs.push({ image, suite, jit, ...inTemporaryFolder((folder) => run(folder, jit)) });
    console.error(`  ${runs[0].passed} passed, ${Object.keys(runs[0].failures).length} failed`);
  } catch (error) {
    console.error(`  ${(error as Error).message}`);
    process.exitCode = 1;
  }
  record((results) => {
    const others = results.runs.filter((each) => each.image !== image || each.suite !== suite || each.jit !== jit);
    results.runs = [...others, ...runs];
  });
}

function checkSource(argument: string): void {
  const [, dialect, path] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  if (!dialect) throw new Error("--source takes NAME=DIR");
  const coverage = inTemporaryFolder((folder) => coverageOf(readSourceFiles(path), folder));
  record(({ primitives }) => Object.assign(primitives, { [dialect]: coverage }));
}

function isJit(mode: string): mode is Jit {
  return ["on", "off", "eager"].includes(mode);
}

function main(): void {
  const [several, flag] = [{ type: "string", multiple: true }, { type: "boolean" }] as const;
  const options = { cuis: several, source: several, only: several, jit: several, "no-suites": flag, help: flag };
  const { cuis = [], source = [], only = [""], jit = ["on", "off"], ...flags } = parseArgs({ options }).values;
  if (flags.help) {
    console.log(USAGE);
    return;
  }
  if (!jit.every(isJit)) throw new Error("--jit takes on, off or eager");
  source.forEach(checkSource);
  if (!flags["no-suites"]) {
    const all = [...corpusSuites(), ...cuis.flatMap(cuisSuites)];
    const chosen = all.filter(({ image, name }) => only.some((text) => `${image}: ${name}`.includes(text)));
    if (chosen.length === 0) throw new Error("there is no such suite");
    for (const suite of chosen) for (const mode of jit) runSuite(suite, mode);
  }
  if (!record(() => {}).includes(UNEXPLAINED)) return;
  console.error("the page has a failure or a missing primitive that test/conformance/causes.ts does not explain");
  process.exitCode = 1;
}

try {
  main();
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
}
