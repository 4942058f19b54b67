// Runs the built command as a user does.

import { spawn, spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { builtFile } from "../../host/node/platform.js";

export const COMMAND = builtFile("wasmtalk.cjs");

export function wasmtalk(
  args: string[],
  options: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv; timeout?: number } = {},
) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    timeout: 110_000,
    ...options,
    env: { ...process.env, ...options.env },
  });
  return { stdout, stderr, status };
}

/** Starts `wasmtalk open` on a free port until the test ends, and answers the URL that it prints. */
export async function wasmtalkOpen(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, "open", "--port", "0", "--no-browser", ...args]);
  onTestFinished(() => void child.kill());
  for await (const line of createInterface(child.stdout)) return new URL(line);
  throw new Error("wasmtalk open printed no URL");
}
