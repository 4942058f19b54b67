// Builds the `wasmtalk` command: the launcher, the bundle that it runs, and V8's bytecode for that bundle.

import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

const COMMON: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node26",
  packages: "external",
  logLevel: "warning",
};

/** Modules that few runs use, but that must load synchronously. Each is run when one of its exports is first used. */
const DEFERRED = /\/(formats\/read|network\/sockets|network\/ssl|jit\/optimizer|squeak)\.js$/;

const deferring: Plugin = {
  name: "deferring",
  setup(bundler) {
    bundler.onResolve({ filter: DEFERRED }, ({ path, resolveDir, kind }) =>
      kind === "import-statement" ? { path: resolve(resolveDir, path), namespace: "deferred" } : undefined,
    );
    // The optimizer is a third of the code and shares no state with the rest, so it is not even read.
    bundler.onResolve({ filter: /^\.\/optimizer\.cjs$/ }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => {
      const target = JSON.stringify(path.endsWith("optimizer.js") ? "./optimizer.cjs" : `./${basename(path)}`);
      const source = readFileSync(path.replace(/js$/, "ts"), "utf8");
      const names = [...source.matchAll(/^export (?:function|class|const) (\w+)/gm)].map(([, name]) => name);
      const getters = names.map((name) => `get ${name}() { return require(${target}).${name}; }`);
      return { contents: `module.exports = { ${getters.join(", ")} };`, resolveDir: dirname(path) };
    });
  },
};

/** The core and the built-in image must have been built. */
export async function buildCommand(launcher: string): Promise<void> {
  // V8 would take a stale cache for a bundle of the same length.
  rmSync("dist/command.cache", { force: true });
  await build({
    ...COMMON,
    entryPoints: ["host/cli/main.ts"],
    outfile: "dist/command.cjs",
    minifyWhitespace: true,
    plugins: [deferring],
    // A script has neither `import()` nor `import.meta`.
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  await build({ ...COMMON, entryPoints: ["host/jit/optimizer.ts"], outfile: "dist/optimizer.cjs" });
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
