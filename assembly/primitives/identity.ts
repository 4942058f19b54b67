// What an object's header says: its identity, class, hash, and whether it is read-only or pinned.

import { hasCompiledFrames } from "../execution/compiled";
import { fieldsAreInPlace } from "../execution/contexts";
import { classOf, indexOfClass, isBehavior, isKindOf } from "../memory/classes";
import { hashField, identityHashOf, setHashField } from "../memory/hash";
import { pointerCount } from "../memory/heap";
import {
  BINDING_VALUE,
  Format,
  HASH_MASK,
  PINNED_BIT,
  READ_ONLY_BIT,
  SchedulerSlot,
  Special,
  TAG_BITS,
} from "../memory/layout";
import {
  booleanObject,
  clearFlag,
  FALSE,
  formatOf,
  hasFlag,
  hasSlots,
  isBoolean,
  isContext,
  isImmediate,
  isImmediateCharacter,
  isPointers,
  isReadOnly,
  isSmallInteger,
  NIL,
  Oop,
  setFlag,
  slotOf,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { specialObject } from "../memory/roots";
import { characterObject } from "../memory/values";
import { Answer } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import { visibleSlotCount } from "./elements";
import { LARGEST_CHARACTER } from "./indexing";
import { defineForSpur, defineVariadic } from "./table";

function identical(call: Call): Oop {
  return booleanObject(call.fromLast(1) === call.fromLast(0));
}

function notIdentical(call: Call): Oop {
  return booleanObject(call.fromLast(1) !== call.fromLast(0));
}

function classOfObject(call: Call): Oop {
  return classOf(call.fromLast(0));
}

function identityHash(call: Call): Oop {
  const object = call.fromLast(0);
  return isImmediate(object) ? fail(PrimitiveError.Generic) : smallInteger(identityHashOf(object));
}

/** A class that has no hash yet gets its index in the class table. */
function behaviorHash(call: Call): Oop {
  const behavior = call.fromLast(0);
  if (!isBehavior(behavior)) return fail(PrimitiveError.BadReceiver);
  if (hashField(behavior) === 0) indexOfClass(behavior);
  return smallInteger(identityHashOf(behavior));
}

/** Without an argument, whether the receiver has a hash; with one, sets it and answers the old one. */
function setOrTestHash(call: Call): Oop {
  if (call.argumentCount === 0) return booleanObject(!isImmediate(call.receiver) && hashField(call.receiver) !== 0);
  const object = call.fromLast(1);
  const hash = call.fromLast(0);
  if (isImmediate(object)) return fail(PrimitiveError.BadReceiver);
  if (!isSmallInteger(hash) || (smallIntegerValue(hash) as u64) > (HASH_MASK as u64))
    return fail(PrimitiveError.BadArgument);
  const old = hashField(object);
  setHashField(object, smallIntegerValue(hash) as u32);
  return smallInteger(old);
}

function asCharacter(call: Call): Oop {
  const code = call.fromLast(0);
  if (isSmallInteger(code) && (smallIntegerValue(code) as u64) <= LARGEST_CHARACTER)
    return characterObject(smallIntegerValue(code) as u32);
  return fail(call.argumentCount === 0 ? PrimitiveError.BadReceiver : PrimitiveError.BadArgument);
}

function immediateAsInteger(call: Call): Oop {
  const oop = call.fromLast(0);
  if (!isImmediate(oop)) return fail(PrimitiveError.BadReceiver);
  if (isSmallInteger(oop)) return oop;
  if (isImmediateCharacter(oop)) return smallInteger(oop >> TAG_BITS);
  // An immediate float keeps its sign in the bit above the tag.
  const sign = (oop >> TAG_BITS) & 1;
  return smallInteger((oop >>> (TAG_BITS + 1)) - (sign << 60));
}

function pointsTo(call: Call): Oop {
  const object = call.fromLast(1);
  if (isImmediate(object)) return FALSE;
  if (!fieldsAreInPlace(object)) return Answer.NeedsFrames;
  const count = isPointers(object) ? visibleSlotCount(object) : pointerCount(object);
  for (let index: u32 = 0; index < count; index++) if (slotOf(object, index) === call.fromLast(0)) return TRUE;
  return FALSE;
}

function slotOrNil(oop: Oop, index: u32): Oop {
  return hasSlots(oop, index + 1) ? slotOf(oop, index) : NIL;
}

/** The VM itself stores into contexts, weak objects and everything that schedules processes. */
function isWrittenByTheVm(object: Oop): bool {
  if (isContext(object) || formatOf(object) - Format.Weak < 2) return true;
  const scheduler = slotOrNil(specialObject(Special.SchedulerAssociation), BINDING_VALUE);
  const lists = slotOrNil(scheduler, SchedulerSlot.Lists);
  if (!isPointers(object) || object === NIL) return false;
  return (
    object === scheduler ||
    object === lists ||
    classOf(object) === classOf(slotOrNil(lists, 0)) ||
    classOf(object) === classOf(slotOrNil(scheduler, SchedulerSlot.ActiveProcess)) ||
    isKindOf(object, specialObject(Special.ClassSemaphore))
  );
}

/** Sets or clears a header bit as the last argument says, and answers what it was. */
function exchangeFlag(call: Call, bit: u32): Oop {
  const object = call.fromLast(1);
  const wanted = call.fromLast(0);
  if (isImmediate(object)) return fail(PrimitiveError.BadReceiver);
  if (!isBoolean(wanted)) return fail(PrimitiveError.BadArgument);
  const old = hasFlag(object, bit);
  if (wanted === TRUE) setFlag(object, bit);
  else clearFlag(object, bit);
  return booleanObject(old);
}

function testReadOnly(call: Call): Oop {
  return booleanObject(isReadOnly(call.fromLast(0)));
}

function setReadOnly(call: Call): Oop {
  const object = call.fromLast(1);
  if (call.fromLast(0) === TRUE && !isImmediate(object) && isWrittenByTheVm(object))
    return fail(PrimitiveError.Inappropriate);
  // Compiled code checks an object for this only once.
  return hasCompiledFrames() ? Answer.NeedsFrames : exchangeFlag(call, READ_ONLY_BIT);
}

function testPinned(call: Call): Oop {
  const object = call.fromLast(0);
  return isImmediate(object) ? fail(PrimitiveError.BadReceiver) : booleanObject(hasFlag(object, PINNED_BIT));
}

/** No address leaves the VM, so a pinned object may still move. */
function setPinned(call: Call): Oop {
  return exchangeFlag(call, PINNED_BIT);
}

export function defineIdentityPrimitives(): void {
  defineVariadic(75, 0, 1, identityHash);
  defineVariadic(110, 1, 2, identical);
  defineVariadic(111, 0, 1, classOfObject);
  defineVariadic(132, 1, 2, pointsTo);
  defineForSpur(161, 0, 2, setOrTestHash);
  defineForSpur(163, 0, 1, testReadOnly);
  defineForSpur(164, 1, 2, setReadOnly);
  defineVariadic(169, 1, 2, notIdentical);
  defineForSpur(170, 0, 1, asCharacter);
  defineForSpur(171, 0, 1, immediateAsInteger);
  defineForSpur(175, 0, 1, behaviorHash);
  defineForSpur(183, 0, 1, testPinned);
  defineForSpur(184, 1, 2, setPinned);
}
