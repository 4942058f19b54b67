// The rest of MiscPrimitivePlugin: the run-length code in which images keep idle bitmaps, and 8-bit sound.
//
// The code is the number of words, then runs. A run starts with the number (length << 2 | kind). A number is
// one byte up to 223, two bytes up to 7935, or 255 and a word. Words are big-endian.

import {
  bodyOf,
  byteCount,
  elementCount,
  isBits,
  isBytes,
  isReadOnly,
  isSmallInteger,
  isWords,
  Oop,
  smallIntegerValue,
} from "../memory/object";
import { integerObject } from "../memory/values";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { bytesToWorkOn } from "../primitives/effort";
import { defineNamed } from "../primitives/table";
import { MISC_MODULE } from "./strings";

enum Run {
  /** Does nothing: no VM skips these words. */
  Skip,
  OneByte,
  OneWord,
  Literal,
}

const FIRST_OF_TWO_BYTES: u32 = 224;
const WORD_FOLLOWS: u32 = 255;
const LARGEST_IN_TWO_BYTES: u32 = 7935;
const EVERY_BYTE: u32 = 0x01010101;

let cursor: usize = 0;

function putByte(byte: u32): void {
  store<u8>(cursor++, byte);
}

function putWord(word: u32): void {
  store<u32>(cursor, bswap<u32>(word));
  cursor += 4;
}

function putNumber(value: u32): void {
  if (value > LARGEST_IN_TWO_BYTES) {
    putByte(WORD_FOLLOWS);
    putWord(value);
    return;
  }
  if (value >= FIRST_OF_TWO_BYTES) putByte(FIRST_OF_TWO_BYTES + (value >> 8));
  putByte(value);
}

/** Encodes the run that starts at an address, and answers where it ends. */
function putRun(start: usize, end: usize): usize {
  const word = load<u32>(start);
  const isOneByte = word === rotl<u32>(word, 8);
  let next = start + 4;
  while (next < end && load<u32>(next) === word) next += 4;
  const kind = isOneByte ? Run.OneByte : next - start > 4 ? Run.OneWord : Run.Literal;
  if (kind === Run.Literal)
    while (next < end && (next + 4 === end || load<u32>(next) !== load<u32>(next, 4))) next += 4;
  putNumber(((next - start) as u32) | kind);
  if (kind === Run.OneByte) putByte(word);
  else if (kind === Run.OneWord) putWord(word);
  else for (let at = start; at < next; at += 4) putWord(load<u32>(at));
  return next;
}

function compress(call: Call): Oop {
  const bitmap = call.argument(0);
  const code = call.argument(1);
  if (!isWords(bitmap) || !isBytes(code)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(code)) return fail(PrimitiveError.NoModification);
  const size = elementCount(bitmap);
  // The longest code: both numbers in their long form, and three more bytes for each long run.
  if (byteCount(code) < size * 4 + 7 + (size / 1984) * 3) return fail(PrimitiveError.Unsupported);
  cursor = bodyOf(code);
  putNumber(size);
  const end = bodyOf(bitmap) + bytesToWorkOn(bitmap);
  for (let at = bodyOf(bitmap); at < end;) at = putRun(at, end);
  return integerObject(cursor - bodyOf(code));
}

function takeByte(): u32 {
  return load<u8>(cursor++);
}

function takeWord(): u32 {
  cursor += 4;
  return bswap<u32>(load<u32>(cursor - 4));
}

/** The code is gone through twice, so that a faulty one changes nothing: first with a `target` of 0. */
function expandRuns(start: usize, end: usize, target: usize, capacity: u32): bool {
  let filled: u32 = 0;
  cursor = start;
  while (cursor < end) {
    let header = takeByte();
    const headerBytes: u32 = header === WORD_FOLLOWS ? 4 : header >= FIRST_OF_TWO_BYTES ? 1 : 0;
    if (headerBytes > end - cursor) return false;
    if (headerBytes !== 0) header = headerBytes === 4 ? takeWord() : ((header - FIRST_OF_TWO_BYTES) << 8) | takeByte();
    const kind = (header & 3) as Run;
    const bytes = header & ~3;
    if (kind === Run.Skip) continue;
    const dataBytes = kind === Run.Literal ? bytes : kind === Run.OneWord ? 4 : 1;
    if (bytes > capacity - filled || dataBytes > end - cursor) return false;
    if (target === 0) cursor += dataBytes;
    else expandRun(kind, target + filled, bytes);
    filled += bytes;
  }
  return true;
}

function expandRun(kind: Run, target: usize, bytes: u32): void {
  const word = kind === Run.OneByte ? takeByte() * EVERY_BYTE : kind === Run.OneWord ? takeWord() : 0;
  for (let at: u32 = 0; at < bytes; at += 4) store<u32>(target + at, kind === Run.Literal ? takeWord() : word);
}

function decompress(call: Call): Oop {
  const bitmap = call.argument(0);
  const code = call.argument(1);
  if (!isWords(bitmap) || !isBytes(code) || !isSmallInteger(call.argument(2))) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(bitmap)) return fail(PrimitiveError.NoModification);
  const offset = smallIntegerValue(call.argument(2)) - 1;
  if ((offset as u64) > (byteCount(code) as u64)) return fail(PrimitiveError.BadIndex);
  const start = bodyOf(code) + (offset as u32);
  const end = bodyOf(code) + byteCount(code);
  if (!expandRuns(start, end, 0, bytesToWorkOn(bitmap))) return fail(PrimitiveError.BadIndex);
  expandRuns(start, end, bodyOf(bitmap), byteCount(bitmap));
  return call.receiver;
}

function widenSamples(call: Call): Oop {
  const bytes = call.argument(0);
  const samples = call.argument(1);
  if (!isBytes(bytes) || !isBits(samples) || byteCount(samples) >> 1 < byteCount(bytes))
    return fail(PrimitiveError.BadArgument);
  if (isReadOnly(samples)) return fail(PrimitiveError.NoModification);
  const count = bytesToWorkOn(bytes);
  for (let at: u32 = 0; at < count; at++)
    store<u16>(bodyOf(samples) + 2 * at, (load<u8>(bodyOf(bytes) + at) as u32) << 8);
  return call.receiver;
}

export function definePackedBitmaps(): void {
  defineNamed(MISC_MODULE, "primitiveCompressToByteArray", 2, compress);
  defineNamed(MISC_MODULE, "primitiveDecompressFromByteArray", 3, decompress);
  defineNamed(MISC_MODULE, "primitiveConvert8BitSigned", 2, widenSamples);
}
