// What every command that runs an image shares: opening it as the options say, the time limit, and the work at
// the end (--save, --screenshot, --stats, --profile).

import { bridgePlugin } from "../bridge/bridge.js";
import { Session } from "../dialects/session.js";
import { type Replacement, realFiles, replaceFiles } from "../node/files.js";
import { builtFile, nodePlatform } from "../node/platform.js";
import { type FileSystem, isFileError, readWholeFile, reasonFor, unlessRefused } from "../platform/files.js";
import { changesPathFor, locateImage } from "../platform/image-file.js";
import type { OutputStream, Platform } from "../platform/platform.js";
import { ImageQuit, SmalltalkError, SyntaxFault, TimeoutError } from "../vm/errors.js";
import { describeProcesses } from "../vm/stacks.js";
import type { Vm, VmOptions } from "../vm/vm.js";
import { type Invocation, UsageError } from "./arguments.js";
import { withoutInterrupts } from "./interrupts.js";

/** What a shell reports for a command that a closed pipe has ended. */
const BROKEN_PIPE = 141;

/** A file that the command line names cannot be written. */
export class OutputError extends Error {}

function endingOnClosedPipe(stream: OutputStream): OutputStream {
  return {
    ...stream,
    write(bytes) {
      try {
        stream.write(bytes);
      } catch (error) {
        if (isFileError(error) && error.code === "EPIPE") process.exit(BROKEN_PIPE);
        throw error;
      }
    },
  };
}

const stdout = endingOnClosedPipe(nodePlatform.stdout);
const stderr = endingOnClosedPipe(nodePlatform.stderr);

export function printLine(text: string): void {
  writing("standard output", () => stdout.write(Buffer.from(`${text}\n`)));
}

export function printError(text: string): void {
  // If this cannot be written there is nowhere left to say so, and the exit code must still be right.
  unlessRefused(() => stderr.write(Buffer.from(text)));
}

export function printErrorLine(text: string): void {
  printError(`${text}\n`);
}

/** The message, over the Smalltalk stack if there is one. */
export function describeError(error: Error): string {
  return [error.message, error instanceof SmalltalkError && error.smalltalkStack].filter(Boolean).join("\n");
}

const commandFiles: FileSystem = {
  ...realFiles,
  get workingDirectory() {
    return realFiles.workingDirectory;
  },
  replace: (path, chunks) => withoutInterrupts(() => realFiles.replace(path, chunks)),
};

export async function vmOptionsFor({ options, vmArguments }: Invocation, args: string[] = []): Promise<VmOptions> {
  const isSandboxed = options.sandbox ?? false;
  const { path, files } = await locateImage(commandFiles, options.image ?? builtFile("wasmtalk.image"), {
    isSandboxed,
  });
  const environment = isSandboxed ? {} : nodePlatform.environment;
  const network = isSandboxed ? undefined : nodePlatform.network;
  const platform: Platform = { ...nodePlatform, files, environment, network, stdout, stderr };
  return {
    platform,
    imagePath: path,
    plugins: [bridgePlugin(isSandboxed ? undefined : globalThis)],
    args,
    // Pharo looks here to learn that nobody is watching.
    // Pharo looks for the first of these, and Cuis for the second.
    vmArguments: [...vmArguments, "--headless", "-nodisplay"],
    vmPath: isSandboxed ? undefined : process.argv[1],
    jit: options.jit,
    caches: options.caches,
    cachesIndexing: !options["no-at-cache"],
    withoutPasses: options["without-pass"],
    maxMemory: options["max-memory"],
  };
}

type SessionExtras = Pick<Platform, "stdin"> & Pick<VmOptions, "instruments" | "onCompiled">;

/** Opens the image with these arguments, and lets `work` run it. It has not started up yet. */
export async function withSession(
  invocation: Invocation,
  args: string[],
  work: (session: Session) => Promise<void>,
  { stdin = nodePlatform.stdin, instruments = [], onCompiled }: SessionExtras = {},
): Promise<void> {
  const { save, screenshot, stats, profile, timeout } = invocation.options;
  const options = await vmOptionsFor(invocation, args);
  const isMeasured = stats || profile !== undefined;
  const measures = isMeasured ? (await import("./instruments.js")).measuring(invocation.options) : undefined;
  const session = await Session.open({
    ...options,
    platform: { ...options.platform, stdin },
    instruments: measures ? [...instruments, measures.instrument] : instruments,
    onCompiled,
  });
  const { vm } = session;
  const stop = (): void => vm.loop.end(new TimeoutError(`timed out after ${timeout} s`, describeProcesses(vm)));
  const limit = { milliseconds: (timeout ?? 0) * 1000, keepsAlive: true };
  const cancelTimer = timeout === undefined ? undefined : nodePlatform.schedule(stop, limit);
  if (timeout !== undefined) vm.loop.endTime = nodePlatform.now() + timeout * 1e6;
  const writeDisplay = async (): Promise<void> => {
    if (screenshot !== undefined)
      writeOutputFile(screenshot, [await (await import("./screenshot.js")).displayAsPng(vm)]);
  };
  let hasFailed = false;
  try {
    try {
      await work(session);
      if (screenshot !== undefined) await session.settle();
    } catch (error) {
      if (error instanceof SmalltalkError) await writeDisplay().catch(({ message }) => vm.warn(message));
      if (!(error instanceof ImageQuit)) throw error;
      await writeDisplay();
      if (save !== undefined) throw new UsageError(`the image quit before it could be saved as ${save}`);
      throw error;
    }
    await writeDisplay();
    if (save !== undefined) await saveAs(session, save);
  } catch (error) {
    hasFailed = !(error instanceof ImageQuit && error.exitCode === 0);
    throw error;
  } finally {
    cancelTimer?.();
    measures?.report(vm, hasFailed);
  }
}

function writing(name: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw isFileError(error) ? new OutputError(`cannot write ${name}: ${reasonFor(error)}`) : error;
  }
}

/** Its companions are replaced just before it, or not at all. */
export function writeOutputFile(path: string, chunks: Uint8Array[], companions: Replacement[] = []): void {
  writing(path, () => withoutInterrupts(() => replaceFiles([...companions, [path, chunks]])));
}

/** The changes go first: an image may point into newer changes, but must not point past their end. */
async function saveAs(session: Session, path: string): Promise<void> {
  const chunks = await session.snapshot();
  const changes = changesOf(session.vm);
  writeOutputFile(path, chunks, changes && [[changesPathFor(path), [changes]]]);
}

function changesOf({ platform: { files }, imagePath }: Vm): Uint8Array | undefined {
  const path = changesPathFor(imagePath);
  return files.status(path) && readWholeFile(files, path);
}

/** Runs the start-up of an image that must have a compiler, and files in what --load names. */
export async function startWork(session: Session, { options }: Invocation): Promise<void> {
  session.dialect;
  const packages = options.load?.map((await import("./sources.js")).readSources) ?? [];
  await session.startUp();
  try {
    for (const sources of packages) await session.fileInAsync(sources);
  } catch (error) {
    throw error instanceof SyntaxFault ? new UsageError(error.message) : error;
  }
}
