// Writes the type declarations of the package's entries, and of what they import.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";

export function buildTypes(): void {
  rmSync("dist/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "host/build/tsconfig.types.json"], {
    stdio: "inherit",
  });
}
