// The part of ScratchPlugin that asks about the world: where the person's home folder is.

import type { Plugin } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const HOME_FOLDER = 1;

export function scratchFolderPlugin({ heap, platform }: Vm): Plugin {
  return {
    name: "ScratchPlugin",
    primitives: {
      // The image has its own answers for the desktop, documents, pictures and music.
      primitiveGetFolderPath: (call) =>
        call.integer(0) === HOME_FOLDER
          ? heap.newUtf8String(platform.environment.HOME ?? platform.files.workingDirectory)
          : call.fail(),
    },
  };
}
