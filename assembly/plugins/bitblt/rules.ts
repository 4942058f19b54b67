// The combination rules, each on four words at once. All work at any depth, on whole words; the caller
// masks the edges. Their rounding is that of the native plugin, which images depend on.

import { blendComponents, blendUnscaled, inkAlpha, inkColor, unscaleByAlpha, usesGamma } from "./pixel-rules";

export enum Rule {
  /** The rules below 16 are truth tables: bit 0 is the result for source and destination both set. */
  Clear = 0,
  Store = 3,
  Keep = 5,
  Invert = 10,
  /** By its truth table it would set every bit, but it has always kept the destination. */
  KeepAsWell = 15,
  /** This and the next are done in Smalltalk. */
  FirstReserved = 16,
  LastReserved = 17,
  AddWords = 18,
  SubtractWords = 19,
  Add = 20,
  Subtract = 21,
  SumWordDifferences = 22,
  TallyWords = 23,
  Blend = 24,
  Paint = 25,
  Erase = 26,
  Maximum = 27,
  Minimum = 28,
  MinimumOfInverse = 29,
  BlendConstant = 30,
  PaintConstant = 31,
  SumDifferences = 32,
  Tally = 33,
  BlendScaled = 34,
  LastBlendScaled = 36,
  Multiply = 37,
  ReversePixels = 38,
  ClearMatching = 39,
  FixAlpha = 40,
  BlendComponents = 41,
  ScaleByAlpha = 42,
  UnscaleByAlpha = 43,
  BlendUnscaled = 44,
  Count = 45,
  /** Not an image's rule: BlendScaled between 32-bit forms, where a source with no alpha changes nothing. */
  BlendVisible = 46,
  /** Not an image's rule: whichever truth table was prepared. */
  Boolean = 47,
}

let depth: u32 = 32;
let constantAlpha: u32 = 0;
/** The highest bit of every pixel. */
let highBits = i32x4.splat(0);
let whereBoth = i32x4.splat(0);
let whereSource = i32x4.splat(0);
let whereDestination = i32x4.splat(0);
let whereNeither = i32x4.splat(0);

const highBitsByDepth = memory.data<u32>([0xffffffff, 0xaaaaaaaa, 0x88888888, 0x80808080, 0x80008000, 0x80000000]);

export function setConstantAlpha(alpha: u32): void {
  constantAlpha = alpha;
}

/** Answers the rule to pass to `combine`. */
export function prepareRule(rule: Rule, pixelDepth: u32): Rule {
  depth = pixelDepth;
  highBits = v128.load32_splat(highBitsByDepth + (ctz(pixelDepth) << 2));
  if (rule > Rule.BlendScaled && rule <= Rule.LastBlendScaled) return Rule.BlendScaled;
  if (rule === Rule.Store || rule > Rule.KeepAsWell) return rule;
  const truth = rule === Rule.KeepAsWell ? Rule.Keep : rule;
  whereBoth = i32x4.splat(-(truth & 1));
  whereSource = i32x4.splat(-((truth >> 1) & 1));
  whereDestination = i32x4.splat(-((truth >> 2) & 1));
  whereNeither = i32x4.splat(-(truth >> 3));
  return Rule.Boolean;
}

/** The common rules, the last being Boolean. Inlined with a constant, this leaves just one rule's arithmetic. */
export function combine(rule: Rule, from: v128, to: v128): v128 {
  if (rule === Rule.Store) return from;
  if (rule === Rule.Paint) return v128.bitselect(from, to, inline.always(nonZeroPixels(from)));
  if (rule === Rule.Blend) return inline.always(mix(v128.or(from, i32x4.splat(0xff000000)), to, alphaOf(from)));
  if (rule === Rule.BlendScaled) return inline.always(blendScaled(from, to));
  if (rule === Rule.BlendVisible) {
    const unseen = i32x4.eq(i32x4.shr_u(from, 24), i32x4.splat(0));
    return v128.bitselect(to, inline.always(blendScaled(from, to)), unseen);
  }
  const underSet = v128.bitselect(whereBoth, whereSource, to);
  return v128.bitselect(underSet, v128.bitselect(whereDestination, whereNeither, to), from);
}

export function isBlend(rule: Rule): bool {
  return rule === Rule.Blend || rule === Rule.BlendScaled || rule === Rule.BlendVisible;
}

export function isOpaque(pixels: v128): bool {
  return (i8x16.bitmask(i8x16.eq(pixels, i8x16.splat(-1))) & 0x8888) === 0x8888;
}

