// ADPCMCodecPlugin. A code of a few bits says how far the next sample is from the last, in steps whose
// size adapts. Each frame opens with a whole sample and the index of a step size.

import { bodyOf, byteCount, isBytes, isReadOnly, Oop, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { clamp } from "../arithmetic";
import {
  beginReading,
  int32Field,
  isWritableRecord,
  misread,
  noteMisread,
  readInt32,
  setIntegerField,
} from "../fields";
import { readSamples, readWritableSamples, Samples, sampleAddress, sampleAt, setSample } from "./samples";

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

const LAST_STEP_INDEX = 88;
const SAMPLE_BITS = 16;
const INDEX_BITS = 6;

const FEWEST_CODE_BITS = 2;
const MOST_CODE_BITS = 5;
const BLOCK_CODES = 256;

@unmanaged
class Channel {
  predicted!: i32;
  stepIndex!: i32;
}

/** What the value of a code does at a step index. */
@unmanaged
class Transition {
  change!: i32;
  nextRow!: u16;
  nextStepSize!: i16;
}

const left = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const right = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const codeBlock = memory.data(BLOCK_CODES, 8);
const transitions = memory.data(((LAST_STEP_INDEX + 1) << (MOST_CODE_BITS - 1)) * offsetof<Transition>(), 8);

let count = 0;
let signMask = 0;
/** One less than a power of two. With 0 there are no frames. */
let frameMask = 0;
let codeBits = 0;
let stepSizes: Samples = 0;
let sampleIndex = 0;
let bytes: Oop = 0;
let byteIndex = 0;
/** When reading, the low bits that are left of the last byte; when writing, the high bits of the next. */
let partialByte = 0;
let partialBits = 0;

/** Loops keep a step index as the offset of its transitions, which shortens the wait from one code to the next. */
const ROW_SHIFT = MOST_CODE_BITS - 1 + 3;

function transition(row: i32, value: i32): Transition {
  return changetype<Transition>(row + (transitions + value * offsetof<Transition>()));
}

function fillTransitions(indexChanges: Samples): void {
  for (let index = 0; index <= LAST_STEP_INDEX; index++) {
    const stepSize = sampleAt(stepSizes, index);
    for (let value = 0; value < signMask; value++) {
      const entry = transition(index << ROW_SHIFT, value);
      // A value adds its lowest bit's share of the step to the change of the value without that bit.
      if (value === 0) entry.change = stepSize >> (codeBits - 1);
      else
        entry.change =
          transition(index << ROW_SHIFT, value & (value - 1)).change + (stepSize >> (codeBits - 2 - ctz(value)));
      const nextIndex = clamp(index + sampleAt(indexChanges, value), 0, LAST_STEP_INDEX);
      entry.nextRow = (nextIndex << ROW_SHIFT) as u16;
      entry.nextStepSize = sampleAt(stepSizes, nextIndex) as i16;
    }
  }
}

/** `sign` is 0 or -1. */
function moved(predicted: i32, change: i32, sign: i32): i32 {
  const sum = predicted + ((change ^ sign) - sign);
  return select(32767, select(-32768, sum, sum < -32768), sum > 32767);
}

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
  signMask = 1 << (codeBits - 1);
  stepSizes = readSamples(slotOf(codec, CodecSlot.StepSizes), LAST_STEP_INDEX + 1);
  fillTransitions(readSamples(slotOf(codec, CodecSlot.IndexChanges), signMask));
  sampleIndex = int32Field(codec, CodecSlot.SampleIndex);
  bytes = slotOf(codec, CodecSlot.Bytes);
  byteIndex = int32Field(codec, CodecSlot.ByteIndex);
  partialByte = int32Field(codec, CodecSlot.PartialByte);
  partialBits = int32Field(codec, CodecSlot.PartialBits);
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

function readBits(width: i32): i32 {
  for (; partialBits < width; partialBits += 8)
    partialByte = (partialByte << 8) | load<u8>(bodyOf(bytes) + byteIndex++);
  partialBits -= width;
  const value = partialByte >> partialBits;
  partialByte &= (1 << partialBits) - 1;
  return value;
}

/** A full byte stays partial until there is a bit to follow it. */
function writeBits(width: i32, value: i32): void {
  let pending = ((partialByte >> (8 - partialBits)) << width) | value;
  for (partialBits += width; partialBits > 8; partialBits -= 8) {
    store<u8>(bodyOf(bytes) + byteIndex++, pending >> (partialBits - 8));
    pending &= (1 << (partialBits - 8)) - 1;
  }
  partialByte = pending << (8 - partialBits);
}

function decodeOpening(channel: Channel, samples: Samples, done: i32): void {
  channel.predicted = readBits(SAMPLE_BITS) as i16;
  channel.stepIndex = readBits(INDEX_BITS);
  setSample(samples, sampleIndex + done, channel.predicted);
}

function decodeCodes(channel: Channel, samples: Samples, done: i32, codes: i32): void {
  const width = codeBits;
  const valueMask = signMask - 1;
  let predicted = channel.predicted;
  let row = channel.stepIndex << ROW_SHIFT;
  let from = bodyOf(bytes) + byteIndex;
  let held = partialByte;
  let heldBits = partialBits;
  for (let to = sampleAddress(samples, sampleIndex + done), end = to + (codes << 1); to < end; to += 2) {
    heldBits -= width;
    if (heldBits < 0) {
      held = (held << 8) | load<u8>(from++);
      heldBits += 8;
    }
    const code = held >> heldBits;
    const next = transition(row, code & valueMask);
    predicted = moved(predicted, next.change, (code << -width) >> 31);
    row = next.nextRow;
    store<i16>(to, predicted as i16);
  }
  channel.predicted = predicted;
  channel.stepIndex = row >> ROW_SHIFT;
  byteIndex = from - bodyOf(bytes);
  partialByte = held & ((1 << heldBits) - 1);
  partialBits = heldBits;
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
  for (let done = 0; done < count; done += max(codesFrom(done), 1)) {
    if (codesFrom(done) === 0) decodeOpening(left, samples, done);
    else decodeCodes(left, samples, done, codesFrom(done));
  }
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
  for (let done = 0; done < count; done++) {
    if (codesFrom(done) === 0) {
      decodeOpening(left, leftSamples, done);
      decodeOpening(right, rightSamples, done);
    } else {
      decodeCodes(left, leftSamples, done, 1);
      decodeCodes(right, rightSamples, done, 1);
    }
  }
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
    const sign = difference >> 31;
    let rest = max(difference, predicted - sample);
    let value = 0;
    for (let bit = 1; bit < width; bit++, stepSize >>= 1) {
      const less = rest - stepSize;
      value = (value << 1) - (less >> 31);
      rest = min<u32>(less, rest);
    }
    // Each bit came out inverted.
    value ^= (1 << (width - 1)) - 1;
    predicted = moved(sample, stepSize - rest, sign);
    const next = transition(row, value);
    row = next.nextRow;
    stepSize = next.nextStepSize;
    store<u8>(index, (sign & (1 << (width - 1))) | value, codeBlock);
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

/** Eight codes are whole bytes, so they leave the count of partial bits as it was. */
function writeCodes(codes: i32): void {
  const width = codeBits;
  let index = 0;
  if (partialBits === 0 && codes > 0) writeBits(width, load<u8>(index++, codeBlock));
  const held = partialBits as u64;
  let pending = (partialByte as u64) >> (8 - held);
  let to = bodyOf(bytes) + byteIndex;
  for (; index + 8 <= codes; index += 8) {
    const eight = load<u64>(index, codeBlock);
    const pairs = ((eight & 0x00ff00ff00ff00ff) << width) | ((eight >> 8) & 0x00ff00ff00ff00ff);
    const fours = ((pairs & 0x0000ffff0000ffff) << (2 * width)) | ((pairs >> 16) & 0x0000ffff0000ffff);
    pending = (pending << (8 * width)) | ((fours & 0xffffffff) << (4 * width)) | (fours >> 32);
    let whole = pending >> held;
    for (let at = to + width; at > to; whole >>= 8) store<u8>(--at, whole as u8);
    to += width;
  }
  byteIndex = to - bodyOf(bytes);
  partialByte = ((pending << (8 - held)) as i32) & 0xff;
  for (; index < codes; index++) writeBits(width, load<u8>(index, codeBlock));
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
    writeCodes(codes);
    done += max(codes, 1);
  }
  if (partialBits > 0) store<u8>(bodyOf(bytes) + byteIndex++, partialByte);
  return storeMonoCodec(codec);
}

export function defineAdpcm(): void {
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeMono", 1, decodeMono);
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeStereo", 1, decodeStereo);
  defineNamed("ADPCMCodecPlugin", "primitiveEncodeMono", 1, encodeMono);
}
