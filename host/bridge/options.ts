// What `boot` takes. These types are public.

import type { FileSystem } from "../platform/files.js";

/** Gets the text as it is written, which need not be in whole lines. It may not call Smalltalk. */
export type Output = ((text: string) => unknown) | { write(text: string): unknown };

/**
 * A named primitive. It gets the receiver and the arguments, converted as the answer is. If it throws, the
 * primitive fails and the method's own statements run.
 */
// biome-ignore lint/suspicious/noExplicitAny: only the author of a primitive knows the types of its operands
export type NamedPrimitive = (receiver: any, ...args: any[]) => unknown;

export interface CallOptions {
  /** Stops the call's process, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** In milliseconds; by default the `timeout` given to `boot`. */
  timeout?: number;
}

export interface BootOptions {
  /** An image, or a zip that holds one. A string is a path in Node and a URL in a browser. Default: the built-in image. */
  image?: string | URL | Uint8Array | ArrayBuffer;
  /** What the image sees as its command-line arguments. */
  args?: readonly string[];
  /** The Transcript and standard output. Default: the console. */
  stdout?: Output;
  /** Standard error, and errors in processes that no call waits for. Default: the console. */
  stderr?: Output;
  /** The object that Smalltalk sees as `JS`. Default: an empty one. `globalThis` grants everything. */
  js?: object;
  /** The folder (in Node) or the store that the image may use. Default: its own files, in memory. */
  files?: string | FileSystem;
  /** Whether the image may open sockets and look names up. Default: no. */
  network?: boolean;
  /** Named primitives, by module and name, for `<primitive: 'name' module: 'Module'>`. */
  plugins?: Readonly<Record<string, Readonly<Record<string, NamedPrimitive>>>>;
  /** `off` only interprets; `eager` compiles as early as it can, for tests. Default: `on`. */
  jit?: "on" | "off" | "eager";
  /** Samples the running code, for `takeProfile`. Default: no. */
  profile?: boolean;
  /** The milliseconds that one call may take. Default: no limit. */
  timeout?: number;
  /** The megabytes that the heap may hold. */
  maxMemory?: number;
  /** Milliseconds since 1970, for the image's clocks and timers. Default: the real time. */
  clock?: () => number;
  /** Makes identity hashes repeat from run to run. */
  seed?: number;
  /** Gives up the image's start-up. */
  signal?: AbortSignal;
}

type Check = [expected: string, holds: (value: unknown) => boolean];

const isReference = (value: unknown): value is object => Object(value) === value;
const isFunction = (value: unknown): boolean => typeof value === "function";
const allValues = (value: unknown, holds: (each: unknown) => boolean): boolean =>
  isReference(value) && Object.values(value).every(holds);

const BOOLEAN: Check = ["true or false", (value) => typeof value === "boolean"];
const POSITIVE: Check = ["a number above 0", (value) => typeof value === "number" && value > 0];
const OUTPUT: Check = [
  "a function, or an object with a method `write`",
  (value) => isFunction(value) || (isReference(value) && isFunction(Reflect.get(value, "write"))),
];

const CHECKS: Record<keyof BootOptions, Check> = {
  image: [
    "a path, a URL or bytes",
    (value) => typeof value === "string" || [URL, Uint8Array, ArrayBuffer].some((each) => value instanceof each),
  ],
  args: ["an array of strings", (value) => Array.isArray(value) && value.every((each) => typeof each === "string")],
  stdout: OUTPUT,
  stderr: OUTPUT,
  js: ["an object", isReference],
  files: ["a folder or a store", (value) => typeof value === "string" || (isReference(value) && "open" in value)],
  network: BOOLEAN,
  plugins: ["functions by module and name", (value) => allValues(value, (each) => allValues(each, isFunction))],
  jit: ['"on", "off" or "eager"', (value) => value === "on" || value === "off" || value === "eager"],
  profile: BOOLEAN,
  timeout: POSITIVE,
  maxMemory: POSITIVE,
  clock: ["a function", isFunction],
  seed: ["an integer", Number.isInteger],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
};

export function checkOptions(options: BootOptions): void {
  if (!isReference(options)) throw new TypeError("boot takes an object of options, such as { image }");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(CHECKS, name)) throw new TypeError(`boot has no option \`${name}\``);
    const [expected, holds] = CHECKS[name as keyof BootOptions];
    if (value !== undefined && !holds(value)) throw new TypeError(`the option \`${name}\` must be ${expected}`);
  }
}

export function writerTo(output: Output): (text: string) => void {
  return (text) => void (typeof output === "function" ? output(text) : output.write(text));
}
