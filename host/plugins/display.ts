// The display. The image draws into its own Display form; if the platform has a screen, it is told what changed.

import { Special } from "../../assembly/memory/layout.js";
import type { Point } from "../platform/platform.js";
import { booleanObject, isObject, type Oop } from "../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

enum FormSlot {
  Bits,
  Width,
  Height,
  Depth,
  Offset,
}

const DEPTHS = [1, 2, 4, 8, 16, 32];
const DEFAULT_SIZE: Point = { x: 1024, y: 768 };
const CURSOR_ROWS = 16;

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. A view of the VM's memory, good until the next call into the core. */
  data: Uint8Array;
}

function numberAt({ heap }: Vm, object: Oop, index: number): number {
  return Number(heap.integerValue(heap.slot(object, index)) ?? 0);
}

/** The whole Display form, or undefined if the image has none. */
export function displayPicture(vm: Vm): Picture | undefined {
  const form = vm.heap.special(Special.Display);
  const [width, height] = [numberAt(vm, form, FormSlot.Width), numberAt(vm, form, FormSlot.Height)];
  const address = isObject(form) && width * height > 0 ? vm.core.formToRgba(form, 0, 0, width, height, true) >>> 0 : 0;
  if (address === 0) return undefined;
  return { width, height, data: new Uint8Array(vm.core.memory.buffer, address, width * height * 4) };
}

export function displayPlugin(vm: Vm): Plugin {
  const { core, heap } = vm;
  const { screen } = vm.platform;

  /** Without a screen, the window is as large as when the image was saved. */
  function screenSize(): Oop {
    const saved = { x: core.savedWindowSize() >>> 16, y: core.savedWindowSize() & 0xffff };
    const { x, y } = screen?.size() ?? (saved.x > 0 && saved.y > 0 ? saved : DEFAULT_SIZE);
    core.setSavedWindowSize((x << 16) | y);
    return heap.newPoint(x, y);
  }

  function showDamage(): void {
    const address = screen ? core.takeDamage() : 0;
    if (address === 0) return;
    const [left, top, right, bottom] = new Int32Array(core.memory.buffer, address >>> 0, 4);
    screen?.show({ left, top, right, bottom });
  }

  function beDisplay(call: PrimitiveCall): void {
    if (!heap.hasSlots(call.receiver, FormSlot.Depth + 1)) call.fail(PrimitiveError.BadReceiver);
    heap.setSpecial(Special.Display, call.receiver);
    screen?.show();
  }

  function beCursor(call: PrimitiveCall): void {
    const rowsOf = (form: Oop): Uint32Array => {
      const bits = heap.slot(form, FormSlot.Bits);
      return heap.isWords(bits) ? heap.wordsOf(bits).slice(0, CURSOR_ROWS) : call.fail();
    };
    const bits = rowsOf(call.receiver);
    const mask = call.argumentCount > 0 ? rowsOf(call.argument(0)) : undefined;
    const offset = heap.slot(call.receiver, FormSlot.Offset);
    screen?.setCursor({ bits, mask, offset: { x: numberAt(vm, offset, 0), y: numberAt(vm, offset, 1) } });
  }

  return {
    name: "",
    numbered: {
      91: (call) => booleanObject(DEPTHS.includes(Math.abs(call.integer(0)))),
      101: beCursor,
      102: beDisplay,
      106: screenSize,
      126: (call) => (call.boolean(0) ? undefined : showDamage()),
      127(call) {
        const [left, right, top, bottom] = [0, 1, 2, 3].map((index) => call.integer(index));
        core.addDamage(left, top, right, bottom);
      },
      140: () => screen?.beep(),
      231: showDamage,
      233(call) {
        const isFull = call.boolean(0);
        screen?.setFullScreen(isFull);
      },
    },
    primitives: {
      primitiveScreenDepth: () => heap.integer(32),
      primitiveScreenScaleFactor: () => heap.float(screen?.scaleFactor() ?? 1),
    },
  };
}
