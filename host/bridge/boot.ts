// `boot`, for Node and the browser alike. The image's platform is put together here from what was passed, piece by
// piece, so that it holds nothing else.

import { Session } from "../dialects/session.js";
import { type FileSystem, folderOf, mountFiles, routedFiles } from "../platform/files.js";
import { type ImageFile, locateImage } from "../platform/image-file.js";
import { MemoryFiles } from "../platform/memory-files.js";
import { EPOCH_SECONDS, type OutputStream, type Platform } from "../platform/platform.js";
import { ImageLoadError, ImageQuit, SmalltalkError } from "../vm/errors.js";
import { NIL } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";
import { describe } from "./access.js";
import type { Smalltalk } from "./api.js";
import { Bridge } from "./bridge.js";
import { type BootOptions, checkOptions, type Output, writerTo } from "./options.js";
import { smalltalkOn } from "./smalltalk.js";

/** What differs between Node and a browser. */
export interface Environment {
  platform: Pick<
    Platform,
    "core" | "libraryModule" | "now" | "wallClockShift" | "schedule" | "network" | "startCompilerThread"
  >;
  console(stream: "stdout" | "stderr"): Output;
  /** The image with only its own files, whose changes stay in memory. Without a location, the built-in one. */
  image(location?: string | URL): Promise<ImageFile>;
  folder(path: string): FileSystem;
  /** The chunk file of image/JavaScript. */
  bridgeSource(): Promise<string>;
}

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];

export function imageInBytes(bytes: Uint8Array, name = "main.image"): Promise<ImageFile> {
  const isZip = ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  const path = `/image/${name.replace(/\.(zip|image)$/i, "")}.${isZip ? "zip" : "image"}`;
  const files = new MemoryFiles(folderOf(path), bytes.length + 2 ** 30);
  files.add(path, bytes);
  return locateImage(files, path, { isSandboxed: true });
}

export async function fetchBytes(url: URL): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new ImageLoadError(url.href, (error as Error).message);
  }
}

export async function fetchImage(url: URL): Promise<ImageFile> {
  return imageInBytes(await fetchBytes(url), /[\w.-]{1,100}$/.exec(url.pathname)?.[0]);
}

/** An image that lies among the granted files uses them for its own as well. */
async function filesFor(environment: Environment, { image, files }: BootOptions): Promise<ImageFile> {
  const isFolder = typeof files === "string";
  if (files && !isFolder && typeof image === "string") {
    await files.prepare?.(image);
    if (files.status(image)) return locateImage(files, image);
  }
  const isBytes = image instanceof Uint8Array || image instanceof ArrayBuffer;
  const own = await (isBytes ? imageInBytes(new Uint8Array(image)) : environment.image(image));
  if (files === undefined) return own;
  if (!isFolder) return { path: own.path, files: mountFiles(files, folderOf(own.path), own.files) };
  const folder = environment.folder(files);
  const working = folder.workingDirectory;
  const outside = routedFiles(working, (path) => [own.files, path]);
  // The built-in image and a zip's contents are not the embedder's to overwrite, or are not real files.
  const both = mountFiles(outside, working, folder);
  const isReal = image !== undefined && both.status(own.path) !== undefined;
  return { path: own.path, files: isReal ? both : mountFiles(both, folderOf(own.path), own.files) };
}

/** A clock may stand still or step back, but the core's timers need one that never does the latter. */
function microsecondsOf(clock: () => number): () => number {
  let latest = Number.NEGATIVE_INFINITY;
  return () => {
    const now = Math.floor((clock() + EPOCH_SECONDS * 1000) * 1000);
    if (!Number.isFinite(now)) throw new TypeError("the option `clock` must answer a number");
    latest = Math.max(latest, now);
    return latest;
  };
}

function reportBackgroundErrors({ calls, vm }: Bridge): void {
  vm.loop.onError = (thrown) => {
    if (thrown instanceof ImageQuit) return;
    const error = calls.outward(thrown);
    const stack = error instanceof SmalltalkError ? error.smalltalkStack : "";
    vm.warn([error instanceof Error ? error.message : describe(error), stack].filter(Boolean).join("\n"));
  };
}

export async function bootIn(environment: Environment, options: BootOptions = {}): Promise<Smalltalk> {
  checkOptions(options);
  const { args, jit, timeout, maxMemory, seed, signal } = options;
  const { path, files } = await filesFor(environment, options);
  let vm: Vm | undefined;
  const streamTo = (name: "stdout" | "stderr"): OutputStream => {
    const [decoder, write] = [new TextDecoder(), writerTo(options[name] ?? environment.console(name))];
    return { write: (bytes) => vm?.loop.withoutCalls(() => write(decoder.decode(bytes, { stream: true }))) };
  };
  const { core, libraryModule, now, wallClockShift, schedule, network } = environment.platform;
  const platform: Platform = {
    core,
    libraryModule,
    schedule,
    now: options.clock ? microsecondsOf(options.clock) : now,
    wallClockShift: options.clock ? undefined : wallClockShift,
    files,
    network: options.network ? network : undefined,
    environment: {},
    stdout: streamTo("stdout"),
    stderr: streamTo("stderr"),
  };
  const profiler = options.profile ? new (await import("../profiler/profiler.js")).Profiler() : undefined;
  const instruments = profiler && [profiler.stopwatch];
  let hasStarted = false;
  function onTranscript(text: string): void {
    try {
      if (hasStarted) platform.stdout.write(new TextEncoder().encode(text));
    } catch (error) {
      vm?.loop.end(error as Error);
    }
  }
  const settings = { instruments, onTranscript, args, jit, timeout, maxMemory, seed };
  const session = await Session.open({ platform, imagePath: path, ...settings });
  vm = session.vm;
  try {
    const bridge = new Bridge(vm, options.js);
    for (const [name, functions] of Object.entries(options.plugins ?? {})) {
      const entries = Object.entries(functions).map(([key, action]) => [key, bridge.primitives.converting(action)]);
      vm.primitives.add({ name, primitives: Object.fromEntries(entries) });
    }
    const lacksPackage = vm.reflection.global("JSObject") === NIL;
    const source = lacksPackage ? [{ file: "JavaScript.st", text: await environment.bridgeSource() }] : [];
    bridge.installPackage = () => session.fileIn(source);
    const patiently = { signal, timeout: Number.POSITIVE_INFINITY };
    await bridge.calls.runningAsync(() => session.startUp(patiently));
    if (options.js && session.hasCompiler)
      await bridge.calls.runningAsync(() => session.fileInAsync(source, patiently));
    hasStarted = true;
    reportBackgroundErrors(bridge);
    vm.loop.runInBackground();
    return smalltalkOn(session, bridge, profiler);
  } catch (error) {
    vm.dispose();
    throw error;
  }
}
