// Files that an image uses synchronously although they live in asynchronous layers. A folder is listed, and a file
// read into memory, when a primitive first prepares its path. Changes are made in memory and committed shortly
// afterwards; while committing fails, so does every write, as on a full disk.

import {
  FileError,
  type FileStatus,
  type FileSystem,
  folderOf,
  isFileError,
  joinChunks,
  type OpenFile,
  type OpenMode,
  resolvePath,
} from "../../platform/files.js";
import { MemoryFiles } from "../../platform/memory-files.js";
import {
  BLOCK_BYTES,
  blockCount,
  type Change,
  type FileChange,
  type Layer,
  type Listed,
  type WritableLayer,
  wholeFile,
} from "./layer.js";

const COMMIT_DELAY_MILLISECONDS = 100;
const RETRY_MILLISECONDS = 3000;
const CAPACITY = 2 ** 32;

/** A file. It outlives a rename, and its path is gone once it has been removed. */
interface Known {
  path: string | undefined;
  /** The layer that has it, but for its dirty blocks. */
  layer?: Layer;
  /** How it was listed, until it is written. */
  listed?: Listed;
  isLoaded: boolean;
  dirtyBlocks: Set<number>;
}

export interface LastingOptions {
  workingDirectory: string;
  /** From the top down. */
  layers: Layer[];
  /** A change goes to the first that accepts its path; with none, it stays in memory. */
  targets: WritableLayer[];
  /** Set to fail snapshots with this code, where they would seem to last and would not. */
  refusal?: string;
  /** Told when `isSettled` changes, and of each path that has been committed. */
  onChange(committed: string[]): void;
  onFailure(error: FileError): void;
}

export class LastingFiles implements FileSystem {
  readonly workingDirectory: string;
  private readonly memory: MemoryFiles;
  private readonly known = new Map<string, Known>();
  /** What has been asked of the layers: true once they have answered. */
  private readonly asked = new Map<string, Promise<void> | true>();
  private readonly removed = new Set<string>();
  private dirty = new Set<string>();
  private commits: Promise<unknown> = Promise.resolve();
  private commitsUnderWay = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failure: FileError | undefined;

  constructor(private readonly options: LastingOptions) {
    this.workingDirectory = options.workingDirectory;
    this.memory = new MemoryFiles(options.workingDirectory, CAPACITY);
  }

  /** Whether every change has been committed. */
  get isSettled(): boolean {
    return this.dirty.size === 0 && this.commitsUnderWay === 0;
  }

  /** Adds a file that is already at hand, and is not committed unless the image writes it. */
  offer(path: string, bytes: Uint8Array): void {
    this.memory.add(path, bytes);
    this.known.set(path, { path, isLoaded: true, dirtyBlocks: new Set() });
  }

  prepare(name: string, need: "status" | "contents" = "contents"): Promise<void> | undefined {
    const path = this.resolve(name);
    const next = this.nextStep(path, need);
    return next?.then(() => this.prepare(path, need));
  }

  open(name: string, mode: OpenMode): OpenFile {
    const path = this.resolve(name);
    const existing = this.known.get(path);
    if (existing && !existing.isLoaded) throw new FileError("EIO", path);
    if (mode !== "read" && existing?.listed?.isReadOnly) throw new FileError("EACCES", path);
    if (mode !== "read" && !existing) this.checkWritable();
    const file = this.memory.open(path, mode);
    const known = existing ?? this.noteNew(path);
    const changing = (from: number, to: number, change: () => void): void => {
      this.checkWritable();
      const first = Math.floor(Math.min(from, file.size()) / BLOCK_BYTES);
      change();
      for (let index = first; index < blockCount(to); index++) known.dirtyBlocks.add(index);
      known.listed = undefined;
      if (known.path !== undefined) this.touch(known.path);
    };
    return {
      ...file,
      write: (bytes, position) => changing(position, position + bytes.length, () => file.write(bytes, position)),
      truncate: (size) => changing(size, size, () => file.truncate(size)),
    };
  }

  status(path: string): FileStatus | undefined {
    const status = this.memory.status(path);
    const listed = this.known.get(this.resolve(path))?.listed;
    return status && listed
      ? { ...status, size: listed.size, created: listed.modified, modified: listed.modified }
      : status;
  }

  list(folder: string): string[] {
    return this.memory.list(folder);
  }

  makeFolder(path: string): void {
    this.checkWritable();
    this.memory.makeFolder(path);
    this.touch(this.resolve(path));
  }

