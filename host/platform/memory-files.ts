// A file system in memory. It can also overlay single files of another one: such a file is read from there
// until it is first written, and the original never changes.

import {
  FileError,
  type FileStatus,
  type FileSystem,
  folderOf,
  isWithin,
  joinChunks,
  nameOf,
  type OpenFile,
  type OpenMode,
  readWholeFile,
  resolvePath,
} from "./files.js";

const DEFAULT_CAPACITY = 1 << 30;

interface Entry extends FileStatus {
  /** Longer than `size` where the file has room to grow; the rest is zero. */
  bytes: Uint8Array;
  original?: { files: FileSystem; path: string };
  /** Its names and open handles. Its bytes count against the capacity until there are none. */
  users: number;
}

export class MemoryFiles implements FileSystem {
  private readonly entries = new Map<string, Entry>();
  private used = 0;

  constructor(
    readonly workingDirectory = "/",
    private readonly capacity = DEFAULT_CAPACITY,
  ) {
    this.makeFolders(workingDirectory);
  }

  /** Adds a file, and any folders above it. The file system now owns the bytes. */
  add(path: string, bytes: Uint8Array): void {
    this.makeFolders(folderOf(this.resolve(path)));
    this.install(path, bytes);
  }

  /** Makes a file of another system appear here under the same path. */
  overlay(files: FileSystem, path: string): void {
    const status = files.status(path);
    if (!status || status.isFolder) return;
    this.add(path, new Uint8Array());
    Object.assign(this.entryAt(path), status, { original: { files, path }, permissions: 0o644 });
  }

  open(path: string, mode: OpenMode): OpenFile {
    const exists = this.entries.has(this.resolve(path));
    if (exists && mode === "create") throw new FileError("EEXIST", path);
    const entry = exists || mode === "read" ? this.entryAt(path) : this.create(path, { isFolder: false });
    if (entry.isFolder) throw new FileError("EISDIR", path);
    const original = entry.original?.files.open(entry.original.path, "read");
    const resize = (size: number): void => {
      if (mode === "read") throw new FileError("EBADF", path);
      this.resize(entry, size, path);
    };
    entry.users++;
    return {
      size: () => entry.size,
      read(target, position) {
        if (original && entry.original) return original.read(target, position);
        const bytes = entry.bytes.subarray(position, Math.min(entry.size, position + target.length));
        target.set(bytes);
        return bytes.length;
      },
      write(bytes, position) {
        resize(Math.max(entry.size, position + bytes.length));
        entry.bytes.set(bytes, position);
      },
      truncate: resize,
      sync() {},
      close: () => {
        original?.close();
        this.release(entry);
      },
    };
  }

  status(path: string): FileStatus | undefined {
    const entry = this.entries.get(this.resolve(path));
    if (!entry) return undefined;
    const { isFolder, size, created, modified, permissions } = entry;
    return { isFolder, size, created, modified, permissions };
  }

  list(folder: string): string[] {
    if (!this.entryAt(folder).isFolder) throw new FileError("ENOTDIR", folder);
    const resolved = this.resolve(folder);
    return [...this.entries.keys()].filter((path) => path !== "/" && folderOf(path) === resolved).map(nameOf);
  }

  makeFolder(path: string): void {
    if (this.entries.has(this.resolve(path))) throw new FileError("EEXIST", path);
    this.create(path, { isFolder: true });
  }

  removeFolder(path: string): void {
    if (this.list(path).length > 0 || this.resolve(path) === "/") throw new FileError("ENOTEMPTY", path);
    this.entries.delete(this.resolve(path));
  }

  remove(path: string): void {
    const entry = this.entryAt(path);
    if (entry.isFolder) throw new FileError("EISDIR", path);
    this.entries.delete(this.resolve(path));
    this.release(entry);
  }

  rename(from: string, to: string): void {
    const [source, target] = [this.resolve(from), this.resolve(to)];
    const { isFolder } = this.entryAt(source);
    if (source === target) return;
    if (isWithin(source, target)) throw new FileError("EINVAL", to);
    this.checkFolderOf(target);
    if (this.entries.has(target)) isFolder ? this.removeFolder(target) : this.remove(target);
    for (const [path, entry] of [...this.entries].filter(([each]) => isWithin(source, each))) {
      this.entries.delete(path);
      this.entries.set(target + path.slice(source.length), entry);
    }
  }

  replace(path: string, chunks: readonly Uint8Array[]): void {
    this.install(path, joinChunks(chunks));
  }

  private resolve(path: string): string {
    return resolvePath(this.workingDirectory, path);
  }

  private entryAt(path: string): Entry {
    const entry = this.entries.get(this.resolve(path));
    if (!entry) throw new FileError("ENOENT", path);
    return entry;
  }

  private checkFolderOf(path: string): void {
    if (path !== "/" && !this.entryAt(folderOf(path)).isFolder) throw new FileError("ENOTDIR", path);
  }

  private makeFolders(path: string): void {
    if (this.entries.has(path)) return;
    if (path !== "/") this.makeFolders(folderOf(path));
    this.makeFolder(path);
  }

  private create(path: string, { isFolder }: { isFolder: boolean }): Entry {
    this.checkFolderOf(this.resolve(path));
    const [now, permissions] = [Date.now(), isFolder ? 0o755 : 0o644];
    const entry = { isFolder, size: 0, created: now, modified: now, permissions, bytes: new Uint8Array(), users: 1 };
    this.entries.set(this.resolve(path), entry);
    return entry;
  }

  private install(path: string, bytes: Uint8Array): void {
    if (this.used + bytes.length > this.capacity) throw new FileError("ENOSPC", path);
    if (this.entries.has(this.resolve(path))) this.remove(path);
    Object.assign(this.create(path, { isFolder: false }), { bytes, size: bytes.length });
    this.used += bytes.length;
  }

  private release(entry: Entry): void {
    if (--entry.users === 0) this.used -= entry.bytes.length;
  }

  private resize(entry: Entry, size: number, path: string): void {
    if (entry.original || size > entry.bytes.length) {
      const room = this.capacity - this.used + entry.bytes.length;
      if (size > room) throw new FileError("ENOSPC", path);
      const old = entry.original ? readWholeFile(entry.original.files, entry.original.path) : entry.bytes;
      const bytes = new Uint8Array(Math.min(Math.ceil(size * 1.5), room));
      bytes.set(old.subarray(0, size));
      this.used += bytes.length - entry.bytes.length;
      Object.assign(entry, { bytes, original: undefined });
    }
    entry.bytes.fill(0, size, entry.size);
    entry.size = size;
    entry.modified = Date.now();
  }
}
