// From a pointer as it is stored to the object that it names in memory. A file's objects lay in one or
// more spans of the saving VM's addresses, and follow each other in the file without the gaps. An image
// segment is one span, and also points out through an array.

import { wordBytes } from "../memory/format";
import { Oop, objectAt, slotCount, slotOf } from "../memory/object";
import { entryAtOffset, targetOf } from "./address-map";

@unmanaged
class Span {
  address!: u64;
  offset!: u32;
  bytes!: u32;
}

const SPAN_CAPACITY: u32 = 2048;
const SPAN_BYTES: u32 = 16;
const spans = memory.data(SPAN_CAPACITY * SPAN_BYTES, 8);
export let spanCount: u32 = 0;

/** The span that the last pointer fell in, which the next one mostly does too. */
let recent: Span = spanAt(0);
let outPointers: Oop = 0;
let firstOutPointer: u64 = 0;

export function spanAt(index: u32): Span {
  return changetype<Span>(spans + index * SPAN_BYTES);
}

export function forgetSpans(): void {
  spanCount = 0;
  recent = spanAt(0);
  outPointers = 0;
}

/** Spans are added in the order of their addresses. False if there are too many. */
export function addSpan(address: u64, offset: u32, bytes: u32): bool {
  if (spanCount === SPAN_CAPACITY) return false;
  const span = spanAt(spanCount++);
  span.address = address;
  span.offset = offset;
  span.bytes = bytes;
  return true;
}

/** Pointers from `first` upward, a word apart, name the elements of the array. */
export function setOutPointers(array: Oop, first: u64): void {
  outPointers = array;
  firstOutPointer = first;
}

function findSpan(pointer: u64): bool {
  let low: u32 = 0;
  for (let high = spanCount; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (spanAt(middle).address <= pointer) low = middle;
    else high = middle;
  }
  recent = spanAt(low);
  return pointer - recent.address < (recent.bytes as u64);
}

/** The address map's entry for the object that a pointer names, or 0. */
export function entryFor(pointer: u64): usize {
  if (pointer - recent.address >= (recent.bytes as u64) && !findSpan(pointer)) return 0;
  return entryAtOffset(((pointer - recent.address) as u32) + recent.offset);
}

/** Zero if the pointer names no object that is loaded. Its low two bits must be clear. */
export function relocate(pointer: u64): Oop {
  const entry = entryFor(pointer);
  if (entry !== 0) return objectAt(targetOf(entry));
  const index = (pointer - firstOutPointer) / wordBytes;
  return outPointers !== 0 && index < (slotCount(outPointers) as u64) ? slotOf(outPointers, index as u32) : 0;
}
