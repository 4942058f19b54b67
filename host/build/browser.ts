// Builds wasmtalk/browser, and then the launcher, which uses the package as any other site would.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";

const FOR_BROWSERS: BuildOptions = { bundle: true, format: "esm", target: "es2023", minify: true, logLevel: "warning" };
const LIBRARY_MODULES = ["@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm", "@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm"];
const LAUNCHER = "dist/launcher";

/** The worker and the worklet are each one file, which a bundler need only copy. */
export async function buildBrowser(): Promise<void> {
  const outdir = "dist/browser";
  rmSync(outdir, { recursive: true, force: true });
  await Promise.all([
    build({
      ...FOR_BROWSERS,
      outdir,
      entryPoints: ["host/browser/index.ts"],
      splitting: true,
      loader: { ".css": "text" },
    }),
    build({ ...FOR_BROWSERS, outdir, entryPoints: ["host/browser/worker.ts", "host/browser/worklet.ts"] }),
  ]);
  for (const each of LIBRARY_MODULES)
    copyFileSync(createRequire(import.meta.url).resolve(each), `${outdir}/${basename(each)}`);
}

export async function buildLauncher(): Promise<void> {
  await (await import("vite")).build({
    configFile: false,
    root: "host/browser/launcher",
    base: "./",
    logLevel: "error",
    resolve: { alias: { "wasmtalk/browser": resolve("dist/browser/index.js"), wasmtalk: resolve("dist/web.js") } },
    build: { outDir: resolve(LAUNCHER), emptyOutDir: true, assetsInlineLimit: 0, reportCompressedSize: false },
  });
  const names = readdirSync(LAUNCHER, { recursive: true, encoding: "utf8" });
  const files = names
    .filter((name) => statSync(`${LAUNCHER}/${name}`).isFile())
    .map((name) => name.replaceAll("\\", "/"));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(readFileSync(`${LAUNCHER}/${file}`));
  await build({
    ...FOR_BROWSERS,
    format: "iife",
    entryPoints: ["host/browser/launcher/offline.ts"],
    outdir: LAUNCHER,
    define: { SITE_FILES: JSON.stringify(files), SITE_VERSION: JSON.stringify(hash.digest("hex")) },
  });
}
