// Walking old space, which holds every object once the young ones are tenured.

import { oldTop } from "./allocation";
import { ClassIndex, Format } from "./layout";
import { literalCount } from "./method";
import { endOf, formatOf, headerClassIndex, NIL, Oop, objectStartingAt, slotCount } from "./object";

export const FIRST_OBJECT: Oop = NIL;

/** The next object in old space, forwarders included, or 0 after the last. */
export function objectAfter(object: Oop): Oop {
  const end = endOf(object);
  return end < oldTop ? objectStartingAt(end) : 0;
}

/** How many of an object's first slots hold oops. A forwarder holds one; a method, its header and literals. */
export function pointerCount(object: Oop): u32 {
  const format = formatOf(object);
  if (format <= (Format.Ephemeron as u32)) return slotCount(object);
  if (format >= (Format.Method as u32)) return literalCount(object) + 1;
  return headerClassIndex(object) === (ClassIndex.Forwarder as u32) ? 1 : 0;
}
