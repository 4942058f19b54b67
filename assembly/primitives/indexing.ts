// Reading and writing one element or slot. Operands are counted from the last, so that each primitive also
// serves as its mirror form, whose first argument stands for the receiver.

import { fieldsAreInPlace, willMutate } from "../execution/contexts";
import { isSpur } from "../memory/format";
import { ClassIndex, Format } from "../memory/layout";
import { bytecodeCount, bytecodesOf, literalCount, literalCountOfHeader } from "../memory/method";
import {
  bodyOf,
  byteCount,
  classIndexOf,
  elementShift,
  formatOf,
  isArray,
  isBits,
  isImmediate,
  isMethod,
  isPointers,
  isReadOnly,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setSlot,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import {
  characterCode,
  characterObject,
  int64Value,
  isInt64,
  isLargeInteger,
  isUint64,
  unsignedIntegerObject,
} from "../memory/values";
import { Answer } from "../status";
import { Call, fail, PrimitiveError } from "./call";
import {
  elementAddress,
  fitsUnsigned,
  hasIndexedSlots,
  indexedSize,
  literalFrameBytes,
  loadElement,
  namedSlotCount,
  offsetOf,
  signExtend,
  storeElement,
  visibleSlotCount,
} from "./elements";
import { integerAnswer } from "./integers";
import { define, defineForSpur, defineVariadic } from "./table";

export const LARGEST_CHARACTER: u64 = 0x3fffffff;
const SHORT_SHIFT: u32 = 1;

/** Fails for an object or an index of the wrong kind. */
function refuse(object: Oop, index: Oop): Oop {
  if (isImmediate(object)) return fail(PrimitiveError.Inappropriate);
  return fail(isSmallInteger(index) ? PrimitiveError.BadReceiver : PrimitiveError.BadArgument);
}

function shiftOf(object: Oop): u32 {
  return elementShift(formatOf(object));
}

function readBits(object: Oop, offset: u64): Oop {
  const address = elementAddress(object, offset);
  return address === 0 ? fail(PrimitiveError.BadIndex) : unsignedIntegerObject(loadElement(address, shiftOf(object)));
}

/** Stores at an address in the object, 0 standing for a bad index, and answers `value`. */
export function writeElement(object: Oop, address: usize, shift: u32, bits: u64, value: Oop): Oop {
  if (isReadOnly(object)) return fail(PrimitiveError.NoModification);
  if (address === 0) return fail(PrimitiveError.BadIndex);
  storeElement(address, shift, bits);
  return value;
}

function writeBits(object: Oop, offset: u64, value: Oop): Oop {
  const shift = shiftOf(object);
  if (!isUint64(value) || !fitsUnsigned(int64Value(value), shift)) return fail(PrimitiveError.BadArgument);
  if (!willMutate(object)) return Answer.NeedsFrames;
  return writeElement(object, elementAddress(object, offset), shift, int64Value(value), value);
}

function bytecodeAddress(method: Oop, offset: u64): usize {
  const position = offset - literalFrameBytes(method);
  return position < (bytecodeCount(method) as u64) ? bytecodesOf(method) + (position as u32) : 0;
}

function readBytecode(method: Oop, offset: u64): Oop {
  const address = bytecodeAddress(method, offset);
  if (address !== 0) return smallInteger(load<u8>(address));
  // Before Spur a method is read like any ByteArray. Its literals are addresses, which stay in the VM.
  return !isSpur && offset < (literalFrameBytes(method) as u64) ? smallInteger(0) : fail(PrimitiveError.BadIndex);
}

function writeBytecode(method: Oop, offset: u64, value: Oop): Oop {
  if (!isSmallInteger(value) || !fitsUnsigned(smallIntegerValue(value), 0)) return fail(PrimitiveError.BadArgument);
  if (!willMutate(method)) return Answer.NeedsFrames;
  return writeElement(method, bytecodeAddress(method, offset), 0, smallIntegerValue(value), value);
}

/** Reads one of the `count` slots that start at `first`. */
function readSlot(object: Oop, first: u32, count: u32, offset: u64): Oop {
  return offset < (count as u64) ? slotOf(object, first + (offset as u32)) : fail(PrimitiveError.BadIndex);
}

function writeSlot(object: Oop, first: u32, count: u32, offset: u64, value: Oop): Oop {
  if (isReadOnly(object)) return fail(PrimitiveError.NoModification);
  if (offset >= (count as u64)) return fail(PrimitiveError.BadIndex);
  setSlot(object, first + (offset as u32), value);
  return value;
}

function at(call: Call): Oop {
  const object = call.fromLast(1);
  const index = call.fromLast(0);
  if (isImmediate(object) || !isSmallInteger(index)) return refuse(object, index);
  const format = formatOf(object);
  const offset = offsetOf(index);
  if (format === (Format.Indexable as u32)) return readSlot(object, 0, slotCount(object), offset);
  if (format >= (Format.Method as u32)) return readBytecode(object, offset);
  if (format >= (Format.DoubleWords as u32)) return readBits(object, offset);
  if (!hasIndexedSlots(format)) return fail(PrimitiveError.BadReceiver);
  if (!fieldsAreInPlace(object)) return Answer.NeedsFrames;
  return readSlot(object, namedSlotCount(object), indexedSize(object), offset);
}

function atPut(call: Call): Oop {
  const object = call.fromLast(2);
  const index = call.fromLast(1);
  const value = call.fromLast(0);
  if (isImmediate(object) || !isSmallInteger(index)) return refuse(object, index);
  const format = formatOf(object);
  const offset = offsetOf(index);
  if (format === (Format.Indexable as u32)) return writeSlot(object, 0, slotCount(object), offset, value);
  if (format >= (Format.Method as u32)) return writeBytecode(object, offset, value);
  if (format >= (Format.DoubleWords as u32)) return writeBits(object, offset, value);
  if (!hasIndexedSlots(format)) return fail(PrimitiveError.BadReceiver);
  if (!willMutate(object)) return Answer.NeedsFrames;
  return writeSlot(object, namedSlotCount(object), indexedSize(object), offset, value);
}

function size(call: Call): Oop {
  const object = call.fromLast(0);
  if (isArray(object)) return smallInteger(slotCount(object));
  if (isImmediate(object) || formatOf(object) < (Format.Indexable as u32)) return fail(PrimitiveError.BadReceiver);
  return fieldsAreInPlace(object) ? integerAnswer(indexedSize(object)) : Answer.NeedsFrames;
}

function characterAt(call: Call): Oop {
  const string = call.fromLast(1);
  const index = call.fromLast(0);
  if (!isBits(string) || !isSmallInteger(index)) return refuse(string, index);
  const address = elementAddress(string, offsetOf(index));
  if (address === 0) return fail(PrimitiveError.BadIndex);
  const code = loadElement(address, shiftOf(string));
  return code <= (isSpur ? LARGEST_CHARACTER : 255) ? characterObject(code as u32) : fail(PrimitiveError.BadReceiver);
}

function characterAtPut(call: Call): Oop {
  const string = call.fromLast(2);
  const index = call.fromLast(1);
  const character = call.fromLast(0);
  if (!isBits(string) || !isSmallInteger(index)) return refuse(string, index);
  const code = characterCode(character);
  if (code < 0 || !fitsUnsigned(code, shiftOf(string))) return fail(PrimitiveError.BadArgument);
  return writeElement(string, elementAddress(string, offsetOf(index)), shiftOf(string), code, character);
}

function literalAt(call: Call): Oop {
  const method = call.receiver;
  const index = call.argument(0);
  if (!isMethod(method) || !isSmallInteger(index)) return refuse(method, index);
  return readSlot(method, 0, literalCount(method) + 1, offsetOf(index));
}

function literalAtPut(call: Call): Oop {
  const method = call.receiver;
  const index = call.argument(0);
  const value = call.argument(1);
  if (!isMethod(method) || !isSmallInteger(index)) return refuse(method, index);
  const count = literalCount(method);
  // The header says which slots are pointers, so a new one must agree with the old.
  if (offsetOf(index) === 0 && !(isSmallInteger(value) && literalCountOfHeader(smallIntegerValue(value)) === count))
    return fail(PrimitiveError.BadArgument);
  return willMutate(method) ? writeSlot(method, 0, count + 1, offsetOf(index), value) : Answer.NeedsFrames;
}

function namedSlotAt(call: Call): Oop {
  const object = call.fromLast(1);
  const index = call.fromLast(0);
  if (isImmediate(object) || !isSmallInteger(index)) return refuse(object, index);
  return fieldsAreInPlace(object) ? readSlot(object, 0, namedSlotCount(object), offsetOf(index)) : Answer.NeedsFrames;
}

function namedSlotAtPut(call: Call): Oop {
  const object = call.fromLast(2);
  const index = call.fromLast(1);
  if (isImmediate(object) || !isSmallInteger(index)) return refuse(object, index);
  if (!willMutate(object)) return Answer.NeedsFrames;
  return writeSlot(object, 0, namedSlotCount(object), offsetOf(index), call.fromLast(0));
}

function refuseSlot(object: Oop, index: Oop): Oop {
  if (!isSmallInteger(index)) return fail(PrimitiveError.BadArgument);
  return fail(isMethod(object) ? PrimitiveError.Unsupported : PrimitiveError.BadReceiver);
}

function slotAt(call: Call): Oop {
  const object = call.fromLast(1);
  const index = call.fromLast(0);
  if (!isSmallInteger(index) || isImmediate(object) || isMethod(object)) return refuseSlot(object, index);
  const offset = offsetOf(index);
  if (!isPointers(object)) return readBits(object, offset);
  if (!fieldsAreInPlace(object)) return Answer.NeedsFrames;
  if (offset >= (slotCount(object) as u64)) return fail(PrimitiveError.BadIndex);
  return (offset as u32) < visibleSlotCount(object) ? slotOf(object, offset as u32) : NIL;
}

function slotAtPut(call: Call): Oop {
  const object = call.fromLast(2);
  const index = call.fromLast(1);
  const value = call.fromLast(0);
  if (!isSmallInteger(index) || isImmediate(object) || isMethod(object)) return refuseSlot(object, index);
  if (!isPointers(object)) return writeBits(object, offsetOf(index), value);
  return willMutate(object) ? writeSlot(object, 0, slotCount(object), offsetOf(index), value) : Answer.NeedsFrames;
}

export function readSigned(address: usize, shift: u32): Oop {
  return address === 0 ? fail(PrimitiveError.BadIndex) : integerAnswer(signExtend(loadElement(address, shift), shift));
}

function isMostNegativeInt64(oop: Oop): bool {
  if (!isLargeInteger(oop) || classIndexOf(oop) !== (ClassIndex.LargeNegativeInteger as u32)) return false;
  return byteCount(oop) === 8 && rawSlot(oop, 0) === i64.MIN_VALUE;
}

export function writeSigned(object: Oop, address: usize, shift: u32, value: Oop): Oop {
  if (!isInt64(value) && !isMostNegativeInt64(value)) return fail(PrimitiveError.BadArgument);
  const bits = int64Value(value);
  if (signExtend(bits, shift) !== bits) return fail(PrimitiveError.BadArgument);
  return writeElement(object, address, shift, bits, value);
}

function shortAddress(object: Oop, index: Oop): usize {
  const offset = offsetOf(index);
  return offset < ((byteCount(object) >> SHORT_SHIFT) as u64) ? bodyOf(object) + ((offset as u32) << SHORT_SHIFT) : 0;
}

function shortAt(call: Call): Oop {
  const object = call.receiver;
  const index = call.argument(0);
  if (!isBits(object) || !isSmallInteger(index)) return refuse(object, index);
  return readSigned(shortAddress(object, index), SHORT_SHIFT);
}

function shortAtPut(call: Call): Oop {
  const object = call.receiver;
  const index = call.argument(0);
  if (!isBits(object) || !isSmallInteger(index)) return refuse(object, index);
  return writeSigned(object, shortAddress(object, index), SHORT_SHIFT, call.argument(1));
}

function signedAt(call: Call): Oop {
  const object = call.receiver;
  const index = call.argument(0);
  if (!isBits(object) || !isSmallInteger(index)) return refuse(object, index);
  return readSigned(elementAddress(object, offsetOf(index)), shiftOf(object));
}

function signedAtPut(call: Call): Oop {
  const object = call.receiver;
  const index = call.argument(0);
  if (!isBits(object) || !isSmallInteger(index)) return refuse(object, index);
  return writeSigned(object, elementAddress(object, offsetOf(index)), shiftOf(object), call.argument(1));
}

/** The image's own code for streams is right for every collection, and is compiled like any other. */
function leaveToImage(_call: Call): Oop {
  return fail(PrimitiveError.Generic);
}

export function defineIndexingPrimitives(): void {
  defineVariadic(60, 1, 2, at);
  defineVariadic(61, 2, 3, atPut);
  defineVariadic(62, 0, 1, size);
  defineVariadic(63, 1, 2, characterAt);
  defineVariadic(64, 2, 3, characterAtPut);
  define(65, 0, leaveToImage);
  define(66, 1, leaveToImage);
  define(67, 0, leaveToImage);
  define(68, 1, literalAt);
  define(69, 2, literalAtPut);
  defineVariadic(73, 1, 2, namedSlotAt);
  defineVariadic(74, 2, 3, namedSlotAtPut);
  define(143, 1, shortAt);
  define(144, 2, shortAtPut);
  define(165, 1, signedAt);
  define(166, 2, signedAtPut);
  defineForSpur(173, 1, 2, slotAt);
  defineForSpur(174, 2, 3, slotAtPut);
}
