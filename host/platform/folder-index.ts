// How a web server lists a folder for an image: a file in it, in the format that SqueakJS reads too.

import { entriesOf, type FileSystem } from "./files.js";
import { EPOCH_SECONDS } from "./platform.js";

export const INDEX_NAME = "sqindex.json";

/** Times are in seconds since 1901. */
export type IndexRow = [
  name: string,
  created: number,
  modified: number,
  isFolder: boolean,
  size: number,
  isReadOnly?: boolean,
];

export function indexOf(files: FileSystem, folder: string): IndexRow[] {
  const seconds = (milliseconds: number): number => Math.floor(milliseconds / 1000) + EPOCH_SECONDS;
  return [...entriesOf(files, folder)]
    .filter(([name]) => name !== INDEX_NAME)
    .map(([name, { created, modified, isFolder, size }]) => [
      name,
      seconds(created),
      seconds(modified),
      isFolder,
      isFolder ? 0 : size,
    ]);
}

export function isIndexRow(row: unknown): row is IndexRow {
  if (!Array.isArray(row)) return false;
  const [name, , modified, , size] = row;
  return typeof name === "string" && !/^\.{0,2}$|\//.test(name) && [modified, size].every(Number.isSafeInteger);
}
