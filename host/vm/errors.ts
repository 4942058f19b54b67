// How a VM's work can end other than with an answer. Each message is meant for the user.

import { Fault } from "../../assembly/status.js";
import type { Handle } from "./handles.js";

export class ImageLoadError extends Error {
  override name = "ImageLoadError";

  constructor(path: string, reason: string) {
    super(`cannot load ${path}: ${reason}`);
  }
}

/** Not a property, since Smalltalk can get hold of an error and must not be able to name a handle. */
const heldObjects = new WeakMap<SmalltalkError, Handle>();

/** An error that no Smalltalk code handled. */
export class SmalltalkError extends Error {
  override name = "SmalltalkError";
  /** A proxy for the Smalltalk exception, in an image that has them. */
  exception: unknown = null;

  constructor(
    message: string,
    /** One line for each activation, innermost first. */
    readonly smalltalkStack = "",
    held?: Handle,
  ) {
    super(message);
    if (held !== undefined) heldObjects.set(this, held);
  }
}

/** What an error has to do with: an exception, or an unwinding. The caller must release it. */
export function takeHeld(error: SmalltalkError): Handle | undefined {
  const held = heldObjects.get(error);
  heldObjects.delete(error);
  return held;
}

/** Source text that does not compile. */
export class SyntaxFault extends SmalltalkError {}

/** The Smalltalk stack is that of every process. */
export class TimeoutError extends SmalltalkError {
  override name = "TimeoutError";
}

/** The VM cannot go on. */
export class VmFault extends SmalltalkError {
  override name = "VmFault";
}

/** A call from the host was unwound, and so has no answer. */
export class CallUnwound extends SmalltalkError {
  override name = "CallUnwound";

  /** With an unwinding, Smalltalk is returning to a context below the JavaScript that called it. */
  constructor(unwinding?: Handle) {
    const reason = unwinding === undefined ? "the process was terminated" : "Smalltalk returned through this call";
    super(`${reason} before it answered`, "", unwinding);
  }
}

export class ImageQuit extends Error {
  override name = "ImageQuit";

  constructor(readonly exitCode: number) {
    super(`the image has quit with exit code ${exitCode}`);
  }
}

export class WouldWait extends Error {
  override name = "WouldWait";

  constructor() {
    super("this call has to wait, which a synchronous call cannot do; use evaluateAsync");
  }
}

/** The heap has no room for an object that the host wants to make. */
export class HeapFull extends Error {
  override name = "HeapFull";

  constructor() {
    super("the image has no room for an object of that size");
  }
}

/** The image has no way to hold a value that the host wants to give it. */
export class Unrepresentable extends RangeError {}

export const DISPOSED = "this VM has been disposed of";

export const FAULT_MESSAGES: Record<Fault, string> = {
  [Fault.OutOfMemory]: "out of memory",
  [Fault.TooManyClasses]: "the image has too many classes",
  [Fault.RecursiveNotUnderstood]: "an object does not understand #doesNotUnderstand:",
  [Fault.CyclicHierarchy]: "a class is its own superclass",
  [Fault.MalformedMethod]: "a method is malformed",
  [Fault.MalformedContext]: "a context is malformed",
  [Fault.MalformedScheduler]: "the process scheduler is malformed",
  [Fault.WrongArgumentCount]: "a method was called with the wrong number of arguments",
  [Fault.DamagedHeap]: "internal error in the VM: the heap is damaged",
  [Fault.ReadOnlyStore]: "a read-only object was written, and the image has no handler for that",
};
