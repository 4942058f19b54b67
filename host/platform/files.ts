// The files that an image sees. Paths use `/`, and a relative one starts at the working directory. Every
// failure is an error with a POSIX `code`, as Node's are.

export interface FileSystem {
  readonly workingDirectory: string;
  /**
   * For a store that fetches on demand: answers a promise if the path is not ready for the other calls yet.
   * The primitive that asked waits for it. A path that will not be opened, listed or renamed needs only its status.
   */
  prepare?(path: string, need?: "status" | "contents"): Promise<void> | undefined;
  open(path: string, mode: OpenMode): OpenFile;
  /** Follows symbolic links. Undefined if nothing is there. */
  status(path: string): FileStatus | undefined;
  list(folder: string): string[];
  makeFolder(path: string): void;
  removeFolder(path: string): void;
  remove(path: string): void;
  /** Replaces a file that is already at `to`. */
  rename(from: string, to: string): void;
  /** Gives a file new contents all at once: after a failure, or a crash, it has its old contents. */
  replace(path: string, chunks: readonly Uint8Array[]): void;
  /** For a store that writes in the background: the same, settled once the file is safe. Snapshots wait for it. */
  replaceAsync?(path: string, chunks: readonly Uint8Array[]): Promise<void>;
  /** For a store with owners and symbolic links, as the next three are. Undefined where it does not know. */
  details?(path: string, options: { followsLinks: boolean }): FileDetails | undefined;
  permits?(path: string, access: Access): boolean | undefined;
  /** Answers whether the store can make such a change. */
  change?(path: string, what: { permissions: number } | OwnerChange): boolean;
  /** Where a path leads once its symbolic links are followed. */
  destination?(path: string): string | undefined;
}

/** The bits of a POSIX mode that tell what a file is. */
export enum FileKind {
  Mask = 0o170000,
  Socket = 0o140000,
  Link = 0o120000,
  Regular = 0o100000,
  Block = 0o060000,
  Folder = 0o040000,
  Character = 0o020000,
  Pipe = 0o010000,
}

export enum Access {
  Execute = 1,
  Write = 2,
  Read = 4,
}

export interface FileDetails {
  mode: number;
  inode: number | bigint;
  device: number | bigint;
  links: number;
  owner: number;
  group: number;
  size: number;
  /** Milliseconds since 1970. */
  accessed: number;
  modified: number;
  changed: number;
  /** Of a symbolic link. */
  target?: string;
}

export interface OwnerChange {
  /** -1 leaves either as it is. */
  owner: number;
  group: number;
  followsLinks: boolean;
}

/** `write` also reads, creates a missing file and never truncates; `create` fails if the file exists. */
export type OpenMode = "read" | "write" | "create";

export interface OpenFile {
  size(): number;
  /** Fills `target`, unless the file ends first. Answers the count. */
  read(target: Uint8Array, position: number): number;
  write(bytes: Uint8Array, position: number): void;
  truncate(size: number): void;
  sync(): void;
  close(): void;
}

export interface FileStatus {
  isFolder: boolean;
  size: number;
  /** Milliseconds since 1970. */
  created: number;
  modified: number;
  /** The low nine bits of a POSIX mode. */
  permissions: number;
}

const REASONS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "it already exists",
  ENOTEMPTY: "the folder is not empty",
  ENOSPC: "no space left",
  EDQUOT: "no space left",
  EFBIG: "the file would be larger than is allowed",
  ELOOP: "its symbolic links form a loop",
  EBUSY: "another tab or window has it open",
  EIO: "it cannot be reached",
  EROFS: "the file system is read-only",
};

export class FileError extends Error {
  constructor(
    readonly code: string,
    path: string,
  ) {
    super(`${path}: ${REASONS[code] ?? code}`);
  }
}

export function isFileError(error: unknown): error is Error & { code: string } {
  return error instanceof Error && "code" in error && typeof error.code === "string";
}

/** The cause of a failure, in words. */
export function reasonFor(error: Error & { code: string }): string {
  return REASONS[error.code] ?? error.message;
}

/** Absolute, with no `.` or `..` and no slash at the end. It does not look at any file. */
export function resolvePath(folder: string, path: string): string {
  const names: string[] = [];
  for (const name of (path.startsWith("/") ? path : `${folder}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

export function folderOf(path: string): string {
  return resolvePath(path, "..");
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Both paths must be resolved. A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** Undefined if the file system refuses. */
export function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (isFileError(error)) return undefined;
    throw error;
  }
}

/** Undefined also for an entry that cannot be examined, such as a broken link. */
export function statusOf(files: FileSystem, folder: string, name: string): FileStatus | undefined {
  return unlessRefused(() => files.status(`${folder}/${name}`));
}

/** Each entry is examined only when it is asked for. */
export function entriesOf(files: FileSystem, folder: string): IteratorObject<[string, FileStatus]> {
  return Iterator.from(files.list(folder)).flatMap((name): [string, FileStatus][] => {
    const status = statusOf(files, folder, name);
    return status ? [[name, status]] : [];
  });
}

export function joinChunks(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let position = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, position);
    position += chunk.length;
  }
  return bytes;
}

export function readWholeFile(files: FileSystem, path: string): Uint8Array {
  const file = files.open(path, "read");
  try {
    const bytes = new Uint8Array(file.size());
    return bytes.subarray(0, file.read(bytes, 0));
  } finally {
    file.close();
  }
}

/** A file system that hands each call to the one that `route` picks for its path, under the path that it gives. */
export function routedFiles(workingDirectory: string, route: (path: string) => [FileSystem, string]): FileSystem {
  const at = <T>(path: string, action: (files: FileSystem, path: string) => T): T => action(...route(path));
  return {
    workingDirectory,
    prepare: (path, need) => at(path, (files, routed) => files.prepare?.(routed, need)),
    open: (path, mode) => at(path, (files, routed) => files.open(routed, mode)),
    status: (path) => at(path, (files, routed) => files.status(routed)),
    list: (path) => at(path, (files, routed) => files.list(routed)),
    makeFolder: (path) => at(path, (files, routed) => files.makeFolder(routed)),
    removeFolder: (path) => at(path, (files, routed) => files.removeFolder(routed)),
    remove: (path) => at(path, (files, routed) => files.remove(routed)),
    replace: (path, chunks) => at(path, (files, routed) => files.replace(routed, chunks)),
    details: (path, options) => at(path, (files, routed) => files.details?.(routed, options)),
    permits: (path, access) => at(path, (files, routed) => files.permits?.(routed, access)),
    change: (path, what) => at(path, (files, routed) => files.change?.(routed, what) ?? false),
    destination: (path) => at(path, (files, routed) => files.destination?.(routed)),
    rename(from, to) {
      const [[source, sourcePath], [target, targetPath]] = [route(from), route(to)];
      if (source !== target) throw new FileError("EXDEV", to);
      source.rename(sourcePath, targetPath);
    },
  };
}

/** `base`, except that everything within `folder` belongs to `mounted`. */
export function mountFiles(base: FileSystem, folder: string, mounted: FileSystem): FileSystem {
  return routedFiles(base.workingDirectory, (path) => {
    const resolved = resolvePath(base.workingDirectory, path);
    return isWithin(folder, resolved) ? [mounted, resolved] : [base, path];
  });
}
