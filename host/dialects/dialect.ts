// What the host must know about a family of images in order to work in one. The VM never patches an image: an
// adapter only says which of the image's own messages to send, and a `Session` sends them.

import type { Definition } from "../compiler/index.js";
import type { Oop } from "../vm/heap.js";
import type { Message, Vm } from "../vm/vm.js";

export type Bindings = Readonly<Record<string, Oop>>;

export interface TestName {
  className: string;
  selector: string;
}

export interface TestProtocol {
  /** Answers an Array with, for each test: its package, class and selector, and its own limit in seconds or nil. */
  list(): Message;
  /** Answers an Array: `passed`, `failed`, `error` or `skipped`, then a message and a stack, each a string or nil. */
  run(test: TestName, milliseconds: number): Message;
  finish(): Message;
}

export interface Dialect {
  /**
   * Whether the start-up is over. The image is quiet if it has just rested or polled for input, and without this
   * function that is enough.
   */
  hasStarted?: (isQuiet: boolean) => boolean;
  /** Answers the value of the statements. The bindings are variables that they can use. */
  evaluation(source: string, bindings: Bindings): Message;
  /** Loads one item of a source file. Each message is made once the one before it has answered. */
  definition(definition: Definition): Iterable<Message>;
  /** Makes the image save itself and carry on. It may answer before that has happened. */
  snapshot(): Message;
  tests: TestProtocol;
}

/** Makes the adapter for a VM whose image is loaded but has not run. It may add plugins and set breakpoints. */
export type DialectFactory = (vm: Vm) => Dialect;
