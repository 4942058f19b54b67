// The plugins that every VM has. What they can reach is up to its platform.

import type { Plugin, PluginFactory } from "../vm/plugin.js";
import { clockPlugin } from "./clocks.js";
import { consolePlugin } from "./console.js";
import { displayPlugin } from "./display.js";
import { dropPlugin } from "./drop.js";
import { entropyPlugin } from "./entropy.js";
import { fileAttributesPlugin } from "./file-attributes.js";
import { filePlugin } from "./files.js";
import { hostWindowPlugin } from "./host-window.js";
import { inputPlugin } from "./input.js";
import { jpegPlugin } from "./jpeg.js";
import { localePlugin } from "./locale.js";
import { socketPlugin } from "./network/sockets.js";
import { sslPlugin } from "./network/ssl.js";
import { parameterPlugin } from "./parameters.js";
import { scratchFolderPlugin } from "./scratch.js";
import { soundPlugin } from "./sound.js";
import { systemPlugin } from "./system.js";
import { unicodePlugin } from "./unicode.js";
import { uuidPlugin } from "./uuid.js";

/** For a large plugin without numbered primitives: it is made when a method first names its module. */
function onDemand(name: string, make: PluginFactory): PluginFactory {
  return (vm) => {
    let plugin: Plugin | undefined;
    return {
      name,
      get primitives() {
        plugin ??= make(vm);
        return plugin.primitives;
      },
      dispose: () => plugin?.dispose?.(),
    };
  };
}

export const STANDARD_PLUGINS: readonly PluginFactory[] = [
  clockPlugin,
  parameterPlugin,
  systemPlugin,
  displayPlugin,
  inputPlugin,
  filePlugin,
  dropPlugin,
  soundPlugin,
  scratchFolderPlugin,
  consolePlugin,
  entropyPlugin,
  jpegPlugin,
  fileAttributesPlugin,
  onDemand("SocketPlugin", (vm) => socketPlugin(vm)),
  onDemand("SqueakSSL", (vm) => sslPlugin(vm)),
  uuidPlugin,
  localePlugin,
  unicodePlugin,
  hostWindowPlugin,
];
