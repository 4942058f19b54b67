// One virtual machine: an instance of the core with an image in it, and the host's view of that.

import { JitEvent } from "../../assembly/execution/frame-layout.js";
import { BINDING_VALUE, Special } from "../../assembly/memory/layout.js";
import { LoadError } from "../../assembly/snapshot/load-error.js";
import { type Activity, type Fault, JitMode, Saving, SendCaches } from "../../assembly/status.js";
import type { Batch } from "../jit/batch.js";
import type { OptimizerExports } from "../jit/core-view.js";
import { Optimizer } from "../jit/optimizer.js";
import type { StressOptions } from "../jit/stress.js";
import { isFileError, reasonFor, unlessRefused } from "../platform/files.js";
import { readingImage } from "../platform/image-file.js";
import type { Platform } from "../platform/platform.js";
import type { Core } from "./core.js";
import { DISPOSED, FAULT_MESSAGES, ImageLoadError, ImageQuit, SmalltalkError, VmFault } from "./errors.js";
import { type Handle, Handles } from "./handles.js";
import { type Address, Heap, NIL, type Oop } from "./heap.js";
import { HostPrimitives } from "./host-primitives.js";
import { imageChunks } from "./image-chunks.js";
import { type Imports, type Instrument, instantiate } from "./instrument.js";
import { loadErrorMessage } from "./load-errors.js";
import type { PluginFactory } from "./plugin.js";
import { Reflection } from "./reflection.js";
import { RunLoop, type WaitOptions } from "./run-loop.js";
import { Statistics } from "./statistics.js";

export const JIT_MODES = { off: JitMode.Off, on: JitMode.On, eager: JitMode.Eager };
export const SEND_CACHES = {
  none: SendCaches.None,
  global: SendCaches.Global,
  monomorphic: SendCaches.Monomorphic,
  polymorphic: SendCaches.Polymorphic,
};

export interface VmOptions {
  platform: Platform;
  /** The absolute path of the image among the platform's files. */
  imagePath: string;
  plugins?: readonly PluginFactory[];
  /** What the image sees as its own arguments, as the VM's options, and as the VM's path. */
  args?: readonly string[];
  vmArguments?: readonly string[];
  vmPath?: string;
  jit?: keyof typeof JIT_MODES;
  caches?: keyof typeof SEND_CACHES;
  cachesIndexing?: boolean;
  withoutPasses?: string[];
  /** For testing the optimizer: makes compiled code step down at seeded points. */
  stress?: StressOptions;
  /** With more generated code than this, all of it is dropped. */
  codeCapBytes?: number;
  /** Hears of each module that the optimizer makes. */
  onCompiled?: (batch: Batch) => void;
  /** Hears what an image shows in its Transcript window. */
  onTranscript?: (text: string) => void;
  instruments?: readonly Instrument[];
  /** The milliseconds that one call may take. */
  timeout?: number;
  /** The megabytes that the heap may hold. */
  maxMemory?: number;
  /** Makes identity hashes repeat from run to run. */
  seed?: number;
}

/** A message that the receiver's class implements. Its oops are good only until Smalltalk runs. */
export interface Message {
  receiver: Oop;
  selector: string;
  args: Oop[];
}

export const UNSAVEABLE = "its objects do not fit in its format, or in memory";

/** The core's snapshot primitive waits under an id that no host primitive has. */
const SNAPSHOT_ID = 0;

export class Vm {
  readonly platform: Platform;
  readonly core: Core;
  readonly heap: Heap;
  readonly handles: Handles;
  readonly reflection: Reflection;
  readonly primitives = new HostPrimitives(this);
  readonly loop: RunLoop;
  readonly statistics: Statistics;
  readonly hasClosures: boolean;
  /** Made when the first method gets hot. */
  optimizer: Optimizer | undefined;
  /** Where the image saves itself; it may change this. */
  imagePath: string;
  /** What the image sees as its own arguments. */
  args: readonly string[];
  /** While set, it gets the image's snapshots in place of the file, and answers whether it took them. */
  takeSnapshot: ((chunks: Uint8Array[] | undefined) => boolean) | undefined;
  /** Called inside the primitive whenever the image asks for mouse or keyboard input. */
  onInputPoll: (() => void) | undefined;

  /** Loads the image. It does not run until `start`. */
  static async load(options: VmOptions): Promise<Vm> {
    return new Vm(await options.platform.core(), options);
  }

  private constructor(
    module: WebAssembly.Module,
    readonly options: VmOptions,
  ) {
    this.platform = options.platform;
    this.imagePath = options.imagePath;
    this.args = options.args ?? [];
    this.statistics = new Statistics(this.platform.now());
    this.core = instantiate(module, this.imports(), this);
    if (options.maxMemory !== undefined) this.core.setHeapLimit(options.maxMemory * 2 ** 20);
    readingImage(this.imagePath, () => this.readImage());
    this.hasClosures = this.core.imageHasClosures() !== 0;
    this.heap = new Heap(this.core, (behavior) => this.reflection.wrapsUtf8(behavior));
    this.handles = new Handles(this.core.handleTableSlot(), this.heap);
    this.reflection = new Reflection(this.core, this.heap);
    this.loop = new RunLoop(this);
    for (const makePlugin of options.plugins ?? []) this.primitives.add(makePlugin(this));
  }

  /** Resumes the process that saved the image. It runs when the loop does. */
  start(): void {
    const { jit = "on", caches = "polymorphic", cachesIndexing = true, seed } = this.options;
    this.core.configure(JIT_MODES[jit], SEND_CACHES[caches], cachesIndexing);
    this.core.seedIdentityHashes(seed ?? Math.random() * 2 ** 31);
    this.core.start();
  }

