// The methods of what `boot` answers.

import type { Bindings } from "../dialects/dialect.js";
import type { Session } from "../dialects/session.js";
import { joinChunks } from "../platform/files.js";
import type { Profiler } from "../profiler/profiler.js";
import { NIL } from "../vm/heap.js";
import type { Smalltalk } from "./api.js";
import type { Bridge } from "./bridge.js";

const RESERVED_NAME = /^(self|super|nil|true|false|thisContext)$/;

function checkText(value: unknown, what: string): string {
  if (typeof value !== "string") throw new TypeError(`${what} must be a string`);
  return value;
}

function globalsOf({ calls, values, vm }: Bridge): Record<string, unknown> {
  const { reflection } = vm;
  const has = (name: string | symbol): name is string =>
    typeof name === "string" && (reflection.global(name) !== NIL || reflection.globalNames().includes(name));
  const get = (name: string | symbol): unknown => {
    if (vm.loop.ending) throw vm.loop.ending;
    return has(name) ? values.toJS(reflection.global(name)) : undefined;
  };
  return new Proxy(Object.create(null), {
    has: (_, name) => has(name),
    get: (_, name) => get(name),
    ownKeys: () => [...new Set(reflection.globalNames())].sort(),
    getOwnPropertyDescriptor: (_, name) =>
      has(name) ? { get: () => get(name), enumerable: true, configurable: true } : undefined,
    set(_, name, value) {
      const key = calls.sendRaw(checkText(name, "the name of a global"), calls.selector("asSymbol"), []);
      calls.sendForOop(get("Smalltalk"), calls.selector("at:put:"), [key, value]);
      return true;
    },
  });
}

export function smalltalkOn(session: Session, bridge: Bridge, profiler?: Profiler): Smalltalk {
  const { access, calls, copies, links, values, vm } = bridge;
  const selector = (name: string) => calls.selector(checkText(name, "a selector"));
  const sourceText = (source: string, file = "<source>") => [{ file, text: checkText(source, "the source") }];

  function variables(bindings: Readonly<Record<string, unknown>> = {}): Bindings {
    const entries = Object.entries(bindings);
    for (const [name, value] of entries) {
      if (RESERVED_NAME.test(name)) throw new RangeError(`"${name}" is not a Smalltalk variable name`);
      access.grant(value);
    }
    const objects = calls.converted(entries.map(([, value]) => value));
    return Object.fromEntries(entries.map(([name], index) => [name, objects[index]]));
  }

  return {
    globals: globalsOf(bridge),
    evaluate: (source, bindings) =>
      values.toJS(calls.running(() => session.evaluate(checkText(source, "the source"), variables(bindings)))),
    evaluateAsync: (source, bindings, options) =>
      calls.answerOf(() => session.evaluateAsync(checkText(source, "the source"), variables(bindings), options)),
    load: (source, file) => calls.running(() => session.fileIn(sourceText(source, file))),
    loadAsync: (source, file, options) =>
      calls.runningAsync(() => session.fileInAsync(sourceText(source, file), options)),
    send: (receiver, name, ...args) => calls.send(receiver, selector(name), args),
    sendRaw: (receiver, name, ...args) => calls.sendRaw(receiver, selector(name), args),
    sendAsync: async (receiver, name, args = [], options) => calls.sendAsync(receiver, selector(name), args, options),
    float(value) {
      if (typeof value !== "number") throw new TypeError("a Float is made from a number");
      return values.toProxy(vm.heap.float(value));
    },
    symbol: (name) => calls.sendRaw(checkText(name, "a symbol"), selector("asSymbol"), []),
    character(text) {
      const [first, second] = checkText(text, "a character");
      if (first === undefined || second !== undefined) throw new RangeError("a character is exactly one code point");
      return calls.sendRaw(first, selector("at:"), [1]);
    },
    toJS: (value) => copies.toJS(value),
    toSmalltalk: (value) => copies.toSmalltalk(value),
    scope(work) {
      const answer = links.inScope(work);
      if (answer instanceof Promise) throw new TypeError("a scope is for synchronous work");
      return answer;
    },
    keep: (proxy) => bridge.kept(proxy),
    snapshot: async (options) => joinChunks(await calls.runningAsync(() => session.snapshot(options))),
    takeProfile() {
      if (!profiler) throw new Error("there is no profile unless boot is given `profile: true`");
      return profiler.take();
    },
    dispose: () => vm.dispose(),
  };
}
