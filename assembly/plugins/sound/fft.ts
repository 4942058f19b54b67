// FFTPlugin: an in-place radix-2 transform in single precision. The receiver brings a quarter wave of
// sines and the pairs of indexes that bit reversal swaps.

import { bodyOf, elementCount, isBoolean, isWords, Oop, slotOf, TRUE } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { beginReading, hasWords, hasWritableWords, int32Field, isRecord, misread } from "../fields";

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

/** Joins the transforms of neighbouring runs of `half` points. */
function joinRuns(half: u32, isForward: bool): void {
  const quarter = size >> 2;
  const apart = half << 2;
  const anglePerPoint = size / (2 * half);
  for (let point: u32 = 0; point < half; point++) {
    const angle = point * anglePerPoint;
    const cosine = angle < quarter ? sineAt(quarter - angle) : 0 - sineAt(angle - quarter);
    const forwardSine = sineAt(angle < quarter ? angle : 2 * quarter - angle);
    const sine = isForward ? forwardSine : 0 - forwardSine;
    for (let at = point << 2; at < size << 2; at += 2 * apart) {
      const farReal = load<f32>(real + at + apart);
      const farImaginary = load<f32>(imaginary + at + apart);
      butterfly(real + at, apart, farReal * cosine - farImaginary * sine);
      butterfly(imaginary + at, apart, farReal * sine + farImaginary * cosine);
    }
  }
}

function butterfly(near: usize, apart: u32, turned: f32): void {
  store<f32>(near + apart, load<f32>(near) - turned);
  store<f32>(near, load<f32>(near) + turned);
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
  for (let half: u32 = 1; half < size; half <<= 1) joinRuns(half, isForward);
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
