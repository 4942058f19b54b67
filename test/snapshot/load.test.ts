import { describe, expect, test } from "vitest";
import { CLASS_TABLE, ClassIndex, ContextSlot, Format, Special } from "../../assembly/memory/layout.js";
import { LoadError } from "../../assembly/snapshot/load-error.js";
import { readImageInfo } from "../../host/vm/image-info.js";
import { loadErrorMessage } from "../../host/vm/load-errors.js";
import { encodeImage, forwarderTo, freeSpace, gap, WINDOW_SIZE } from "./encode.js";
import { describeHeap, load, tryLoad } from "./harness.js";
import { describeModel, isSpur, tinyImage, VERSIONS, wordBytes } from "./tiny-image.js";

const errorOf = (file, heapLimit = undefined) => LoadError[tryLoad(file, heapLimit).error];
const heapOf = (file) => describeHeap(load(file));

describe.each(VERSIONS)("format %i", (version) => {
  const expected = describeModel(tinyImage(version));

  test.each([
    ["little-endian", {}],
    ["big-endian", { bigEndian: true }],
    ["with the high word of each float first", { highWordFirst: true }],
    ["from address 0", { base: 0 }],
    ["from a high address", { base: wordBytes(version) === 8 ? 2 ** 46 : 0xf0000000 }],
  ])("loads %s", (_, options) => {
    const core = load(encodeImage(tinyImage(version), options));
    expect(describeHeap(core)).toEqual(expected);
    expect([core.loadedFormat(), core.savedWindowSize()]).toEqual([version, WINDOW_SIZE]);
  });

  test.each([false, true])("loads after a 512-byte prefix (big-endian: %s)", (bigEndian) => {
    const prefix = Buffer.concat([Buffer.from("#!/usr/bin/squeak\n")], 512);
    expect(heapOf(Buffer.concat([prefix, encodeImage(tinyImage(version), { bigEndian })]))).toEqual(expected);
  });

  test("drops free space", () => {
    const image = tinyImage(version);
    for (const at of [image.objects.length, 40, 20]) image.objects.splice(at, 0, freeSpace());
    expect(heapOf(encodeImage(image))).toEqual(expected);
  });

  test("clears a wild pointer above a context's stack pointer", () => {
    const image = tinyImage(version);
    image.context.slots[ContextSlot.FirstTemporary + 2] = { raw: 0x7770 };
    expect(heapOf(encodeImage(image))).toEqual(expected);
  });

  test("gives the classes that the VM knows their fixed indexes", () => {
    const core = load(encodeImage(tinyImage(version)));
    const table = new Uint32Array(core.memory.buffer, CLASS_TABLE, 64);
    const block = version === 6502 ? ClassIndex.BlockContext : ClassIndex.BlockClosure;
    const fixed = [ClassIndex.SmallInteger, ClassIndex.Array, ClassIndex.Context, ClassIndex.BoxedFloat, block];
    expect(new Set(fixed.map((index) => table[index]).filter(Boolean)).size).toBe(fixed.length);
  });

  test("reports its objects and primitives", () => {
    const info = readImageInfo(load(encodeImage(tinyImage(version))));
    expect(info).toMatchObject({
      format: version,
      wordBits: wordBytes(version) * 8,
      objectMemory: isSpur(version) ? "Spur" : "V3",
      bytecodeSets: [{ name: "V3", methods: 11 }, ...(isSpur(version) ? [{ name: "Sista V1", methods: 1 }] : [])],
      objects: { total: expected.length, contexts: 1 },
      numberedPrimitives: [{ index: 60, methods: 2 }],
      namedPrimitives: [{ module: "SomePlugin", name: "primitiveSome", methods: 1, inCore: false }],
    });
  });
});

