// Calls from Smalltalk into JavaScript: the primitives of image/JavaScript, and those that an embedder supplies.
// Each converts its operands before it runs any JavaScript, which may call Smalltalk and so move them.

import { HEADER_BYTES, SLOT_BYTES } from "../../assembly/memory/layout.js";
import { WouldWait } from "../vm/errors.js";
import { FALSE, NIL, type Oop } from "../vm/heap.js";
import type { HostPrimitive, Plugin, PrimitiveCall } from "../vm/plugin.js";
import { apply, type Callable, construct, describe } from "./access.js";
import type { Bridge } from "./bridge.js";
import { Failures } from "./failures.js";
import { propertyNamedBy } from "./selectors.js";

/** Thrown for a message that names no property. */
const NO_PROPERTY = Symbol("no such property");

/** What a selector asks of a JavaScript object. */
interface Request {
  property: string;
  get(target: unknown): unknown;
  mayConstruct: boolean;
  /** `JS Map` answers the function, where `map clear` calls it. */
  namesConstructor: boolean;
}

export class Primitives {
  private readonly failures: Failures;
  private readonly requests = new Map<Oop, Request>();
  private epoch = 0;

  constructor(private readonly bridge: Bridge) {
    this.failures = new Failures(bridge.vm);
  }

  /** A primitive that is a JavaScript function of the receiver and the arguments. It fails if that throws. */
  converting(action: Callable): HostPrimitive {
    const { values } = this.bridge;
    return this.crossing((call) => {
      const operands = [values.toJS(call.receiver)];
      for (let index = 0; index < call.argumentCount; index++) operands.push(values.toJS(call.argument(index)));
      return action(...operands);
    });
  }

  plugin(): Plugin {
    const { access, copies, values, vm } = this.bridge;
    const { heap } = vm;
    const primitives: Record<string, HostPrimitive> = {
      primitiveUnderstand: this.crossing((call) => {
        const message = call.object(0, 2);
        return this.perform(call.receiver, heap.field(message, 0), heap.field(message, 1));
      }),
      primitivePerform: this.crossing((call) => this.perform(call.receiver, call.argument(0), call.argument(1))),
      primitiveValue: this.converting((target, ...args) => (target as Callable)(...args)),
      primitiveApply: this.crossing((call) => (values.toJS(call.receiver) as Callable)(...this.listAt(call.object(0)))),
      primitiveGet: this.converting((target, key) => access.get(target, access.key(key))),
      primitiveHas: this.converting((target, key) => access.has(target, access.key(key))),
      primitiveSet: this.converting((target, key, value) => access.set(target, access.key(key), value)),
      primitiveDelete: this.converting((target, key) => access.delete(target, access.key(key))),
      primitiveTypeOf: this.converting((target) => typeof target),
      primitiveIterator: this.converting((target) => (target as Iterable<unknown>)[Symbol.iterator]()),
      primitiveCopyToSmalltalk: this.converting((target) => copies.toSmalltalk(target)),
      primitiveCopyToJavaScript: this.converting((_, object) => copies.toJS(object)),
      primitiveAsString: this.converting(describe),
      primitiveShortText: this.converting((target) =>
        describe(target)
          .slice(0, 80)
          .replace(/[^ -~]+/g, " "),
      ),
      primitiveWhenSettled: this.converting((promise, outcome, semaphore) => {
        if (vm.core.activeCallDepth() > 0) throw new WouldWait();
        this.whenSettled(promise, this.bridge.kept(outcome), this.bridge.kept(semaphore));
      }),
      primitiveTakeFailure: () => {
        const failure = this.failures.take();
        if (!failure) return NIL;
        return failure.reason === NO_PROPERTY ? FALSE : heap.newArray(this.failureParts(failure.reason));
      },
    };
    return { name: "JSBridgePlugin", primitives, dispose: () => this.bridge.links.clear() };
  }

