// Everything that needs a browser. It is one file so that only one browser runs at a time.

import { describe } from "vitest";
import { describeImage } from "../support/images.js";
import { corpusSuite } from "./corpus-suite.js";
import { describeBrowser } from "./fixtures.js";
import { launcherSuite } from "./launcher-suite.js";
import { scratchSmokeTest, scratchSuite } from "./scratch-suite.js";

describeBrowser("chromium", (newPage) => {
  describe("launcher", () => launcherSuite(newPage));
  describeImage("scratch", () => scratchSuite(newPage));
  corpusSuite(newPage);
});

describeBrowser("firefox", (newPage) => {
  describeImage("scratch", () => scratchSmokeTest(newPage));
});
