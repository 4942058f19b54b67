// Finds an image, and the files that it should see beside it.

import { ImageLoadError } from "../vm/errors.js";
import {
  type FileSystem,
  folderOf,
  isFileError,
  mountFiles,
  nameOf,
  readWholeFile,
  reasonFor,
  resolvePath,
  unlessRefused,
} from "./files.js";
import { MemoryFiles } from "./memory-files.js";

export interface ImageFile {
  /** Absolute. */
  path: string;
  /** What the image may use; the image itself is among them. */
  files: FileSystem;
}

const SOURCES = /\.(sources|stc)$/i;

/** Images often share their sources by a symbolic link, but one that came with an image may lead anywhere. */
function isWhatItSeems(files: FileSystem, path: string): boolean {
  const destination = unlessRefused(() => files.destination?.(path) ?? path);
  if (destination === undefined) return false;
  return SOURCES.test(path) ? SOURCES.test(destination) : nameOf(destination) === nameOf(path);
}

export function changesPathFor(imagePath: string): string {
  return `${imagePath.replace(/\.image$/i, "")}.changes`;
}

/** Runs `read`, and turns a failure of the file system into one line that names the file and the cause. */
export function readingImage<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isFileError(error) ? new ImageLoadError(path, reasonFor(error)) : error;
  }
}

/**
 * A zip is unpacked in memory, and appears as a folder with the zip's own path. When `isSandboxed`, the image
 * sees only its own image, changes and sources files, and what it writes stays in memory.
 */
export async function locateImage(files: FileSystem, name: string, { isSandboxed = false } = {}): Promise<ImageFile> {
  const path = resolvePath(files.workingDirectory, name);
  await files.prepare?.(path);
  if (/\.zip$/i.test(path)) {
    const { checkZipSize, unpackImage } = await import("./zip.js");
    checkZipSize(
      readingImage(path, () => files.status(path)?.size ?? 0),
      path,
    );
    const bytes = readingImage(path, () => readWholeFile(files, path));
    const unpacked = unpackImage(bytes, path);
    return isSandboxed ? unpacked : { path: unpacked.path, files: mountFiles(files, path, unpacked.files) };
  }
  if (!isSandboxed) return { path, files };
  const folder = folderOf(path);
  const overlay = new MemoryFiles(folder);
  const changes = nameOf(changesPathFor(path));
  readingImage(path, () => {
    const companions = files.list(folder).filter((each) => each === changes || SOURCES.test(each));
    const paths = companions.map((each) => resolvePath(folder, each)).filter((each) => isWhatItSeems(files, each));
    for (const each of [path, ...paths]) overlay.overlay(files, each);
  });
  return { path, files: overlay };
}
