// How primitives are written in TypeScript. A plugin is a table of functions; each checks its arguments through
// its `PrimitiveCall`, and answers an oop, or nothing to answer the receiver. One that fails has changed nothing.

import { PrimitiveError } from "../../assembly/status.js";
import { type Address, FALSE, type Heap, type Oop, TRUE } from "./heap.js";
import type { Vm } from "./vm.js";

export { PrimitiveError };

// biome-ignore lint/suspicious/noConfusingVoidType: a function that only acts should fit
export type PrimitiveFunction = (call: PrimitiveCall) => Oop | void;

export type HostPrimitive =
  | PrimitiveFunction
  | {
      run: PrimitiveFunction;
      /** It may run Smalltalk, collect garbage or read contexts. It must read its arguments before it does. */
      reenters: true;
    }
  | {
      run: PrimitiveFunction;
      /** It reads and makes plain objects, and asks nothing else of the VM, so compiled code need not step down for it. */
      isLeaf: true;
    };

export function asLeaf(run: PrimitiveFunction): HostPrimitive {
  return { run, isLeaf: true };
}

export interface Plugin {
  /** The module that methods name; "" for the VM's own primitives. Several plugins may share one. */
  name: string;
  primitives: Record<string, HostPrimitive>;
  numbered?: Record<number, HostPrimitive>;
  /** Frees what the plugin holds outside the VM. */
  dispose?(): void;
}

/** Makes a plugin for one VM, before its image starts. */
export type PluginFactory = (vm: Vm) => Plugin;

/** Thrown to leave a primitive. It is no Error, whose stack would be costly. */
export class PrimitiveFailure {
  constructor(
    readonly error: PrimitiveError,
    readonly systemCode?: number,
  ) {}
}

/** Thrown to leave a primitive that is called again when the promise settles. */
export class PrimitivePending {
  constructor(readonly promise: Promise<unknown>) {}
}

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Arguments are counted from 0. Asking for one that is missing, or of another kind, fails the primitive. */
export class PrimitiveCall {
  constructor(
    readonly heap: Heap,
    /** The address of the receiver's slot; the arguments follow it. */
    readonly frame: number,
    readonly argumentCount: number,
    private settled: PromiseSettledResult<unknown> | undefined,
  ) {}

  get receiver(): Oop {
    return this.heap.read(this.frame);
  }

  fail(error = PrimitiveError.Generic): never {
    throw new PrimitiveFailure(error);
  }

  failWithSystemError(code: number): never {
    throw new PrimitiveFailure(PrimitiveError.OperatingSystem, code);
  }

  /**
   * The value of `start()`. If that is a promise, the VM waits, and runs the primitive again from its beginning
   * once it has settled; this call then answers its value or throws its reason. Use it once in a primitive.
   */
  awaited<T>(start: () => T | Promise<T>): T {
    const { settled } = this;
    this.settled = undefined;
    if (settled?.status === "rejected") throw settled.reason;
    if (settled) return settled.value as T;
    const value = start();
    if (value instanceof Promise) throw new PrimitivePending(value);
    return value;
  }

  argument(index: number): Oop {
    if (index >= this.argumentCount) this.fail(PrimitiveError.BadArgumentCount);
    return this.heap.read(this.frame + 8 * (index + 1));
  }

  /** A safe integer. */
  integer(index: number): number {
    const value = this.heap.integerValue(this.argument(index));
    return typeof value === "number" ? value : this.fail(PrimitiveError.BadArgument);
  }

  /** A safe integer that is not negative. */
  count(index: number): number {
    const value = this.integer(index);
    return value >= 0 ? value : this.fail(PrimitiveError.BadArgument);
  }

  boolean(index: number): boolean {
    const value = this.argument(index);
    return value === TRUE || (value === FALSE ? false : this.fail(PrimitiveError.BadArgument));
  }

  /** A pointer object with at least this many slots. */
  object(index: number, slotCount = 0): Address {
    const value = this.argument(index);
    return this.heap.hasSlots(value, slotCount) ? value : this.fail(PrimitiveError.BadArgument);
  }

  /** A live view of a byte object. */
  bytes(index: number): Uint8Array<ArrayBuffer> {
    const value = this.argument(index);
    return this.heap.isBytes(value) ? this.heap.bytes(value) : this.fail(PrimitiveError.BadArgument);
  }

  /** A byte or word string, each element a code point. */
  text(index: number): string {
    return this.heap.text(this.argument(index)) ?? this.fail(PrimitiveError.BadArgument);
  }

  /** A byte object that holds UTF-8, as file names do. */
  utf8(index: number): string {
    const bytes = this.bytes(index);
    try {
      return UTF8.decode(bytes);
    } catch {
      return this.fail(PrimitiveError.BadArgument);
    }
  }

  /** Call before writing into an object. */
  checkWritable(object: Oop): void {
    if (this.heap.isReadOnly(object)) this.fail(PrimitiveError.NoModification);
  }
}
