// Reads what a test run printed. A run that ends without its totals is an error, never a count.

export interface Tally {
  passed: number;
  /** The message of each test that failed or raised an error, by `Class>>selector`. */
  failures: Record<string, string>;
}

function unfinished(stdout: string, stderr: string): Error {
  return new Error(`the run did not reach its end:\n${stdout.slice(-500)}\n${stderr.slice(-2000)}`);
}

function failuresIn(text: string, line: RegExp, expected: number): Tally["failures"] {
  const failures = Object.fromEntries(
    [...text.matchAll(line)].map(([, className, selector, message]) => [`${className}>>${selector}`, message.trim()]),
  );
  const found = Object.keys(failures).length;
  if (found !== expected) throw new Error(`the run counts ${expected} failures, but names ${found}`);
  return failures;
}

/** The output of `wasmtalk test`. */
export function readTestReport(stdout: string, stderr: string): Tally {
  const [totals, passed, failed] = /^(\d+) passed, (\d+) failed\n$(?!\n|.)/m.exec(stdout) ?? [];
  const isEmpty = passed === "0" && failed === "0";
  if (!totals || isEmpty || stdout.includes("later tests did not run")) throw unfinished(stdout, stderr);
  const line = /^(\w+)>>(\S+) (?:failed|error): (.*)/gm;
  return { passed: Number(passed), failures: failuresIn(stdout, line, Number(failed)) };
}

/** The output of the CI script of Cuis, which colours its lines and names each failure twice, expected or not. */
export function readCuisReport(stdout: string, stderr: string): Tally {
  const [totals, run, passed] = /(\d+) run, (\d+) (?:expected )?pass(?:ed|es),/.exec(stdout) ?? [];
  if (!totals) throw unfinished(stdout, stderr);
  const line = / (\w+)>>#(\S+) has (?:failed|errored) because: (.*)/g;
  return { passed: Number(passed), failures: failuresIn(stdout, line, Number(run) - Number(passed)) };
}
