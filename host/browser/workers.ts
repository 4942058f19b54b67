// Starts workers, also from another origin.

import type { StartThread } from "../platform/platform.js";

/** A worker's script must come from the page's origin, but that script may import from any. */
export function newWorker(script: URL): Worker {
  if (script.origin === globalThis.origin) return new Worker(script, { type: "module" });
  const importer = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(importer), { type: "module" });
}

export function threadStarter(script: URL): StartThread {
  return (receive) => {
    const worker = newWorker(script);
    worker.onmessage = ({ data }) => receive(data);
    worker.onmessageerror = () => receive(undefined);
    worker.onerror = (event) => {
      event.preventDefault();
      receive(undefined);
    };
    return { post: (message, transfer) => worker.postMessage(message, transfer) };
  };
}
