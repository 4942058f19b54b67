// Bundles the package's modules. What is not needed at every start goes into chunks that are imported when they are.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";

const COMMON: BuildOptions = {
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2022",
  packages: "external",
  logLevel: "warning",
};

export async function bundleHost(): Promise<void> {
  for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
  await build({
    ...COMMON,
    platform: "node",
    entryPoints: {
      index: "host/index.ts",
      worker: "host/node/worker.ts",
      "worker-thread": "host/node/worker-thread.ts",
      compiler: "host/compiler/index.ts",
    },
  });
  await build({
    ...COMMON,
    platform: "browser",
    chunkNames: "web-[name]-[hash]",
    entryPoints: { web: "host/web.ts", "web-worker": "host/worker/web.ts", "web-thread": "host/worker/web-thread.ts" },
  });
  // One file, which a bundler need only copy.
  await build({ ...COMMON, splitting: false, minify: true, entryPoints: ["host/browser/compiler-thread.ts"] });
  writeFileSync("dist/cli.js", 'import "./wasmtalk.cjs";\n');
}
