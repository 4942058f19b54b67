// `become:` without a scan of the heap. Objects of one size trade contents; otherwise the old object
// becomes a forwarder, which the interpreter follows when a class check or `==` meets it. Compiled code
// does not, so it waits until a collection or a sweep has removed them all.

import { visitCells } from "../code/zone";
import { allocate } from "./allocation";
import { visitClasses } from "./classes";
import { hashField, setHashField } from "./hash";
import { FIRST_OBJECT, objectAfter, pointerCount } from "./heap";
import { ClassIndex, FORMAT_SHIFT, Format, IN_CODE_BIT, REMEMBERED_BIT } from "./layout";
import {
  bodyOf,
  follow,
  isForwarder,
  isYoung,
  Oop,
  rememberIfOld,
  setForwardersExist,
  setSlot,
  slotAddress,
  slotCount,
} from "./object";
import { visitRoots } from "./roots";

/** A scavenge removes only the young forwarders. */
export let oldForwardersExist = false;

/** The header bits that belong to an address, and not to the object that lies there. */
const PLACE_BITS: u32 = REMEMBERED_BIT | IN_CODE_BIT;

export function youngForwardersAreGone(): void {
  setForwardersExist(oldForwardersExist);
}

export function allForwardersAreGone(): void {
  setForwardersExist(false);
  oldForwardersExist = false;
}

function setLowHeader(object: Oop, low: u32): void {
  store<u32>(object as usize, (low & ~PLACE_BITS) | (load<u32>(object as usize) & PLACE_BITS));
}

export function forward(object: Oop, target: Oop): void {
  if (object === target) return;
  setLowHeader(object, ClassIndex.Forwarder | (Format.Forwarder << FORMAT_SHIFT));
  setSlot(object, 0, target);
  setForwardersExist(true);
  if (!isYoung(object)) oldForwardersExist = true;
}

function copyOf(object: Oop): Oop {
  const copy = allocate(0, 0, slotCount(object));
  setLowHeader(copy, load<u32>(object as usize));
  memory.copy(bodyOf(copy), bodyOf(object), slotCount(object) << 3);
  return copy;
}

/** With `keepsHashes`, each reference keeps the hash that it had, so that hashed collections stay sound. */
export function exchange(first: Oop, second: Oop, keepsHashes: bool): void {
  if (first === second) return;
  const firstHash = hashField(keepsHashes ? first : second);
  const secondHash = hashField(keepsHashes ? second : first);
  if (slotCount(first) === slotCount(second)) {
    swapContents(first, second);
  } else {
    const firstCopy = copyOf(first);
    forward(first, copyOf(second));
    forward(second, firstCopy);
  }
  setHashField(follow(first), firstHash);
  setHashField(follow(second), secondHash);
}

function swapContents(first: Oop, second: Oop): void {
  const low = load<u32>(first as usize);
  setLowHeader(first, load<u32>(second as usize));
  setLowHeader(second, low);
  for (let index: u32 = 0; index < slotCount(first); index++) {
    const value = load<Oop>(slotAddress(first, index));
    store<Oop>(slotAddress(first, index), load<Oop>(slotAddress(second, index)));
    store<Oop>(slotAddress(second, index), value);
  }
  rememberIfOld(first);
  rememberIfOld(second);
}

export function followSlot(slot: usize): void {
  if (isForwarder(load<Oop>(slot))) store<Oop>(slot, follow(load<Oop>(slot)));
}

/** With every object old and the stack done: makes the heap and the roots forget the forwarders, which stay behind as garbage. */
export function sweepForwarders(): void {
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    const end = slotAddress(object, pointerCount(object));
    for (let slot = bodyOf(object); slot < end; slot += 8) followSlot(slot);
  }
  visitRoots(followSlot);
  visitClasses(followSlot);
  visitCells(followSlot);
  allForwardersAreGone();
}