  removeFolder(path: string): void {
    this.memory.removeFolder(path);
    this.noteRemoved(this.resolve(path));
  }

  remove(path: string): void {
    this.memory.remove(path);
    this.noteRemoved(this.resolve(path));
  }

  /** The layers cannot rename, so all that moves must be in memory, to be written again. */
  rename(from: string, to: string): void {
    const [source, target] = [this.resolve(from), this.resolve(to)];
    const paths = this.pathsWithin(source);
    if (paths.some((path) => this.nextStep(path, "contents"))) throw new FileError("EXDEV", from);
    this.checkWritable();
    this.memory.rename(source, target);
    if (source === target) return;
    for (const path of paths) {
      const [known, moved] = [this.known.get(path), target + path.slice(source.length)];
      this.noteRemoved(path);
      this.noteRemoved(moved);
      if (known) this.known.set(moved, Object.assign(known, { path: moved, layer: undefined }));
    }
  }

  replace(path: string, chunks: readonly Uint8Array[]): void {
    this.checkWritable();
    this.memory.replace(path, chunks);
    this.noteRemoved(this.resolve(path));
    this.noteNew(this.resolve(path));
  }

  /** Other changes go first, since an image must not point past the end of its changes file. */
  async replaceAsync(name: string, chunks: readonly Uint8Array[]): Promise<void> {
    const path = this.resolve(name);
    if (this.options.refusal) throw new FileError(this.options.refusal, path);
    await this.prepare(path, "status");
    if (this.status(path)?.isFolder) throw new FileError("EISDIR", path);
    if (!this.status(folderOf(path))?.isFolder) throw new FileError("ENOENT", path);
    const layer = this.targetFor(path);
    if (!layer) return this.replace(path, chunks);
    const change = wholeFile(path, joinChunks(chunks));
    await this.flush();
    await this.inTurn(() => layer.commit([change]), [path]);
    this.noteRemoved(path);
    this.dirty.delete(path);
    this.noteListed(path, { name, kind: "file", size: change.size, modified: Date.now() }, layer);
    this.options.onChange([]);
  }

  /** Settles once all that has been written so far is safe. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const committed: string[] = [];
    return this.inTurn(() => this.commitDirty(committed), committed);
  }

  /** No more is committed. */
  dispose(): void {
    clearTimeout(this.timer);
    this.options.targets = [];
  }

  private resolve(path: string): string {
    return resolvePath(this.workingDirectory, path);
  }

  private pathsWithin(path: string): string[] {
    const names = this.memory.status(path)?.isFolder ? this.memory.list(path) : [];
    return [path, ...names.flatMap((name) => this.pathsWithin(resolvePath(path, name)))];
  }

  private targetFor(path: string): WritableLayer | undefined {
    return this.options.targets.find((layer) => layer.accepts?.(path) ?? true);
  }

  private checkWritable(): void {
    if (this.failure) throw this.failure;
  }

  /** The first thing that has still to be fetched for a path. */
  private nextStep(path: string, need: "status" | "contents"): Promise<void> | undefined {
    const above = path === "/" ? undefined : this.listingsDownTo(folderOf(path));
    if (above) return above;
    const status = this.memory.status(path);
    if (!status) return this.removed.has(path) ? undefined : this.search(path);
    if (need === "status") return undefined;
    if (status.isFolder) return this.listingsDownTo(path);
    const known = this.known.get(path);
    return known && !known.isLoaded ? this.load(path, known) : undefined;
  }

  private listingsDownTo(folder: string): Promise<void> | undefined {
    const above = folder === "/" ? undefined : this.listingsDownTo(folderOf(folder));
    if (above || !this.memory.status(folder)?.isFolder) return above;
    return this.once(`list ${folder}`, async () => {
      const { layers } = this.options;
      const listings = await Promise.all(layers.map((layer) => layer.list(folder)));
      for (const [depth, listing] of listings.entries()) {
        for (const listed of listing) {
          const path = resolvePath(folder, listed.name);
          if (this.removed.has(path) || this.memory.status(path)) continue;
          if (listed.kind === "removed") this.removed.add(path);
          else if (listed.kind === "folder") this.memory.makeFolder(path);
          else this.noteListed(path, listed, layers[depth]);
        }
      }
    });
  }