  /** Sends a message that the receiver's class implements, and runs until it answers. */
  send(receiver: Oop, selector: string, ...args: Oop[]): Oop {
    return this.loop.send(receiver, this.selectorFor(receiver, selector), args);
  }

  /** The same in a new process, while the event loop turns. The caller must release the answer. */
  async sendAsync({ receiver, selector, args }: Message, options?: WaitOptions): Promise<Handle> {
    return this.loop.sendAsync(receiver, this.selectorFor(receiver, selector), args, options);
  }

  /** A string of the image's own kind for the text. */
  newString(text: string): Address {
    return this.heap.newString(text, () => this.reflection.wideStringClass());
  }

  signalSemaphore(externalIndex: number): void {
    if (this.loop.ending) return;
    this.core.signalExternalSemaphore(externalIndex);
    this.loop.wake();
  }

  /** As the interrupt key does. */
  interrupt(): void {
    this.core.signalInterrupt();
    this.loop.wake();
  }

  /** From a primitive: nothing runs after it. */
  quit(exitCode: number): void {
    this.loop.endSlice();
    this.loop.end(new ImageQuit(exitCode));
  }

  /** Writes a line on standard error. */
  warn(text: string): void {
    unlessRefused(() => this.platform.stderr.write(new TextEncoder().encode(`wasmtalk: ${text}\n`)));
  }

  dispose(): void {
    this.loop.end(new Error(DISPOSED));
    this.primitives.dispose();
  }

  private selectorFor(receiver: Oop, name: string): Address {
    const behavior = this.heap.classOf(receiver);
    const found = this.reflection.lookUp(behavior, name);
    if (!found) throw new SmalltalkError(`${this.reflection.className(behavior)} does not understand #${name}`);
    return found.selector;
  }

  private readImage(): void {
    const { core, imagePath } = this;
    const file = this.platform.files.open(imagePath, "read");
    try {
      const size = file.size();
      const address = core.imageBuffer(size) >>> 0;
      const error = address === 0 ? LoadError.TooLarge : core.loadImage(file.read(this.view(address, size), 0));
      if (error !== LoadError.None) throw new ImageLoadError(imagePath, loadErrorMessage(error));
    } finally {
      file.close();
    }
  }

  private view(address: number, size: number): Uint8Array {
    return new Uint8Array(this.core.memory.buffer, address >>> 0, size >>> 0);
  }

  /** Where the files save asynchronously, the core asks a second time to learn how that went. */
  private saveSnapshot(canWait: boolean): Saving {
    const { files } = this.platform;
    const outcome = this.primitives.outcomeFor(SNAPSHOT_ID);
    if (outcome === "waiting") return Saving.Pending;
    try {
      if (outcome?.status === "rejected") throw outcome.reason;
      if (outcome) return Saving.Done;
      const chunks = this.resumableImage();
      if (this.takeSnapshot) return this.takeSnapshot(chunks) ? Saving.Done : Saving.Failed;
      if (!chunks) return this.failToSave(UNSAVEABLE);
      if (files.replaceAsync) {
        if (!canWait) return this.failToSave("the method that saves it has just been changed");
        this.primitives.waitFor(SNAPSHOT_ID, files.replaceAsync(this.imagePath, chunks));
        return Saving.Pending;
      }
      files.replace(this.imagePath, chunks);
      // That took long, and the host may have a signal or a time limit to see to.
      this.loop.endSlice();
      return Saving.Done;
    } catch (error) {
      if (!isFileError(error)) throw error;
      return this.failToSave(reasonFor(error));
    }
  }

  private resumableImage(): Uint8Array[] | undefined {
    const { core, heap } = this;
    const scheduler = heap.slot(heap.special(Special.SchedulerAssociation), BINDING_VALUE);
    core.setBoundaryEnding(this.reflection.lookUp(heap.classOf(scheduler), "terminateActive")?.selector ?? NIL);
    try {
      return imageChunks(core);
    } finally {
      core.setBoundaryEnding(NIL);
    }
  }

  private failToSave(reason: string): Saving {
    this.warn(`cannot save ${this.imagePath}: ${reason}`);
    return Saving.Failed;
  }

  private newOptimizer(): Optimizer {
    const { jit, withoutPasses = [], stress, codeCapBytes, onCompiled } = this.options;
    const core = this.core as Core & OptimizerExports;
    const { startCompilerThread: startThread } = this.platform;
    return new Optimizer(core, {
      isEager: jit === "eager",
      withoutPasses,
      stress,
      codeCapBytes,
      onCompiled,
      startThread,
      isAnimating: () => this.platform.screen?.isAnimating() ?? false,
    });
  }

  private imports(): Imports {
    const { platform, primitives, statistics } = this;
    return {
      fault(reason: Fault): never {
        throw new VmFault(FAULT_MESSAGES[reason]);
      },
      clock: () => platform.now(),
      activityEnded: (activity: Activity, start: number) => statistics.record(activity, platform.now() - start),
      findHostPrimitive: primitives.find.bind(primitives),
      callHostPrimitive: primitives.call.bind(primitives),
      sampleTaken() {},
      saveSnapshot: (canWait: number) => this.saveSnapshot(canWait !== 0),
      timeIsUp: () => this.loop.isOutOfTime,
      jitEvent: (event: JitEvent, subject: number, frame: number) => {
        if (event === JitEvent.Hot) this.optimizer ??= this.newOptimizer();
        this.optimizer?.handle(event, subject, frame);
      },
    };
  }
}
