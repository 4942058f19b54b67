// The installed command. Starting quickly is its one job: it runs the bundle of main.ts as a single CommonJS script,
// from the bytecode that the build left beside it. (ES modules alone would cost more than the VM's whole start-up.)

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

const BUNDLE = `${__dirname}/command.cjs`;
/** V8 ignores it if another version made it. */
const CODE_CACHE = `${__dirname}/command.cache`;

/** How much WebAssembly runs before V8 optimizes a function: tens of milliseconds, and then about one. */
const STARTING_BUDGET = 100_000_000;
const USUAL_BUDGET = 1_800_000;

/** These are slow to load, and few runs use them. */
const SELDOM_USED = ["fflate", "node:module"];

function lazyRequire(name: string): unknown {
  return SELDOM_USED.includes(name)
    ? new Proxy({}, { get: (_, key) => Reflect.get(require(name) as object, key) })
    : require(name);
}

const script = new Script(`(function (require, __filename) {${readFileSync(BUNDLE, "utf8")}\n})`, {
  filename: BUNDLE,
  cachedData: existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined,
});

// It returns before it makes the core. Once a flag has changed, Node compiles its own modules without their cache.
script.runInThisContext()(lazyRequire, BUNDLE);

if (process.env.WASMTALK_WRITE_CODE_CACHE) {
  process.on("exit", () => writeFileSync(CODE_CACHE, script.createCachedData()));
} else {
  // Exiting waits for V8's optimizer, so a short run should not start it. An instance takes its budget when it is
  // made: the core gets the large one, and generated code the usual one.
  setFlagsFromString(`--wasm-tiering-budget=${STARTING_BUDGET}`);
  // The core's memory makes V8 collect its own heap at once, which is cheapest in one piece.
  setFlagsFromString("--no-incremental-marking");
  setImmediate(() => setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET} --incremental-marking`));
}
