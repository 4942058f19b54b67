// The files that lie beside the bundle. Each is named in the one form that bundlers know to follow.

export const WORKER_URL = new URL("./worker.js", import.meta.url);
export const WORKLET_URL = new URL("./worklet.js", import.meta.url);

export const MODULE_URLS = {
  "core.wasm": new URL("../core.wasm", import.meta.url).href,
  "compiler-thread.js": new URL("../compiler-thread.js", import.meta.url).href,
  "mozjpeg_dec.wasm": new URL("./mozjpeg_dec.wasm", import.meta.url).href,
  "mozjpeg_enc.wasm": new URL("./mozjpeg_enc.wasm", import.meta.url).href,
};
