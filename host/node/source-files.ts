// Reads Smalltalk source from disk: one file, or every `.st` file under a folder.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SourceText } from "../compiler/index.js";
import { LONGEST_FILE } from "../compiler/source.js";

export function checkSourceSize(bytes: number, file: string): void {
  if (bytes > LONGEST_FILE) throw new Error(`${file} holds more than ${LONGEST_FILE / 1e6} MB of source`);
}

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
  const files = names ? names.filter((name) => /\.st$/i.test(name)).map((name) => join(path, name)) : [path];
  for (const file of files) checkSourceSize(statSync(file).size, file);
  return files.sort().map((file) => decodeSource(readFileSync(file), file));
}
