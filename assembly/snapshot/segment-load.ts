// Turns the words of an image segment into objects at the end of old space, by the same passes that load
// a file. It works on a copy of the words, and the heap does not own the objects until all are known good.

import { hasRoomFor, newByteArray, oldTop, reserveMemory, setOldTop } from "../memory/allocation";
import { indexOfClass, isBehavior } from "../memory/classes";
import { fieldBound, noteInstance, pointerSlotsOf } from "../memory/fields";
import { formatVersion, isSpur } from "../memory/format";
import { objectAfter, pointerCount } from "../memory/heap";
import {
  bodyOf,
  byteCount,
  isYoung,
  Oop,
  objectAt,
  objectStartingAt,
  rawSlot,
  rememberIfOld,
  setClassIndex,
} from "../memory/object";
import { PrimitiveError } from "../status";
import { beginMap, entryCount, entryNumbered, mapBytesFor, noteOf, targetOf } from "./address-map";
import { reverseEach } from "./byte-order";
import { assignClasses, classForReference } from "./class-references";
import { swapFloatsFrom } from "./floats";
import { addSpan, forgetSpans, setOutPointers } from "./relocation";
import {
  BIG_ENDIAN_MARK,
  firstInPointer,
  firstOutPointer,
  LITTLE_ENDIAN_MARK,
  SISTA_BIT,
  versionBytes,
} from "./segment-layout";
import { hasSoundShape } from "./soundness";
import { expectSegments, mostObjectsIn } from "./stored-object";
import { survey, surveyedEnd } from "./survey";
import { widenSpans } from "./widen";

/** Decoding reads a header before it knows that the header is inside the segment. */
const SLACK_BYTES: u32 = 32;

let run: usize = 0;
/** Of the surveyed segment, in the byte order of this machine. */
export let segmentVersion: u32 = 0;

function isReadable(version: u32): bool {
  const format = version & 0xffffff;
  const mark = version >> 24;
  if (isSpur) return mark === LITTLE_ENDIAN_MARK && (format | SISTA_BIT) === (formatVersion | SISTA_BIT);
  return (mark === LITTLE_ENDIAN_MARK || mark === BIG_ENDIAN_MARK) && (format === 6502 || (format | 1) === 6505);
}

/**
 * Checks a segment and widens its objects into the scratch space, `gapBytes` above old space. Answers 0,
 * and then nothing may be allocated before `adoptSegment`, or else a `PrimitiveError`.
 */
export function widenSegment(words: Oop, outPointers: Oop, gapBytes: u32): i32 {
  if (byteCount(words) <= versionBytes()) return PrimitiveError.BadArgument;
  const bytes = byteCount(words) - versionBytes();
  const firstWord = load<u32>(bodyOf(words));
  segmentVersion = isReadable(firstWord) ? firstWord : bswap<u32>(firstWord);
  if (!isReadable(segmentVersion)) return PrimitiveError.BadArgument;

  const mapOffset = (bytes + SLACK_BYTES) & ~7;
  const scratchBytes = (mapOffset as u64) + mapBytesFor(bytes, mostObjectsIn(bytes));
  if (!hasRoomFor(scratchBytes)) return PrimitiveError.NoMemory;
  run = bodyOf(newByteArray(scratchBytes as u32));
  memory.copy(run, bodyOf(words) + versionBytes(), bytes);
  if (segmentVersion !== firstWord) reverseEach(run, bytes, 4);

  expectSegments();
  forgetSpans();
  addSpan(firstInPointer(), 0, bytes);
  setOutPointers(outPointers, firstOutPointer());
  beginMap(run + mapOffset, bytes);
  const start = oldTop + gapBytes;
  if (!survey(run, start) || surveyedEnd === (start as u64)) return PrimitiveError.Inappropriate;
  if (!hasRoomFor(surveyedEnd - oldTop) || !reserveMemory(surveyedEnd)) return PrimitiveError.NoMemory;
  if (!widenSpans(run, start, isFromBigEndian())) return PrimitiveError.BadIndex;
  return classesAreFit(start) ? 0 : PrimitiveError.Inappropriate;
}

function isFromBigEndian(): bool {
  return segmentVersion >> 24 === BIG_ENDIAN_MARK;
}

/** A class inside the segment must not enter the class table yet. It will get no index that the VM knows. */
function classesAreFit(start: usize): bool {
  for (let number: u32 = 0; number < entryCount; number++) {
    const object = objectAt(targetOf(entryNumbered(number)));
    if (object === 0) continue;
    const behavior = classForReference(noteOf(entryNumbered(number)));
    if (behavior === 0 || !isBehavior(behavior)) return false;
    if ((behavior as usize) >= start) continue;
    setClassIndex(object, indexOfClass(behavior));
    if (!hasSoundShape(object) || pointerSlotsOf(object) < fieldBound(indexOfClass(behavior))) return false;
  }
  return true;
}

/** Makes the widened objects the last of old space, which must have been filled up to them. Answers the first. */
export function adoptSegment(): Oop {
  const first = objectStartingAt(oldTop);
  setOldTop(surveyedEnd as usize);
  assignClasses();
  if ((segmentVersion & 1) === 0 || isFromBigEndian()) swapFloatsFrom(first);
  for (let object = first; object !== 0; object = objectAfter(object)) {
    noteInstance(object);
    for (let index = pointerCount(object); index-- > 0;) if (isYoung(rawSlot(object, index))) rememberIfOld(object);
  }
  return first;
}
