// What the optimizer's thread is sent, and what it does with it.

import { type Batch, compileBatch, type Order } from "./batch.js";
import { CopyView, type ZoneCopy } from "./zone-copy.js";

export interface Job {
  order: Order;
  zone: ZoneCopy;
}

export interface Reply {
  batch: Batch;
  /** The zone's buffer, which goes back and forth. */
  buffer: ArrayBuffer;
  milliseconds: number;
}

/** With fewer, this thread and the engine's own compilers take time from the VM. */
export function hasSpareCores(): boolean {
  return navigator.hardwareConcurrency >= 4;
}

export function runJob({ order, zone }: Job): Reply {
  const start = performance.now();
  const batch = compileBatch(new CopyView(zone), order);
  return { batch, buffer: zone.buffer, milliseconds: performance.now() - start };
}
