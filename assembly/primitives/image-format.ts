// What an image may ask about its own format: the room that objects take in it, and its bytecode sets.

import { fixedSlotCount, instanceFormat, isBehavior } from "../memory/classes";
import { formatVersion, isSpur, setFormatVersion, wordBytes } from "../memory/format";
import { Format } from "../memory/layout";
import {
  booleanObject,
  elementShift,
  isBoolean,
  isImmediate,
  isSmallInteger,
  Oop,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { unsignedIntegerObject } from "../memory/values";
import { spurBytesFor, storedBytes } from "../snapshot/narrow";
import { SISTA_BIT } from "../snapshot/segment-layout";
import { Call, fail, PrimitiveError } from "./call";
import { hasIndexedSlots } from "./elements";
import { defineForSpur, defineNamedVariadic } from "./table";

/** More than any object of this VM holds, and few enough that its size fits in 32 bits. */
const MOST_WORDS: u64 = (1 << 29) - 8;

function sizeOfInstance(call: Call): Oop {
  const behavior = call.receiver;
  if (!isBehavior(behavior)) return fail(PrimitiveError.BadReceiver);
  const format = instanceFormat(behavior);
  const isSized = call.argumentCount === 1;
  const holdsBits = format >= (Format.DoubleWords as u32);
  if (isSized !== (holdsBits || hasIndexedSlots(format))) return fail(PrimitiveError.BadReceiver);
  if (!holdsBits && format > (Format.Ephemeron as u32)) return fail(PrimitiveError.BadReceiver);
  if (isSized && (!isSmallInteger(call.argument(0)) || call.argument(0) < 0)) return fail(PrimitiveError.BadArgument);

  const count = (isSized ? smallIntegerValue(call.argument(0)) : 0) as u64;
  const words = holdsBits
    ? ((count << elementShift(format)) + wordBytes - 1) / wordBytes
    : count + fixedSlotCount(behavior);
  if (words > MOST_WORDS) return fail(PrimitiveError.LimitExceeded);
  return unsignedIntegerObject(spurBytesFor(words as u32));
}

function sizeOfObject(call: Call): Oop {
  const object = call.fromLast(0);
  return unsignedIntegerObject(isImmediate(object) ? 0 : storedBytes(object));
}

/** The header only warns older VMs: here each method says which set it is written in. */
function declaresSeveralSets(call: Call): Oop {
  if (call.argumentCount === 1) {
    if (!isBoolean(call.argument(0))) return fail(PrimitiveError.BadArgument);
    if (!isSpur) return fail(PrimitiveError.Unsupported);
    setFormatVersion(call.argument(0) === TRUE ? formatVersion | SISTA_BIT : formatVersion & ~SISTA_BIT);
  }
  return booleanObject((formatVersion & SISTA_BIT) !== 0);
}

export function defineImageFormat(): void {
  defineNamedVariadic("", "primitiveMultipleBytecodeSetsActive", 0, 1, declaresSeveralSets);
  defineForSpur(181, 0, 1, sizeOfInstance);
  defineForSpur(182, 0, 1, sizeOfObject);
}
