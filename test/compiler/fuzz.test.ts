// Seeded mutations of the built-in image's sources, and of the benchmark's chunk files, are read and compiled. Each
// must compile or be refused with a CompileError. WASMTALK_FUZZ_RUNS sets the number of mutants.

import { join } from "node:path";
import { expect, test } from "vitest";
import { CompileError, compileDoIt, compileMethod, readPackage } from "../../host/compiler/index.js";
import { randomBelow } from "../../host/jit/random.js";
import { readSourceFiles } from "../../host/node/source-files.js";

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 150);
const FRAGMENTS = [
  ..."[](){}'\"$#^|.;:!<>_-\\\0\r\n\ufeff\ud800é😀",
  ...[":=", "#(", "#[", "##", "1e", "37r", "16r", "1.5s", "e-9999", "99999999999999999999r1", "thisContext", "super"],
  ...["<primitive: ", " error: ", " ifTrue: ", " to: 1 do: ", " whileTrue: ", " ifNotNil: ", " caseOf: ", "[:a :a |"],
];

function mutant(text, random) {
  let changed = text;
  for (let count = 1 + random(4); count > 0; count--) {
    const [at, from] = [random(changed.length), random(changed.length)];
    const fragment = FRAGMENTS[random(FRAGMENTS.length)];
    const insertions = ["", fragment, fragment.repeat(random(500)), changed.slice(from, from + random(60))];
    changed = changed.slice(0, at) + insertions[random(4)] + changed.slice(at + random(2) * random(20));
  }
  return changed;
}

/** Undefined for a CompileError. */
function unlessFaulty(work, text) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof CompileError)) throw new Error(`${error} in ${JSON.stringify(text)}`, { cause: error });
  }
}

test("no mutant of a source file harms the compiler", { timeout: 120_000 + RUNS * 100 }, () => {
  const files = ["image", "bench"].flatMap((name) => readSourceFiles(join(import.meta.dirname, "../..", name)));
  const random = randomBelow(1);
  const outcomes = new Set();
  for (let run = 0; run < RUNS; run++) {
    const text = mutant(files[random(files.length)].text, random);
    for (const { kind, source } of unlessFaulty(() => readPackage([{ file: "mutant.st", text }]), text) ?? []) {
      const compile = { method: compileMethod, doIt: compileDoIt }[kind];
      if (!compile) continue;
      const changed = mutant(source, random);
      outcomes.add(unlessFaulty(() => compile(changed), changed) ? "compiled" : "refused");
    }
  }
  expect(outcomes).toEqual(new Set(["compiled", "refused"]));
});

test("source past the limits is refused unread", () => {
  expect(() => compileDoIt("1+".repeat(1_000_001))).toThrow("more than 2,000,000 characters");
  expect(() => readPackage([{ file: "a.st", text: " ".repeat(64_000_001) }])).toThrow("more than 64,000,000");
});
