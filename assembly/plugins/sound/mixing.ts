// SoundGenerationPlugin: the inner loops of the image's sounds. Each adds some frames of its sound to a
// stereo buffer, and leaves its state in the receiver for the next call.

import { bodyOf, Oop, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { defineNamed } from "../../primitives/table";
import { wrap } from "../arithmetic";
import {
  beginReading,
  hasWords,
  int32Field,
  integerField,
  isWritableRecord,
  misread,
  readInt32,
  setIntegerField,
} from "../fields";
import {
  addToSample,
  beginMixing,
  emitBlock,
  emitStereo,
  endMixing,
  frame,
  frameCount,
  framesEnd,
  framesInBlock,
  framesLeft,
  loadFrames,
  setBlockSample,
  UNITY,
} from "./mixer";
import { readSamples, readWritableSamples, Samples, sampleAddress, sampleAt, setSample } from "./samples";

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

/** The phase is within the period. */
function sampleAtPhase(wave: Samples, phase: i64): i32 {
  return load<i16>(sampleAddress(wave, (phase as u64) / (UNITY as u64)));
}

function mixFm(call: Call): Oop {
  const sound = call.receiver;
  if (!beginMixing(call, FmSlot.Count)) return fail(PrimitiveError.BadReceiver);
  const period = int32Field(sound, FmSlot.Period) as i64;
  const wave = readSamples(slotOf(sound, FmSlot.Wave), (period + UNITY - 1) / UNITY);
  const step = int32Field(sound, FmSlot.PhaseStep) as i64;
  let modulatorStep = int32Field(sound, FmSlot.ModulatorStep) as i64;
  let modulation = int32Field(sound, FmSlot.Modulation) as i64;
  if (modulation === 0 || modulatorStep === 0) modulation = modulatorStep = 0;
  let phase = int32Field(sound, FmSlot.Phase) as i64;
  let modulatorPhase = int32Field(sound, FmSlot.ModulatorPhase) as i64;
  if (misread || period <= 0) return fail(PrimitiveError.BadArgument);
  phase = wrap(phase, period);
  modulatorPhase = wrap(modulatorPhase, period);
  for (let count = framesInBlock(); count > 0; count = framesInBlock()) {
    for (let index = 0; index < count; index++) {
      setBlockSample(index, sampleAtPhase(wave, phase));
      phase = wrap(phase + (step + modulation * sampleAtPhase(wave, modulatorPhase)), period);
      modulatorPhase = wrap(modulatorPhase + modulatorStep, period);
    }
    emitBlock(count);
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
  for (let count = framesInBlock(); count > 0; count = framesInBlock()) {
    for (let index = 0; index < count; index++) {
      const here = position / UNITY - 1;
      position += step;
      if (position >= limit) position += UNITY - limit;
      const mean = (sampleAt(ring, here) + sampleAt(ring, position / UNITY - 1)) / 2;
      setSample(ring, here, mean);
      setBlockSample(index, mean);
    }
    emitBlock(count);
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
  while (frame < framesEnd && position >> 16 <= size) {
    let index = 0;
    for (const count = framesInBlock(); index < count && position >> 16 <= size; position += step) {
      setBlockSample(index++, sampleAt(samples, (position >> 16) - 1));
    }
    emitBlock(index);
  }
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
    emitStereo(interpolate(left, position, next), interpolate(right, position, next));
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
  for (let at = frame; at < framesEnd; at += 4, position = wrap(position + 1, size)) {
    let leftEcho: i64 = 0;
    let rightEcho: i64 = 0;
    for (let tap = 0; tap < taps; tap++) {
      const behind = position - load<i32>(bodyOf(delays) + (tap << 2));
      const past = behind < 0 ? behind + size : behind;
      const gain = load<i32>(bodyOf(gains) + (tap << 2)) as i64;
      leftEcho += gain * sampleAt(left, past);
      rightEcho += gain * sampleAt(right, past);
    }
    addToSample(at, leftEcho / UNITY);
    addToSample(at + 2, rightEcho / UNITY);
    setSample(left, position, load<i16>(at));
    setSample(right, position, load<i16>(at, 2));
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
