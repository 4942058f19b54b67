// The colour map of the current operation. It has two optional stages: four masks whose bits are shifted
// and joined, then a table. A ColorMap object spells both out. A bare table, or nil, implies the shifts
// that take the source's channels to those of the table's index, or of the destination.

import { bodyOf, elementCount, isWords, NIL, Oop, slotOf } from "../../memory/object";
import { isRecord } from "../fields";

enum ColorMapSlot {
  Shifts,
  Masks,
  Table,
  Count,
}

/** Whether pixels pass through the map at all. */
export let isMapping: bool = false;
export let isShifting: bool = false;
/** Nil, or a word object whose size is a power of two. */
export let table: Oop = NIL;
export let tableMask: u32 = 0;
/** The bits for each of red, green and blue in the table's index, or 0 if its size does not tell. */
export let tableChannelBits: u32 = 0;
let isExplicit: bool = false;

/** For each channel: its mask, its shift to the left, and its shift to the right. */
const channels = memory.data(4 * 12, 4);

function setChannel(index: u32, mask: u32, shift: i32): void {
  const channel = channels + index * 12;
  store<u32>(channel, shift > -32 && shift < 32 ? mask : 0);
  store<u32>(channel, max(shift, 0), 4);
  store<u32>(channel, max(-shift, 0), 8);
}

export function clearColorMap(): void {
  isMapping = isShifting = isExplicit = false;
  table = NIL;
  tableMask = tableChannelBits = 0;
}

export function loadColorMap(map: Oop, sourceDepth: u32, destinationDepth: u32): bool {
  clearColorMap();
  if (map !== NIL) {
    isMapping = true;
    if (!isWords(map)) return loadExplicitMap(map);
    if (!loadTable(map)) return false;
  }
  if (sourceDepth < 16) return true;
  const toBits = tableChannelBits !== 0 ? tableChannelBits : channelBitsOf(destinationDepth);
  if (toBits !== 0) implyShifts(channelBitsOf(sourceDepth), toBits);
  return true;
}

function channelBitsOf(depth: u32): u32 {
  return depth === 32 ? 8 : depth === 16 ? 5 : 0;
}

function loadTable(words: Oop): bool {
  const size = elementCount(words);
  if (size === 0) return true;
  table = words;
  tableMask = size - 1;
  tableChannelBits = size === 512 ? 3 : size === 4096 ? 4 : size === 32768 ? 5 : 0;
  return popcnt(size) === 1;
}

function isFourWordsOrNil(oop: Oop): bool {
  return oop === NIL || (isWords(oop) && elementCount(oop) === 4);
}

function loadExplicitMap(map: Oop): bool {
  if (!isRecord(map, ColorMapSlot.Count)) return false;
  const shifts = slotOf(map, ColorMapSlot.Shifts);
  const masks = slotOf(map, ColorMapSlot.Masks);
  const words = slotOf(map, ColorMapSlot.Table);
  if (!isFourWordsOrNil(shifts) || !isFourWordsOrNil(masks)) return false;
  isExplicit = true;
  isShifting = shifts !== NIL && masks !== NIL;
  for (let index: u32 = 0; isShifting && index < 4; index++) {
    setChannel(index, load<u32>(bodyOf(masks) + (index << 2)), load<i32>(bodyOf(shifts) + (index << 2)));
  }
  return words === NIL || (isWords(words) && loadTable(words));
}

function implyShifts(fromBits: i32, toBits: i32): void {
  if (fromBits === toBits) return;
  const kept = min(fromBits, toBits);
  const blueMask = ((1 << kept) - 1) << (fromBits - kept);
  for (let index = 0; index < 3; index++) {
    setChannel(index, blueMask << (fromBits * index), (toBits - fromBits) * (index + 1));
  }
  setChannel(3, 0, 0);
  isMapping = isShifting = true;
}

/** Smoothing makes 32-bit colours whatever the source's depth, so implied shifts must start from those. */
export function mapFromTrueColor(destinationDepth: u32): void {
  if (isExplicit) return;
  isShifting = false;
  if (table !== NIL) implyShifts(8, tableChannelBits);
  else if (destinationDepth === 16) implyShifts(8, 5);
}

function shiftChannel(pixels: v128, channel: usize): v128 {
  const bits = v128.and(pixels, v128.load32_splat(channel));
  return i32x4.shr_u(i32x4.shl(bits, load<u32>(channel, 4)), load<u32>(channel, 8));
}

/** A colour that the shifts would make transparent becomes 1. */
function shiftPixels(pixels: v128): v128 {
  const low = v128.or(
    inline.always(shiftChannel(pixels, channels)),
    inline.always(shiftChannel(pixels, channels + 12)),
  );
  const high = v128.or(
    inline.always(shiftChannel(pixels, channels + 24)),
    inline.always(shiftChannel(pixels, channels + 36)),
  );
  return i32x4.max_u(v128.or(low, high), i32x4.min_u(pixels, i32x4.splat(1)));
}

export function mapPixel(pixel: u32): u32 {
  const index = isShifting ? i32x4.extract_lane(shiftPixels(i32x4.splat(pixel)), 0) : pixel;
  return table === NIL ? index : load<u32>(bodyOf(table) + ((index & tableMask) << 2));
}

/** Maps a run of pixels, one to a word, in place. It may spoil the three words after them. */
export function mapPixels(start: usize, end: usize): void {
  if (isShifting) {
    for (let at = start; at < end; at += 16) v128.store(at, inline.always(shiftPixels(v128.load(at))));
  }
  if (table !== NIL) lookUpPixels(start, end, bodyOf(table), tableMask);
}

export function lookUpPixels(start: usize, end: usize, entries: usize, mask: u32): void {
  for (let at = start; at < end; at += 8) {
    store<u32>(at, load<u32>(entries + ((load<u32>(at) & mask) << 2)));
    store<u32>(at, load<u32>(entries + ((load<u32>(at, 4) & mask) << 2)), 4);
  }
}
