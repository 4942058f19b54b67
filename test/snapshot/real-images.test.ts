import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASS_TABLE, ClassIndex } from "../../assembly/memory/layout.js";
import { readImageInfo } from "../../host/vm/image-info.js";
import { describeImage, type IMAGES } from "../support/images.js";
import { heapBytes, load, save } from "./harness.js";

const classTable = (core) => Buffer.from(core.memory.buffer, CLASS_TABLE, 1 << 20);

const BLOCK_VALUE_PRIMITIVES = [81, 201, 207];

const FORMATS = {
  builtIn: 68021,
  scratch: 6502,
  mini: 6502,
  jsbridge: 6502,
  "squeak3.11": 6504,
  cuis3: 6504,
  cuis5: 6521,
  headless: 6521,
  codeparadise: 6521,
  "pharo-kernel": 68021,
} satisfies Partial<Record<keyof typeof IMAGES, number>>;

for (const [name, format] of Object.entries(FORMATS)) {
  describeImage(name, (path) => {
    // Loading is deterministic, so the same object graph in the same order is the same bytes.
    test("load, save and load gives the same object graph", () => {
      const first = load(readFileSync(path));
      const second = load(save(first));
      expect(second.loadedFormat()).toBe(format);
      expect(heapBytes(second).equals(heapBytes(first))).toBe(true);
      expect(classTable(second).equals(classTable(first))).toBe(true);
      expect(second.savedWindowSize()).toBe(first.savedWindowSize());
    });

    test("has a class for negative large integers, and names primitives that the core has", () => {
      const core = load(readFileSync(path));
      expect(classTable(core).readUInt32LE(ClassIndex.LargeNegativeInteger * 4)).not.toBe(0);
      const inCore = readImageInfo(core).numberedPrimitives.filter((each) => each.inCore);
      expect(inCore.map((each) => each.index)).toContain(60);
      expect(inCore.some((each) => BLOCK_VALUE_PRIMITIVES.includes(each.index))).toBe(true);
    });
  });
}

describeImage("scratch", (path) => {
  test("is saved word for word as its own VM saved it, but for the base address", () => {
    const original = readFileSync(path);
    const saved = save(load(original));
    const shift = original.readUInt32LE(12) - saved.readUInt32LE(12);
    const differences = new Set();
    for (let at = 0; at < original.length; at += 4) {
      differences.add((original.readUInt32LE(at) - saved.readUInt32LE(at)) | 0);
    }
    expect(saved.length).toBe(original.length);
    expect(differences).toEqual(new Set([0, shift]));
  });
});
