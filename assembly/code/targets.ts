// Method lookup and its caches. A send tries the class at its site, then the site's polymorphic cache,
// then the global table of targets; a target remembers its lookup until the image flushes it.

import { Fault, stop } from "../faults";
import {
  classAt,
  DEEPEST_HIERARCHY,
  fixedSlotCount,
  instanceFormat,
  isBehavior,
  superclassOf,
} from "../memory/classes";
import { isSpur } from "../memory/format";
import { identityHashOf } from "../memory/hash";
import {
  BehaviorSlot,
  ClassIndex,
  CODE_START,
  Format,
  MethodDictionarySlot,
  TAG_BITS,
  TARGET_BUCKET_COUNT,
  TARGET_BUCKETS,
} from "../memory/layout";
import { hasSlots, isImmediate, NIL, Oop, slotCount, slotOf } from "../memory/object";
import { sendCaches } from "../settings";
import { SendCaches } from "../status";
import { doubt } from "./doubts";
import {
  CacheField,
  CodeFlag,
  MANY,
  MOST_STARTED,
  Op,
  POLYMORPHIC_ENTRIES,
  POLYMORPHIC_ENTRY_BYTES,
  SendWord,
} from "./instructions";
import { Access, Code, NO_CODE, Selector, Target } from "./records";
import { newCell, takeRecord } from "./zone";

const SELECTOR_BUCKET_BITS = 13;
const SELECTOR_BUCKET_COUNT: u32 = 1 << SELECTOR_BUCKET_BITS;
const selectorBuckets = memory.data(SELECTOR_BUCKET_COUNT * 4, 4);

/** So that a flush takes time for the lookups since the last one, and not for every selector that was ever sent. */
export let firstInUse: Selector | null = null;

function hashOf(symbol: Oop): u32 {
  return isImmediate(symbol) ? ((symbol >> TAG_BITS) as u32) : identityHashOf(symbol);
}

/** Some images keep hashes that differ only in their high bits. */
export function spread(hash: u32, bits: u32): u32 {
  return (hash * 0x9e3779b1) >> (32 - bits);
}

function selectorBucket(symbol: Oop): usize {
  return selectorBuckets + (spread(hashOf(symbol), SELECTOR_BUCKET_BITS) << 2);
}

export function selectorFor(symbol: Oop, argumentCount: u32, above: u32): Selector {
  const bucket = selectorBucket(symbol);
  let each = load<Selector | null>(bucket);
  while (each !== null) {
    if (each.symbol === symbol && each.argumentCount === argumentCount && each.above === above) return each;
    each = each.next;
  }
  const selector = changetype<Selector>(takeRecord(offsetof<Selector>()));
  selector.cell = newCell(symbol);
  selector.argumentCount = argumentCount;
  selector.above = above;
  selector.next = load<Selector | null>(bucket);
  store<Selector>(bucket, selector);
  return selector;
}

function targetBucket(selector: Selector, classIndex: u32): usize {
  return TARGET_BUCKETS + ((((changetype<u32>(selector) >> 2) ^ classIndex) & (TARGET_BUCKET_COUNT - 1)) << 2);
}

export function targetFor(selector: Selector, classIndex: u32): Target {
  const first = load<Target | null>(targetBucket(selector, classIndex));
  if (first !== null && first.classIndex === classIndex && first.selector === selector) return first;
  return moveToFront(selector, classIndex);
}

function moveToFront(selector: Selector, classIndex: u32): Target {
  const bucket = targetBucket(selector, classIndex);
  let link = bucket;
  let target: Target | null = load<Target | null>(link);
  while (target !== null && (target.classIndex !== classIndex || target.selector !== selector)) {
    link = changetype<usize>(target) + offsetof<Target>("nextInBucket");
    target = target.nextInBucket;
  }
  if (target !== null) store<Target | null>(link, target.nextInBucket);
  const found = target !== null ? target : newTarget(selector, classIndex);
  found.nextInBucket = load<Target | null>(bucket);
  store<Target>(bucket, found);
  return found;
}

function newTarget(selector: Selector, classIndex: u32): Target {
  const target = changetype<Target>(takeRecord(offsetof<Target>()));
  target.classIndex = classIndex;
  target.selector = selector;
  target.resolveInstruction = Op.Resolve;
  unbind(target);
  return target;
}

