// What the running image can observe of its own file format. Memory is laid out alike for all of them.

import { ImageFlag } from "./layout";

export let formatVersion: u32 = 0;
export let isSpur: bool = true;
/** The bytes in a word as the image counts them: in method indexes, program counters and sizes. */
export let wordBytes: u32 = 8;
export let hasImmediateFloats: bool = true;
export let hasClosures: bool = true;
/** Whether `basicAt: 1` of a Float, by the general indexing primitive, is its high word. */
export let floatsHaveHighWordFirst: bool = false;
/** SmallIntegers run from -integerLimit to integerLimit - 1. */
export let integerLimit: i64 = (1 as i64) << 60;
export let identityHashMask: u32 = 0x3fffff;
/** The `ImageFlag` bits. */
export let imageFlags: u32 = 0;
/** Whether the float primitives take a SmallInteger for their argument. */
export let mixesArithmetic: bool = true;
export let mixesComparison: bool = true;

const FLOATS_IN_PLATFORM_ORDER = 1;
const FIRST_SPUR_VERSION: u32 = 6521;

/** The version must be one that loading accepts. */
export function setFormatVersion(version: u32): void {
  const is64Bit = version >= 68000;
  formatVersion = version;
  isSpur = version >= FIRST_SPUR_VERSION;
  wordBytes = is64Bit ? 8 : 4;
  hasImmediateFloats = is64Bit;
  hasClosures = version !== 6502;
  floatsHaveHighWordFirst = (version & FLOATS_IN_PLATFORM_ORDER) === 0;
  integerLimit = (1 as i64) << (is64Bit ? 60 : 30);
  identityHashMask = isSpur ? 0x3fffff : 0xfff;
}

/** Reads the flag for mixing in its older sense, which gives the right results in every image. */
export function setImageFlags(flags: u32): void {
  imageFlags = flags;
  mixesArithmetic = (flags & ImageFlag.MixedArithmetic) === 0;
  mixesComparison = mixesArithmetic;
}

/** For an image that means the flags in their newer sense. */
export function mixAsFlagsAllow(): void {
  mixesArithmetic = (imageFlags & ImageFlag.MixedArithmetic) !== 0;
  mixesComparison = (imageFlags & ImageFlag.MixedComparison) !== 0;
}

export function arithmeticIsMixed(): bool {
  return mixesArithmetic;
}

export function fitsSmallInteger(value: i64): bool {
  return ((value + integerLimit) as u64) < ((integerLimit << 1) as u64);
}