describe.each([6504, 6521, 68021])("a bad file of format %i", (version) => {
  const firstMethod = (image) => image.samples.find((each) => each.format === Format.Method);
  const setSample = (image, value) => image.samples[0].slots.fill(value, 0, 1);
  test.each([
    ["a pointer past the end", (image) => setSample(image, { raw: 0x7ffffff0 })],
    ["a pointer before the start", (image) => setSample(image, { raw: 8 })],
    ["a pointer into an object", (image) => setSample(image, { inside: image.specials })],
    ["a pointer to free space", (image) => setSample(image, image.objects[image.objects.push(freeSpace()) - 1])],
    ["a wild pointer on a context's stack", (image) => image.context.slots.fill({ raw: 0x7770 }, 6, 7)],
    ["an instance of no class", (image) => Object.assign(image.process, { behavior: { index: 2500 } })],
    ["a class without a format", (image) => image.classes[0].slots.fill(image.nil)],
    ["an unused object format", (image) => Object.assign(image.samples[0], { format: 7 })],
    ["a method header that is no integer", (image) => firstMethod(image).slots.fill(image.nil)],
    ["more literals than the method holds", (image) => firstMethod(image).slots.fill(0x1fe00n | 200n)],
    ["a Float with pointers", (image) => Object.assign(image.samples[1], { format: 2, elements: [] })],
    ["a short context", (image) => image.context.slots.splice(3)],
    ["a short special objects array", (image) => image.specials.slots.splice(20)],
    ["true in the place of false", (image) => image.specials.slots.copyWithin(1, 2, 3)],
    ["no special selectors", (image) => Object.assign(image.specials.slots, { [Special.SpecialSelectors]: 1n })],
    ["no scheduler", (image) => Object.assign(image.specials.slots, { [Special.SchedulerAssociation]: image.nil })],
    ["no active process", (image) => image.scheduler.slots.fill(image.nil, 1)],
    ["no context to resume", (image) => image.process.slots.fill(image.nil, 1, 2)],
    ["a priority without a list", (image) => image.process.slots.fill(2n, 2, 3)],
  ])("refuses %s", (_, damage) => {
    const image = tinyImage(version);
    damage(image);
    expect(errorOf(encodeImage(image))).toBe("Damaged");
  });

  test("refuses a truncated file", () => {
    const file = encodeImage(tinyImage(version));
    for (const size of [4, 7, 63, 64, 129, file.length >> 1, file.length - 1]) {
      expect(errorOf(file.subarray(0, size))).toBe("Truncated");
    }
  });
});

describe.each([6521, 68021])("Spur format %i", (version) => {
  const expected = describeModel(tinyImage(version));

  test("joins segments", () => {
    const image = tinyImage(version);
    image.objects.splice(50, 0, gap(0x10000000));
    image.objects.splice(30, 0, gap(0));
    image.objects.splice(10, 0, gap(4096));
    expect(heapOf(encodeImage(image))).toEqual(expected);
  });

  test("follows chains of forwarders", () => {
    const image = tinyImage(version);
    const first = forwarderTo(image.context);
    const second = forwarderTo(first);
    image.objects.splice(5, 0, second, first);
    image.process.slots[1] = second;
    expect(heapOf(encodeImage(image))).toEqual(expected);
  });

  test("refuses a cycle of forwarders", () => {
    const image = tinyImage(version);
    const forwarder = forwarderTo(image.nil);
    forwarder.slots[0] = image.samples[0].slots[0] = forwarder;
    image.objects.push(forwarder);
    expect(errorOf(encodeImage(image))).toBe("Damaged");
  });
});

describe("a file that is no image", () => {
  const withVersion = (version) => Buffer.concat([new Uint8Array(new Uint32Array([version, 64]).buffer)], 1000);

  test.each([
    ["Empty", Buffer.alloc(0), /empty/],
    ["NotAnImage", Buffer.from("ab"), /not a Smalltalk image/],
    ["NotAnImage", Buffer.alloc(5000, "Transcript show: 'hello'. "), /not a Smalltalk image/],
    ["HtmlPage", Buffer.from("\n\n<!DOCTYPE html>\n<title>Not found</title>"), /HTML/],
    ["HtmlPage", Buffer.from("\ufeff<HTML><body>"), /HTML/],
    ["GitLfsPointer", Buffer.from("version https://git-lfs.github.com/spec/v1\noid sha256:0\n"), /Git LFS/],
    ["UnsupportedFormat", withVersion(68002), /unsupported format/],
    ["UnsupportedFormat", withVersion(68019), /unsupported format/],
    ["Damaged", withVersion(6502), /damaged/],
  ])("is named %s (%#)", (name, file, message) => {
    expect(errorOf(file)).toBe(name);
    expect(loadErrorMessage(LoadError[name])).toMatch(message);
  });
});

test("an image is too large if its file, or its widened heap, passes the limit", () => {
  const file = encodeImage(tinyImage(6502));
  expect([file.length - 1, file.length, file.length * 4].map((limit) => errorOf(file, limit))).toEqual([
    "TooLarge",
    "TooLarge",
    "None",
  ]);
});
