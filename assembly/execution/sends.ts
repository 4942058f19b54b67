// The slow paths of sending: lookup, messages that are not understood, and the messages that the VM
// itself sends.

import { methodCode } from "../code/codes";
import { SendWord } from "../code/instructions";
import { countAt, NO_CODE, Selector, slotAt, Target } from "../code/records";
import {
  bind,
  classWithoutMethods,
  firstClassToSearch,
  lookUp,
  markNotUnderstood,
  selectorFor,
  targetFor,
} from "../code/targets";
import { Fault, stop } from "../faults";
import { allocate, newPointers } from "../memory/allocation";
import { classAt, fixedSlotCount, hasClassAt, indexOfClass, isBehavior, superclassOf } from "../memory/classes";
import { ClassIndex, Format, Special } from "../memory/layout";
import { argumentCountOf } from "../memory/method";
import { bodyOf, classIndexOf, follow, isMethod, NIL, Oop, setRawSlot } from "../memory/object";
import { Root, root, specialObject } from "../memory/roots";
import { copySlots, detachRunningPage, startPage } from "./contexts";
import { openFrame, setTop } from "./stack";

/** Looks a target's method up if need be. Answers whether it is a plain method. */
export function resolve(target: Target): bool {
  if (target.code !== NO_CODE) return true;
  if (!hasClassAt(target.classIndex) || target.classIndex === ClassIndex.Forwarder) return false;
  const found = lookUp(firstClassToSearch(target), target.selector.symbol);
  if (found === 0 && classWithoutMethods === NIL) markNotUnderstood(target);
  if (found === 0 || !isMethod(found) || argumentCountOf(found) !== target.selector.argumentCount) return false;
  bind(target, methodCode(found, target.classIndex));
  return true;
}

/** The first instruction for a message to the receiver in this frame, which may be rewritten on the way. */
export function dispatch(frame: usize, selector: Selector): usize {
  const receiver = follow(load<Oop>(frame));
  store<Oop>(frame, receiver);
  const target = targetFor(selector, classIndexOf(receiver));
  if (target.code !== NO_CODE) return target.code.start;
  if (target.isNotUnderstood !== 0) {
    return notUnderstood(frame, firstClassToSearch(target), selector.symbol, selector.argumentCount, NIL);
  }
  if (resolve(target)) return target.code.start;
  return dispatchFrom(frame, firstClassToSearch(target), selector.symbol, selector.argumentCount);
}

/** As `dispatch`, with no cache, from any class. */
export function dispatchFrom(frame: usize, behavior: Oop, symbol: Oop, argumentCount: u32): usize {
  const found = lookUp(behavior, symbol);
  if (found === 0) return notUnderstood(frame, behavior, symbol, argumentCount, classWithoutMethods);
  if (isMethod(found)) {
    if (argumentCountOf(found) !== argumentCount) stop(Fault.WrongArgumentCount);
    return methodCode(found, classIndexOf(load<Oop>(frame))).start;
  }
  const runWithIn = specialObject(Special.RunWithIn);
  if (symbol === runWithIn && isRunningObject) stop(Fault.RecursiveNotUnderstood);
  const receiver = load<Oop>(frame);
  store<Oop>(frame, argumentArray(frame, argumentCount), 16);
  store<Oop>(frame, found);
  store<Oop>(frame, symbol, 8);
  store<Oop>(frame, receiver, 24);
  isRunningObject = true;
  const ip = dispatch(frame, selectorFor(runWithIn, 3, 0));
  isRunningObject = false;
  return ip;
}

let isRunningObject = false;

function argumentArray(frame: usize, count: u32): Oop {
  const array = allocate(ClassIndex.Array, Format.Indexable, count);
  copySlots(bodyOf(array), frame + 8, count);
  return array;
}

function notUnderstood(frame: usize, behavior: Oop, symbol: Oop, argumentCount: u32, stub: Oop): usize {
  const isStub = stub !== NIL;
  const handler = specialObject(isStub ? Special.CannotInterpret : Special.DoesNotUnderstand);
  if (symbol === handler && !isStub) stop(Fault.RecursiveNotUnderstood);
  const first = isStub ? superclassOf(stub) : behavior;
  // The oldest images have no field for the class.
  const size = max<u32>(fixedSlotCount(classAt(ClassIndex.Message)), 2);
  const message = newPointers(ClassIndex.Message, Format.Fixed, size);
  setRawSlot(message, 0, symbol);
  setRawSlot(message, 1, argumentArray(frame, argumentCount));
  if (size > 2) setRawSlot(message, 2, behavior);
  store<Oop>(frame, message, 8);
  if (++misunderstandings > 16) stop(Fault.RecursiveNotUnderstood);
  const isOrdinary = first === classAt(classIndexOf(load<Oop>(frame)));
  const ip = isOrdinary ? dispatch(frame, selectorFor(handler, 1, 0)) : dispatchFrom(frame, first, handler, 1);
  misunderstandings--;
  return ip;
}

let misunderstandings = 0;

/** Opens the callee's frame, at the send's slot, and answers its first instruction. */
export function sendDirected(frame: usize, ip: usize): usize {
  const callee = frame + slotAt(ip);
  const holder = follow(load<Oop>(callee + ((countAt(ip) + 1) << 3)));
  if (!isBehavior(holder)) stop(Fault.MalformedMethod);
  let selector = load<Selector>(ip, SendWord.Selector);
  if (selector.above !== indexOfClass(holder)) {
    selector = selectorFor(selector.symbol, selector.argumentCount, indexOfClass(holder));
    store<Selector>(ip, selector, SendWord.Selector);
  }
  store<u32>(ip, load<u32>(ip, SendWord.Count) + 1, SendWord.Count);
  openFrame(callee, frame, ip + SendWord.Size);
  return dispatch(callee, selector);
}

/** Sends a message on behalf of the running context, which is left as its top frame says. An argument of 0 is none. */
export function sendFromContext(selector: Special, receiver: Oop, first: Oop, second: Oop): void {
  detachRunningPage();
  const frame = startPage(root(Root.ActiveContext));
  store<Oop>(frame, receiver);
  store<Oop>(frame, first, 8);
  store<Oop>(frame, second, 16);
  setTop(frame, dispatch(frame, selectorFor(specialObject(selector), first === 0 ? 0 : second === 0 ? 1 : 2, 0)));
}
