// The plugins as real images call them. The answers are those of the classic C VM (squeak-vm 4.10) on the same
// programs. That VM rounds negative quotients down, where the OpenSmalltalk VM and this one round towards
// zero, so radial gradients and synthesised sounds are left to the trials.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

async function answerOf(image, program) {
  const session = await startImage(image);
  return session.print(readFileSync(join(import.meta.dirname, "programs", program), "latin1"));
}

describeImage("scratch", (image) => {
  test("applies effects, converts depths, mixes and compresses", { timeout: 60_000 }, async () => {
    expect(await answerOf(image, "scratch-media.st")).toBe(
      "(433008 832595 695516 869270 721222 601620 589987 174572 115650 852369 177353 488830 338087)",
    );
  });
});

describeImage("squeak3.11", (image) => {
  test("draws on a BalloonCanvas", { timeout: 60_000 }, async () => {
    expect(await answerOf(image, "balloon-canvas.st")).toBe("#(220591 895168 896353)");
  });
});
