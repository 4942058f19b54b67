// `wasmtalk` in Node.

import { bootIn } from "./bridge/boot.js";
import type { BootOptions, Smalltalk } from "./bridge/public.js";
import { nodeEnvironment } from "./node/environment.js";

export * from "./bridge/public.js";

/** Starts an image, and answers once its start-up is over. It can reach nothing that the options do not pass. */
export function boot(options?: BootOptions): Promise<Smalltalk> {
  return bootIn(nodeEnvironment, options);
}
