// Where `boot` finds things in a page or a web worker. Each file of the package is named by a literal beside
// `import.meta.url`, which is the form in which bundlers find and copy it.

import { type Environment, fetchBytes, fetchImage, imageInBytes } from "../bridge/boot.js";
import { browserPlatform, consoleOutput } from "./platform.js";
import { threadStarter } from "./workers.js";

/** Every VM shares the answer, but a failure is not remembered. */
function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

const core = once(async () =>
  WebAssembly.compile((await fetchBytes(new URL("./core.wasm", import.meta.url))) as BufferSource),
);
const builtInImage = once(() => fetchBytes(new URL("./wasmtalk.image", import.meta.url)));

export const webEnvironment: Environment = {
  platform: {
    ...browserPlatform,
    core,
    startCompilerThread: threadStarter(new URL("./compiler-thread.js", import.meta.url)),
  },
  console: consoleOutput,
  async image(location) {
    if (location === undefined) return imageInBytes(await builtInImage(), "wasmtalk.image");
    return fetchImage(new URL(location, globalThis.location.href));
  },
  folder() {
    throw new TypeError("in a browser the option `files` must be a store");
  },
  bridgeSource: once(async () =>
    new TextDecoder().decode(await fetchBytes(new URL("./JavaScript.st", import.meta.url))),
  ),
};
