// The computing plugins must write what a native VM writes. native-checksums.txt is the output of the
// OpenSmalltalk VM (64 bits, June 2022) on the Smalltalk in Trials/. After changing that, make it again:
//
//   tsx host/build/image-command.ts trials.image test/plugins/Trials
//   squeak -vm-display-null trials.image --send Trial report > test/plugins/native-checksums.txt

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildImage } from "../../host/build/image.js";
import { runImage } from "../support/sessions.js";

const native = readFileSync(join(import.meta.dirname, "native-checksums.txt"), "utf8")
  .trim()
  .split("\n");
const classNames = [...new Set(native.map((line) => line.split(" ")[0]))];
const folder = mkdtempSync(join(tmpdir(), "wasmtalk-"));
const image = join(folder, "trials.image");

beforeAll(() => writeFileSync(image, buildImage({ packages: [join(import.meta.dirname, "Trials")] })), 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(classNames)("%s", { timeout: 120_000 }, (name) => {
  test("has the native VM's checksums", async () => {
    const { stdout, stderr } = await runImage(image, ["--send", "Trial", "report:", name]);
    expect(stderr).toBe("");
    expect(stdout.trim().split("\n")).toEqual(native.filter((line) => line.startsWith(`${name} `)));
  });

  test("refuses or survives spoilt arguments", async () => {
    const { stdout, stderr, exitCode } = await runImage(image, ["--send", "Trial", "abuse:", name]);
    expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
    expect(Number(stdout)).toBeGreaterThan(50);
  });
});
