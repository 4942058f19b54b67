// What an image holds by a handle: a ByteArray with a random number for this run and the number of an entry. One
// that was saved in an image is not valid when that image is resumed.

import { HEADER_BYTES } from "../../assembly/memory/layout.js";
import type { Heap, Oop } from "../vm/heap.js";
import { type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";

const HANDLE_BYTES = 8;

export class HandleTable<Entry> {
  readonly entries = new Map<number, Entry>();
  private readonly run = 1 + Math.floor(Math.random() * 0x7ffffffe);
  private nextNumber = 0;

  constructor(private readonly heap: Heap) {}

  /** Answers its number; they count from 0. */
  add(entry: Entry): number {
    this.entries.set(this.nextNumber, entry);
    return this.nextNumber++;
  }

  newHandle(number: number): Oop {
    return this.heap.newBytes(new Uint8Array(Uint32Array.of(this.run, number).buffer));
  }

  /** The entry for the first argument, if it is still there. */
  entryFor(call: PrimitiveCall): Entry | undefined {
    return this.entries.get(this.numberIn(call));
  }

  remove(call: PrimitiveCall): void {
    this.entries.delete(this.numberIn(call));
  }

  private numberIn(call: PrimitiveCall): number {
    const { heap } = this;
    const handle = call.argument(0);
    if (!heap.isBytes(handle) || heap.byteCount(handle) !== HANDLE_BYTES) return call.fail(PrimitiveError.BadArgument);
    return heap.wordAt(handle + HEADER_BYTES) === this.run ? heap.wordAt(handle + HEADER_BYTES + 4) : -1;
  }
}
