// The side of `wasmtalk/worker` that runs the image. It holds each object that the other side knows by number.

import type { BootOptions, CallOptions, Smalltalk } from "../bridge/public.js";
import { SmalltalkError } from "../vm/errors.js";
import type { Carried, CarriedError, FromThread, Request, ToThread } from "./protocol.js";

/** Proxies have a prototype of their own, and structured cloning would make them empty objects. */
function isData(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== "object" || value === null) return typeof value !== "function";
  if (ArrayBuffer.isView(value) || seen.has(value)) return true;
  seen.add(value);
  if (value instanceof Map) return [...value].flat().every((each) => isData(each, seen));
  if (value instanceof Set || Array.isArray(value)) return [...value].every((each) => isData(each, seen));
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every((each) => isData(each, seen));
}

/** Answers what to call with each message. */
export function serve(
  boot: (options: BootOptions) => Promise<Smalltalk>,
  post: (message: FromThread) => void,
): (message: ToThread) => void {
  let st: Smalltalk;
  const calls = new Map<number, AbortController>();
  /** An object is sent again while a release is on its way, so each sending is counted. */
  const objects = new Map<number, { value: unknown; sendings: number }>();
  const numbers = new Map<unknown, number>();
  let lastNumber = 0;

  function carried(value: unknown): Carried {
    if (Object(value) !== value) return { data: value };
    const object = numbers.get(value) ?? ++lastNumber;
    numbers.set(value, object);
    objects.set(object, { value, sendings: (objects.get(object)?.sendings ?? 0) + 1 });
    return { object };
  }

  function release(object: number): void {
    const held = objects.get(object);
    if (!held || --held.sendings > 0) return;
    objects.delete(object);
    numbers.delete(held.value);
  }

  const valueIn = (value: Carried): unknown =>
    "data" in value ? st.toSmalltalk(value.data) : objects.get(value.object)?.value;

  async function answer(request: Request, options: CallOptions): Promise<Carried> {
    switch (request.kind) {
      case "boot": {
        const to = (stream: "stdout" | "stderr") => (text: string) => post({ stream, text });
        st = await boot({ ...request.options, stdout: to("stdout"), stderr: to("stderr"), signal: options.signal });
        return { data: undefined };
      }
      case "evaluate": {
        const bindings = Object.fromEntries(request.bindings.map(([name, value]) => [name, valueIn(value)]));
        return carried(await st.evaluateAsync(request.source, bindings, options));
      }
      case "load":
        return { data: await st.loadAsync(request.source, request.fileName, options) };
      case "send":
        return carried(
          await st.sendAsync(valueIn(request.receiver), request.selector, request.args.map(valueIn), options),
        );
      case "toJS": {
        const data = st.toJS(valueIn(request.value));
        if (!isData(data)) throw new TypeError("only collections of numbers, strings, Booleans and nil can be copied");
        return { data };
      }
      case "takeProfile":
        return { data: st.takeProfile() };
      case "snapshot":
        return { data: await st.snapshot(options) };
    }
  }

  function carriedError(thrown: unknown): CarriedError {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const common = { name: error.name, message: error.message, exitCode: Reflect.get(error, "exitCode") };
    if (!(error instanceof SmalltalkError)) return common;
    return { ...common, smalltalkStack: error.smalltalkStack, exception: carried(error.exception) };
  }

  return async (message) => {
    if ("release" in message) return release(message.release);
    if ("abort" in message) return calls.get(message.abort)?.abort();
    const { call, request, timeout } = message;
    const controller = new AbortController();
    calls.set(call, controller);
    try {
      post({ call, answer: await answer(request, { signal: controller.signal, timeout }) });
    } catch (thrown) {
      post({ call, error: carriedError(thrown) });
    }
    calls.delete(call);
  };
}
