// What `run` takes and gives.

import type { Progress } from "./storage/server-folder.js";

export type { Progress };

export interface RunOptions {
  /** The URLs of more files to put beside the image, such as its sources or a project. */
  files?: (string | URL)[];
  /** What the image sees as its arguments. */
  args?: string[];
  /** The path under which the image sees its folder. */
  root?: string;
  /** The name of the browser store that keeps its files; by default its URL. With `false` nothing is kept. */
  store?: string | false;
  /** Writes go back to the image's folder on the server, which must take them as `wasmtalk open` does. */
  savesToServer?: boolean;
  /** The object that Smalltalk sees as `JS`. The VM then runs on the page's thread. */
  js?: object;
  /** A fixed size for the display, which is scaled to fit. By default it follows the canvas's size on the page. */
  size?: { width: number; height: number };
  /** Whether the image draws in device pixels. By default it does if it asks for the scale factor. */
  hiDpi?: boolean;
  /** Makes the right button yellow and the middle one blue. */
  swapButtons?: boolean;
  /** Asks before the page is left with unsaved work. By default it does if the image's files are kept. */
  warnsOnLeaving?: boolean;
  /** What fills the screen when the image asks for that; by default the canvas. */
  frame?: HTMLElement;
  jit?: "on" | "off" | "eager";
  /** The megabytes that the heap may hold. */
  maxMemory?: number;
  /** Stops the loading, or the image. */
  signal?: AbortSignal;
  /** By default the console. */
  stdout?(text: string): void;
  stderr?(text: string): void;
  onProgress?(progress: Progress): void;
  /** Something that the person should know, such as that a save failed. By default a warning on the console. */
  onNotice?(text: string): void;
}

export interface RunningImage {
  /** Resolves with the exit code when the image quits, and with nothing when it is stopped. Rejects if it fails. */
  readonly finished: Promise<number | undefined>;
  /** Evaluates Smalltalk with the image's own compiler, and answers the `printString` of the value. */
  evaluate(source: string): Promise<string>;
  /** A file as the image sees it now. */
  readFile(path: string): Promise<Uint8Array>;
  /** As the interrupt key does. */
  interrupt(): void;
  /** Gives it the keyboard. */
  focus(): void;
  /** Shows or hides a tablet's on-screen keyboard. */
  toggleKeyboard(): void;
  /** Holds the Command key for the next keystroke, which an on-screen keyboard cannot. */
  holdCommandKey(): void;
  setFullScreen(isFull: boolean): void;
  /** Ends the VM once what it has written is safe, and gives the canvas back. */
  stop(): Promise<void>;
}
