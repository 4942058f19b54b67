// `wasmtalk/worker`: the asynchronous calls, on an image that runs in another thread.

import type { SmalltalkValue } from "../bridge/api.js";
import { type BootOptions, type CallOptions, checkOptions, type Output, writerTo } from "../bridge/options.js";
import type { Profile } from "../profiler/profile.js";
import * as errors from "../vm/errors.js";
import type { Carried, CarriedError, FromThread, Request, ThreadOptions, ToThread } from "./protocol.js";

export type WorkerOptions = ThreadOptions & Pick<BootOptions, "stdout" | "stderr" | "signal">;

/** A Smalltalk object that stays in the worker. Pass it as a receiver, an argument or a binding. */
export class RemoteObject {}

/** Arrays, typed arrays, Sets, Maps and plain objects go in as deep copies. Functions cannot go in. */
export interface WorkerSmalltalk {
  evaluateAsync(
    source: string,
    bindings?: Readonly<Record<string, unknown>>,
    options?: CallOptions,
  ): Promise<SmalltalkValue>;
  loadAsync(source: string, fileName?: string, options?: CallOptions): Promise<void>;
  sendAsync(
    receiver: unknown,
    selector: string,
    args?: readonly unknown[],
    options?: CallOptions,
  ): Promise<SmalltalkValue>;
  /** A deep copy of a collection that holds only data. */
  toJS(value: unknown): Promise<SmalltalkValue>;
  snapshot(options?: CallOptions): Promise<Uint8Array>;
  takeProfile(): Promise<Profile>;
  /** Ends the worker, whatever it is doing. */
  dispose(): void;
}

export interface Thread {
  post(message: ToThread): void;
  /** Whether it should keep the host alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

export interface ThreadHost {
  start(receive: (message: FromThread) => void, fail: (error: Error) => void): Thread;
  console(stream: "stdout" | "stderr"): Output;
  /** In a form that means the same in the thread. */
  locate(image: string | URL): string;
}

const ERROR_CLASSES: Record<string, { prototype: Error }> = {
  CallUnwound: errors.CallUnwound,
  ImageLoadError: errors.ImageLoadError,
  ImageQuit: errors.ImageQuit,
  SmalltalkError: errors.SmalltalkError,
  TimeoutError: errors.TimeoutError,
  VmFault: errors.VmFault,
  WouldWait: errors.WouldWait,
  RangeError,
  TypeError,
};

function checkThreadOptions(options: BootOptions): void {
  checkOptions(options);
  const local = (["js", "plugins", "clock"] as const).find((name) => options[name] !== undefined);
  if (local) throw new TypeError(`the option \`${local}\` cannot reach a worker`);
  if (typeof options.files === "object") throw new TypeError("a store cannot reach a worker");
}

export async function bootThread(host: ThreadHost, options: WorkerOptions = {}): Promise<WorkerSmalltalk> {
  checkThreadOptions(options);
  const { stdout = host.console("stdout"), stderr = host.console("stderr"), signal, image, ...rest } = options;
  const writers = { stdout: writerTo(stdout), stderr: writerTo(stderr) };
  const calls = new Map<number, { resolve(value: unknown): void; reject(reason: unknown): void }>();
  const remotes = new Map<number, WeakRef<RemoteObject>>();
  const numbers = new WeakMap<RemoteObject, number>();
  const dropped = new FinalizationRegistry<number>((release) => {
    if (!remotes.get(release)?.deref()) remotes.delete(release);
    if (!ending) thread.post({ release });
  });
  let lastCall = 0;
  let ending: Error | undefined;

  function carried(value: unknown): Carried {
    if (!(value instanceof RemoteObject)) return { data: value };
    const object = numbers.get(value);
    if (object === undefined) throw new TypeError("this object belongs to another worker");
    return { object };
  }

  function valueIn(value: Carried): unknown {
    if ("data" in value) return value.data;
    const known = remotes.get(value.object)?.deref();
    if (known) {
      thread.post({ release: value.object });
      return known;
    }
    // Its function makes structured cloning refuse it, where it would otherwise arrive as an empty object.
    const remote = Object.assign(new RemoteObject(), { toString: () => "[a Smalltalk object in a worker]" });
    remotes.set(value.object, new WeakRef(remote));
    numbers.set(remote, value.object);
    dropped.register(remote, value.object);
    return remote;
  }

  function errorIn({ message, exception, ...fields }: CarriedError): Error {
    const { prototype } = Object.hasOwn(ERROR_CLASSES, fields.name) ? ERROR_CLASSES[fields.name] : Error;
    const error = Object.setPrototypeOf(new Error(message), prototype);
    return Object.assign(error, fields, exception && { exception: valueIn(exception) });
  }

  function receive(message: FromThread): void {
    if ("stream" in message) writers[message.stream](message.text);
    else if ("answer" in message) {
      const answer = valueIn(message.answer);
      calls.get(message.call)?.resolve(answer);
    } else {
      const error = errorIn(message.error);
      calls.get(message.call)?.reject(error);
    }
  }

  function end(reason: Error): void {
    ending ??= reason;
    for (const { reject } of calls.values()) reject(ending);
    thread.terminate();
  }

  async function ask(request: Request, { signal, timeout }: CallOptions = {}): Promise<SmalltalkValue> {
    if (ending) throw ending;
    signal?.throwIfAborted();
    const call = ++lastCall;
    thread.post({ call, request, timeout });
    const abort = (): void => {
      thread.post({ abort: call });
      calls.get(call)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    thread.setBusy(true);
    try {
      return await new Promise((resolve, reject) => calls.set(call, { resolve, reject }));
    } finally {
      signal?.removeEventListener("abort", abort);
      calls.delete(call);
      thread.setBusy(calls.size > 0);
    }
  }

  const located = typeof image === "string" || image instanceof URL ? host.locate(image) : image;
  const thread = host.start(receive, end);
  await ask({ kind: "boot", options: { ...rest, image: located } }, { signal }).catch((error) => {
    end(error);
    throw error;
  });
  return {
    evaluateAsync: async (source, bindings = {}, options) =>
      ask(
        { kind: "evaluate", source, bindings: Object.entries(bindings).map(([key, each]) => [key, carried(each)]) },
        options,
      ),
    loadAsync: (source, fileName, options) => ask({ kind: "load", source, fileName }, options),
    sendAsync: async (receiver, selector, args = [], options) =>
      ask({ kind: "send", receiver: carried(receiver), selector, args: args.map(carried) }, options),
    toJS: async (value) => ask({ kind: "toJS", value: carried(value) }),
    takeProfile: () => ask({ kind: "takeProfile" }),
    snapshot: (options) => ask({ kind: "snapshot" }, options),
    dispose: () => end(new Error(errors.DISPOSED)),
  };
}
