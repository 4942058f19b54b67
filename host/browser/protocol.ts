// The messages between the page, which has the canvas and the devices, and the machine, which has the VM and its
// files. They are the same whether the machine is in a worker or on the page's thread.

import type { DeviceEvent, Picture, Point, Rectangle } from "../platform/platform.js";
import type { RunOptions } from "./options.js";
import type { Progress } from "./storage/server-folder.js";
import type { ImageSource } from "./storage/source.js";

export interface Viewport {
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
}

export interface Settings extends Pick<RunOptions, "args" | "size" | "hiDpi" | "jit" | "maxMemory"> {
  source: ImageSource;
  viewport: Viewport;
  /** The URLs of the core, of the optimizer's script and of the libraries' modules. */
  modules: Record<string, string>;
}

export interface Patch {
  area: Rectangle;
  picture: Picture;
}

/** The changed parts of a display of this size, in the order in which to paint them. */
export interface Frame {
  size: Point;
  patches: Patch[];
}

export function buffersOf(patches: Patch[]): ArrayBuffer[] {
  return patches.map(({ picture }) => picture.data.buffer as ArrayBuffer);
}

/** What the machine does for the page. */
export interface MachineCalls {
  /** Answers once the image is loaded, with whether its files are kept. */
  start(settings: Settings, page: PageCalls): Promise<boolean>;
  resize(viewport: Viewport): void;
  input(event: DeviceEvent): void;
  /** Answers the paths under which the image can read them. */
  offerFiles(files: File[]): Promise<string[]>;
  hear(samples: Int16Array): void;
  interrupt(): void;
  evaluate(source: string): Promise<string>;
  readFile(path: string): Promise<Uint8Array>;
  stop(): Promise<void>;
}

/** What the page does for the machine. */
export interface PageCalls {
  /** Answers when the page is ready for another, and gives the patches' buffers back. */
  paint(frame: Frame): Promise<ArrayBuffer[]>;
  setCursor(picture: Picture, hotSpot: Point): void;
  setFullScreen(isFull: boolean): void;
  beep(): void;
  play(samples: Int16Array<ArrayBuffer>, rate: number): void;
  startRecording(rate: number): Promise<boolean>;
  stopRecording(): void;
  readClipboard(): Promise<string>;
  writeClipboard(text: string): void;
  write(stream: "stdout" | "stderr", text: string): void;
  progress(progress: Progress): void;
  notice(text: string): void;
  /** `hasSaved` is set when an image or a document has just been stored. */
  filesChanged(state: { isSettled: boolean; hasSaved: boolean }): void;
  /** With the exit code, or with what went wrong. */
  ended(outcome: number | string): void;
}