  private crossing(action: (call: PrimitiveCall) => unknown): HostPrimitive {
    const { bridge } = this;
    const { calls, values } = bridge;
    const { loop } = bridge.vm;
    const run = (call: PrimitiveCall): Oop => {
      try {
        bridge.catchUp();
        const answer = action(call);
        if (loop.ending) throw loop.ending;
        if (typeof answer === "number") return values.toSmalltalk(answer);
        return bridge.links.objectFor(answer) ?? calls.converted([answer])[0];
      } catch (thrown) {
        if (loop.ending) throw loop.ending;
        if (calls.continuesUnwinding(thrown)) return NIL;
        this.failures.record(bridge.kept(thrown));
        return call.fail();
      }
    };
    return { run, reenters: true };
  }

  private listAt(array: Oop): unknown[] {
    const { values, vm } = this.bridge;
    if (!vm.heap.isArray(array)) throw new TypeError("the arguments must be an Array");
    const list = new Array(vm.heap.slotCount(array));
    for (let index = 0; index < list.length; index++)
      list[index] = values.read(array + HEADER_BYTES + index * SLOT_BYTES);
    return list;
  }

  private requestFor(selector: Oop): Request {
    const { access, links, vm } = this.bridge;
    if (links.epoch !== this.epoch) {
      this.requests.clear();
      this.epoch = links.epoch;
    }
    let request = this.requests.get(selector);
    if (!request) {
      const name = vm.heap.text(selector) ?? "";
      const property = propertyNamedBy(name);
      const namesConstructor = /^[A-Z][^:]*$/.test(name);
      request = { property, get: access.getterOf(property), mayConstruct: property === "new", namesConstructor };
      this.requests.set(selector, request);
    }
    return request;
  }

  private perform(receiver: Oop, selector: Oop, array: Oop): unknown {
    const { access, links, values } = this.bridge;
    const target = links.linkAt(receiver)?.value ?? values.toJS(receiver);
    const { property, get, mayConstruct, namesConstructor } = this.requestFor(selector);
    const args = this.listAt(array);
    if (mayConstruct && typeof target === "function") return construct(target, args);
    const value = get(target);
    if (typeof value === "function" && !namesConstructor) return apply(value as Callable, target, args);
    if (value === undefined && !access.has(target, property)) throw NO_PROPERTY;
    if (args.length === 0) return value;
    if (args.length > 1) throw new TypeError(`${property} is not a function`);
    access.set(target, property, args[0]);
    return target;
  }

  /** The text and the value. Reporting a throw must not fail in its turn. */
  private failureParts(thrown: unknown): Oop[] {
    const { calls, values, vm } = this.bridge;
    let text = "";
    vm.loop.withoutCalls(() => {
      text = thrown instanceof WouldWait ? thrown.message : describe(thrown);
    });
    if (vm.reflection.global("Error") === NIL) calls.lastThrown = { text: text.slice(0, 20), value: thrown };
    try {
      return [values.toMessageText(text), values.toSmalltalk(thrown)];
    } catch {
      return [values.toMessageText(text), NIL];
    }
  }

  /** Stores in the outcome whether the promise was kept, and its value or its failure, and signals the semaphore. */
  private async whenSettled(promise: unknown, outcome: unknown, semaphore: unknown): Promise<void> {
    const { calls, values, vm } = this.bridge;
    const [settled] = await Promise.allSettled([promise]);
    if (vm.loop.ending) return;
    let parts: Oop[];
    try {
      if (settled.status === "rejected") throw settled.reason;
      parts = calls.converted([true, settled.value]);
    } catch (reason) {
      parts = [FALSE, vm.heap.newArray(this.failureParts(reason))];
    }
    const array = values.toSmalltalk(outcome);
    if (vm.heap.hasSlots(array, parts.length)) vm.heap.filled(array, parts);
    await calls
      .sendAsync(semaphore, calls.selector("signal"), [], { timeout: Number.POSITIVE_INFINITY })
      .catch((error) => vm.loop.ending ?? vm.warn(describe(error)));
  }
}
