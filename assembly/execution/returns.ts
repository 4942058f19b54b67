// The returns that are more than going back to the frame below.

import { CodeKind, MOVE_BYTES, UNWIND_MARKER } from "../code/instructions";
import { codeAt, operandValue } from "../code/records";
import { Fault, stop } from "../faults";
import { oldBytes } from "../memory/allocation";
import { ClassIndex, ClosureSlot, ContextSlot, OLD_START, Special, YOUNG_START } from "../memory/layout";
import { primitiveIndexOf } from "../memory/method";
import {
  classIndexOf,
  hasSlots,
  isClosure,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setSlot,
  slotOf,
  smallIntegerValue,
} from "../memory/object";
import { Root, root, setRoot, specialObject } from "../memory/roots";
import { hasCompiledFrames, stepDownTo } from "./compiled";
import {
  attachedFrame,
  contextOf,
  detachPage,
  detachRunningPage,
  isWholeContext,
  markReturned,
  namesFrame,
  pushOnto,
  senderOf,
} from "./contexts";
import { answersInnermostCall } from "./entry";
import { proceed } from "./resume";
import { sendFromContext } from "./sends";
import {
  callerFrame,
  callerIp,
  frameClosure,
  frameContext,
  freePage,
  Page,
  pageOf,
  RETURN_FROM_PAGE,
  runningPage,
  setTop,
  topFrame,
  topIp,
} from "./stack";
import { unwind } from "./unwinding";

/** Returns from the top frame. If that was the bottom of its page, no page is left running. */
export function returnFromTop(value: Oop): void {
  const frame = topFrame;
  if (frameContext(frame) !== 0) markReturned(frameContext(frame));
  store<Oop>(frame, value);
  setTop(callerFrame(frame), callerIp(frame));
  if (topIp === RETURN_FROM_PAGE) returnFromPage(frame);
}

/** What a context for the bottom frame would need, until `returnFromPage`. With an ip of 0, a primitive has answered. */
let leavingIp: usize = 0;
let leavingReceiver: Oop = 0;

export function noteLeavingPage(frame: usize, ip: usize): void {
  leavingIp = ip;
  leavingReceiver = load<Oop>(frame);
}

/** The bottom frame has returned, and left its answer in its first slot. */
export function returnFromPage(frame: usize): void {
  const page = runningPage as Page;
  const sender = page.sender;
  const value = load<Oop>(frame);
  const ip = leavingIp;
  leavingIp = 0;
  freePage(page);
  if (frameContext(frame) === 0 && answersInnermostCall(sender, value)) return;
  if (canReturnTo(sender)) {
    returnInto(sender, value);
    return;
  }
  if (ip !== 0) {
    store<Oop>(frame, leavingReceiver);
    markReturned(contextOf(frame, ip));
  }
  const context = frameContext(frame) !== 0 ? frameContext(frame) : sender;
  if (!isWholeContext(context)) stop(Fault.MalformedContext);
  if (context !== sender && isWholeContext(sender)) setSlot(context, ContextSlot.Sender, sender);
  setRoot(Root.ActiveContext, context);
  sendFromContext(Special.CannotReturn, context, value, 0);
}

function canReturnTo(context: Oop): bool {
  return isWholeContext(context) && (attachedFrame(context) !== 0 || isSmallInteger(rawSlot(context, ContextSlot.Pc)));
}

export function returnInto(context: Oop, value: Oop): void {
  const frame = attachedFrame(context);
  if (frame !== 0) detachPage(pageOf(frame));
  if (!pushOnto(context, value)) stop(Fault.MalformedContext);
  setRoot(Root.ActiveContext, context);
}

/** No chain has more contexts than the heap has room for, so a longer walk has met a cycle. */
export function longestChain(): u32 {
  return ((oldBytes() + (OLD_START - YOUNG_START)) >> 5) as u32;
}

/** The method context that a block belongs to; nil if a block on the way has no outer context. */
function homeOf(closure: Oop): Oop {
  let block = closure;
  for (let steps = longestChain(); steps > 0 && hasSlots(block, 1); steps--) {
    const outer = slotOf(block, ClosureSlot.OuterContext);
    if (!isWholeContext(outer)) break;
    block = slotOf(outer, ContextSlot.Closure);
    if (!isClosure(block)) return outer;
  }
  return NIL;
}

export function hasMarker(context: Oop, primitive: u32): bool {
  if (classIndexOf(context) !== ClassIndex.Context || isClosure(slotOf(context, ContextSlot.Closure))) return false;
  const method = slotOf(context, ContextSlot.Method);
  return isMethod(method) && primitiveIndexOf(method) === primitive;
}

/** `^` in a block, at the top frame. The frames below `base` belong to compiled code and its callers. */
export function returnFromHome(base: usize): usize {
  const frame = topFrame;
  const value = operandValue(frame, load<u32>(topIp, 4));
  const home = codeAt(topIp).kind === CodeKind.BlockContext ? frameClosure(frame) : homeOf(frameClosure(frame));
  if (home !== NIL && namesFrame(home)) {
    const named = smallIntegerValue(rawSlot(home, ContextSlot.Sender)) as usize;
    const isOnPage = named >= (runningPage as Page).bottom && named < frame;
    if (isOnPage && named < base) return stepDownTo(named);
    if (isOnPage && attachedFrame(home) !== 0 && !unwindsBetween(frame, named)) {
      for (let each = frame; each > named; each = callerFrame(each)) {
        if (frameContext(each) !== 0) markReturned(frameContext(each));
      }
      markReturned(home);
      store<Oop>(named, value);
      setTop(callerFrame(named), callerIp(named));
      return topIp;
    }
  }
  if (hasCompiledFrames()) return stepDownTo(0);
  setTop(frame, topIp + MOVE_BYTES);
  detachRunningPage();
  returnThroughContexts(root(Root.ActiveContext), home, value);
  return proceed();
}

function unwindsBetween(top: usize, home: usize): bool {
  for (let frame = top; callerFrame(frame) > home; frame = callerFrame(frame)) {
    if (codeAt(callerIp(frame)).primitive === UNWIND_MARKER) return true;
  }
  return false;
}

function returnThroughContexts(active: Oop, home: Oop, value: Oop): void {
  let firstUnwind = NIL;
  let context = senderOf(active);
  for (let steps = longestChain(); steps > 0 && context !== home && isWholeContext(context); steps--) {
    if (firstUnwind === NIL && hasMarker(context, UNWIND_MARKER)) firstUnwind = context;
    context = senderOf(context);
  }
  if (home === NIL || context !== home || !canReturnTo(senderOf(home))) {
    sendFromContext(Special.CannotReturn, active, value, 0);
  } else if (firstUnwind !== NIL && specialObject(Special.AboutToReturn) !== NIL) {
    sendFromContext(Special.AboutToReturn, active, value, firstUnwind);
  } else {
    unwind(active, senderOf(home), value);
  }
}
