// The computing plugins must write what a native VM writes. native-checksums.txt is the output of the
// OpenSmalltalk VM (64 bits, June 2022) on the Smalltalk in Trials/. After changing that, make it again:
//
//   tsx host/build/image-command.ts trials.image test/plugins/Trials
//   squeak -vm-display-null trials.image --send Trial report > test/plugins/native-checksums.txt

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runImage } from "../support/sessions.js";
import { trialsImage } from "./trials-image.js";

const native = readFileSync(join(import.meta.dirname, "native-checksums.txt"), "utf8")
  .trim()
  .split("\n");
const classNames = [...new Set(native.map((line) => line.split(" ")[0]))];
const image = trialsImage();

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
