// Installs the dependencies on a fresh clone, so that `npm start` and `npm test` need no step before them.
// It is plain JavaScript because nothing that could run TypeScript is installed yet.

import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/tsx")) execSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit" });
