// Addresses past 2 GiB are negative as 32-bit integers. A long run also saves such a heap and loads it.

import { join } from "node:path";
import { expect, test } from "vitest";
import { ClassIndex, Format } from "../../assembly/memory/layout.js";
import { realFiles } from "../../host/node/files.js";
import { IMAGES, temporaryFolder } from "../support/images.js";
import { IS_LONG_RUN, verifyHeap } from "../support/outcomes.js";
import { startImage } from "../support/sessions.js";
import { loadWorkloads, runWorkload } from "./workloads.js";

test("classes, methods and data work above 2 GiB", { timeout: 1_200_000 }, async () => {
  let session = await startImage(IMAGES.builtIn);
  await session.print("Smalltalk at: #Low put: ((1 to: 2) collect: [:each | ByteArray new: 1 << 30]). nil");
  const names = loadWorkloads(session);
  await session.print("Smalltalk at: #High put: {'text' copy. 1 << 200}. Scaling fill: 1. Smalltalk garbageCollect");
  expect(session.evaluate("High")).toBeGreaterThan(2 ** 31);
  for (const name of IS_LONG_RUN ? names : names.slice(0, 3)) await runWorkload(session, name);
  expect(await session.print("(Scaling become: 50) + (Scaling methods: 20) + (Scaling sleepers: 30)")).toBe("100");
  if (IS_LONG_RUN) {
    const path = join(temporaryFolder(), "large.image");
    realFiles.replace(path, await session.snapshot());
    session = await startImage(path, { jit: "eager" });
    for (const name of names) await runWorkload(session, name);
  }
  verifyHeap(session);
  await session.print("Transcript show: High first. Smalltalk removeKey: #Low. Low := nil. Smalltalk garbageCollect");
  expect([session.output.stdout, await session.print("High last highBit")]).toEqual(["text", "201"]);
});

test.runIf(IS_LONG_RUN)("a heap that is as full as it can be is still collected", { timeout: 1_200_000 }, async () => {
  const { vm } = await startImage(IMAGES.builtIn);
  const fill = (size) => {
    while (vm.core.newObject(ClassIndex.ByteArray, Format.Bytes, size) !== 0);
  };
  for (const size of [1 << 28, 1 << 20]) fill(size);
  expect(vm.core.oldSpaceBytes()).toBeGreaterThan(3.79 * 2 ** 30);
  vm.core.collectGarbage();
  expect(vm.core.oldSpaceBytes()).toBeLessThan(2 ** 22);
});
