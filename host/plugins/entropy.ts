// The one primitive of CroquetPlugin that ordinary images use: Squeak and Cuis seed their generators with it.

import { TRUE } from "../vm/heap.js";
import { type Plugin, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

/** The most that one call of getRandomValues fills. */
const PORTION_BYTES = 65536;

export function entropyPlugin(vm: Vm): Plugin {
  return {
    name: "CroquetPlugin",
    primitives: {
      primitiveGatherEntropy(call) {
        // A run that must be repeatable has no entropy to give, and the image turns to its clock.
        if (vm.options.seed !== undefined) call.fail(PrimitiveError.Unsupported);
        const bytes = call.bytes(0);
        call.checkWritable(call.argument(0));
        for (let start = 0; start < bytes.length; start += PORTION_BYTES) {
          bytes.set(crypto.getRandomValues(new Uint8Array(Math.min(PORTION_BYTES, bytes.length - start))), start);
        }
        return TRUE;
      },
    },
  };
}
