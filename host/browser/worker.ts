// The script of the worker that a VM runs in.

import { type Endpoint, expose, wrap } from "comlink";
import { Machine } from "./machine/machine.js";
import type { PageCalls, Settings } from "./protocol.js";

export class MachineInWorker extends Machine {
  override start(settings: Settings): Promise<boolean> {
    return super.start(settings, wrap(globalThis as unknown as Endpoint) as unknown as PageCalls);
  }
}

expose(new MachineInWorker());
