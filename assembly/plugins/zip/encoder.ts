// Writing recorded literals and matches into a ZipEncoder's buffer, in the Huffman codes that the image built.

import { bodyOf, byteCount, elementCount, hasSlots, isBytes, Oop, slotOf } from "../../memory/object";
import { integerObject } from "../../memory/values";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, hasWords, isWritableRecord, misread, noteMisread, setIntegerField } from "../fields";
import { WRITER_SLOTS } from "./deflate";
import {
  boundedField,
  distanceSymbol,
  extraDistanceBits,
  extraLengthBits,
  firstOwnSlot,
  isBuffer,
  lengthSymbol,
  SHORTEST_MATCH,
  StreamSlot,
  WINDOW_SIZE,
  wordAt,
} from "./streams";

enum EncoderSlot {
  BitBuffer,
  BitCount,
  Count,
}

enum TreeSlot {
  Lengths,
  Codes,
  Count,
}

const LONGEST_CODE: u32 = 16;
/** Enough for the bits in hand and the four parts of a match. */
const MATCH_ROOM: u32 = 12;

let cursor: usize = 0;
let bitBuffer: u64 = 0;
let bitCount: u32 = 0;

function putLowBits(value: u32, count: u32): void {
  bitBuffer |= ((value & ((1 << count) - 1)) as u64) << bitCount;
  for (bitCount += count; bitCount >= 8; bitCount -= 8) {
    store<u8>(cursor++, bitBuffer as u8);
    bitBuffer >>= 8;
  }
}

function isTree(oop: Oop): bool {
  if (!hasSlots(oop, TreeSlot.Count) || !hasWords(slotOf(oop, TreeSlot.Lengths), 0)) return false;
  return hasWords(slotOf(oop, TreeSlot.Codes), elementCount(slotOf(oop, TreeSlot.Lengths)));
}

function putSymbol(tree: Oop, symbol: u32): void {
  const lengths = slotOf(tree, TreeSlot.Lengths);
  if (symbol >= elementCount(lengths) || wordAt(lengths, symbol) > LONGEST_CODE) noteMisread();
  else putLowBits(wordAt(slotOf(tree, TreeSlot.Codes), symbol), wordAt(lengths, symbol));
}

/** Sends as much as the buffer has room for, and answers how many bytes of text that stands for. */
export function sendBlock(call: Call): Oop {
  const encoder = call.receiver;
  const literalStream = call.argument(0);
  const distanceStream = call.argument(1);
  const literalTree = call.argument(2);
  const distanceTree = call.argument(3);
  const own = firstOwnSlot(encoder, WRITER_SLOTS, EncoderSlot.Count);
  if (own === 0 || !isTree(literalTree) || !isTree(distanceTree)) return fail(PrimitiveError.Generic);
  if (!isWritableRecord(literalStream, StreamSlot.Count) || !isWritableRecord(distanceStream, StreamSlot.Count))
    return fail(PrimitiveError.Generic);
  const buffer = slotOf(encoder, StreamSlot.Collection);
  const literals = slotOf(literalStream, StreamSlot.Collection);
  const distances = slotOf(distanceStream, StreamSlot.Collection);
  if (!isBuffer(buffer) || byteCount(buffer) < 2 * MATCH_ROOM || !isBytes(literals))
    return fail(PrimitiveError.Generic);

  beginReading();
  const limit = boundedField(literalStream, StreamSlot.ReadLimit, byteCount(literals));
  let next = boundedField(literalStream, StreamSlot.Position, limit);
  if (!hasWords(distances, limit) || boundedField(distanceStream, StreamSlot.Position, limit) !== next) noteMisread();
  cursor = bodyOf(buffer) + boundedField(encoder, StreamSlot.Position, byteCount(buffer));
  bitBuffer = boundedField(encoder, own + EncoderSlot.BitBuffer, i32.MAX_VALUE);
  bitCount = boundedField(encoder, own + EncoderSlot.BitCount, 31);

  const lastStart = bodyOf(buffer) + byteCount(buffer) - MATCH_ROOM;
  let covered: i64 = 0;
  for (; !misread && next < limit && cursor <= lastStart; next++) {
    const value = load<u8>(bodyOf(literals) + next) as u32;
    const distance = wordAt(distances, next);
    if (distance > (WINDOW_SIZE as u32)) return fail(PrimitiveError.Generic);
    covered += distance === 0 ? 1 : value + SHORTEST_MATCH;
    putSymbol(literalTree, distance === 0 ? value : lengthSymbol(value));
    if (distance === 0) continue;
    putLowBits(value, extraLengthBits(value));
    putSymbol(distanceTree, distanceSymbol(distance - 1));
    putLowBits(distance - 1, extraDistanceBits(distance - 1));
  }
  if (misread) return fail(PrimitiveError.Generic);
  setIntegerField(literalStream, StreamSlot.Position, next);
  setIntegerField(distanceStream, StreamSlot.Position, next);
  setIntegerField(encoder, StreamSlot.Position, cursor - bodyOf(buffer));
  setIntegerField(encoder, own + EncoderSlot.BitBuffer, bitBuffer);
  setIntegerField(encoder, own + EncoderSlot.BitCount, bitCount);
  return integerObject(covered);
}
