// The search for repeats in a ZipWriteStream's buffer: hash chains over triples of bytes, with a match put off
// by one byte when the next is longer. It records literals and matches for the image to build codes from.

import { bodyOf, booleanObject, byteCount, elementCount, Oop, slotOf } from "../../memory/object";
import { commonPrefix } from "../../primitives/bytes";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, hasWritableWords, int32Field, misread, readInt32, setIntegerField } from "../fields";
import {
  boundedField,
  DISTANCE_SYMBOLS,
  distanceSymbol,
  firstOwnSlot,
  isBuffer,
  LITERAL_SYMBOLS,
  LONGEST_MATCH,
  lengthSymbol,
  SHORTEST_MATCH,
  StreamSlot,
  setWordAt,
  WINDOW_SIZE,
  wordAt,
  wordsField,
} from "./streams";

enum DeflaterSlot {
  Heads = 0,
  Chains = 1,
  Hash = 2,
  BlockPosition = 3,
  Literals = 5,
  Distances = 6,
  LiteralCounts = 7,
  DistanceCounts = 8,
  Recorded = 9,
  Matches = 10,
  Count = 11,
}

/** WriteStream has fewer variables than this, and each of its compressing subclasses has as many or more. */
export const WRITER_SLOTS: u32 = 7;
const HASH_SIZE: u32 = 1 << 15;
const HASH_SHIFT: u32 = 5;
/** From farther than this, the shortest match costs more than its literals. */
const FAR: i32 = WINDOW_SIZE / 4;

let text: usize = 0;
let textCapacity: i32 = 0;
let textEnd: i32 = 0;
let heads: Oop = 0;
let chains: Oop = 0;
let hash: u32 = 0;
let mostTries: i32 = 0;
let goodLength: i32 = 0;

/** Beside each link of `chains`, the third link on. Following three at once hides the wait for memory. */
const thirdLinks = memory.data(4 * WINDOW_SIZE, 4);

let literals: Oop = 0;
let distances: Oop = 0;
let literalCounts: Oop = 0;
let distanceCounts: Oop = 0;
let recorded: u32 = 0;
let matches: u32 = 0;

let matchLength: i32 = 0;
let matchDistance: i32 = 0;

function byteAt(position: i32): u32 {
  return position < textCapacity ? load<u8>(text + position) : 0;
}

/** The hash rolls, so this is right for the position after the last one entered. */
function hashAt(position: i32): u32 {
  return ((hash << HASH_SHIFT) ^ byteAt(position + SHORTEST_MATCH - 1)) & (HASH_SIZE - 1);
}

function linkFrom(position: i32): i32 {
  return wordAt(chains, position & (WINDOW_SIZE - 1));
}

function thirdLinkFrom(position: i32): i32 {
  return load<i32>((position & (WINDOW_SIZE - 1)) << 2, thirdLinks);
}

function noteThirdLink(position: i32): void {
  store<i32>((position & (WINDOW_SIZE - 1)) << 2, linkFrom(linkFrom(linkFrom(position))), thirdLinks);
}

function enter(position: i32): void {
  hash = hashAt(position);
  setWordAt(chains, position & (WINDOW_SIZE - 1), wordAt(heads, hash));
  noteThirdLink(position);
  setWordAt(heads, hash, position);
}

/** Looks for a match longer than `matchLength`, and answers whether it found one. */
function improveMatch(position: i32): bool {
  const known = matchLength;
  const longest = min(LONGEST_MATCH, textEnd - position);
  let candidate = wordAt(heads, hashAt(position)) as i32;
  // Position 0 ends a chain, but may head one.
  const farthest = max(position - WINDOW_SIZE + 1, candidate === 0 ? 0 : 1);
  const reach = max(position - farthest, 0) as u32;
  let following = linkFrom(candidate);
  let afterThat = linkFrom(following);
  let tries = candidate === 0 ? 1 : max(mostTries, 1);
  while (matchLength < longest) {
    // A longer match agrees in these bytes, as few candidates do. They may reach back into the buffer's header.
    const telling = u64.MAX_VALUE << (max(7 - matchLength, 0) << 3);
    const ends = text + matchLength - 7;
    const wanted = load<u64>(ends + position) & telling;
    let promising: i32;
    do {
      if (((candidate - farthest) as u32) >= reach) return matchLength > known;
      promising = candidate;
      candidate = following;
      following = afterThat;
      afterThat = thirdLinkFrom(promising);
      if (--tries < 0) return matchLength > known;
    } while ((load<u64>(ends + promising) & telling) !== wanted);
    const length = commonPrefix(text + promising, text + position, longest) as i32;
    if (length > matchLength && (length > SHORTEST_MATCH || position - promising <= FAR)) {
      matchLength = length;
      matchDistance = position - promising;
      if (length > goodLength) break;
    }
  }
  return matchLength > known;
}

