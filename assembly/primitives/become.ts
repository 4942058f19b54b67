// The primitives that change what an object is: `become:` and changing its class.

import { hasCell } from "../code/zone";
import { forgetReplacedClasses, forgetTranslations, noteForwarders } from "../execution/collection";
import { hasCompiledFrames } from "../execution/compiled";
import { detachFrames, willMutate } from "../execution/contexts";
import { returnFromTop } from "../execution/returns";
import { forgetScheduler } from "../execution/scheduler";
import { visitStack } from "../execution/stack";
import { exchange, followSlot, forward } from "../memory/become";
import { classOf, fixedSlotCount, indexOfClass, instanceFormat, isBehavior } from "../memory/classes";
import { admitsInstance } from "../memory/fields";
import { hashField, setHashField } from "../memory/hash";
import { ClassIndex, Format, IN_CODE_BIT } from "../memory/layout";
import {
  byteCount,
  elementShift,
  formatOf,
  hasFlag,
  headerClassIndex,
  isArray,
  isBits,
  isBoolean,
  isClosure,
  isContext,
  isForwarder,
  isImmediate,
  isReadOnly,
  NIL,
  Oop,
  rawSlot,
  setClassIndex,
  setFormat,
  setSlot,
  slotCount,
  slotOf,
  TRUE,
} from "../memory/object";
import { visitRoots } from "../memory/roots";
import { countChange } from "../statistics";
import { Answer, Counter } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import { suitsClassIndex } from "./instances";
import { define, defineVariadic } from "./table";

export function defineBecome(): void {
  define(72, 1, forwardCopyingHashes);
  define(128, 1, exchangeIdentities);
  define(248, 1, forwardKeepingHashes);
  define(249, 2, forwardAsAsked);
  defineVariadic(115, 1, 2, changeClass);
  define(160, 1, adoptInstance);
}

let soughtObject: Oop = 0;
let isOnStack = false;

function noteIfSought(slot: usize): void {
  if (load<Oop>(slot) === soughtObject) isOnStack = true;
}

/** Frames run code that was translated for the class of their receiver, and hold closures and contexts unchecked. */
function detachIfInUse(object: Oop): void {
  soughtObject = object;
  isOnStack = isContext(object);
  visitStack(noteIfSought);
  if (isOnStack) detachFrames();
}

/** What a `become:` of an object makes untrue; each includes the one before. */
enum Upset {
  Nothing,
  Classes,
  AllCode,
}

function upsetBy(object: Oop): Upset {
  // A closure that names its code reads its receiver from its outer context unchecked.
  if (isContext(object)) return Upset.AllCode;
  if (!hasFlag(object, IN_CODE_BIT)) return Upset.Nothing;
  // Both the class table and cells set that flag.
  return isBehavior(object) && !hasCell(object) ? Upset.Classes : Upset.AllCode;
}

function isFixedInPlace(oop: Oop): bool {
  return isImmediate(oop) || oop === NIL || isBoolean(oop);
}

function become(call: Call, isTwoWay: bool, movesHashes: bool): Oop {
  const olds = call.receiver;
  const news = call.argument(0);
  if (!isArray(olds)) return fail(PrimitiveError.BadReceiver);
  if (!isArray(news) || slotCount(olds) !== slotCount(news)) return fail(PrimitiveError.BadArgument);
  const count = slotCount(olds);
  let upset = Upset.Nothing;
  for (let index: u32 = 0; index < count; index++) {
    const old = slotOf(olds, index);
    const replacement = slotOf(news, index);
    if (isFixedInPlace(old) || isImmediate(replacement) || (isTwoWay && isFixedInPlace(replacement))) {
      return fail(PrimitiveError.Inappropriate);
    }
    if (old === olds || old === news || (isTwoWay && (replacement === olds || replacement === news))) {
      return fail(PrimitiveError.Inappropriate);
    }
    if (isReadOnly(old) || (isTwoWay && isReadOnly(replacement))) return fail(PrimitiveError.NoModification);
    const changesReplacement = isTwoWay || (movesHashes && replacement !== NIL);
    upset = max(upset, upsetBy(old));
    if (changesReplacement) upset = max(upset, upsetBy(replacement));
    setSlot(olds, index, old);
  }
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  returnFromTop(olds);
  countChange(Counter.Becomes);
  if (upset !== Upset.Nothing || count > 4) detachFrames();
  for (let index: u32 = 0; index < count; index++) {
    // An object that is named twice is forwarded once: the second time it would be its replacement, which is unchecked.
    if (!isTwoWay && isForwarder(rawSlot(olds, index))) continue;
    becomePair(slotOf(olds, index), slotOf(news, index), isTwoWay, movesHashes);
  }
  visitRoots(followSlot);
  forgetScheduler();
  if (upset === Upset.Classes) forgetReplacedClasses();
  if (upset === Upset.AllCode) forgetTranslations();
  noteForwarders();
  return Answer.Transferred;
}

