// Where lasting files come from and go to. An image sees several layers at once, the upper hiding the lower: what
// it has saved, what it came with, and its folder on a server. Paths are the image's own, and absolute.

/** Files are stored in blocks, so that adding a line to a long changes file writes little. */
export const BLOCK_BYTES = 1 << 17;

export interface Listed {
  name: string;
  /** One that is removed hides those of its name in the layers below. */
  kind: "file" | "folder" | "removed";
  size: number;
  /** Milliseconds since 1970. */
  modified: number;
  isReadOnly?: boolean;
}

export interface Layer {
  /** Empty for a folder that it does not have. */
  list(folder: string): Promise<Listed[]>;
  /** Undefined for a file that it does not have. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Whether it may have this file although it did not list it. */
  mayHide?(path: string): boolean;
}

export interface FileChange {
  kind: "file";
  path: string;
  size: number;
  /** Set if the blocks are all of the file. Otherwise they amend the one that this layer has. */
  isWhole: boolean;
  /** By their index. Each has a buffer of its own. */
  blocks: Map<number, Uint8Array<ArrayBuffer>>;
}

/** Says how a path should end up, so that applying it twice does no harm. */
export type Change = FileChange | { kind: "folder" | "removed"; path: string };

export interface WritableLayer extends Layer {
  /** Applies them in order, and fails with a `FileError`. No whole file is ever left half written. */
  commit(changes: Change[]): Promise<void>;
  accepts?(path: string): boolean;
}

export function blockCount(size: number): number {
  return Math.ceil(size / BLOCK_BYTES);
}

export function wholeFile(path: string, bytes: Uint8Array): FileChange {
  const blocks = new Map<number, Uint8Array<ArrayBuffer>>();
  for (let index = 0; index < blockCount(bytes.length); index++) {
    blocks.set(index, bytes.slice(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES));
  }
  return { kind: "file", path, size: bytes.length, isWhole: true, blocks };
}