function countSymbol(counts: Oop, symbol: u32): void {
  setWordAt(counts, symbol, wordAt(counts, symbol) + 1);
}

/** A literal has a distance of 0; a match has its length, less the shortest, as its value. */
function record(value: u32, distance: u32): void {
  store<u8>(bodyOf(literals) + recorded, value);
  setWordAt(distances, recorded++, distance);
  countSymbol(literalCounts, distance === 0 ? value : lengthSymbol(value));
  if (distance === 0) return;
  countSymbol(distanceCounts, distanceSymbol(distance - 1));
  matches++;
}

/** Records from one position through another, or until there is no room; answers the next position. */
function deflate(start: i32, last: i32): i32 {
  let position = start;
  let isPutOff = false;
  for (let slot = 0; slot < WINDOW_SIZE; slot++) noteThirdLink(slot);
  while (position <= last && recorded < byteCount(literals)) {
    if (!isPutOff) {
      matchLength = SHORTEST_MATCH - 1;
      improveMatch(position);
    }
    enter(position);
    const length = matchLength;
    const distance = matchDistance;
    isPutOff = improveMatch(position + 1) || length < SHORTEST_MATCH;
    if (isPutOff) {
      record(byteAt(position++), 0);
    } else {
      record(length - SHORTEST_MATCH, distance);
      for (let offset = 1; offset < length; offset++) enter(position + offset);
      position += length;
    }
  }
  return position;
}

/** Answers whether the image must send what is recorded before it calls again. */
export function deflateBlock(call: Call): Oop {
  const stream = call.receiver;
  const own = firstOwnSlot(stream, WRITER_SLOTS, DeflaterSlot.Count);
  if (own === 0) return fail(PrimitiveError.Generic);
  const buffer = slotOf(stream, StreamSlot.Collection);
  literals = slotOf(stream, own + DeflaterSlot.Literals);
  if (!isBuffer(buffer) || !isBuffer(literals)) return fail(PrimitiveError.Generic);

  beginReading();
  text = bodyOf(buffer);
  textCapacity = byteCount(buffer);
  textEnd = boundedField(stream, StreamSlot.Position, textCapacity);
  heads = wordsField(stream, own + DeflaterSlot.Heads, HASH_SIZE);
  chains = wordsField(stream, own + DeflaterSlot.Chains, WINDOW_SIZE);
  hash = int32Field(stream, own + DeflaterSlot.Hash);
  distances = wordsField(stream, own + DeflaterSlot.Distances, byteCount(literals));
  literalCounts = wordsField(stream, own + DeflaterSlot.LiteralCounts, LITERAL_SYMBOLS);
  distanceCounts = wordsField(stream, own + DeflaterSlot.DistanceCounts, DISTANCE_SYMBOLS);
  recorded = boundedField(stream, own + DeflaterSlot.Recorded, byteCount(literals));
  matches = boundedField(stream, own + DeflaterSlot.Matches, recorded);
  const start = boundedField(stream, own + DeflaterSlot.BlockPosition, textCapacity);
  const last = readInt32(call.argument(0));
  mostTries = min(readInt32(call.argument(1)), WINDOW_SIZE);
  goodLength = readInt32(call.argument(2));
  if (misread || last >= textCapacity) return fail(PrimitiveError.Generic);

  setIntegerField(stream, own + DeflaterSlot.BlockPosition, deflate(start, last));
  setIntegerField(stream, own + DeflaterSlot.Hash, hash);
  setIntegerField(stream, own + DeflaterSlot.Recorded, recorded);
  setIntegerField(stream, own + DeflaterSlot.Matches, matches);
  return booleanObject(start <= last && recorded === byteCount(literals));
}

/** Moves every position in a table back, as the buffer's contents have moved. */
export function slideHashTable(call: Call): Oop {
  const table = call.argument(0);
  beginReading();
  const delta = readInt32(call.argument(1));
  if (misread || delta < 0 || !hasWritableWords(table, 0)) return fail(PrimitiveError.Generic);
  const size = elementCount(table);
  for (let index: u32 = 0; index < size; index++)
    setWordAt(table, index, max<u32>(wordAt(table, index), delta) - delta);
  return call.receiver;
}
