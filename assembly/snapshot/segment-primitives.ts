// Primitives 98 and 99, which store and load image segments. Native VMs shorten the arrays, and make the
// objects, where the arrays lie. Here objects change size, so the arrays are replaced as by `becomeForward:`.

import { forgetTranslations, noteForwarders } from "../execution/collection";
import { hasCompiledFrames } from "../execution/compiled";
import { detachFrames, detachPage, fieldsAreInPlace, willMutate } from "../execution/contexts";
import { returnFromTop } from "../execution/returns";
import { pageAt, pagesEverUsed, runningPage } from "../execution/stack";
import { allocate, extendOldSpace, newArray, newBits, writeHeader } from "../memory/allocation";
import { followSlot, forward } from "../memory/become";
import { isSpur } from "../memory/format";
import { hashField, setHashField } from "../memory/hash";
import { objectAfter } from "../memory/heap";
import { Format, IN_CODE_BIT } from "../memory/layout";
import {
  bodyOf,
  bytesForSlots,
  endOf,
  formatOf,
  hasFlag,
  headerClassIndex,
  isArray,
  isForwarder,
  isReadOnly,
  isWords,
  isYoung,
  Oop,
  rememberIfOld,
  setRawSlot,
  setSlot,
  slotCount,
  slotOf,
  startOf,
} from "../memory/object";
import { visitRoots } from "../memory/roots";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { define } from "../primitives/table";
import { Answer } from "../status";
import { entryCount } from "./address-map";
import { adoptSegment, segmentVersion, widenSegment } from "./segment-load";
import { outPointerCount, segmentBytes, storeSegment } from "./segment-store";

export function defineImageSegments(): void {
  define(98, 3, storeImageSegment);
  define(99, 2, loadImageSegment);
}

/** Only after the primitive has returned from its frame. */
function replace(object: Oop, replacement: Oop): void {
  detachFrames();
  setHashField(replacement, hashField(object));
  forward(object, replacement);
  visitRoots(followSlot);
  if (hasFlag(object, IN_CODE_BIT)) forgetTranslations();
  noteForwarders();
}

/** A waiting process may belong in the segment, and then its frames must not count as roots. */
function detachWaitingPages(): void {
  for (let index: u32 = 0; index < pagesEverUsed; index++) {
    if (pageAt(index).bottom !== 0 && pageAt(index) !== runningPage) detachPage(pageAt(index));
  }
}

/** `storeSegmentFor: roots into: words outPointers: array`, which leaves both arrays cut to what they hold. */
function storeImageSegment(call: Call): Oop {
  const roots = call.argument(0);
  const words = call.argument(1);
  const outPointers = call.argument(2);
  if (!isArray(roots) || !isWords(words) || !isArray(outPointers) || roots === outPointers) {
    return fail(PrimitiveError.BadArgument);
  }
  if (isReadOnly(words) || isReadOnly(outPointers)) return fail(PrimitiveError.NoModification);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  detachWaitingPages();
  for (let index: u32 = 0; index < slotCount(roots); index++) fieldsAreInPlace(slotOf(roots, index));
  const error = storeSegment(roots, words, outPointers);
  if (error !== 0) return fail(error);

  const shortWords = newBits(headerClassIndex(words), Format.Words, segmentBytes >> 2);
  memory.copy(bodyOf(shortWords), bodyOf(words), segmentBytes);
  const shortOutPointers = allocate(headerClassIndex(outPointers), Format.Indexable, outPointerCount);
  for (let index: u32 = 0; index < outPointerCount; index++)
    setSlot(shortOutPointers, index, slotOf(outPointers, index));
  returnFromTop(call.receiver);
  replace(words, shortWords);
  replace(outPointers, shortOutPointers);
  return Answer.Transferred;
}

/** `loadSegmentFrom: words outPointers: array`, which answers the array of roots. */
function loadImageSegment(call: Call): Oop {
  const words = call.argument(0);
  const outPointers = call.argument(1);
  if (!isWords(words) || !isArray(outPointers)) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(words)) return fail(PrimitiveError.NoModification);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  return isSpur ? loadSpurSegment(words, outPointers) : loadClassicSegment(words, outPointers);
}

/** The words become an Array of the loaded objects. */
function loadSpurSegment(words: Oop, outPointers: Oop): Oop {
  const error = widenSegment(words, outPointers, 0);
  if (error !== 0) return fail(error);
  const roots = adoptSegment();
  const loaded = newArray(entryCount);
  let object = roots;
  for (let index: u32 = 0; index < entryCount; index++, object = objectAfter(object)) setRawSlot(loaded, index, object);
  returnFromTop(roots);
  replace(words, loaded);
  return Answer.Transferred;
}

/**
 * The image finds the loaded objects by `nextObject`, from the words, cut to their version, up to the
 * object that followed the words before. So those two move to either side of the loaded objects.
 */
function loadClassicSegment(words: Oop, outPointers: Oop): Oop {
  let marker = isYoung(words) ? 0 : objectAfter(words);
  while (marker !== 0 && isForwarder(marker)) marker = objectAfter(marker);
  if (marker !== 0) willMutate(marker);
  const error = widenSegment(words, outPointers, bytesForSlots(1));
  if (error !== 0) return fail(error);
  const vestige = writeHeader(extendOldSpace(bytesForSlots(1)), headerClassIndex(words), Format.Words + 1, 1);
  setRawSlot(vestige, 0, segmentVersion);
  const roots = adoptSegment();
  const movedMarker = marker !== 0 ? copyToEndOfOldSpace(marker) : 0;
  returnFromTop(roots);
  replace(words, vestige);
  if (marker !== 0) replace(marker, movedMarker);
  return Answer.Transferred;
}

function copyToEndOfOldSpace(object: Oop): Oop {
  const start = extendOldSpace(endOf(object) - startOf(object));
  const copy = writeHeader(start, headerClassIndex(object), formatOf(object), slotCount(object));
  memory.copy(bodyOf(copy), bodyOf(object), slotCount(object) << 3);
  rememberIfOld(copy);
  return copy;
}
