// UUIDPlugin: fills its receiver with a random UUID, of version 4.

import { type Plugin, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const UUID_BYTES = 16;

export function uuidPlugin({ heap }: Vm): Plugin {
  return {
    name: "UUIDPlugin",
    primitives: {
      primitiveMakeUUID(call) {
        const { receiver } = call;
        if (!heap.isBytes(receiver) || heap.bytes(receiver).length !== UUID_BYTES)
          return call.fail(PrimitiveError.BadReceiver);
        call.checkWritable(receiver);
        const bytes = crypto.getRandomValues(new Uint8Array(UUID_BYTES));
        bytes[6] = (bytes[6] & 0x0f) | 0x40;
        bytes[8] = (bytes[8] & 0x3f) | 0x80;
        heap.bytes(receiver).set(bytes);
      },
    },
  };
}
