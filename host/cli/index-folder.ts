// `wasmtalk index FOLDER`: lists a folder and those in it, so that an image on a static web server can browse them.

import { lstatSync } from "node:fs";
import { folderFiles, realFiles } from "../node/files.js";
import type { FileSystem } from "../platform/files.js";
import { INDEX_NAME, indexOf } from "../platform/folder-index.js";
import { type Invocation, UsageError } from "./arguments.js";
import { printLine, writeOutputFile } from "./session.js";

/** A hidden file, such as .git, is not for publishing. */
function writeIndexes(files: FileSystem, folder: string): void {
  const rows = indexOf(files, folder).filter(([name]) => !name.startsWith("."));
  writeOutputFile(`${folder}/${INDEX_NAME}`, [Buffer.from(JSON.stringify(rows))]);
  printLine(`${folder}/${INDEX_NAME}`);
  for (const [name] of rows) if (lstatSync(`${folder}/${name}`).isDirectory()) writeIndexes(files, `${folder}/${name}`);
}

export async function indexFolder({ operands }: Invocation): Promise<void> {
  if (operands.length !== 1 || !realFiles.status(operands[0])?.isFolder) throw new UsageError("index takes one folder");
  const files = folderFiles(operands[0]);
  writeIndexes(files, files.workingDirectory);
}
