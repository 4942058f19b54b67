// The last step of every operation: rows of words, already in the destination's layout, are combined
// into it four words at a time. The first and last vectors of a row are masked, so the bits beside the
// rectangle, which at the end of a bitmap may be another object's, are stored back unchanged.

import { countRows } from "./counting";
import { across, halftone, halftoneIndex, halftoneRows, hasSource, sumsDifferences, tallies } from "./operation";
import { combine, combineByRareRule, hidesDestination, isBlend, isOpaque, prepareRule, Rule } from "./rules";
import { band } from "./staging";
import { destination } from "./surface";

/** The bytes of the words that the rectangle touches in one row. */
export let rowBytes: u32 = 0;
/** The bits of the first word that lie before the rectangle. */
export let leadingBits: u32 = 0;
let firstWordOffset: u32 = 0;
let firstWordMask: u32 = 0;
let lastWordMask: u32 = 0;
let activeRule: Rule = Rule.Store;
/** All ones if a rule that works on whole words sees the bits beside the rectangle, as in a plain copy. */
let neighbours: u32 = 0;

/** Room for a vector that ends at any of its four words with the last word's mask. */
const endMasks = memory.data<i32>([-1, -1, -1, 0, 0, 0, 0], 4);

/** Call after clipping. */
export function prepareMerge(rule: Rule, isConverted: bool): void {
  const firstBit = (across.start as u32) * destination.depth;
  const bits = (across.length as u32) * destination.depth;
  const ones: u32 = 0xffffffff;
  leadingBits = firstBit & 31;
  firstWordOffset = (firstBit >> 5) << 2;
  rowBytes = ((leadingBits + bits + 31) >> 5) << 2;
  const trailingBits = (0 - firstBit - bits) & 31;
  firstWordMask = destination.flip !== 0 ? ones >> leadingBits : ones << leadingBits;
  lastWordMask = destination.flip !== 0 ? ones << trailingBits : ones >> trailingBits;
  store<u32>(endMasks, lastWordMask, 12);
  neighbours = isConverted ? 0 : ones;
  activeRule = prepareRule(rule, destination.depth);
  const isPlainFill = !hasSource && !isConverted && halftoneRows === 1;
  if (isPlainFill && hidesDestination(activeRule, v128.load32_splat(halftone))) activeRule = Rule.Store;
}

/** The bytes of one row in the band while it has a word for each pixel. */
export function unpackedRowBytes(): u32 {
  return rowBytes << (5 - ctz(destination.depth));
}

/** Where the rectangle's first pixel goes in such a band. */
export function firstUnpackedPixel(): usize {
  return band() + ((leadingBits >> ctz(destination.depth)) << 2);
}

/** Combines `rows` rows at `from` into the destination, from row `y` down. */
export function mergeRows(from: usize, pitch: u32, y: i32, rows: i32): void {
  switch (activeRule) {
    case Rule.Store:
      inline.always(mergeBy(Rule.Store, from, pitch, y, rows));
      break;
    case Rule.Boolean:
      inline.always(mergeBy(Rule.Boolean, from, pitch, y, rows));
      break;
    case Rule.Paint:
      inline.always(mergeBy(Rule.Paint, from, pitch, y, rows));
      break;
    case Rule.Blend:
      inline.always(mergeBy(Rule.Blend, from, pitch, y, rows));
      break;
    case Rule.BlendScaled:
      inline.always(mergeBy(Rule.BlendScaled, from, pitch, y, rows));
      break;
    case Rule.BlendVisible:
      inline.always(mergeBy(Rule.BlendVisible, from, pitch, y, rows));
      break;
    default:
      if (sumsDifferences() || tallies()) {
        countRows(from, pitch, destination.row(y) + firstWordOffset, y, rows, firstWordMask, lastWordMask, neighbours);
      } else inline.always(mergeBy(RARE_RULE, from, pitch, y, rows));
  }
}

const RARE_RULE = -1;
/** From this length the engine's own copy is worth its call, above all where a row is not in the cache. */
const LONG_ROW_BYTES: u32 = 1024;

