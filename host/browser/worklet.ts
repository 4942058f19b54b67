// The script of the audio thread. The player keeps a cushion of samples against the unevenness with which they
// arrive, and plays a little faster or slower to keep that cushion, since the VM's clock is not the device's.

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

const CUSHION_FRAMES = Math.round(0.08 * sampleRate);
const RING_FRAMES = Math.round(0.5 * sampleRate);
/** Too little to hear as a change of pitch. */
const MOST_DRIFT = 0.002;
const RECORDED_FRAMES = 2048;

class Player extends AudioWorkletProcessor {
  private readonly ring = new Int16Array(RING_FRAMES * 2);
  /** Frames since the start; `played` has a fraction. */
  private written = 0;
  private played = 0;
  /** Counts down while the cushion fills. */
  private framesToWait = CUSHION_FRAMES;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Int16Array>) => {
      for (let index = 0; index < data.length; index++)
        this.ring[(this.written * 2 + index) % this.ring.length] = data[index];
      this.written += data.length / 2;
      if (this.written - this.played > RING_FRAMES) this.played = this.written - CUSHION_FRAMES;
    };
  }

  process(_inputs: Float32Array[][], [channels]: Float32Array[][]): boolean {
    const { ring } = this;
    const waiting = this.written - this.played;
    if (waiting < 2) this.framesToWait = CUSHION_FRAMES;
    else if (waiting >= CUSHION_FRAMES) this.framesToWait = 0;
    if (this.framesToWait > 0) {
      this.framesToWait -= channels[0].length;
      return true;
    }
    const step = 1 + MOST_DRIFT * Math.min(1, waiting / CUSHION_FRAMES - 1);
    for (let frame = 0; frame < channels[0].length && this.played + 1 < this.written; frame++, this.played += step) {
      const [before, fraction] = [Math.floor(this.played) * 2, this.played % 1];
      for (let side = 0; side < 2; side++) {
        const [from, to] = [ring[(before + side) % ring.length], ring[(before + 2 + side) % ring.length]];
        channels[side][frame] = (from + (to - from) * fraction) / 0x8000;
      }
    }
    return true;
  }
}

/** Is told the rate to record at, and averages the device's samples down to it. */
class Recorder extends AudioWorkletProcessor {
  private readonly samples = new Int16Array(RECORDED_FRAMES);
  private count = 0;
  private step = 0;
  private phase = 0;
  private sum = 0;
  private summed = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<number>) => {
      this.step = data / sampleRate;
    };
  }

  process([channels]: Float32Array[][]): boolean {
    for (const sample of this.step > 0 ? (channels[0] ?? []) : []) {
      this.sum += Math.max(-1, Math.min(1, sample));
      this.summed++;
      this.phase += this.step;
      if (this.phase < 1) continue;
      for (; this.phase >= 1; this.phase--) this.add((this.sum / this.summed) * 0x7fff);
      this.sum = this.summed = 0;
    }
    return true;
  }

  private add(sample: number): void {
    this.samples[this.count++] = sample;
    if (this.count < RECORDED_FRAMES) return;
    this.port.postMessage(this.samples);
    this.count = 0;
  }
}

registerProcessor("wasmtalk-player", Player);
registerProcessor("wasmtalk-recorder", Recorder);

export {};
