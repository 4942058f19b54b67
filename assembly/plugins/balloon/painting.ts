// Painting a run of samples into the span, the one row of 32-bit pixels that BitBlt then blends onto the
// destination. Every sample adds its share of a colour to its pixel. Where a run covers a pixel's whole
// width, one sample stands for all of them.

import { Oop, slotCount, slotOf } from "../../memory/object";
import { wrap } from "../arithmetic";
import { opaqueRgb } from "../bitblt/colors";
import { Surface } from "../bitblt/surface";
import { isColor, isPattern, Pattern, PatternKind, patternAt, scene } from "./scene";
import { transformPixel } from "./transforms";

let span: usize = 0;
let forms: Oop = 0;
let sampleShift: i32 = 0;

// The pattern that is being painted.
let colors: usize = 0;
let colorCount: i32 = 0;
let s: i64 = 0;
let t: i64 = 0;
let sPerSample: i64 = 0;
let tPerSample: i64 = 0;
export const bitmap = changetype<Surface>(memory.data(offsetof<Surface>(), 8));

/** Every run must lie within the span. `formArray` is an Array. */
export function beginPainting(pixels: usize, formArray: Oop, shift: i32): void {
  span = pixels;
  forms = formArray;
  sampleShift = shift;
}

/** Divides each channel by 2^shift. */
function share(color: u32, shift: u32): u32 {
  return (color >> shift) & (((0xff as u32) >> shift) * 0x01010101);
}

function addToPixel(x: i32, amount: u32): void {
  const pixel = span + ((x >> sampleShift) << 2);
  store<u32>(pixel, load<u32>(pixel) + amount);
}

/** Where the whole pixels of a run start. */
function firstWhole(left: i32, right: i32): i32 {
  return min(-((-left >> sampleShift) << sampleShift), right);
}

/** Where they end. The last pixel always counts sample by sample. */
function lastWhole(right: i32): i32 {
  return ((right - 1) >> sampleShift) << sampleShift;
}

function paintColor(color: u32, left: i32, right: i32): void {
  if (left >= right) return;
  const first = firstWhole(left, right);
  const last = max(lastWhole(right), first);
  const sampleShare = share(color, 2 * sampleShift);
  const rowShare = share(color, sampleShift);
  addToPixel(left, sampleShare * (first - left));
  const end = span + ((last >> sampleShift) << 2);
  let pixel = span + ((first >> sampleShift) << 2);
  for (; pixel + 16 <= end; pixel += 16) v128.store(pixel, i32x4.add(v128.load(pixel), i32x4.splat(rowShare)));
  for (; pixel < end; pixel += 4) store<u32>(pixel, load<u32>(pixel) + rowShare);
  addToPixel(right - 1, sampleShare * (right - last));
}

export function paint(fill: u32, left: i32, right: i32, y: i32): void {
  if (isColor(fill)) paintColor(fill, left, right);
  else if (isPattern(fill)) paintPattern(patternAt(fill), left, right, y);
}

function paintPattern(pattern: Pattern, left: i32, right: i32, y: i32): void {
  const across = (left - pattern.originX) as i64;
  const down = (y - pattern.originY) as i64;
  colors = pattern.colors();
  colorCount = pattern.colorCount;
  sPerSample = pattern.sPerX;
  tPerSample = pattern.tPerX;
  s = across * sPerSample + down * pattern.sPerY;
  t = across * tPerSample + down * pattern.tPerY;
  if (pattern.kind === PatternKind.Clamped || pattern.kind === PatternKind.Tiled) {
    if (pattern.formIndex >= slotCount(forms) || !bitmap.load(slotOf(forms, pattern.formIndex))) return;
    if (bitmap.width === 0 || bitmap.height === 0) return;
    if (pattern.kind === PatternKind.Tiled) inline.always(shade(Shader.Tiled, left, right));
    else inline.always(shade(Shader.Clamped, left, right));
  } else if (colorCount === 0) return;
  else if (pattern.kind === PatternKind.Linear) paintLinear(left, right);
  else paintRadial(left, right, pattern.originX);
}

function wholePart(fixed: i64): i64 {
  return fixed / 0x10000;
}

function nearestIndex(index: i64, count: i32): i32 {
  return min<i64>(max<i64>(index, 0), count - 1) as i32;
}

function rampColor(index: i64): u32 {
  return load<u32>(colors + (nearestIndex(index, colorCount) << 2));
}

function isOnRamp(position: i64, count: i64): bool {
  return position > -0x10000 && position < count << 16;
}

