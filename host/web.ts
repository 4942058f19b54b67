// `wasmtalk` in a page or a web worker. It has the types of index.ts.

import { bootIn } from "./bridge/boot.js";
import type { BootOptions, Smalltalk } from "./bridge/public.js";
import { webEnvironment } from "./browser/environment.js";

export * from "./bridge/public.js";

export function boot(options?: BootOptions): Promise<Smalltalk> {
  return bootIn(webEnvironment, options);
}
