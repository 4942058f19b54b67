// The folder on a web server that an image lies in, read on demand. A folder with an index can be listed; without
// one, its files are still found by name.

import { FileError, folderOf, isWithin, joinChunks, nameOf, resolvePath } from "../../platform/files.js";
import { INDEX_NAME, isIndexRow } from "../../platform/folder-index.js";
import { EPOCH_SECONDS } from "../../platform/platform.js";
import { BLOCK_BYTES, type Change, type Layer, type Listed, type WritableLayer } from "./layer.js";

export interface Progress {
  name: string;
  loaded: number;
  /** Missing if the server does not say. */
  total?: number;
  isDone: boolean;
}

export interface Download {
  bytes: Uint8Array;
  version: string | undefined;
}

const MOST_DOWNLOAD_BYTES = 2 ** 31 - 1;
const PROGRESS_MILLISECONDS = 100;

export function nameInUrl(url: URL): string {
  const name = nameOf(url.pathname);
  try {
    return nameOf(decodeURIComponent(name));
  } catch {
    return name;
  }
}

export function versionOf({ headers }: Response): string | undefined {
  return headers.get("etag") ?? headers.get("last-modified") ?? undefined;
}

/** The server has answered, but not with the file. */
export class Refusal extends Error {}

/** Throws a `Refusal`, or whatever `fetch` does when there is no answer. */
export async function download(
  url: URL,
  init: RequestInit,
  onProgress: (progress: Progress) => void,
): Promise<Download> {
  const name = nameInUrl(url);
  const response = await fetch(url, { cache: "no-cache", ...init });
  if (!response.ok || !response.body) throw new Refusal(`the server answered ${response.status}`);
  // Many servers answer every unknown path with their front page.
  if (response.headers.get("content-type")?.startsWith("text/html") && !/\.html?$/i.test(name)) {
    throw new Refusal("the server answered with a web page");
  }
  const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  const reader = response.body.getReader();
  const chunks: Uint8Array[] = [];
  let [loaded, reportedAt] = [0, 0];
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      loaded += part.value.length;
      if (Math.max(loaded, length) > MOST_DOWNLOAD_BYTES) {
        await reader.cancel();
        throw new Refusal("it is larger than 2 GB");
      }
      if (performance.now() - reportedAt < PROGRESS_MILLISECONDS) continue;
      reportedAt = performance.now();
      onProgress({ name, loaded, total: length || undefined, isDone: false });
    }
  } finally {
    onProgress({ name, loaded, total: loaded, isDone: true });
  }
  return { bytes: joinChunks(chunks), version: versionOf(response) };
}

export class ServerFolder implements Layer {
  /** The folders that may have an index, and whether each has. */
  private readonly indexed = new Map<string, boolean | undefined>();

  constructor(
    /** Where the folder appears among the image's files. */
    protected readonly root: string,
    private readonly base: URL,
    private readonly onProgress: (progress: Progress) => void,
    private readonly onRead?: (path: string, bytes: Uint8Array) => void,
  ) {
    this.indexed.set(root, undefined);
  }

  async list(folder: string): Promise<Listed[]> {
    if (!this.indexed.has(folder)) return [];
    const rows = await this.readIndex(folder);
    this.indexed.set(folder, rows !== undefined);
    return (rows ?? []).filter(isIndexRow).map(([name, , seconds, isFolder, size, isReadOnly]) => {
      if (isFolder) this.indexed.set(resolvePath(folder, name), undefined);
      return { name, kind: isFolder ? "folder" : "file", size, modified: (seconds - EPOCH_SECONDS) * 1000, isReadOnly };
    });
  }

  mayHide(path: string): boolean {
    if (path === this.root || !isWithin(this.root, path)) return false;
    let folder = folderOf(path);
    while (!this.indexed.has(folder)) folder = folderOf(folder);
    return this.indexed.get(folder) === false;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    try {
      const { bytes } = await download(this.urlOf(path), {}, this.onProgress);
      this.onRead?.(path, bytes);
      return bytes;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw new FileError("EIO", path);
    }
  }

  /** Each name is escaped, so no path leads out of the folder. */
  protected urlOf(path: string): URL {
    const names = path.slice(this.root.length).split("/").filter(Boolean);
    return new URL(`./${names.map(encodeURIComponent).join("/")}`, this.base);
  }

  protected async readIndex(folder: string): Promise<unknown[] | undefined> {
    const rows: unknown = await fetch(this.urlOf(resolvePath(folder, INDEX_NAME)), { cache: "no-cache" })
      .then((response) => response.json())
      .catch(() => undefined);
    return Array.isArray(rows) ? rows : undefined;
  }
}

/** The same on a server that takes changes back, as that of `wasmtalk open` does. */
export class WritableServerFolder extends ServerFolder implements WritableLayer {
  accepts(path: string): boolean {
    return isWithin(this.root, path);
  }

  /** A folder that seemed empty would let the image overwrite files that it cannot see. */
  protected override async readIndex(folder: string): Promise<unknown[]> {
    const rows = await super.readIndex(folder);
    if (!rows) throw new FileError("EIO", folder);
    return rows;
  }

  async commit(changes: Change[]): Promise<void> {
    for (const change of changes) {
      if (change.kind !== "file") await this.send(change.kind === "folder" ? "MKCOL" : "DELETE", change.path);
      else if (change.isWhole) await this.send("PUT", change.path, "", new Blob([...change.blocks.values()]));
      else {
        for (const [index, block] of change.blocks)
          await this.send("PATCH", change.path, `at=${index * BLOCK_BYTES}`, block);
        await this.send("PATCH", change.path, `size=${change.size}`);
      }
    }
  }

  /** The body of a refusal is its POSIX code. */
  private async send(method: string, path: string, search = "", body?: BodyInit): Promise<void> {
    const url = Object.assign(this.urlOf(path), { search });
    const response = await fetch(url, { method, body }).catch(() => undefined);
    if (!response?.ok) throw new FileError((await response?.text())?.match(/^E[A-Z]+$/)?.[0] ?? "EIO", path);
  }
}
