// `npm run build [-- --debug]`: makes everything in dist/, skipping the steps whose inputs have not changed.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

interface Step {
  output: string;
  /** Files and folders. */
  inputs: string[];
  /** What else the output depends on. */
  settings?: string;
  make(output: string): Promise<void>;
}

const STAMPS = "dist/.stamps";
const target = parseArgs({ options: { debug: { type: "boolean" } } }).values.debug ? "debug" : "release";

function imageStep(output: string, withTests: boolean): Step {
  return {
    output,
    inputs: ["image", "host/compiler", "host/build/image.ts"],
    make: async () => writeFileSync(output, (await import("./image.js")).buildImage({ withTests })),
  };
}

const STEPS: Step[] = [
  {
    output: "dist/core.wasm",
    inputs: ["assembly", "asconfig.json", "host/build/core.ts"],
    settings: target,
    make: async (output) => (await import("./core.js")).buildCore(target, output),
  },
  {
    output: "dist/compiler.js",
    inputs: ["host", "assembly", "package.json"],
    make: async () => (await import("./bundle.js")).bundleHost(),
  },
  {
    output: "dist/types",
    inputs: ["host", "assembly", "tsconfig.json"],
    make: async () => (await import("./types.js")).buildTypes(),
  },
  {
    output: "dist/JavaScript.st",
    inputs: ["image/JavaScript", "host/compiler", "host/build/bridge-source.ts"],
    make: async (output) => writeFileSync(output, (await import("./bridge-source.js")).bridgeSource()),
  },
  imageStep("dist/wasmtalk.image", false),
  imageStep("dist/wasmtalk-tests.image", true),
  {
    output: "dist/wasmtalk.cjs",
    inputs: ["host", "assembly", "package.json"],
    make: async (output) => (await import("./command.js")).buildCommand(output),
  },
  {
    output: "dist/browser/index.js",
    inputs: ["host", "assembly", "package.json"],
    make: async () => (await import("./browser.js")).buildBrowser(),
  },
  {
    output: "dist/launcher/index.html",
    inputs: [
      "host",
      "bench",
      "dist/browser",
      "dist/compiler-thread.js",
      "dist/JavaScript.st",
      "dist/core.wasm",
      "dist/wasmtalk.image",
    ],
    make: async () => (await import("./browser.js")).buildLauncher(),
  },
];

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint({ inputs, settings = "" }: Step): string {
  const hash = createHash("sha256").update(settings);
  for (const file of [...inputs, "package-lock.json"].flatMap(filesIn).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

async function bringUpToDate(step: Step): Promise<void> {
  const stamp = join(STAMPS, step.output.replace("dist/", "").replaceAll("/", "-"));
  const current = fingerprint(step);
  if (existsSync(step.output) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  console.error(`building ${step.output}`);
  rmSync(stamp, { force: true });
  await step.make(step.output);
  writeFileSync(stamp, current);
}

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));
mkdirSync(STAMPS, { recursive: true });
for (const step of STEPS) {
  await bringUpToDate(step).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
