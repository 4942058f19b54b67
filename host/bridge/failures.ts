// Why a primitive failed, kept until its method asks. Another process may run in between, so each has its own.

import type { Handle } from "../vm/handles.js";
import { activeProcess } from "../vm/stacks.js";
import type { Vm } from "../vm/vm.js";

/** A process may end, or never ask. */
const MOST_KEPT = 64;

export class Failures {
  private readonly kept: { process: Handle; reason: unknown }[] = [];

  constructor(private readonly vm: Vm) {}

  record(reason: unknown): void {
    const { handles } = this.vm;
    this.take();
    this.kept.push({ process: handles.hold(activeProcess(this.vm)), reason });
    for (const { process } of this.kept.splice(0, this.kept.length - MOST_KEPT)) handles.release(process);
  }

  take(): { reason: unknown } | undefined {
    const { handles } = this.vm;
    const index = this.kept.findIndex(({ process }) => handles.get(process) === activeProcess(this.vm));
    if (index < 0) return undefined;
    const [failure] = this.kept.splice(index, 1);
    handles.release(failure.process);
    return failure;
  }
}
