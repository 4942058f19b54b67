// The JavaScript examples in the docs. Each says what it prints in a comment after each console.log.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export function examplesIn(page: string) {
  const blocks = [...readFileSync(ROOT + page, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, source]) => source);
  return blocks
    .filter((source) => /from "wasmtalk(\/worker)?"/.test(source))
    .map((source) => ({ source, lines: [...source.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line) }));
}

/** Node has to end by itself, although the examples leave their VMs running. */
export function linesPrintedBy(source: string, cwd: string) {
  const { stdout, stderr, status } = spawnSync(process.execPath, ["--input-type=module"], {
    input: source,
    cwd,
    encoding: "utf8",
    timeout: 100_000,
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  if (status !== 0 || stderr) throw new Error(`the example ended with status ${status}: ${stderr}`);
  return stdout.trimEnd().split("\n");
}
