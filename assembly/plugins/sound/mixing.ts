// SoundGenerationPlugin: the inner loops of the image's sounds. Each adds some frames of its sound to a
// stereo buffer, and leaves its state in the receiver for the next call. Volumes are fractions of UNITY.

import { bodyOf, isSmallInteger, Oop, rawSlot, slotOf, smallIntegerValue } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { wrap } from "../arithmetic";
import {
  beginReading,
  hasWords,
  int32Field,
  isWritableRecord,
  misread,
  noteMisread,
  readInt32,
  setIntegerField,
} from "../fields";
import { readSamples, readWritableSamples, Samples, sampleAddress, sampleAt, setSample } from "./samples";

const UNITY: i64 = 1 << 15;
const LOUDEST: i64 = 32767;

/** The fields that every sound starts with. */
enum SoundSlot {
  Volume = 3,
  VolumeStep = 4,
  VolumeLimit = 5,
  FramesLeft = 7,
}

/** The address of the next frame to add to, and of the one after the last. */
let frame: usize = 0;
let framesEnd: usize = 0;
let frameCount: i32 = 0;
let leftVolume: i64 = 0;
let rightVolume: i64 = 0;
let volume: i64 = 0;
let volumeStep: i64 = 0;
let volumeLimit: i64 = 0;
let framesLeft: i64 = 0;

function integerField(object: Oop, index: u32): i64 {
  return isSmallInteger(rawSlot(object, index)) ? smallIntegerValue(rawSlot(object, index)) : noteMisread();
}

/** The first frame counts from 1. */
function loadFrames(buffer: Oop, first: i32, count: i32): void {
  if (first < 1 || count < 0) noteMisread();
  frameCount = count;
  frame = sampleAddress(readWritableSamples(buffer, 2 * ((first as i64) - 1 + count)), 2 * (first - 1));
  framesEnd = frame + (count << 2);
}

/** mixSampleCount: count into: buffer startingAt: first leftVol: left rightVol: right */
function beginMixing(call: Call, slots: u32): bool {
  const sound = call.receiver;
  if (!isWritableRecord(sound, slots)) return false;
  beginReading();
  loadFrames(call.argument(1), readInt32(call.argument(2)), readInt32(call.argument(0)));
  leftVolume = readInt32(call.argument(3));
  rightVolume = readInt32(call.argument(4));
  volume = int32Field(sound, SoundSlot.Volume);
  volumeStep = int32Field(sound, SoundSlot.VolumeStep);
  volumeLimit = int32Field(sound, SoundSlot.VolumeLimit);
  framesLeft = integerField(sound, SoundSlot.FramesLeft);
  return true;
}

function endMixing(sound: Oop, left: i64): Oop {
  setIntegerField(sound, SoundSlot.Volume, volume);
  setIntegerField(sound, SoundSlot.VolumeStep, volumeStep);
  setIntegerField(sound, SoundSlot.FramesLeft, left);
  return sound;
}

function scaled(value: i64, factor: i64): i64 {
  return (value * factor) / UNITY;
}

function addToSample(address: usize, amount: i64): void {
  store<i16>(address, min(max(amount + load<i16>(address), -LOUDEST), LOUDEST) as i16);
}

/** Adds to the current frame, moves to the next, and follows the volume's ramp. */
function emit(left: i64, right: i64): void {
  if (leftVolume > 0) addToSample(frame, left);
  if (rightVolume > 0) addToSample(frame + 2, right);
  frame += 4;
  if (volumeStep === 0) return;
  volume += volumeStep;
  if (volumeStep > 0 ? volume < volumeLimit : volume > volumeLimit) return;
  volume = volumeLimit;
  volumeStep = 0;
}

function emitMono(sample: i64): void {
  const level = scaled(sample, volume);
  inline.always(emit(scaled(level, leftVolume), scaled(level, rightVolume)));
}

enum FmSlot {
  Wave = 8,
  Period = 9,
  Phase = 10,
  PhaseStep = 11,
  Modulation = 14,
  ModulatorPhase = 15,
  ModulatorStep = 16,
  Count = 17,
}

