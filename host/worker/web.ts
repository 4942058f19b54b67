// `wasmtalk/worker` in a page. It has the types of node/worker.ts.

import { consoleOutput } from "../browser/platform.js";
import { bootThread, type ThreadHost } from "./client.js";
import type { WorkerOptions, WorkerSmalltalk } from "./public.js";

export * from "./public.js";

const host: ThreadHost = {
  start(receive, fail) {
    // Bundlers find a worker by exactly this form.
    const worker = new Worker(new URL("./web-thread.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => fail(new Error(message ?? "the worker could not be loaded"));
    return { post: (message) => worker.postMessage(message), setBusy() {}, terminate: () => worker.terminate() };
  },
  console: consoleOutput,
  locate: (image) => new URL(image, globalThis.location.href).href,
};

export function boot(options?: WorkerOptions): Promise<WorkerSmalltalk> {
  return bootThread(host, options);
}
