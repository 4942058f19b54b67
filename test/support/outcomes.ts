// For programs that misbehave. They may answer, fail, time out or stop the VM, but never break it.

import { expect } from "vitest";
import { nodePlatform } from "../../host/node/platform.js";
import { SmalltalkError, WouldWait } from "../../host/vm/errors.js";
import { IMAGES } from "./images.js";
import { startImage, type TestOptions } from "./sessions.js";

/** Adds the cases that are too slow for every run. */
export const IS_LONG_RUN = Boolean(process.env.WASMTALK_LONG_RUN);

/** Its clock moves only when it is read, so that its time limit is an amount of work on any machine. */
export function startLimited(options: TestOptions = {}, path = IMAGES.builtIn) {
  let time = nodePlatform.now();
  const platform = { now: () => (time += 100) };
  return startImage(path, { jit: "off", seed: 1, maxMemory: 64, timeout: 400, platform, ...options });
}

/** The printed answer, or the error's name and message. */
export function outcomeOf(session, source) {
  const { vm } = session;
  try {
    return vm.heap.text(session.evaluate(`[${source}] value printString`));
  } catch (error) {
    if (!(error instanceof SmalltalkError || error instanceof WouldWait)) throw error;
    expect(error.message, source).not.toMatch(/internal error/);
    return `${error.name}: ${error.message}`;
  }
}

/** Throws if the heap is damaged. */
export function verifyHeap({ vm }) {
  vm.core.stressCollector(2 ** 20);
  vm.core.collectGarbage();
  vm.core.stressCollector(0);
}

/** Runs programs in one VM, and in a new one whenever that has stopped or no longer adds. */
export function survivor(start) {
  let session: Awaited<ReturnType<typeof startImage>> | undefined;
  return async (source) => {
    session ??= await start();
    const outcome = outcomeOf(session, source);
    if (!session?.vm.loop.ending) verifyHeap(session);
    if (session?.vm.loop.ending || outcomeOf(session, "3 + 4") !== "7") session = undefined;
    return outcome;
  };
}
