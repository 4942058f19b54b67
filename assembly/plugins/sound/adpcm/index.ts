// ADPCMCodecPlugin. A code of a few bits says how far the next sample is from the last, in steps whose
// size adapts. Each frame opens with a whole sample and the index of a step size.

import { byteCount, isBytes, isReadOnly, Oop, slotOf } from "../../../memory/object";
import { Call, fail, PrimitiveError } from "../../../primitives/call";
import { defineNamed } from "../../../primitives/table";
import { clamp } from "../../arithmetic";
import {
  beginReading,
  int32Field,
  isWritableRecord,
  misread,
  noteMisread,
  readInt32,
  setIntegerField,
} from "../../fields";
import { readSamples, readWritableSamples, Samples, sampleAddress, sampleAt, setSample } from "../samples";
import {
  BLOCK_CODES,
  byteIndex,
  bytes,
  codeBlock,
  openBits,
  partialBits,
  partialByte,
  readBits,
  readCodes,
  writeBits,
  writeCodes,
  writePartialByte,
} from "./bits";
import {
  changeAt,
  LAST_STEP_INDEX,
  MOST_CODE_BITS,
  placeOf,
  ROW_SHIFT,
  rowAfter,
  STEP_COUNT,
  stepSizeAfter,
  updateTransitions,
} from "./transitions";

enum CodecSlot {
  Predicted,
  StepIndex,
  SignMask,
  ValueMask,
  ValueHighBit,
  FrameMask,
  PartialByte,
  PartialBits,
  ByteIndex,
  Bytes,
  Samples,
  RightSamples,
  SampleIndex,
  CodeBits,
  StepSizes,
  IndexChanges,
  Count,
}

const SAMPLE_BITS = 16;
const INDEX_BITS = 6;

const FEWEST_CODE_BITS = 2;

@unmanaged
class Channel {
  predicted!: i32;
  stepIndex!: i32;
}

const left = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const right = changetype<Channel>(memory.data(offsetof<Channel>(), 4));

let count = 0;
/** One less than a power of two. With 0 there are no frames. */
let frameMask = 0;
let codeBits = 0;
let stepSizes: Samples = 0;
let sampleIndex = 0;

/** How many samples from here on are codes, before a frame starts. */
function codesFrom(done: i32): i32 {
  return frameMask === 0 ? count - done : min(-done & frameMask, count - done);
}

function loadCodec(call: Call): bool {
  const codec = call.receiver;
  if (!isWritableRecord(codec, CodecSlot.Count)) return false;
  beginReading();
  count = readInt32(call.argument(0));
  frameMask = int32Field(codec, CodecSlot.FrameMask);
  codeBits = int32Field(codec, CodecSlot.CodeBits);
  if (codeBits < FEWEST_CODE_BITS || codeBits > MOST_CODE_BITS || (frameMask & (frameMask + 1)) !== 0) return false;
  stepSizes = readSamples(slotOf(codec, CodecSlot.StepSizes), STEP_COUNT);
  const indexChanges = readSamples(slotOf(codec, CodecSlot.IndexChanges), 1 << (codeBits - 1));
  if (misread) return false;
  updateTransitions(stepSizes, indexChanges, codeBits);
  sampleIndex = int32Field(codec, CodecSlot.SampleIndex);
  openBits(
    slotOf(codec, CodecSlot.Bytes),
    int32Field(codec, CodecSlot.ByteIndex),
    int32Field(codec, CodecSlot.PartialByte),
    int32Field(codec, CodecSlot.PartialBits),
  );
  return isBytes(bytes) && (count | sampleIndex | byteIndex | frameMask) >= 0 && (partialBits as u32) <= 8;
}

/** Whether the bytes hold this call's codes for so many channels, and `extraBits`. */
function bytesSuffice(channels: i32, extraBits: i32): bool {
  const frames = frameMask === 0 ? 0 : ((count as i64) + frameMask) / ((frameMask as i64) + 1);
  const bits = frames * (SAMPLE_BITS + INDEX_BITS) + (count - frames) * codeBits;
  return channels * bits + extraBits <= 8 * ((byteCount(bytes) as i64) - byteIndex);
}

