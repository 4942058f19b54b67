// The stream of bits that holds the codes, most significant first. The caller has checked that the bytes suffice.

import { bodyOf, Oop } from "../../../memory/object";

export const BLOCK_CODES = 256;
/** A byte for each code, between the stream of bits and the samples. */
export const codeBlock = memory.data(BLOCK_CODES, 8);

export let bytes: Oop = 0;
export let byteIndex = 0;
/** When reading, the low bits that are left of the last byte; when writing, the high bits of the next. */
export let partialByte = 0;
export let partialBits = 0;

export function openBits(object: Oop, index: i32, byte: i32, bits: i32): void {
  bytes = object;
  byteIndex = index;
  partialByte = byte;
  partialBits = bits;
}

export function readBits(width: i32): i32 {
  for (; partialBits < width; partialBits += 8)
    partialByte = (partialByte << 8) | load<u8>(bodyOf(bytes) + byteIndex++);
  partialBits -= width;
  const value = partialByte >> partialBits;
  partialByte &= (1 << partialBits) - 1;
  return value;
}

/** A full byte stays partial until there is a bit to follow it. */
export function writeBits(width: i32, value: i32): void {
  let pending = ((partialByte >> (8 - partialBits)) << width) | value;
  for (partialBits += width; partialBits > 8; partialBits -= 8) {
    store<u8>(bodyOf(bytes) + byteIndex++, pending >> (partialBits - 8));
    pending &= (1 << (partialBits - 8)) - 1;
  }
  partialByte = pending << (8 - partialBits);
}

/** Fills `codeBlock`. Eight codes are whole bytes, so they leave the count of partial bits as it was. */
export function readCodes(codes: i32, codeBits: i32): void {
  const width = codeBits as u64;
  const held = partialBits as u64;
  const ones: u64 = 1;
  const fourMask = (ones << (4 * width)) - 1;
  const pairMask = ((ones << (2 * width)) - 1) * 0x0000000100000001;
  const codeMask = ((ones << width) - 1) * 0x0001000100010001;
  let pending = partialByte as u64;
  let from = bodyOf(bytes) + byteIndex;
  let index = 0;
  for (; index + 8 <= codes; index += 8) {
    for (const end = from + codeBits; from < end; from++) pending = (pending << 8) | load<u8>(from);
    const eight = pending >> held;
    const fours = ((eight >> (4 * width)) & fourMask) | ((eight & fourMask) << 32);
    const pairs = ((fours >> (2 * width)) & pairMask) | ((fours & pairMask) << 16);
    store<u64>(index, ((pairs >> width) & codeMask) | ((pairs & codeMask) << 8), codeBlock);
  }
  byteIndex = from - bodyOf(bytes);
  partialByte = (pending & ((ones << held) - 1)) as i32;
  for (; index < codes; index++) store<u8>(index, readBits(codeBits) & ((1 << codeBits) - 1), codeBlock);
}

/** Eight codes are whole bytes, so they leave the count of partial bits as it was. */
export function writeCodes(codes: i32, width: i32): void {
  let index = 0;
  if (partialBits === 0 && codes > 0) writeBits(width, load<u8>(index++, codeBlock));
  const held = partialBits as u64;
  let pending = (partialByte as u64) >> (8 - held);
  let to = bodyOf(bytes) + byteIndex;
  for (; index + 8 <= codes; index += 8) {
    const eight = load<u64>(index, codeBlock);
    const pairs = ((eight & 0x00ff00ff00ff00ff) << width) | ((eight >> 8) & 0x00ff00ff00ff00ff);
    const fours = ((pairs & 0x0000ffff0000ffff) << (2 * width)) | ((pairs >> 16) & 0x0000ffff0000ffff);
    pending = (pending << (8 * width)) | ((fours & 0xffffffff) << (4 * width)) | (fours >> 32);
    let whole = pending >> held;
    for (let at = to + width; at > to; whole >>= 8) store<u8>(--at, whole as u8);
    to += width;
  }
  byteIndex = to - bodyOf(bytes);
  partialByte = ((pending << (8 - held)) as i32) & 0xff;
  for (; index < codes; index++) writeBits(width, load<u8>(index, codeBlock));
}

export function writePartialByte(): void {
  if (partialBits > 0) store<u8>(bodyOf(bytes) + byteIndex++, partialByte);
}
