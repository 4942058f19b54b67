// Runs an image's SUnit tests one at a time, each as a call of its own, so that one that hangs or fails in any way
// costs only itself.

import { SmalltalkError, TimeoutError } from "../vm/errors.js";
import type { Oop } from "../vm/heap.js";
import type { WaitOptions } from "../vm/run-loop.js";
import type { Message } from "../vm/vm.js";
import { withLineFeeds } from "./breakpoints.js";
import type { TestName } from "./dialect.js";
import type { Session } from "./session.js";

const DEFAULT_SECONDS = 30;
/** An image that stops a hung test itself gets this much longer, to unwind it and say where it was. */
const GRACE_SECONDS = 8;

export interface Test extends TestName {
  packageName: string;
  /** The limit that the image itself sets and enforces, if it does. */
  seconds: number | undefined;
}

export type TestStatus = "passed" | "failed" | "error" | "skipped";

export interface Outcome {
  test: Test;
  status: TestStatus;
  message: string;
  stack: string;
  seconds: number;
}

async function answerTo({ vm }: Session, message: Message, options?: WaitOptions): Promise<Oop[]> {
  return vm.heap.slots(vm.handles.release(await vm.sendAsync(message, options)));
}

function textOf({ vm }: Session, oop: Oop): string {
  return withLineFeeds(vm.heap.text(oop) ?? "").trimEnd();
}

/** The pieces between the stars must come in order, in either case, anywhere in the text. */
function contains(text: string, pattern: string): boolean {
  let from = 0;
  return pattern
    .toLowerCase()
    .split("*")
    .every((piece) => {
      const index = text.toLowerCase().indexOf(piece, from);
      from = index + piece.length;
      return index >= 0;
    });
}

export function nameOf({ className, selector }: TestName): string {
  return `${className}>>${selector}`;
}

/** The tests whose package, or whose `Class>>selector`, contains the pattern. */
export async function findTests(session: Session, pattern: string): Promise<Test[]> {
  const { heap } = session.vm;
  const tests = (await answerTo(session, session.dialect.tests.list())).map((row): Test => {
    const [packageName, className, selector] = heap.slots(row).map((oop) => textOf(session, oop));
    const seconds = heap.integerValue(heap.slot(row, 3));
    return { packageName, className, selector, seconds: seconds === undefined ? undefined : Number(seconds) };
  });
  const wanted = pattern.replace(/\s*>>\s*#?/, ">>");
  // A suite may also hold the tests of subclasses.
  const distinct = new Map(tests.map((test) => [nameOf(test), test]));
  return [...distinct.values()].filter((test) => contains(test.packageName, wanted) || contains(nameOf(test), wanted));
}

export async function runTest(session: Session, test: Test, limit = test.seconds ?? DEFAULT_SECONDS): Promise<Outcome> {
  const { vm } = session;
  const start = vm.platform.now();
  const outcome = (status: TestStatus, message: string, stack: string): Outcome => {
    return { test, status, message, stack, seconds: (vm.platform.now() - start) / 1e6 };
  };
  try {
    const timeout = 1000 * (limit + (test.seconds === undefined ? 0 : GRACE_SECONDS));
    const answer = await answerTo(session, session.dialect.tests.run(test, Math.ceil(limit * 1000)), { timeout });
    const [status, message = "", stack = ""] = answer.map((oop) => textOf(session, oop));
    return outcome(status as TestStatus, message, stack);
  } catch (error) {
    if (!(error instanceof SmalltalkError) || vm.loop.ending) throw error;
    vm.handles.forget(error);
    return outcome(
      "error",
      error instanceof TimeoutError ? `Timed out after ${limit} s` : error.message,
      error.smalltalkStack,
    );
  }
}

/** Releases the resources that the tests shared. */
export async function finishTests(session: Session): Promise<void> {
  await answerTo(session, session.dialect.tests.finish());
}
