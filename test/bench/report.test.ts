import { expect, it } from "vitest";
import { interpreter, jit } from "../../bench/machines.js";
import { speedUpTable, timeTables } from "../../bench/report.js";

const workloads = ["a", "b", "c"].map((name) => ({ name, group: "library" }));
const took = (milliseconds, operations = 0) => ({
  state: "measured",
  milliseconds,
  margin: 0,
  coldMilliseconds: 100,
  operations,
});
const outcomes = (...each) => new Map(workloads.map((workload, index) => [workload, each[index]]));
const results = new Map([
  [interpreter, outcomes(took(20, 4e6), took(80), took(5))],
  [jit, outcomes(took(10, 4e6), took(10), { state: "failed", reason: "wrong" })],
]);
const rowsOf = (table) => table.split("\n").map((line) => line.replace(/\s*\|\s*/g, "|"));

it("gives speed-ups, and says when a mean leaves a workload out", () => {
  const table = speedUpTable("t", workloads, results, [{ title: "gain", machine: jit, baseline: interpreter }]);
  expect(rowsOf(table).slice(4, -1)).toEqual([
    "|a|2.00|",
    "|b|8.00|",
    "|c|-|",
    "|**library: geometric mean**|4.00 (2 of 3)|",
    "|**library: worst**|2.00 (2 of 3)|",
  ]);
});

it("gives rates for workloads that count operations, and shows failures", () => {
  const [rates, warm] = timeTables(workloads, results);
  expect(rowsOf(rates).slice(4, -1)).toEqual(["|a|200|400|"]);
  expect(rowsOf(warm)).toContain("|c|5.00 ± 0%|failed|");
});
