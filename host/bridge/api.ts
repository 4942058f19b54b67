// What `boot` answers: a running image, as JavaScript sees it. These types are public.

import type { Profile } from "../profiler/profile.js";
import type { CallOptions } from "./options.js";

/** A converted value or a proxy. Smalltalk has no static types, so what it understands is not checked. */
// biome-ignore lint/suspicious/noExplicitAny: a proxy answers to any message
export type SmalltalkValue = any;

export interface Smalltalk {
  /** The image's global variables, classes among them. Assigning to one defines it. */
  readonly globals: Record<string, SmalltalkValue>;
  /**
   * Answers the value of the statements. Each binding is a variable that they can use.
   * @throws SmalltalkError for an error that nothing handles, and WouldWait if the code has to wait.
   */
  evaluate(source: string, bindings?: Readonly<Record<string, unknown>>): SmalltalkValue;
  /** The same in a process of its own, while the event loop turns. The code may wait, and may use `await`. */
  evaluateAsync(
    source: string,
    bindings?: Readonly<Record<string, unknown>>,
    options?: CallOptions,
  ): Promise<SmalltalkValue>;
  /** Files in the text of a chunk file, a Tonel file or a script. The name appears in errors and stacks. */
  load(source: string, fileName?: string): void;
  loadAsync(source: string, fileName?: string, options?: CallOptions): Promise<void>;
  /** Sends any selector to any receiver. */
  send(receiver: unknown, selector: string, ...args: unknown[]): SmalltalkValue;
  /** The same, but answers a proxy even for a number, a string, a Boolean or nil. */
  sendRaw(receiver: unknown, selector: string, ...args: unknown[]): SmalltalkValue;
  sendAsync(
    receiver: unknown,
    selector: string,
    args?: readonly unknown[],
    options?: CallOptions,
  ): Promise<SmalltalkValue>;
  /** A Float, even for a whole number. */
  float(value: number): SmalltalkValue;
  symbol(name: string): SmalltalkValue;
  /** The Character of a string of one code point. */
  character(text: string): SmalltalkValue;
  /** A deep copy of a collection: an array, a typed array, a Set, an object or a Map. */
  toJS(value: unknown): SmalltalkValue;
  /** A deep copy of an array, a typed array, a Set, a Map or a plain object. */
  toSmalltalk(value: unknown): SmalltalkValue;
  /** Runs synchronous work, and then frees the proxies that it made, except its answer and those given to `keep`. */
  scope<T>(work: () => T): T;
  /** Answers the proxy, which now lasts for as long as JavaScript holds it. */
  keep<T>(proxy: T): T;
  /** The bytes of an image file, which `boot` resumes. The image carries on. */
  snapshot(options?: CallOptions): Promise<Uint8Array>;
  /** Where the time has gone since `boot`, or since the last call of this. Needs the option `profile`. */
  takeProfile(): Profile;
  /** Stops the image and closes its files. Calls that are under way, and later ones, fail. */
  dispose(): void;
}