function mixFm(call: Call): Oop {
  const sound = call.receiver;
  if (!beginMixing(call, FmSlot.Count)) return fail(PrimitiveError.BadReceiver);
  const period = int32Field(sound, FmSlot.Period) as i64;
  const wave = readSamples(slotOf(sound, FmSlot.Wave), period / UNITY);
  const step = int32Field(sound, FmSlot.PhaseStep) as i64;
  const modulatorStep = int32Field(sound, FmSlot.ModulatorStep) as i64;
  const modulation = int32Field(sound, FmSlot.Modulation) as i64;
  let phase = int32Field(sound, FmSlot.Phase) as i64;
  let modulatorPhase = int32Field(sound, FmSlot.ModulatorPhase) as i64;
  if (misread || period <= 0) return fail(PrimitiveError.BadArgument);
  while (frame < framesEnd) {
    inline.always(emitMono(sampleAt(wave, phase / UNITY)));
    if (modulation !== 0 && modulatorStep !== 0) {
      phase += modulation * sampleAt(wave, modulatorPhase / UNITY);
      modulatorPhase = wrap(modulatorPhase + modulatorStep, period);
    }
    phase = wrap(phase + step, period);
  }
  setIntegerField(sound, FmSlot.Phase, phase);
  setIntegerField(sound, FmSlot.ModulatorPhase, modulatorPhase);
  return endMixing(sound, framesLeft - frameCount);
}

enum PluckedSlot {
  Ring = 8,
  Position = 9,
  Step = 10,
  Limit = 11,
  Count = 12,
}

/** Karplus-Strong: going round a ring of noise, each sample becomes the mean of itself and the next. */
function mixPlucked(call: Call): Oop {
  const sound = call.receiver;
  if (!beginMixing(call, PluckedSlot.Count)) return fail(PrimitiveError.BadReceiver);
  const limit = int32Field(sound, PluckedSlot.Limit) as i64;
  const ring = readWritableSamples(slotOf(sound, PluckedSlot.Ring), (limit - 1) / UNITY);
  const step = int32Field(sound, PluckedSlot.Step) as i64;
  let position = int32Field(sound, PluckedSlot.Position) as i64;
  if (misread) return fail(PrimitiveError.BadArgument);
  while (frame < framesEnd) {
    const here = position / UNITY - 1;
    position += step;
    if (position >= limit) position += UNITY - limit;
    const mean = (sampleAt(ring, here) + sampleAt(ring, position / UNITY - 1)) / 2;
    setSample(ring, here, mean);
    inline.always(emitMono(mean));
  }
  setIntegerField(sound, PluckedSlot.Position, position);
  return endMixing(sound, framesLeft - frameCount);
}

enum SampledSlot {
  Samples = 8,
  Size = 10,
  /** With 16 bits of fraction. */
  Position = 11,
  /** Whole samples to add to the position, so that it stays a SmallInteger. */
  Base = 12,
  Step = 13,
  Count = 14,
}

function mixSampled(call: Call): Oop {
  const sound = call.receiver;
  if (!beginMixing(call, SampledSlot.Count)) return fail(PrimitiveError.BadReceiver);
  const size = int32Field(sound, SampledSlot.Size) as i64;
  const samples = readSamples(slotOf(sound, SampledSlot.Samples), size);
  const step = int32Field(sound, SampledSlot.Step) as i64;
  let position = ((int32Field(sound, SampledSlot.Base) as i64) << 16) + integerField(sound, SampledSlot.Position);
  if (misread) return fail(PrimitiveError.BadArgument);
  for (; frame < framesEnd && position >> 16 <= size; position += step)
    inline.always(emitMono(sampleAt(samples, (position >> 16) - 1)));
  setIntegerField(sound, SampledSlot.Position, position & 0xffff);
  setIntegerField(sound, SampledSlot.Base, position >> 16);
  return endMixing(sound, framesLeft - frameCount);
}

enum LoopedSlot {
  /** The loop ends when this many frames are left. */
  Release = 8,
  Left = 10,
  Right = 11,
  LastSample = 16,
  LoopEnd = 17,
  LoopLength = 18,
  Position = 19,
  Step = 20,
  Count = 21,
}

/** A looped sound's position counts in these parts of a sample. */
const LOOP_UNIT: i64 = 512;

function interpolate(samples: Samples, position: i64, next: i64): i64 {
  const fraction = position & (LOOP_UNIT - 1);
  const here = (LOOP_UNIT - fraction) * sampleAt(samples, position / LOOP_UNIT - 1);
  return (here + fraction * sampleAt(samples, next - 1)) / LOOP_UNIT;
}

