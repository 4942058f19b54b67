// Says where an image and its files come from, and where they are kept.

/** The scheme of an image that has no URL, because it was put straight into a store. */
export const STORED = "stored:";
export const DEFAULT_ROOT = "/wasmtalk/image";

export interface ImageSource {
  /** These are absolute. */
  url: string;
  files: string[];
  root: string;
  /** Undefined to keep nothing. */
  store: string | undefined;
  savesToServer: boolean;
}
