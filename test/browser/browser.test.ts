// Everything that needs a browser. It is one file so that only one browser runs at a time.

import { describe, test } from "vitest";
import { describeImage } from "../support/images.js";
import { corpusSuite } from "./corpus-suite.js";
import { cuisSuite } from "./cuis-suite.js";
import { describeBrowser, IS_LONG } from "./fixtures.js";
import { launcherSuite } from "./launcher-suite.js";
import { scratchSmokeTest, scratchSuite } from "./scratch-suite.js";

describeBrowser("chromium", (newPage) => {
  describe("launcher", () => launcherSuite(newPage));
  describeImage("scratch", () => scratchSuite(newPage));
  describeImage("cuis5", (path) => cuisSuite(newPage, path, "WASMTALK_COG32"));
  for (const bits of IS_LONG ? [32, 64] : []) {
    const path = process.env[`WASMTALK_CUIS7_${bits}`];
    if (path) describe(`cuis7 in ${bits} bits`, () => cuisSuite(newPage, path, `WASMTALK_COG${bits}`));
    else test.skip(`cuis7 in ${bits} bits (needs WASMTALK_CUIS7_${bits})`);
  }
  corpusSuite(newPage);
});

describeBrowser("firefox", (newPage) => {
  describeImage("scratch", () => scratchSmokeTest(newPage));
  if (IS_LONG) describeImage("cuis5", (path) => cuisSuite(newPage, path, "WASMTALK_COG32"));
});