function becomePair(old: Oop, replacement: Oop, isTwoWay: bool, movesHashes: bool): void {
  detachIfInUse(old);
  if (isClosure(old)) willMutate(old);
  if (isTwoWay) {
    detachIfInUse(replacement);
    if (isClosure(replacement)) willMutate(replacement);
    exchange(old, replacement, movesHashes);
    return;
  }
  if (movesHashes && hashField(old) !== 0 && !isFixedInPlace(replacement)) setHashField(replacement, hashField(old));
  forward(old, replacement);
}

function forwardCopyingHashes(call: Call): Oop {
  return become(call, false, true);
}

function exchangeIdentities(call: Call): Oop {
  return become(call, true, true);
}

function forwardKeepingHashes(call: Call): Oop {
  return become(call, false, false);
}

function forwardAsAsked(call: Call): Oop {
  return isBoolean(call.argument(1))
    ? become(call, false, call.argument(1) === TRUE)
    : fail(PrimitiveError.BadArgument);
}

/** The format that the object would have as an instance of the class, or Forwarder if it cannot be one. */
function formatAs(object: Oop, behavior: Oop): u32 {
  const wanted = instanceFormat(behavior);
  const format = formatOf(object);
  if (wanted <= (Format.Ephemeron as u32)) {
    const isIndexable = wanted >= (Format.Indexable as u32) && wanted <= (Format.Weak as u32);
    const fits = isIndexable
      ? slotCount(object) >= fixedSlotCount(behavior)
      : slotCount(object) === fixedSlotCount(behavior);
    return format <= (Format.Ephemeron as u32) && fits ? wanted : Format.Forwarder;
  }
  if (wanted >= (Format.Method as u32)) return format >= (Format.Method as u32) ? format : Format.Forwarder;
  if (wanted < (Format.DoubleWords as u32) || !isBits(object)) return Format.Forwarder;
  const shift = elementShift(wanted);
  if ((byteCount(object) & ((1 << shift) - 1)) !== 0) return Format.Forwarder;
  return wanted + (((slotCount(object) << 3) - byteCount(object)) >> shift);
}

/** The VM counts on the shapes of floats, contexts and closures. */
function hasFixedShape(classIndex: u32): bool {
  return (
    classIndex === ClassIndex.BoxedFloat ||
    classIndex - ClassIndex.Context <= ((ClassIndex.BlockContext - ClassIndex.Context) as u32)
  );
}

function adopt(object: Oop, behavior: Oop, answer: Oop): Oop {
  if (isFixedInPlace(object) || !isBehavior(behavior)) return fail(PrimitiveError.BadReceiver);
  if (isReadOnly(object)) return fail(PrimitiveError.NoModification);
  const format = formatAs(object, behavior);
  if (format === Format.Forwarder) return fail(PrimitiveError.BadReceiver);
  const index = indexOfClass(behavior);
  const count = isBits(object) ? byteCount(object) >> elementShift(format) : slotCount(object);
  if (index < (ClassIndex.LargeNegativeInteger as u32) || !suitsClassIndex(index, instanceFormat(behavior), count)) {
    return fail(PrimitiveError.BadArgument);
  }
  if (!admitsInstance(index, format, count)) return fail(PrimitiveError.NoMemory);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  returnFromTop(answer);
  countChange(Counter.Becomes);
  detachIfInUse(object);
  if (hasFixedShape(headerClassIndex(object))) willMutate(object);
  const wasContext = isContext(object);
  setClassIndex(object, index);
  setFormat(object, format);
  forgetScheduler();
  if (wasContext) forgetTranslations();
  return Answer.Transferred;
}

function changeClass(call: Call): Oop {
  return adopt(call.fromLast(1), classOf(call.fromLast(0)), call.receiver);
}

function adoptInstance(call: Call): Oop {
  return adopt(call.argument(0), call.receiver, call.receiver);
}
