// Makes the machine that an image runs in: in a worker, or on the page's thread where it must reach the page.

import { expose, wrap } from "comlink";
import { WORKER_URL } from "../assets.js";
import type { MachineCalls, PageCalls, Settings } from "../protocol.js";
import type { MachineInWorker } from "../worker.js";
import { newWorker } from "../workers.js";

export interface Connection {
  machine: Omit<MachineCalls, "start" | "stop">;
  start(settings: Settings, page: PageCalls): Promise<boolean>;
  stop(): Promise<void>;
}

export function connectToWorker(): Connection {
  const worker = newWorker(WORKER_URL);
  const machine = wrap<MachineInWorker>(worker);
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? `cannot start a worker from ${WORKER_URL}`));
  });
  return {
    machine,
    start(settings, page) {
      // Calls go both ways on the worker's own channel. Firefox would copy all pixels that went through another.
      expose(page, worker);
      return Promise.race([machine.start(settings), failure]);
    },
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
