// The collector of young objects. It copies the live ones out of eden into a survivor space, and out
// of the other survivor space into old space. Its roots are the VM's, the remembered set, and the old
// objects made since it last ran.
//
// Invariant, afterwards: an old object that points to a young one is remembered.

import { visitYoungCells } from "../code/zone";
import { visitStack } from "../execution/stack";
import { Fault, stop } from "../faults";
import { edenTop, oldTop, reserveMemory, setOldTop } from "./allocation";
import { visitYoungClasses } from "./classes";
import { FIRST_OBJECT, pointerCount } from "./heap";
import {
  ClassIndex,
  EDEN_START,
  Format,
  OLD_START,
  REMEMBERED_BIT,
  REMEMBERED_START,
  SURVIVOR_BYTES,
  WEAK_LIST_END,
  WEAK_LIST_START,
  YOUNG_START,
} from "./layout";
import {
  bodyOf,
  clearFlag,
  endOf,
  formatOf,
  hasFlag,
  headerClassIndex,
  isYoung,
  NIL,
  Oop,
  objectAt,
  objectStartingAt,
  rawSlot,
  rememberIfOld,
  slotAddress,
  slotCount,
  startOf,
} from "./object";
import { emptyRememberedSet, rememberedSetOverflowed, rememberedTop } from "./remembered";
import { visitRoots } from "./roots";
import { mourn, strongSlotCount } from "./weak";

/** The survivor space in use, and the end of its objects. */
export let survivorStart: usize = YOUNG_START;
let survivorTop: usize = YOUNG_START;
let survivorEnd: usize = YOUNG_START;
/** Old objects from here up are new since the last scavenge, and may hold young ones unremembered. */
let scannedTop: usize = OLD_START;
let promotedTop: usize = 0;
let weakTop: usize = WEAK_LIST_START;

export function youngBytes(): u32 {
  return (edenTop() - EDEN_START + survivorBytes()) as u32;
}

export function survivorBytes(): u32 {
  return (survivorTop - survivorStart) as u32;
}

/** For when nothing is young, and old space has been loaded or compacted. */
export function oldSpaceIsClean(): void {
  scannedTop = oldTop;
}

function hasSurvived(object: Oop): bool {
  return (object as usize) - survivorStart < (SURVIVOR_BYTES as usize);
}

/** Where a young object lives from now on. What was copied is left as a forwarder, like those of `become:`. */
function survive(oop: Oop): Oop {
  let object = oop;
  while (!hasSurvived(object)) {
    if (headerClassIndex(object) !== (ClassIndex.Forwarder as u32)) return copy(object);
    object = rawSlot(object, 0);
    if (!isYoung(object)) break;
  }
  return object;
}

function copy(object: Oop): Oop {
  const start = startOf(object);
  const bytes = endOf(object) - start;
  let to = survivorTop;
  if (start >= (EDEN_START as usize) && to + bytes <= survivorEnd) {
    survivorTop = to + bytes;
  } else {
    to = promotedTop;
    promotedTop = to + bytes;
  }
  // Copying in pairs may take one word too many, which the next copy overwrites.
  if (bytes > 512) memory.copy(to, start, bytes);
  else for (let offset: usize = 0; offset < bytes; offset += 16) v128.store(to + offset, v128.load(start + offset));
  const moved = objectAt(to + ((object as usize) - start));
  store<u32>(object as usize, ClassIndex.Forwarder);
  store<Oop>(bodyOf(object), moved);
  return moved;
}

function visit(slot: usize): void {
  if (isYoung(load<Oop>(slot))) store<Oop>(slot, survive(load<Oop>(slot)));
}

function scan(object: Oop): void {
  let count = pointerCount(object);
  if (formatOf(object) === (Format.Weak as u32) && weakTop < (WEAK_LIST_END as usize)) {
    count = strongSlotCount(object);
    store<u32>(weakTop, object as u32);
    weakTop += 4;
  }
  let holdsYoung = false;
  const end = slotAddress(object, count);
  for (let slot = bodyOf(object); slot < end; slot += 8) {
    const value = load<Oop>(slot);
    if (!isYoung(value)) continue;
    const moved = survive(value);
    store<Oop>(slot, moved);
    if ((moved as usize) < (OLD_START as usize)) holdsYoung = true;
  }
  if (holdsYoung) rememberIfOld(object);
}

function scanRemembered(): void {
  const end = rememberedTop;
  const hasOverflowed = rememberedSetOverflowed();
  // Each entry is entered again, at most once, after it is read: the list is rewritten in place.
  emptyRememberedSet();
  if (hasOverflowed) {
    for (let address = FIRST_OBJECT as usize; address < oldTop; address = endOf(objectStartingAt(address))) {
      if (hasFlag(objectStartingAt(address), REMEMBERED_BIT)) rescan(objectStartingAt(address));
    }
  } else {
    for (let entry: usize = REMEMBERED_START; entry < end; entry += 4) rescan(objectAt(load<u32>(entry)));
  }
}

function rescan(object: Oop): void {
  clearFlag(object, REMEMBERED_BIT);
  if ((object as usize) < scannedTop) scan(object);
}

function clearWeakSlots(object: Oop): void {
  let hasLost = false;
  const end = slotAddress(object, slotCount(object));
  for (let slot = slotAddress(object, strongSlotCount(object)); slot < end; slot += 8) {
    let value = load<Oop>(slot);
    if (!isYoung(value)) continue;
    while (isYoung(value) && !hasSurvived(value) && headerClassIndex(value) === (ClassIndex.Forwarder as u32)) {
      value = rawSlot(value, 0);
    }
    const isDead = isYoung(value) && !hasSurvived(value);
    store<Oop>(slot, isDead ? NIL : value);
    if (isDead) hasLost = true;
    else if (isYoung(value)) rememberIfOld(object);
  }
  // The list now keeps only the objects that lost something.
  if (hasLost) store<u32>(WEAK_LIST_START + (bereaved++ << 2), object as u32);
}

let bereaved: u32 = 0;

/** Leaves eden to be reset, and then `mournAfterScavenge` to be called. */
export function scavenge(tenuresAll: bool): void {
  if (!reserveMemory((oldTop as u64) + youngBytes() + 16)) stop(Fault.OutOfMemory);
  survivorStart = survivorStart === (YOUNG_START as usize) ? YOUNG_START + SURVIVOR_BYTES : YOUNG_START;
  survivorTop = survivorStart;
  survivorEnd = tenuresAll ? survivorStart : survivorStart + SURVIVOR_BYTES - 16;
  promotedTop = oldTop;
  weakTop = WEAK_LIST_START;
  scanRemembered();
  visitRoots(visit);
  visitStack(visit);
  visitYoungClasses(visit);
  visitYoungCells(visit);
  let survivorScan = survivorStart;
  let oldScan = scannedTop;
  while (survivorScan < survivorTop || oldScan < promotedTop) {
    const isOld = survivorScan === survivorTop;
    const object = objectStartingAt(isOld ? oldScan : survivorScan);
    if (isOld) oldScan = endOf(object);
    else survivorScan = endOf(object);
    scan(object);
  }
  setOldTop(promotedTop);
  scannedTop = promotedTop;
  bereaved = 0;
  for (let entry: usize = WEAK_LIST_START; entry < weakTop; entry += 4) clearWeakSlots(objectAt(load<u32>(entry)));
}

export function mournAfterScavenge(): void {
  for (let index: u32 = 0; index < bereaved; index++) mourn(objectAt(load<u32>(WEAK_LIST_START + (index << 2))));
  bereaved = 0;
}
