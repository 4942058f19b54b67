// Generated programs must give the interpreter's answers in every mode. For a longer run:
//
//   WASMTALK_FUZZ_RUNS=50 WASMTALK_FUZZ_SEED=1000 npx vitest run test/jit/programs
//
// docs/reliability.md lists the other settings.

import { expect, test } from "vitest";
import { PASS_NAMES } from "../../host/jit/passes/index.js";
import { describeImage, type ImageName } from "../support/images.js";
import { generateProgram } from "./programs/generator.js";
import { imageWith, runOnCog, runPrograms, shrink } from "./programs/harness.js";

const { env } = process;
const RUNS = Number(env.WASMTALK_FUZZ_RUNS ?? 1);
const FIRST_SEED = Number(env.WASMTALK_FUZZ_SEED ?? 1);
const IS_LONG = env.WASMTALK_FUZZ_RUNS !== undefined;
const BATCH = IS_LONG ? 20 : 5;

function modesFor(seed) {
  const run = Math.floor(seed / BATCH);
  const stress = { seed, period: [300, 40, 2000][run % 3] };
  const withoutPasses = [PASS_NAMES[run % PASS_NAMES.length]];
  const modes = {
    on: { jit: "on" },
    eager: { jit: "eager" },
    stress: { jit: "on", stress },
    "every-point": { jit: "eager", stress: { seed, period: 1e9, isAtEveryPoint: true } },
    "eager-stress": { jit: "eager", stress },
    "without-pass": { jit: "on", stress, withoutPasses },
  };
  const chosen = env.WASMTALK_FUZZ_MODES?.split(",") ?? Object.keys(modes).slice(0, IS_LONG ? undefined : 4);
  return chosen.map((each) => modes[each]);
}

const COGS = { builtIn: env.WASMTALK_COG64, cuis5: env.WASMTALK_COG32 };

for (const name of ["builtIn", "cuis5", ...(IS_LONG ? ["cuis3"] : [])] as ImageName[]) {
  const cog = COGS[name];
  describeImage(name, () => {
    const firstSeeds = Array.from({ length: RUNS }, (_, run) => FIRST_SEED + run * BATCH);
    test.each(firstSeeds)("programs from seed %i", { timeout: 3_600_000 }, async (seed) => {
      const programs = Array.from({ length: BATCH }, (_, index) => generateProgram(seed + index));
      const path = await imageWith(name, programs);
      const { answers: expected } = await runPrograms(path, programs, { jit: "off" });
      expect(Object.entries(expected).filter(([, answer]) => !/^\d+$/.test(answer))).toEqual([]);
      if (cog) expect.soft(runOnCog(cog, name, path), "Cog").toEqual(expected);

      for (const mode of modesFor(seed)) {
        const { answers, optimizer } = await runPrograms(path, programs, mode);
        const wrong = programs.find((each) => answers[each.name] !== expected[each.name]);
        if (wrong && env.WASMTALK_FUZZ_SHRINK) console.log(await shrink(name, wrong, mode));
        expect.soft(answers, JSON.stringify(mode)).toEqual(expected);
        if (mode.stress || mode.jit === "eager") expect(optimizer.statistics.compilations).toBeGreaterThan(BATCH);
        expect(optimizer?.statistics.errors ?? 0).toBe(0);
        if (optimizer?.stress) expect(Math.min(...Object.values(optimizer.stress.statistics))).toBeGreaterThan(0);
      }
    });
  });
}
