// Bundles the host. What is not needed at every start goes into chunks that are imported when they are.

import { chmodSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

export async function bundleHost(): Promise<void> {
  for (const name of readdirSync("dist")) if (name.endsWith(".js")) rmSync(`dist/${name}`);
  await build({
    entryPoints: { cli: "host/cli/main.ts", compiler: "host/compiler/index.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    banner: { js: "#!/usr/bin/env node" },
    logLevel: "warning",
  });
  chmodSync("dist/cli.js", 0o755);
}
