// JPEGReaderPlugin: the inner loops of the JPEG reader that images have in Smalltalk. This file has the last
// stage, from a coded unit's samples to 32-bit pixels. The bits that a shallower Form will lose are carried
// over to the next pixel.

import { bodyOf, elementCount, hasSlots, isArray, Oop, slotCount, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { beginReading, hasWritableWords, int32Field, isRecord, misread, readInt32 } from "../fields";
import { loadLanes, storeLanes } from "../lanes";
import { ComponentSlot, isBlock, MIDDLE_SAMPLE } from "./block";
import { decodeBlock, fillZigzag } from "./huffman";
import { descale, inverseTransform } from "./idct";

const WIDEST_UNIT = 256;

/** Reads a component's samples in the order of the pixels. */
@unmanaged
class Sampler {
  blocks!: Oop;
  blocksAcross!: u32;
  scaleX!: u32;
  scaleY!: u32;
  width!: u32;
  lastRow!: i32;

  /** False unless the component has a sample for each of the pixels. */
  load(component: Oop, pixels: u32): bool {
    if (!isRecord(component, ComponentSlot.Count)) return false;
    const blocks = slotOf(component, ComponentSlot.Blocks);
    const scaleX = int32Field(component, ComponentSlot.ScaleX);
    const scaleY = int32Field(component, ComponentSlot.ScaleY);
    const blocksAcross = int32Field(component, ComponentSlot.BlocksAcross);
    const unitWidth = int32Field(component, ComponentSlot.UnitWidth);
    if (
      misread ||
      !isArray(blocks) ||
      (scaleX | scaleY | blocksAcross) < 0 ||
      (unitWidth as u32) - 1 >= (WIDEST_UNIT as u32)
    )
      return false;
    for (let index: u32 = 0; index < slotCount(blocks); index++) if (!isBlock(slotOf(blocks, index))) return false;
    this.blocks = blocks;
    this.blocksAcross = blocksAcross;
    this.scaleX = scaleY === 0 ? 1 : max(scaleX, 1);
    this.scaleY = scaleX === 0 ? 1 : max(scaleY, 1);
    this.width = unitWidth * 8;
    this.lastRow = -1;
    const lastRow = ((max<u32>(pixels, 1) - 1) / this.width / this.scaleY) >> 3;
    return (lastRow as u64) * this.blocksAcross + (((this.width - 1) / this.scaleX) >> 3) < slotCount(blocks);
  }

  /** Writes a sample for each pixel, unless they are there from the row before. */
  readRow(y: u32, samples: usize): void {
    const row = y / this.scaleY;
    if (row === this.lastRow) return;
    this.lastRow = row;
    const scale = this.scaleX;
    const end = samples + (this.width << 2);
    for (let to = samples, index = (row >> 3) * this.blocksAcross; to < end; index++) {
      const first = bodyOf(slotOf(this.blocks, index)) + ((row & 7) << 5);
      for (let from = first; from < first + 32; from += 4) {
        const sample = load<i32>(from);
        for (let left = scale; left > 0 && to < end; left--, to += 4) store<i32>(to, sample);
      }
    }
  }
}

const ROW_BYTES = WIDEST_UNIT * 8 * 4;
const lumaRow = memory.data(ROW_BYTES, 16);
const blueRow = memory.data(ROW_BYTES, 16);
const redRow = memory.data(ROW_BYTES, 16);
const luma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));
const blueChroma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));
const redChroma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));

// The weights of the chroma in red, green and blue, in 16 bits.
const RED_IN_RED = 91881;
const BLUE_IN_GREEN = 22554;
const RED_IN_GREEN = 46802;
const BLUE_IN_BLUE = 116130;

function weigh(chroma: usize, weights: v128): v128 {
  return descale(i32x4.mul(i32x4.sub(v128.load32_splat(chroma), i32x4.splat(MIDDLE_SAMPLE)), weights), 16);
}

/** Lanes hold red, green and blue, as the carries do. Answers the carries for the next row. */
function convertRow(to: usize, count: u32, firstCarries: v128, lostBits: v128, hasColor: bool): v128 {
  let carries = firstCarries;
  for (let at: usize = 0; at < count << 2; at += 4) {
    let color = v128.load32_splat(lumaRow + at);
    if (hasColor) {
      color = i32x4.add(color, inline.always(weigh(blueRow + at, i32x4(0, -BLUE_IN_GREEN, BLUE_IN_BLUE, 0))));
      color = i32x4.add(color, inline.always(weigh(redRow + at, i32x4(RED_IN_RED, -RED_IN_GREEN, 0, 0))));
    }
    const levels = i32x4.min_s(i32x4.max_s(i32x4.add(color, carries), i32x4.splat(0)), i32x4.splat(255));
    carries = v128.and(levels, lostBits);
    // Never zero, so that no pixel is transparent.
    const shown = i32x4.max_s(v128.andnot(levels, lostBits), i32x4(1, 1, 1, 255));
    v128.store32_lane(to + at, i8x16.shuffle(shown, shown, 8, 4, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), 0);
  }
  return carries;
}

/** components bits: pixels residuals: carries ditherMask: lostBits */
function convertUnit(call: Call, hasColor: bool): Oop {
  const components = call.argument(0);
  const pixels = call.argument(1);
  beginReading();
  const lostBits = readInt32(call.argument(3));
  if (!hasWritableWords(pixels, 0) || !hasWritableWords(call.argument(2), 3)) return fail(PrimitiveError.BadArgument);
  const count = elementCount(pixels);
  const isLoaded = hasColor
    ? isArray(components) &&
      hasSlots(components, 3) &&
      luma.load(slotOf(components, 0), count) &&
      blueChroma.load(slotOf(components, 1), count) &&
      redChroma.load(slotOf(components, 2), count) &&
      blueChroma.width === luma.width &&
      redChroma.width === luma.width
    : luma.load(components, count);
  if (!isLoaded) return fail(PrimitiveError.BadArgument);
  const kept = bodyOf(call.argument(2));
  // Grey has only green's carry.
  let carries = hasColor ? loadLanes(kept, 3) : v128.load32_splat(kept, 4);
  for (let done: u32 = 0, y: u32 = 0; done < count; done += luma.width, y++) {
    luma.readRow(y, lumaRow);
    if (hasColor) {
      blueChroma.readRow(y, blueRow);
      redChroma.readRow(y, redRow);
    }
    carries = convertRow(
      bodyOf(pixels) + (done << 2),
      min(luma.width, count - done),
      carries,
      i32x4.splat(lostBits),
      hasColor,
    );
  }
  if (hasColor) storeLanes(kept, carries, 3);
  else v128.store32_lane(kept, carries, 1, 4);
  return call.receiver;
}

function convertColorUnit(call: Call): Oop {
  return convertUnit(call, true);
}

function convertGreyUnit(call: Call): Oop {
  return convertUnit(call, false);
}

export function defineJpegReader(): void {
  fillZigzag();
  const plugin = "JPEGReaderPlugin";
  defineNamed(plugin, "primitiveDecodeMCU", 5, decodeBlock);
  defineNamed(plugin, "primitiveIdctInt", 2, inverseTransform);
  defineNamed(plugin, "primitiveColorConvertMCU", 4, convertColorUnit);
  defineNamed(plugin, "primitiveColorConvertGrayscaleMCU", 4, convertGreyUnit);
}
