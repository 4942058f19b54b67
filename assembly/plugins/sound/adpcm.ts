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
const STEP_COUNT = LAST_STEP_INDEX + 1;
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

/** What a code does at a step index. */
@unmanaged
class Transition {
  change!: i32;
  nextRow!: u16;
  nextStepSize!: i16;
}

const left = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const right = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
/** A byte for each code, between the stream of bits and the samples. */
const codeBlock = memory.data(BLOCK_CODES, 8);
const transitions = memory.data((STEP_COUNT << MOST_CODE_BITS) * offsetof<Transition>(), 8);

// What `transitions` was made from.
const knownStepSizes = memory.data(2 * STEP_COUNT, 8);
const knownIndexChanges = memory.data(1 << MOST_CODE_BITS, 8);
let knownCodeBits = 0;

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
const ROW_SHIFT = MOST_CODE_BITS + 3;

// As constant offsets, the table's address and the field's take no time between one code and the next.

function changeAt(place: i32): i32 {
  return load<i32>(place, transitions + offsetof<Transition>("change"));
}

function rowAfter(place: i32): i32 {
  return load<u16>(place, transitions + offsetof<Transition>("nextRow"));
}

function stepSizeAfter(place: i32): i32 {
  return load<i16>(place, transitions + offsetof<Transition>("nextStepSize"));
}

function placeOf(row: i32, code: i32): i32 {
  return row + code * offsetof<Transition>();
}

function fillRow(index: i32, indexChanges: Samples): void {
  const row = index << ROW_SHIFT;
  const stepSize = sampleAt(stepSizes, index);
  for (let value = 0; value < signMask; value++) {
    let change = stepSize >> (codeBits - 1);
    for (let bit = 0; bit < codeBits - 1; bit++) if ((value >> bit) & 1) change += stepSize >> (codeBits - 2 - bit);
    const nextIndex = clamp(index + sampleAt(indexChanges, value), 0, LAST_STEP_INDEX);
    for (let code = value; code < 2 * signMask; code += signMask) {
      const entry = changetype<Transition>(transitions + placeOf(row, code));
      entry.change = code === value ? change : -change;
      entry.nextRow = (nextIndex << ROW_SHIFT) as u16;
      entry.nextStepSize = sampleAt(stepSizes, nextIndex) as i16;
    }
  }
}

/** Answers whether the samples differ from their copy, and brings it up to date. */
function refreshCopy(copy: usize, samples: Samples, count: i32): bool {
  const first = sampleAddress(samples, 0);
  if (memory.compare(copy, first, 2 * count) === 0) return false;
  memory.copy(copy, first, 2 * count);
  return true;
}

function updateTransitions(indexChanges: Samples): void {
  const hasNewSteps = refreshCopy(knownStepSizes, stepSizes, STEP_COUNT);
  const hasNewChanges = refreshCopy(knownIndexChanges, indexChanges, signMask);
  if (!hasNewSteps && !hasNewChanges && codeBits === knownCodeBits) return;
  knownCodeBits = codeBits;
  for (let index = 0; index < STEP_COUNT; index++) fillRow(index, indexChanges);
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
  stepSizes = readSamples(slotOf(codec, CodecSlot.StepSizes), STEP_COUNT);
  const indexChanges = readSamples(slotOf(codec, CodecSlot.IndexChanges), signMask);
  if (misread) return false;
  updateTransitions(indexChanges);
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

/** Fills `codeBlock`. Eight codes are whole bytes, so they leave the count of partial bits as it was. */
function readCodes(codes: i32): void {
  const width = codeBits as u64;
  const held = partialBits as u64;
  const ones: u64 = 1;
  const fourMask = (ones << (4 * width)) - 1;
  const pairMask = ((ones << (2 * width)) - 1) * 0x0000000100000001;
  const codeMask = ((ones << width) - 1) * 0x0001000100010001;
  let pending = partialByte as u64;
  let from = bodyOf(bytes) + byteIndex;
  let index = 0;
  for (; index + 8 <= codes; index += 8) {
    for (const end = from + codeBits; from < end; from++) pending = (pending << 8) | load<u8>(from);
    const eight = pending >> held;
    const fours = ((eight >> (4 * width)) & fourMask) | ((eight & fourMask) << 32);
    const pairs = ((fours >> (2 * width)) & pairMask) | ((fours & pairMask) << 16);
    store<u64>(index, ((pairs >> width) & codeMask) | ((pairs & codeMask) << 8), codeBlock);
  }
  byteIndex = from - bodyOf(bytes);
  partialByte = (pending & ((ones << held) - 1)) as i32;
  for (; index < codes; index++) store<u8>(index, readBits(codeBits), codeBlock);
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
    readCodes(codes * channels);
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
