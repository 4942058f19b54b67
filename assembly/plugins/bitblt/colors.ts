// Conversions between the pixel values of different depths, and the standard palette of depths up to 8.

const OPAQUE: u32 = 0xff000000;
/** Zero is transparent, so black is the darkest blue. */
const BLACK: u32 = 0xff000001;
const FIRST_GREY = 16;
const FIRST_CUBE_COLOR = 40;

/** 256 ARGB words. The first 16 are named colours; `fillPalette` adds the rest. */
export const palette = memory.data(256 * 4, 4);
const namedColors = memory.data<u32>([
  0x00000000, 0xff000001, 0xffffffff, 0xff808080, 0xffff0000, 0xff00ff00, 0xff0000ff, 0xff00ffff, 0xffffff00,
  0xffff00ff, 0xff202020, 0xff404040, 0xff606060, 0xff9f9f9f, 0xffbfbfbf, 0xffdfdfdf,
]);

export function fillPalette(): void {
  memory.copy(palette, namedColors, FIRST_GREY * 4);
  let entry = palette + FIRST_GREY * 4;
  // The greys in steps of 1/32, but for the eighths, which have names.
  for (let step: u32 = 1; step < 32; step++) {
    if ((step & 3) === 0) continue;
    store<u32>(entry, OPAQUE | (((step * 255 + 16) >> 5) * 0x010101));
    entry += 4;
  }
  for (let index: u32 = 0; index < 216; index++) {
    const rgb = (((index / 36) << 16) | ((index % 6) << 8) | ((index / 6) % 6)) * 0x33;
    store<u32>(palette + ((FIRST_CUBE_COLOR + index) << 2), rgb === 0 ? BLACK : OPAQUE | rgb);
  }
}

export function paletteColor(index: u32): u32 {
  return load<u32>(palette + (index << 2));
}

/** From 5 bits a channel to 8, with no alpha and the low bits left clear. */
export function widenRgb(pixel: u32): u32 {
  return ((pixel & 0x7c00) << 9) | ((pixel & 0x3e0) << 6) | ((pixel & 0x1f) << 3);
}

export function opaqueRgb(pixel: u32): u32 {
  return widenRgb(pixel) | OPAQUE;
}

/** Keeps the high bits of each channel. A colour never becomes transparent by losing bits. */
export function narrowRgb(pixel: u32, fromBits: u32, toBits: u32): u32 {
  const lost = fromBits - toBits;
  const mask = ((1 as u32) << toBits) - 1;
  const red = (pixel >> (2 * fromBits + lost)) & mask;
  const green = (pixel >> (fromBits + lost)) & mask;
  const narrow = (((red << toBits) | green) << toBits) | ((pixel >> lost) & mask);
  return lost !== 0 && pixel !== 0 ? max<u32>(narrow, 1) : narrow;
}

/** `widenRgb` on four pixels. */
export function widenPixels(pixels: v128): v128 {
  const red = i32x4.shl(v128.and(pixels, i32x4.splat(0x7c00)), 9);
  const green = i32x4.shl(v128.and(pixels, i32x4.splat(0x3e0)), 6);
  return v128.or(v128.or(red, green), i32x4.shl(v128.and(pixels, i32x4.splat(0x1f)), 3));
}
