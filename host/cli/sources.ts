import type { SourceText } from "../compiler/index.js";
import { readSourceFiles } from "../node/source-files.js";
import { isFileError, reasonFor } from "../platform/files.js";
import { UsageError } from "./arguments.js";

/** The source file that the command line names, or those of a folder. */
export function readSources(path: string): SourceText[] {
  let sources: SourceText[];
  try {
    sources = readSourceFiles(path);
  } catch (error) {
    throw new UsageError(isFileError(error) ? `cannot load ${path}: ${reasonFor(error)}` : (error as Error).message);
  }
  if (sources.length === 0) throw new UsageError(`cannot load ${path}: it holds no .st file`);
  return sources;
}
