// The optimizer's thread works from a copy, so the image may have changed by the time that its code arrives.

import { expect, test } from "vitest";
import { runJob } from "../../host/jit/jobs.js";
import { startSubject } from "./subject.js";

const METHODS = ["step [ ^ 1 ]", "run [ | n | n := 0. 1 to: 100000 do: [ :k | n := n + self step ]. ^ n ]"];

/** With the platform's own thread unless another is given. */
async function start(platform = {}) {
  const { send, session } = await startSubject(METHODS, { stress: undefined, onCompiled: undefined, platform });
  const { vm } = session;
  const runUntil = (isDone, answer) => {
    do expect(send("run").answer).toBe(answer);
    while (!vm.optimizer || !isDone(vm.optimizer.statistics));
  };
  return { session, vm, runUntil };
}

/** A thread that does a job when the test says so. */
async function startWithHeldThread(canBePolled = true) {
  const held = { jobs: [], receive: undefined };
  const startCompilerThread = (receive) => {
    held.receive = receive;
    return { post: (job) => held.jobs.push(structuredClone(job)), poll: canBePolled ? () => {} : undefined };
  };
  const subject = await start({ startCompilerThread });
  subject.runUntil(() => held.jobs.length > 0, "100000");
  return { ...subject, held, finishJob: () => held.receive(runJob(held.jobs.shift())) };
}

test("compiles on another thread during synchronous calls", async () => {
  const { runUntil, vm } = await start();
  runUntil(({ compilations }) => compilations > 0, "100000");
  expect(vm.optimizer.statistics.threadMilliseconds).toBeGreaterThan(0);
  runUntil(() => true, "100000");
});

test("drops code that inlined a method which was replaced meanwhile", async () => {
  const { session, runUntil, finishJob, vm } = await startWithHeldThread();
  await session.fileInAsync([{ file: "Step.st", text: "Subject >> step [ ^ 2 ]" }]);
  runUntil(() => true, "200000");
  finishJob();
  runUntil(({ modules }) => modules > 0, "200000");
  expect(vm.optimizer.statistics.invalidations).toBeGreaterThan(0);
  runUntil(() => true, "200000");
});

test("ignores code for a code zone that was emptied meanwhile", async () => {
  const { runUntil, finishJob, vm, held } = await startWithHeldThread();
  vm.core.requestFreshCode();
  runUntil(() => true, "100000");
  finishJob();
  runUntil(() => held.jobs.length > 0, "100000");
  expect(vm.optimizer.statistics.modules).toBe(0);
});

test("compiles on the VM's thread once the other has failed", async () => {
  const { runUntil, held, vm } = await startWithHeldThread();
  held.receive(undefined);
  runUntil(({ compilations }) => compilations > 0, "100000");
  expect(vm.optimizer.statistics.threadMilliseconds).toBe(0);
});

test("does not wait for an answer that needs the event loop, and then ignores it", async () => {
  const { runUntil, finishJob, vm } = await startWithHeldThread(false);
  runUntil(({ compilations }) => compilations > 0, "100000");
  finishJob();
  runUntil(() => true, "100000");
  expect(vm.optimizer.statistics.threadMilliseconds).toBe(0);
});
