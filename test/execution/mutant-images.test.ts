// Runs copies of the built-in image in which some pointers name other objects, so that they load and then go wrong.
// WASMTALK_FUZZ_RUNS sets the number of mutants.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { IMAGES, temporaryFolder } from "../support/images.js";
import { outcomeOf, startLimited, verifyHeap } from "../support/outcomes.js";

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 12);
const HEADER_BYTES = 128;
const WORK = "[(1 to: 30) asSet collect: [:each | each factorial printString]. 1 / 0] on: Error do: [:e | #done]";
const CLEAR_ERRORS =
  /^(ImageLoadError|ImageQuit|NoCompiler|SmalltalkError|TimeoutError|VmFault): (?!internal error)|is missing or damaged$/;

/** The offsets of the words that look like the address of an object. */
function pointersIn(file) {
  const [size, base] = [file.readBigUInt64LE(8), file.readBigUInt64LE(16)];
  const offsets = Array.from({ length: (file.length - HEADER_BYTES) >> 3 }, (_, index) => HEADER_BYTES + index * 8);
  return offsets.filter((at) => {
    const word = file.readBigUInt64LE(at);
    return word % 8n === 0n && word > base && word < base + size;
  });
}

test("no mutant that loads harms the VM", { timeout: 120_000 + RUNS * 4000 }, async () => {
  const file = readFileSync(IMAGES.builtIn);
  const pointers = pointersIn(file);
  const anyPointer = fc.noBias(fc.nat(pointers.length - 1)).map((index) => pointers[index]);
  const changes = fc.array(fc.tuple(anyPointer, anyPointer), { minLength: 20, maxLength: 400, size: "max" });
  const path = join(temporaryFolder(), "mutant.image");
  let verified = 0;
  for (const copies of await fc.sample(changes, { seed: 1, numRuns: RUNS })) {
    const mutant = Buffer.from(file);
    for (const [to, from] of copies) file.copy(mutant, to, from, from + 8);
    writeFileSync(path, mutant);
    try {
      const session = await startLimited({ timeout: 100, maxMemory: 16 }, path);
      outcomeOf(session, WORK);
      if (session.vm.loop.ending) continue;
      verifyHeap(session);
      verified++;
    } catch (error) {
      if (!CLEAR_ERRORS.test(String(error))) throw error;
    }
  }
  expect(verified).toBeGreaterThan(0);
});
