// Everything that needs a browser. It is one file so that only one browser runs at a time.

import { describeImage } from "../support/images.js";
import { describeBrowser } from "./fixtures.js";
import { scratchSmokeTest, scratchSuite } from "./scratch-suite.js";

describeBrowser("chromium", (newPage) => {
  describeImage("scratch", () => scratchSuite(newPage));
});

describeBrowser("firefox", (newPage) => {
  describeImage("scratch", () => scratchSmokeTest(newPage));
});
