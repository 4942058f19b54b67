// JPEGReaderPlugin: the inner loops of the JPEG reader that images have in Smalltalk. This file has the last
// stage, from a coded unit's samples to 32-bit pixels. The bits that a shallower Form will lose are carried
// over to the next pixel.

import { bodyOf, elementCount, hasSlots, isArray, Oop, slotCount, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { clamp } from "../arithmetic";
import { beginReading, hasWritableWords, int32Field, isRecord, misread, readInt32 } from "../fields";
import { ComponentSlot, isBlock, MIDDLE_SAMPLE } from "./block";
import { decodeBlock, fillZigzag } from "./huffman";
import { inverseTransform } from "./idct";

/** Reads a component's samples in the order of the pixels. */
@unmanaged
class Sampler {
  blocks!: Oop;
  blocksAcross!: u32;
  scaleX!: u32;
  scaleY!: u32;
  width!: u32;
  x!: u32;
  y!: u32;

  /** False unless the component has a sample for each of the pixels. */
  load(component: Oop, pixels: u32): bool {
    if (!isRecord(component, ComponentSlot.Count)) return false;
    const blocks = slotOf(component, ComponentSlot.Blocks);
    const scaleX = int32Field(component, ComponentSlot.ScaleX);
    const scaleY = int32Field(component, ComponentSlot.ScaleY);
    const blocksAcross = int32Field(component, ComponentSlot.BlocksAcross);
    const unitWidth = int32Field(component, ComponentSlot.UnitWidth);
    if (misread || !isArray(blocks) || (scaleX | scaleY | blocksAcross) < 0 || (unitWidth as u32) - 1 > 255)
      return false;
    for (let index: u32 = 0; index < slotCount(blocks); index++) if (!isBlock(slotOf(blocks, index))) return false;
    this.blocks = blocks;
    this.blocksAcross = blocksAcross;
    this.scaleX = scaleY === 0 ? 1 : max(scaleX, 1);
    this.scaleY = scaleX === 0 ? 1 : max(scaleY, 1);
    this.width = unitWidth * 8;
    this.x = this.y = 0;
    const lastRow = ((max<u32>(pixels, 1) - 1) / this.width / this.scaleY) >> 3;
    return (lastRow as u64) * this.blocksAcross + (((this.width - 1) / this.scaleX) >> 3) < slotCount(blocks);
  }

  next(): i32 {
    const column = this.x / this.scaleX;
    const row = this.y / this.scaleY;
    if (++this.x === this.width) {
      this.x = 0;
      this.y++;
    }
    const block = slotOf(this.blocks, (row >> 3) * this.blocksAcross + (column >> 3));
    return load<i32>(bodyOf(block) + ((((row & 7) << 3) + (column & 7)) << 2));
  }
}

const luma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));
const blueChroma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));
const redChroma = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));

// The weights of the chroma in red, green and blue, in 16 bits.
const RED_IN_RED = 91881;
const BLUE_IN_GREEN = 22554;
const RED_IN_GREEN = 46802;
const BLUE_IN_BLUE = 116130;

let lostBits = 0;

/** Never zero, so that no pixel is transparent. */
function channel(value: i32, carry: usize): u32 {
  const level = clamp(value + load<i32>(carry), 0, 255);
  store<i32>(carry, level & lostBits);
  return max(level & ~lostBits, 1);
}

function weigh(chroma: i32, weight: i32): i32 {
  return (chroma * weight) / 0x10000;
}

/** components bits: pixels residuals: carries ditherMask: lostBits */
function convertUnit(call: Call, hasColor: bool): Oop {
  const components = call.argument(0);
  const pixels = call.argument(1);
  beginReading();
  lostBits = readInt32(call.argument(3));
  if (!hasWritableWords(pixels, 0) || !hasWritableWords(call.argument(2), 3)) return fail(PrimitiveError.BadArgument);
  const count = elementCount(pixels);
  const isLoaded = hasColor
    ? isArray(components) &&
      hasSlots(components, 3) &&
      luma.load(slotOf(components, 0), count) &&
      blueChroma.load(slotOf(components, 1), count) &&
      redChroma.load(slotOf(components, 2), count)
    : luma.load(components, count);
  if (!isLoaded) return fail(PrimitiveError.BadArgument);
  const carries = bodyOf(call.argument(2));
  for (let at = bodyOf(pixels); at < bodyOf(pixels) + (count << 2); at += 4) {
    store<u32>(at, (hasColor ? nextColor(carries) : channel(luma.next(), carries + 4) * 0x010101) | 0xff000000);
  }
  return call.receiver;
}

function nextColor(carries: usize): u32 {
  const light = luma.next();
  const blueness = blueChroma.next() - MIDDLE_SAMPLE;
  const redness = redChroma.next() - MIDDLE_SAMPLE;
  const red = channel(light + weigh(redness, RED_IN_RED), carries);
  const green = channel(light - weigh(blueness, BLUE_IN_GREEN) - weigh(redness, RED_IN_GREEN), carries + 4);
  return (red << 16) | (green << 8) | channel(light + weigh(blueness, BLUE_IN_BLUE), carries + 8);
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
