// Making objects: from a class, or as a copy of another.

import { fieldsAreInPlace } from "../execution/contexts";
import { allocate, hasRoomFor, newBits, newPointers } from "../memory/allocation";
import { fixedSlotCount, indexOfClass, instanceFormat, isBehavior } from "../memory/classes";
import { admitsInstance } from "../memory/fields";
import { isSpur } from "../memory/format";
import { ClassIndex, ClosureSlot, ContextSlot, Format, FullClosureSlot, PINNED_BIT } from "../memory/layout";
import { literalCountOfHeader } from "../memory/method";
import {
  bodyOf,
  elementShift,
  fillSlots,
  formatOf,
  headerClassIndex,
  isBits,
  isImmediate,
  isSmallInteger,
  NIL,
  Oop,
  setFlag,
  setRawSlot,
  slotAddress,
  slotCount,
  smallIntegerValue,
} from "../memory/object";
import { int64Value, isUint64 } from "../memory/values";
import { Answer } from "../status";
import { rememberIfHoldsYoung } from "./bulk";
import { copyBytes } from "./bytes";
import { Call, fail, PrimitiveError } from "./call";
import { hasIndexedSlots } from "./elements";
import { define, defineForSpur, defineVariadic } from "./table";

/** The VM trusts the layout of the classes that it knows by index, whatever their format words say. */
export function suitsClassIndex(classIndex: u32, format: u32, count: u64): bool {
  const isPointers = format <= (Format.FixedAndIndexable as u32);
  switch (classIndex) {
    case ClassIndex.Character:
      return !isSpur && isPointers;
    case ClassIndex.LargeNegativeInteger:
    case ClassIndex.LargePositiveInteger:
    case ClassIndex.ByteArray:
    case ClassIndex.ByteString:
      return format === (Format.Bytes as u32);
    case ClassIndex.BoxedFloat:
      return format === (Format.Words as u32) && count === 2;
    case ClassIndex.Bitmap:
      return format === (Format.Words as u32);
    case ClassIndex.Array:
      return format === (Format.Indexable as u32);
    case ClassIndex.Context:
    case ClassIndex.BlockContext:
      return format === (Format.FixedAndIndexable as u32) && count >= (ContextSlot.FirstTemporary as u64);
    case ClassIndex.BlockClosure:
      return isPointers && count >= (ClosureSlot.FirstCopied as u64);
    case ClassIndex.FullBlockClosure:
      return isPointers && count >= (FullClosureSlot.FirstCopied as u64);
    case ClassIndex.Message:
    case ClassIndex.Point:
      return isPointers && count >= 2;
    default:
      return classIndex > (ClassIndex.Forwarder as u32);
  }
}

/** An instance with `count` slots or elements in all. */
function newInstance(behavior: Oop, format: u32, count: u64): Oop {
  const classIndex = indexOfClass(behavior);
  if (classIndex < (ClassIndex.FirstFree as u32) && !suitsClassIndex(classIndex, format, count))
    return fail(PrimitiveError.BadReceiver);
  if (!hasRoomFor(count << elementShift(format)) || !admitsInstance(classIndex, format, count))
    return fail(PrimitiveError.NoMemory);
  if (format <= (Format.Ephemeron as u32)) return newPointers(classIndex, format, count as u32);
  return newBits(classIndex, format, count as u32);
}

function isBitsSpecification(format: u32): bool {
  return (
    (((1 << Format.DoubleWords) | (1 << Format.Words) | (1 << Format.Shorts) | (1 << Format.Bytes)) & (1 << format)) !==
    0
  );
}

/** A new instance of any class but a method's, or 0 after `fail`. */
export function instantiate(behavior: Oop, indexableSize: u32): Oop {
  if (!isBehavior(behavior)) return fail(PrimitiveError.BadReceiver);
  const format = instanceFormat(behavior);
  if (isBitsSpecification(format)) return newInstance(behavior, format, indexableSize);
  const named = fixedSlotCount(behavior);
  const isFixed = format <= (Format.Fixed as u32) || (format === (Format.Ephemeron as u32) && named > 0);
  if (!hasIndexedSlots(format) && !(isFixed && indexableSize === 0)) return fail(PrimitiveError.BadReceiver);
  return newInstance(behavior, format, (named as u64) + indexableSize);
}

function basicNew(call: Call): Oop {
  return instantiate(call.fromLast(0), 0);
}

function basicNewSized(call: Call): Oop {
  const size = call.fromLast(0);
  if (!isUint64(size)) return fail(PrimitiveError.BadArgument);
  return instantiate(call.fromLast(1), min<u64>(int64Value(size), u32.MAX_VALUE) as u32);
}

function pinned(object: Oop): Oop {
  if (object !== Answer.Failed) setFlag(object, PINNED_BIT);
  return object;
}

/** Zeros are as good a start as any. */
function uninitializedNew(call: Call): Oop {
  const holdsBits = isBehavior(call.receiver) && instanceFormat(call.receiver) >= (Format.DoubleWords as u32);
  return holdsBits ? basicNewSized(call) : fail(PrimitiveError.BadReceiver);
}

function newMethod(call: Call): Oop {
  const behavior = call.receiver;
  const bytecodes = call.argument(0);
  const header = call.argument(1);
  if (!isSmallInteger(header) || !isSmallInteger(bytecodes) || bytecodes < 0) return fail(PrimitiveError.BadArgument);
  if (!isBehavior(behavior) || instanceFormat(behavior) !== (Format.Method as u32))
    return fail(PrimitiveError.BadReceiver);
  const literals = literalCountOfHeader(smallIntegerValue(header));
  const method = newInstance(behavior, Format.Method, smallIntegerValue(bytecodes) + ((literals + 1) << 3));
  if (method === Answer.Failed) return method;
  setRawSlot(method, 0, header);
  fillSlots(slotAddress(method, 1), literals, NIL);
  return method;
}

/** The copy has the class, format and contents of the original, and none of its other header bits. */
function shallowCopy(call: Call): Oop {
  const original = call.fromLast(0);
  if (isImmediate(original)) return original;
  if (!fieldsAreInPlace(original)) return Answer.NeedsFrames;
  const slots = slotCount(original);
  if (!hasRoomFor((slots as u64) << 3)) return fail(PrimitiveError.NoMemory);
  const copy = allocate(headerClassIndex(original), formatOf(original), slots);
  copyBytes(bodyOf(copy), bodyOf(original), slots << 3);
  if (!isBits(copy)) rememberIfHoldsYoung(copy, 0, slots);
  return copy;
}

export function defineInstancePrimitives(): void {
  defineVariadic(70, 0, 1, basicNew);
  defineVariadic(71, 1, 2, basicNewSized);
  define(79, 2, newMethod);
  defineVariadic(148, 0, 1, shallowCopy);
  defineForSpur(580, 0, 0, (call) => pinned(basicNew(call)));
  defineForSpur(581, 1, 1, (call) => pinned(basicNewSized(call)));
  defineForSpur(582, 1, 1, uninitializedNew);
  defineForSpur(583, 1, 1, (call) => pinned(uninitializedNew(call)));
  // Pharo asks for old space only to spare the scavenger, and nothing can tell where an object is.
  defineForSpur(596, 0, 1, basicNew);
  defineForSpur(597, 1, 2, basicNewSized);
  defineForSpur(598, 0, 1, (call) => pinned(basicNew(call)));
  defineForSpur(599, 1, 2, (call) => pinned(basicNewSized(call)));
}
