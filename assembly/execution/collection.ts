// When to collect, and what the rest of the VM does around a collection. All of this needs a safe point
// and no compiled frames, and may leave no page running.

import { dropDeadCode, forgetAllCode } from "../code/codes";
import { clearDoubts, doubt } from "../code/doubts";
import { everyTarget, flushTargets, forgetAllTargets, hasStaleCode } from "../code/targets";
import { emptyZone, zoneIsCrowded } from "../code/zone";
import { Fault, stop } from "../faults";
import { activityEnded, clock, jitEvent } from "../imports";
import {
  collectionIsDue,
  fullCollectionMark,
  heapLimit,
  oldBytes,
  oldTop,
  requestCollection,
  resetEden,
  setFullCollectionMark,
} from "../memory/allocation";
import {
  allForwardersAreGone,
  followSlot,
  oldForwardersExist,
  sweepForwarders,
  youngForwardersAreGone,
} from "../memory/become";
import { retireMissingClasses } from "../memory/classes";
import { compact, mournAfterCompaction } from "../memory/compactor";
import { forgetFieldBounds, noteInstance } from "../memory/fields";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { EDEN_START, OLD_START, ProcessSlot, Register, Special } from "../memory/layout";
import { markLiveObjects } from "../memory/marker";
import { forwardersExist, isClosure, NIL, setSlot } from "../memory/object";
import { Root, root, setSpecialObject, specialObject } from "../memory/roots";
import { mournAfterScavenge, oldSpaceIsClean, scavenge, survivorBytes } from "../memory/scavenger";
import { verifyHeap } from "../memory/verifier";
import { jitMode } from "../settings";
import { count, countChange, counterAt } from "../statistics";
import { Activity, Counter, JitMode } from "../status";
import { pauseCompiledCode } from "./compiled";
import { detachFrames, willMutate } from "./contexts";
import { signalSoon } from "./events";
import { JitEvent } from "./frame-layout";
import { activeProcess, hasActiveProcess } from "./scheduler";
import { visitStack } from "./stack";

const MB: u32 = 1 << 20;
/** Eden starts small, for short runs, and grows for a program that keeps what it makes. */
const SMALLEST_EDEN: u32 = 2 * MB;
const USUAL_EDEN: u32 = 4 * MB;
const LARGEST_EDEN: u32 = OLD_START - EDEN_START - 2 * MB;
const LEAST_GROWTH: u64 = 32 * MB;
/** What the image may still use after it has been told that space is low. */
const LOW_SPACE_SHARE = 8;
const STRESSED_SCAVENGES_PER_CHECK = 512;
const STRESSED_SCAVENGES_PER_FULL = 8192;

let edenBytes: u32 = SMALLEST_EDEN;
let stressedEden: u32 = 0;
let isWatchingSpace = true;
/** When forwarders will have cost, in time without compiled code, as much as removing them does. */
let sweepTime: f64 = Infinity;
/** The bytes that the last sweep went through in a microsecond. */
let sweepSpeed: f64 = 4000;

/** For tests: collects at the first safe point after this many bytes, and verifies the heap every so often. */
export function stressCollector(bytes: u32): void {
  stressedEden = bytes;
  requestCollection();
}

export function startCollector(): void {
  retireMissingClasses();
  oldSpaceIsClean();
  limitEden();
  resetEden(edenBytes);
  planFullCollection();
}

/** What one scavenge tenures must not leap over the margin in which the image hears that space is low. */
function limitEden(): void {
  const share = (heapLimit / (4 * LOW_SPACE_SHARE)) as u32;
  edenBytes = stressedEden !== 0 ? stressedEden : min(edenBytes, share | 8) & ~7;
}

function lowSpaceMark(): u64 {
  return heapLimit - heapLimit / LOW_SPACE_SHARE;
}

function planFullCollection(): void {
  const limit = oldBytes() < lowSpaceMark() ? lowSpaceMark() : heapLimit;
  setFullCollectionMark(OLD_START + min(oldBytes() + max(oldBytes(), LEAST_GROWTH), limit));
}

export function watchSpace(isOn: bool): void {
  isWatchingSpace = isOn;
}

function isTurnOf(period: u32): bool {
  return (counterAt(Counter.Scavenges) as u32) % period === 0;
}

