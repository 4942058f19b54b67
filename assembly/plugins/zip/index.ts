// ZipPlugin: the inner loops of the image's own compression streams, and their checksums. The loops share
// half-done state with Smalltalk code, which is why no library can stand in for them.

import { bodyOf, byteCount, isBytes, isSmallInteger, Oop, smallIntegerValue } from "../../memory/object";
import { int64Value, integerObject, isUint32 } from "../../memory/values";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { deflateBlock, slideHashTable } from "./deflate";
import { sendBlock } from "./encoder";
import { inflateBlock } from "./inflate";

const MODULE = "ZipPlugin";
const CRC_POLYNOMIAL: u32 = 0xedb88320;
const ADLER_MODULUS: u64 = 65521;
/** Sums over this many bytes stay far below 2^64. */
const ADLER_STRETCH: u32 = 1 << 20;

/** Four tables of 256 words: the remainder of each byte followed by none to three zero bytes. */
const crcTables = memory.data(4 * 256 * 4, 4);

function crcEntry(table: u32, byte: u32): u32 {
  return load<u32>(crcTables + (((table << 8) | (byte & 255)) << 2));
}

function fillCrcTables(): void {
  for (let byte: u32 = 0; byte < 256; byte++) {
    let remainder = byte;
    for (let bit: u32 = 1; bit <= 32; bit++) {
      remainder = (remainder >> 1) ^ (-(remainder & 1) & CRC_POLYNOMIAL);
      if (bit % 8 === 0) store<u32>(crcTables + ((((bit / 8 - 1) << 8) | byte) << 2), remainder);
    }
  }
}

function crc32(initial: u32, start: usize, end: usize): u32 {
  if (crcEntry(0, 1) === 0) fillCrcTables();
  let crc = initial;
  let at = start;
  for (; at + 4 <= end; at += 4) {
    crc ^= load<u32>(at);
    crc = crcEntry(3, crc) ^ crcEntry(2, crc >> 8) ^ crcEntry(1, crc >> 16) ^ crcEntry(0, crc >> 24);
  }
  for (; at < end; at++) crc = crcEntry(0, crc ^ load<u8>(at)) ^ (crc >> 8);
  return crc;
}

function adler32(initial: u32, start: usize, end: usize): u32 {
  let low = (initial & 0xffff) as u64;
  let high = (initial >> 16) as u64;
  for (let at = start; at < end;) {
    for (const stop = at + min<u32>(end - at, ADLER_STRETCH); at < stop; at++) {
      low += load<u8>(at);
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return ((high << 16) | low) as u32;
}

/** The arguments are the checksum so far, the first and last index, and the bytes. */
function updateChecksum(call: Call, checksum: (initial: u32, start: usize, end: usize) => u32): Oop {
  const bytes = call.argument(3);
  if (!isUint32(call.argument(0)) || !isSmallInteger(call.argument(1) & call.argument(2)) || !isBytes(bytes))
    return fail(PrimitiveError.BadArgument);
  const start = smallIntegerValue(call.argument(1)) - 1;
  const end = smallIntegerValue(call.argument(2));
  if (start < 0 || start >= end || end > (byteCount(bytes) as i64)) return fail(PrimitiveError.BadIndex);
  return integerObject(
    checksum(int64Value(call.argument(0)) as u32, bodyOf(bytes) + (start as u32), bodyOf(bytes) + (end as u32)),
  );
}

export function defineZip(): void {
  defineNamed(MODULE, "primitiveUpdateGZipCrc32", 4, (call) => updateChecksum(call, crc32));
  defineNamed(MODULE, "primitiveUpdateAdler32", 4, (call) => updateChecksum(call, adler32));
  defineNamed(MODULE, "primitiveInflateDecompressBlock", 2, inflateBlock);
  defineNamed(MODULE, "primitiveDeflateBlock", 3, deflateBlock);
  defineNamed(MODULE, "primitiveDeflateUpdateHashTable", 2, slideHashTable);
  defineNamed(MODULE, "primitiveZipSendBlock", 4, sendBlock);
}
