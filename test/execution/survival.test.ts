// The primitives of control, contexts, processes, `become:` and memory, on objects of every kind.
// WASMTALK_FUZZ_RUNS sets the number of programs.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startLimited, survivor } from "../support/outcomes.js";

/** By the number of arguments. */
const PRIMITIVES = [
  [77, 78, 85, 86, 87, 88, 89, 116, 119, 131, 139, 167, 172, 177, 185, 186, 187, 197, 201, 212, 215, 221, 568, 578],
  [72, 76, 82, 83, 115, 124, 125, 128, 134, 160, 180, 186, 187, 189, 195, 196, 202, 206, 210, 222, 248],
  [83, 84, 115, 118, 136, 188, 189, 203, 211, 242, 249],
  [83, 100, 118, 188, 218],
];

/** Each is made once for a program, so that a call meets what the calls before it have spoiled. */
const OBJECTS = [
  ...["nil", "true", "0", "1", "2", "-1", "87", "196", "1.5", "$a", "#printString", "#value:", "#zork", "'abc' copy"],
  ...[
    "Object new",
    "3 @ 4",
    "Array new: 0",
    "Array new: 9 withAll: 1",
    "WeakArray new: 4",
    "Behavior new",
    "Point copy",
  ],
  ...["thisContext", "thisContext sender", "thisContext shallowCopy", "[3] asContext", "Context basicNew: 0"],
  ...["[3]", "[:x | x]", "[^ 3]", "FullBlockClosure basicNew: 0", "thisContext method", "(Point >> #x) shallowCopy"],
  ...[
    "Semaphore new",
    "Mutex new",
    "[] newProcess",
    "[Semaphore new wait] forkAt: 70",
    "[] forkAt: 10",
    "Process basicNew",
  ],
  ...["Processor activeProcess", "Processor activeProcess shallowCopy", "LinkedList new"],
];

const POOL_SIZE = 5;
const CALLS = 12;

function selectorOf(primitive, count) {
  return `try${primitive}${count === 0 ? "" : `:${"with:".repeat(count - 1)}`}`;
}

const DEFINITIONS = PRIMITIVES.flatMap((numbers, count) =>
  numbers.map((number) => {
    let index = 0;
    return `compile: '${selectorOf(number, count).replace(/:/g, () => `: a${index++} `)} <primitive: ${number}> ^ nil'`;
  }),
);

const pooled = fc.integer({ min: 1, max: POOL_SIZE }).map((index) => `(pool at: ${index})`);
const operand = fc.oneof(
  pooled,
  pooled,
  fc.array(pooled, { minLength: 1, maxLength: 2 }).map((all) => `{${all.join(". ")}}`),
);
const call = fc
  .constantFrom(...PRIMITIVES.flatMap((numbers, count) => numbers.map((number) => [number, count])))
  .chain(([number, count]) =>
    fc.array(operand, { minLength: count + 1, maxLength: count + 1 }).map(([receiver, ...args]) => {
      const keywords = selectorOf(number, count);
      return `${receiver} ${keywords.replace(/:/g, () => `: ${args.shift()} `)}`;
    }),
  );
const program = fc
  .tuple(
    fc.array(fc.constantFrom(...OBJECTS), { minLength: POOL_SIZE, maxLength: POOL_SIZE }),
    fc.array(call, { minLength: CALLS, maxLength: CALLS }),
  )
  .map(([pool, calls]) => `| pool | pool := {${pool.join(". ")}}. ${calls.join(". ")}. #done`);

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 40);

test("no call of a controlling primitive harms the VM", { timeout: 120_000 + RUNS * 2000 }, async () => {
  const run = survivor(async () => {
    const session = await startLimited({ timeout: 100 });
    session.evaluate(`Object ${DEFINITIONS.join("; ")}`);
    return session;
  });
  const outcomes = new Set();
  for (const source of await fc.sample(program, { seed: 1, numRuns: RUNS })) outcomes.add(await run(source));
  expect(outcomes).toContain("#done");
});
