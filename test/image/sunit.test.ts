// The library's own suite, written in Smalltalk in image/*-Tests.

import { expect, test } from "vitest";
import { builtFile } from "../../host/node/platform.js";
import { wasmtalk } from "../support/command.js";
import { JIT_MODES } from "../support/sessions.js";
import { folderWith } from "./folders.js";

test.each(JIT_MODES)("the SUnit suite passes with --jit=%s", (mode) => {
  const image = builtFile("wasmtalk-tests.image");
  const { stdout, status } = wasmtalk(["test", "--image", image, `--jit=${mode}`], { cwd: folderWith({}) });
  // Any defect or skipped test would be listed above the totals.
  expect(stdout).toMatch(/^\d{3,} passed, 0 failed\n$/);
  expect(status).toBe(0);
});
