// The rules that draw nothing: they sum the differences between two forms, or tally the destination's
// pixels into the colour map. The older rule of each pair counts whole words, edges and all.

import { bodyOf, NIL } from "../../memory/object";
import { table, tableChannelBits, tableMask } from "./color-map";
import { narrowRgb } from "./colors";
import { rowBytes } from "./merge";
import { halftone, halftoneIndex, hasSource, rule, tallies } from "./operation";
import { Rule } from "./rules";
import { destination } from "./surface";

export let differenceSum: i64 = 0;

export function resetDifferenceSum(): void {
  differenceSum = 0;
}

export function countRows(
  from: usize,
  pitch: u32,
  to: usize,
  y: i32,
  rows: i32,
  firstMask: u32,
  lastMask: u32,
  neighbours: u32,
): void {
  const countsWords = rule === Rule.SumWordDifferences || rule === Rule.TallyWords;
  for (let row = 0; row < rows; row++) {
    const pattern = load<u32>(halftone + (halftoneIndex(y + row) << 2));
    for (let at: u32 = 0; at < rowBytes; at += 4) {
      const mask = (at === 0 ? firstMask : 0xffffffff) & (at + 4 === rowBytes ? lastMask : 0xffffffff);
      const word = (hasSource ? load<u32>(from + row * pitch + at) : 0xffffffff) & pattern;
      const under = load<u32>(to + row * destination.pitch + at);
      countWord(word & (mask | neighbours), under & (mask | neighbours), countsWords ? 0xffffffff : mask);
    }
  }
}

function countWord(word: u32, under: u32, mask: u32): void {
  const pixelMask = destination.pixelMask;
  for (let shift: u32 = 0; shift < 32; shift += destination.depth) {
    if (((mask >> shift) & 1) === 0) continue;
    if (tallies()) tally((under >> shift) & pixelMask);
    else differenceSum += difference((word >> shift) & pixelMask, (under >> shift) & pixelMask);
  }
}

function channelBits(): u32 {
  return destination.depth === 16 ? 5 : 8;
}

function tally(pixel: u32): void {
  if (table === NIL) return;
  const index = destination.depth < 16 ? pixel : narrowRgb(pixel, channelBits(), tableChannelBits);
  const entry = bodyOf(table) + ((index & tableMask) << 2);
  store<u32>(entry, load<u32>(entry) + 1);
}

function difference(a: u32, b: u32): i32 {
  if (destination.depth < 16) return i32(a !== b);
  const bits = channelBits();
  const mask = (1 << bits) - 1;
  let sum = 0;
  for (let shift: u32 = 0; shift < 3 * bits; shift += bits) {
    sum += abs((((a >> shift) & mask) as i32) - (((b >> shift) & mask) as i32));
  }
  return sum;
}
