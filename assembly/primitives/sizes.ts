// The bytes that an object takes in a Spur image of the running one's word size, header included.

import { fixedSlotCount, instanceFormat, isBehavior } from "../memory/classes";
import { wordBytes } from "../memory/format";
import { Format, HEADER_BYTES, OVERFLOW_SLOTS } from "../memory/layout";
import { elementShift, formatOf, isImmediate, isPointers, Oop, slotCount, smallInteger } from "../memory/object";
import { int64Value, integerObject, isUint32 } from "../memory/values";
import { Call, fail, PrimitiveError } from "./call";
import { indexedSize } from "./elements";
import { defineForSpur } from "./table";

function sizeWith(format: u32, elements: u64): Oop {
  const bytes = format <= (Format.Ephemeron as u32) ? elements * wordBytes : elements << elementShift(format);
  const overflows = (bytes + wordBytes - 1) / wordBytes >= (OVERFLOW_SLOTS as u64);
  return integerObject(max<u64>((bytes + 7) & ~7, 8) + (overflows ? 2 * HEADER_BYTES : HEADER_BYTES));
}

function sizeOfInstance(call: Call): Oop {
  const size = call.argumentCount === 0 ? smallInteger(0) : call.argument(0);
  if (!isBehavior(call.receiver) || instanceFormat(call.receiver) === (Format.Forwarder as u32))
    return fail(PrimitiveError.BadReceiver);
  if (!isUint32(size)) return fail(PrimitiveError.BadArgument);
  return sizeWith(instanceFormat(call.receiver), int64Value(size) + fixedSlotCount(call.receiver));
}

function sizeOfObject(call: Call): Oop {
  const object = call.fromLast(0);
  if (isImmediate(object)) return fail(PrimitiveError.BadReceiver);
  return sizeWith(formatOf(object), isPointers(object) ? slotCount(object) : indexedSize(object));
}

export function defineSizes(): void {
  defineForSpur(181, 0, 1, sizeOfInstance);
  defineForSpur(182, 0, 1, sizeOfObject);
}
