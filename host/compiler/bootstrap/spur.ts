// Writes a graph of objects as a 64-bit Spur image file: a header, one segment of objects, and the bridge that ends it.
// The segment starts as every VM expects: nil, false, true, the free lists, the class table, the queue of mourners.

import { CLASS_PAGE_SLOTS, MOURNERS_ROOT, MOURNERS_SLOTS, ROOT_SLOTS } from "../../../assembly/snapshot/file-layout.js";

/** A `bigint` is a whole tagged word: a SmallInteger, a Character or a SmallFloat64. */
export type Oop = HeapObject | bigint;

export interface HeapObject {
  classIndex: number;
  /** For an object with bytes, the format that it has when they fill its last word. */
  format: number;
  hash: number;
  slots: Oop[];
  /** Follow the slots, which only compiled code has as well. */
  bytes?: Uint8Array;
}

export interface Roots {
  nil: HeapObject;
  false: HeapObject;
  true: HeapObject;
  specialObjects: HeapObject;
  classTable: Map<number, HeapObject>;
}

export const Format = {
  empty: 0,
  fixed: 1,
  indexable: 2,
  fixedAndIndexable: 3,
  weak: 4,
  ephemeron: 5,
  immediate: 7,
  doubleWords: 9,
  words: 10,
  doubleBytes: 12,
  bytes: 16,
  compiledCode: 24,
} as const;

const VERSION = 68021;
const HEADER_SIZE = 128;
const BASE_ADDRESS = 0x10000;
const BRIDGE_SIZE = 16;
const LITTLE_ENDIAN_FLOATS = 2;
const PREEMPTION_DOES_NOT_YIELD = 16;
const QUEUES_FINALIZATIONS = 64;
const OVERFLOW_SLOTS = 255;
/** Class indexes of the VM's own objects, which the image never sees. */
const HIDDEN_ARRAY = 16;
const HIDDEN_WORDS = 19;
const BRIDGE_CLASS = 3;

function wordCount(object: HeapObject): number {
  return object.slots.length + Math.ceil((object.bytes?.length ?? 0) / 8);
}

/** The low bits of the format count the unused elements of the last word. */
function formatOf({ format, bytes }: HeapObject): number {
  const elementSize = format === Format.words ? 4 : format === Format.doubleBytes ? 2 : 1;
  return format + (-(bytes?.length ?? 0) & 7) / elementSize;
}

function hiddenObjects({ nil, classTable }: Roots): HeapObject[] {
  const array = (size: number): HeapObject => {
    return { classIndex: HIDDEN_ARRAY, format: Format.indexable, hash: 0, slots: new Array<Oop>(size).fill(nil) };
  };
  const pageCount = Math.floor(Math.max(...classTable.keys()) / CLASS_PAGE_SLOTS) + 1;
  const pages = Array.from({ length: pageCount }, () => array(CLASS_PAGE_SLOTS));
  for (const [index, entry] of classTable) {
    pages[Math.floor(index / CLASS_PAGE_SLOTS)].slots[index % CLASS_PAGE_SLOTS] = entry;
  }
  const root = array(ROOT_SLOTS);
  root.slots.splice(0, pageCount, ...pages);
  const words = (size: number, ...first: bigint[]): HeapObject => {
    const bytes = new Uint8Array((size - first.length) * 8);
    return { classIndex: HIDDEN_WORDS, format: Format.doubleWords, hash: 0, slots: first, bytes };
  };
  const mourners = words(MOURNERS_SLOTS, 0n, BigInt(MOURNERS_ROOT));
  root.slots[MOURNERS_ROOT] = mourners;
  return [words(64), root, ...pages, mourners];
}

/** The offset of each reachable object's header in the segment, in the order in which they are written. */
function layOut(roots: Roots): { offsets: Map<HeapObject, number>; size: number } {
  const objects = new Set([roots.nil, roots.false, roots.true, ...hiddenObjects(roots), roots.specialObjects]);
  const offsets = new Map<HeapObject, number>();
  let size = 0;
  for (const object of objects) {
    const words = wordCount(object);
    if (words >= OVERFLOW_SLOTS) size += 8;
    offsets.set(object, size);
    size += 8 + 8 * Math.max(words, 1);
    for (const slot of object.slots) if (typeof slot !== "bigint") objects.add(slot);
  }
  return { offsets, size: size + BRIDGE_SIZE };
}

export function writeImage(roots: Roots): Uint8Array {
  const { offsets, size } = layOut(roots);
  const file = new Uint8Array(HEADER_SIZE + size);
  const view = new DataView(file.buffer);
  const put = (position: number, value: number) => view.setUint32(position, value, true);
  const addressOf = (object: HeapObject) => BASE_ADDRESS + (offsets.get(object) as number);

  put(0, VERSION);
  put(4, HEADER_SIZE);
  put(8, size);
  put(16, BASE_ADDRESS);
  put(24, addressOf(roots.specialObjects));
  put(32, 1); // seeds identity hashes
  put(48, LITTLE_ENDIAN_FLOATS | PREEMPTION_DOES_NOT_YIELD | QUEUES_FINALIZATIONS);
  put(72, size); // of the first segment

  for (const [object, offset] of offsets) {
    let position = HEADER_SIZE + offset;
    const words = wordCount(object);
    if (words >= OVERFLOW_SLOTS) {
      put(position - 8, words);
      put(position - 4, OVERFLOW_SLOTS << 24);
    }
    put(position, (formatOf(object) << 24) | object.classIndex);
    put(position + 4, (Math.min(words, OVERFLOW_SLOTS) << 24) | object.hash);
    for (const slot of object.slots) {
      position += 8;
      if (typeof slot === "bigint") view.setBigUint64(position, slot, true);
      else put(position, addressOf(slot));
    }
    if (object.bytes) file.set(object.bytes, position + 8);
  }
  // The bridge's second word, the size of the next segment, stays 0.
  put(file.length - BRIDGE_SIZE, (1 << 30) | (Format.words << 24) | BRIDGE_CLASS);
  return file;
}
