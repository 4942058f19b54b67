// Contexts, which are made only when asked for.
//
// An attached context stands for a live frame: its sender field holds the frame's address as a
// SmallInteger, and its sender, pc and stack are read from the frame. Before anything writes those,
// the frame and the ones below it on its page are detached: copied into their contexts, and dropped.

import { dropCodeOf } from "../code/codes";
import { CodeFlag, CodeKind } from "../code/instructions";
import { Code, codeAt } from "../code/records";
import { flushTargets, hasStaleCode } from "../code/targets";
import { requestFreshCode } from "../code/zone";
import { allocate } from "../memory/allocation";
import {
  ClassIndex,
  ContextSlot,
  Format,
  HASH_MASK,
  HINTS_CODE_BIT,
  IN_CODE_BIT,
  STACK_PAGE_BYTES,
  STACK_PAGE_COUNT,
  STACK_START,
} from "../memory/layout";
import { initialPcOf } from "../memory/method";
import {
  fillSlots,
  hasFlag,
  hasSlots,
  isClosure,
  isContext,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  rememberIfOld,
  setRawSlot,
  setSlot,
  slotAddress,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { Root, root, setRoot } from "../memory/roots";
import { isFloat } from "../memory/values";
import { hasCompiledFrames, pauseCompiledCode } from "./compiled";
import {
  beginPage,
  callerFrame,
  callerIp,
  depthAt,
  frameClosure,
  frameContext,
  freePage,
  hasFreePage,
  link,
  Page,
  pageAt,
  pageOf,
  pagesEverUsed,
  RETURN_FROM_PAGE,
  runningPage,
  setFrameContext,
  topFrame,
  topFrameOf,
  topIp,
  topIpOf,
} from "./stack";

export function isWholeContext(oop: Oop): bool {
  return isContext(oop) && hasSlots(oop, ContextSlot.FirstTemporary);
}

export function contextCapacity(context: Oop): u32 {
  return slotCount(context) - ContextSlot.FirstTemporary;
}

export function contextOf(frame: usize, ip: usize): Oop {
  const context = frameContext(frame);
  return context !== 0 ? context : newContext(frame, codeAt(ip));
}

/** A context keeps its arguments after its frame has returned. Generated code makes contexts in the same way. */
function newContext(frame: usize, code: Code): Oop {
  const context = allocate(
    ClassIndex.Context,
    Format.FixedAndIndexable,
    ContextSlot.FirstTemporary + code.contextSlots,
  );
  setRawSlot(context, ContextSlot.Sender, smallInteger(frame));
  setRawSlot(context, ContextSlot.Pc, NIL);
  setRawSlot(context, ContextSlot.StackSize, smallInteger(code.argumentCount));
  setRawSlot(context, ContextSlot.Method, code.method);
  setRawSlot(context, ContextSlot.Closure, code.kind === CodeKind.Method ? NIL : frameClosure(frame));
  const kept = code.argumentCount + 1;
  copySlots(slotAddress(context, ContextSlot.Receiver), frame, kept);
  fillSlots(slotAddress(context, ContextSlot.Receiver + kept), code.contextSlots - code.argumentCount, NIL);
  setFrameContext(frame, context);
  return context;
}

export function copySlots(to: usize, from: usize, count: u32): void {
  for (let offset: usize = 0; offset < count << 3; offset += 8) store<Oop>(to + offset, load<Oop>(from + offset));
}

/** Whether the context may be attached. Only `attachedFrame` can tell, and only with no compiled frames. */
export function namesFrame(context: Oop): bool {
  return isSmallInteger(rawSlot(context, ContextSlot.Sender));
}

/** 0 for a plain heap context, even one whose sender a program has set to an integer. */
export function attachedFrame(context: Oop): usize {
  if (!namesFrame(context)) return 0;
  const address = smallIntegerValue(rawSlot(context, ContextSlot.Sender));
  if (((address - STACK_START) as u64) >= ((STACK_PAGE_COUNT * STACK_PAGE_BYTES) as u64)) return 0;
  const frame = address as usize;
  const page = pageOf(frame);
  const isLive = page.bottom !== 0 && frame >= page.bottom && frame <= topFrameOf(page);
  return isLive && frameContext(frame) === context ? frame : 0;
}

/** The frame that this one called, or 0 at the top of its page. */
function calleeOf(frame: usize): usize {
  let callee: usize = 0;
  for (let each = topFrameOf(pageOf(frame)); each > frame; each = callerFrame(each)) callee = each;
  return callee;
}

function ipUnder(callee: usize, frame: usize): usize {
  return callee !== 0 ? callerIp(callee) : topIpOf(pageOf(frame));
}

function depthUnder(callee: usize, frame: usize): u32 {
  return callee !== 0 ? ((callee - frame) as u32) >> 3 : depthAt(ipUnder(0, frame));
}

/** A method that has yet to try its primitive has the pc before its first. */
function pcAt(ip: usize): Oop {
  const code = codeAt(ip);
  const first = initialPcOf(code.method);
  return smallInteger(ip === code.start ? first - 1 : first + code.entryEndingAt(ip).bytecodeOffsetAfter);
}

export function senderOfFrame(frame: usize): Oop {
  return callerIp(frame) === RETURN_FROM_PAGE ? pageOf(frame).sender : contextOf(callerFrame(frame), callerIp(frame));
}

export function senderOf(context: Oop): Oop {
  const frame = attachedFrame(context);
  return frame !== 0 ? senderOfFrame(frame) : slotOf(context, ContextSlot.Sender);
}

/** The temporaries that live in the context itself even while it is attached. */
function homeTemporaries(frame: usize, code: Code): u32 {
  const hasAdopted = code.kind === CodeKind.Method && code.has(CodeFlag.UsesHome) && frameClosure(frame) !== 0;
  return hasAdopted ? (smallIntegerValue(rawSlot(frameClosure(frame), ContextSlot.StackSize)) as u32) : 0;
}

export function contextField(context: Oop, index: u32): Oop {
  const frame = index <= (ContextSlot.StackSize as u32) ? attachedFrame(context) : 0;
  if (frame === 0)
    return index < (ContextSlot.FirstTemporary as u32) ? slotOf(context, index) : load<Oop>(stackSlot(context, index));
  if (index === ContextSlot.Sender) return senderOfFrame(frame);
  const callee = calleeOf(frame);
  return index === ContextSlot.Pc ? pcAt(ipUnder(callee, frame)) : smallInteger(depthUnder(callee, frame) - 1);
}

/** Where the slot of a context's stack really is: in its frame, or in the context. */
export function stackSlot(context: Oop, index: u32): usize {
  const frame = attachedFrame(context);
  if (frame === 0) return slotAddress(context, index);
  const callee = calleeOf(frame);
  const slot = index - ContextSlot.Receiver;
  const isInFrame = slot > homeTemporaries(frame, codeAt(ipUnder(callee, frame))) && slot < depthUnder(callee, frame);
  return isInFrame ? frame + (slot << 3) : slotAddress(context, index);
}

/** As `stackSlot` for an argument in a frame, whose place takes no search for the callee. Otherwise 0. */
export function argumentSlot(context: Oop, position: u64): usize {
  const frame = attachedFrame(context);
  if (frame === 0 || frameClosure(frame) === context || position >= (stackSizeOf(context) as u64)) return 0;
  const slot = frame + (((position as usize) + 1) << 3);
  return slot < topFrameOf(pageOf(frame)) ? slot : 0;
}

/** A context whose frame has returned, or that has been unwound. */
export function markReturned(context: Oop): void {
  setRawSlot(context, ContextSlot.Sender, NIL);
  setRawSlot(context, ContextSlot.Pc, NIL);
}

/** Detaches a frame and those below it. `callee` is the frame above it, which becomes the bottom, or 0. */
function detachUnder(page: Page, callee: usize): Oop {
  let frame = callee !== 0 ? callerFrame(callee) : topFrameOf(page);
  let ip = ipUnder(callee, frame);
  let depth = depthUnder(callee, frame);
  const topmost = contextOf(frame, ip);
  for (;;) {
    const context = frameContext(frame);
    const inHome = homeTemporaries(frame, codeAt(ip));
    const size = min(depth - 1, contextCapacity(context));
    if (size > inHome) {
      copySlots(slotAddress(context, ContextSlot.FirstTemporary + inHome), frame + ((inHome + 1) << 3), size - inHome);
    }
    setRawSlot(context, ContextSlot.Sender, senderOfFrame(frame));
    setRawSlot(context, ContextSlot.Pc, pcAt(ip));
    setRawSlot(context, ContextSlot.StackSize, smallInteger(size));
    rememberIfOld(context);
    if (frame === page.bottom) break;
    ip = callerIp(frame);
    depth = ((frame - callerFrame(frame)) as u32) >> 3;
    frame = callerFrame(frame);
  }
  if (callee === 0) {
    if (page === runningPage) setRoot(Root.ActiveContext, topmost);
    freePage(page);
  } else {
    page.sender = topmost;
    page.bottom = callee;
    link(callee, callee, RETURN_FROM_PAGE);
  }
  return topmost;
}

export function detachPage(page: Page): void {
  detachUnder(page, 0);
}

/** Makes a plain heap object of any context but the running one. */
export function detach(context: Oop): void {
  const frame = attachedFrame(context);
  if (frame !== 0 && (frame !== topFrame || pageOf(frame) !== runningPage)) detachUnder(pageOf(frame), calleeOf(frame));
}

/** Leaves the running context in Root.ActiveContext, as a plain heap object. */
export function detachRunningPage(): void {
  const page = runningPage;
  if (page !== null) detachPage(page);
}

export function detachFrames(): void {
  for (let index: u32 = 0; index < pagesEverUsed; index++) if (pageAt(index).bottom !== 0) detachPage(pageAt(index));
}

let nextVictim: u32 = 0;

/** With no page running: starts one, detaching another if none is free. Answers its first frame. */
export function startPage(sender: Oop): usize {
  if (!hasFreePage()) detachPage(pageAt(nextVictim++ % STACK_PAGE_COUNT));
  setRoot(Root.ActiveContext, NIL);
  return beginPage(sender);
}

/** Nil if no process can run. */
export function activeContext(): Oop {
  return runningPage !== null ? contextOf(topFrame, topIp) : root(Root.ActiveContext);
}

/** Call before touching the slots of an arbitrary object. False means that compiled frames must step down first. */
export function fieldsAreInPlace(object: Oop): bool {
  if (!isWholeContext(object) || !namesFrame(object)) return true;
  if (hasCompiledFrames()) return false;
  detach(object);
  return true;
}

/** The same before a write, which also drops what was translated from the object. */
export function willMutate(object: Oop): bool {
  if (isClosure(object)) {
    const high = load<u32>(object as usize, 4);
    if ((high & HINTS_CODE_BIT) !== 0) store<u32>(object as usize, high & ~(HINTS_CODE_BIT | HASH_MASK), 4);
  } else if (isMethod(object) && hasFlag(object, IN_CODE_BIT)) {
    if (hasCompiledFrames()) return false;
    forgetCodeOf(object);
  } else if (isFloat(object)) {
    // Compiled code keeps the values of the floats that it has read, and cells keep those of literals.
    if (hasFlag(object, IN_CODE_BIT)) requestFreshCode();
    return !hasCompiledFrames();
  }
  return fieldsAreInPlace(object);
}

export function forgetCodeOf(method: Oop): void {
  if (!dropCodeOf(method)) return;
  flushTargets(hasStaleCode);
  pauseCompiledCode();
}

/** Pushes onto a plain heap context. False if it has no room, or no sound stack pointer. */
export function pushOnto(context: Oop, value: Oop): bool {
  const size = stackSizeOf(context);
  if (size >= contextCapacity(context)) return false;
  setSlot(context, ContextSlot.FirstTemporary + size, value);
  setRawSlot(context, ContextSlot.StackSize, smallInteger(size + 1));
  return true;
}

/** Of a plain heap context. One that is not a number in range counts as full and over. */
export function stackSizeOf(context: Oop): u32 {
  const size = rawSlot(context, ContextSlot.StackSize);
  const isSound = isSmallInteger(size) && (smallIntegerValue(size) as u64) <= (contextCapacity(context) as u64);
  return isSound ? (smallIntegerValue(size) as u32) : contextCapacity(context) + 1;
}