export function collectYoung(tenuresAll: bool): void {
  const start = clock();
  const before = oldTop;
  scavenge(tenuresAll);
  const kept = survivorBytes() + ((oldTop - before) as u32);
  if (!tenuresAll && kept > edenBytes >> 3) edenBytes = min(edenBytes << 1, LARGEST_EDEN);
  else if (counterAt(Counter.Scavenges) > 8) edenBytes = max(edenBytes - (edenBytes >> 4), USUAL_EDEN) & ~7;
  limitEden();
  resetEden(edenBytes);
  youngForwardersAreGone();
  if (stressedEden !== 0 && (tenuresAll || isTurnOf(STRESSED_SCAVENGES_PER_CHECK))) verifyHeap();
  mournAfterScavenge();
  // A program that scavenges by hand never fills eden, and must still meet the heap limit.
  if ((oldTop as u64) > fullCollectionMark) requestCollection();
  countChange(Counter.Scavenges);
  activityEnded(Activity.Scavenge, start);
}

/** Mourning makes objects, so one scavenge may not be enough. */
export function tenureAll(): void {
  do collectYoung(true);
  while (load<u32>(Register.EdenTop) !== EDEN_START);
}

export function collectAsNeeded(): void {
  if (zoneIsCrowded()) forgetTranslations();
  collectYoung(false);
  if ((oldTop as u64) > fullCollectionMark || (stressedEden !== 0 && isTurnOf(STRESSED_SCAVENGES_PER_FULL)))
    collectGarbage();
}

export function collectIfDue(): void {
  if (collectionIsDue()) collectAsNeeded();
}

export function collectGarbage(): void {
  detachFrames();
  tenureAll();
  const start = clock();
  markLiveObjects();
  compact();
  oldSpaceIsClean();
  allForwardersAreGone();
  store<u32>(Register.EdenTop, OLD_START);
  mournAfterCompaction();
  resetEden(edenBytes);
  if (dropDeadCode()) {
    flushTargets(hasStaleCode);
    pauseCompiledCode();
  }
  planFullCollection();
  count(Counter.FullCollections);
  activityEnded(Activity.FullCollection, start);
  checkSpace();
}

function checkSpace(): void {
  if (oldBytes() > heapLimit) stop(Fault.OutOfMemory);
  if (oldBytes() <= lowSpaceMark() || !isWatchingSpace) return;
  isWatchingSpace = false;
  const isUnnamed = specialObject(Special.ProcessSignalingLowSpace) === NIL;
  if (isUnnamed && hasActiveProcess()) setSpecialObject(Special.ProcessSignalingLowSpace, activeProcess());
  signalSoon(Special.LowSpaceSemaphore);
}

export function noteForwarders(): void {
  if (!forwardersExist) return;
  pauseCompiledCode();
  const cost = oldForwardersExist ? (oldBytes() as f64) / sweepSpeed : 100;
  sweepTime = min(sweepTime, clock() + 2 * cost);
}

export function forwardersShouldGo(): bool {
  if (!forwardersExist) sweepTime = Infinity;
  return forwardersExist && jitMode !== JitMode.Off && clock() >= sweepTime;
}

export function removeForwarders(): void {
  // Tenuring would make the next forwarder an old one, where a program changes the same object again and again.
  if (oldForwardersExist) tenureAll();
  else collectYoung(false);
  sweepTime = Infinity;
  if (!forwardersExist) return;
  const start = clock();
  visitStack(followSlot);
  sweepForwarders();
  sweepSpeed = (oldBytes() as f64) / max(clock() - start, 1);
  activityEnded(Activity.ForwarderSweep, start);
}

function renewFieldBounds(dropsHints: bool): void {
  detachFrames();
  tenureAll();
  if (forwardersExist) removeForwarders();
  forgetFieldBounds();
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    if (dropsHints && isClosure(object)) willMutate(object);
    noteInstance(object);
  }
}

/** After a change of hierarchy or shape. Compiled code stays if its lookups and shapes turn out the same. */
export function forgetLookups(): void {
  dropDeadCode();
  flushTargets(everyTarget);
  doubt(0);
  pauseCompiledCode();
}

/** After a `become:` of classes. */
export function forgetReplacedClasses(): void {
  renewFieldBounds(false);
  forgetLookups();
}

/** Empties the code zone, and with it every cache and all compiled code. */
export function forgetTranslations(): void {
  if (counterAt(Counter.Translations) === 0 && !zoneIsCrowded()) return;
  renewFieldBounds(true);
  emptyZone();
  forgetAllCode();
  forgetAllTargets();
  clearDoubts();
  jitEvent(JitEvent.Reset, 0, 0);
}

/** Leaves the heap as an image file holds it. The active process keeps running afterwards. */
export function settleHeap(): void {
  detachFrames();
  if (hasActiveProcess()) setSlot(activeProcess(), ProcessSlot.SuspendedContext, root(Root.ActiveContext));
  collectGarbage();
  tenureAll();
}
