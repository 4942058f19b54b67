// Blending a 32-bit source straight onto a form of 8 or 16 bits: each destination pixel is widened,
// blended, and dithered back. The halftone plays no part, and the colour map only narrows to 8 bits.

import { mapPixel } from "./color-map";
import { ditherRgb, opaqueRgb, paletteColor } from "./colors";
import { across, down, rule } from "./operation";
import { blendComponents } from "./pixel-rules";
import { blendScaled, Rule } from "./rules";
import { destination, source } from "./surface";

/** On 8 bits, coverage within this much of none or of all counts as that. */
const NEGLIGIBLE: u32 = 0x1f;

function over(color: u32, under: u32): u32 {
  if (rule === Rule.BlendComponents) return blendComponents(color, under);
  return i32x4.extract_lane(inline.always(blendScaled(i32x4.splat(color), i32x4.splat(under))), 0);
}

export function blendOnto16Bits(): void {
  const coverageMask: u32 = rule === Rule.BlendComponents ? 0x00ffffff : 0xff000000;
  const flip = destination.flip >> 3;
  const left = across.sourceStart;
  for (let row = 0; row < down.length; row++) {
    const y = down.start + row;
    const from = source.row(down.sourceStart + row) + (left << 2);
    const to = destination.row(y);
    for (let column = 0; column < across.length; column++) {
      const color = load<u32>(from + (column << 2));
      if ((color & coverageMask) === 0) continue;
      const pixel = to + (((across.start + column) << 1) ^ flip);
      const blended = inline.always(over(color, opaqueRgb(load<u16>(pixel))));
      store<u16>(pixel, inline.always(ditherRgb(blended, left + column, y)));
    }
  }
}

export function blendOnto8Bits(): void {
  for (let row = 0; row < down.length; row++) {
    const y = down.start + row;
    // A checkerboard of pixels is rounded up. Its phase runs on from the end of one row to the next.
    const phase = across.start + down.start + row * (across.length + 1);
    for (let column = 0; column < across.length; column++) {
      const x = across.start + column;
      const rounding: u32 = ((phase + column) & 1) !== 0 ? NEGLIGIBLE * 0x01010101 : 0;
      const color = source.pixelAt(across.sourceStart + column, down.sourceStart + row) | rounding;
      const coverage = rule === Rule.BlendComponents ? meanChannel(color) : color >> 24;
      if (coverage <= NEGLIGIBLE) continue;
      const under = paletteColor(destination.pixelAt(x, y));
      let blended = color;
      if (rule === Rule.BlendComponents) blended = over(coverage > 255 - NEGLIGIBLE ? 0xffffffff : color, under);
      else if (coverage < 255 - NEGLIGIBLE) blended = over(color, under);
      destination.setPixel(x, y, mapPixel(blended));
    }
  }
}

function meanChannel(color: u32): u32 {
  return (((color >> 16) & 0xff) + ((color >> 8) & 0xff) + (color & 0xff)) / 3;
}
