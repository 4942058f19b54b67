// SoundPlugin. Output is paced by the clock and not by the device, so an image that waits for a sound to end goes
// on even while the browser has not yet let the page make any. Without sound devices nothing starts.

import type { Cancel, SoundDevices } from "../platform/platform.js";
import { type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

type Primitives = Record<string, PrimitiveFunction>;

/** How far the image may run ahead of the clock, which is how long it may then stall without a gap. */
const LEAD_SECONDS = 0.12;
const TICK_MILLISECONDS = 25;
/** After this much silence the device is left to rest. */
const QUIET_SECONDS = 1;
const MOST_RECORDED_SECONDS = 10;
const [LOWEST_RATE, HIGHEST_RATE] = [8000, 96_000];
const FRAME_BYTES = 4;
const CLASSIC_NUMBERS = {
  170: "primitiveSoundStart",
  171: "primitiveSoundStartWithSemaphore",
  172: "primitiveSoundStop",
  173: "primitiveSoundAvailableSpace",
  174: "primitiveSoundPlaySamples",
  175: "primitiveSoundPlaySilence",
  189: "primitiveSoundInsertSamples",
  190: "primitiveSoundStartRecording",
  191: "primitiveSoundStopRecording",
  192: "primitiveSoundGetRecordingSampleRate",
  193: "primitiveSoundRecordSamples",
  194: "primitiveSoundSetRecordLevel",
};

function rateOf(call: PrimitiveCall, index: number): number {
  const rate = call.integer(index);
  return rate >= LOWEST_RATE && rate <= HIGHEST_RATE ? rate : call.fail(PrimitiveError.BadArgument);
}

/** A live view of a sound buffer. */
function samplesOf(call: PrimitiveCall, index: number): Int16Array {
  const buffer = call.argument(index);
  if (!call.heap.isBits(buffer)) call.fail(PrimitiveError.BadArgument);
  const bytes = call.heap.bytes(buffer);
  return new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length >> 1);
}

function player(vm: Vm, devices: SoundDevices | undefined): [Primitives, stop: () => void] {
  const { heap, platform } = vm;
  let playing: { rate: number; isStereo: boolean } | undefined;
  /** The clock time at which all that has been written will have been played. */
  let endTime = 0;
  let quietFrames = 0;
  let cancelTick: Cancel | undefined;

  function stop(): void {
    cancelTick?.();
    playing = undefined;
  }

  function tick(semaphoreIndex: number): void {
    vm.signalSemaphore(semaphoreIndex);
    cancelTick = platform.schedule(() => tick(semaphoreIndex), { milliseconds: TICK_MILLISECONDS, keepsAlive: false });
  }

  function start(call: PrimitiveCall): void {
    const settings = { rate: rateOf(call, 1), isStereo: call.boolean(2) };
    const semaphoreIndex = call.argumentCount > 3 ? call.count(3) : 0;
    if (!devices) call.fail();
    stop();
    playing = settings;
    endTime = 0;
    if (semaphoreIndex > 0) tick(semaphoreIndex);
  }

  function freeFrames(call: PrimitiveCall): number {
    const { rate } = playing ?? call.fail();
    const secondsAhead = Math.max(0, endTime - platform.now()) / 1e6;
    return Math.max(0, Math.floor((LEAD_SECONDS - secondsAhead) * rate));
  }

  function write(call: PrimitiveCall, samples: Int16Array<ArrayBuffer>): number {
    const { rate } = playing ?? call.fail();
    const frames = samples.length / 2;
    endTime = Math.max(endTime, platform.now()) + (frames / rate) * 1e6;
    quietFrames = samples.some(Boolean) ? 0 : quietFrames + frames;
    if (frames > 0 && quietFrames < QUIET_SECONDS * rate) devices?.play(samples, rate);
    return frames;
  }

  const primitives: Primitives = {
    primitiveSoundStart: start,
    primitiveSoundStartWithSemaphore: start,
    primitiveSoundStop: stop,
    primitiveSoundAvailableSpace: (call) =>
      heap.integer((freeFrames(call) * FRAME_BYTES) / (playing?.isStereo ? 1 : 2)),
    // An image's buffers hold pairs of samples even when it has asked for mono.
    primitiveSoundPlaySamples(call) {
      const [frames, samples, first] = [call.count(0), samplesOf(call, 1), call.integer(2) - 1];
      if (first < 0 || (first + frames) * 2 > samples.length) call.fail(PrimitiveError.BadIndex);
      return heap.integer(write(call, samples.slice(first * 2, (first + frames) * 2)));
    },
    primitiveSoundPlaySilence: (call) => heap.integer(write(call, new Int16Array(freeFrames(call) * 2))),
    // What has been written cannot be mixed into. As on Windows and macOS, the image then plays it all next.
    primitiveSoundInsertSamples: (call) => (playing ? heap.integer(0) : call.fail()),
  };
  return [primitives, stop];
}

function recorder(vm: Vm, devices: SoundDevices | undefined): [Primitives, stop: () => void] {
  const { heap } = vm;
  let recording: { rate: number; channels: number; waiting: number[] } | undefined;
  let gain = 1;

  function stop(): void {
    if (recording) devices?.stopRecording();
    recording = undefined;
  }

  const primitives: Primitives = {
    primitiveSoundStartRecording(call) {
      const [rate, channels, semaphoreIndex] = [rateOf(call, 0), call.boolean(1) ? 2 : 1, call.count(2)];
      const hear = (samples: Int16Array): void => {
        if (!recording || recording.waiting.length > MOST_RECORDED_SECONDS * rate * channels) return;
        for (const sample of samples) for (let each = 0; each < channels; each++) recording.waiting.push(sample);
        if (semaphoreIndex > 0) vm.signalSemaphore(semaphoreIndex);
      };
      if (!call.awaited(() => devices?.startRecording(rate, hear))) call.fail();
      recording = { rate, channels, waiting: [] };
    },
    primitiveSoundStopRecording: stop,
    primitiveSoundGetRecordingSampleRate: (call) => heap.float((recording ?? call.fail()).rate),
    primitiveSoundRecordSamples(call) {
      const { waiting, channels } = recording ?? call.fail();
      const [samples, first] = [samplesOf(call, 0), call.integer(1) - 1];
      call.checkWritable(call.argument(0));
      if (first < 0 || first >= samples.length) call.fail(PrimitiveError.BadIndex);
      const taken = waiting.splice(0, Math.floor((samples.length - first) / channels) * channels);
      const amplified = taken.map((sample) => Math.max(-0x8000, Math.min(0x7fff, sample * gain)));
      samples.set(amplified, first);
      return heap.integer(taken.length);
    },
    // From 0 to 1000, with the device's own level in the middle.
    primitiveSoundSetRecordLevel(call) {
      gain = Math.min(call.count(0), 1000) / 500;
    },
  };
  return [primitives, stop];
}

export function soundPlugin(vm: Vm): Plugin {
  const devices = vm.platform.sound;
  const [[playing, stopPlaying], [recording, stopRecording]] = [player(vm, devices), recorder(vm, devices)];
  const primitives = { ...playing, ...recording };
  const classic = Object.entries(CLASSIC_NUMBERS).map(([number, name]) => [number, primitives[name]]);
  return {
    name: "SoundPlugin",
    primitives,
    numbered: vm.hasClosures ? {} : Object.fromEntries(classic),
    dispose() {
      stopPlaying();
      stopRecording();
    },
  };
}