/** The target of a send whose receiver is not of the class that its site knows first. */
export function targetAfterMiss(site: usize, classIndex: u32): Target {
  if (classIndex === load<u32>(site, SendWord.CachedClass)) return load<Target>(site, SendWord.CachedTarget);
  const others = load<usize>(site, SendWord.Others);
  let entry = others + CacheField.Entries;
  if (others !== 0) {
    increment(others + CacheField.Sends);
    const end = entry + POLYMORPHIC_ENTRIES * POLYMORPHIC_ENTRY_BYTES;
    for (; entry < end && load<u32>(entry) !== 0; entry += POLYMORPHIC_ENTRY_BYTES) {
      if (load<u32>(entry) !== classIndex) continue;
      increment(entry + 8);
      return load<Target>(entry, 4);
    }
    if (entry === end) entry = entryToReplace(others);
  }
  const target = targetFor(load<Selector>(site, SendWord.Selector), classIndex);
  if (others === 0) startCaching(site, target);
  else if (entry !== 0) fillEntry(entry, target);
  return target;
}

function increment(address: usize): u32 {
  store<u32>(address, load<u32>(address) + 1);
  return load<u32>(address);
}

/** Each overflow wears one entry down, so that a class that has become rare gives way. 0 if none does yet. */
function entryToReplace(others: usize): usize {
  const turn = increment(others + CacheField.Overflows) % POLYMORPHIC_ENTRIES;
  const entry = others + CacheField.Entries + turn * POLYMORPHIC_ENTRY_BYTES;
  const count = load<u32>(entry, 8);
  store<u32>(entry, count - 1 - (count >> 6), 8);
  return count <= 1 ? entry : 0;
}

function fillEntry(entry: usize, target: Target): void {
  store<u32>(entry, target.classIndex);
  store<Target>(entry, target, 4);
  store<u32>(entry, 1, 8);
}

function startCaching(site: usize, target: Target): void {
  if (sendCaches === SendCaches.None) flushTargetsOf(target.selector, everyTarget);
  if (sendCaches < SendCaches.Monomorphic) return;
  if (load<u32>(site, SendWord.CachedClass) === 0 || sendCaches === SendCaches.Monomorphic) {
    store<u32>(site, target.classIndex, SendWord.CachedClass);
    store<Target>(site, target, SendWord.CachedTarget);
    return;
  }
  const others = takeRecord(CacheField.Entries + POLYMORPHIC_ENTRIES * POLYMORPHIC_ENTRY_BYTES);
  store<usize>(site, others, SendWord.Others);
  increment(others + CacheField.Sends);
  fillEntry(others + CacheField.Entries, target);
}

/** Notes the block's code, or the selector, that the primitive of a send has started. */
export function noteStarted(returnAddress: usize, started: usize): void {
  if (returnAddress < (CODE_START as usize)) return;
  const word = returnAddress - SendWord.Size + SendWord.Started;
  if (load<usize>(word) === MANY) return;
  if (load<usize>(word) === 0) store<usize>(word, takeRecord(MOST_STARTED * 4));
  for (let entry = load<usize>(word); entry < load<usize>(word) + MOST_STARTED * 4; entry += 4) {
    if (load<usize>(entry) === 0) store<usize>(entry, started);
    if (load<usize>(entry) === started) return;
  }
  store<usize>(word, MANY);
}

/** The class with no method dictionary at which the last lookup stopped, or nil. */
export let classWithoutMethods: Oop = NIL;

/** What the dictionaries from this class up hold for a selector: usually a method. 0 if nothing. */
export function lookUp(behavior: Oop, symbol: Oop): Oop {
  classWithoutMethods = NIL;
  let depth = 0;
  for (let each = behavior; hasSlots(each, 2); each = superclassOf(each)) {
    if (++depth > DEEPEST_HIERARCHY) stop(Fault.CyclicHierarchy);
    const dictionary = slotOf(each, BehaviorSlot.Methods);
    if (dictionary === NIL) {
      classWithoutMethods = each;
      return 0;
    }
    const found = lookUpIn(dictionary, symbol);
    if (found !== 0) return found;
  }
  return 0;
}

function lookUpIn(dictionary: Oop, symbol: Oop): Oop {
  if (!hasSlots(dictionary, MethodDictionarySlot.FirstSelector + 1)) return 0;
  const size = slotCount(dictionary) - MethodDictionarySlot.FirstSelector;
  const methods = slotOf(dictionary, MethodDictionarySlot.Methods);
  // Small dictionaries are searched whole, since Pharo does not hash them.
  const isSmall = size <= 8;
  let index = hashOf(symbol) & (size - 1);
  for (let probes = size; probes > 0; probes--) {
    const key = slotOf(dictionary, MethodDictionarySlot.FirstSelector + index);
    if (key === symbol) return hasSlots(methods, index + 1) && key !== NIL ? slotOf(methods, index) : 0;
    if (key === NIL && !isSmall) break;
    index = index + 1 === size ? 0 : index + 1;
  }
  return 0;
}

