// The platform of a Node process, with all that a native VM may use.

import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { isFileError } from "../platform/files.js";
import {
  EPOCH_SECONDS,
  type InputStream,
  type OutputStream,
  type Platform,
  wallClockShiftFrom,
} from "../platform/platform.js";
import { realFiles } from "./files.js";

/** The path of a file that the build makes. The bundle lies beside those files; the sources do not. */
export function builtFile(name: string): string {
  const folder = import.meta.url.endsWith(".ts") ? "../../dist/" : "./";
  return fileURLToPath(new URL(folder + name, import.meta.url));
}

let core: WebAssembly.Module | undefined;

function monotonicMicroseconds(): number {
  const [seconds, nanoseconds] = process.hrtime();
  return seconds * 1e6 + Math.floor(nanoseconds / 1000);
}

const CLOCK_ORIGIN = (Date.now() + EPOCH_SECONDS * 1000) * 1000 - monotonicMicroseconds();
const LONGEST_TIMER = 2 ** 31 - 1;

/** Writes straight to the descriptor, so that nothing is left unwritten when the process exits. */
function outputTo(descriptor: number, stream: () => NodeJS.WriteStream): OutputStream {
  return {
    isTerminal: () => stream().isTTY === true,
    write(bytes) {
      for (let done = 0; done < bytes.length;) {
        try {
          done += fs.writeSync(descriptor, bytes, done);
        } catch (error) {
          if (!isFileError(error) || error.code !== "EAGAIN") throw error;
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
      }
    },
  };
}

let inputChunks: AsyncIterator<Uint8Array> | undefined;

const stdin: InputStream = {
  isTerminal: () => process.stdin.isTTY === true,
  async read() {
    inputChunks ??= process.stdin[Symbol.asyncIterator]();
    return (await inputChunks.next()).value ?? new Uint8Array();
  },
};

let networking: Promise<typeof import("./network.js")> | undefined;

/** Call before exiting, which would drop what sockets have yet to send. */
export async function finishSending(): Promise<void> {
  await (await networking)?.finishSending();
}

export const nodePlatform: Platform = {
  core() {
    core ??= new WebAssembly.Module(fs.readFileSync(builtFile("core.wasm")));
    return core;
  },
  startCompilerThread(receive) {
    const threads = process.getBuiltinModule("node:worker_threads");
    const { port1, port2 } = new threads.MessageChannel();
    const options = { execArgv: [], workerData: port2, transferList: [port2] };
    new threads.Worker(builtFile("compiler-thread.cjs"), options).on("error", () => receive(undefined)).unref();
    return {
      post: (message, transfer) => port1.postMessage(message, transfer),
      poll() {
        const waiting = threads.receiveMessageOnPort(port1);
        if (waiting) receive(waiting.message);
      },
    };
  },
  libraryModule: (specifier) => WebAssembly.compile(fs.readFileSync(createRequire(import.meta.url).resolve(specifier))),
  now: () => CLOCK_ORIGIN + monotonicMicroseconds(),
  wallClockShift: () => wallClockShiftFrom(CLOCK_ORIGIN + monotonicMicroseconds()),
  schedule(callback, { milliseconds, keepsAlive }) {
    // An immediate that is not referenced would not stop the event loop from sleeping.
    if (milliseconds === 0 && keepsAlive) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER));
    if (!keepsAlive) timer.unref();
    return () => clearTimeout(timer);
  },
  files: realFiles,
  async network() {
    networking ??= import("./network.js");
    return (await networking).nodeNetwork;
  },
  environment: process.env,
  stdin,
  stdout: outputTo(1, () => process.stdout),
  stderr: outputTo(2, () => process.stderr),
};
