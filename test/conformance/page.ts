// Writes the recorded results into the marked parts of docs/conformance.md. The prose around them stays.

import { causeOfFailure, reasonForMissing } from "./causes.js";
import type { Coverage } from "./primitives.js";
import type { Tally } from "./reports.js";
import { type Jit, NOT_RUN } from "./suites.js";

export interface Run extends Tally {
  image: string;
  suite: string;
  jit: Jit;
}

export interface Results {
  runs: Run[];
  /** By dialect. */
  primitives: Record<string, Coverage>;
}

export const UNEXPLAINED = "**Not explained.**";

/** Padded as the formatter pads it, so that the two agree on the page. */
function table(head: string[], rows: (string | number)[][]): string {
  if (rows.length === 0) return "None.";
  const body = rows.map((cells) => cells.map((each) => `${each}`.replaceAll("|", "\\|")));
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  const line = (cells: string[]) => `| ${cells.map((each, column) => each.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

function groupsOf<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((each) => keyOf(each) === key)]);
}

function list(items: string[]): string {
  return [...new Set(items)].join(", ");
}

function code(text: string): string {
  return `\`${text}\``;
}

function suiteTable(runs: Run[]): string {
  const modes = (["on", "off", "eager"] as const).filter((jit) => runs.some((run) => run.jit === jit));
  const cell = (run?: Run) => (run ? `${run.passed} passed, ${Object.keys(run.failures).length} failed` : "not run");
  const rows = groupsOf(runs, ({ image, suite }) => `${image}\n${suite}`).map(([key, own]) => [
    ...key.split("\n"),
    ...modes.map((jit) => cell(own.find((run) => run.jit === jit))),
  ]);
  return table(["image", "suite", ...modes.map((jit) => code(`--jit=${jit}`))], rows);
}

function failureTable(runs: Run[]): string {
  const failures = runs.flatMap(({ image, failures }) =>
    Object.entries(failures).map(([test, message]) => {
      return { image, test, cause: causeOfFailure(image, test) ?? `${UNEXPLAINED} ${code(message.slice(0, 120))}` };
    }),
  );
  const rows = groupsOf(failures, ({ cause }) => cause).map(([cause, own]) => [
    [...new Set(own.map(({ image }) => image))].join("; "),
    list(own.map(({ test }) => code(test))),
    cause,
  ]);
  return table(["image", "test", "cause"], rows);
}

/** A module's primitives go in one cell, without the word that they all start with. */
function missingNames(keys: string[]): string {
  const moduleOf = (key: string) => (key.includes(".") ? key.split(".")[0] : "");
  const groups = groupsOf(keys, moduleOf).map(([module, own]) => {
    const names = list(own.map((key) => key.replace(/^\w+\./, "").replace(/^primitive/, "")));
    return module ? `${code(module)}: ${names}` : names;
  });
  return groups.join("; ");
}

function primitiveTables(primitives: Results["primitives"]): string {
  const dialects = Object.entries(primitives);
  const counts = dialects.map(([dialect, { named, missing }]) => {
    const lacking = Object.keys(missing).length;
    return [dialect, named, named - lacking, lacking];
  });
  const missing = dialects.flatMap(([dialect, coverage]) =>
    Object.entries(coverage.missing).map(([key, method]) => {
      return { dialect, key, reason: reasonForMissing(key) ?? `${UNEXPLAINED} ${code(method)} names it.` };
    }),
  );
  const rows = groupsOf(missing, ({ reason }) => reason).map(([reason, own]) => [
    missingNames(own.map(({ key }) => key)),
    list(own.map(({ dialect }) => dialect)),
    reason,
  ]);
  const tables = [
    table(["source", "named", "present", "missing"], counts),
    table(["missing", "named by", "effect"], rows),
  ];
  return tables.join("\n\n");
}

export function withResults(page: string, { runs, primitives }: Results): string {
  const parts = {
    suites: suiteTable(runs),
    failures: failureTable(runs),
    "not run": `${list(Object.entries(NOT_RUN).flatMap(([name, all]) => all.map((each) => code(`${name}>>${each}`))))}.`,
    primitives: primitiveTables(primitives),
  };
  return Object.entries(parts).reduce((text, [name, part]) => {
    const marked = new RegExp(`<!-- ${name} -->.*?<!-- end -->`, "s");
    if (!marked.test(text)) throw new Error(`the page has no part marked "${name}"`);
    return text.replace(marked, () => `<!-- ${name} -->\n\n${part}\n\n<!-- end -->`);
  }, page);
}
