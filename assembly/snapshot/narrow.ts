// From an object in memory to the same object as a file or an image segment stores it: little-endian, in
// the running image's format. The object itself is not changed.

import { classOf } from "../memory/classes";
import { floatsHaveHighWordFirst, isSpur, wordBytes } from "../memory/format";
import { hashField } from "../memory/hash";
import { pointerCount } from "../memory/heap";
import { FORMAT_SHIFT, Format, OVERFLOW_SLOTS, PINNED_BIT, READ_ONLY_BIT, TAG_BITS } from "../memory/layout";
import {
  byteCount,
  elementShift,
  follow,
  formatOf,
  isImmediate,
  isPointers,
  isSmallInteger,
  Oop,
  rawSlot,
  slotAddress,
} from "../memory/object";
import { compactIndexOf } from "./classic-classes";
import { storeWord } from "./file-header";
import {
  CLASSIC_COMPACT_SHIFT,
  CLASSIC_FORMAT_SHIFT,
  CLASSIC_HASH_MASK,
  CLASSIC_HASH_SHIFT,
  CLASSIC_SIZE_MASK,
  ClassicFormat,
  ClassicHeader,
} from "./file-layout";
import { holdsDouble, swapFloatWords } from "./floats";

/** Answers the pointer that stands for an object. */
export type PointerEncoder = (object: Oop) => u64;

function rawBytesOf(object: Oop): u32 {
  return isPointers(object) ? 0 : byteCount(object) - (pointerCount(object) << 3);
}

function storedWordCount(object: Oop): u32 {
  return pointerCount(object) + (rawBytesOf(object) + wordBytes - 1) / wordBytes;
}

function classicHeaderType(object: Oop): u32 {
  if ((storedWordCount(object) + 1) << 2 > CLASSIC_SIZE_MASK) return ClassicHeader.SizeAndClass;
  return compactIndexOf(classOf(object)) === 0 ? ClassicHeader.Class : ClassicHeader.Short;
}

function spurPrefixBytes(words: u32): u32 {
  return words >= (OVERFLOW_SLOTS as u32) ? 8 : 0;
}

/** The bytes that come before the header word that pointers name. */
export function prefixBytes(object: Oop): u32 {
  if (isSpur) return spurPrefixBytes(storedWordCount(object));
  const type = classicHeaderType(object);
  return type === (ClassicHeader.SizeAndClass as u32) ? 8 : type === (ClassicHeader.Class as u32) ? 4 : 0;
}

export function spurBytesFor(words: u32): u32 {
  return spurPrefixBytes(words) + 8 + max<u32>((words * wordBytes + 7) & ~7, 8);
}

export function storedBytes(object: Oop): u32 {
  const words = storedWordCount(object);
  return isSpur ? spurBytesFor(words) : prefixBytes(object) + ((words + 1) << 2);
}

/** Also zeroes the padding at the object's end. Answers the address of its body. */
export function writeSpurHeader(start: usize, words: u32, lowHalf: u32, hash: u32): usize {
  const header = start + spurPrefixBytes(words);
  store<u64>(start + spurBytesFor(words) - 8, 0);
  if (header !== start) store<u64>(start, ((OVERFLOW_SLOTS as u64) << 56) | words);
  store<u32>(header, lowHalf);
  store<u32>(header, (min<u32>(words, OVERFLOW_SLOTS) << 24) | hash, 4);
  return header + 8;
}

/** The format with the unused elements of a word of the image, in place of those of a slot. */
function spurFormatOf(object: Oop): u32 {
  const format = formatOf(object);
  if (isPointers(object)) return format;
  const shift = elementShift(format);
  return (format & ~(7 >> shift)) + ((-rawBytesOf(object) & (wordBytes - 1)) >> shift);
}

function classicFormatOf(object: Oop): u32 {
  const format = formatOf(object);
  if (isPointers(object)) return format;
  if (format < (Format.Bytes as u32)) return ClassicFormat.Words;
  return (format < (Format.Method as u32) ? ClassicFormat.Bytes : ClassicFormat.Method) + (format & 3);
}

/** A stored object always has a hash. One that nobody has asked for may be any, if they are spread well. */
function classicHashOf(object: Oop): u32 {
  const hash = hashField(object);
  return (hash !== 0 ? hash : ((object as u32) * 0x9e3779b1) >> 20) & CLASSIC_HASH_MASK;
}

/** Writes `storedBytes(object)` bytes from `start` on. */
export function narrowSpurObject(object: Oop, start: usize, classField: u32, hash: u32, encode: PointerEncoder): void {
  const flags = load<u32>(object as usize) & (READ_ONLY_BIT | PINNED_BIT);
  const lowHalf = flags | (spurFormatOf(object) << FORMAT_SHIFT) | classField;
  writeBody(object, writeSpurHeader(start, storedWordCount(object), lowHalf, hash), encode);
}

export function narrowClassicObject(object: Oop, start: usize, encode: PointerEncoder): void {
  const type = classicHeaderType(object);
  const header = start + prefixBytes(object);
  const bytes = (storedWordCount(object) + 1) << 2;
  const hasSizeWord = type === (ClassicHeader.SizeAndClass as u32);
  if (hasSizeWord) store<u32>(start, bytes | type);
  if (header !== start) store<u32>(header - 4, (encode(classOf(object)) as u32) | type);
  const identity =
    (classicHashOf(object) << CLASSIC_HASH_SHIFT) | (compactIndexOf(classOf(object)) << CLASSIC_COMPACT_SHIFT);
  store<u32>(header, identity | (classicFormatOf(object) << CLASSIC_FORMAT_SHIFT) | (hasSizeWord ? 0 : bytes) | type);
  writeBody(object, header + 4, encode);
}

/** A 32-bit word has one tag bit for a SmallInteger and two for a Character, with the values of ours. */
function narrowImmediate(oop: Oop): u64 {
  if (wordBytes === 8) return oop;
  return ((oop >> TAG_BITS) << (isSmallInteger(oop) ? 1 : 2)) | (oop & 3);
}

function writeBody(object: Oop, body: usize, encode: PointerEncoder): void {
  const pointers = pointerCount(object);
  for (let index: u32 = 0; index < pointers; index++) {
    const value = rawSlot(object, index);
    storeWord(body + index * wordBytes, isImmediate(value) ? narrowImmediate(value) : encode(follow(value)));
  }
  const bytes = (rawBytesOf(object) + wordBytes - 1) & -wordBytes;
  if (bytes !== 0) memory.copy(body + pointers * wordBytes, slotAddress(object, pointers), bytes);
  if (floatsHaveHighWordFirst && holdsDouble(object)) swapFloatWords(body);
}
