// Adding a sound's frames to a stereo buffer, at a volume that may be on a ramp. Volumes are fractions of UNITY.

import { Oop } from "../../memory/object";
import { Call } from "../../primitives/call";
import {
  beginReading,
  int32Field,
  integerField,
  isWritableRecord,
  noteMisread,
  readInt32,
  setIntegerField,
} from "../fields";
import { readWritableSamples, sampleAddress } from "./samples";

export const UNITY: i64 = 1 << 15;
const LOUDEST: i64 = 32767;

/** The fields that every sound starts with. */
enum SoundSlot {
  Volume = 3,
  VolumeStep = 4,
  VolumeLimit = 5,
  FramesLeft = 7,
}

/** The address of the next frame to add to, and of the one after the last. */
export let frame: usize = 0;
export let framesEnd: usize = 0;
export let frameCount: i32 = 0;
let leftVolume: i64 = 0;
let rightVolume: i64 = 0;
let volume: i64 = 0;
let volumeStep: i64 = 0;
let volumeLimit: i64 = 0;
export let framesLeft: i64 = 0;

/** The first frame counts from 1. */
export function loadFrames(buffer: Oop, first: i32, count: i32): void {
  if (first < 1 || count < 0) noteMisread();
  frameCount = count;
  frame = sampleAddress(readWritableSamples(buffer, 2 * ((first as i64) - 1 + count)), 2 * (first - 1));
  framesEnd = frame + (count << 2);
}

/** mixSampleCount: count into: buffer startingAt: first leftVol: left rightVol: right */
export function beginMixing(call: Call, slots: u32): bool {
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

export function endMixing(sound: Oop, left: i64): Oop {
  setIntegerField(sound, SoundSlot.Volume, volume);
  setIntegerField(sound, SoundSlot.VolumeStep, volumeStep);
  setIntegerField(sound, SoundSlot.FramesLeft, left);
  return sound;
}

function scaled(value: i64, factor: i64): i64 {
  return (value * factor) / UNITY;
}

export function addToSample(address: usize, amount: i64): void {
  store<i16>(address, min(max(amount + load<i16>(address), -LOUDEST), LOUDEST) as i16);
}

function followRamp(frames: i32): void {
  if (volumeStep === 0) return;
  volume += volumeStep * frames;
  if (volumeStep > 0 ? volume < volumeLimit : volume > volumeLimit) return;
  volume = volumeLimit;
  volumeStep = 0;
}

/** Adds to the current frame, and moves to the next. */
function emit(left: i64, right: i64): void {
  if (leftVolume > 0) addToSample(frame, left);
  if (rightVolume > 0) addToSample(frame + 2, right);
  frame += 4;
  followRamp(1);
}

export function emitStereo(left: i64, right: i64): void {
  emit(scaled(left, scaled(leftVolume, volume)), scaled(right, scaled(rightVolume, volume)));
}

function emitMono(sample: i64): void {
  const level = scaled(sample, volume);
  emit(scaled(level, leftVolume), scaled(level, rightVolume));
}

// A sound of one channel writes a block of samples, which are then mixed four at a time.

const BLOCK_FRAMES = 256;
const block = memory.data(2 * BLOCK_FRAMES, 16);

/** How many samples the next block may hold. */
export function framesInBlock(): i32 {
  return min<u32>((framesEnd - frame) >> 2, BLOCK_FRAMES);
}

export function setBlockSample(index: i32, sample: i32): void {
  store<i16>(block + (index << 1), sample as i16);
}

/** Whether products fit in 32 bits, and the ramp has yet to pass its limit. */
function fitsLanes(): bool {
  const loudest = max<u64>(max<u64>(leftVolume, rightVolume), volume);
  if (volumeStep === 0) return loudest <= (UNITY as u64);
  const isOnItsWay = volumeStep > 0 ? volume <= volumeLimit : volume >= volumeLimit;
  return isOnItsWay && max<u64>(loudest, max<u64>(volumeLimit, abs(volumeStep))) <= (UNITY as u64);
}

function scaledLanes(magnitudes: v128, factors: v128): v128 {
  return i32x4.shr_u(i32x4.mul(magnitudes, factors), 15);
}

function emitFours(count: i32): void {
  const step = i32x4.splat(volumeStep as i32);
  const lowest = i32x4.splat(volumeStep < 0 ? (volumeLimit as i32) : 0);
  const highest = i32x4.splat((volumeStep > 0 ? volumeLimit : UNITY) as i32);
  const left = i32x4.splat(leftVolume as i32);
  const right = i32x4.splat(rightVolume as i32);
  // A silent side is not even clipped.
  const floor = i32x4.splat((rightVolume > 0 ? 0x80010000 : 0x80000000) | (leftVolume > 0 ? 0x8001 : 0x8000));
  let volumes = i32x4.add(i32x4.splat(volume as i32), i32x4.mul(step, i32x4(0, 1, 2, 3)));
  for (let from = block, to = frame, end = block + (count << 1); from < end; from += 8, to += 16) {
    const samples = v128.load16x4_s(from);
    const signs = i32x4.shr_s(samples, 31);
    const levels = scaledLanes(i32x4.abs(samples), i32x4.min_s(i32x4.max_s(volumes, lowest), highest));
    const magnitudes = v128.or(scaledLanes(levels, left), i32x4.shl(scaledLanes(levels, right), 16));
    const frames = i16x8.sub(v128.xor(magnitudes, signs), signs);
    v128.store(to, i16x8.max_s(i16x8.add_sat_s(v128.load(to), frames), floor));
    volumes = i32x4.add(volumes, i32x4.shl(step, 2));
  }
  frame += count << 2;
  followRamp(count);
}

export function emitBlock(count: i32): void {
  const inFours = fitsLanes() ? count & -4 : 0;
  if (inFours > 0) emitFours(inFours);
  for (let index = inFours; index < count; index++) emitMono(load<i16>(block + (index << 1)));
}
