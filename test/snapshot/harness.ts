// Loads and saves with a bare core, and reads its heap back as plain data.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import * as layout from "../../assembly/memory/layout.js";
import { CensusField } from "../../assembly/snapshot/census-layout.js";
import { LoadError } from "../../assembly/snapshot/load-error.js";
import { imageChunks } from "../../host/vm/image-chunks.js";

const { Format, OLD_START } = layout;
const module = new WebAssembly.Module(readFileSync(new URL("../../dist/core.wasm", import.meta.url)));

export function tryLoad(file, heapLimit = 2 ** 32) {
  const unexpected = (_, name) => () => expect.unreachable(`loading called the import ${name}`);
  const core = new WebAssembly.Instance(module, { imports: new Proxy({}, { get: unexpected }) }).exports;
  core.setHeapLimit(heapLimit);
  const address = core.imageBuffer(file.length);
  if (address === 0) return { core, error: LoadError.TooLarge };
  new Uint8Array(core.memory.buffer).set(file, address);
  return { core, error: core.loadImage(file.length) };
}

export function load(file) {
  const { core, error } = tryLoad(file);
  expect(LoadError[error]).toBe("None");
  return core;
}

export const save = (core) => Buffer.concat(imageChunks(core));

/** A view of old space. */
export function heapBytes(core) {
  const census = core.takeCensus();
  const size = new Uint32Array(core.memory.buffer, census)[CensusField.HeapBytes];
  return Buffer.from(core.memory.buffer, OLD_START, size);
}

/** Each object in order, naming the others by their place in that order. Throws if the heap is malformed. */
export function describeHeap(core) {
  const heap = heapBytes(core);
  const classTable = new Uint32Array(core.memory.buffer, layout.CLASS_TABLE, layout.CLASS_TABLE_SIZE);
  const spur = core.loadedFormat() >= 6521;
  const found = [];
  for (let at = 0; at < heap.length;) {
    const overflows = heap[at + 7] === layout.OVERFLOW_SLOTS;
    const header = overflows ? at + 8 : at;
    const slotCount = overflows ? heap.readUInt32LE(at) : heap[at + 7];
    found.push({ header, slotCount });
    at = header + 8 + 8 * Math.max(slotCount, 1);
  }
  const places = new Map(found.map(({ header }, place) => [OLD_START + header, place]));
  const placeOf = (address) => places.get(address) ?? expect.unreachable(`no object at ${address}`);
  const value = (word) => {
    const tag = Number(word & 7n);
    if (tag === layout.CHARACTER_TAG) return { character: Number(word >> 3n) };
    if (tag === layout.FLOAT_TAG) return { float: word };
    return tag === layout.INTEGER_TAG ? word >> 3n : placeOf(Number(word));
  };

  return found.map(({ header, slotCount }) => {
    const low = heap.readUInt32LE(header);
    const high = heap.readUInt32LE(header + 4);
    const exact = (low >> layout.FORMAT_SHIFT) & layout.FORMAT_MASK;
    const format = [Format.Method, Format.Bytes, Format.Shorts, Format.Words].find((each) => each <= exact) ?? exact;
    const unused = (exact - format) * ({ [Format.Words]: 4, [Format.Shorts]: 2 }[format] ?? 1);
    const body = heap.subarray(header + 8, header + 8 + 8 * slotCount);
    const literals = () => (spur ? (body.readUInt32LE() >> 3) & 0x7fff : (body.readUInt32LE() >> 12) & 0xff);
    const pointers = format === Format.Method ? literals() + 1 : format <= Format.Ephemeron ? slotCount : 0;
    const isClean = body.subarray(body.length - unused).every((byte) => byte === 0);
    if (!isClean || low & (layout.REMEMBERED_BIT | (1 << 31)) || (high >> 22) & 3) expect.unreachable("stray bits");
    return {
      behavior: placeOf(classTable[low & layout.CLASS_INDEX_MASK]),
      format,
      hash: high & (spur ? layout.HASH_MASK : 0xfff),
      readOnly: (low & layout.READ_ONLY_BIT) !== 0,
      pinned: (low & layout.PINNED_BIT) !== 0,
      slots: Array.from({ length: pointers }, (_, index) => value(body.readBigInt64LE(index * 8))),
      bytes: body.toString("hex", pointers * 8, body.length - unused),
    };
  });
}
