// Reads Smalltalk source from disk: one file, or every `.st` file under a folder.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SourceText } from "../compiler/index.js";

export function decodeSource(bytes: Uint8Array, file: string): SourceText {
  try {
    return { file, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${file} is not UTF-8 text; save it again as UTF-8`);
  }
}

/** The files of a folder come in the same order on every machine. */
export function readSourceFiles(path: string): SourceText[] {
  const names = statSync(path).isDirectory() && readdirSync(path, { recursive: true, encoding: "utf8" });
  const files = names ? names.filter((name) => name.endsWith(".st")).map((name) => join(path, name)) : [path];
  return files.sort().map((file) => decodeSource(readFileSync(file), file));
}
