// Allocation never collects, so a primitive may hold addresses across it. Past eden's limit objects go to
// the reserve behind it, then to old space, and the interpreter collects at its next safe point.
//
// Old space is the last region of linear memory: objects lie end to end from OLD_START to oldTop, and
// whatever is above oldTop is scratch space.

import { Fault, stop } from "../faults";
import { ClassIndex, EDEN_START, FORMAT_SHIFT, Format, OLD_START, OVERFLOW_SLOTS, Register } from "./layout";
import { bodyOf, bytesForSlots, elementShift, fillSlots, NIL, Oop, objectAt, setSlot } from "./object";

const WASM_PAGE_BITS = 16;
/** Addresses stay clear of 4 GiB so that adding a small size to one cannot wrap. */
const ADDRESS_LIMIT: u64 = 0xffe00000;
/** 3.8 GiB. What is left of the addresses holds the tables of a full collection. */
const LARGEST_HEAP: u64 = 0xf3333338;
/** Larger objects start in old space, so that no scavenge copies them. */
const LARGEST_YOUNG_BYTES: u64 = 256 << 10;

export let oldTop: usize = OLD_START;
/** The bytes that old space may hold. */
export let heapLimit: u64 = LARGEST_HEAP;
/** Passing this address asks for a full collection. */
export let fullCollectionMark: u64 = ADDRESS_LIMIT;

export function setOldTop(address: usize): void {
  oldTop = address;
}

export function setHeapLimit(bytes: f64): void {
  heapLimit = min<u64>(bytes as u64, LARGEST_HEAP);
}

export function setFullCollectionMark(address: u64): void {
  fullCollectionMark = address;
}

export function oldBytes(): u64 {
  return (oldTop - OLD_START) as u64;
}

export function edenTop(): usize {
  return load<u32>(Register.EdenTop);
}

export function resetEden(bytes: u32): void {
  store<u32>(Register.EdenTop, EDEN_START);
  store<u32>(Register.EdenLimit, EDEN_START + bytes);
}

/** Closes eden, which makes both tiers collect at their next allocation or poll. */
export function requestCollection(): void {
  store<u32>(Register.EdenLimit, 0);
}

export function collectionIsDue(): bool {
  return edenTop() >= load<u32>(Register.EdenLimit);
}

/** Grows linear memory to hold every address below `end`, geometrically because growing is slow. */
export function reserveMemory(end: u64): bool {
  const size = (memory.size() as u64) << WASM_PAGE_BITS;
  if (end <= size) return true;
  if (end > ADDRESS_LIMIT) return false;
  const generous = min<u64>(end + (size >> 1), ADDRESS_LIMIT);
  return growMemoryBy(generous - size) || growMemoryBy(end - size);
}

function growMemoryBy(bytes: u64): bool {
  return memory.grow(((bytes + 0xffff) >> WASM_PAGE_BITS) as i32) >= 0;
}

/** Takes bytes from the end of old space whatever the heap limit says, or stops the VM. */
export function extendOldSpace(bytes: u64): usize {
  const start = oldTop;
  if (!reserveMemory((start as u64) + bytes)) stop(Fault.OutOfMemory);
  oldTop += bytes as usize;
  return start;
}

/** Writes the header of an object that starts at `start`, after an overflow word if it needs one. */
export function writeHeader(start: usize, classIndex: u32, format: u32, slots: u32): Oop {
  let address = start;
  if (slots >= (OVERFLOW_SLOTS as u32)) {
    store<u64>(address, ((OVERFLOW_SLOTS as u64) << 56) | slots);
    address += 8;
  }
  store<u64>(address, ((min<u32>(slots, OVERFLOW_SLOTS) as u64) << 56) | ((format << FORMAT_SHIFT) | classIndex));
  return objectAt(address);
}

/** The caller must fill every slot before the next safe point. Sizes from the image need `hasRoomFor` first. */
export function allocate(classIndex: u32, format: u32, slots: u32): Oop {
  const start = edenTop();
  const end = start + bytesForSlots(slots);
  if (slots >= (OVERFLOW_SLOTS as u32) || end > load<u32>(Register.EdenLimit))
    return allocateSlowly(classIndex, format, slots);
  store<u32>(Register.EdenTop, end);
  store<u64>(start, ((slots as u64) << 56) | ((format << FORMAT_SHIFT) | classIndex));
  return objectAt(start);
}

function allocateSlowly(classIndex: u32, format: u32, slots: u32): Oop {
  const bytes = (max<u64>(slots, 1) << 3) + (slots >= (OVERFLOW_SLOTS as u32) ? 16 : 8);
  return writeHeader(takeBytes(bytes), classIndex, format, slots);
}

/** Room for new objects, which need no write barrier until the next collection, wherever they lie. */
export function takeBytes(bytes: u64): usize {
  const start = edenTop();
  if (bytes <= LARGEST_YOUNG_BYTES && start + (bytes as usize) <= (OLD_START as usize)) {
    store<u32>(Register.EdenTop, start + (bytes as usize));
    return start;
  }
  if ((oldTop as u64) + bytes > fullCollectionMark) requestCollection();
  return extendOldSpace(bytes);
}

/** Whether an object of this size fits under the heap limit. A primitive fails with NoMemory if not. */
export function hasRoomFor(bytes: u64): bool {
  if (bytes <= LARGEST_YOUNG_BYTES) return true;
  return bytes < 0x7ffffff0 && oldBytes() + bytes <= heapLimit && reserveMemory((oldTop as u64) + bytes + 16);
}

/** An object whose slots are all nil. */
export function newPointers(classIndex: u32, format: u32, slots: u32): Oop {
  const object = allocate(classIndex, format, slots);
  fillSlots(bodyOf(object), slots, NIL);
  return object;
}

/** A zeroed object of `count` elements; `format` is DoubleWords, Words, Shorts, Bytes or Method. */
export function newBits(classIndex: u32, format: u32, count: u32): Oop {
  const shift = elementShift(format);
  const slots = ((count << shift) + 7) >> 3;
  const object = allocate(classIndex, format + (-count & (7 >> shift)), slots);
  if (slots <= 16) fillSlots(bodyOf(object), slots, 0);
  else memory.fill(bodyOf(object), 0, slots << 3);
  return object;
}

export function newArray(size: u32): Oop {
  return newPointers(ClassIndex.Array, Format.Indexable, size);
}

export function newByteArray(size: u32): Oop {
  return newBits(ClassIndex.ByteArray, Format.Bytes, size);
}

export function newByteString(size: u32): Oop {
  return newBits(ClassIndex.ByteString, Format.Bytes, size);
}

export function newPoint(x: Oop, y: Oop): Oop {
  const point = allocate(ClassIndex.Point, Format.Fixed, 2);
  setSlot(point, 0, x);
  setSlot(point, 1, y);
  return point;
}
