// The display. The image draws into its own Display form; if the platform has a screen, it is told what changed.

import { Special } from "../../assembly/memory/layout.js";
import type { Picture, Point, Rectangle } from "../platform/platform.js";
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
const LARGEST_CURSOR = 128;

function numberAt({ heap }: Vm, object: Oop, index: number): number {
  return Number(heap.integerValue(heap.slot(object, index)) ?? 0);
}

function boundsOf(vm: Vm, form: Oop): Rectangle {
  return { left: 0, top: 0, right: numberAt(vm, form, FormSlot.Width), bottom: numberAt(vm, form, FormSlot.Height) };
}

/** Its data is a view of the VM's memory, good until the next call into the core. */
function pictureOf(vm: Vm, form: Oop, area: Rectangle, { isOpaque }: { isOpaque: boolean }): Picture | undefined {
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  if (!isObject(form) || width <= 0 || height <= 0) return undefined;
  const address = vm.core.formToRgba(form, area.left, area.top, width, height, isOpaque) >>> 0;
  if (address === 0) return undefined;
  return { width, height, data: new Uint8Array(vm.core.memory.buffer, address, width * height * 4) };
}

export function displayBounds(vm: Vm): Rectangle {
  return boundsOf(vm, vm.heap.special(Special.Display));
}

/** A part of the Display form, by default all of it, or undefined if there is none. See `pictureOf`. */
export function displayPicture(vm: Vm, area = displayBounds(vm)): Picture | undefined {
  return pictureOf(vm, vm.heap.special(Special.Display), area, { isOpaque: true });
}

/** What has been drawn on the Display form since the last call. */
export function takeDamage({ core }: Vm): Rectangle | undefined {
  const address = core.takeDamage() >>> 0;
  if (address === 0) return undefined;
  const [left, top, right, bottom] = new Int32Array(core.memory.buffer, address, 4);
  return { left, top, right, bottom };
}

/** A cursor of one bit is black where it is set, and white where only its mask is. */
function cursorPicture(vm: Vm, form: Oop, maskForm: Oop | undefined): Picture | undefined {
  const bounds = boundsOf(vm, form);
  if (Math.max(bounds.right, bounds.bottom) > LARGEST_CURSOR) return undefined;
  const isMonochrome = Math.abs(numberAt(vm, form, FormSlot.Depth)) === 1;
  const picture = pictureOf(vm, form, bounds, { isOpaque: isMonochrome });
  if (!picture) return undefined;
  const data = picture.data.slice();
  if (isMonochrome) {
    const mask = maskForm === undefined ? undefined : pictureOf(vm, maskForm, bounds, { isOpaque: true })?.data;
    for (let at = 0; at < data.length; at += 4) if (data[at] !== 0 && mask?.[at] !== 0) data[at + 3] = 0;
  }
  return { ...picture, data };
}

/** Without a screen, the window is as large as when the image was saved. */
export function windowSize({ core, platform }: Vm): Point {
  const saved = { x: core.savedWindowSize() >>> 16, y: core.savedWindowSize() & 0xffff };
  return platform.screen?.size() ?? (saved.x > 0 && saved.y > 0 ? saved : DEFAULT_SIZE);
}

export function displayPlugin(vm: Vm): Plugin {
  const { core, heap } = vm;
  const { screen } = vm.platform;

  function screenSize(): Oop {
    const { x, y } = windowSize(vm);
    core.setSavedWindowSize((x << 16) | y);
    return heap.newPoint(x, y);
  }

  function beDisplay(call: PrimitiveCall): void {
    if (!heap.hasSlots(call.receiver, FormSlot.Depth + 1)) call.fail(PrimitiveError.BadReceiver);
    heap.setSpecial(Special.Display, call.receiver);
    screen?.replaceForm();
  }

  function beCursor(call: PrimitiveCall): void {
    if (!heap.hasSlots(call.receiver, FormSlot.Offset + 1)) call.fail(PrimitiveError.BadReceiver);
    if (!screen) return;
    const mask = call.argumentCount > 0 ? call.argument(0) : undefined;
    const offset = heap.slot(call.receiver, FormSlot.Offset);
    const hotSpot = { x: -numberAt(vm, offset, 0), y: -numberAt(vm, offset, 1) };
    screen.setCursor(cursorPicture(vm, call.receiver, mask) ?? call.fail(), hotSpot);
  }

  return {
    name: "",
    numbered: {
      91: (call) => booleanObject(DEPTHS.includes(Math.abs(call.integer(0)))),
      101: beCursor,
      102: beDisplay,
      106: screenSize,
      126(call) {
        const isDeferring = call.boolean(0);
        screen?.setDeferring(isDeferring);
      },
      127(call) {
        const [left, right, top, bottom] = [0, 1, 2, 3].map((index) => call.integer(index));
        screen?.show({ left, top, right, bottom });
      },
      140: () => screen?.beep(),
      231: () => screen?.present(),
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
