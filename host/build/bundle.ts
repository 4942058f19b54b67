// Bundles the package's modules. What is not needed at every start goes into chunks that are imported when they are.

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

export async function bundleHost(): Promise<void> {
  for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
  await build({
    entryPoints: { compiler: "host/compiler/index.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    logLevel: "warning",
  });
  writeFileSync("dist/cli.js", 'import "./wasmtalk.cjs";\n');
}
