// The array through which a VM finds the classes, selectors and objects that it needs, and the first process.

import { SPECIAL_SELECTORS } from "../assembler.js";
import { LARGE_FRAME, type Method, SMALL_FRAME } from "../code.js";
import type { Bindings } from "./linker.js";
import { type Objects, smallInteger } from "./objects.js";
import type { HeapObject, Oop } from "./spur.js";

const SIZE = 60;
const PRIORITIES = 80;
const USER_PRIORITY = 40;

/** By index, from 0. */
const CLASSES = {
  4: "Bitmap",
  5: "SmallInteger",
  6: "ByteString",
  7: "Array",
  9: "BoxedFloat64",
  10: "Context",
  12: "Point",
  13: "LargePositiveInteger",
  15: "Message",
  16: "CompiledMethod",
  18: "Semaphore",
  19: "Character",
  26: "ByteArray",
  27: "Process",
  36: "BlockClosure",
  37: "FullBlockClosure",
  42: "LargeNegativeInteger",
};

const SELECTORS = {
  20: "doesNotUnderstand:",
  21: "cannotReturn:",
  25: "mustBeBoolean",
  34: "cannotInterpret:",
  48: "aboutToReturn:through:",
  49: "run:with:in:",
  50: "attemptToAssign:withIndex:",
  57: "unusedBytecode",
  58: "conditionalBranchCounterTrippedOn:",
  59: "classTrapFor:",
};

/** For the failure codes from 2 on. */
const PRIMITIVE_ERRORS = [
  "bad receiver",
  "bad argument",
  "bad index",
  "bad number of arguments",
  "inappropriate operation",
  "unsupported operation",
  "no modification",
  "insufficient object memory",
  "insufficient C memory",
  "not found",
  "bad method",
  "internal error in named primitive machinery",
  "object may move",
  "resource limit exceeded",
  "object is pinned",
  "primitive write beyond end of object",
  "object moved",
  "object not pinned",
  "error in callback",
];

function argumentCount(selector: string): number {
  return /^\w/.test(selector) ? selector.split(":").length - 1 : 1;
}

/** A scheduler whose active process is about to run `method`. */
export function scheduler(objects: Objects, receiver: Oop, method: HeapObject, code: Method): HeapObject {
  const pc = smallInteger(method.slots.length * 8 + 1);
  const stack = new Array<Oop>(code.needsLargeFrame ? LARGE_FRAME : SMALL_FRAME).fill(objects.nil);
  const context = objects.make("Context", { pc, stackp: smallInteger(code.temporaryCount), method, receiver }, stack);
  return objects.make("ProcessorScheduler", {
    quiescentProcessLists: objects.array(Array.from({ length: PRIORITIES }, () => objects.make("LinkedList"))),
    activeProcess: objects.make("Process", { suspendedContext: context, priority: smallInteger(USER_PRIORITY) }),
  });
}

export function specialObjects(
  objects: Objects,
  globals: Bindings,
  classes: Map<string, HeapObject>,
  smalltalk: Oop,
): HeapObject {
  const slots = new Array<Oop>(SIZE).fill(objects.nil);
  for (const [index, name] of Object.entries(CLASSES)) slots[Number(index)] = classes.get(name) ?? objects.nil;
  for (const [index, selector] of Object.entries(SELECTORS)) slots[Number(index)] = objects.symbol(selector);
  slots[1] = objects.false;
  slots[2] = objects.true;
  slots[3] = globals.get("Processor") ?? objects.nil;
  slots[8] = smalltalk;
  slots[23] = objects.array(
    SPECIAL_SELECTORS.flatMap((selector) => [objects.symbol(selector), smallInteger(argumentCount(selector))]),
  );
  slots[38] = objects.array([]); // external semaphores
  slots[51] = objects.array([objects.nil, ...PRIMITIVE_ERRORS.map((name) => objects.symbol(name))]);
  return objects.array(slots);
}
