// Builds the `wasmtalk` command: the launcher, the bundle that it runs, and V8's bytecode for that bundle.

import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

const COMMON: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  packages: "external",
  logLevel: "warning",
};

/** The core and the built-in image must have been built. */
export async function buildCommand(launcher: string): Promise<void> {
  // V8 would take a stale cache for a bundle of the same length.
  rmSync("dist/command.cache", { force: true });
  await build({
    ...COMMON,
    entryPoints: ["host/cli/main.ts"],
    outfile: "dist/command.cjs",
    // A script has neither `import()` nor `import.meta`.
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  await build({
    ...COMMON,
    entryPoints: ["host/cli/launcher.ts"],
    outfile: launcher,
    banner: { js: "#!/usr/bin/env node" },
  });
  await build({ ...COMMON, entryPoints: ["host/node/compiler-thread.ts"], outfile: "dist/compiler-thread.cjs" });
  chmodSync(launcher, 0o755);
  // The cache then holds every function that a short run needs.
  const env = { ...process.env, WASMTALK_WRITE_CODE_CACHE: "yes" };
  execFileSync(process.execPath, [launcher, "eval", "--timeout=60", "3 + 4"], {
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });
}
