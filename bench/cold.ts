// `--cold`: the same number of iterations in a fresh process on each VM, with no warm-up.
import { interpreter, jit, type Machine } from "./machines.js";
import { type Effort, type Measured, measure, type Outcome } from "./measure.js";
import { type Results, speedUpTable } from "./report.js";
import type { Subject } from "./subject.js";
import type { Workload } from "./suite.js";

/** How much shorter the short run is than the one that takes the peer a second. */
const SHORT = 25;

export async function reportCold(
  peer: Machine,
  subject: Subject,
  workloads: Workload[],
  effort: Effort,
): Promise<void> {
  const [long, short]: Results[] = [new Map(), new Map()];
  for (const workload of workloads) {
    console.error(`running ${workload.name} from cold starts`);
    const run = async (results: Results, machine: Machine, length: Partial<Effort>): Promise<Outcome> => {
      const limits = { ...effort, warmUpMilliseconds: 0, measureMilliseconds: 0, fewestSamples: 1, ...length };
      const outcome = withFirstIteration(
        (await measure(machine, subject, [workload], limits)).get(workload) as Outcome,
      );
      results.set(machine, new Map(results.get(machine)).set(workload, outcome));
      return outcome;
    };
    const pace = await run(long, peer, { measureMilliseconds: 1000 });
    if (pace.state !== "measured") continue;
    await run(long, jit, { fewestSamples: pace.samples });
    for (const each of [interpreter, jit]) await run(short, each, { fewestSamples: Math.ceil(pace.samples / SHORT) });
  }
  const table = (title: string, results: Results, baseline: Machine): string =>
    speedUpTable(title, workloads, results, [{ title: `jit/${baseline.name}`, machine: jit, baseline }]);
  console.log(table(`Speed-up, cold: work that takes ${peer.name} a second`, long, peer));
  console.log(table(`Speed-up, cold: 1/${SHORT} of that work`, short, interpreter));
}

function withFirstIteration(outcome: Outcome): Outcome {
  if (outcome.state !== "measured") return outcome;
  const { milliseconds, samples, coldMilliseconds } = outcome;
  return { ...outcome, milliseconds: (milliseconds * samples + coldMilliseconds) / (samples + 1) } satisfies Measured;
}
