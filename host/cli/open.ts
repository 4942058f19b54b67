// `wasmtalk open [X.image]`: serves the launcher, with the image and its folder, until it is stopped.

import { once } from "node:events";
import { realpathSync } from "node:fs";
import { isWritable, realFiles } from "../node/files.js";
import { type LauncherServer, serveLauncher } from "../node/launcher-server.js";
import { FileError, folderOf, isFileError, nameOf, reasonFor } from "../platform/files.js";
import { readingImage } from "../platform/image-file.js";
import { type Invocation, UsageError } from "./arguments.js";
import { printErrorLine, printLine } from "./session.js";

/** A browser keeps files for each port apart, so the same one is used whenever it is free. */
const USUAL_PORT = 8473;

async function listen(port: string | undefined, folder: string | undefined): Promise<LauncherServer> {
  if (port === undefined) return serveLauncher(USUAL_PORT, folder).catch(() => serveLauncher(0, folder));
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new UsageError(`--port must be a number from 0 to 65535, not ${JSON.stringify(port)}`);
  }
  return serveLauncher(Number(port), folder).catch((error) => {
    if (!isFileError(error)) throw error;
    throw new UsageError(`cannot use port ${port}: ${error.code === "EADDRINUSE" ? "it is in use" : reasonFor(error)}`);
  });
}

function findImage(name: string): string {
  return readingImage(name, () => {
    if (realFiles.status(name)?.isFolder) throw new FileError("EISDIR", name);
    return realpathSync(name);
  });
}

export async function open({ operands, options }: Invocation): Promise<void> {
  if (operands.length > 1) throw new UsageError("open takes one image");
  const name = operands[0] ?? options.image;
  const path = name === undefined ? undefined : findImage(name);
  const { server, url, folderUrl } = await listen(options.port, path && folderOf(path));
  if (path !== undefined) {
    const root = folderOf(path);
    const savesToDisk = isWritable(root) && !/\.zip$/i.test(path);
    const image = folderUrl.pathname + encodeURIComponent(nameOf(path));
    url.search = `${new URLSearchParams({ image, root, saves: savesToDisk ? "server" : "browser" })}`;
    printErrorLine(
      savesToDisk ? `Saves go to ${root}.` : `${path} cannot be written in place, so saves stay in the browser.`,
    );
  }
  printLine(url.href);
  printErrorLine("Ctrl-C stops the server.");
  if (!options["no-browser"]) {
    const { default: openInBrowser } = await import("open");
    await openInBrowser(url.href).catch(() => printErrorLine("No browser could be started: open that URL yourself."));
  }
  await once(server, "close");
}
