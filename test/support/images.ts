// The images that tests run. Third-party ones are not in the repository: their tests are skipped when the image
// is absent, and fail instead when it has been promised (the corpus by WASMTALK_CORPUS, Scratch by CI).

import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { describe, onTestFinished, test } from "vitest";
import { corpus, IMAGES } from "./corpus.js";

export { IMAGES };

export type ImageName = keyof typeof IMAGES;

/** The third-party images that have a compiler. */
export const WITH_COMPILER = ["scratch", "mini", "jsbridge", "squeak3.11", "cuis3", "cuis5"] as const;

function isPromised(name: ImageName) {
  if (name === "scratch") return Boolean(process.env.CI || process.env.WASMTALK_CORPUS);
  return !IMAGES[name].startsWith(corpus) || Boolean(process.env.WASMTALK_CORPUS);
}

/** A suite that needs an image, and is named after it. */
export function describeImage(name: ImageName, suite: (path: string) => void) {
  const path = IMAGES[name];
  if (existsSync(path)) describe(name, () => suite(path));
  else {
    test.skipIf(!isPromised(name))(`${name} (needs ${path})`, () => {
      throw new Error(`${path} is missing`);
    });
  }
}

/** An empty folder that goes when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy with its changes and sources, since images write beside themselves and search the folder above. */
export function copyOfImage(name: ImageName) {
  const [from, to] = [dirname(IMAGES[name]), join(temporaryFolder(), "image")];
  mkdirSync(to);
  const companions = readdirSync(from).filter((each) => /\.(changes|sources)$/.test(each));
  for (const each of [basename(IMAGES[name]), ...companions]) cpSync(join(from, each), join(to, each));
  return join(to, basename(IMAGES[name]));
}
