// JavaScriptPlugin: SqueakJS's bridge, for images that carry its JSObjectProxy. Its rules differ from those of
// host/bridge: arguments are copied, strings arrive as proxies, and a block becomes a function that answers a
// promise. A primitive that fails leaves a text, from whose first word the image learns how to try again.

import { ClassIndex } from "../../assembly/memory/layout.js";
import { type Callable, construct, describe } from "../bridge/access.js";
import type { Bridge } from "../bridge/bridge.js";
import { Failures } from "../bridge/failures.js";
import { Kind } from "../bridge/kinds.js";
import { propertyNamedBy } from "../bridge/selectors.js";
import { argumentCountOfBlock } from "../bridge/values.js";
import { type Address, FALSE, NIL, type Oop, TRUE } from "../vm/heap.js";
import type { HostPrimitive, Plugin, PrimitiveCall } from "../vm/plugin.js";
import { activeProcess } from "../vm/stacks.js";

const DEEPEST_ARGUMENT = 1000;

interface Callback {
  block: unknown;
  args: unknown[];
  resolve(value: unknown): void;
}

export function squeakJsPlugin(bridge: Bridge): Plugin {
  const { access, links, values, vm } = bridge;
  const { heap, handles } = vm;
  const failures = new Failures(vm);
  let callbackSemaphore = 0;
  /** The image starts a process for each signal. That takes the next callback, and then goes by its proxy. */
  const queued: Callback[] = [];
  const running = new Map<unknown, Callback>();

  function toJS(oop: Oop, depth = 0): unknown {
    if (oop === NIL || oop === TRUE || oop === FALSE) return values.toJS(oop);
    const link = links.linkAt(oop);
    if (link?.isForeign) return link.value;
    const kind = bridge.kinds.of(oop);
    if (kind === Kind.Integer || kind === Kind.Float) return Number(values.plainValue(oop));
    if (kind === Kind.String || heap.isBytes(oop)) return heap.text(oop);
    if (kind === Kind.Block) return functionFor(oop);
    if (heap.classIndexOf(oop) !== ClassIndex.Array) throw "asJSArgument is needed first";
    if (depth > DEEPEST_ARGUMENT) throw "the argument is nested too deeply";
    const elements = heap.slots(oop);
    const association = vm.reflection.global("Association");
    if (elements.length === 0 || !elements.every((each) => heap.classOf(each) === association)) {
      return elements.map((each) => toJS(each, depth + 1));
    }
    return Object.fromEntries(elements.map((each) => heap.slots(each).map((part) => toJS(part, depth + 1))));
  }

  function toSmalltalk(value: unknown, proxyClass: Oop): Oop {
    const isPlain = value === null || ["undefined", "boolean", "number", "bigint"].includes(typeof value);
    if (isPlain || links.linkOfProxy(value)) return values.toSmalltalk(value);
    const proxy = heap.newInstance(proxyClass as Address);
    links.addForeign(proxy, access.admitted(value));
    return proxy;
  }

  /** Nil in place of a value that may not cross. */
  function admitted(value: unknown, proxyClass: Oop): Oop {
    return access.admits(value) ? toSmalltalk(value, proxyClass) : NIL;
  }

  function functionFor(oop: Oop): Callable {
    if (callbackSemaphore === 0) throw "CallbackSemaphore is needed first";
    const length = argumentCountOfBlock(heap, oop);
    const block = bridge.kept(values.toProxy(oop));
    return (...given) =>
      new Promise((resolve) => {
        queued.push({ block, args: Array.from({ length }, (_, index) => given[index]), resolve });
        vm.signalSemaphore(callbackSemaphore);
      });
  }

  const processKey = (): unknown => bridge.kept(values.toProxy(activeProcess(vm)));

  function activeCallback(call: PrimitiveCall): Callback {
    const callback = running.get(processKey()) ?? queued.shift() ?? call.fail();
    running.set(processKey(), callback);
    return callback;
  }

  /** A proxy that no primitive made, as `JS` is, stands for the global object. */
  function targetOf(proxy: Oop): unknown {
    const link = links.linkAt(proxy);
    return link?.isForeign ? link.value : access.root;
  }

  function understand(call: PrimitiveCall): unknown {
    const target = targetOf(call.receiver);
    const isGlobal = !links.linkAt(call.receiver)?.isForeign;
    const [selector, array] = heap.slots(call.object(0, 2));
    const property = propertyNamedBy(heap.text(selector) ?? "");
    const args = heap.slots(array).map((each) => toJS(each));
    if (property === "new" && !isGlobal) return construct(target, args);
    if (!access.has(target, property)) throw `Property not found: ${property}`;
    const value = access.get(target, property);
    if (typeof value === "function" && (!isGlobal || args.length > 0)) return Reflect.apply(value, target, args);
    if (args.length === 0) return value;
    if (args.length > 1) throw `Property ${property} is not a function`;
    return access.set(target, property, args[0]);
  }

  /** JavaScript may call Smalltalk through the other bridge, so what is needed afterwards is held. */
  function guarded(action: (call: PrimitiveCall) => unknown, answer = toSmalltalk): HostPrimitive {
    const run = (call: PrimitiveCall): Oop => {
      const proxyClass = handles.hold(heap.classOf(call.receiver));
      try {
        const value = action(call);
        return answer(value, handles.get(proxyClass));
      } catch (thrown) {
        if (vm.loop.ending) throw vm.loop.ending;
        if (bridge.calls.continuesUnwinding(thrown)) return NIL;
        failures.record(thrown);
        return call.fail();
      } finally {
        handles.release(proxyClass);
      }
    };
    return { run, reenters: true };
  }

  const text = (value: unknown): Oop => values.toMessageText(describe(value));
  const takeFailure = (call: PrimitiveCall): unknown => (failures.take() ?? call.fail()).reason;

  return {
    name: "JavaScriptPlugin",
    primitives: {
      primitiveDoUnderstand: guarded(understand),
      primitiveAt: guarded((call) => access.get(targetOf(call.receiver), access.key(toJS(call.argument(0))))),
      primitiveAtPut: guarded((call) => {
        const value = bridge.kept(values.toProxy(call.argument(1)));
        access.set(targetOf(call.receiver), access.key(toJS(call.argument(0))), toJS(call.argument(1)));
        return value;
      }),
      primitiveAsString: guarded((call) => targetOf(call.receiver), text),
      primitiveTypeof: guarded((call) => typeof targetOf(call.receiver), text),
      primitiveSqueakAsJSObject(call) {
        if (!heap.isPointers(call.receiver)) call.fail();
        links.addForeign(call.receiver as Address, bridge.kept(values.toProxy(call.argument(0))));
      },
      primitiveInitCallbacks(call) {
        callbackSemaphore = call.count(0);
      },
      primitiveGetActiveCallbackBlock: (call) => values.toSmalltalk(activeCallback(call).block),
      primitiveGetActiveCallbackArgs: (call) =>
        heap.newArray(activeCallback(call).args.map((each) => admitted(each, call.receiver))),
      primitiveReturnFromCallback(call) {
        const callback = running.get(processKey()) ?? call.fail();
        running.delete(processKey());
        try {
          callback.resolve(toJS(call.argument(0)));
        } catch {
          callback.resolve(`a ${vm.reflection.className(heap.classOf(call.argument(0)))}`);
        }
      },
      primitiveGetError(call) {
        const reason = takeFailure(call);
        return text(reason instanceof Error ? reason.message : reason);
      },
      primitiveGetErrorObject: (call) => admitted(takeFailure(call), heap.classOf(call.receiver)),
    },
  };
}
