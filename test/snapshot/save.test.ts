import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EDEN_START, HASH_MASK, NIL_ADDRESS } from "../../assembly/memory/layout.js";
import { builtFile } from "../../host/node/platform.js";
import { imageChunks } from "../../host/vm/image-chunks.js";
import { encodeImage } from "./encode.js";
import { describeHeap, heapBytes, load, save } from "./harness.js";
import { describeModel, tinyImage, VERSIONS, wordBytes } from "./tiny-image.js";

/** Of the first class, which follows nil, false and true. */
const FIRST_CLASS_OFFSET = 48;

describe.each(VERSIONS)("saving format %i", (version) => {
  test.each([false, true])("gives the same objects back, little-endian (from big-endian: %s)", (bigEndian) => {
    const image = tinyImage(version);
    const file = save(load(encodeImage(image, { bigEndian })));
    expect(file.readUInt32LE(0)).toBe(version);
    expect(describeHeap(load(file))).toEqual(describeModel(image));
  });

  test("leaves the heap as it was, and can be repeated", () => {
    const core = load(encodeImage(tinyImage(version)));
    const before = Buffer.from(heapBytes(core));
    expect(save(core).equals(save(core))).toBe(true);
    expect(heapBytes(core).equals(before)).toBe(true);
  });

  test("keeps the header's flags, and takes a new window size", () => {
    const core = load(encodeImage(tinyImage(version), { flags: 0x1051 }));
    core.setSavedWindowSize(0x01230456);
    const file = save(core);
    const field = (index) => file.readUInt32LE(8 + index * wordBytes(version));
    expect([field(4), field(5)]).toEqual([0x01230456, version % 2 ? 0x1053 : 0x1051]);
  });

  test("writes a heap of many chunks, with an object larger than one", () => {
    const image = tinyImage(version);
    const large = (size) => ({ ...image.samples[0], slots: new Array(size).fill(5n) });
    image.objects.push(large(100000), large(3), large(70000));
    const core = load(encodeImage(image));
    expect(imageChunks(core).length).toBeGreaterThan(1);
    expect(heapBytes(load(save(core))).equals(heapBytes(core))).toBe(true);
  });

  test("refuses a heap that is not settled", () => {
    const core = load(encodeImage(tinyImage(version)));
    heapBytes(core).writeUInt32LE(EDEN_START, FIRST_CLASS_OFFSET + 8);
    expect(imageChunks(core)).toBeUndefined();
  });

  test.each([
    ["an object with no class", 0, 0x0100ffff],
    ["a class with no format", 24, NIL_ADDRESS],
  ])("refuses a heap that would not load: %s", (_, offset, word) => {
    const core = load(encodeImage(tinyImage(version)));
    heapBytes(core).writeUInt32LE(word, FIRST_CLASS_OFFSET + offset);
    expect(imageChunks(core)).toBeUndefined();
  });
});

test("before Spur, objects that have no hash yet are saved with different ones", () => {
  const core = load(encodeImage(tinyImage(6504)));
  const heap = heapBytes(core);
  for (const header of [0, 16, 32]) heap.writeInt32LE(heap.readInt32LE(header + 4) & ~HASH_MASK, header + 4);
  const constants = describeHeap(load(save(core))).slice(0, 3);
  expect(new Set(constants.map((each) => each.hash)).size).toBe(3);
});

test.each([
  ["a saved 32-bit image", 4, () => save(load(encodeImage(tinyImage(6521))))],
  ["a saved 64-bit image", 8, () => save(load(encodeImage(tinyImage(68021))))],
  ["the built-in image", 8, () => readFileSync(builtFile("wasmtalk.image"))],
])("%s has the empty queue of mourners that Cog needs", (_, word, make) => {
  const file = make();
  const [start, base] = [file.readUInt32LE(4), file.readUInt32LE(8 + word)];
  const slot = (object, index) => file.readUInt32LE(object + 8 + index * word);
  // After nil, false, true, the free lists and a word for the roots' size.
  const roots = start + 3 * 16 + (8 + 8 * word * word) + 8;
  const queue = slot(roots, 4098) - base + start;
  expect(file.readUInt32LE(queue - 8)).toBe(4092);
  expect([0, 1, 2, 3].map((index) => slot(queue, index))).toEqual([0, 4098, 0, 0]);
});
