// Compiles the AssemblyScript core.

import { type APIOptions, main as asc } from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";

export type CoreTarget = "release" | "debug";

/**
 * Binaryen inlines a function that makes calls only if it is tiny, and engines inline next to nothing. Most of
 * the core's small functions call a slow path, so they are inlined here first.
 */
const inlineSmallFunctions = {
  afterCompile(module: binaryen.Module): void {
    module.runPasses([
      "simplify-globals",
      "precompute",
      "remove-unused-brs",
      "remove-unused-names",
      "simplify-locals",
      "vacuum",
    ]);
    // Forwarders are rare, and engines unroll their loop wherever it stands.
    binaryen.setPassArgument("no-inline", "*/followForwarders");
    module.runPasses(["no-inline"]);
    binaryen.setAlwaysInlineMaxSize(36);
    binaryen.setOneCallerInlineMaxSize(0);
    binaryen.setFlexibleInlineMaxSize(0);
    module.runPasses(["inlining"]);
  },
};

export async function buildCore(target: CoreTarget, outFile = "dist/core.wasm"): Promise<void> {
  const transforms = (target === "release" ? [inlineSmallFunctions] : []) as unknown as APIOptions["transforms"];
  const { error } = await asc(["--target", target, "--outFile", outFile], { stderr: process.stderr, transforms });
  if (error) throw error;
}
