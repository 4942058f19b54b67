// Polls are counted in activations and turns of loops, which assumes that primitives are short. Those that may not
// be tell of their work here, in bytes or steps.

import { eventsAreDue } from "../execution/events";
import { timeIsUp } from "../imports";
import { requestCollection } from "../memory/allocation";
import { byteCount, Oop } from "../memory/object";
import { fail, PrimitiveError } from "./call";

/** A millisecond or less. */
const WORK_BETWEEN_CHECKS: u64 = 1 << 20;
/** Less than this is no more than a turn of a loop is allowed. */
export const SLIGHT_WORK: u32 = 4096;
/** No image sees this error: the primitive is called again if its process ever goes on. */
export const INTERRUPTED = -1 as PrimitiveError;

let work: u64 = 0;
/** Once set, it lasts until the primitive has answered `interrupted`. */
export let isOutOfTime = false;

/** Makes the next primitive, allocation or poll see to any events that are due. Answers whether it looked. */
export function noteWork(amount: u64): bool {
  work += amount;
  if (work < WORK_BETWEEN_CHECKS) return false;
  work = 0;
  if (eventsAreDue()) requestCollection();
  return true;
}

/** The size of an object that is about to be gone through. */
export function bytesToWorkOn(object: Oop): u32 {
  const bytes = byteCount(object);
  if (bytes > SLIGHT_WORK) noteWork(bytes);
  return bytes;
}

/** For work that grows faster than its operands. If this answers false, stop and answer `interrupted()`. */
export function hasTimeFor(amount: u64): bool {
  if (!isOutOfTime && noteWork(amount)) isOutOfTime = timeIsUp();
  return !isOutOfTime;
}

export function interrupted(): Oop {
  isOutOfTime = false;
  return fail(INTERRUPTED);
}
