// Handles keep objects alive for the host, and follow them through collections and `become:`. Each is an index
// in an Array that the core treats as a root.

import { ClassIndex, Format, HEADER_BYTES, SLOT_BYTES } from "../../assembly/memory/layout.js";
import type { ObjectAccess } from "./core.js";
import { type SmalltalkError, takeHeld } from "./errors.js";
import { type Address, type Heap, NIL, type Oop } from "./heap.js";

export type Handle = number & { readonly isHandle: unique symbol };

const FIRST_CAPACITY = 64;

export class Handles {
  private readonly free: Handle[] = [];
  private used = 0;
  private capacity = 0;

  constructor(
    private readonly core: Pick<ObjectAccess, "handleTable" | "setHandleTable">,
    private readonly heap: Heap,
    private readonly format = Format.Indexable,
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
    return this.heap.read(this.table + HEADER_BYTES + handle * SLOT_BYTES);
  }

  /** Each handle is released once. Answers what it held. */
  release(handle: Handle): Oop {
    const value = this.get(handle);
    this.heap.write(this.table + HEADER_BYTES + handle * SLOT_BYTES, NIL);
    this.free.push(handle);
    return value;
  }

  /** Releases the exception of an error that has been dealt with. */
  forget(error: SmalltalkError): void {
    const held = takeHeld(error);
    if (held !== undefined) this.release(held);
  }

  /** A new table, whose handles keep nothing alive, and read as nil once their object has been collected. */
  newWeakTable(): Handles {
    let table = this.hold(NIL);
    const holder = {
      handleTable: () => this.get(table) as Address,
      setHandleTable: (grown: Address) => {
        this.release(table);
        table = this.hold(grown);
      },
    };
    return new Handles(holder, this.heap, Format.Weak);
  }

  private get table(): Address {
    return this.core.handleTable() >>> 0;
  }

  private grow(): void {
    const capacity = Math.max(FIRST_CAPACITY, this.capacity * 2);
    const table = this.heap.newObject(ClassIndex.Array, this.format, capacity);
    this.core.setHandleTable(this.heap.filled(table, this.heap.slots(this.table)));
    this.capacity = capacity;
  }
}
