// What to tell the user about a file that the core would not load.

import { LoadError } from "../../assembly/snapshot/load-error.js";

const MESSAGES: Record<LoadError, string> = {
  [LoadError.None]: "the image was loaded",
  [LoadError.Empty]: "the file is empty",
  [LoadError.Truncated]: "the image is truncated: the file is shorter than its header says",
  [LoadError.NotAnImage]: "the file is not a Smalltalk image",
  [LoadError.HtmlPage]: "the file is an HTML page, not a Smalltalk image; download the raw file instead",
  [LoadError.GitLfsPointer]: "the file is a Git LFS pointer, not a Smalltalk image; fetch it with `git lfs pull`",
  [LoadError.UnsupportedFormat]:
    "the image has an unsupported format; supported are 6502, 6504, 6505, 6521, 7033, 68021 and 68533",
  [LoadError.Damaged]: "the image is damaged",
  [LoadError.TooLarge]: "the image is too large for the memory limit",
};

export function loadErrorMessage(error: LoadError): string {
  return MESSAGES[error];
}
