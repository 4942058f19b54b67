// ADPCMCodecPlugin. A code of a few bits says how far the next sample is from the last, in steps whose
// size adapts. Each frame opens with a whole sample and the index of a step size.

import { bodyOf, byteCount, isBytes, isReadOnly, Oop, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { clamp } from "../arithmetic";
import { beginReading, int32Field, isWritableRecord, misread, readInt32, setIntegerField } from "../fields";
import { readSamples, readWritableSamples, Samples, sampleAt, setSample } from "./samples";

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

@unmanaged
class Channel {
  predicted!: i32;
  stepIndex!: i32;

  stepSize(): i32 {
    return sampleAt(stepSizes, this.stepIndex);
  }

  /** Follows a code, as the encoder and the decoder both must. */
  apply(code: i32, stepSize: i32): void {
    let change = 0;
    let step = stepSize;
    for (let bit = valueHighBit; bit > 0; bit >>= 1, step >>= 1) if ((code & bit) !== 0) change += step;
    change += step;
    this.predicted = clamp(this.predicted + ((code & signMask) !== 0 ? -change : change), -32768, 32767);
    this.stepIndex = clamp(this.stepIndex + sampleAt(indexChanges, code & valueMask), 0, LAST_STEP_INDEX);
  }

  decode(startsFrame: bool): i32 {
    if (!startsFrame) this.apply(readBits(codeBits), this.stepSize());
    else {
      this.predicted = readBits(SAMPLE_BITS) as i16;
      this.stepIndex = readBits(INDEX_BITS);
    }
    return this.predicted;
  }
}

const left = changetype<Channel>(memory.data(offsetof<Channel>(), 4));
const right = changetype<Channel>(memory.data(offsetof<Channel>(), 4));

let count = 0;
let signMask = 0;
let valueMask = 0;
let valueHighBit = 0;
let frameMask = 0;
let codeBits = 0;
let stepSizes: Samples = 0;
let indexChanges: Samples = 0;
let sampleIndex = 0;
let bytes: Oop = 0;
let byteIndex = 0;
/** When reading, the low bits that are left of the last byte; when writing, the high bits of the next. */
let partialByte = 0;
let partialBits = 0;

function startsFrame(done: i32): bool {
  return ((done + 1) & frameMask) === 1;
}

function loadCodec(call: Call): bool {
  const codec = call.receiver;
  if (!isWritableRecord(codec, CodecSlot.Count)) return false;
  beginReading();
  count = readInt32(call.argument(0));
  signMask = int32Field(codec, CodecSlot.SignMask);
  valueMask = int32Field(codec, CodecSlot.ValueMask);
  valueHighBit = int32Field(codec, CodecSlot.ValueHighBit);
  frameMask = int32Field(codec, CodecSlot.FrameMask);
  codeBits = int32Field(codec, CodecSlot.CodeBits);
  stepSizes = readSamples(slotOf(codec, CodecSlot.StepSizes), LAST_STEP_INDEX + 1);
  indexChanges = readSamples(slotOf(codec, CodecSlot.IndexChanges), (valueMask as i64) + 1);
  sampleIndex = int32Field(codec, CodecSlot.SampleIndex);
  bytes = slotOf(codec, CodecSlot.Bytes);
  byteIndex = int32Field(codec, CodecSlot.ByteIndex);
  partialByte = int32Field(codec, CodecSlot.PartialByte);
  partialBits = int32Field(codec, CodecSlot.PartialBits);
  return (
    isBytes(bytes) && (count | sampleIndex | byteIndex) >= 0 && (partialBits as u32) <= 8 && (codeBits as u32) <= 16
  );
}

/** Whether the bytes hold this call's codes for so many channels, and `extraBits`. */
function bytesSuffice(channels: i32, extraBits: i32): bool {
  let bits = extraBits as i64;
  for (let done = 0; done < count; done++) bits += channels * (startsFrame(done) ? SAMPLE_BITS + INDEX_BITS : codeBits);
  return bits <= 8 * ((byteCount(bytes) as i64) - byteIndex);
}

function storeCodec(codec: Oop): Oop {
  setIntegerField(codec, CodecSlot.PartialByte, partialByte);
  setIntegerField(codec, CodecSlot.PartialBits, partialBits);
  setIntegerField(codec, CodecSlot.ByteIndex, byteIndex);
  setIntegerField(codec, CodecSlot.SampleIndex, (sampleIndex as i64) + count);
  return codec;
}

function loadMonoChannel(codec: Oop): void {
  left.predicted = int32Field(codec, CodecSlot.Predicted);
  left.stepIndex = int32Field(codec, CodecSlot.StepIndex);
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

function outputField(codec: Oop, slot: CodecSlot): Samples {
  return readWritableSamples(slotOf(codec, slot), (sampleIndex as i64) + count);
}

function decodeMono(call: Call): Oop {
  const codec = call.receiver;
  if (!loadCodec(call)) return fail(PrimitiveError.BadReceiver);
  const samples = outputField(codec, CodecSlot.Samples);
  loadMonoChannel(codec);
  if (misread || !bytesSuffice(1, -partialBits)) return fail(PrimitiveError.BadReceiver);
  for (let done = 0; done < count; done++) setSample(samples, sampleIndex + done, left.decode(startsFrame(done)));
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
  if (misread || !bytesSuffice(2, -partialBits)) return fail(PrimitiveError.BadReceiver);
  left.predicted = sampleAt(predicted, 0);
  right.predicted = sampleAt(predicted, 1);
  left.stepIndex = sampleAt(stepIndexes, 0);
  right.stepIndex = sampleAt(stepIndexes, 1);
  for (let done = 0; done < count; done++) {
    setSample(leftSamples, sampleIndex + done, left.decode(startsFrame(done)));
    setSample(rightSamples, sampleIndex + done, right.decode(startsFrame(done)));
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

function codeFor(difference: i32, stepSize: i32): i32 {
  let code = difference < 0 ? signMask : 0;
  let rest = abs(difference);
  for (let bit = valueHighBit, step = stepSize; bit > 0; bit >>= 1, step >>= 1) {
    if (rest < step) continue;
    code |= bit;
    rest -= step;
  }
  return code;
}

function encodeMono(call: Call): Oop {
  const codec = call.receiver;
  if (!loadCodec(call) || isReadOnly(bytes)) return fail(PrimitiveError.BadReceiver);
  const samples = readSamples(slotOf(codec, CodecSlot.Samples), (sampleIndex as i64) + count);
  loadMonoChannel(codec);
  if (misread || !bytesSuffice(1, partialBits)) return fail(PrimitiveError.BadReceiver);
  // As in the image's own encoder, the step size follows the index only after a code.
  let stepSize = sampleAt(stepSizes, 0);
  for (let done = 0; done < count; done++) {
    const sample = sampleAt(samples, sampleIndex + done);
    if (startsFrame(done)) {
      left.predicted = sample;
      if (done + 1 < count) left.stepIndex = openingIndex(abs(sampleAt(samples, sampleIndex + done + 1) - sample));
      writeBits(SAMPLE_BITS, sample & 0xffff);
      writeBits(INDEX_BITS, min(left.stepIndex, (1 << INDEX_BITS) - 1));
    } else {
      const code = codeFor(sample - left.predicted, stepSize);
      left.apply(code, stepSize);
      stepSize = left.stepSize();
      writeBits(codeBits, code);
    }
  }
  if (partialBits > 0) store<u8>(bodyOf(bytes) + byteIndex++, partialByte);
  return storeMonoCodec(codec);
}

export function defineAdpcm(): void {
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeMono", 1, decodeMono);
  defineNamed("ADPCMCodecPlugin", "primitiveDecodeStereo", 1, decodeStereo);
  defineNamed("ADPCMCodecPlugin", "primitiveEncodeMono", 1, encodeMono);
}
