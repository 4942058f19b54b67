// HostWindowPlugin, for the one main window. A page decides the size of its own; without a screen the image may
// set it, and it is saved with the image. No other window can be opened.

import type { Point } from "../platform/platform.js";
import type { Oop } from "../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { windowSize } from "./display.js";

const MAIN_WINDOW = 1;
/** The image's header has 16 bits for each side. */
const LONGEST_SIDE = 0x7fff;
const ORIGIN: Point = { x: 0, y: 0 };

export function hostWindowPlugin(vm: Vm): Plugin {
  const { heap, core } = vm;
  const answering =
    (point: (call: PrimitiveCall) => Point): PrimitiveFunction =>
    (call): Oop => {
      if (call.integer(0) !== MAIN_WINDOW) call.fail(PrimitiveError.BadArgument);
      const { x, y } = point(call);
      return heap.newPoint(x, y);
    };
  const size = answering(() => windowSize(vm));
  const position = answering(() => ORIGIN);

  return {
    name: "HostWindowPlugin",
    primitives: {
      primitiveHostWindowSize: size,
      primitiveHostWindowScreenWorkAreaSize: size,
      primitiveHostWindowPosition: position,
      primitiveHostWindowScreenWorkAreaPosition: position,
      // These answer what the window has become, which need not be what was asked for.
      primitiveHostWindowPositionSet: position,
      primitiveHostWindowSizeSet: answering((call) => {
        const [x, y] = [call.integer(1), call.integer(2)];
        if (Math.min(x, y) < 1 || Math.max(x, y) > LONGEST_SIDE) call.fail(PrimitiveError.BadArgument);
        core.setSavedWindowSize((x << 16) | y);
        return windowSize(vm);
      }),
      // The window has no title bar, so a title is checked and shown nowhere.
      primitiveHostWindowTitle(call) {
        if (call.integer(0) !== MAIN_WINDOW) call.fail(PrimitiveError.BadArgument);
        call.bytes(1);
      },
    },
  };
}
