// The home page, which a link to an image does not need to load.

import { setUpLibrary } from "./library.js";

export function setUpHome(): void {
  setUpLibrary();
}
