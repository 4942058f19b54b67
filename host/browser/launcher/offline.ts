// The service worker, which keeps the launcher's own files for when there is no network. Images are not its
// business: they are in their stores.

/** The build defines these. */
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const PREFIX = `wasmtalk ${scope} `;
const urls = ["", ...SITE_FILES].map((file) => scope + file);

async function install(): Promise<void> {
  await (await caches.open(PREFIX + SITE_VERSION)).addAll(urls);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE_VERSION);
  await Promise.all([...older.map((name) => caches.delete(name)), self.clients.claim()]);
}

/** An asset's name changes with its contents, so only the page itself is worth asking the network for. */
async function respond(request: Request, url: string): Promise<Response> {
  const cached = await caches.match(url, { cacheName: PREFIX + SITE_VERSION, ignoreVary: true });
  if (!cached) return fetch(request);
  return request.mode === "navigate" ? fetch(request).catch(() => cached) : cached;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method === "GET" && urls.includes(url)) event.respondWith(respond(event.request, url));
});

export {};
