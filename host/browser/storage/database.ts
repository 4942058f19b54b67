// The browser's storage: one IndexedDB database, with a store of files for each image. A store has two volumes,
// what the image came with and what it has saved, so that forgetting the second gives the clean image back.
// Every commit is one transaction: a tab that closes half way through leaves what was there before.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { FileError, folderOf, nameOf } from "../../platform/files.js";
import { BLOCK_BYTES, blockCount, type Change, type Listed, type WritableLayer } from "./layer.js";

export interface StoreRecord {
  name: string;
  url: string;
  root: string;
  /** The image that it came with, and the one that it saved last. */
  imagePath: string;
  savedImagePath?: string;
  /** What the server said about the original, to tell when that has changed. */
  version?: string;
}

interface Schema extends DBSchema {
  stores: { key: string; value: StoreRecord };
  entries: { key: [volume: string, folder: string, name: string]; value: Listed & { path: string } };
  blocks: { key: [volume: string, path: string, index: number]; value: Uint8Array };
}

type Writing = IDBPTransaction<Schema, ("entries" | "blocks")[], "readwrite">;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("wasmtalk", 1, {
    upgrade(created) {
      created.createObjectStore("stores", { keyPath: "name" });
      created.createObjectStore("entries");
      created.createObjectStore("blocks");
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

/** Every key that starts so: an array sorts after every string and number. */
function keysUnder(...start: string[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

function asFileError(error: unknown, path: string): FileError {
  return new FileError((error as Error | null)?.name === "QuotaExceededError" ? "ENOSPC" : "EIO", path);
}

export class Volume implements WritableLayer {
  private readonly key: string;

  constructor(store: string, part: "original" | "saved") {
    this.key = `${part} ${store}`;
  }

  async list(folder: string): Promise<Listed[]> {
    return (await database()).getAll("entries", keysUnder(this.key, folder));
  }

  async listAll(): Promise<(Listed & { path: string })[]> {
    return (await database()).getAll("entries", keysUnder(this.key));
  }

  async read(path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const transaction = (await database()).transaction(["entries", "blocks"]);
    const [entry, blocks] = await Promise.all([
      transaction.objectStore("entries").get([this.key, folderOf(path), nameOf(path)]),
      transaction.objectStore("blocks").getAll(keysUnder(this.key, path)),
    ]);
    if (entry?.kind !== "file") return undefined;
    const bytes = new Uint8Array(entry.size);
    for (const [index, block] of blocks.entries()) bytes.set(block, index * BLOCK_BYTES);
    return bytes;
  }

  commit(changes: Change[]): Promise<void> {
    return this.write(changes[0]?.path ?? "/", (transaction) =>
      changes.flatMap((change) => this.requestsFor(transaction, change)),
    );
  }

  /** Drops one file, or all of them, so that the layers below show again. */
  forget(path?: string): Promise<void> {
    const isOne = path !== undefined;
    return this.write(path ?? "/", (transaction) => [
      transaction.objectStore("entries").delete(isOne ? [this.key, folderOf(path), nameOf(path)] : keysUnder(this.key)),
      transaction.objectStore("blocks").delete(isOne ? keysUnder(this.key, path) : keysUnder(this.key)),
    ]);
  }

  private async write(path: string, requests: (transaction: Writing) => Promise<unknown>[]): Promise<void> {
    let transaction: Writing | undefined;
    try {
      transaction = (await database()).transaction(["entries", "blocks"], "readwrite", { durability: "strict" });
      await Promise.all([...requests(transaction), transaction.done]);
    } catch (error) {
      throw asFileError(transaction?.error ?? error, path);
    }
  }

  private requestsFor(transaction: Writing, change: Change): Promise<unknown>[] {
    const [entries, blocks] = [transaction.objectStore("entries"), transaction.objectStore("blocks")];
    const { path, kind } = change;
    const size = change.kind === "file" ? change.size : 0;
    const put = (at: string, entry: Pick<Listed, "kind" | "size">): Promise<unknown> =>
      entries.put({ ...entry, path: at, name: nameOf(at), modified: Date.now() }, [this.key, folderOf(at), nameOf(at)]);
    const requests = [
      put(path, { kind, size }),
      blocks.delete(IDBKeyRange.bound([this.key, path, blockCount(size)], [this.key, path, []])),
    ];
    for (let folder = folderOf(path); folder !== "/" && kind !== "removed"; folder = folderOf(folder)) {
      requests.push(put(folder, { kind: "folder", size: 0 }));
    }
    if (change.kind === "file") {
      for (const [index, block] of change.blocks) requests.push(blocks.put(block, [this.key, path, index]));
    }
    return requests;
  }
}

/** Long enough for the page that a reload replaces to let go. */
const LOCK_PATIENCE_MILLISECONDS = 1500;

/** Takes the sole right to write a store. Answers how to give it up, or undefined if another tab has it. */
export function lockStore(store: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(LOCK_PATIENCE_MILLISECONDS);
    navigator.locks
      .request(`wasmtalk ${store}`, { signal }, () => new Promise<void>((release) => resolve(release)))
      .catch(() => resolve(undefined));
  });
}
