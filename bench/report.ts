// Turns outcomes into Markdown tables. Every ratio is a speed-up: above 1, the first machine named is the faster.
import type { Machine } from "./machines.js";
import type { Measured, Outcome, Outcomes } from "./measure.js";
import type { StartUp } from "./start-up.js";
import type { Workload } from "./suite.js";

export type Results = Map<Machine, Outcomes>;

export interface Comparison {
  title: string;
  machine: Machine;
  baseline: Machine;
}

export const figure = new Intl.NumberFormat("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 }).format;
const optionalFigure = (value: number | undefined): string => (value === undefined ? "-" : figure(value));

export function table(title: string, rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : ":".padStart(width, "-")));
  const lines = [rows[0], rule, ...rows.slice(1)].map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join(" | "),
  );
  return `### ${title}\n\n${lines.map((line) => `| ${line} |\n`).join("")}`;
}

function outcomeTable(
  title: string,
  workloads: Workload[],
  results: Results,
  cell: (measured: Measured) => string,
): string {
  const text = (outcome: Outcome | undefined): string =>
    outcome?.state === "measured" ? cell(outcome) : (outcome?.state ?? "-");
  return table(title, [
    ["workload", ...[...results.keys()].map((machine) => machine.name)],
    ...workloads.map((each) => [each.name, ...[...results.values()].map((outcomes) => text(outcomes.get(each)))]),
  ]);
}

export function timeTables(workloads: Workload[], results: Results): string[] {
  const warm = (each: Measured): string => `${figure(each.milliseconds)} ±${each.margin.toFixed(0).padStart(2)}%`;
  const tables = [
    outcomeTable("Warm: mean milliseconds an iteration", workloads, results, warm),
    outcomeTable("Cold: milliseconds of the first iteration", workloads, results, (each) =>
      figure(each.coldMilliseconds),
    ),
  ];
  const rated = workloads.filter((workload) =>
    [...results.values()].some((outcomes) => measured(outcomes, workload)?.operations),
  );
  if (rated.length === 0) return tables;
  const title = "tinyBenchmarks: millions of bytecodes/s (its nominal figure) and of sends/s";
  return [outcomeTable(title, rated, results, (each) => figure(each.operations / each.milliseconds / 1000)), ...tables];
}

function measured(outcomes: Outcomes | undefined, workload: Workload): Measured | undefined {
  const outcome = outcomes?.get(workload);
  return outcome?.state === "measured" ? outcome : undefined;
}

function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function speedUpTable(title: string, workloads: Workload[], results: Results, columns: Comparison[]): string {
  const speedUp = ({ machine, baseline }: Comparison, workload: Workload): number | undefined => {
    const [ours, theirs] = [machine, baseline].map((each) => measured(results.get(each), workload));
    return ours && theirs && theirs.milliseconds / ours.milliseconds;
  };
  const summary = (column: Comparison, group: Workload[], combine: (ratios: number[]) => number): string => {
    const ratios = group.flatMap((workload) => speedUp(column, workload) ?? []);
    if (ratios.length === 0) return "-";
    // A summary that leaves workloads out says so, or a failure would pass for a gain.
    return figure(combine(ratios)) + (ratios.length < group.length ? ` (${ratios.length} of ${group.length})` : "");
  };
  const rows = [...new Set(workloads.map((workload) => workload.group))].flatMap((name) => {
    const group = workloads.filter((workload) => workload.group === name);
    return [
      ...group.map((each) => [each.name, ...columns.map((column) => optionalFigure(speedUp(column, each)))]),
      [`**${name}: geometric mean**`, ...columns.map((column) => summary(column, group, geometricMean))],
      [`**${name}: worst**`, ...columns.map((column) => summary(column, group, (ratios) => Math.min(...ratios)))],
    ];
  });
  return table(title, [["workload", ...columns.map((column) => column.title)], ...rows]);
}

export function startUpTable(startUps: Map<Machine, StartUp>): string {
  const rows = [...startUps].map(([{ name }, each]) =>
    each.state === "measured"
      ? [name, figure(each.milliseconds), optionalFigure(each.megabytes)]
      : [name, "failed", "-"],
  );
  return table("Start, print 3 + 4 and quit", [["VM", "milliseconds", "peak MB"], ...rows]);
}
