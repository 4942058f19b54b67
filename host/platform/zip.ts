// Unpacks a zip that holds one image into memory.

import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";
import { ImageLoadError } from "../vm/errors.js";
import { folderOf, isWithin, resolvePath } from "./files.js";
import { type ImageFile, readingImage } from "./image-file.js";
import { MemoryFiles } from "./memory-files.js";

const MOST_UNPACKED_MB = 1024;

/** Of the zip itself, before it is read, and of what it says that it holds. */
export function checkZipSize(size: number, path: string): void {
  if (size > MOST_UNPACKED_MB * 2 ** 20)
    throw new ImageLoadError(path, `the zip unpacks to more than ${MOST_UNPACKED_MB} MB`);
}

/** The files of a zip by their names in it, none of which leads out of it, and the name of its image. */
export function unzipImage(zip: Uint8Array, path: string): { contents: Unzipped; image: string; size: number } {
  const refuse = (reason: string): never => {
    throw new ImageLoadError(path, reason);
  };
  const unzip = (filter: (file: UnzipFileInfo) => boolean): Unzipped => {
    try {
      return unzipSync(zip, { filter });
    } catch (error) {
      return refuse(`it is not a whole zip file (${(error as Error).message})`);
    }
  };
  const isWanted = ({ name }: UnzipFileInfo): boolean => !name.endsWith("/") && !name.startsWith("__MACOSX/");

  const listed: UnzipFileInfo[] = [];
  unzip((file) => {
    if (isWanted(file)) listed.push(file);
    return false;
  });
  const folder = resolvePath("/", path);
  const outside = listed.find(({ name }) => !isWithin(folder, resolvePath(folder, name)));
  if (outside) refuse(`the zip has a path that leads out of it: ${JSON.stringify(outside.name)}`);
  const size = listed.reduce((sum, file) => sum + Math.max(file.originalSize, file.size), 0);
  checkZipSize(size, path);
  const images = listed.map(({ name }) => name).filter((name) => /\.image$/i.test(name));
  if (images.length === 0) refuse("the zip holds no .image file");
  if (images.length > 1) refuse(`the zip holds several images: ${JSON.stringify(images)}`);
  return { contents: unzip(isWanted), image: images[0], size };
}

/** The zip's files appear in a folder that has the zip's own path. */
export function unpackImage(zip: Uint8Array, path: string): ImageFile {
  const { contents, image, size } = unzipImage(zip, path);
  const imagePath = resolvePath(path, image);
  const files = new MemoryFiles(folderOf(imagePath), (size + 2 ** 30) * 2);
  readingImage(path, () => {
    for (const [name, bytes] of Object.entries(contents)) files.add(resolvePath(path, name), bytes);
  });
  return { path: imagePath, files };
}
