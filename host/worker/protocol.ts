// The messages between `wasmtalk/worker` and the thread that runs the image.

import type { BootOptions } from "../bridge/options.js";

export type ThreadOptions = Omit<BootOptions, "js" | "plugins" | "clock" | "files" | "stdout" | "stderr" | "signal"> & {
  /** A folder, in Node. */
  files?: string;
};

/** Data that structured cloning copies, or an object that stays in the thread. */
export type Carried = { data: unknown } | { object: number };

export type Request =
  | { kind: "boot"; options: ThreadOptions }
  | { kind: "evaluate"; source: string; bindings: [string, Carried][] }
  | { kind: "load"; source: string; fileName: string | undefined }
  | { kind: "send"; receiver: Carried; selector: string; args: Carried[] }
  | { kind: "toJS"; value: Carried }
  | { kind: "takeProfile" }
  | { kind: "snapshot" };

export type ToThread =
  { call: number; request: Request; timeout: number | undefined } | { abort: number } | { release: number };

export interface CarriedError {
  name: string;
  message: string;
  smalltalkStack?: string;
  exception?: Carried;
  exitCode?: number;
}

export type FromThread =
  | { call: number; answer: Carried }
  | { call: number; error: CarriedError }
  | { stream: "stdout" | "stderr"; text: string };
