// Blocks from before closures, which share their home's temporaries and are their own contexts.

import { expect, test } from "vitest";
import { CodeKind } from "../../assembly/code/instructions.js";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

/** Each is the body of a loop that counts `k` to 20000, and what `n` is afterwards. */
const CASES = {
  "share temporaries": ["#(1 2 3) do: [:e | n _ n + e]", "120000"],
  "pass through another block": ["n _ #(1 2 3) inject: n into: [:x :y | x + y]", "120000"],
  "return from their home": ["n _ n + (#(1 2 3) detect: [:e | e > (k \\\\ 4)] ifNone: [10])", "80000"],
  "leave their argument in the home": ["#(1 2 3) do: [:e | ]. n _ n + e", "60000"],
  "meet another kind of number": ["#(1 2) do: [:e | n _ n + (k = 19000 ifTrue: [0.25] ifFalse: [e])]", "59997.5"],
  "get a home of their own from fixTemps": [
    "| t | t _ 1. n _ n + ([t] fixTemps; yourself) value + [t _ 5] value",
    "120000",
  ],
  "outlive their turn of the loop": ["| b | b == nil ifFalse: [n _ n + b value]. b _ [k]. [k] value", "200009999"],
  "see their sender": ["#(1) do: [:e | k \\\\ 5000 = 0 ifTrue: [n _ n + thisContext sender receiver size]]", "4"],
};

describeImage("scratch", (path) => {
  test.each([2 ** 29, 200])("classic blocks are inlined, with a step-down every %i checks", async (period) => {
    const inlined = [];
    const onCompiled = ({ functions }) => {
      const codes = functions.flatMap(({ notes }) => notes.flatMap(({ code, refusal }) => (refusal ? [] : code)));
      inlined.push(...codes.filter((code) => session?.vm.optimizer.view.kindOf(code) === CodeKind.BlockContext));
    };
    let session: Awaited<ReturnType<typeof startImage>> | undefined;
    session = await startImage(path, { stress: { seed: 1, period }, onCompiled, timeout: 100_000 });
    for (const [name, [text, answer]] of Object.entries(CASES)) {
      const [, temporaries = "", body] = /^(?:\|(.*?)\|)?(.*)$/.exec(text);
      inlined.length = 0;
      expect
        .soft(await session.print(`| n ${temporaries} | n _ 0. 1 to: 20000 do: [:k | ${body}]. n`), name)
        .toBe(answer);
      expect.soft(inlined.length, name).toBeGreaterThan(0);
    }
    expect(session.vm.optimizer.statistics.failedGuards).toBeGreaterThan(0);
  });
});
