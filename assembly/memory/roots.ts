// The few objects that the VM itself keeps alive.

import { Register, Special } from "./layout";
import { follow, hasSlots, NIL, Oop, setSlot, slotOf } from "./object";

export enum Root {
  SpecialObjects,
  /** An Array of the objects that the host holds. */
  Handles,
  /** A chain of two-slot Arrays: a weak object or a fired ephemeron, and the rest. */
  Mourners,
  /** For the next call from the host: a boundary that nothing has seen, and the last call's process and scheduler. */
  SpareBoundary,
  LastCallProcess,
  LastCallScheduler,
  /** The way to the scheduler and its lists, as it was last checked. */
  SchedulerBinding,
  Scheduler,
  ReadyLists,
  /** The last process that kept a call from the host waiting for too long. */
  LongRunner,
  /** The method of the contexts that mark calls from the host. */
  BoundaryMethod,
  /** What the last call from the host answered. */
  Result,
  /** An Array of the methods whose activation stops the run loop. */
  Breakpoints,
  /** The running context, while no frame stands for it. */
  ActiveContext,
  Count,
}

/** Called with the address of a slot, which it may update. */
export type SlotVisitor = (slot: usize) => void;

const roots = memory.data(Root.Count * 8, 8);

/** More roots, in use from the start to `rootStackTop`: the entries of execution/entry. */
export const ROOT_STACK_BYTES = 40 << 10;
export const ROOT_STACK = memory.data(ROOT_STACK_BYTES, 8);
export let rootStackTop: usize = ROOT_STACK;

export function setRootStackTop(address: usize): void {
  rootStackTop = address;
}

export function root(which: Root): Oop {
  const value = load<Oop>(roots + (which << 3));
  return value === 0 ? NIL : follow(value);
}

export function setRoot(which: Root, value: Oop): void {
  store<Oop>(roots + (which << 3), value);
}

export function visitRoots(visit: SlotVisitor): void {
  for (let which = 0; which < Root.Count; which++) {
    if (load<Oop>(roots + (which << 3)) !== 0) visit(roots + (which << 3));
  }
  for (let slot = ROOT_STACK; slot < rootStackTop; slot += 8) visit(slot);
  if (load<Oop>(Register.CharacterTable) !== 0) visit(Register.CharacterTable);
}

/** Nil where the image's array is too short to have the entry. */
export function specialObject(which: Special): Oop {
  const array = root(Root.SpecialObjects);
  return hasSlots(array, which + 1) ? slotOf(array, which) : NIL;
}

export function setSpecialObject(which: Special, value: Oop): void {
  const array = root(Root.SpecialObjects);
  if (hasSlots(array, which + 1)) setSlot(array, which, value);
}

export function rootSlot(which: Root): usize {
  return roots + (which << 3);
}