function storeCodec(codec: Oop): Oop {
  setIntegerField(codec, CodecSlot.PartialByte, partialByte);
  setIntegerField(codec, CodecSlot.PartialBits, partialBits);
  setIntegerField(codec, CodecSlot.ByteIndex, byteIndex);
  setIntegerField(codec, CodecSlot.SampleIndex, (sampleIndex as i64) + count);
  return codec;
}

function loadChannel(channel: Channel, predicted: i32, stepIndex: i32): void {
  channel.predicted = predicted;
  channel.stepIndex = stepIndex;
  if ((stepIndex as u32) > (LAST_STEP_INDEX as u32)) noteMisread();
}

function loadMonoChannel(codec: Oop): void {
  loadChannel(left, int32Field(codec, CodecSlot.Predicted), int32Field(codec, CodecSlot.StepIndex));
}

function storeMonoCodec(codec: Oop): Oop {
  setIntegerField(codec, CodecSlot.Predicted, left.predicted);
  setIntegerField(codec, CodecSlot.StepIndex, left.stepIndex);
  return storeCodec(codec);
}

function decodeOpening(channel: Channel, samples: Samples, done: i32): void {
  channel.predicted = readBits(SAMPLE_BITS) as i16;
  channel.stepIndex = readBits(INDEX_BITS);
  setSample(samples, sampleIndex + done, channel.predicted);
}

/** Turns every `stride`th code from `first` on into a sample. */
function expand(channel: Channel, to: usize, samples: i32, first: usize, stride: i32): void {
  let predicted = channel.predicted;
  let row = channel.stepIndex << ROW_SHIFT;
  for (let from = first, end = to + (samples << 1); to < end; to += 2, from += stride) {
    const place = placeOf(row, load<u8>(from));
    const sum = predicted + changeAt(place);
    predicted = select(32767, select(-32768, sum, sum < -32768), sum > 32767);
    row = rowAfter(place);
    store<i16>(to, predicted as i16);
  }
  channel.predicted = predicted;
  channel.stepIndex = row >> ROW_SHIFT;
}

/** The channels' codes and openings take turns. With one channel `rightSamples` is not used. */
function decode(channels: i32, leftSamples: Samples, rightSamples: Samples): void {
  for (let done = 0; done < count;) {
    const codes = min(codesFrom(done), BLOCK_CODES / channels);
    if (codes === 0) {
      decodeOpening(left, leftSamples, done);
      if (channels === 2) decodeOpening(right, rightSamples, done);
    }
    readCodes(codes * channels, codeBits);
    expand(left, sampleAddress(leftSamples, sampleIndex + done), codes, codeBlock, channels);
    if (channels === 2) expand(right, sampleAddress(rightSamples, sampleIndex + done), codes, codeBlock + 1, channels);
    done += max(codes, 1);
  }
}

function outputField(codec: Oop, slot: CodecSlot): Samples {
  return readWritableSamples(slotOf(codec, slot), (sampleIndex as i64) + count);
}

function decodeMono(call: Call): Oop {
  const codec = call.receiver;
  if (!loadCodec(call)) return fail(PrimitiveError.BadReceiver);
  const samples = outputField(codec, CodecSlot.Samples);
  loadMonoChannel(codec);
  if (misread || !bytesSuffice(1, -partialBits)) return fail(PrimitiveError.BadReceiver);
  decode(1, samples, samples);
  return storeMonoCodec(codec);
}

/** In stereo the two fields of state each hold a pair of samples. */
function decodeStereo(call: Call): Oop {
  const codec = call.receiver;
  if (!loadCodec(call)) return fail(PrimitiveError.BadReceiver);
  const leftSamples = outputField(codec, CodecSlot.Samples);
  const rightSamples = outputField(codec, CodecSlot.RightSamples);
  const predicted = readWritableSamples(slotOf(codec, CodecSlot.Predicted), 2);
  const stepIndexes = readWritableSamples(slotOf(codec, CodecSlot.StepIndex), 2);
  loadChannel(left, sampleAt(predicted, 0), sampleAt(stepIndexes, 0));
  loadChannel(right, sampleAt(predicted, 1), sampleAt(stepIndexes, 1));
  if (misread || !bytesSuffice(2, -partialBits)) return fail(PrimitiveError.BadReceiver);
  decode(2, leftSamples, rightSamples);
  setSample(predicted, 0, left.predicted);
  setSample(predicted, 1, right.predicted);
  setSample(stepIndexes, 0, left.stepIndex);
  setSample(stepIndexes, 1, right.stepIndex);
  return storeCodec(codec);
}

