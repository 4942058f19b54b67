// Delays are measured on a clock that moves only as the image reads it or sleeps, so they take no real time.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { nodePlatform } from "../../host/node/platform.js";
import { TRUE } from "../../host/vm/heap.js";
import { startPrimitives } from "../primitives/harness.js";
import { wasmtalk } from "../support/command.js";
import { describeImage, IMAGES } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const PERIOD = 2 ** 29 * 1000;
const WRAP = Math.ceil(nodePlatform.now() / PERIOD + 0.01) * PERIOD;
const SECOND = 1e6;

function virtualClock() {
  const clock = {
    /** Until this is set, the clock is the real one. */
    time: 0,
    now: () => (clock.time ? clock.time++ : nodePlatform.now()),
    schedule(callback, options) {
      if (!clock.time) return nodePlatform.schedule(callback, options);
      const wake = () => {
        clock.time += options.milliseconds * 1000;
        callback();
      };
      return nodePlatform.schedule(wake, { milliseconds: 0, keepsAlive: true });
    },
  };
  return clock;
}

for (const name of ["builtIn", "scratch", "squeak3.11", "cuis3", "cuis5"] as const) {
  describeImage(name, (image) => {
    test("a delay across the wrap of the millisecond clock takes its time", async () => {
      const clock = virtualClock();
      const session = await startImage(image, { platform: clock });
      await session.settle();
      clock.time = WRAP - 4 * SECOND;
      await session.print("(Delay forMilliseconds: 1) wait");
      const start = clock.time;
      expect(start).toBeLessThan(WRAP);
      await session.print("(Delay forMilliseconds: 6000) wait", { timeout: 60_000 });
      expect((clock.time - start) / SECOND).toBeGreaterThan(5.99);
      expect((clock.time - start) / SECOND).toBeLessThan(6.5);
    });
  });
}

test.each([2 ** 29 - 3, 2 ** 29 + 2])("a timer set for tick %i just after the wrap is due at once", async (tick) => {
  const clock = virtualClock();
  const { session, expression } = await startPrimitives({ platform: clock });
  clock.time = WRAP + 5000;
  const timing = `| s | s := Semaphore new. ${expression(136, "nil", "s", tick)}. 1 to: 100000 do: [:i | i yourself]. s isSignaled`;
  expect(await session.print(timing)).toBe("true");
});

describe("when the wall clock is set", () => {
  test.each([-1, 1])("by %i days, the date follows and a delay does not", async (days) => {
    const session = await startImage(IMAGES.builtIn);
    const waiting = session.print(`| date tick | date := DateAndTime now. tick := Time millisecondClockValue.
      Smalltalk at: #Began put: true. (Delay forMilliseconds: 300) wait.
      [Smalltalk includesKey: #IsSet] whileFalse: [(Delay forMilliseconds: 10) wait].
      {(DateAndTime now - date) asMilliseconds / 86400000 roundTo: 1. Time millisecondClockValue - tick between: 300 and: 600000}`);
    await session.vm.loop.runUntil(() => session.vm.reflection.global("Began") === TRUE);
    const { now } = Date;
    const setClock = vi.spyOn(Date, "now").mockImplementation(() => now() + days * 86_400_000);
    onTestFinished(() => setClock.mockRestore());
    await session.print("Smalltalk at: #IsSet put: true");
    expect(await waiting).toBe(`#(${days} true)`);
  });
});

test.each([
  ["Asia/Kathmandu", "345\n"],
  ["Pacific/Honolulu", "-600\n"],
])("local time follows the zone %s", (TZ, minutes) => {
  expect(wasmtalk(["eval", "DateAndTime now offset asMilliseconds / 60000"], { env: { TZ } }).stdout).toBe(minutes);
});
