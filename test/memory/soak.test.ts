// One VM does a little of everything, round after round, and must not grow. WASMTALK_SOAK_MINUTES makes it long, and
// prints what it held.

import { expect, test } from "vitest";
import { bridgePlugin } from "../../host/bridge/bridge.js";
import { collectsUntil } from "../bridge/support.js";
import { IMAGES } from "../support/images.js";
import { verifyHeap } from "../support/outcomes.js";
import { startImage } from "../support/sessions.js";
import { loadWorkloads, runWorkload } from "./workloads.js";

const MINUTES = Number(process.env.WASMTALK_SOAK_MINUTES ?? 0);
const MB = 2 ** 20;
/** By how many megabytes the peak of the second half may pass that of the first. */
const SLACK = { heap: 1, linearMemory: 64, javaScriptHeap: 24, generatedCode: 16, resident: 128 };

const CHORES = [
  "Scaling methods: 30",
  "Scaling processes: 300; sleepers: 50; terminations: 100",
  "Scaling fill: 2; become: 50",
  "Scaling classes: 5. 1 to: 5 do: [:i | (Smalltalk at: ('Made', i printString) asSymbol) removeFromSystem]",
  "| all | all := WeakRegistry new. 100 timesRepeat: [all add: Object new]",
  "1 to: 200 do: [:i | JS make: i]",
  "1 to: 20 do: [:i | 'note' asFileReference writeStreamDo: [:out | out print: i]; delete]",
];

/** What is hot changes, so that code is compiled and dropped all the time. */
const hotLoop = (round) => `Scaling class compile: 'hot: n ^ (1 to: n) inject: ${round} into: [:a :b | a + b]'.
  (Scaling hot: 30000) - ${round}`;

async function megabytesHeld({ vm }) {
  vm.core.collectGarbage();
  await collectsUntil(() => true);
  const { heapUsed, rss } = process.memoryUsage();
  const bytes = {
    heap: vm.core.oldSpaceBytes(),
    linearMemory: vm.core.memory.buffer.byteLength,
    javaScriptHeap: heapUsed,
    generatedCode: vm.optimizer?.installed.generatedBytes ?? 0,
    resident: rss,
  };
  return Object.fromEntries(Object.entries(bytes).map(([name, each]) => [name, each / MB]));
}

test("a mixed load holds memory and generated code level", { timeout: 120_000 + MINUTES * 90_000 }, async () => {
  const session = await startImage(IMAGES.builtIn, { plugins: [bridgePlugin({ make: (value) => ({ value }) })] });
  const names = loadWorkloads(session);
  const end = performance.now() + MINUTES * 60_000;
  const samples = [];
  for (let round = 0; round < 4 || performance.now() < end; round++) {
    await runWorkload(session, names[round % names.length]);
    for (const chore of CHORES) await session.print(`${chore}. nil`);
    expect(await session.print(hotLoop(round))).toBe("450015000");
    const error = await session.print("[1 / 0] ensure: [Smalltalk yourself]").catch((thrown) => thrown);
    expect(error.message).toContain("ZeroDivide");
    session.vm.handles.forget(error);
    await expect(session.print("[] repeat", { timeout: 5 })).rejects.toThrow("time limit");
    if (round % 10 === 3) await session.snapshot();
    if (MINUTES === 0 || round % 10 === 9) samples.push(await megabytesHeld(session));
  }
  verifyHeap(session);

  const halves = [samples.slice(0, samples.length >> 1), samples.slice(samples.length >> 1)];
  const peaks = Object.keys(SLACK).map((name) => [
    name,
    ...halves.map((half) => Math.max(...half.map((each) => each[name]))),
  ]);
  if (MINUTES > 0) console.log({ samples: samples.length, peaks, optimizer: session.vm.optimizer?.statistics });
  for (const [name, first, second] of peaks) expect(second - first, name).toBeLessThan(SLACK[name]);
});
