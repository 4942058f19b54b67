// What the host needs from the core to read and make objects. It reads slots and headers itself, straight
// from linear memory. An object crosses as its address, and a value that may be immediate as the address of
// a slot that holds it, so that no call needs a BigInt.

import { edenTop, hasRoomFor, heapLimit, newArray, newBits, newPointers, oldBytes } from "./memory/allocation";
import { classAt, classOf, fixedSlotCount, indexOfClass, instanceFormat, isBehavior } from "./memory/classes";
import { admitsInstance } from "./memory/fields";
import { hasClosures, imageFlags, isSpur, wordBytes } from "./memory/format";
import { identityHashOf } from "./memory/hash";
import { FIRST_OBJECT, objectAfter } from "./memory/heap";
import { EDEN_START, Format, MethodDictionarySlot } from "./memory/layout";
import { literalCount, primitiveIndexOf } from "./memory/method";
import {
  bodyOf,
  byteCount,
  elementShift,
  hasSlots,
  isArray,
  isBytes,
  Oop,
  objectAt,
  rememberIfOld,
  setSlot,
  slotCount,
  slotOf,
} from "./memory/object";
import { Root, root, rootSlot } from "./memory/roots";
import { characterCode, characterObject, floatObject, floatValue } from "./memory/values";
import { NOT_INSTANTIABLE } from "./status";

export { arithmeticIsMixed, mixAsFlagsAllow, setImageFlags } from "./memory/format";

const scratch = memory.data(8, 8);

/** A slot for passing one value. The collector does not see it. */
export function scratchSlot(): usize {
  return scratch;
}

export function specialObjects(): usize {
  return root(Root.SpecialObjects) as usize;
}

export function boundaryMethod(): usize {
  return root(Root.BoundaryMethod) as usize;
}

/** The root in which the host keeps its table of handles. */
export function handleTableSlot(): usize {
  return rootSlot(Root.Handles);
}

/** The write barrier, for after the host has stored a young object. */
export function rememberObject(object: usize): void {
  rememberIfOld(objectAt(object));
}

/** Zero if the heap has no room for it. Methods cannot be made this way. */
export function newObject(classIndex: u32, format: u32, size: f64): usize {
  if (!admitsInstance(classIndex, format, size as u64)) return 0;
  if (format <= (Format.Ephemeron as u32)) {
    return hasRoomFor((size as u64) << 3) ? (newPointers(classIndex, format, size as u32) as usize) : 0;
  }
  return hasRoomFor((size as u64) << elementShift(format)) ? (newBits(classIndex, format, size as u32) as usize) : 0;
}

/** Zero if there is no room. */
export function newInstance(address: usize, size: f64): usize {
  const behavior = objectAt(address);
  if (!isBehavior(behavior)) return NOT_INSTANTIABLE;
  const format = instanceFormat(behavior);
  if (format >= (Format.Method as u32) || format - 6 < 3) return NOT_INSTANTIABLE;
  const isIndexable = format >= (Format.Indexable as u32) && format !== (Format.Ephemeron as u32);
  const fixed = format <= (Format.Ephemeron as u32) ? (fixedSlotCount(behavior) as f64) : 0;
  return newObject(indexOfClass(behavior), format, fixed + (isIndexable ? size : 0));
}

export function classAtIndex(index: u32): usize {
  return classAt(index) as usize;
}

export function classIndexFor(behavior: usize): u32 {
  return indexOfClass(objectAt(behavior));
}

export function namedSlotCount(behavior: usize): u32 {
  return fixedSlotCount(objectAt(behavior));
}

export function byteCountOf(object: usize): u32 {
  return byteCount(objectAt(object));
}

export function identityHash(object: usize): u32 {
  return identityHashOf(objectAt(object));
}

export function methodLiteralCount(method: usize): u32 {
  return literalCount(objectAt(method));
}

export function methodPrimitive(method: usize): u32 {
  return primitiveIndexOf(objectAt(method));
}

export function loadFloat(slot: usize): f64 {
  return floatValue(load<Oop>(slot));
}

export function storeFloat(slot: usize, value: f64): void {
  store<Oop>(slot, floatObject(value));
}

export function loadCharacter(slot: usize): i32 {
  return characterCode(load<Oop>(slot));
}

export function storeCharacter(slot: usize, code: u32): void {
  store<Oop>(slot, characterObject(code));
}

/** The first slot of a pointer object that holds the same bytes as `name`, or a binding whose key does; or -1. */
export function indexOfName(address: usize, name: usize): i32 {
  const container = objectAt(address);
  const size = byteCount(objectAt(name));
  for (let index: u32 = 0; index < slotCount(container); index++) {
    let key = slotOf(container, index);
    if (hasSlots(key, 2) && !isArray(key)) key = slotOf(key, 0);
    if (!isBytes(key) || byteCount(key) !== size) continue;
    if (memory.compare(bodyOf(key), bodyOf(objectAt(name)), size) === 0) return index;
  }
  return -1;
}

/** A number that changes when a selector joins or leaves a method dictionary. */
export function selectorDigest(address: usize): i32 {
  const dictionary = objectAt(address);
  let digest = 0;
  for (let index: u32 = MethodDictionarySlot.FirstSelector; hasSlots(dictionary, index + 1); index++) {
    const selector = slotOf(dictionary, index);
    if (!isBytes(selector)) continue;
    digest += (identityHashOf(selector) + load<u32>(bodyOf(selector)) + 1) * (byteCount(selector) * 2 + 1);
  }
  return digest;
}

/** An Array of the instances in old space, where a full collection leaves every live object. */
export function instancesOf(behavior: usize): usize {
  let count: u32 = 0;
  for (let each = FIRST_OBJECT; each !== 0; each = objectAfter(each)) if (classOf(each) === objectAt(behavior)) count++;
  const instances = newArray(count);
  for (let each = FIRST_OBJECT, index: u32 = 0; index < count; each = objectAfter(each)) {
    if (classOf(each) === objectAt(behavior)) setSlot(instances, index++, each);
  }
  return instances as usize;
}

export function imageHasClosures(): bool {
  return hasClosures;
}

export function imageWordBytes(): u32 {
  return wordBytes;
}

export function imageIsSpur(): bool {
  return isSpur;
}

export function currentImageFlags(): u32 {
  return imageFlags;
}

export function oldSpaceBytes(): f64 {
  return oldBytes() as f64;
}

export function edenBytes(): f64 {
  return (edenTop() - EDEN_START) as f64;
}

export function heapLimitBytes(): f64 {
  return heapLimit as f64;
}
