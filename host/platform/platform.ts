// Everything that a VM may ask of the world. Node and the browser each implement this, and an embedder narrows
// it: a VM can reach nothing that its platform does not hold.

import type { FileSystem } from "./files.js";
import type { Network } from "./network.js";

export interface Platform {
  /** Starts the thread that compiles for every VM of a process. Without one, each VM stops to compile. */
  startCompilerThread?: StartThread;
  /** The compiled core, which every VM of a process shares. */
  core(): WebAssembly.Module | Promise<WebAssembly.Module>;
  /** Compiles a library's WebAssembly file. Without this, the library fetches the file from beside its own code. */
  libraryModule?(specifier: string): Promise<WebAssembly.Module>;
  /** Microseconds since 1901 in UTC. It never steps back. */
  now(): number;
  /** The microseconds by which the wall clock is now ahead of `now`, having been set or run on during a sleep. */
  wallClockShift?(): number;
  /** Calls back on a later turn of the event loop, without a timer's clamping if the delay is 0. */
  schedule(callback: () => void, options: { milliseconds: number; keepsAlive: boolean }): Cancel;
  files: FileSystem;
  /** Loads the network. Without this, the image has none. */
  network?(): Promise<Network>;
  environment: Readonly<Record<string, string | undefined>>;
  stdin?: InputStream;
  stdout: OutputStream;
  stderr: OutputStream;
  /** Without one the image draws only into its own Display form. */
  screen?: Screen;
  input?: InputDevices;
  sound?: SoundDevices;
  /** Without one the image has a clipboard of its own. */
  clipboard?: Clipboard;
}

/** `receive` gets each message from the thread, or undefined if it fails. */
export type StartThread = (receive: (message: unknown) => void) => Thread;

export interface Thread {
  post(message: unknown, transfer: ArrayBuffer[]): void;
  /** Receives a message that is waiting, where that is possible without a turn of the event loop. */
  poll?(): void;
}

export type Cancel = () => void;

/** From 1901, where Smalltalk counts time from, to 1970. */
export const EPOCH_SECONDS = 2_177_452_800;

export interface InputStream {
  /** The next bytes, or none at the end. */
  read(): Uint8Array | Promise<Uint8Array>;
  isTerminal?(): boolean;
}

export interface OutputStream {
  /** The bytes may be a view of the VM's memory, so copy any that are kept. */
  write(bytes: Uint8Array): void;
  isTerminal?(): boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Rows of red, green, blue and alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Screen {
  /** In the pixels of the Display form. */
  size(): Point;
  scaleFactor(): number;
  /** The image has another Display form. */
  replaceForm(): void;
  /** This part of the Display form is to be seen as it is now, whatever is drawn there next. */
  show(area: Rectangle): void;
  /** While updates are deferred, what the image draws is seen only through `show`. */
  setDeferring(isDeferring: boolean): void;
  /** The image has finished a frame. */
  present(): void;
  /** Whether a frame is on its way to be seen, or was a moment ago. */
  isAnimating(): boolean;
  setCursor(picture: Picture, hotSpot: Point): void;
  setFullScreen(isFull: boolean): void;
  beep(): void;
}

export enum EventType {
  Mouse = 1,
  Keyboard = 2,
  Drop = 3,
  Wheel = 7,
}

export enum Button {
  Blue = 1,
  Yellow = 2,
  Red = 4,
}

export enum Modifier {
  Shift = 1,
  Control = 2,
  Option = 4,
  Command = 8,
}

export enum Press {
  Character,
  Down,
  Up,
}

export enum Drag {
  Enter = 1,
  Move,
  Leave,
  Drop,
}

/** Where the mouse is, and the `Button` and `Modifier` bits. */
export interface MouseState extends Point {
  buttons: number;
  modifiers: number;
}

export type DeviceEvent =
  | ({ type: EventType.Mouse } & MouseState)
  /** A key is a code point, or one of Smalltalk's control characters. */
  | { type: EventType.Keyboard; press: Press; key: number; modifiers: number }
  /** In 120ths of a notch, rightwards and upwards. */
  | { type: EventType.Wheel; x: number; y: number; modifiers: number }
  /** The dropped files are among the platform's. */
  | { type: EventType.Drop; drag: Drag; x: number; y: number; modifiers: number; paths: string[] };

export interface InputDevices {
  listen(listener: (event: DeviceEvent) => void): void;
  /** The image has asked for input, and there was none that it had not seen. */
  polledInVain(): void;
  /** If an event is about to come that the image had better wait for, this settles once it has, or is overdue. */
  dueEvent(): Promise<void> | undefined;
}

/** Samples are 16 bits wide. */
export interface SoundDevices {
  /** Plays pairs of left and right samples after those before them. They arrive at the pace at which they play. */
  play(samples: Int16Array<ArrayBuffer>, rate: number): void;
  /** Answers whether the microphone may be used. The listener gets mono samples. */
  startRecording(rate: number, listener: (samples: Int16Array) => void): Promise<boolean>;
  stopRecording(): void;
}

export interface Clipboard {
  read(): string | Promise<string>;
  write(text: string): void;
}

/** A platform's `wallClockShift`, given its `now`. In whole seconds, so that the coarser clock adds no jitter. */
export function wallClockShiftFrom(now: number): number {
  return Math.round(((Date.now() + EPOCH_SECONDS * 1000) * 1000 - now) / 1e6) * 1e6;
}
