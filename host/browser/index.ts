// wasmtalk/browser: `run`, and the element <wasmtalk-image>, which importing this defines.

import { ImageElement } from "./element.js";

export type { Progress, RunningImage, RunOptions } from "./options.js";
export { run } from "./run.js";
export { ImageElement };

if (!customElements.get("wasmtalk-image")) customElements.define("wasmtalk-image", ImageElement);
