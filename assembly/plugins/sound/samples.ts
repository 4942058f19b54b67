// A buffer of signed 16-bit samples. Older images pack them into word objects, so any raw object will do.

import { bodyOf, isBits, isReadOnly, Oop } from "../../memory/object";
import { bytesToWorkOn } from "../../primitives/effort";
import { noteMisread } from "../fields";

/** The address of the first sample, with their count in the high half. It lasts for one primitive. */
export type Samples = u64;

export function sampleCount(samples: Samples): u64 {
  return samples >> 32;
}

/** Notes a misread unless the object holds this many samples. */
export function readSamples(oop: Oop, count: i64): Samples {
  const held = isBits(oop) ? ((bytesToWorkOn(oop) >> 1) as i64) : -1;
  return held < max<i64>(count, 0) ? noteMisread() : (held << 32) | (bodyOf(oop) as i64);
}

export function readWritableSamples(oop: Oop, count: i64): Samples {
  return isReadOnly(oop) ? noteMisread() : readSamples(oop, count);
}

export function sampleAddress(samples: Samples, index: i64): usize {
  return (samples as usize) + ((index as u32) << 1);
}

/** Counted from 0. Outside the buffer there is silence. */
export function sampleAt(samples: Samples, index: i64): i32 {
  return (index as u64) < sampleCount(samples) ? load<i16>(sampleAddress(samples, index)) : 0;
}

export function setSample(samples: Samples, index: i64, value: i32): void {
  if ((index as u64) < sampleCount(samples)) store<i16>(sampleAddress(samples, index), value as i16);
}