export function firstClassToSearch(target: Target): Oop {
  const above = target.selector.above;
  if (above === 0) return classAt(target.classIndex);
  return isBehavior(classAt(above)) ? superclassOf(classAt(above)) : NIL;
}

/** Call before an unbound target remembers a lookup, so that a flush will find it. */
function enlist(target: Target): void {
  if (target.isNotUnderstood !== 0) return;
  const selector = target.selector;
  target.nextOfSelector = selector.firstTarget;
  selector.firstTarget = target;
  noteUse(selector);
}

function noteUse(selector: Selector): void {
  if (selector.isInUse !== 0) return;
  selector.isInUse = 1;
  selector.nextInUse = firstInUse;
  firstInUse = selector;
}

export function markNotUnderstood(target: Target): void {
  enlist(target);
  target.isNotUnderstood = 1;
}

export function bind(target: Target, code: Code): void {
  enlist(target);
  const earlier = code.selector;
  if (earlier !== null && earlier.symbol !== target.selector.symbol) code.flags |= CodeFlag.HasAliases;
  code.selector = target.selector;
  target.code = code;
  target.start = code.start;
  target.access = accessOf(code);
}

function accessOf(code: Code): Access {
  const behavior = classAt(code.classIndex);
  const primitive = code.primitive;
  const isNumeric = primitive === 59 + code.argumentCount;
  const isText = primitive === 62 + code.argumentCount;
  if (code.argumentCount - 1 > 1 || !(isNumeric || isText) || !isBehavior(behavior)) return Access.None;
  if (code.classIndex < (ClassIndex.ByteArray as u32) && isSpecialShape(code.classIndex)) return Access.None;
  const format = instanceFormat(behavior);
  if (format === Format.Bytes) return isNumeric ? Access.Bytes : isSpur || primitive === 63 ? Access.Characters : 0;
  if (format === Format.Words && isNumeric) return Access.Words;
  return format === Format.Indexable && isNumeric && fixedSlotCount(behavior) === 0 ? Access.Slots : Access.None;
}

/** Immediates, floats and contexts are not what their class's format says. */
function isSpecialShape(classIndex: u32): bool {
  return classIndex !== ClassIndex.LargePositiveInteger && classIndex !== ClassIndex.LargeNegativeInteger;
}

function unbind(target: Target): void {
  target.code = NO_CODE;
  target.isAssumed = 0;
  target.isNotUnderstood = 0;
  target.start = changetype<usize>(target) + offsetof<Target>("resolveInstruction");
  target.access = Access.None;
}

/** Which targets a flush resets. */
export type TargetTest = (target: Target) => bool;

function flushTargetsOf(selector: Selector, isFlushed: TargetTest): void {
  for (let link = changetype<usize>(selector) + offsetof<Selector>("firstTarget"); load<usize>(link) !== 0;) {
    const target = load<Target>(link);
    if (target.code === NO_CODE || isFlushed(target)) {
      if (target.isAssumed !== 0) doubt(changetype<usize>(target));
      unbind(target);
      store<Target | null>(link, target.nextOfSelector);
    } else {
      link = changetype<usize>(target) + offsetof<Target>("nextOfSelector");
    }
  }
}

export function everyTarget(_target: Target): bool {
  return true;
}

export function hasStaleCode(target: Target): bool {
  return target.code.isStale;
}

export function flushSelector(symbol: Oop, isFlushed: TargetTest): void {
  let each = load<Selector | null>(selectorBucket(symbol));
  while (each !== null) {
    if (each.symbol === symbol) flushTargetsOf(each, isFlushed);
    each = each.next;
  }
}

export function flushTargets(isFlushed: TargetTest): void {
  let each = firstInUse;
  firstInUse = null;
  while (each !== null) {
    const selector = each;
    each = selector.nextInUse;
    selector.isInUse = 0;
    flushTargetsOf(selector, isFlushed);
    if (selector.firstTarget !== null) noteUse(selector);
  }
}

export function forgetAllTargets(): void {
  firstInUse = null;
  memory.fill(selectorBuckets, 0, SELECTOR_BUCKET_COUNT * 4);
  memory.fill(TARGET_BUCKETS, 0, TARGET_BUCKET_COUNT * 4);
}
