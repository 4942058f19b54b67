import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { buildImage } from "../../host/build/image.js";

/** The path of the built-in image with the package Trials, which lasts for the tests of one file. */
export function trialsImage() {
  const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
  const path = join(folder, "trials.image");
  beforeAll(() => writeFileSync(path, buildImage({ packages: [join(import.meta.dirname, "Trials")] })), 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  return path;
}
