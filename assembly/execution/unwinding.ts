// Dropping the contexts between two others, for `^` in a block and for `terminateTo:`.
//
// Where a callback's boundary lies among them, so do the host's own frames, and they must go first. The unwinding
// then becomes an object that the host throws through those frames. If it reaches the primitive that made the
// call, the host continues it; if the host's code catches it, that primitive answers as usual, with every context
// below it intact.

import { UNWIND_MARKER } from "../code/instructions";
import { newArray } from "../memory/allocation";
import { ContextSlot } from "../memory/layout";
import { hasSlots, NIL, Oop, objectAt, setRawSlot, setSlot, slotOf, smallInteger, TRUE } from "../memory/object";
import { Root, root, setRoot } from "../memory/roots";
import { isBoundary } from "./boundaries";
import {
  attachedFrame,
  copySlots,
  detach,
  detachFrames,
  detachRunningPage,
  isWholeContext,
  markReturned,
  senderOf,
} from "./contexts";
import { callbackBoundary, endReentry, hostCallDepth, leaveCallback, noteCut, returnIfFinished } from "./entry";
import { hasMarker, longestChain, returnInto } from "./returns";
import {
  callerFrame,
  callerIp,
  frameClosure,
  frameContext,
  link,
  pageOf,
  setFrameClosure,
  setFrameContext,
  setTop,
  topFrame,
  topIp,
} from "./stack";

enum Unwinding {
  Top,
  Last,
  /** What `^` answers. */
  Value,
  /** The context that sent `terminateTo:`, or nil for `^`. */
  Unwinder,
  HadMarkedLast,
  Size,
}

/** The temporary of `ensure:` that says that its block has been started. */
const STARTED = ContextSlot.FirstTemporary + 1;

/** Whether `sought` is among the senders of `context`, before `end`. */
export function liesBelow(context: Oop, sought: Oop, end: Oop): bool {
  let each = senderOf(context);
  for (let steps = longestChain(); steps > 0 && each !== sought && each !== end && isWholeContext(each); steps--) {
    each = senderOf(each);
  }
  return each === sought;
}

/** Marks as returned the contexts from `first` down to, but not including, `last`. */
function terminateFrom(first: Oop, last: Oop): void {
  for (let context = first; context !== last && isWholeContext(context);) {
    detach(context);
    const sender = slotOf(context, ContextSlot.Sender);
    if (isBoundary(context)) noteCut(context);
    markReturned(context);
    context = sender;
  }
}

/**
 * With a value, `top` is the running context, detached, and returns that value to `last`. With 0, `last` becomes
 * the sender of `top`, and the running context goes on. Either way `last` is among the senders of `top`.
 */
export function unwind(top: Oop, last: Oop, value: Oop): void {
  const boundary = callbackBoundary();
  if (boundary !== NIL && boundary !== last && liesBelow(top, boundary, last)) {
    handToHost(top, last, value);
    return;
  }
  if (value !== 0) {
    terminateFrom(top, last);
    returnInto(last, value);
  } else {
    terminateFrom(senderOf(top), last);
    setSlot(top, ContextSlot.Sender, last);
  }
  returnIfFinished();
}

/**
 * The usual `terminateTo:`, from its primitive's frame: `context` sent it, and `last` has a frame on the same page.
 * The two top frames then move down, and no other needs its context written. False, with nothing changed, otherwise.
 */
export function dropFramesUnderSender(context: Oop, last: Oop): bool {
  const frame = attachedFrame(context);
  const kept: usize = last === NIL ? 0 : attachedFrame(last);
  if (frame !== callerFrame(topFrame) || frame === topFrame || kept < pageOf(frame).bottom || kept >= frame)
    return false;
  let place = frame;
  while (callerFrame(place) !== kept) {
    place = callerFrame(place);
    if (frameContext(place) !== 0) markReturned(frameContext(place));
  }
  const top = place + (topFrame - frame);
  const returnAddress = callerIp(topFrame);
  const topContext = frameContext(topFrame);
  copySlots(place, frame, ((topFrame - frame) as u32) >> 3);
  setFrameClosure(place, frameClosure(frame));
  setFrameContext(place, context);
  setRawSlot(context, ContextSlot.Sender, smallInteger(place));
  link(top, place, returnAddress);
  setFrameContext(top, topContext);
  setTop(top, topIp);
  return true;
}

function handToHost(top: Oop, last: Oop, value: Oop): void {
  detachFrames();
  const unwinding = newArray(Unwinding.Size);
  setRawSlot(unwinding, Unwinding.Top, top);
  setRawSlot(unwinding, Unwinding.Last, last);
  if (value !== 0) setRawSlot(unwinding, Unwinding.Value, value);
  else setRawSlot(unwinding, Unwinding.Unwinder, root(Root.ActiveContext));
  // Squeak marks an `ensure:` as started before it unwinds to it, which is untrue if the host stops the unwinding.
  if (value === 0 && hasSlots(last, STARTED + 1) && hasMarker(last, UNWIND_MARKER) && slotOf(last, STARTED) === TRUE) {
    setRawSlot(last, STARTED, NIL);
    setRawSlot(unwinding, Unwinding.HadMarkedLast, TRUE);
  }
  setRoot(Root.ActiveContext, NIL);
  leaveCallback(unwinding);
}

/** From a host primitive. False, with nothing changed, if the unwinding does not pass through that primitive. */
export function continueUnwinding(address: usize): bool {
  const unwinding = objectAt(address);
  const top = slotOf(unwinding, Unwinding.Top);
  const last = slotOf(unwinding, Unwinding.Last);
  const unwinder = slotOf(unwinding, Unwinding.Unwinder);
  detachRunningPage();
  const primitive = root(Root.ActiveContext);
  if (!isWholeContext(top) || primitive === NIL) return false;
  if (!liesBelow(top, primitive, last) || !liesBelow(top, last, NIL)) return false;
  if (!endReentry(hostCallDepth())) return false;
  if (slotOf(unwinding, Unwinding.HadMarkedLast) === TRUE) {
    detach(last);
    setRawSlot(last, STARTED, TRUE);
  }
  // The callback's boundary has no entry any more, and must not be taken for that of an asynchronous call.
  let below = senderOf(top);
  while (below !== primitive) {
    const context = below;
    below = senderOf(context);
    markReturned(context);
  }
  setSlot(top, ContextSlot.Sender, primitive);
  setRoot(Root.ActiveContext, unwinder !== NIL ? unwinder : top);
  unwind(top, last, unwinder !== NIL ? 0 : slotOf(unwinding, Unwinding.Value));
  return true;
}
