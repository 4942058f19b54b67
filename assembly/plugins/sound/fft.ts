// FFTPlugin: an in-place radix-2 transform in single precision. The receiver brings a quarter wave of
// sines and the pairs of indexes that bit reversal swaps.

import { bodyOf, elementCount, isBoolean, isWords, Oop, slotOf, TRUE } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { beginReading, hasWords, hasWritableWords, int32Field, isRecord, misread } from "../fields";
import { loadLanes, storeLanes } from "../lanes";

enum FftSlot {
  Levels,
  Size,
  Sines,
  Swaps,
  Real,
  Imaginary,
  Count,
}

let size: u32 = 0;
let sines: usize = 0;
let swaps: Oop = 0;
let real: usize = 0;
let imaginary: usize = 0;

function loadFft(fft: Oop): bool {
  if (!isRecord(fft, FftSlot.Count)) return false;
  beginReading();
  const levels = int32Field(fft, FftSlot.Levels) as u32;
  size = int32Field(fft, FftSlot.Size);
  swaps = slotOf(fft, FftSlot.Swaps);
  const sineTable = slotOf(fft, FftSlot.Sines);
  const realParts = slotOf(fft, FftSlot.Real);
  const imaginaryParts = slotOf(fft, FftSlot.Imaginary);
  sines = bodyOf(sineTable);
  real = bodyOf(realParts);
  imaginary = bodyOf(imaginaryParts);
  if (misread || levels > 28 || size !== (1 as u32) << levels || !hasWords(sineTable, size / 4 + 1)) return false;
  if (!hasWritableWords(realParts, size) || !hasWritableWords(imaginaryParts, size)) return false;
  if (!isWords(swaps) || (elementCount(swaps) & 1) !== 0 || swaps === realParts || swaps === imaginaryParts)
    return false;
  for (let index: u32 = 0; index < elementCount(swaps); index++) if (swapIndex(index) >= size) return false;
  return true;
}

function swapIndex(index: u32): u32 {
  return load<u32>(bodyOf(swaps) + (index << 2)) - 1;
}

function swap(data: usize, first: u32, second: u32): void {
  const kept = load<u32>(data + (first << 2));
  store<u32>(data + (first << 2), load<u32>(data + (second << 2)));
  store<u32>(data + (second << 2), kept);
}

function permute(): void {
  for (let index: u32 = 0; index < elementCount(swaps); index += 2) {
    swap(real, swapIndex(index), swapIndex(index + 1));
    swap(imaginary, swapIndex(index), swapIndex(index + 1));
  }
}

function scale(): void {
  const factor = (1 as f32) / (size as f32);
  for (let at: u32 = 0; at < size << 2; at += 4) {
    store<f32>(real + at, load<f32>(real + at) * factor);
    store<f32>(imaginary + at, load<f32>(imaginary + at) * factor);
  }
}

function sineAt(index: u32): f32 {
  return load<f32>(sines + (index << 2));
}

function cosineOf(angle: u32): f32 {
  const quarter = size >> 2;
  return angle < quarter ? sineAt(quarter - angle) : 0 - sineAt(angle - quarter);
}

function sineOf(angle: u32, isForward: bool): f32 {
  const quarter = size >> 2;
  const sine = sineAt(angle < quarter ? angle : 2 * quarter - angle);
  return isForward ? sine : 0 - sine;
}

function pushed(first: f32, rest: v128): v128 {
  return v128.shuffle<f32>(f32x4.splat(first), rest, 3, 4, 5, 6);
}

/** Joins the transforms of neighbouring runs of `half` points, taking 1, 2 or 4 points at once. */
function joinRuns(half: u32, lanes: u32, isForward: bool): void {
  const apart = half << 2;
  const anglePerPoint = size / (2 * half);
  const toImaginary = imaginary - real;
  const end = real + (size << 2);
  for (let point: u32 = 0; point < half; point += lanes) {
    let cosines = f32x4.splat(0);
    let turnSines = cosines;
    for (let angle = (point + lanes) * anglePerPoint; angle > point * anglePerPoint;) {
      angle -= anglePerPoint;
      cosines = pushed(cosineOf(angle), cosines);
      turnSines = pushed(sineOf(angle, isForward), turnSines);
    }
    for (let near = real + (point << 2); near < end; near += 2 * apart) {
      const farReal = inline.always(loadLanes(near + apart, lanes));
      const farImaginary = inline.always(loadLanes(near + toImaginary + apart, lanes));
      const turnedReal = f32x4.sub(f32x4.mul(farReal, cosines), f32x4.mul(farImaginary, turnSines));
      const turnedImaginary = f32x4.add(f32x4.mul(farReal, turnSines), f32x4.mul(farImaginary, cosines));
      inline.always(butterfly(near, apart, turnedReal, lanes));
      inline.always(butterfly(near + toImaginary, apart, turnedImaginary, lanes));
    }
  }
}

function butterfly(near: usize, apart: u32, turned: v128, lanes: u32): void {
  const kept = inline.always(loadLanes(near, lanes));
  inline.always(storeLanes(near + apart, f32x4.sub(kept, turned), lanes));
  inline.always(storeLanes(near, f32x4.add(kept, turned), lanes));
}

function permuteData(call: Call): Oop {
  if (!loadFft(call.receiver)) return fail(PrimitiveError.BadReceiver);
  permute();
  return call.receiver;
}

function scaleData(call: Call): Oop {
  if (!loadFft(call.receiver)) return fail(PrimitiveError.BadReceiver);
  scale();
  return call.receiver;
}

function transformData(call: Call): Oop {
  if (!loadFft(call.receiver)) return fail(PrimitiveError.BadReceiver);
  if (!isBoolean(call.argument(0))) return fail(PrimitiveError.BadArgument);
  const isForward = call.argument(0) === TRUE;
  permute();
  if (size > 1) inline.always(joinRuns(1, 1, isForward));
  if (size > 2) inline.always(joinRuns(2, 2, isForward));
  for (let half: u32 = 4; half < size; half <<= 1) inline.always(joinRuns(half, 4, isForward));
  if (!isForward) scale();
  return call.receiver;
}

export function defineFft(): void {
  defineNamed("FFTPlugin", "primitiveFFTPermuteData", 0, permuteData);
  defineNamed("FFTPlugin", "primitiveFFTScaleData", 0, scaleData);
  defineNamed("FFTPlugin", "primitiveFFTTransformData", 1, transformData);
  // Images up to Squeak 2.8 name it with no module.
  defineNamed("", "primitiveFFTTransformData", 1, transformData);
}
