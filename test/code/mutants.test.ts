// Runs copies of a method with seeded changes to their bytecodes and header, and contexts that start anywhere in them.
// WASMTALK_FUZZ_RUNS sets the number of mutants.

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startLimited, survivor } from "../support/outcomes.js";

const SUBJECT = `subject: n | sum all | sum := 0. all := Array new: 3.
  1 to: n do: [:i | (i > 1 and: [x notNil]) ifTrue: [sum := sum + x] ifFalse: [y := i]. all at: 2 put: sum].
  all do: [:each | each == nil ifFalse: [sum := sum * 2]].
  [sum < 0] whileTrue: [sum := super hash].
  ^ {sum. all size. thisContext pc}`;

/** The bits of the header that give the primitive flag, the frame size, the temporaries and the bytecode set. */
const HEADER_MASKS = [16, 17, 18, 19, 20, 23].map((bit) => `${2 ** bit}`).concat("SmallInteger minVal");

const position = fc.nat(200).map((offset) => `m initialPC + (${offset} \\\\ (m size - m initialPC))`);
const changeOfByte = fc.tuple(position, fc.nat(255)).map(([at, byte]) => `m at: ${at} put: ${byte}`);
const changeOfHeader = fc.constantFrom(...HEADER_MASKS).map((mask) => `m objectAt: 1 put: (m header bitXor: ${mask})`);
const changes = fc.array(fc.oneof({ arbitrary: changeOfByte, weight: 5 }, { arbitrary: changeOfHeader, weight: 1 }), {
  minLength: 1,
  maxLength: 3,
});
const start = fc.oneof(
  fc.constant("1 to: 4 do: [:i | m valueWithReceiver: 3 @ 4 arguments: #(5)]"),
  fc.tuple(position, fc.nat(9)).map(
    ([pc, size]) => `c := Context sender: thisContext receiver: 3 @ 4 method: m arguments: #(5).
      c instVarAt: 2 put: ${pc}; stackp: ${size}. [thisContext swapSender: c. 1] value`,
  ),
);
const program = fc
  .tuple(changes, start)
  .map(([all, run]) => `| m c | m := (Point >> #subject:) shallowCopy. ${all.join(". ")}. ${run}. #done`);

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 30);

test.each(["off", "eager"] as const)(
  "no mutant harms the VM with jit %s",
  { timeout: 120_000 + RUNS * 2000 },
  async (jit) => {
    const run = survivor(async () => {
      const session = await startLimited({ jit, timeout: 100 });
      session.evaluate("Point compile: source", { source: session.vm.newString(SUBJECT) });
      return session;
    });
    const outcomes = new Set();
    for (const source of await fc.sample(program, { seed: jit.length, numRuns: RUNS })) outcomes.add(await run(source));
    expect([...outcomes]).toEqual(expect.arrayContaining(["#done", "VmFault: a method is malformed"]));
  },
);
