// Calls from JavaScript into Smalltalk: converting the operands, running, and converting the answer or the error.

import { SLOT_BYTES } from "../../assembly/memory/layout.js";
import { CallUnwound, HeapFull, SmalltalkError, takeHeld, WouldWait } from "../vm/errors.js";
import { type Handle, operandFor } from "../vm/handles.js";
import type { Address, Oop } from "../vm/heap.js";
import { checkArgumentCount, type RunLoop, type WaitOptions } from "../vm/run-loop.js";
import type { Vm } from "../vm/vm.js";
import type { Bridge } from "./bridge.js";
import type { Links } from "./links.js";
import { Selector } from "./selectors.js";
import { PackageMissing, type Values } from "./values.js";

const BLOCK_SELECTORS = ["value", "value:", "value:value:", "value:value:value:"];

export class Calls {
  private readonly vm: Vm;
  private readonly loop: RunLoop;
  private readonly values: Values;
  private readonly links: Links;
  private readonly selectors = new Map<string, Selector>();
  private readonly blockSelectors: Selector[] = [];
  private readonly unwindings = new WeakMap<object, Handle>();
  private readonly droppedUnwindings = new FinalizationRegistry<Handle>((held) => this.vm.handles.release(held));
  /** For an image without exceptions: what JavaScript threw last, and the text of the error that it became. */
  lastThrown: { text: string; value: unknown } | undefined;

  constructor(private readonly bridge: Bridge) {
    this.vm = bridge.vm;
    this.loop = bridge.vm.loop;
    this.values = bridge.values;
    this.links = bridge.links;
  }

  selector(name: string): Selector {
    let selector = this.selectors.get(name);
    if (!selector) {
      selector = new Selector(name);
      this.selectors.set(name, selector);
    }
    return selector;
  }

  send(receiver: unknown, selector: Selector, args: readonly unknown[]): unknown {
    this.perform(receiver, selector, args);
    return this.values.read(this.loop.resultSlot);
  }

  sendRaw(receiver: unknown, selector: Selector, args: readonly unknown[]): unknown {
    return this.values.toProxy(this.sendForOop(receiver, selector, args));
  }

  sendNamed(receiver: unknown, name: string, ...args: unknown[]): unknown {
    return this.send(receiver, this.selector(name), args);
  }

  sendForOop(receiver: unknown, selector: Selector, args: readonly unknown[]): Oop {
    this.perform(receiver, selector, args);
    return this.vm.heap.read(this.loop.resultSlot);
  }

  private perform(receiver: unknown, selector: Selector, args: readonly unknown[]): void {
    const isReady = selector.symbol !== undefined && args.length === selector.argumentCount;
    const symbol = isReady ? (selector.symbol as Handle) : this.symbolOf(receiver, selector, args);
    try {
      this.writeOperands(receiver, args);
    } catch (error) {
      this.recoverFrom(error);
      this.writeOperands(receiver, args);
    }
    try {
      this.loop.sendWritten(operandFor(symbol), args.length);
    } catch (error) {
      throw this.outward(error);
    }
    this.bridge.catchUp();
  }

  sendAsync(receiver: unknown, selector: Selector, args: readonly unknown[], options?: WaitOptions): Promise<unknown> {
    return this.answerOf(() => {
      const symbol = this.symbolOf(receiver, selector, args);
      const [first, ...rest] = this.converted([receiver, ...args]);
      return this.vm.loop.sendAsync(first, this.vm.handles.get(symbol) as Address, rest, options);
    });
  }

  /** As JavaScript calls functions: arguments that the block does not take are dropped, and missing ones are nil. */
  callBlock(block: unknown, count: number, args: unknown[]): unknown {
    if (args.length !== count) args.length = count;
    if (count < BLOCK_SELECTORS.length) {
      this.blockSelectors[count] ??= this.selector(BLOCK_SELECTORS[count]);
      return this.send(block, this.blockSelectors[count], args);
    }
    const array = this.bridge.values.toProxy(this.vm.heap.newArray(this.converted(Array.from(args))));
    return this.sendNamed(block, "valueWithArguments:", array);
  }

  /** It falls back on the class's name, since printing should never be what fails. */
  printString(proxy: object): string {
    try {
      const text = this.sendNamed(proxy, "printString");
      if (typeof text === "string") return text;
    } catch (error) {
      if (!(error instanceof SmalltalkError) || error instanceof CallUnwound) throw error;
    }
    const { heap, reflection } = this.vm;
    return `an instance of ${reflection.className(heap.classOf(this.values.toSmalltalk(proxy)))}`;
  }

  /** Making room for one value, or a class for it, would move the others, so then all are converted again. */
  converted(values: readonly unknown[]): Oop[] {
    return this.making(() => values.map((value) => this.values.toSmalltalk(value)));
  }