/** Whether a rule would answer the source as it is. Most of what is blended, such as a window, is opaque. */
export function hidesDestination(rule: Rule, from: v128): bool {
  if (rule === Rule.Paint) return !v128.any_true(v128.not(nonZeroPixels(from)));
  return isBlend(rule) && isOpaque(from);
}

export function combineByRareRule(rule: Rule, from: v128, to: v128): v128 {
  switch (rule) {
    case Rule.AddWords:
      return i32x4.add(from, to);
    case Rule.SubtractWords:
      return i32x4.sub(from, to);
    case Rule.Add:
    case Rule.Subtract:
    case Rule.Maximum:
    case Rule.Minimum:
    case Rule.Multiply:
      return combineChannels(rule, from, to);
    case Rule.MinimumOfInverse:
      return combineChannels(Rule.Minimum, v128.not(from), to);
    case Rule.Erase:
      return v128.andnot(to, nonZeroPixels(from));
    case Rule.BlendConstant:
      return blendConstant(from, to);
    case Rule.PaintConstant:
      return v128.bitselect(blendConstant(from, to), to, nonZeroPixels(from));
    case Rule.ReversePixels:
      return reversePixels(to, depth);
    case Rule.ClearMatching:
      return v128.and(to, nonZeroPixels(v128.xor(from, to)));
    case Rule.FixAlpha:
      return depth === 32 ? fixAlpha(from, to) : to;
    case Rule.ScaleByAlpha:
      return scaleByAlpha(to);
    case Rule.BlendComponents:
      return blendInk(from, to);
    case Rule.UnscaleByAlpha:
      return combineLanes(unscaleByAlpha, from, to);
    case Rule.BlendUnscaled:
      return combineLanes(blendUnscaled, from, to);
    default:
      return to;
  }
}

function combineLanes(rule: (from: u32, to: u32) => u32, from: v128, to: v128): v128 {
  return i32x4(
    rule(i32x4.extract_lane(from, 0), i32x4.extract_lane(to, 0)),
    rule(i32x4.extract_lane(from, 1), i32x4.extract_lane(to, 1)),
    rule(i32x4.extract_lane(from, 2), i32x4.extract_lane(to, 2)),
    rule(i32x4.extract_lane(from, 3), i32x4.extract_lane(to, 3)),
  );
}

/** All the bits of each pixel that is not zero. Adding its low bits' maximum carries into its high bit. */
function nonZeroPixels(pixels: v128): v128 {
  const carried = i32x4.add(v128.andnot(pixels, highBits), v128.not(highBits));
  const marks = v128.and(v128.or(carried, pixels), highBits);
  return v128.or(marks, i32x4.sub(marks, i32x4.shr_u(marks, depth - 1)));
}

/** A pixel of up to 8 bits is one channel; a 16-bit pixel has three of 5 bits, and a 32-bit one four of 8. */
function combineChannels(rule: Rule, from: v128, to: v128): v128 {
  if (depth === 32 || depth === 8) {
    if (rule === Rule.Add) return i8x16.add_sat_u(from, to);
    if (rule === Rule.Maximum) return i8x16.max_u(from, to);
    if (rule === Rule.Minimum) return i8x16.min_u(from, to);
  }
  const bits: u32 = depth === 16 ? 5 : min<u32>(depth, 8);
  const full = i16x8.splat((((1 as u32) << bits) - 1) as i16);
  let result = i32x4.splat(0);
  for (let shift: u32 = 0; shift + bits <= 16; shift += bits) {
    const a = v128.and(i16x8.shr_u(from, shift), full);
    const b = v128.and(i16x8.shr_u(to, shift), full);
    let channel: v128;
    if (rule === Rule.Multiply) channel = i16x8.shr_u(i16x8.add(i16x8.mul(a, b), i16x8.add(a, b)), bits);
    else if (rule === Rule.Add) channel = i16x8.min_u(i16x8.add(a, b), full);
    else if (rule === Rule.Subtract) channel = i16x8.abs(i16x8.sub(a, b));
    else if (rule === Rule.Maximum) channel = i16x8.max_u(a, b);
    else if (rule === Rule.Minimum) channel = i16x8.min_u(a, b);
    else channel = weigh(a, b, i16x8.splat(constantAlpha as i16));
    result = v128.or(result, i16x8.shl(channel, shift));
  }
  return result;
}

