// The primitives of a VM's plugins. The core asks for one by number or name when it first meets its method, and
// from then on calls it by an id.

import { Answer, HOST_PRIMITIVE_IS_LEAF, HOST_PRIMITIVE_REENTERS, PrimitiveError } from "../../assembly/status.js";
import { HeapFull, Unrepresentable } from "./errors.js";
import type { Handle } from "./handles.js";
import type { Oop } from "./heap.js";
import {
  type HostPrimitive,
  type Plugin,
  PrimitiveCall,
  PrimitiveFailure,
  type PrimitiveFunction,
  PrimitivePending,
} from "./plugin.js";
import { activeProcess } from "./stacks.js";
import type { Vm } from "./vm.js";

const NAMED_PRIMITIVE = 117;
const FLAGS = HOST_PRIMITIVE_REENTERS | HOST_PRIMITIVE_IS_LEAF;

function flagOf(primitive: HostPrimitive): number {
  if (typeof primitive === "function") return 0;
  return "reenters" in primitive ? HOST_PRIMITIVE_REENTERS : HOST_PRIMITIVE_IS_LEAF;
}

export function primitiveName(module: string, name: string): string {
  return module ? `${module}.${name}` : name;
}

/** A primitive that has answered Pending. Processes of a higher priority run meanwhile, and may wait as well. */
interface Wait {
  id: number;
  process: Handle;
  outcome?: PromiseSettledResult<unknown>;
}

export class HostPrimitives {
  /** The primitives that methods have asked for in vain. */
  readonly missing = new Set<string>();
  private readonly plugins: Plugin[] = [];
  private readonly functions: PrimitiveFunction[] = [];
  private readonly ids = new Map<HostPrimitive, number>();
  private readonly waits = new Set<Wait>();

  constructor(private readonly vm: Vm) {}

  /** A later plugin's primitive replaces an earlier one's, in methods that have not run yet. */
  add(plugin: Plugin): void {
    this.plugins.unshift(plugin);
  }

  get moduleNames(): string[] {
    return [...new Set(this.plugins.map(({ name }) => name))].filter(Boolean).reverse();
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
    if (!this.ids.has(primitive)) {
      const number = this.functions.push(typeof primitive === "function" ? primitive : primitive.run);
      this.ids.set(primitive, number | flagOf(primitive));
    }
    return this.ids.get(primitive) ?? 0;
  }

  /** The core's import `callHostPrimitive`. */
  call(id: number, frame: number, argumentCount: number, answer: number): void {
    const { heap } = this.vm;
    const outcome = this.outcomeFor(id);
    if (outcome === "waiting") {
      heap.write(answer, Answer.Pending);
      return;
    }
    const call = new PrimitiveCall(heap, frame, argumentCount, outcome);
    let result: Oop;
    try {
      result = this.functions[(id & ~FLAGS) - 1](call) ?? call.receiver;
    } catch (thrown) {
      result = this.answerFor(thrown, id);
    }
    heap.write(answer, result);
  }

  /** The active process's primitive is about to answer Pending. */
  waitFor(id: number, promise: Promise<unknown>): void {
    const wait: Wait = { id, process: this.vm.handles.hold(activeProcess(this.vm)) };
    this.waits.add(wait);
    Promise.allSettled([promise]).then(([outcome]) => {
      wait.outcome = outcome;
      this.vm.loop.wake();
    });
  }

  /** What has come of the promise that the active process waits for in this primitive, if there is one. */
  outcomeFor(id: number): PromiseSettledResult<unknown> | "waiting" | undefined {
    const wait = this.waits.size > 0 ? this.waitOf(activeProcess(this.vm)) : undefined;
    if (wait?.id === id && !wait.outcome) return "waiting";
    if (wait) this.forgetWait(activeProcess(this.vm));
    return wait?.id === id ? wait.outcome : undefined;
  }

  /** For a process that will not call its waiting primitive again. */
  forgetWait(process: Oop): void {
    const wait = this.waitOf(process);
    if (!wait) return;
    this.waits.delete(wait);
    this.vm.handles.release(wait.process);
  }

  private waitOf(process: Oop): Wait | undefined {
    return [...this.waits].find((each) => this.vm.handles.get(each.process) === process);
  }

  private answerFor(thrown: unknown, id: number): Answer {
    const { core } = this.vm;
    if (thrown instanceof PrimitivePending) {
      this.waitFor(id, thrown.promise);
      return Answer.Pending;
    }
    if (thrown instanceof HeapFull) core.fail(PrimitiveError.NoMemory);
    else if (thrown instanceof Unrepresentable) core.fail(PrimitiveError.Inappropriate);
    else if (!(thrown instanceof PrimitiveFailure)) throw thrown;
    else if (thrown.systemCode === undefined) core.fail(thrown.error);
    else core.failWithSystemError(BigInt(thrown.systemCode));
    return Answer.Failed;
  }

  dispose(): void {
    for (const plugin of this.plugins.splice(0)) plugin.dispose?.();
  }
}
