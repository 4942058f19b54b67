// UnicodePlugin, as far as it goes without the host's fonts: the clipboard in UTF-16, two units to a word. Its
// primitives that measure and draw text are missing, and Scratch then uses its own fonts.

import { type Plugin, type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { clipboardOf } from "./clipboard.js";

export function unicodePlugin(vm: Vm): Plugin {
  const { heap } = vm;
  const textOf = (call: PrimitiveCall): string => new TextDecoder().decode(clipboardOf(vm).read(call));

  function unitsOf(call: PrimitiveCall): Uint16Array {
    const words = call.argument(0);
    const bytes = heap.isWords(words) ? heap.bytes(words) : call.fail(PrimitiveError.BadArgument);
    return new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  }

  return {
    name: "UnicodePlugin",
    primitives: {
      primitiveClipboardSize: (call) => heap.integer(textOf(call).length),
      primitiveClipboardGet(call) {
        const [text, units] = [textOf(call), unitsOf(call)];
        call.checkWritable(call.argument(0));
        const count = Math.min(text.length, units.length);
        for (let index = 0; index < count; index++) units[index] = text.charCodeAt(index);
        return heap.integer(count);
      },
      primitiveClipboardPut(call) {
        const text = new TextDecoder("utf-16le").decode(unitsOf(call).slice(0, call.count(1)));
        clipboardOf(vm).write(new TextEncoder().encode(text));
      },
    },
  };
}
