// Handles keep objects alive for the host, and follow them through collections and `become:`. Each is an index
// in an Array that the core treats as a root.

import { ClassIndex, Format } from "../../assembly/memory/layout.js";
import type { ObjectAccess } from "./core.js";
import { type Address, type Heap, NIL, type Oop } from "./heap.js";

export type Handle = number & { readonly isHandle: unique symbol };

const FIRST_CAPACITY = 64;

export class Handles {
  private readonly free: Handle[] = [];
  private used = 0;
  private capacity = 0;

  constructor(
    private readonly core: ObjectAccess,
    private readonly heap: Heap,
  ) {}

  /** How many are held. */
  get count(): number {
    return this.used - this.free.length;
  }

  hold(value: Oop): Handle {
    if (this.count === this.capacity) this.grow();
    const handle = this.free.pop() ?? (this.used++ as Handle);
    this.heap.setSlot(this.table, handle, value);
    return handle;
  }

  get(handle: Handle): Oop {
    return this.heap.slot(this.table, handle);
  }

  /** Each handle is released once. Answers what it held. */
  release(handle: Handle): Oop {
    const value = this.get(handle);
    this.heap.setSlot(this.table, handle, NIL);
    this.free.push(handle);
    return value;
  }

  private get table(): Address {
    return this.core.handleTable() >>> 0;
  }

  private grow(): void {
    const capacity = Math.max(FIRST_CAPACITY, this.capacity * 2);
    const table = this.heap.newObject(ClassIndex.Array, Format.Indexable, capacity);
    this.core.setHandleTable(this.heap.filled(table, this.heap.slots(this.table)));
    this.capacity = capacity;
  }
}
