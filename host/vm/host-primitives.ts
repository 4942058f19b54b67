// The primitives of a VM's plugins. The core asks for one by number or name when it first meets its method, and
// from then on calls it by an id.

import { Answer, HOST_PRIMITIVE_REENTERS, PrimitiveError } from "../../assembly/status.js";
import { HeapFull } from "./errors.js";
import type { Oop } from "./heap.js";
import {
  type HostPrimitive,
  type Plugin,
  PrimitiveCall,
  PrimitiveFailure,
  type PrimitiveFunction,
  PrimitivePending,
} from "./plugin.js";
import type { Vm } from "./vm.js";

const NAMED_PRIMITIVE = 117;

export function primitiveName(module: string, name: string): string {
  return module ? `${module}.${name}` : name;
}

export class HostPrimitives {
  /** The primitives that methods have asked for in vain. */
  readonly missing = new Set<string>();
  private readonly plugins: Plugin[] = [];
  private readonly functions: PrimitiveFunction[] = [];
  private readonly ids = new Map<HostPrimitive, number>();
  /** What the primitive that last answered Pending waits for. */
  private pending: { id: number; outcome?: PromiseSettledResult<unknown> } | undefined;

  constructor(private readonly vm: Vm) {}

  /** A later plugin's primitive replaces an earlier one's, in methods that have not run yet. */
  add(plugin: Plugin): void {
    this.plugins.unshift(plugin);
  }

  get moduleNames(): string[] {
    return [...new Set(this.plugins.map(({ name }) => name))].filter(Boolean).reverse();
  }

  get isWaiting(): boolean {
    return this.pending !== undefined && this.pending.outcome === undefined;
  }

  numbered(index: number): HostPrimitive | undefined {
    return this.plugins.find((plugin) => plugin.numbered?.[index])?.numbered?.[index];
  }

  named(module: string, name: string): HostPrimitive | undefined {
    return this.plugins.find((each) => each.name === module && Object.hasOwn(each.primitives, name))?.primitives[name];
  }

  /** The core's import `findHostPrimitive`. */
  find(index: number, moduleAddress: number, nameAddress: number): number {
    const isNamed = index === NAMED_PRIMITIVE;
    const [module, name] = [moduleAddress, nameAddress].map((each) => (isNamed && this.vm.heap.text(each >>> 0)) || "");
    const primitive = isNamed ? this.named(module, name) : this.numbered(index);
    if (!primitive) {
      this.missing.add(isNamed ? primitiveName(module, name) : `${index}`);
      return 0;
    }
    const reenters = typeof primitive !== "function";
    if (!this.ids.has(primitive)) this.ids.set(primitive, this.functions.push(reenters ? primitive.run : primitive));
    return (this.ids.get(primitive) ?? 0) | (reenters ? HOST_PRIMITIVE_REENTERS : 0);
  }

  /** The core's import `callHostPrimitive`. */
  call(id: number, frame: number, argumentCount: number, answer: number): void {
    const { heap } = this.vm;
    const settled = this.pending?.id === id ? this.pending.outcome : undefined;
    if (settled) this.pending = undefined;
    const call = new PrimitiveCall(heap, frame, argumentCount, settled);
    let result: Oop;
    try {
      result = this.functions[(id & ~HOST_PRIMITIVE_REENTERS) - 1](call) ?? call.receiver;
    } catch (thrown) {
      result = this.answerFor(thrown, id);
    }
    heap.write(answer, result);
  }

  private answerFor(thrown: unknown, id: number): Answer {
    const { core } = this.vm;
    if (thrown instanceof PrimitivePending) {
      const pending: typeof this.pending = { id };
      this.pending = pending;
      Promise.allSettled([thrown.promise]).then(([outcome]) => {
        pending.outcome = outcome;
        this.vm.loop.wake();
      });
      return Answer.Pending;
    }
    if (thrown instanceof HeapFull) core.fail(PrimitiveError.NoMemory);
    else if (!(thrown instanceof PrimitiveFailure)) throw thrown;
    else if (thrown.systemCode === undefined) core.fail(thrown.error);
    else core.failWithSystemError(BigInt(thrown.systemCode));
    return Answer.Failed;
  }

  dispose(): void {
    for (const plugin of this.plugins.splice(0)) plugin.dispose?.();
  }
}
