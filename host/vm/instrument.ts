// How a VM is measured. An instrument stands between the core and the host and wraps the calls that cross, so a
// VM without one pays nothing.

import type { JitEvent } from "../../assembly/execution/frame-layout.js";
import type { Activity, Fault, Saving } from "../../assembly/status.js";
import type { Core } from "./core.js";
import type { Vm } from "./vm.js";

/** assembly/imports.ts */
export type Imports = {
  fault(reason: Fault): never;
  clock(): number;
  timeIsUp(): boolean;
  activityEnded(activity: Activity, start: number): void;
  findHostPrimitive(index: number, module: number, name: number): number;
  callHostPrimitive(id: number, frame: number, argumentCount: number, answer: number): void;
  jitEvent(event: JitEvent, subject: number, frame: number): void;
  sampleTaken(entries: number, depth: number): void;
  saveSnapshot(canWait: number): Saving;
};

export interface Instrument {
  /** The VM is still being made: keep it, but do not use it yet. */
  wrapImports(imports: Imports, vm: Vm): Imports;
  wrapExports?(core: Core): Core;
}

export function instantiate(module: WebAssembly.Module, plain: Imports, vm: Vm): Core {
  const { instruments = [] } = vm.options;
  const imports = instruments.reduce((wrapped, each) => each.wrapImports(wrapped, vm), plain);
  const core = new WebAssembly.Instance(module, { imports }).exports as unknown as Core;
  return instruments.reduce((wrapped, each) => each.wrapExports?.(wrapped) ?? wrapped, core);
}
