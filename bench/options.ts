// The benchmark's command line.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Effort } from "./measure.js";

export const usage = `usage: npm run bench -- [OPTION...]

  --image FILE       Cuis 5 or later, or the built-in image (default: the corpus's Cuis 5)
  --squeakjs DIR     also run on this checkout of SqueakJS
  --cog PATH         also run on this OpenSmalltalk VM
  --awfy DIR         also run the benchmarks of this checkout of Are We Fast Yet
  --only NAME,...    only these workloads, or groups: micro, library, system, awfy
  --vms NAME,...     only these VMs: interpreter, jit, squeakjs, cog
  --quick            less warm-up, fewer samples, and no start-up table
  --rounds N         run each VM N times, by turns, and keep each workload's best mean
  --cold             only runs from a cold start, against Cog and the interpreter
  --bridge           only the cost of calls between JavaScript and Smalltalk
  --built-in         only the built-in image's start-up, and its compiler's speed
  --scaling          only how costs grow with the heap, processes, classes and methods
  --plugins          only the computing plugins, in the built-in image
  --browser          Cuis 5 in the Chromium and Firefox on PATH; adds the groups screen and interface,
                     and its VMs are chromium, squeakjs (in Chromium) and firefox
  --caches           report what each of the interpreter's caches earns
  --passes NAME,...  report what each of these optimizer passes earns
  --timeout SECONDS  give up on a workload after this long (default: 300)
  --scripts DIR      measure nothing; write each workload as a script for \`VM Cuis.image -s FILE\``;

export interface Options {
  image: string;
  squeakjs?: string;
  cog?: string;
  awfy?: string;
  scripts?: string;
  only: string[];
  vms: string[];
  passes: string[];
  rounds: number;
  caches: boolean;
  cold: boolean;
  bridge: boolean;
  builtIn: boolean;
  scaling: boolean;
  plugins: boolean;
  browser: boolean;
  /** The image with SqueakJS's own bridge, if the corpus has it. */
  bridgeImage?: string;
  quick: boolean;
  help: boolean;
  effort: Effort;
}

const thorough = { warmUpMilliseconds: 1500, measureMilliseconds: 700, fewestSamples: 3 };
const quick = { warmUpMilliseconds: 200, measureMilliseconds: 150, fewestSamples: 1 };

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const flag = { type: "boolean", default: false } as const;
  const paths = { image: text, squeakjs: text, cog: text, awfy: text, scripts: text };
  const { values } = parseArgs({
    args,
    options: {
      ...paths,
      only: text,
      vms: text,
      passes: text,
      timeout: text,
      rounds: text,
      caches: flag,
      cold: flag,
      bridge: flag,
      "built-in": flag,
      scaling: flag,
      plugins: flag,
      browser: flag,
      quick: flag,
      help: flag,
    },
  });
  const corpus = process.env.WASMTALK_CORPUS ?? join(homedir(), ".cache", "wasmtalk-corpus");
  const builtIn = join(import.meta.dirname, "../dist/wasmtalk.image");
  const image = values.image ?? (values.plugins ? builtIn : join(corpus, "cuis5", "Cuis5.0-3121-32.image"));
  const needsImage =
    !values.help && !values.bridge && !values["built-in"] && !values.scaling && values.scripts === undefined;
  for (const path of [needsImage ? image : undefined, values.squeakjs, values.cog, values.awfy]) {
    if (path !== undefined && !existsSync(path)) throw new Error(`${path} does not exist`);
  }
  if (values.cold && values.cog === undefined) throw new Error("--cold needs --cog");
  const seconds = Number(values.timeout ?? 300);
  if (!(seconds > 0 && seconds <= 86400)) throw new Error("--timeout takes seconds, above 0 and at most 86400");
  const rounds = Number(values.rounds ?? 1);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds takes a whole number above 0");
  const list = (names: string | undefined): string[] => names?.split(",") ?? [];
  return {
    ...values,
    image,
    builtIn: values["built-in"],
    bridgeImage: [join(corpus, "jsbridge", "squeakjs.image")].find(existsSync),
    only: list(values.only),
    vms: list(values.vms),
    passes: list(values.passes),
    rounds,
    effort: { ...(values.quick ? quick : thorough), patienceMilliseconds: Math.ceil(seconds * 1000) },
  };
}
