// A static site on loopback, for the benchmark and the tests. It sends no special headers unless it is given some.
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { SITE_TYPES } from "../../host/node/launcher-server.js";
import { builtFile } from "../../host/node/platform.js";

export interface Site {
  url: string;
  /** The paths that have been asked for. */
  requests: string[];
  close(): void;
}

/**
 * Serves the launcher at /, the package at /dist/, and `routes`: a path that ends in a slash names a folder, and any
 * other has its contents.
 */
export async function serve(
  routes: Record<string, string | Uint8Array> = {},
  headers: Record<string, string> = {},
): Promise<Site> {
  const mounts = Object.entries({ ...routes, "/dist/": builtFile(""), "/": builtFile("launcher") });
  const requests: string[] = [];
  function contentsOf(path: string): string | Uint8Array | undefined {
    if (Object.hasOwn(routes, path)) return routes[path];
    const [mount, folder] = mounts.find(([each]) => each.endsWith("/") && path.startsWith(each)) as [string, string];
    const file = join(folder, join("/", path.slice(mount.length)));
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    requests.push(path);
    const contents = contentsOf(path);
    response.writeHead(contents === undefined ? 404 : 200, {
      "Content-Type": SITE_TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": Buffer.byteLength(contents ?? ""),
      ...headers,
    });
    response.end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = (): void => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests, close };
}