function mixLooped(call: Call): Oop {
  const sound = call.receiver;
  if (!beginMixing(call, LoopedSlot.Count)) return fail(PrimitiveError.BadReceiver);
  const last = int32Field(sound, LoopedSlot.LastSample) as i64;
  const left = readSamples(slotOf(sound, LoopedSlot.Left), last);
  const right = readSamples(slotOf(sound, LoopedSlot.Right), last);
  const loopEnd = int32Field(sound, LoopedSlot.LoopEnd) as i64;
  const loopLength = integerField(sound, LoopedSlot.LoopLength);
  const step = int32Field(sound, LoopedSlot.Step) as i64;
  const isHeld = framesLeft > integerField(sound, LoopedSlot.Release);
  let position = integerField(sound, LoopedSlot.Position);
  if (misread) return fail(PrimitiveError.BadArgument);
  while (frame < framesEnd) {
    position += step;
    if (isHeld && position / LOOP_UNIT > loopEnd) position -= loopLength;
    const index = position / LOOP_UNIT;
    if (index > last) break;
    const next = index < last ? index + 1 : loopLength === 0 ? index : (position - loopLength) / LOOP_UNIT + 1;
    emit(
      scaled(interpolate(left, position, next), scaled(leftVolume, volume)),
      scaled(interpolate(right, position, next), scaled(rightVolume, volume)),
    );
  }
  setIntegerField(sound, LoopedSlot.Position, position);
  return endMixing(sound, frame < framesEnd ? 0 : framesLeft - frameCount);
}

enum ReverbSlot {
  Delays = 7,
  Gains = 8,
  TapCount = 9,
  Size = 10,
  Position = 11,
  Left = 12,
  Right = 13,
  Count = 14,
}

/** applyReverbTo: buffer startingAt: first count: count adds echoes from a ring of the recent output. */
function applyReverb(call: Call): Oop {
  const reverb = call.receiver;
  if (!isWritableRecord(reverb, ReverbSlot.Count)) return fail(PrimitiveError.BadReceiver);
  beginReading();
  loadFrames(call.argument(0), readInt32(call.argument(1)), readInt32(call.argument(2)));
  const taps = int32Field(reverb, ReverbSlot.TapCount);
  const delays = slotOf(reverb, ReverbSlot.Delays);
  const gains = slotOf(reverb, ReverbSlot.Gains);
  const size = int32Field(reverb, ReverbSlot.Size) as i64;
  const left = readWritableSamples(slotOf(reverb, ReverbSlot.Left), size);
  const right = readWritableSamples(slotOf(reverb, ReverbSlot.Right), size);
  let position = (int32Field(reverb, ReverbSlot.Position) as i64) - 1;
  if (misread || size <= 0 || !hasWords(delays, taps) || !hasWords(gains, taps))
    return fail(PrimitiveError.BadArgument);
  for (; frame < framesEnd; frame += 4, position = wrap(position + 1, size)) {
    let leftEcho: i64 = 0;
    let rightEcho: i64 = 0;
    for (let tap = 0; tap < taps; tap++) {
      const behind = position - load<i32>(bodyOf(delays) + (tap << 2));
      const past = behind < 0 ? behind + size : behind;
      const gain = load<i32>(bodyOf(gains) + (tap << 2)) as i64;
      leftEcho += gain * sampleAt(left, past);
      rightEcho += gain * sampleAt(right, past);
    }
    addToSample(frame, leftEcho / UNITY);
    addToSample(frame + 2, rightEcho / UNITY);
    setSample(left, position, load<i16>(frame));
    setSample(right, position, load<i16>(frame, 2));
  }
  setIntegerField(reverb, ReverbSlot.Position, position + 1);
  return reverb;
}

export function defineMixing(): void {
  const plugin = "SoundGenerationPlugin";
  defineNamed(plugin, "primitiveMixFMSound", 5, mixFm);
  defineNamed(plugin, "primitiveMixPluckedSound", 5, mixPlucked);
  defineNamed(plugin, "primitiveMixSampledSound", 5, mixSampled);
  defineNamed(plugin, "primitiveMixLoopedSampledSound", 5, mixLooped);
  defineNamed(plugin, "primitiveApplyReverb", 3, applyReverb);
}
