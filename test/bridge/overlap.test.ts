// Calls that are under way at the same time. The clock leaps, as it does on a busy machine, so slices end anywhere.

import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { booted, classSource } from "./support.js";

const WORK = "work: n self add: n. 1 to: 3000 do: [:each | each]. ^ self add: n";

async function withLeapingClock(image: string) {
  let [leap, ahead] = [0, 0];
  function clock() {
    ahead += leap;
    return Date.now() + ahead;
  }
  const st = await booted({ image, clock });
  st.load(
    classSource("Worker", "OrderedCollection", WORK, "after: n (Delay forMilliseconds: n * 20) wait. self work: n"),
  );
  leap = 9;
  return st;
}

for (const name of ["builtIn", "scratch"] as const) {
  describeImage(name, (image) => {
    test("calls begin in order, and none in the middle of another's work", async () => {
      const st = await withLeapingClock(image);
      const log = st.globals.Worker.new();
      const calls = [];
      for (let n = 0; n < 30; n++) {
        calls.push(n % 5 === 4 ? log.work_(n) : st.sendAsync(log, "work:", [n]));
        if (n % 2 === 0) await turn();
      }
      expect([await Promise.all(calls), [...log]]).toEqual([
        [...calls.keys()],
        [...calls.keys()].flatMap((n) => [n, n]),
      ]);
    });

    test("a timer does not shuffle calls", async () => {
      const st = await withLeapingClock(image);
      const log = st.globals.Worker.new();
      await Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map((n) => st.sendAsync(log, "after:", [n])));
      const order = [...log];
      expect(order).toEqual([...new Set(order)].flatMap((n) => [n, n]));
    });

    test("a call that never waits lets others in after a while, and a queued one can be aborted", async () => {
      const st = await withLeapingClock(image);
      const [box, controller] = [st.toSmalltalk([0]), new AbortController()];
      const spinning = st.evaluateAsync("[(box at: 1) < 2] whileTrue: []. box at: 1", { box });
      const aborted = st.evaluateAsync("box at: 1 put: 100", { box }, { signal: controller.signal });
      controller.abort("no");
      await expect(aborted).rejects.toBe("no");
      expect(box.at_put_(1, 1)).toBe(1);
      await turn();
      expect([await st.sendAsync(box, "at:put:", [1, 2]), await spinning]).toEqual([2, 2]);
    });

    test("queued calls that fail each say why", async () => {
      const st = await booted({ image });
      const failing = ["one", "two"].map((text) => st.evaluateAsync("nil error: text", { text }).catch(String));
      expect(st.evaluate("3 + 4")).toBe(7);
      expect(await Promise.all(failing)).toEqual([expect.stringContaining("one"), expect.stringContaining("two")]);
    });
  });
}
