// Seeded mutations of whole files. Each must be refused, or give a well-formed heap that saves and loads
// again; none may trap or hang. WASMTALK_FUZZ_RUNS sets the number of mutants of each file.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LoadError } from "../../assembly/snapshot/load-error.js";
import { randomBelow } from "../../host/jit/random.js";
import { IMAGES } from "../support/images.js";
import { encodeImage, forwarderTo, freeSpace, gap } from "./encode.js";
import { describeHeap, heapBytes, load, save, tryLoad } from "./harness.js";
import { isSpur, tinyImage } from "./tiny-image.js";

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 20);

/** Most of a tiny file is runs of one word, so this picks among the words that differ from the one before. */
function tellingOffsets(file) {
  const offsets = Array.from({ length: file.length >> 2 }, (_, index) => index * 4);
  return offsets.filter((at) => at < 128 || file.readUInt32LE(at) !== file.readUInt32LE(at - 8));
}

function mutant(file, offsets, random) {
  const copy = Buffer.from(file);
  const anyOffset = () => offsets[random(offsets.length)];
  for (let count = 1 + random(3); count > 0; count--) {
    const at = random(8) === 0 ? random(20) * 4 : anyOffset();
    const old = copy.readInt32LE(at);
    const choices = [
      old ^ (1 << random(32)),
      old + 4 * (random(9) - 4),
      file.readInt32LE(anyOffset()),
      0,
      -1,
      random(2 ** 32),
    ];
    copy.writeInt32LE(choices[random(choices.length)] | 0, at);
  }
  return copy;
}

test.each([
  [6502, true],
  [6504, false],
  [6521, false],
  [68021, false],
  [68021, true],
])("mutants of format %i (big-endian: %s)", { timeout: 30000 + RUNS * 100 }, (version, bigEndian) => {
  const image = tinyImage(version);
  image.objects.splice(20, 0, freeSpace(), ...(isSpur(version) ? [gap(4096), forwarderTo(image.context)] : []));
  const file = encodeImage(image, { bigEndian });
  const offsets = tellingOffsets(file);
  const random = randomBelow(version + Number(bigEndian));
  const outcomes = new Set();
  for (let run = 0; run < RUNS; run++) {
    const { core, error } = tryLoad(mutant(file, offsets, random));
    outcomes.add(LoadError[error]);
    if (error === LoadError.None) expect(describeHeap(load(save(core))), `run ${run}`).toEqual(describeHeap(core));
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["None", "Damaged"]));
});

test("mutants of the built-in image", { timeout: 30000 + RUNS * 500 }, () => {
  const file = readFileSync(IMAGES.builtIn);
  const offsets = tellingOffsets(file);
  const random = randomBelow(1);
  const outcomes = new Set();
  for (let run = 0; run < RUNS; run++) {
    const { core, error } = tryLoad(mutant(file, offsets, random), 2 ** 24);
    outcomes.add(LoadError[error]);
    if (error === LoadError.None) expect(heapBytes(load(save(core))).equals(heapBytes(core)), `run ${run}`).toBe(true);
    const size = 4 + (run % 2 ? run >> 1 : random(file.length - 4));
    expect(LoadError[tryLoad(file.subarray(0, size)).error], `${size} bytes`).toBe("Truncated");
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["None", "Damaged"]));
});