/** Whether the vectors between a row's first and its last would come out as the source has them. */
function isCopiedWhole(rule: Rule, from: usize, last: u32, pattern: v128): bool {
  if (v128.any_true(v128.not(pattern))) return false;
  if (rule === Rule.Store) return true;
  if (!isBlend(rule)) return false;
  for (let at: u32 = 16; at < last; at += 64) {
    const four = from + min(at, last - 64);
    const common = v128.and(
      v128.and(v128.load(four), v128.load(four, 16)),
      v128.and(v128.load(four, 32), v128.load(four, 48)),
    );
    if (!inline.always(isOpaque(common))) return false;
  }
  return true;
}

function mergeBy(rule: Rule, firstSource: usize, sourcePitch: u32, y: i32, rows: i32): void {
  const pitch = destination.pitch;
  const last = (rowBytes - 4) & ~15;
  const lastMask = v128.load(endMasks + 12 - ((rowBytes - 4) & 15));
  let firstMask = i32x4.replace_lane(i32x4.splat(-1), 0, firstWordMask);
  if (last === 0) firstMask = v128.and(firstMask, lastMask);
  // With no source, every vector comes from the same place.
  const moving: u32 = hasSource ? 0xffffffff : 0;
  let patternRow = halftoneIndex(y);
  let from = firstSource;
  let to = destination.row(y) + firstWordOffset;
  for (let row = 0; row < rows; row++, from += sourcePitch, to += pitch) {
    const pattern = v128.load32_splat(halftone + (patternRow << 2));
    if (++patternRow === halftoneRows) patternRow = 0;
    inline.always(mergeEdge(rule, v128.and(v128.load(from), pattern), to, firstMask));
    if (last === 0) continue;
    if (last >= LONG_ROW_BYTES && hasSource && isCopiedWhole(rule, from, last, pattern))
      memory.copy(to + 16, from + 16, last - 16);
    else if (rule === Rule.Store && last >= LONG_ROW_BYTES && !hasSource && halftoneRows === 1 && row > 0)
      memory.copy(to + 16, to - pitch + 16, last - 16);
    else if (rule === Rule.Store) inline.always(storeVectors(from, to, last, pattern));
    else {
      for (let at: u32 = 16; at < last; at += 16) {
        const words = v128.and(v128.load(from + (at & moving)), pattern);
        if (rule === RARE_RULE) v128.store(to + at, combineByRareRule(activeRule, words, v128.load(to + at)));
        else if (isBlend(rule) && inline.always(isOpaque(words))) v128.store(to + at, words);
        else v128.store(to + at, inline.always(combine(rule, words, v128.load(to + at))));
      }
    }
    inline.always(mergeEdge(rule, v128.and(v128.load(from + (last & moving)), pattern), to + last, lastMask));
  }
}

function mergeEdge(rule: Rule, words: v128, to: usize, mask: v128): void {
  const under = v128.load(to);
  const seen = v128.or(mask, i32x4.splat(neighbours));
  const isByPixel = rule === Rule.Store || rule === Rule.Boolean || rule === Rule.Paint;
  const from = isByPixel ? words : v128.and(words, seen);
  const onto = isByPixel ? under : v128.and(under, seen);
  const result =
    rule === RARE_RULE ? combineByRareRule(activeRule, from, onto) : inline.always(combine(rule, from, onto));
  v128.store(to, v128.bitselect(result, under, mask));
}

/** Stores the vectors between a row's first and its last. */
function storeVectors(from: usize, to: usize, last: u32, pattern: v128): void {
  let at: u32 = 16;
  if (hasSource) {
    for (; at + 32 <= last; at += 32) {
      v128.store(to + at, v128.and(v128.load(from + at), pattern));
      v128.store(to + at, v128.and(v128.load(from + at, 16), pattern), 16);
    }
    if (at < last) v128.store(to + at, v128.and(v128.load(from + at), pattern));
    return;
  }
  for (; at + 32 <= last; at += 32) {
    v128.store(to + at, pattern);
    v128.store(to + at, pattern, 16);
  }
  if (at < last) v128.store(to + at, pattern);
}
