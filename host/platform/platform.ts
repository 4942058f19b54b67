// Everything that a VM may ask of the world. Node and the browser each implement this, and an embedder narrows
// it: a VM can reach nothing that its platform does not hold.

import type { FileSystem } from "./files.js";

export interface Platform {
  /** The compiled core, which every VM of a process shares. */
  core(): WebAssembly.Module | Promise<WebAssembly.Module>;
  /** Compiles a library's WebAssembly file. Without this, the library fetches the file from beside its own code. */
  libraryModule?(specifier: string): Promise<WebAssembly.Module>;
  /** Microseconds since 1901 in UTC. It never steps back. */
  now(): number;
  /** Calls back on a later turn of the event loop, without a timer's clamping if the delay is 0. */
  schedule(callback: () => void, options: { milliseconds: number; keepsAlive: boolean }): Cancel;
  files: FileSystem;
  environment: Readonly<Record<string, string | undefined>>;
  stdin?: InputStream;
  stdout: OutputStream;
  stderr: OutputStream;
  /** Without one the image draws only into its own Display form. */
  screen?: Screen;
  input?: InputDevices;
  /** Without one the image has a clipboard of its own. */
  clipboard?: Clipboard;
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

export interface Screen {
  /** In device pixels. */
  size(): Point;
  scaleFactor(): number;
  /** The image has changed this part of its Display form, or all of it, and wants it seen. */
  show(area?: Rectangle): void;
  /** Rows of 16 bits in the high half of each word, as in a Smalltalk cursor. */
  setCursor(cursor: { bits: Uint32Array; mask: Uint32Array | undefined; offset: Point }): void;
  setFullScreen(isFull: boolean): void;
  beep(): void;
}

export interface InputDevices {
  /** The listener is told whenever an event joins the queue. */
  listen(listener: () => void): void;
  /** Takes an event from the queue, as the eight integers that the image expects. */
  nextEvent(): readonly number[] | undefined;
  mousePosition(): Point;
  /** Buttons in the low three bits, and modifiers above. */
  mouseButtons(): number;
  /** Keystrokes for the polling primitives: the character in the low byte, and modifiers above. */
  readonly keys: number[];
}

export interface Clipboard {
  read(): string | Promise<string>;
  write(text: string): void;
}
