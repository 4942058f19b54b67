// Mouse, keyboard and clipboard, as events and through the classic polling primitives. Without input devices
// the mouse rests in the corner and no key is ever pressed.

import { ClassIndex, ImageFlag } from "../../assembly/memory/layout.js";
import { Button, Modifier } from "../platform/platform.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { Plugin, PrimitiveCall, PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { clipboardOf } from "./clipboard.js";
import { millisecondClock } from "./clocks.js";
import { InputQueue } from "./input-queue.js";

const NO_EVENT: readonly number[] = [0, 0, 0, 0, 0, 0, 0, 0];

export function inputPlugin(vm: Vm): Plugin {
  const { heap } = vm;
  const { input } = vm.platform;
  const queue = new InputQueue({
    time: () => millisecondClock(vm.platform),
    sendsWheelEvents: () => (vm.core.currentImageFlags() & ImageFlag.SendsWheelEvents) !== 0,
    interrupt: () => vm.interrupt(),
  });
  let semaphoreIndex = 0;
  input?.listen((event) => {
    queue.add(event);
    if (queue.usesEvents) vm.signalSemaphore(semaphoreIndex);
    else vm.loop.wake();
  });

  const polling =
    (run: PrimitiveFunction): PrimitiveFunction =>
    (call) => {
      vm.onInputPoll?.();
      if ((queue.usesEvents ? queue.events : queue.keystrokes).length === 0) input?.polledInVain();
      return run(call);
    };
  const keyOrNil = (key: number | undefined): Oop => (key === undefined ? NIL : heap.integer(key));

  function nextEvent(call: PrimitiveCall): void {
    const buffer = call.object(0, NO_EVENT.length);
    call.checkWritable(buffer);
    // A synchronous call from JavaScript cannot wait.
    if (queue.events.length === 0 && vm.core.hostCallDepth() === 0) call.awaited(() => input?.dueEvent());
    const fields = (queue.events.shift() ?? NO_EVENT).map((each) => heap.integer(each));
    heap.filled(buffer, fields);
  }

  function clipboardText(call: PrimitiveCall): Oop | undefined {
    if (call.argumentCount === 0) return heap.newBytes(clipboardOf(vm).read(call), ClassIndex.ByteString);
    clipboardOf(vm).write(call.bytes(0).slice());
    return undefined;
  }

  return {
    name: "",
    primitives: {},
    numbered: {
      90: polling(() => {
        const { x, y } = queue.pollMouse();
        return heap.newPoint(x, y);
      }),
      93(call) {
        // The oldest images pass the semaphore itself, and then poll.
        const index = heap.integerValue(call.argument(0));
        semaphoreIndex = typeof index === "number" ? index : 0;
        queue.usesEvents = semaphoreIndex > 0;
      },
      94: polling(nextEvent),
      107: polling(() => {
        const { buttons, modifiers } = queue.pollMouse();
        // Classic images leave it to the VM to make up for a missing middle button.
        const isYellow =
          !queue.usesEvents && buttons === Button.Red && modifiers & (Modifier.Command | Modifier.Option);
        return heap.integer(isYellow ? Button.Yellow : (modifiers << 3) | buttons);
      }),
      108: polling(() => keyOrNil(queue.keystrokes.shift())),
      109: polling(() => keyOrNil(queue.keystrokes[0])),
      133(call) {
        queue.interruptKeystroke = call.integer(0);
      },
      141: clipboardText,
    },
  };
}
