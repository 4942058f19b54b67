// The VMs' side of the optimizer's thread. They all share it, and it has one job at a time.

import type { StartThread, Thread } from "../platform/platform.js";
import type { Order } from "./batch.js";
import type { CoreView } from "./core-view.js";
import type { Job, Reply } from "./jobs.js";
import { copyZone } from "./zone-copy.js";

/** It holds no VM, so a job that is never collected keeps none alive. */
export interface Ticket {
  reply?: Reply;
}

const threads = new WeakMap<StartThread, CompilerThread>();

export class CompilerThread {
  hasFailed = false;
  /** Undefined while the thread has it. */
  private buffer: ArrayBuffer | undefined = new ArrayBuffer(0);
  private ticket: Ticket = {};
  private thread: Thread | undefined;

  static shared(start: StartThread): CompilerThread {
    const thread = threads.get(start) ?? new CompilerThread(start);
    threads.set(start, thread);
    return thread;
  }

  private constructor(start: StartThread) {
    try {
      this.thread = start((reply) => this.receive(reply as Reply | undefined));
    } catch {
      // A page's policy, or Node's permission model, may forbid threads.
      this.hasFailed = true;
    }
  }

  /** Whether its answers come however long the VM keeps the event loop waiting. */
  get isAlwaysHeard(): boolean {
    return this.thread?.poll !== undefined;
  }

  /** Answers whether it can take a job. */
  poll(): boolean {
    if (this.buffer === undefined) this.thread?.poll?.();
    return this.buffer !== undefined && !this.hasFailed;
  }

  /** Only after `poll` has answered true. */
  send(view: CoreView, order: Order): Ticket {
    const zone = copyZone(view, this.buffer as ArrayBuffer);
    this.thread?.post({ order, zone } satisfies Job, [zone.buffer]);
    this.buffer = undefined;
    this.ticket = {};
    return this.ticket;
  }

  private receive(reply: Reply | undefined): void {
    this.hasFailed = reply === undefined;
    this.buffer = reply?.buffer;
    this.ticket.reply = reply;
  }
}
