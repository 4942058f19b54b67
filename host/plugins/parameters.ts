// Primitive 254: the numbered parameters of the OpenSmalltalk VM. Those that describe something this VM has are
// true; those that tune a collector it does not have are only remembered.

import {
  EDEN_START,
  ImageFlag,
  OLD_START,
  STACK_PAGE_BYTES,
  STACK_PAGE_COUNT,
  YOUNG_START,
} from "../../assembly/memory/layout.js";
import { Activity } from "../../assembly/status.js";
import { booleanObject, NIL, type Oop } from "../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const PARAMETER_COUNT = 76;
const HEADER_FLAGS = 48;
const MIXES_ARITHMETIC = 75;
const MOST_HEADER_FLAGS = 0x3ff;
/** Several bytecode sets, read-only objects, and the suspend that backs up a wait. */
const FEATURES = 1 | 2 | 32;
const YOUNG_BYTES = OLD_START - YOUNG_START;
/** Images count on these being numbers, and this VM counts nothing under them. */
const UNCOUNTED = [12, 13, 14, 15, 16, 18, 21, 22, 27, 28, 29, 30, 31, 32, 33, 35, 36, 37, 38, 39, 52, 54];
const UNCOUNTED_BY_COG = [56, 57, 58, 59, 60, 61, 62, 63, 64, 72, 73, 74];

export function parameterPlugin(vm: Vm): Plugin {
  const { core, heap } = vm;
  const { activities, startTime } = vm.statistics;
  const settings = new Map<number, number>([
    ...[11, 17, 23, 26, 34, 43, 45, 47, 67, 68, 69].map((index): [number, number] => [index, 0]),
    [5, 4000],
    [6, 2000],
    [24, 32 << 20],
    [25, 16 << 20],
    [49, 256],
    [55, 1 / 3],
  ]);
  const readings: Record<number, () => number> = {
    1: () => core.oldSpaceBytes(),
    2: () => core.edenBytes() + (core.imageIsSpur() ? 0 : core.oldSpaceBytes()),
    3: () => core.oldSpaceBytes() + YOUNG_BYTES,
    7: () => activities[Activity.FullCollection].count,
    8: () => activities[Activity.FullCollection].microseconds / 1000,
    9: () => activities[Activity.Scavenge].count,
    10: () => activities[Activity.Scavenge].microseconds / 1000,
    19: () => OLD_START - EDEN_START,
    20: () => startTime,
    40: () => core.imageWordBytes(),
    41: () => core.loadedFormat(),
    42: () => STACK_PAGE_COUNT,
    44: () => OLD_START - EDEN_START,
    [HEADER_FLAGS]: () => core.currentImageFlags(),
    53: () => 1,
    65: () => FEATURES,
    66: () => STACK_PAGE_BYTES,
    70: () => 1,
    71: () => 17,
  };

  function read(index: number): Oop {
    if (index === MIXES_ARITHMETIC) return booleanObject(Boolean(core.arithmeticIsMixed()));
    if (readings[index]) return heap.integer(Math.floor(readings[index]()));
    const value = settings.get(index);
    if (value !== undefined) return Number.isInteger(value) ? heap.integer(value) : heap.float(value);
    return UNCOUNTED.includes(index) || UNCOUNTED_BY_COG.includes(index) ? heap.integer(0) : NIL;
  }

  /** The flag for mixing floats with integers has had two opposite senses. The newer came with this selector. */
  function setsFlagsToAllowMixing(): boolean {
    return vm.reflection.understands(vm.reflection.global("Smalltalk"), "numericPrimsMixComparison:");
  }

  function write(index: number, call: PrimitiveCall): void {
    if (index === HEADER_FLAGS) {
      if (call.count(1) > MOST_HEADER_FLAGS) call.fail(PrimitiveError.Unsupported);
      core.setImageFlags(call.count(1));
      if (setsFlagsToAllowMixing()) core.mixAsFlagsAllow();
    } else if (index === MIXES_ARITHMETIC) {
      const others = core.currentImageFlags() & ~ImageFlag.MixedArithmetic;
      core.setImageFlags(call.boolean(1) ? others : others | ImageFlag.MixedArithmetic);
    } else if (settings.has(index)) settings.set(index, heap.floatValue(call.argument(1)) ?? call.integer(1));
    else call.fail(PrimitiveError.BadArgument);
  }

  function parameter(call: PrimitiveCall): Oop {
    if (call.argumentCount === 0)
      return heap.newArray(Array.from({ length: PARAMETER_COUNT }, (_, at) => read(at + 1)));
    const index = call.integer(0);
    if (index < 1 || index > PARAMETER_COUNT)
      return call.argumentCount === 1 ? NIL : call.fail(PrimitiveError.BadIndex);
    const old = read(index);
    if (call.argumentCount > 1) write(index, call);
    return old;
  }

  return { name: "", numbered: { 254: parameter }, primitives: {} };
}
