// The thread behind `wasmtalk/worker` in Node.

import { parentPort } from "node:worker_threads";
import { boot } from "../index.js";
import { serve } from "../worker/thread.js";

parentPort?.on(
  "message",
  serve(boot, (message) => parentPort?.postMessage(message)),
);