function paintLinear(left: i32, right: i32): void {
  let x = left;
  for (; x < right && !isOnRamp(s, colorCount); x++) s += sPerSample;
  const entryColor = rampColor(wholePart(s));
  paintColor(entryColor, left, x);
  x = inline.always(shade(Shader.Linear, x, right));
  // With anti-aliasing the native plugin carries on past the ramp in the colour that it entered with.
  paintColor(sampleShift === 0 ? rampColor(wholePart(s)) : entryColor, x, right);
}

function square(value: i64): i64 {
  return value * value;
}

/** The whole part of a distance. Far enough out, it only matters that it is far. */
function ringsIn(fixed: i64): i64 {
  return min<i64>(abs(fixed) >> 16, 1 << 30);
}

/** From the centre of a radial gradient, in rings. */
function squaredDistance(across: i64, down: i64): i64 {
  return square(ringsIn(across)) + square(ringsIn(down));
}

/** The rings shrink up to the centre and grow after it, so each sample's ring is near the last one's. */
function paintRadial(left: i32, right: i32, centerX: i32): void {
  let x = left;
  for (; x < right && squaredDistance(s, t) >= square(colorCount - 1); x++) {
    s += sPerSample;
    t += tPerSample;
  }
  const outerColor = rampColor(colorCount);
  paintColor(outerColor, left, x);
  const turn = min(centerX, right);
  if (x < turn) x = inline.always(shade(Shader.Inward, x, turn));
  x = inline.always(shade(Shader.Outward, x, right));
  paintColor(outerColor, x, right);
}

enum Shader {
  Linear,
  Inward,
  Outward,
  Clamped,
  Tiled,
}

/** Paints until the run or the gradient ends, and answers where. Inlined with a constant shader. */
function shade(shader: Shader, left: i32, right: i32): i32 {
  const shift = sampleShift;
  const first = firstWhole(left, right);
  const last = lastWhole(right);
  const lastColor = (colorCount - 1) as i64;
  const periodAcross = (bitmap.width as i64) << 16;
  const periodDown = (bitmap.height as i64) << 16;
  let across = s;
  let down = t;
  let ring = (sqrt(squaredDistance(s, t) as f64) + 0.5) as i64;
  let x = left;
  while (x < right) {
    // A stretch is the samples before the whole pixels, those pixels, or the samples after them.
    const strideShift = x >= first && x < last ? shift : 0;
    const end = shift === 0 ? right : x < first ? first : x < last ? last : right;
    const shareShift = 2 * shift - strideShift;
    const shareMask = share(0xffffffff, shareShift);
    const stepAcross = sPerSample << strideShift;
    const stepDown = tPerSample << strideShift;
    const start = x;
    for (; x < end; x += 1 << strideShift, across += stepAcross, down += stepDown) {
      let color: u32;
      if (shader === Shader.Clamped || shader === Shader.Tiled) {
        if (shader === Shader.Tiled) {
          across = inline.always(wrap(across, periodAcross));
          down = inline.always(wrap(down, periodDown));
        }
        color = inline.always(bitmapColor(across, down));
      } else {
        const distance = inline.always(squaredDistance(across, down));
        if (shader === Shader.Linear) {
          if (!isOnRamp(across, lastColor + 1)) break;
          ring = max<i64>(across >> 16, 0);
        } else if (shader === Shader.Inward) {
          while (ring > 0 && distance < square(ring - 1)) ring--;
        } else if (x === start || distance > square(ring + 1)) {
          if (distance >= square(lastColor)) break;
          while (distance > square(ring + 1)) ring++;
        }
        color = load<u32>(colors + ((min(ring, lastColor) as u32) << 2));
      }
      const pixel = span + ((x >> shift) << 2);
      store<u32>(pixel, load<u32>(pixel) + ((color >> shareShift) & shareMask));
    }
    if (x < end) break;
  }
  s = across;
  t = down;
  return x;
}

function bitmapColor(across: i64, down: i64): u32 {
  let color = bitmap.pixelAt(nearestIndex(across >> 16, bitmap.width), nearestIndex(down >> 16, bitmap.height));
  if (bitmap.depth === 32) color |= color - 1 < 0xffffff ? 0xff000000 : 0;
  else if (bitmap.depth < 16) color = color < (colorCount as u32) ? load<u32>(colors + (color << 2)) : 0;
  else if (color !== 0) color = opaqueRgb(color) | ((opaqueRgb(color) >> 5) & 0x070707);
  return scene.hasColorTransform ? transformPixel(color) : color;
}
