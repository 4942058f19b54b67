// A buffer of signed 16-bit samples. Older images pack them into word objects, so any raw object will do.

import { bodyOf, byteCount, isBits, isReadOnly, Oop } from "../../memory/object";
import { noteMisread } from "../fields";

export function sampleCount(samples: Oop): u32 {
  return byteCount(samples) >> 1;
}

/** Notes a misread unless the object holds this many samples. */
export function readSamples(oop: Oop, count: i64): Oop {
  if (!isBits(oop) || (sampleCount(oop) as i64) < count) noteMisread();
  return oop;
}

export function readWritableSamples(oop: Oop, count: i64): Oop {
  if (isReadOnly(oop)) noteMisread();
  return readSamples(oop, count);
}

/** Counted from 0. Outside the buffer there is silence. */
export function sampleAt(samples: Oop, index: i64): i32 {
  return (index as u64) < sampleCount(samples) ? load<i16>(bodyOf(samples) + ((index as u32) << 1)) : 0;
}

export function setSample(samples: Oop, index: i64, value: i32): void {
  if ((index as u64) < sampleCount(samples)) store<i16>(bodyOf(samples) + ((index as u32) << 1), value as i16);
}
