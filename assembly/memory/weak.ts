// Weak objects and ephemerons, and telling the image when they lose something.

import { signalSoon } from "../execution/events";
import { newArray } from "./allocation";
import { classOf, fixedSlotCount, isBehavior } from "./classes";
import { imageFlags } from "./format";
import { ClassIndex, Format, ImageFlag, Special } from "./layout";
import { classIndexOf, followForwarders, formatOf, NIL, Oop, setRawSlot, slotCount, slotOf } from "./object";
import { Root, root, setRoot } from "./roots";

/** The named fields of a weak object are strong. Its class may have been copied a moment ago. */
export function strongSlotCount(object: Oop): u32 {
  const behavior = followForwarders(classOf(object));
  return isBehavior(behavior) ? min(fixedSlotCount(behavior), slotCount(object)) : 0;
}

/** For a weak object that has lost an element, or an ephemeron that has fired and is now a plain object. */
export function mourn(object: Oop): void {
  // A weak Array is the host's own table.
  if (classIndexOf(object) === ClassIndex.Array) return;
  signalSoon(Special.FinalizationSemaphore);
  if (formatOf(object) === (Format.Weak as u32) && (imageFlags & ImageFlag.QueuesMourners) === 0) return;
  const pair = newArray(2);
  setRawSlot(pair, 0, object);
  setRawSlot(pair, 1, root(Root.Mourners));
  setRoot(Root.Mourners, pair);
}

/** 0 if there is none. */
export function takeMourner(): Oop {
  const pair = root(Root.Mourners);
  if (pair === NIL) return 0;
  setRoot(Root.Mourners, slotOf(pair, 1));
  return slotOf(pair, 0);
}
