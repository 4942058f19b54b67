// A running image that the host works in: a VM and the adapter for its dialect.

import { Special } from "../../assembly/memory/layout.js";
import type { Definition } from "../compiler/formats/definitions.js";
import { readPackage, type SourceText } from "../compiler/formats/read.js";
import { STANDARD_PLUGINS } from "../plugins/index.js";
import { SmalltalkError } from "../vm/errors.js";
import type { Handle } from "../vm/handles.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { WaitOptions } from "../vm/run-loop.js";
import { type Message, UNSAVEABLE, Vm, type VmOptions } from "../vm/vm.js";
import { withLineFeeds } from "./breakpoints.js";
import type { Bindings, Dialect } from "./dialect.js";
import { dialectFor } from "./index.js";

/** A start-up that polls for input this often is showing a dialog, and will get no further. */
const POLLS_OF_A_DIALOG = 250;

/** Morphic polls for input, draws and rests in each cycle. */
const CYCLES_TO_SETTLE = 4;
/** In polls or rests, for an interface that only polls, as MVC does, or only rests. */
const LONGEST_SETTLING = 1000;

/** How often the image has polled for input, and how often it has had nothing to do. */
interface Activity {
  polls: number;
  rests: number;
}

export class NoCompiler extends Error {
  override name = "NoCompiler";

  constructor() {
    super("this image has no compiler, so it cannot evaluate source text");
  }
}

export class Session {
  /** Loads an image with the standard plugins and any others. It has not run yet; see `startUp`. */
  static async open(options: VmOptions): Promise<Session> {
    const vm = await Vm.load({ ...options, plugins: [...STANDARD_PLUGINS, ...(options.plugins ?? [])] });
    vm.start();
    return new Session(vm, await dialectFor(vm));
  }

  private constructor(
    readonly vm: Vm,
    private readonly adapter: Dialect | undefined,
  ) {}

  get hasCompiler(): boolean {
    return this.adapter !== undefined;
  }

  get dialect(): Dialect {
    if (!this.adapter) throw new NoCompiler();
    return this.adapter;
  }

  /** Runs the image's own start-up, and no more: its user interface may not have drawn anything yet. */
  startUp(options?: WaitOptions): Promise<void> {
    const hasStarted = this.adapter?.hasStarted ?? ((isQuiet: boolean) => isQuiet);
    let seen = 0;
    const isEnough = ({ polls, rests }: Activity): boolean => {
      const isQuiet = polls + rests > seen;
      seen = polls + rests;
      return hasStarted(isQuiet) || polls >= POLLS_OF_A_DIALOG || rests === Number.POSITIVE_INFINITY;
    };
    return this.watch(isEnough, { sliceMilliseconds: 1, ...options });
  }

  /** Lets the user interface catch up with what it has put off, and draw. */
  settle(options?: WaitOptions): Promise<void> {
    if (this.vm.heap.special(Special.Display) === NIL) return Promise.resolve();
    let [cycles, pollsAtRest, restsSeen] = [0, 0, 0];
    return this.watch(({ polls, rests }) => {
      if (rests > restsSeen) {
        if (polls > pollsAtRest) cycles++;
        [pollsAtRest, restsSeen] = [polls, rests];
      }
      return cycles >= CYCLES_TO_SETTLE || Math.max(polls, rests) > LONGEST_SETTLING;
    }, options);
  }

  evaluate(source: string, bindings: Bindings = {}): Oop {
    return this.send(this.dialect.evaluation(source, bindings));
  }

  /** The caller must release the answer. */
  async evaluateAsync(source: string, bindings: Bindings = {}, options?: WaitOptions): Promise<Handle> {
    return this.vm.sendAsync(this.dialect.evaluation(source, bindings), options);
  }

  /** Evaluates, and answers the `printString` of the value. */
  async print(source: string, options?: WaitOptions): Promise<string> {
    const { handles, heap } = this.vm;
    const receiver = handles.release(await this.evaluateAsync(source, {}, options));
    const printed = handles.release(await this.vm.sendAsync({ receiver, selector: "printString", args: [] }, options));
    const text = heap.text(printed);
    if (text === undefined) throw new SmalltalkError("printString did not answer a string");
    return withLineFeeds(text);
  }

  /** Files in one file, or the files of a package. */
  fileIn(sources: SourceText[]): void {
    for (const definition of readPackage(sources)) {
      for (const message of this.dialect.definition(definition)) this.send(message);
    }
  }

  async fileInAsync(sources: SourceText[], options?: WaitOptions): Promise<void> {
    for (const definition of readPackage(sources)) await this.define(definition, options);
  }

  async define(definition: Definition, options?: WaitOptions): Promise<void> {
    const { vm } = this;
    for (const message of this.dialect.definition(definition)) vm.handles.release(await vm.sendAsync(message, options));
  }

  /** The image saves itself in its own way, and this answers the parts of the file instead of writing them. */
  async snapshot(options?: WaitOptions): Promise<Uint8Array[]> {
    const { vm } = this;
    await this.settle(options);
    const taken: (Uint8Array[] | undefined)[] = [];
    vm.takeSnapshot = (chunks) => {
      taken.push(chunks);
      vm.loop.endSlice();
      return chunks !== undefined;
    };
    try {
      vm.handles.release(await vm.sendAsync(this.dialect.snapshot(), options));
      if (taken.length === 0) await vm.loop.runUntil(() => taken.length > 0, options);
    } finally {
      vm.takeSnapshot = undefined;
    }
    if (!taken[0]) throw new SmalltalkError(`cannot save the image: ${UNSAVEABLE}`);
    return taken[0];
  }

  private send({ receiver, selector, args }: Message): Oop {
    return this.vm.send(receiver, selector, ...args);
  }

  private async watch(isEnough: (activity: Activity) => boolean, options?: WaitOptions): Promise<void> {
    const { vm } = this;
    const { idleCount } = vm.loop;
    let polls = 0;
    vm.onInputPoll = () => {
      polls++;
      vm.loop.endSlice();
    };
    let lastCount = 0;
    // An image that has just come to rest with no timer to wait for will rest for ever.
    const rests = (): number => {
      const count = vm.loop.idleCount - idleCount;
      const isFinal = count > lastCount && vm.core.wakeTime() === Number.POSITIVE_INFINITY;
      lastCount = count;
      return isFinal ? Number.POSITIVE_INFINITY : count;
    };
    try {
      await vm.loop.runUntil(() => isEnough({ polls, rests: rests() }), options);
    } finally {
      vm.onInputPoll = undefined;
    }
  }
}
