// Compiles the AssemblyScript core.

import { main as asc } from "assemblyscript/asc";

export type CoreTarget = "release" | "debug";

export async function buildCore(target: CoreTarget, outFile = "dist/core.wasm"): Promise<void> {
  const { error } = await asc(["--target", target, "--outFile", outFile], { stderr: process.stderr });
  if (error) throw error;
}
