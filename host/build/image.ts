// Builds the built-in image from the Tonel packages in image/.

import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Bootstrapped, bootstrap } from "../compiler/bootstrap/bootstrap.js";
import { readSourceFiles } from "../node/source-files.js";

const IMAGE_SOURCES = fileURLToPath(new URL("../../image", import.meta.url));

export interface ImageOptions {
  /** Adds the packages of tests and workloads, which the shipped image leaves out. */
  withTests?: boolean;
  /** More package folders. One replaces the package of image/ that has its name. */
  packages?: string[];
}

export function bootstrapImage({ withTests = false, packages = [] }: ImageOptions = {}): Bootstrapped {
  const names = readdirSync(IMAGE_SOURCES).filter((name) => withTests || !/-Tests$|^Workloads$/.test(name));
  const folders = [...names.sort().map((name) => join(IMAGE_SOURCES, name)), ...packages];
  const files = [...new Map(folders.map((folder) => [basename(folder), folder])).values()].flatMap(readSourceFiles);
  // Named within their package, so that the image does not depend on where it was built.
  return bootstrap(files.map(({ file, text }) => ({ file: `${basename(dirname(file))}/${basename(file)}`, text })));
}

/** The bytes of the image. Any fault in its sources is an error. */
export function buildImage(options?: ImageOptions): Uint8Array {
  const { image, problems } = bootstrapImage(options);
  if (problems.length > 0) throw new Error(problems.map((problem) => problem.message).join("\n"));
  return image;
}
