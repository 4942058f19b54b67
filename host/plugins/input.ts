// Mouse, keyboard and clipboard, as events and through the classic polling primitives. Without input devices
// the mouse rests in the corner and no key is ever pressed.

import { ClassIndex } from "../../assembly/memory/layout.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { Plugin, PrimitiveCall, PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const NO_EVENT: readonly number[] = [0, 0, 0, 0, 0, 0, 0, 0];

export function inputPlugin(vm: Vm): Plugin {
  const { heap } = vm;
  const { input, clipboard } = vm.platform;
  let semaphoreIndex = 0;
  let ownClipboard = new Uint8Array();
  input?.listen(() => (semaphoreIndex > 0 ? vm.signalSemaphore(semaphoreIndex) : vm.loop.wake()));

  const polling =
    (run: PrimitiveFunction): PrimitiveFunction =>
    (call) => {
      vm.onInputPoll?.();
      return run(call);
    };
  const keyOrNil = (key: number | undefined): Oop => (key === undefined ? NIL : heap.integer(key));

  function nextEvent(call: PrimitiveCall): void {
    const buffer = call.object(0, NO_EVENT.length);
    call.checkWritable(buffer);
    const fields = (input?.nextEvent() ?? NO_EVENT).map((each) => heap.integer(each));
    heap.filled(buffer, fields);
  }

  function clipboardText(call: PrimitiveCall): Oop | undefined {
    if (call.argumentCount === 0) {
      if (!clipboard) return heap.newBytes(ownClipboard, ClassIndex.ByteString);
      return heap.newUtf8String(call.awaited(() => clipboard.read()));
    }
    ownClipboard = call.bytes(0).slice();
    clipboard?.write(new TextDecoder().decode(ownClipboard));
    return undefined;
  }

  return {
    name: "",
    primitives: {},
    numbered: {
      90: polling(() => {
        const { x, y } = input?.mousePosition() ?? { x: 0, y: 0 };
        return heap.newPoint(x, y);
      }),
      93(call) {
        // The oldest images pass the semaphore itself, and then poll.
        const index = heap.integerValue(call.argument(0));
        semaphoreIndex = typeof index === "number" ? index : 0;
      },
      94: polling(nextEvent),
      107: polling(() => heap.integer(input?.mouseButtons() ?? 0)),
      108: polling(() => keyOrNil(input?.keys.shift())),
      109: polling(() => keyOrNil(input?.keys[0])),
      // Which key interrupts is for the input devices to say.
      133: (call) => void call.integer(0),
      141: clipboardText,
    },
  };
}
