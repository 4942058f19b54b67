// The primitives of contexts: their stacks, and the searches behind exceptions.

import { UNWIND_MARKER } from "../code/instructions";
import { codeAt } from "../code/records";
import { hasCompiledFrames } from "../execution/compiled";
import {
  argumentSlot,
  attachedFrame,
  contextCapacity,
  contextField,
  contextOf,
  detach,
  fieldsAreInPlace,
  isWholeContext,
  namesFrame,
  senderOf,
  stackSizeOf,
  stackSlot,
} from "../execution/contexts";
import { hasMarker, longestChain, returnFromTop } from "../execution/returns";
import { callerFrame, callerIp, frameContext, pageOf, RETURN_FROM_PAGE } from "../execution/stack";
import { dropFramesUnderSender, liesBelow, unwind } from "../execution/unwinding";
import { ContextSlot } from "../memory/layout";
import {
  fillSlots,
  follow,
  isSmallInteger,
  isYoung,
  NIL,
  Oop,
  rememberIfOld,
  setRawSlot,
  setSlot,
  slotAddress,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { Answer } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import { noteWork } from "./effort";
import { define } from "./table";

const HANDLER_MARKER = 199;

export function defineContexts(): void {
  define(76, 1, setStackSize);
  define(195, 1, findNextUnwind);
  define(196, 1, terminateTo);
  define(197, 0, findHandler);
  define(210, 1, temporaryAt);
  define(211, 2, temporaryAtPut);
  define(212, 0, size);
}

function setStackSize(call: Call): Oop {
  const context = call.receiver;
  if (!isWholeContext(context)) return fail(PrimitiveError.BadReceiver);
  const wanted = call.argument(0);
  if (!isSmallInteger(wanted) || (smallIntegerValue(wanted) as u64) > (contextCapacity(context) as u64)) {
    return fail(PrimitiveError.BadArgument);
  }
  if (!fieldsAreInPlace(context)) return Answer.NeedsFrames;
  const first = min(stackSizeOf(context), smallIntegerValue(wanted) as u32);
  fillSlots(slotAddress(context, ContextSlot.FirstTemporary + first), contextCapacity(context) - first, NIL);
  setRawSlot(context, ContextSlot.StackSize, wanted);
  return context;
}

/** The first context below `start` and above `end` whose method has this marker. Frames on the way get no context. */
function findMarkedSender(start: Oop, end: Oop, marker: u32): Oop {
  let context = start;
  for (let steps = longestChain(); steps > 0; steps--) {
    // A recursion through errors searches a longer chain each time.
    if ((steps & 0xfff) === 0) noteWork(1 << 16);
    let frame = attachedFrame(context);
    for (; frame !== 0 && callerIp(frame) !== RETURN_FROM_PAGE; frame = callerFrame(frame)) {
      if (frameContext(callerFrame(frame)) === end) return NIL;
      if (codeAt(callerIp(frame)).primitive === marker) return contextOf(callerFrame(frame), callerIp(frame));
    }
    context = frame !== 0 ? pageOf(frame).sender : senderOf(context);
    if (context === end || !isWholeContext(context)) break;
    if (hasMarker(context, marker)) return context;
  }
  return NIL;
}

function findNextUnwind(call: Call): Oop {
  if (!isWholeContext(call.receiver)) return fail(PrimitiveError.BadReceiver);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  return findMarkedSender(call.receiver, call.argument(0), UNWIND_MARKER);
}

function findHandler(call: Call): Oop {
  const context = call.receiver;
  if (!isWholeContext(context)) return fail(PrimitiveError.BadReceiver);
  if (hasMarker(context, HANDLER_MARKER)) return context;
  return hasCompiledFrames() ? Answer.NeedsFrames : findMarkedSender(context, NIL, HANDLER_MARKER);
}

function terminateTo(call: Call): Oop {
  const context = call.receiver;
  const last = call.argument(0);
  if (!isWholeContext(context) || context === last) return fail(PrimitiveError.BadReceiver);
  if (last !== NIL && !isWholeContext(last)) return fail(PrimitiveError.BadArgument);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  if (dropFramesUnderSender(context, last)) {
    returnFromTop(context);
    return Answer.Transferred;
  }
  if (senderOf(context) === last) return context;
  detach(context);
  if (!liesBelow(context, last, last)) {
    setSlot(context, ContextSlot.Sender, last);
    return context;
  }
  returnFromTop(context);
  unwind(context, last, 0);
  return Answer.Transferred;
}

function size(call: Call): Oop {
  const context = call.receiver;
  if (!isWholeContext(context)) return fail(PrimitiveError.BadReceiver);
  if (namesFrame(context) && hasCompiledFrames()) return Answer.NeedsFrames;
  if (attachedFrame(context) !== 0) return contextField(context, ContextSlot.StackSize);
  return smallInteger(stackSizeOf(context) <= contextCapacity(context) ? stackSizeOf(context) : 0);
}

/** The address of the temporary that the first argument names, or an `Answer`. */
function temporarySlot(call: Call): usize {
  const index = call.argument(0);
  const position = (smallIntegerValue(index) - 1) as u64;
  const isReadable = isSmallInteger(index) && isWholeContext(call.receiver) && !hasCompiledFrames();
  const argument = isReadable ? argumentSlot(call.receiver, position) : 0;
  if (argument !== 0) return argument;
  const count = size(call);
  if (!isSmallInteger(count)) return count as usize;
  if (!isSmallInteger(index)) return fail(PrimitiveError.BadArgument) as usize;
  if (position >= min<u64>(smallIntegerValue(count), contextCapacity(call.receiver))) {
    return fail(PrimitiveError.BadIndex) as usize;
  }
  return stackSlot(call.receiver, ContextSlot.FirstTemporary + (position as u32));
}

function temporaryAt(call: Call): Oop {
  const slot = temporarySlot(call);
  return slot <= (Answer.NeedsFrames as usize) ? (slot as Oop) : follow(load<Oop>(slot));
}

function temporaryAtPut(call: Call): Oop {
  const slot = temporarySlot(call);
  if (slot <= (Answer.NeedsFrames as usize)) return slot as Oop;
  store<Oop>(slot, call.argument(1));
  if (isYoung(call.argument(1))) rememberIfOld(call.receiver);
  return call.argument(1);
}
