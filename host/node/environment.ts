// Where `boot` finds things in Node.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type Environment, fetchImage, imageInBytes } from "../bridge/boot.js";
import { locateImage } from "../platform/image-file.js";
import { folderFiles, realFiles } from "./files.js";
import { builtFile, nodePlatform } from "./platform.js";

let builtInImage: Promise<Uint8Array> | undefined;

export const nodeEnvironment: Environment = {
  platform: nodePlatform,
  console: (stream) => process[stream],
  async image(location) {
    if (location === undefined) {
      builtInImage ??= readFile(builtFile("wasmtalk.image"));
      return imageInBytes(await builtInImage, "wasmtalk.image");
    }
    const url = typeof location !== "string" || /^(https?|file):\/\//.test(location) ? new URL(location) : undefined;
    if (url && url.protocol !== "file:") return fetchImage(url);
    return locateImage(realFiles, url ? fileURLToPath(url) : String(location), { isSandboxed: true });
  },
  folder: folderFiles,
  bridgeSource: () => readFile(builtFile("JavaScript.st"), "utf8"),
};
