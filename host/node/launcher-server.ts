// Serves the launcher on loopback, and with it one folder, which an image in the launcher may read and write.
//
// Other sites are kept out three times over: the folder's URL holds a secret, a request must name this server as
// its host (so no other name can be pointed at it), and the browser must say that it comes from this origin.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import {
  FileError,
  type FileSystem,
  folderOf,
  isFileError,
  nameOf,
  readWholeFile,
  resolvePath,
} from "../platform/files.js";
import { INDEX_NAME, indexOf } from "../platform/folder-index.js";
import { folderFiles, isWritable } from "./files.js";
import { builtFile } from "./platform.js";

export const SITE_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const STATUSES: Record<string, number> = { ENOENT: 404, EACCES: 403, EINVAL: 400, EFBIG: 413, ENOSPC: 507 };
const MOST_FILE_BYTES = 2 ** 31 - 1;
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

export interface LauncherServer {
  server: Server;
  url: URL;
  /** Where the folder is served. */
  folderUrl: URL;
}

function pathIn({ workingDirectory }: FileSystem, escaped: string): string {
  try {
    return resolvePath(workingDirectory, `./${decodeURIComponent(escaped)}`);
  } catch {
    throw new FileError("EINVAL", escaped);
  }
}

/** A request that is cut off throws, so nothing of it is written. */
async function bodyOf(request: IncomingMessage): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > MOST_FILE_BYTES) throw new FileError("EFBIG", "the request");
    chunks.push(chunk);
  }
  return chunks;
}

function patch(files: FileSystem, path: string, query: URLSearchParams, body: Uint8Array[]): void {
  const text = query.get("at") ?? query.get("size") ?? "";
  if (!/^\d+$/.test(text) || Number(text) > MOST_FILE_BYTES) throw new FileError("EINVAL", path);
  if (!files.status(path)) throw new FileError("ENOENT", path);
  const file = files.open(path, "write");
  try {
    if (query.has("at")) file.write(Buffer.concat(body), Number(text));
    else file.truncate(Number(text));
  } finally {
    file.close();
  }
}

async function useFolder(
  files: FileSystem,
  request: IncomingMessage,
  path: string,
  query: URLSearchParams,
): Promise<Uint8Array | string> {
  const body = await bodyOf(request);
  const status = files.status(path);
  switch (request.method) {
    case "GET":
    case "HEAD": {
      if (nameOf(path) !== INDEX_NAME) return readWholeFile(files, path);
      const folder = folderOf(path);
      return JSON.stringify(indexOf(files, folder).map((row) => [...row, !isWritable(`${folder}/${row[0]}`)]));
    }
    case "PUT":
      if (status?.isFolder) files.removeFolder(path);
      files.replace(path, body);
      return "";
    case "PATCH":
      patch(files, path, query, body);
      return "";
    case "MKCOL":
      if (status?.isFolder === false) files.remove(path);
      if (!status?.isFolder) files.makeFolder(path);
      return "";
    case "DELETE":
      if (status?.isFolder) files.removeFolder(path);
      else if (status) files.remove(path);
      return "";
    default:
      throw new FileError("EINVAL", path);
  }
}

/** With port 0, any that is free. */
export async function serveLauncher(port: number, folder?: string): Promise<LauncherServer> {
  const site = folderFiles(builtFile("launcher"));
  const files = folder === undefined ? undefined : folderFiles(folder);
  const prefix = `/folder/${randomBytes(16).toString("hex")}/`;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Uint8Array | string> {
    const { host = "", origin = `http://${host}`, "sec-fetch-site": from = "none" } = request.headers;
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) throw new FileError("EACCES", host);
    const { pathname, searchParams } = new URL(request.url ?? "/", `http://${host}`);
    if (files && pathname.startsWith(prefix)) {
      if (origin !== `http://${host}` || !/^(none|same-origin)$/.test(`${from}`)) throw new FileError("EACCES", origin);
      const path = pathIn(files, pathname.slice(prefix.length));
      if (path === files.workingDirectory) throw new FileError("EACCES", path);
      const status = files.status(path);
      if (status) response.setHeader("ETag", `"${status.size}-${status.modified}"`);
      return useFolder(files, request, path, searchParams);
    }
    if (request.method !== "GET" && request.method !== "HEAD") throw new FileError("EACCES", pathname);
    const path = pathIn(site, pathname === "/" ? "index.html" : pathname);
    const contents = readWholeFile(site, path);
    if (Object.hasOwn(SITE_TYPES, extname(path))) response.setHeader("Content-Type", SITE_TYPES[extname(path)]);
    return contents;
  }

  const server = createServer(async (request, response) => {
    for (const header of Object.entries({ ...HEADERS, "Content-Type": "application/octet-stream" }))
      response.setHeader(...header);
    try {
      response.end(await answer(request, response));
    } catch (error) {
      const code = isFileError(error) ? error.code : "EIO";
      response.writeHead(STATUSES[code] ?? 409).end(code);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  return { server, url, folderUrl: new URL(prefix, url) };
}
