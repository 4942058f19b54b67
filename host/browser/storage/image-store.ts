// Gathers an image's files from its URL and from what the browser has kept of it.

import { type FileError, folderOf, resolvePath } from "../../platform/files.js";
import { changesPathFor } from "../../platform/image-file.js";
import { ImageLoadError } from "../../vm/errors.js";
import { database, lockStore, type StoreRecord, Volume } from "./database.js";
import { LastingFiles } from "./lasting-files.js";
import { type Layer, wholeFile } from "./layer.js";
import {
  type Download,
  download,
  nameInUrl,
  type Progress,
  Refusal,
  ServerFolder,
  versionOf,
  WritableServerFolder,
} from "./server-folder.js";
import { type ImageSource, STORED } from "./source.js";

export interface StoreListener {
  onProgress(progress: Progress): void;
  onNotice(text: string): void;
  onChange(committed: string[]): void;
  onFailure(error: FileError): void;
}

export interface ImageStore {
  files: LastingFiles;
  imagePath: string;
  /** Whether what the image writes is kept. */
  isLasting: boolean;
  /** The next start resumes this image. */
  noteSaved(path: string): Promise<void>;
  close(): void;
}

/** Files by their paths. */
export type Bundle = Map<string, Uint8Array>;

const REVALIDATION_MILLISECONDS = 3000;

/** A zip gives all its files; anything else is itself. */
export async function unpack(root: string, name: string, bytes: Uint8Array): Promise<Bundle> {
  if (!/\.zip$/i.test(name)) return new Map([[resolvePath(root, name), bytes]]);
  const { unzipImage } = await import("../../platform/zip.js");
  const { contents } = unzipImage(bytes, name);
  return new Map(Object.entries(contents).map(([path, each]) => [resolvePath(root, path), each]));
}

/** The files go first, so a store that has a record has its image. */
export async function createStore(record: StoreRecord, bundle: Bundle): Promise<void> {
  await new Volume(record.name, "original").commit([...bundle].map(([path, bytes]) => wholeFile(path, bytes)));
  await (await database()).put("stores", record);
}

/** Cookies go only to the image's own site: a link must not hand one site's private files to another's image. */
async function fetchFile(address: string, source: ImageSource, listener: StoreListener): Promise<Download> {
  const url = new URL(address);
  const credentials = url.origin === new URL(source.url).origin ? "same-origin" : "omit";
  try {
    return await download(url, { credentials }, listener.onProgress);
  } catch (error) {
    const silence = "its server cannot be reached, or does not let other sites read it (CORS)";
    throw new ImageLoadError(nameInUrl(url), error instanceof Refusal ? error.message : silence);
  }
}

/**
 * An image that has never been saved follows its server. The changes file that went with the old one would give
 * the new one wrong sources, so it is set aside.
 */
async function dropIfOutdated(record: StoreRecord, url: string): Promise<boolean> {
  if (record.savedImagePath !== undefined || record.version === undefined) return false;
  const signal = AbortSignal.timeout(REVALIDATION_MILLISECONDS);
  const response = await fetch(url, { method: "HEAD", cache: "no-cache", signal }).catch(() => undefined);
  if (!response?.ok || (versionOf(response) ?? record.version) === record.version) return false;
  const [saved, changesPath] = [new Volume(record.name, "saved"), changesPathFor(record.imagePath)];
  const changes = await saved.read(changesPath);
  if (changes) await saved.commit([wholeFile(`${changesPath}.${Date.now()}.old`, changes)]);
  await saved.forget(changesPath);
  await (await database()).delete("stores", record.name);
  await new Volume(record.name, "original").forget();
  return true;
}

/** Browsers refuse storage in some private windows and frames, and locks to pages that are not secure. */
async function canStore(): Promise<boolean> {
  try {
    return "locks" in navigator && Boolean(await database());
  } catch {
    return false;
  }
}

export async function openImageStore(source: ImageSource, listener: StoreListener): Promise<ImageStore> {
  const { root, savesToServer } = source;
  const url = new URL(source.url);
  const store = source.store !== undefined && (await canStore()) ? source.store : undefined;
  const release = store === undefined ? undefined : await lockStore(store);
  if (store !== undefined && !release) {
    listener.onNotice("This image is already open in another tab or window, so nothing can be saved here.");
  } else if (store !== source.store)
    listener.onNotice("This browser keeps no files for this page, so nothing can be saved.");
  try {
    const [saved, original] = store === undefined ? [] : [new Volume(store, "saved"), new Volume(store, "original")];
    let record = store === undefined ? undefined : await (await database()).get("stores", store);
    if (record && release && (await dropIfOutdated(record, source.url))) record = undefined;

    /** Originals are kept only to save fetching them again, so failing to is no loss. */
    const keep = (path: string, bytes: Uint8Array): void => {
      if (release) original?.commit([wholeFile(path, bytes)]).catch(() => {});
    };
    const disk = savesToServer ? new WritableServerFolder(root, url, listener.onProgress) : undefined;
    const hasFolder = /^https?:$/.test(url.protocol) && !disk;
    const server = hasFolder ? new ServerFolder(root, url, listener.onProgress, keep) : undefined;

    let bundle: Bundle = new Map();
    let imagePath = record?.savedImagePath ?? record?.imagePath ?? resolvePath(root, nameInUrl(url));
    let creation: Promise<void> | undefined;
    if (!record && !disk) {
      if (url.protocol === STORED) throw new ImageLoadError("the image", "this browser no longer has it");
      const { bytes, version } = await fetchFile(source.url, source, listener);
      bundle = await unpack(root, nameInUrl(url) || "smalltalk.image", bytes);
      imagePath = [...bundle.keys()].find((path) => bundle.size === 1 || /\.image$/i.test(path)) as string;
      if (store !== undefined && release) {
        record = { name: store, url: source.url, root, imagePath, version };
        creation = createStore(record, bundle).catch(() => {});
      }
    }

    const files = new LastingFiles({
      workingDirectory: folderOf(imagePath),
      layers: [disk, saved, original, server].filter((layer) => layer !== undefined) satisfies Layer[],
      targets: release ? [disk, saved].filter((layer) => layer !== undefined) : [],
      refusal: release || source.store === undefined ? undefined : store === undefined ? "EROFS" : "EBUSY",
      onChange: listener.onChange,
      onFailure: listener.onFailure,
    });
    const savedPaths = new Set(bundle.size > 0 ? (await saved?.listAll())?.map(({ path }) => path) : []);
    for (const [path, bytes] of bundle) if (!savedPaths.has(path)) files.offer(path, bytes);

    const addFile = async (address: string): Promise<void> => {
      const path = resolvePath(files.workingDirectory, nameInUrl(new URL(address)));
      await files.prepare(path, "status");
      if (files.status(path)) return;
      const { bytes } = await fetchFile(address, source, listener);
      keep(path, bytes);
      files.offer(path, bytes);
    };
    // Images look for their changes in a listing, which a server without an index does not give.
    const changes = files.prepare(changesPathFor(imagePath), "status");
    await Promise.all([files.prepare(imagePath), changes, ...source.files.map(addFile)]);

    return {
      files,
      imagePath,
      isLasting: release !== undefined,
      async noteSaved(savedImagePath) {
        await creation;
        if (record && release) await (await database()).put("stores", { ...record, savedImagePath });
      },
      close() {
        files.dispose();
        release?.();
      },
    };
  } catch (error) {
    release?.();
    throw error;
  }
}