  /** `make` must have no effect but making objects. */
  making<T>(make: () => T): T {
    try {
      return make();
    } catch (error) {
      this.recoverFrom(error);
      return make();
    }
  }

  /** For work that runs Smalltalk by other means than `send`. */
  running<T>(work: () => T): T {
    let answer: T;
    try {
      answer = work();
    } catch (error) {
      throw this.outward(error);
    }
    this.bridge.catchUp();
    return answer;
  }

  /** The same for asynchronous work, which cannot begin while Smalltalk is on the native stack. */
  async runningAsync<T>(work: () => Promise<T>): Promise<T> {
    if (this.vm.loop.isRunning) await undefined;
    try {
      return await work();
    } catch (error) {
      throw this.outward(error);
    } finally {
      this.bridge.catchUp();
    }
  }

  async answerOf(work: () => Promise<Handle>): Promise<unknown> {
    return this.values.toJS(this.vm.handles.release(await this.runningAsync(work)));
  }

  /** From a primitive, for what JavaScript has thrown. Answers whether that was an unwinding, which now goes on. */
  continuesUnwinding(thrown: unknown): boolean {
    if (!(thrown instanceof CallUnwound)) return false;
    const held = this.unwindings.get(thrown);
    if (held === undefined) return false;
    this.unwindings.delete(thrown);
    this.droppedUnwindings.unregister(thrown);
    return this.vm.core.continueUnwinding(this.vm.handles.release(held) as Address) !== 0;
  }

  /** What JavaScript should see of an error from the VM. */
  outward(error: unknown): unknown {
    if (!(error instanceof SmalltalkError) || this.vm.loop.ending) return error;
    this.bridge.catchUp();
    const held = takeHeld(error);
    if (held !== undefined && error instanceof CallUnwound) {
      this.unwindings.set(error, held);
      this.droppedUnwindings.register(error, held, error);
      return error;
    }
    const exception = held === undefined ? undefined : this.vm.handles.release(held);
    if (exception !== undefined) error.exception = this.bridge.kept(this.values.toJS(exception));
    const thrown = this.thrownBehind(error, exception);
    if (!thrown) return error;
    // It has only passed through JavaScript and Smalltalk frames that had no use for it.
    const isOurs = thrown.value instanceof SmalltalkError || thrown.value instanceof WouldWait;
    return isOurs ? thrown.value : Object.assign(error, { cause: thrown.value });
  }

  private thrownBehind(error: Error, exception: Oop | undefined): { value: unknown } | undefined {
    const { heap, reflection } = this.vm;
    const { lastThrown } = this;
    this.lastThrown = undefined;
    if (exception === undefined) return lastThrown && error.message.includes(lastThrown.text) ? lastThrown : undefined;
    if (heap.classOf(exception) !== reflection.global("JSError")) return undefined;
    const value = reflection.instanceVariable(exception, "thrown");
    return value === undefined ? undefined : { value: this.bridge.kept(this.values.toJS(value)) };
  }

  private writeOperands(receiver: unknown, args: readonly unknown[]): void {
    const slots = this.loop.callSlots;
    const link = this.links.linkOfProxy(receiver);
    if (link && !link.isReleased) this.vm.heap.writeShort(slots, operandFor(link.handle));
    else this.values.write(slots, receiver);
    for (let index = 0; index < args.length; index++) this.values.write(slots + SLOT_BYTES * (index + 1), args[index]);
  }

  private recoverFrom(error: unknown): void {
    if (this.vm.loop.ending) throw this.vm.loop.ending;
    if (error instanceof PackageMissing) this.running(() => this.bridge.installPackage());
    else if (error instanceof HeapFull) this.vm.core.collectGarbage();
    else throw error;
  }

  private symbolOf(receiver: unknown, selector: Selector, args: readonly unknown[]): Handle {
    if (args.length !== selector.argumentCount) {
      const wanted = `${selector.argumentCount} argument${selector.argumentCount === 1 ? "" : "s"}`;
      throw new TypeError(`#${selector.name} takes ${wanted}, not ${args.length}`);
    }
    checkArgumentCount(args.length);
    selector.symbol ??= this.vm.handles.hold(this.intern(receiver, selector.name));
    return selector.symbol;
  }

  /** Only a selector that the receiver does not implement needs the image's own symbol table. */
  private intern(receiver: unknown, name: string): Oop {
    const { heap, reflection } = this.vm;
    const found = reflection.lookUp(heap.classOf(this.converted([receiver])[0]), name);
    return found ? found.selector : this.running(() => this.vm.send(this.vm.newString(name), "asSymbol"));
  }
}
