// The home page, which a link to an image does not need to load.

import { setUpBenchmark } from "./benchmark.js";
import { setUpLibrary } from "./library.js";
import { setUpWorkspace } from "./workspace.js";

export function setUpHome(): void {
  setUpLibrary();
  setUpWorkspace();
  setUpBenchmark();
}
