// Makes the machine that an image runs in: in a worker, or on the page's thread where it must reach the page.

import { proxy, wrap } from "comlink";
import { WORKER_URL } from "../assets.js";
import type { MachineCalls, PageCalls, Settings } from "../protocol.js";

export interface Connection {
  machine: Omit<MachineCalls, "start" | "stop">;
  start(settings: Settings, page: PageCalls): Promise<boolean>;
  stop(): Promise<void>;
}

/** A worker's script must come from the page's origin, but that script may import from any. */
function newWorker(): Worker {
  if (WORKER_URL.origin === location.origin) return new Worker(WORKER_URL, { type: "module" });
  const importer = new Blob([`import ${JSON.stringify(WORKER_URL.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(importer), { type: "module" });
}

export function connectToWorker(): Connection {
  const worker = newWorker();
  const machine = wrap<MachineCalls>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? `cannot start a worker from ${WORKER_URL}`));
  });
  return {
    machine,
    start: (settings, page) => Promise.race([machine.start(settings, proxy(page)), failure]),
    stop: () => Promise.race([machine.stop(), failure.catch(() => {})]).finally(() => worker.terminate()),
  };
}

export async function connectOnPage(js: object): Promise<Connection> {
  const [{ Machine }, { bridgePlugin }] = await Promise.all([
    import("../machine/machine.js"),
    import("../../bridge/bridge.js"),
  ]);
  const machine = new Machine([bridgePlugin(js)]);
  return { machine, start: (settings, page) => machine.start(settings, page), stop: () => machine.stop() };
}