/** The index that a frame opens with: one past the first step size that covers the distance. */
function openingIndex(distance: i32): i32 {
  let index = 1;
  while (index < (1 << INDEX_BITS) - 1 && sampleAt(stepSizes, index - 1) < distance) index++;
  return index;
}

function encodeOpening(samples: Samples, done: i32): void {
  const sample = sampleAt(samples, sampleIndex + done);
  left.predicted = sample;
  if (done + 1 < count) left.stepIndex = openingIndex(abs(sampleAt(samples, sampleIndex + done + 1) - sample));
  writeBits(SAMPLE_BITS, sample & 0xffff);
  writeBits(INDEX_BITS, min(left.stepIndex, (1 << INDEX_BITS) - 1));
}

/**
 * Turns samples into `codeBlock`, and answers the step size for the next. Each code waits for the last, so all else
 * is kept out of the loop.
 */
function quantize(from: usize, codes: i32, firstStepSize: i32, width: i32): i32 {
  let predicted = left.predicted;
  let row = left.stepIndex << ROW_SHIFT;
  let stepSize = firstStepSize;
  for (let index = 0; index < codes; index++) {
    const sample = load<i16>(from + (index << 1)) as i32;
    const difference = sample - predicted;
    let rest = select(predicted - sample, difference, sample < predicted);
    let place = select(placeOf(row, 1 << (width - 1)), row, sample < predicted);
    for (let bit = width - 2; bit >= 0; bit--, stepSize >>= 1) {
      place = select(placeOf(place, 1 << bit), place, rest >= stepSize);
      rest = select(rest - stepSize, rest, rest >= stepSize);
    }
    predicted = select(sample - stepSize + rest, sample + stepSize - rest, difference < 0);
    if (predicted !== (predicted as i16)) predicted = clamp(predicted, -32768, 32767);
    store<u8>(index, (place - row) >> 3, codeBlock);
    row = rowAfter(place);
    stepSize = stepSizeAfter(place);
  }
  left.predicted = predicted;
  left.stepIndex = row >> ROW_SHIFT;
  return stepSize;
}

/** A constant width lets the engine unroll the loop over a code's bits. */
function quantizeAtWidth(from: usize, codes: i32, stepSize: i32): i32 {
  if (codeBits === 2) return inline.always(quantize(from, codes, stepSize, 2));
  if (codeBits === 3) return inline.always(quantize(from, codes, stepSize, 3));
  if (codeBits === 4) return inline.always(quantize(from, codes, stepSize, 4));
  return inline.always(quantize(from, codes, stepSize, 5));
}

function encodeMono(call: Call): Oop {
  const codec = call.receiver;
  if (!loadCodec(call) || isReadOnly(bytes)) return fail(PrimitiveError.BadReceiver);
  const samples = readSamples(slotOf(codec, CodecSlot.Samples), (sampleIndex as i64) + count);
  loadMonoChannel(codec);
  if (misread || !bytesSuffice(1, partialBits)) return fail(PrimitiveError.BadReceiver);
  // As in the image's own encoder, the step size follows the index only after a code.
  let stepSize = sampleAt(stepSizes, 0);
  for (let done = 0; done < count;) {
    const codes = min(codesFrom(done), BLOCK_CODES);
    if (codes === 0) encodeOpening(samples, done);
    stepSize = quantizeAtWidth(sampleAddress(samples, sampleIndex + done), codes, stepSize);
    writeCodes(codes, codeBits);
    done += max(codes, 1);
  }
  writePartialByte();
  return storeMonoCodec(codec);
}

export function defineAdpcm(): void {
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeMono", 1, decodeMono);
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeStereo", 1, decodeStereo);
  defineNamed("ADPCMCodecPlugin", "primitiveEncodeMono", 1, encodeMono);
}