// The blends work on 16-bit lanes: once for blue and red, and once for green and alpha.

function lowBytes(pixels: v128): v128 {
  return v128.and(pixels, i16x8.splat(0xff));
}

function highBytes(pixels: v128): v128 {
  return i16x8.shr_u(pixels, 8);
}

/** Each pixel's alpha, in both of its halves. */
function alphaOf(pixels: v128): v128 {
  const alpha = i32x4.shr_u(pixels, 24);
  return v128.or(alpha, i32x4.shl(alpha, 16));
}

/** Divides by 255, rounding down. */
function over255(values: v128): v128 {
  return highBytes(i16x8.add(i16x8.add(values, i16x8.splat(1)), highBytes(values)));
}

/** (a * alpha + b * (255 - alpha)) / 255, rounded up. */
function weigh(a: v128, b: v128, alpha: v128): v128 {
  const sum = i16x8.add(i16x8.mul(a, alpha), i16x8.mul(b, v128.xor(alpha, i16x8.splat(0xff))));
  return inline.always(over255(i16x8.add(sum, i16x8.splat(254))));
}

function mix(from: v128, to: v128, alpha: v128): v128 {
  const low = inline.always(weigh(lowBytes(from), lowBytes(to), alpha));
  return v128.or(low, i16x8.shl(inline.always(weigh(highBytes(from), highBytes(to), alpha)), 8));
}

function blendConstant(from: v128, to: v128): v128 {
  if (depth === 32) return inline.always(mix(from, to, i16x8.splat(constantAlpha as i16)));
  return depth === 16 ? combineChannels(Rule.BlendConstant, from, to) : to;
}

/** The source's channels are already multiplied by its alpha. */
export function blendScaled(from: v128, to: v128): v128 {
  const clearness = alphaOf(v128.not(from));
  const low = highBytes(i16x8.mul(lowBytes(to), clearness));
  const high = v128.andnot(i16x8.mul(highBytes(to), clearness), i16x8.splat(0xff));
  return i8x16.add_sat_u(from, v128.or(low, high));
}

/** `blendComponents` on four pixels. Taking the ink's alpha as 256 adds the coverage itself to theirs. */
export function blendInk(from: v128, to: v128): v128 {
  if (usesGamma()) return combineLanes(blendComponents, from, to);
  const low = inline.always(inkOver(lowBytes(from), lowBytes(to), i32x4.splat(inkColor & 0xff00ff)));
  const high = inline.always(
    inkOver(highBytes(from), highBytes(to), i32x4.splat(((inkColor >> 8) & 0xff) | (1 << 24))),
  );
  return v128.bitselect(to, v128.or(low, i16x8.shl(high, 8)), i32x4.eq(from, i32x4.splat(0)));
}

function inkOver(shape: v128, under: v128, ink: v128): v128 {
  const coverage = inkAlpha === 255 ? shape : highBytes(i16x8.mul(shape, i16x8.splat(inkAlpha as i16)));
  return i16x8.add(
    highBytes(i16x8.mul(under, v128.xor(coverage, i16x8.splat(0xff)))),
    highBytes(i16x8.mul(ink, coverage)),
  );
}

function scaleByAlpha(pixels: v128): v128 {
  const alpha = alphaOf(pixels);
  const half = i16x8.splat(127);
  const low = over255(i16x8.add(i16x8.mul(lowBytes(pixels), alpha), half));
  const high = over255(i16x8.add(i16x8.mul(highBytes(pixels), alpha), half));
  return v128.bitselect(pixels, v128.or(low, i16x8.shl(high, 8)), i32x4.splat(0xff000000));
}

/** Gives the source's alpha to each pixel that has a colour and no alpha. */
function fixAlpha(from: v128, to: v128): v128 {
  const lacking = i32x4.lt_u(i32x4.sub(to, i32x4.splat(1)), i32x4.splat(0xffffff));
  return v128.or(to, v128.and(lacking, v128.and(from, i32x4.splat(0xff000000))));
}

/** Swaps the halves of each word, then the halves of those, and so on down to single pixels. */
export function reversePixels(words: v128, pixelDepth: u32): v128 {
  let result = words;
  let mask: u32 = 0xffff;
  for (let half: u32 = 16; half >= pixelDepth; half >>= 1) {
    result = v128.bitselect(i32x4.shr_u(result, half), i32x4.shl(result, half), i32x4.splat(mask));
    mask ^= mask << (half >> 1);
  }
  return result;
}
