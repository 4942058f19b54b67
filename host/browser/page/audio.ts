// The speaker and the microphone, each an audio worklet. The speaker is opened when there is first something to
// hear, and suspended while there is not.

import { WORKLET_URL } from "../assets.js";

const REST_MILLISECONDS = 2000;
const BEEP = { rate: 22_050, hertz: 880, seconds: 0.12, volume: 6000 };

async function workletIn(context: AudioContext, name: string): Promise<AudioWorkletNode> {
  await context.audioWorklet.addModule(WORKLET_URL);
  const node = new AudioWorkletNode(context, name, { outputChannelCount: [2] });
  node.connect(context.destination);
  return node;
}

export class Speaker {
  private output: { context: AudioContext; node: Promise<AudioWorkletNode | undefined> } | undefined;
  private restTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly notice: (text: string) => void) {}

  /** Until the person has touched the page the browser allows no sound, and what is played meanwhile is lost. */
  play(samples: Int16Array<ArrayBuffer>, rate: number): void {
    if (!navigator.userActivation.hasBeenActive) return;
    if (this.output?.context.sampleRate !== rate) {
      this.close();
      const context = new AudioContext({ sampleRate: rate });
      const fail = ({ message }: Error): undefined => void this.notice(`There is no sound: ${message}`);
      this.output = { context, node: workletIn(context, "wasmtalk-player").catch(fail) };
    }
    const { context, node } = this.output;
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => {
      this.restTimer = undefined;
      context.suspend();
    }, REST_MILLISECONDS);
    this.resume();
    node.then((player) => player?.port.postMessage(samples, [samples.buffer]));
  }

  /** Call on a click or a key too: Safari resumes only then. */
  resume(): void {
    const context = this.output?.context;
    if (this.restTimer !== undefined && context?.state !== "running") context?.resume().catch(() => {});
  }

  beep(): void {
    const rate = this.output?.context.sampleRate ?? BEEP.rate;
    const frames = Math.round(BEEP.seconds * rate);
    const sampleAt = (frame: number): number =>
      BEEP.volume * Math.sin((2 * Math.PI * BEEP.hertz * frame) / rate) * (1 - frame / frames);
    this.play(
      Int16Array.from({ length: frames * 2 }, (_, index) => sampleAt(index >> 1)),
      rate,
    );
  }

  close(): void {
    clearTimeout(this.restTimer);
    this.output?.context.close();
    this.output = undefined;
  }
}

export class Microphone {
  private release: (() => void) | undefined;

  constructor(private readonly notice: (text: string) => void) {}

  async start(rate: number, listener: (samples: Int16Array) => void): Promise<boolean> {
    this.stop();
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      const context = new AudioContext();
      this.release = () => {
        for (const track of stream.getTracks()) track.stop();
        context.close();
      };
      const node = await workletIn(context, "wasmtalk-recorder");
      node.port.postMessage(rate);
      node.port.onmessage = ({ data }) => listener(data);
      context.createMediaStreamSource(stream).connect(node);
      return true;
    } catch (error) {
      this.stop();
      this.notice(`The microphone cannot be used: ${(error as Error).message}`);
      return false;
    }
  }

  stop(): void {
    this.release?.();
    this.release = undefined;
  }
}
