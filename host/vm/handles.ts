// Handles keep objects alive for the host, and follow them through collections and `become:`. Each is an index
// in an Array that the core treats as a root.

import { ClassIndex, Format, HEADER_BYTES, SLOT_BYTES, TAG_BITS } from "../../assembly/memory/layout.js";
import { HANDLE_TAG } from "../../assembly/status.js";
import { type SmalltalkError, takeHeld } from "./errors.js";
import { type Address, type Heap, NIL, type Oop } from "./heap.js";

export type Handle = number & { readonly isHandle: unique symbol };

const FIRST_CAPACITY = 64;

/** What stands for the object in a message, where the core reads the handle faster than the host could. */
export function operandFor(handle: Handle): number {
  return (handle << TAG_BITS) | HANDLE_TAG;
}

export class Handles {
  private readonly free: Handle[] = [];
  private used = 0;
  private capacity = 0;

  constructor(
    private readonly rootSlot: number,
    private readonly heap: Heap,
    /** Where a weak table is kept. */
    private readonly holder?: { handles: Handles; handle: Handle },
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
    return this.heap.field(this.table, handle);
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
    return new Handles(this.rootSlot, this.heap, { handles: this, handle: this.hold(NIL) });
  }

  private get table(): Address {
    const { holder } = this;
    return holder ? (holder.handles.get(holder.handle) as Address) : this.heap.wordAt(this.rootSlot) >>> 0;
  }

  private grow(): void {
    const { heap, holder } = this;
    const capacity = Math.max(FIRST_CAPACITY, this.capacity * 2);
    const table = heap.newObject(ClassIndex.Array, holder ? Format.Weak : Format.Indexable, capacity);
    if (this.capacity > 0) heap.filled(table, heap.slots(this.table));
    if (holder) heap.setSlot(holder.handles.table, holder.handle, table);
    else heap.write(this.rootSlot, table);
    this.capacity = capacity;
  }
}
