import type { SourceText } from "../compiler/index.js";
import { readSourceFiles } from "../node/source-files.js";
import { isFileError, reasonFor } from "../platform/files.js";
import { UsageError } from "./arguments.js";

/** The source files that the command line names, alone or by their folder. */
export function readSources(paths: readonly string[]): SourceText[] {
  return paths.flatMap((path) => {
    try {
      return readSourceFiles(path);
    } catch (error) {
      throw new UsageError(isFileError(error) ? `cannot load ${path}: ${reasonFor(error)}` : (error as Error).message);
    }
  });
}
