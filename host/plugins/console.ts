// ConsolePlugin, through which the smallest images made for SqueakJS write lines of text.

import type { Plugin } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

export function consolePlugin({ platform }: Vm): Plugin {
  return {
    name: "ConsolePlugin",
    primitives: {
      "primitiveLog:level:"(call) {
        const stream = ["warn", "error"].includes(call.text(1)) ? platform.stderr : platform.stdout;
        stream.write(new TextEncoder().encode(`${call.text(0)}\n`));
      },
    },
  };
}
