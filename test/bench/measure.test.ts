import { describe, expect, it } from "vitest";
import { bestOf, measure, summarize } from "../../bench/measure.js";
import { measureStartUp } from "../../bench/start-up.js";

// Stands in for a VM: each class name in the plan says how that workload behaves.
const fakeVM = `
  for (const name of process.argv[1].split(" ").slice(3)) {
    if (name === "Crash") { console.error("out of cheese"); process.exit(3); }
    if (name === "Hang") { setInterval(() => {}, 1000); break; }
    const outcome = { Wrong: "failed answered 1, not 2", Absent: "skipped" }[name] ?? "measured 50 9000 1000 3000";
    console.log("chatter");
    console.log("bench", name, outcome);
  }`;

async function outcomesOf(classNames, patienceMilliseconds = 20000) {
  const machine = { name: "fake", group: "cog", command: [process.execPath, "-e", fakeVM] };
  const workloads = classNames.map((className) => ({ name: className, group: "library", className, sources: [] }));
  const effort = { warmUpMilliseconds: 1, measureMilliseconds: 1, fewestSamples: 1, patienceMilliseconds };
  return [...(await measure(machine, { running: (_, plan) => [plan] }, workloads, effort)).values()];
}

describe("measure", () => {
  it("takes its statistics from the samples alone", () => {
    expect(summarize([2, 4, 9]).milliseconds).toBe(5);
    expect(summarize([3, 3])).toEqual({ milliseconds: 3, margin: 0 });
    expect(summarize([7]).milliseconds).toBe(7);
  });

  it("keeps the first iteration out of the warm mean", async () => {
    expect(await outcomesOf(["Good"])).toMatchObject([{ operations: 50, coldMilliseconds: 9, milliseconds: 2 }]);
  });

  it("gives no time to a wrong answer or a skipped workload", async () => {
    expect(await outcomesOf(["Wrong", "Absent"])).toEqual([
      { state: "failed", reason: "answered 1, not 2" },
      { state: "skipped" },
    ]);
  });

  it("blames a crash on one workload and runs the rest", async () => {
    expect(await outcomesOf(["First", "Crash", "Last"])).toMatchObject([
      { state: "measured" },
      { state: "failed", reason: "the VM ended with code 3 out of cheese" },
      { state: "measured" },
    ]);
  });

  it("stops a VM that hangs", async () => {
    expect(await outcomesOf(["Hang"], 200)).toEqual([{ state: "failed", reason: "no answer in 0.2 s" }]);
  });

  it("times a start-up only if it prints 7", () => {
    const printing = (sum) => measureStartUp([process.execPath, "-p", sum], 1, 20000).state;
    expect([printing("3 + 4"), printing("8 + 9")]).toEqual(["measured", "failed"]);
  });
});

it("keeps each workload's best round, unless one failed", () => {
  const round = (...times) =>
    new Map(times.map((milliseconds, at) => [at, { state: milliseconds ? "measured" : "failed", milliseconds }]));
  expect(bestOf(round(1, 5, 2, 0), round(2, 4, 0, 3))).toEqual(round(1, 4, 0, 0));
  expect(bestOf(round(1))).toEqual(round(1));
});
