// Long arrays take the vector loops, and their sums are partly guessed. The answers must have the bits of a plain loop.
// WASMTALK_FUZZ_RUNS sets the number of arrays of each kind.

import { describe, expect, test } from "vitest";
import { randomBelow } from "../../host/jit/random.js";
import { TRUE } from "../../host/vm/heap.js";
import { startPrimitives } from "../primitives/harness.js";

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 40);

const fraction = (random) => (random(2 ** 26) + random(2 ** 26) / 2 ** 26) / 2 ** 26;
const signed = (random) => 2 * fraction(random) - 1;
const rarely = (random, rare, usual) => (random(400) === 0 ? rare[random(rare.length)] : usual);

/** Each gives the term at an index. */
const TERMS = {
  "of either sign": signed,
  "all positive": fraction,
  "all negative": (random) => -fraction(random),
  "of every magnitude": (random) => signed(random) * 2 ** (random(80) - 40),
  "that are ties": (random, index) => (index === 0 ? 1.25 * 2 ** 53 : random(15) - 7),
  "that are ties in a negative total": (random, index) => (index === 0 ? -1.25 * 2 ** 52 : (random(15) - 7) / 4),
  "that hover at a power of two": (random, index) => (index === 0 ? 2 ** 52 : (random(15) - 7) / 8),
  "that wander over a power of two": (random, index) => (index === 0 ? 2 ** 54 : signed(random) * 2 ** random(44)),
  "that leave the range for one term": (random, index) =>
    index === 0 ? 1.25 * 2 ** 40 : ([2 ** 40, -(2 ** 40), -(2 ** 39), 2 ** 39][(index + 70) % 211] ?? signed(random)),
  "that leave only the total's range": (random, index) =>
    index === 0 ? 1.875 * 2 ** 40 : ([2 ** 38, 0.3, -(2 ** 38)][(index + 70) % 211] ?? signed(random)),
  "that are mostly zero": (random) => rarely(random, [1.1, -1.1], random(2) ? 0 : -0),
  "too small to be normal": (random) => random(1000) * (random(2) ? 2 ** -149 : Number.MIN_VALUE),
  "that overflow": (random) => fraction(random) * 2 ** 1015,
  "that are not all finite": (random) => rarely(random, [Infinity, -Infinity, NaN], fraction(random)),
};

describe.each([
  ["FloatArray", "WordArray", Float32Array],
  ["Float64Array", "DoubleWordArray", Float64Array],
])("%sPlugin", (name, className, Elements) => {
  async function startCalling() {
    const { session, selectorFor } = await startPrimitives();
    const { vm } = session;
    return (primitive, ...arrays) => {
      const selector = selectorFor(`${name}Plugin primitive${primitive}`, arrays.length - 1);
      const behavior = session.evaluate(className);
      const [receiver, ...args] = arrays.map((values) => {
        const array = vm.heap.newInstance(behavior, values.length);
        vm.heap.bytes(array).set(new Uint8Array(values.buffer));
        return array;
      });
      const answer = vm.send(receiver, selector, ...args);
      if (vm.heap.isBytes(answer)) return "failed";
      return vm.heap.integerValue(answer) ?? vm.heap.floatValue(answer) ?? answer === TRUE;
    };
  }

  test.each(Object.keys(TERMS))("adds in order terms %s", { timeout: 10_000 + 20 * RUNS }, async (kind) => {
    const call = await startCalling();
    const random = randomBelow(1);
    for (let run = 0; run < RUNS; run++) {
      const terms = Elements.from({ length: 32 * random(120) + random(3) }, (_, index) => TERMS[kind](random, index));
      const factors = terms.map(() => (run % 2 ? 1 : 0.5 + fraction(random)));
      expect(call("Sum", terms)).toBe(terms.reduce((sum, term) => sum + term, 0));
      expect(call("DotProduct", terms, factors)).toBe(terms.reduce((sum, term, i) => sum + term * factors[i], 0));
    }
  });

  test("sees an element wherever it is", async () => {
    const call = await startCalling();
    const values = Elements.from({ length: 23 }, (_, index) => index + 1.5);
    for (const index of values.keys()) {
      const changed = (value) => values.with(index, value);
      expect(call("Equal", values, changed(99))).toBe(false);
      expect(call("Equal", changed(0), changed(-0))).toBe(true);
      expect(call("Equal", changed(NaN), changed(NaN))).toBe(false);
      expect(call(`Div${name}`, values, changed(-0))).toBe("failed");
      expect(call(`Div${name}`, values, changed(NaN))).not.toBe("failed");
      const words = new Uint32Array(changed(-0.1).buffer);
      expect(call("HashArray", changed(-0.1))).toBe(words.reduce((sum, word) => sum + word) % 2 ** 29);
    }
  });
});
