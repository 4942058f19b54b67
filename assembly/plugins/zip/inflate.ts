// Decoding one Huffman-coded block into an InflateStream's buffer, with the tables that the image built.
//
// The top byte of a table's first word is the number of bits that index it. An entry with bits in its top byte
// leads to a further table; any other is a literal, or a base value with its count of extra bits in byte 2.

import { bodyOf, byteCount, elementCount, isBytes, Oop, slotOf } from "../../memory/object";
import { copyForward } from "../../primitives/bytes";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, hasWords, int32Field, misread, noteMisread, setIntegerField } from "../fields";
import { boundedField, END_OF_BLOCK, firstOwnSlot, isBuffer, StreamSlot, wordAt } from "./streams";

enum InflaterSlot {
  State,
  BitBuffer,
  BitCount,
  Source,
  SourcePosition,
  SourceLimit,
  Count,
}

const INFLATER_SLOTS: u32 = 13;
const LONGEST_CODE: u32 = 16;
const IS_LAST_BLOCK = 1;
const FURTHER_TABLE_BITS: u32 = 0x3f000000;

let source: usize = 0;
let sourceSize: u32 = 0;
let consumed: u32 = 0;
let bitBuffer: u32 = 0;
let bitCount: u32 = 0;

/** The last code may be looked up with bits from past the end of the source, which read as zeros. */
function takeBits(count: u32): u32 {
  if (count > LONGEST_CODE) return noteMisread();
  for (; bitCount < count; bitCount += 8) {
    if (consumed < sourceSize) bitBuffer |= (load<u8>(source + consumed) as u32) << bitCount;
    consumed++;
  }
  const bits = bitBuffer & ((1 << count) - 1);
  bitBuffer >>= count;
  bitCount -= count;
  return bits;
}

function takeEntry(table: Oop, size: u32): u32 {
  let entry = (wordAt(table, 0) & 0xff000000) | 2;
  for (let depth: u32 = 0; depth < LONGEST_CODE; depth++) {
    const index = (entry & 0xffff) + takeBits(entry >> 24) - 1;
    if (index >= size) break;
    entry = wordAt(table, index);
    if ((entry & FURTHER_TABLE_BITS) === 0) return entry;
  }
  return noteMisread();
}

/** Bytes past the stream's read limit are not yet its contents, so a failure has changed nothing. */
export function inflateBlock(call: Call): Oop {
  const stream = call.receiver;
  const literals = call.argument(0);
  const distances = call.argument(1);
  const own = firstOwnSlot(stream, INFLATER_SLOTS, InflaterSlot.Count);
  if (own === 0 || !hasWords(literals, 1) || !hasWords(distances, 1)) return fail(PrimitiveError.Generic);
  const buffer = slotOf(stream, StreamSlot.Collection);
  const input = slotOf(stream, own + InflaterSlot.Source);
  if (!isBuffer(buffer) || !isBytes(input)) return fail(PrimitiveError.Generic);

  beginReading();
  const capacity = byteCount(buffer);
  let filled = boundedField(stream, StreamSlot.ReadLimit, capacity) as u32;
  let state = int32Field(stream, own + InflaterSlot.State);
  source = bodyOf(input);
  sourceSize = byteCount(input);
  const limit = boundedField(stream, own + InflaterSlot.SourceLimit, sourceSize) as u32;
  consumed = boundedField(stream, own + InflaterSlot.SourcePosition, i32.MAX_VALUE);
  bitBuffer = int32Field(stream, own + InflaterSlot.BitBuffer);
  bitCount = boundedField(stream, own + InflaterSlot.BitCount, 30);
  const literalEntries = elementCount(literals);
  const distanceEntries = elementCount(distances);

  while (!misread && filled < capacity && consumed <= limit) {
    const consumedBefore = consumed;
    const bufferBefore = bitBuffer;
    const countBefore = bitCount;
    const entry = takeEntry(literals, literalEntries);
    if (entry < END_OF_BLOCK) {
      store<u8>(bodyOf(buffer) + filled++, entry);
      continue;
    }
    if (entry === END_OF_BLOCK) {
      state &= IS_LAST_BLOCK;
      break;
    }
    // A length's count of extra bits is one too many, which tells it from a literal.
    const length = (entry & 0xffff) + takeBits(max<u32>(entry >> 16, 1) - 1);
    const distanceEntry = takeEntry(distances, distanceEntries);
    const distance = (distanceEntry & 0xffff) + takeBits(distanceEntry >> 16);
    if (filled + length >= capacity) {
      consumed = consumedBefore;
      bitBuffer = bufferBefore;
      bitCount = countBefore;
      break;
    }
    if (length === 0 || distance - 1 >= filled) return fail(PrimitiveError.Generic);
    copyForward(bodyOf(buffer) + filled, bodyOf(buffer) + filled - distance, length);
    filled += length;
  }
  if (misread) return fail(PrimitiveError.Generic);
  setIntegerField(stream, StreamSlot.ReadLimit, filled);
  setIntegerField(stream, own + InflaterSlot.State, state);
  setIntegerField(stream, own + InflaterSlot.BitBuffer, bitBuffer);
  setIntegerField(stream, own + InflaterSlot.BitCount, bitCount);
  setIntegerField(stream, own + InflaterSlot.SourcePosition, consumed);
  return stream;
}
