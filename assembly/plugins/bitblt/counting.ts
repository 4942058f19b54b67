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
  const isTally = tallies();
  const depth = destination.depth;
  const last = rowBytes - 4;
  if (isTally && table === NIL) return;
  for (let row = 0; row < rows; row++) {
    const pattern = load<u32>(halftone + (halftoneIndex(y + row) << 2));
    const sourceRow = from + row * pitch;
    const destinationRow = to + row * destination.pitch;
    let sum: i64 = 0;
    for (let at: u32 = 0; at <= last; at += 4) {
      const inside = (at === 0 ? firstMask : 0xffffffff) & (at === last ? lastMask : 0xffffffff);
      const seen = countsWords ? inside | neighbours : inside;
      const under = load<u32>(destinationRow + at) & seen;
      if (isTally) tally(under, countsWords ? 0xffffffff : inside, depth);
      else sum += difference((hasSource ? load<u32>(sourceRow + at) : 0xffffffff) & pattern & seen, under, depth);
    }
    differenceSum += sum;
  }
}

function tally(word: u32, mask: u32, depth: u32): void {
  for (let shift: u32 = 0; shift < 32; shift += depth) {
    if (((mask >> shift) & 1) === 0) continue;
    const pixel = (word >> shift) & destination.pixelMask;
    const index = depth < 16 ? pixel : narrowRgb(pixel, depth === 16 ? 5 : 8, tableChannelBits);
    const entry = bodyOf(table) + ((index & tableMask) << 2);
    store<u32>(entry, load<u32>(entry) + 1);
  }
}

function channelDifference(a: u32, b: u32, bits: u32): i32 {
  const mask = (1 << bits) - 1;
  const blue = abs<i32>((a & mask) - (b & mask));
  const green = abs<i32>(((a >> bits) & mask) - ((b >> bits) & mask));
  return blue + green + abs<i32>(((a >> (2 * bits)) & mask) - ((b >> (2 * bits)) & mask));
}

/** Colours differ by the sum over red, green and blue; smaller pixels by one, or not at all. */
function difference(a: u32, b: u32, depth: u32): i32 {
  if (depth === 32) return inline.always(channelDifference(a, b, 8));
  if (depth === 16) return channelDifference(a, b, 5) + channelDifference(a >> 16, b >> 16, 5);
  let differing = a ^ b;
  for (let width: u32 = 1; width < depth; width <<= 1) differing |= differing >> width;
  return popcnt(differing & ((0xffffffff as u32) / destination.pixelMask));
}
