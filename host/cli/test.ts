// `wasmtalk test [PATTERN]`. Progress goes to standard error; the defects and the totals to standard output.

import type { Session } from "../dialects/session.js";
import { findTests, finishTests, nameOf, type Outcome, runTest, type Test } from "../dialects/tests.js";
import { ImageQuit, SmalltalkError } from "../vm/errors.js";
import { type Invocation, UsageError } from "./arguments.js";
import { junitXml } from "./junit.js";
import { printError, printErrorLine, printLine, startWork, withSession, writeOutputFile } from "./session.js";

const MARKS = { passed: ".", failed: "F", error: "E", skipped: "s" };

function isDefect({ status }: Outcome): boolean {
  return status === "failed" || status === "error";
}

async function runAll(session: Session, tests: Test[], outcomes: Outcome[], limit?: number): Promise<void> {
  for (const [index, test] of tests.entries()) {
    if (test.className !== tests[index - 1]?.className) printError(`${test.className} `);
    try {
      outcomes.push(await runTest(session, test, limit));
    } catch (error) {
      // The VM has ended. A test that quits with code 0 must not make the run look like a success.
      const message = `${(error as Error).message}; ${tests.length - index - 1} later tests did not run`;
      outcomes.push({ test, status: "error", message, stack: "", seconds: 0 });
      printErrorLine(MARKS.error);
      throw error instanceof ImageQuit ? new SmalltalkError(`${nameOf(test)} made the image quit`) : error;
    }
    printError(MARKS[outcomes[index].status] + (test.className === tests[index + 1]?.className ? "" : "\n"));
  }
  await finishTests(session);
}

function summarize(outcomes: Outcome[]): void {
  const defects = outcomes.filter(isDefect);
  const skipped = outcomes.filter(({ status }) => status === "skipped").length;
  for (const { test, status, message, stack } of defects) {
    printLine(`${nameOf(test)} ${status}: ${message}${stack && `\n${stack}`}`);
  }
  if (skipped > 0) printLine(`${skipped} skipped`);
  printLine(`${outcomes.length - defects.length - skipped} passed, ${defects.length} failed`);
}

export async function test(invocation: Invocation): Promise<number> {
  const { operands, options } = invocation;
  if (operands.length > 1) throw new UsageError("test takes one pattern; quote one that holds * or >>");
  const [pattern = ""] = operands;
  const outcomes: Outcome[] = [];
  await withSession(invocation, [], async (session) => {
    await startWork(session, invocation);
    const tests = await findTests(session, pattern);
    if (tests.length === 0) {
      printErrorLine(
        `wasmtalk: ${pattern ? `no test matches ${pattern}` : "this image has no tests; add some with --load"}`,
      );
    }
    try {
      await runAll(session, tests, outcomes, options["test-timeout"]);
    } finally {
      summarize(outcomes);
      if (options.junit !== undefined) writeOutputFile(options.junit, [Buffer.from(junitXml(outcomes))]);
    }
  });
  return outcomes.length === 0 || outcomes.some(isDefect) ? 1 : 0;
}
