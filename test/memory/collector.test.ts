// The collector under pressure, with its verifier on. WASMTALK_STRESS_BYTES=8 collects at every safe point that
// follows an allocation.

import { expect, test } from "vitest";
import { Counter } from "../../assembly/status.js";
import { bridgePlugin } from "../../host/bridge/bridge.js";
import { IMAGES } from "../support/images.js";
import { outcomeOf, startLimited, verifyHeap } from "../support/outcomes.js";
import { openImage } from "../support/sessions.js";

const BYTES = Number(process.env.WASMTALK_STRESS_BYTES ?? 4096);
const UNLIMITED = { timeout: undefined, maxMemory: undefined };

test("the built-in suite passes while the collector runs all the time", { timeout: 3_000_000 }, async () => {
  const granted = { plugins: [bridgePlugin(globalThis)], platform: { environment: { PATH: "/bin" } } };
  const { vm, output } = await openImage(IMAGES.tests, { jit: "off", args: ["--test"], ...granted });
  vm.core.stressCollector(BYTES);
  await expect(vm.loop.runUntil(() => false)).rejects.toMatchObject({ name: "ImageQuit" });
  expect(output.stdout).toMatch(/\d{3,} passed, 0 failed/);
  expect(vm.core.counterAt(Counter.Scavenges)).toBeGreaterThan(1000);
  if (BYTES < 4096) console.log(output.stdout, vm.statistics.activities);
});

test("the verifier notices a pointer into the middle of an object", async () => {
  const session = await startLimited();
  const array = Number(session.evaluate("Smalltalk at: #Victim put: (Array new: 100000)"));
  session.vm.heap.write(array + 8, array + 16);
  expect(() => verifyHeap(session)).toThrow("the heap is damaged");
});

test("more old objects than the remembered set holds keep their young ones", async () => {
  const session = await startLimited(UNLIMITED);
  const source = `| olds young | olds := (1 to: 300000) collect: [:i | Array new: 1]. Smalltalk garbageCollect.
    young := 3 @ 4. olds do: [:each | each at: 1 put: young]. young := nil.
    3 timesRepeat: [1 to: 2000 do: [:i | ByteArray new: 2000]]. olds count: [:each | each first y = 4]`;
  expect(outcomeOf(session, source)).toBe("300000");
  verifyHeap(session);
});

test("more weak objects than a scavenge lists lose their dead elements", async () => {
  const session = await startLimited(UNLIMITED);
  const source = `| all | all := (1 to: 140000) collect: [:i | WeakArray new: 1]. Smalltalk garbageCollect.
    [:young | all do: [:each | each at: 1 put: young]] value: Object new.
    Smalltalk garbageCollect. all count: [:each | each first isNil]`;
  expect(outcomeOf(session, source)).toBe("140000");
  verifyHeap(session);
});

test.each(["off", "on"] as const)(
  "the code zone fills up under running methods and blocks, with jit %s",
  async (jit) => {
    const session = await startLimited({ ...UNLIMITED, jit });
    session.evaluate(`Object compile: 'bulky: n ^ n < 0 ifTrue: [n${" + n".repeat(1500)}] ifFalse: [n]'`);
    // The zone holds about 130 of these, and the block's code is made again each time that it is emptied.
    const source = `| add | add := [:sum :i | sum + ((Object >> #bulky:) shallowCopy valueWithReceiver: nil arguments: {i})].
    (1 to: 400) inject: 0 into: add`;
    expect(outcomeOf(session, source)).toBe("80200");
    verifyHeap(session);
  },
);

test("100,000 processes each keep their own stack", async () => {
  const session = await startLimited(UNLIMITED);
  const source = `| gate sum | gate := Semaphore new. sum := 0.
    1 to: 100000 do: [:i | [gate wait. sum := sum + i] forkAt: Processor activePriority + 1].
    100000 timesRepeat: [gate signal]. sum`;
  expect(outcomeOf(session, source)).toBe("5000050000");
});
