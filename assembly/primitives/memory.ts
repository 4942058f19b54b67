// Collection, enumeration and snapshots. A primitive that needs the heap in order puts it so and has
// itself called again, since its arguments may have moved.

import { codeAt } from "../code/records";
import { collectGarbage, collectYoung, settleHeap, tenureAll, watchSpace } from "../execution/collection";
import { hasCompiledFrames } from "../execution/compiled";
import { detachFrames, stackSizeOf, startPage } from "../execution/contexts";
import { isInCallback } from "../execution/entry";
import { deliverEvents, eventsAreDue } from "../execution/events";
import { hurryPolls } from "../execution/polling";
import { leaveWith } from "../execution/resume";
import { returnFromTop } from "../execution/returns";
import { activeProcess, isSemaphore } from "../execution/scheduler";
import { setTop, topIp } from "../execution/stack";
import { saveSnapshot } from "../imports";
import { hasRoomFor, heapLimit, newArray, oldBytes } from "../memory/allocation";
import { classAt } from "../memory/classes";
import { identityHashMask, integerLimit } from "../memory/format";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { ContextSlot, ProcessSlot, Special } from "../memory/layout";
import {
  FALSE,
  headerClassIndex,
  isForwarder,
  isImmediate,
  isSmallInteger,
  isYoung,
  NIL,
  Oop,
  setRawSlot,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { Root, root, setRoot, setSpecialObject } from "../memory/roots";
import { takeMourner } from "../memory/weak";
import { Answer, Saving, Status } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import { define, defineForSpur, defineVariadic } from "./table";

export function defineMemory(): void {
  define(77, 0, someInstance);
  define(78, 0, nextInstance);
  define(97, 0, snapshot);
  defineVariadic(112, 0, 1, bytesLeft);
  define(124, 1, setLowSpaceSemaphore);
  define(125, 1, signalAtBytesLeft);
  define(129, 0, specialObjects);
  define(130, 0, fullCollection);
  define(131, 0, youngCollection);
  define(138, 0, someObject);
  define(139, 0, nextObject);
  defineForSpur(172, 0, 0, nextMourner);
  defineForSpur(176, 0, 0, largestIdentityHash);
  defineForSpur(177, 0, 0, allInstances);
  defineForSpur(178, 0, 0, allObjects);
  defineForSpur(180, 1, 1, growMemory);
}

/** Gives every frame a context and makes every object old, so that a walk of old space meets them all. */
function tenureAndRetry(): Oop {
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  hurryPolls();
  detachFrames();
  tenureAll();
  isRetrying = true;
  return Answer.Transferred;
}

export let isRetrying = false;

function takeRetry(): bool {
  const wasRetrying = isRetrying;
  isRetrying = false;
  return wasRetrying;
}

/** With a behavior of 0, any object will do. */
function firstFrom(start: Oop, behavior: Oop): Oop {
  for (let object = start; object !== 0; object = objectAfter(object)) {
    if (!isForwarder(object) && (behavior === 0 || classAt(headerClassIndex(object)) === behavior)) return object;
  }
  return 0;
}

function someInstance(call: Call): Oop {
  if (!takeRetry()) return tenureAndRetry();
  const found = firstFrom(FIRST_OBJECT, call.receiver);
  return found !== 0 ? found : fail(PrimitiveError.Generic);
}

function someObject(_call: Call): Oop {
  return takeRetry() ? FIRST_OBJECT : tenureAndRetry();
}

/** At the end of old space, the objects made since the walk began come next. */
function nextAfter(object: Oop, behavior: Oop, atEnd: Oop): Oop {
  const hasTenured = takeRetry();
  const found = isYoung(object) ? 0 : firstFrom(objectAfter(object), behavior);
  if (found !== 0) return found;
  if (hasTenured) return atEnd;
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  tenureAll();
  isRetrying = true;
  return Answer.Transferred;
}

function nextInstance(call: Call): Oop {
  if (isImmediate(call.receiver)) return fail(PrimitiveError.BadReceiver);
  return nextAfter(call.receiver, classAt(headerClassIndex(call.receiver)), Answer.Failed);
}

function nextObject(call: Call): Oop {
  return isImmediate(call.receiver) ? fail(PrimitiveError.BadReceiver) : nextAfter(call.receiver, 0, smallInteger(0));
}

function collectAll(behavior: Oop): Oop {
  if (!takeRetry()) return tenureAndRetry();
  let count: u32 = 0;
  for (let each = firstFrom(FIRST_OBJECT, behavior); each !== 0; each = firstFrom(objectAfter(each), behavior)) count++;
  if (!hasRoomFor((count as u64) << 3)) return fail(PrimitiveError.NoMemory);
  const array = newArray(count);
  let each = firstFrom(FIRST_OBJECT, behavior);
  for (let index: u32 = 0; index < count; index++) {
    setRawSlot(array, index, each);
    each = firstFrom(objectAfter(each), behavior);
  }
  return array;
}

function allInstances(call: Call): Oop {
  return collectAll(call.receiver);
}

function allObjects(_call: Call): Oop {
  return collectAll(0);
}

function nextMourner(_call: Call): Oop {
  const mourner = takeMourner();
  return mourner !== 0 ? mourner : fail(PrimitiveError.NotFound);
}

function largestIdentityHash(_call: Call): Oop {
  return smallInteger(identityHashMask);
}

function freeBytes(): Oop {
  return smallInteger(min<i64>(max<i64>((heapLimit - oldBytes()) as i64, 0), integerLimit - 1));
}

function bytesLeft(_call: Call): Oop {
  return freeBytes();
}

function growMemory(call: Call): Oop {
  const bytes = call.argument(0);
  if (!isSmallInteger(bytes) || bytes < 0) return fail(PrimitiveError.BadArgument);
  return hasRoomFor(smallIntegerValue(bytes)) ? bytes : fail(PrimitiveError.NoMemory);
}

function setLowSpaceSemaphore(call: Call): Oop {
  setSpecialObject(Special.LowSpaceSemaphore, isSemaphore(call.argument(0)) ? call.argument(0) : NIL);
  return call.receiver;
}

/** The VM's own margin, a share of the heap limit, stands in for the image's threshold. */
function signalAtBytesLeft(call: Call): Oop {
  if (!isSmallInteger(call.argument(0))) return fail(PrimitiveError.BadArgument);
  watchSpace(smallIntegerValue(call.argument(0)) > 0);
  return call.receiver;
}

function specialObjects(_call: Call): Oop {
  return root(Root.SpecialObjects);
}

function collectThen(isFull: bool): Oop {
  if (takeRetry()) {
    returnFromTop(freeBytes());
    // The finalizer should run before the caller goes on.
    if (eventsAreDue()) deliverEvents();
    return Answer.Transferred;
  }
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  if (isFull) collectGarbage();
  else collectYoung(false);
  isRetrying = true;
  return Answer.Transferred;
}

function fullCollection(_call: Call): Oop {
  return collectThen(true);
}

function youngCollection(_call: Call): Oop {
  return collectThen(false);
}

/** The saved image sees this answer true; the running one sees false, or the primitive fail. */
function snapshot(call: Call): Oop {
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  if (isInCallback()) return fail(PrimitiveError.Inappropriate);
  const ip = topIp;
  setRoot(Root.Result, call.receiver);
  returnFromTop(TRUE);
  settleHeap();
  const saving = saveSnapshot(!codeAt(ip).isStale);
  const isSaved = saving === Saving.Done;
  setRawSlot(activeProcess(), ProcessSlot.SuspendedContext, NIL);
  const caller = root(Root.ActiveContext);
  const top = ContextSlot.Receiver + stackSizeOf(caller);
  setRawSlot(caller, top, isSaved ? FALSE : NIL);
  if (isSaved || codeAt(ip).isStale) return Answer.Transferred;
  setRawSlot(caller, ContextSlot.StackSize, smallInteger(stackSizeOf(caller) - 1));
  const frame = startPage(caller);
  store<Oop>(frame, root(Root.Result));
  setTop(frame, ip);
  if (saving === Saving.Failed) return fail(PrimitiveError.Generic);
  leaveWith(Status.Waiting);
  return Answer.Transferred;
}