  /** Looks for a file that no listing has. While the server cannot be reached, there is none. */
  private search(path: string): Promise<void> | undefined {
    const layer = this.options.layers.find((each) => each.mayHide?.(path));
    if (!layer) return undefined;
    return this.once(`search ${path}`, async () => {
      const bytes = await layer.read(path).catch(() => undefined);
      if (bytes && !this.memory.status(path)) this.offer(path, bytes);
    });
  }

  private async load(path: string, known: Known): Promise<void> {
    const bytes = await known.layer?.read(path);
    if (!bytes) throw new FileError("ENOENT", path);
    if (known.isLoaded || known.path !== path) return;
    this.memory.add(path, bytes);
    Object.assign(known, { isLoaded: true, listed: { ...known.listed, size: bytes.length } });
  }

  private once(question: string, ask: () => Promise<void>): Promise<void> | undefined {
    if (!this.asked.has(question)) {
      const answer = ask().then(
        () => void this.asked.set(question, true),
        (error) => {
          this.asked.delete(question);
          throw error;
        },
      );
      this.asked.set(question, answer);
    }
    const state = this.asked.get(question);
    return state === true ? undefined : state;
  }

  private noteListed(path: string, listed: Listed, layer: Layer): void {
    this.memory.add(path, new Uint8Array());
    this.known.set(path, { path, layer, listed, isLoaded: false, dirtyBlocks: new Set() });
  }

  private noteNew(path: string): Known {
    const known: Known = { path, isLoaded: true, dirtyBlocks: new Set() };
    this.known.set(path, known);
    this.touch(path);
    return known;
  }

  private noteRemoved(path: string): void {
    const known = this.known.get(path);
    if (known) known.path = undefined;
    this.known.delete(path);
    this.removed.add(path);
    this.touch(path);
  }

  private touch(path: string): void {
    const wasSettled = this.isSettled;
    this.dirty.add(path);
    if (this.options.targets.length > 0) this.flushAfter(COMMIT_DELAY_MILLISECONDS);
    if (wasSettled) this.options.onChange([]);
  }

  private flushAfter(milliseconds: number): void {
    // `commitDirty` has reported the failure.
    this.timer ??= setTimeout(() => this.flush().catch(() => {}), milliseconds);
  }

  /** One commit at a time, in order. */
  private async inTurn(commit: () => Promise<void>, paths: string[]): Promise<void> {
    const done = this.commits.then(commit);
    this.commits = done.catch(() => {});
    this.commitsUnderWay++;
    let committed: string[] = [];
    try {
      await done;
      committed = paths;
    } finally {
      this.commitsUnderWay--;
      this.options.onChange(committed);
    }
  }

  private async commitDirty(committed: string[]): Promise<void> {
    if (this.options.targets.length === 0) return;
    const paths = [...this.dirty].sort();
    this.dirty = new Set();
    // Folders come before what is in them. Removals come last, deepest first, so a rename never loses a file.
    const all = paths.map((path) => this.changeFor(path));
    const [removals, others] = [true, false].map((is) => all.filter(({ kind }) => (kind === "removed") === is));
    const changes = [...others, ...removals.reverse()];
    try {
      for (const target of this.options.targets) {
        const its = changes.filter(({ path }) => this.targetFor(path) === target);
        if (its.length > 0) await target.commit(its);
      }
      this.failure = undefined;
      committed.push(...paths);
    } catch (error) {
      for (const path of paths) {
        this.dirty.add(path);
        const known = this.known.get(path);
        if (known?.isLoaded) known.layer = undefined;
      }
      const isNews = !this.failure;
      this.failure = isFileError(error) ? error : new FileError("EIO", paths[0]);
      if (isNews) this.options.onFailure(this.failure);
      this.flushAfter(RETRY_MILLISECONDS);
      throw this.failure;
    }
  }

  private changeFor(path: string): Change {
    const [status, known] = [this.memory.status(path), this.known.get(path)];
    if (!status || !known) return { kind: status ? "folder" : "removed", path };
    const target = this.targetFor(path);
    const { size } = status;
    const change: FileChange = { kind: "file", path, size, isWhole: known.layer !== target, blocks: new Map() };
    const file = this.memory.open(path, "read");
    for (let index = 0; index < blockCount(size); index++) {
      if (!change.isWhole && !known.dirtyBlocks.has(index)) continue;
      const block = new Uint8Array(Math.min(BLOCK_BYTES, size - index * BLOCK_BYTES));
      file.read(block, index * BLOCK_BYTES);
      change.blocks.set(index, block);
    }
    file.close();
    known.dirtyBlocks.clear();
    known.layer = target;
    return change;
  }
}
