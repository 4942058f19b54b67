// Reads the stacks of Smalltalk processes, between runs or inside a primitive that re-enters.

import { UNWIND_MARKER } from "../../assembly/code/instructions.js";
import {
  BINDING_VALUE,
  BlockContextSlot,
  ClassIndex,
  ContextSlot,
  ListSlot,
  ProcessSlot,
  SchedulerSlot,
  Special,
} from "../../assembly/memory/layout.js";
import { type Address, NIL, type Oop } from "./heap.js";
import type { Vm } from "./vm.js";

/** A longer stack is printed as its two ends. */
const INNERMOST_LINES = 30;
const OUTERMOST_LINES = 10;

function scheduler({ heap }: Vm): Oop {
  return heap.slot(heap.special(Special.SchedulerAssociation), BINDING_VALUE);
}

export function activeProcess(vm: Vm): Oop {
  return vm.heap.slot(scheduler(vm), SchedulerSlot.ActiveProcess);
}

export function priorityCount(vm: Vm): number {
  return vm.heap.slots(vm.heap.slot(scheduler(vm), SchedulerSlot.Lists)).length;
}

/** The objects linked through their first slot, as contexts and processes are. It stops at a cycle. */
function chainFrom({ heap }: Vm, first: Oop): Address[] {
  const chain: Address[] = [];
  for (let each = first, mark: Oop = NIL; heap.hasSlots(each, 1) && each !== mark; each = heap.slot(each, 0)) {
    chain.push(each);
    if ((chain.length & (chain.length - 1)) === 0) mark = each;
  }
  return chain;
}

/** Innermost first. They are plain objects until Smalltalk runs again. */
export function contextsOf(vm: Vm, process: Oop = activeProcess(vm)): Address[] {
  vm.core.detachFrames();
  const isActive = process === activeProcess(vm);
  return chainFrom(
    vm,
    isActive ? vm.core.activeContext() >>> 0 || NIL : vm.heap.slot(process, ProcessSlot.SuspendedContext),
  );
}

export function hasUnwindBlocks(vm: Vm, process: Oop): boolean {
  const { core, heap } = vm;
  core.detachFrames();
  return chainFrom(vm, heap.slot(process, ProcessSlot.SuspendedContext)).some((context) => {
    const method = heap.slot(context, ContextSlot.Method);
    return heap.isMethod(method) && core.methodPrimitive(method) === UNWIND_MARKER;
  });
}

/** Whether the context marks a call from the host. */
export function isBoundary(vm: Vm, context: Oop): boolean {
  return vm.heap.slot(context, ContextSlot.Method) === vm.core.boundaryMethod() >>> 0;
}

export interface Activation {
  receiver: Oop;
  /** The class that holds the method, or the receiver's if none does. */
  owner: Oop;
  selector: string;
  isBlock: boolean;
}

export function activationOf(vm: Vm, context: Oop): Activation {
  const { heap } = vm;
  const isClassicBlock = heap.classIndexOf(context) === ClassIndex.BlockContext;
  const home = isClassicBlock ? heap.slot(context, BlockContextSlot.Home) : context;
  const isBlock = isClassicBlock || (vm.hasClosures && heap.slot(context, ContextSlot.Closure) !== NIL);
  const receiver = heap.slot(home, ContextSlot.Receiver);
  return { receiver, isBlock, ...homeOf(vm, heap.slot(home, ContextSlot.Method), heap.classOf(receiver)) };
}

/** Where a method, or the one around a compiled block, is installed for receivers of a class. */
export function homeOf({ heap, reflection }: Vm, code: Oop, receiverClass: Oop): { owner: Oop; selector: string } {
  let method = code;
  // The last literal of a compiled block is the code around it.
  for (let depth = 0; depth < 256; depth++) {
    const outer = heap.literals(method).at(-1) ?? NIL;
    if (heap.isMethod(outer)) method = outer;
    else break;
  }
  for (const owner of reflection.hierarchy(receiverClass)) {
    const selector = reflection.selectorOf(owner, method);
    if (selector !== NIL) return { owner, selector: heap.text(selector) ?? "?" };
  }
  return { owner: receiverClass, selector: "DoIt" };
}

/** Such as `[] in SmallInteger(Integer)>>timesRepeat:`. */
export function describeContext(vm: Vm, context: Oop): string {
  const { receiver, owner, selector, isBlock } = activationOf(vm, context);
  const receiverClass = vm.heap.classOf(receiver);
  const inherited = owner === receiverClass ? "" : `(${vm.reflection.className(owner)})`;
  return `${isBlock ? "[] in " : ""}${vm.reflection.className(receiverClass)}${inherited}>>${selector}`;
}

export function describeStack(vm: Vm, contexts: readonly Address[]): string {
  const shown = contexts.filter((each) => !isBoundary(vm, each));
  const describe = (some: Address[]): string[] => some.map((each) => `  ${describeContext(vm, each)}`);
  const omitted = shown.length - INNERMOST_LINES - OUTERMOST_LINES;
  if (omitted <= 1) return describe(shown).join("\n");
  const [inner, outer] = [shown.slice(0, INNERMOST_LINES), shown.slice(-OUTERMOST_LINES)];
  return [...describe(inner), `  ... ${omitted} more`, ...describe(outer)].join("\n");
}

/** The stack of every process that is running, ready or waiting, the active one first. It collects garbage. */
export function describeProcesses(vm: Vm): string {
  const { heap } = vm;
  vm.core.detachFrames();
  vm.core.collectGarbage();
  const active = activeProcess(vm);
  const lists = heap.slots(heap.slot(scheduler(vm), SchedulerSlot.Lists));
  const ready = lists.flatMap((list) => chainFrom(vm, heap.slot(list, ListSlot.First)));
  const waiting = heap.slots(vm.core.instancesOf(heap.classOf(active)) >>> 0 || NIL);
  const all = new Set([
    active,
    ...ready.reverse(),
    ...waiting.filter((each) => heap.slot(each, ProcessSlot.List) !== NIL),
  ]);
  const isReady = new Set<Oop>(ready);
  const describe = (process: Oop): string => {
    const isWaiting = heap.slot(process, ProcessSlot.List) !== NIL && !isReady.has(process);
    const state = isWaiting ? "Waiting" : process === active ? "Active" : "Ready";
    const priority = heap.integerValue(heap.slot(process, ProcessSlot.Priority));
    return `${state} process at priority ${priority}:\n${describeStack(vm, contextsOf(vm, process))}`;
  };
  return [...all].map(describe).join("\n");
}
