// Runs the built command as a user does.

import { spawnSync } from "node:child_process";
import { builtFile } from "../../host/node/platform.js";

export const COMMAND = builtFile("wasmtalk.cjs");

export function wasmtalk(args: string[], options: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    timeout: 30_000,
    ...options,
    env: { ...process.env, ...options.env },
  });
  return { stdout, stderr, status };
}
