// The few numbers in which image segments differ between formats; see docs/image-formats.md.

import { isSpur, wordBytes } from "../memory/format";

/** The top byte of a segment's version word: the fourth or the first letter of #doesNotUnderstand:. */
export const LITTLE_ENDIAN_MARK: u32 = 0x73;
export const BIG_ENDIAN_MARK: u32 = 0x64;
/** A segment of a Spur format may or may not have this bit of the format number. */
export const SISTA_BIT: u32 = 512;
/** In a Spur segment, the class field of an object whose class is among the out-pointers. */
export const OUTSIDE_CLASS_BIT: u32 = 1 << 21;
/** For a class inside it, the field is this plus the class's offset in units of 8 bytes. */
export const FIRST_INSIDE_CLASS: u32 = 16;

/** The bytes before the first object. */
export function versionBytes(): u32 {
  return isSpur ? 8 : 4;
}

/** The pointer to the first byte after the version. Before Spur it counts from the word array's own header. */
export function firstInPointer(): u32 {
  return isSpur ? 0 : 8;
}

export function firstOutPointer(): u64 {
  return isSpur ? (1 as u64) << (wordBytes * 8 - 1) : 0x80000004;
}
