import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { wasmtalk } from "../support/command.js";

/** The report on a method of the source. Eager compilation does not depend on how fast the machine is. */
export function explain(source: string, method: string, ...expressions: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
  try {
    const file = join(folder, "source.st");
    writeFileSync(file, source);
    const { stdout, stderr, status } = wasmtalk(["explain", "--jit=eager", "--load", file, method, ...expressions]);
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
