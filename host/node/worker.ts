// `wasmtalk/worker` in Node.

import { Worker } from "node:worker_threads";
import { bootThread, type ThreadHost } from "../worker/client.js";
import type { WorkerOptions, WorkerSmalltalk } from "../worker/public.js";
import { builtFile } from "./platform.js";

export * from "../worker/public.js";

const host: ThreadHost = {
  start(receive, fail) {
    // Options such as --input-type are about the embedder's own entry, and would stop this one.
    const worker = new Worker(builtFile("worker-thread.js"), { execArgv: [] });
    worker.on("message", receive).on("error", fail);
    worker.on("exit", () => fail(new Error("the worker has ended")));
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
  console: (stream) => process[stream],
  locate: String,
};

/** Starts an image in a thread of its own, and answers once its start-up is over. */
export function boot(options?: WorkerOptions): Promise<WorkerSmalltalk> {
  return bootThread(host, options);
}
