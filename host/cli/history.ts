// The REPL's history, which outlives it in a file. Lines are only ever appended, so several REPLs can share it.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isFileError, reasonFor } from "../platform/files.js";
import { printErrorLine } from "./session.js";

export const HISTORY_SIZE = 1000;

export class History {
  /** Empty for none. */
  private path = process.env.WASMTALK_HISTORY ?? join(homedir(), ".wasmtalk_history");

  /** Newest first. */
  read(): string[] {
    const text = this.using((path) => (existsSync(path) ? readFileSync(path, "utf8") : "")) ?? "";
    return text.split("\n").filter(Boolean).slice(-HISTORY_SIZE).reverse();
  }

  add(line: string): void {
    if (line.trim()) this.using((path) => appendFileSync(path, `${line}\n`, { mode: 0o600 }));
  }

  private using<Result>(action: (path: string) => Result): Result | undefined {
    try {
      return this.path ? action(this.path) : undefined;
    } catch (error) {
      if (!isFileError(error)) throw error;
      printErrorLine(`wasmtalk: history is not kept in ${this.path}: ${reasonFor(error)}`);
      this.path = "";
      return undefined;
    }
  }
}
