// DropPlugin: the names of the files that were last dropped on the display, and handles that read them.

import { Drag, EventType } from "../platform/platform.js";
import { FALSE, type Oop } from "../vm/heap.js";
import { type Plugin, PrimitiveCall, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

/** A call of another primitive, with arguments of our choosing. */
class ForwardedCall extends PrimitiveCall {
  constructor(
    { heap, frame }: PrimitiveCall,
    private readonly values: Oop[],
  ) {
    super(heap, frame, values.length, undefined);
  }

  override argument(index: number): Oop {
    return this.values[index];
  }
}

export function dropPlugin(vm: Vm): Plugin {
  let paths: string[] = [];
  vm.platform.input?.listen((event) => {
    if (event.type === EventType.Drop && event.drag === Drag.Drop) paths = event.paths;
  });

  const name = (call: PrimitiveCall): Oop =>
    vm.heap.newUtf8String(paths[call.integer(0) - 1] ?? call.fail(PrimitiveError.BadIndex));

  return {
    name: "DropPlugin",
    primitives: {
      primitiveDropRequestFileName: name,
      primitiveDropRequestFileHandle(call) {
        const open = vm.primitives.named("FilePlugin", "primitiveFileOpen");
        return typeof open === "function" ? open(new ForwardedCall(call, [name(call), FALSE])) : call.fail();
      },
    },
  };
}
