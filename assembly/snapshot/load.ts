// Loading an image file. The host puts the file at the start of old space, and it becomes the heap there:
//
//   1. Survey the objects, which gives each its address and fills the address map, just above the file.
//   2. Slide the file and the map up by as much as widening will make the objects grow.
//   3. Widen the objects from first to last. The writing never catches up with the reading.
//   4. Enter the classes, and check what the VM takes for granted.
//
// So the only memory touched beyond the heap is the map's, which old space later grows into.

import { heapLimit, reserveMemory, setOldTop } from "../memory/allocation";
import { isSpur, wordBytes } from "../memory/format";
import { FIRST_OBJECT } from "../memory/heap";
import { OLD_START, Register, Special } from "../memory/layout";
import { Oop } from "../memory/object";
import { Root, setRoot, specialObject } from "../memory/roots";
import { beginMap, mapBytesFor, mapEnd, mapMovedBy } from "./address-map";
import { reverseEach } from "./byte-order";
import { assignClasses } from "./class-references";
import { enterFixedClasses } from "./classic-classes";
import {
  baseAddress,
  dataBytes,
  dataStart,
  firstSegmentBytes,
  isBigEndian,
  readHeader,
  specialObjectsAddress,
  storesHighWordFirst,
} from "./file-header";
import { BRIDGE_BYTES } from "./file-layout";
import { swapFloatsFrom } from "./floats";
import { LoadError } from "./load-error";
import { addSpan, forgetSpans, relocate } from "./relocation";
import { hasSpecialObjectsArray, heapIsSound } from "./soundness";
import { enterSpurClasses, readClassPages } from "./spur-classes";
import { mostObjectsIn } from "./stored-object";
import { greatestLead, survey, surveyedEnd } from "./survey";
import { widenSpans } from "./widen";

/** Decoding reads a header before it knows that the header is inside the file. */
const SLACK_BYTES: u32 = 1024;
/** Headers and padding make the lead inside an object a little more than at its end. */
const LEAD_MARGIN: i64 = 32;

/** Where the host must put a file of this size, or 0 if it is too large. Memory may grow. */
export function imageBuffer(byteCount: f64): usize {
  if (!(byteCount <= (heapLimit as f64))) return 0;
  return reserveMemory((OLD_START as u64) + (byteCount as u64) + SLACK_BYTES) ? (OLD_START as usize) : 0;
}

/** Loads the file at `imageBuffer`. A core loads one file, and is of no use if that fails. */
export function loadImage(byteCount: u32): LoadError {
  const error = readHeader(OLD_START, byteCount);
  if (error !== LoadError.None) return error;
  if (isBigEndian) reverseEach(dataStart, dataBytes, wordBytes);
  if (!findSpans()) return LoadError.Damaged;

  const map = (dataStart + dataBytes + 7) & ~7;
  if (!reserveMemory((map as u64) + mapBytesFor(dataBytes, mostObjectsIn(dataBytes)) + SLACK_BYTES))
    return LoadError.TooLarge;
  beginMap(map, dataBytes);
  if (!survey(dataStart, OLD_START)) return LoadError.Damaged;
  if (surveyedEnd - OLD_START > heapLimit) return LoadError.TooLarge;
  if (isSpur && !readClassPages(dataStart)) return LoadError.Damaged;

  const slide = (max<i64>(greatestLead + LEAD_MARGIN, 0) as u64) & ~7;
  if (!reserveMemory((mapEnd() as u64) + slide + SLACK_BYTES)) return LoadError.TooLarge;
  const run = dataStart + (slide as usize);
  if (slide !== 0) memory.copy(run, dataStart, mapEnd() - dataStart);
  mapMovedBy(slide as usize);
  if (!widenSpans(run, OLD_START, isBigEndian)) return LoadError.Damaged;
  setOldTop(surveyedEnd as usize);
  return finishHeap() ? LoadError.None : LoadError.Damaged;
}

/** A Spur file has segments. Each ends in a bridge: the gap to the next segment's address, and its size. */
function findSpans(): bool {
  forgetSpans();
  if ((baseAddress & 3) !== 0) return false;
  if (!isSpur) return addSpan(baseAddress, 0, dataBytes);
  let address = baseAddress;
  let offset: u32 = 0;
  for (let bytes = firstSegmentBytes; bytes !== 0;) {
    if (bytes < BRIDGE_BYTES || bytes > dataBytes - offset || (bytes & 7) !== 0) return false;
    if (!addSpan(address, offset, (bytes as u32) - BRIDGE_BYTES)) return false;
    offset += bytes as u32;
    const bridge = dataStart + offset - BRIDGE_BYTES;
    const gapWords = load<u8>(bridge, 7) === 0 ? 0 : (load<u64>(bridge) << 8) >> 8;
    address += bytes + gapWords * wordBytes;
    bytes = load<u64>(bridge, 8);
  }
  return offset !== 0;
}

function finishHeap(): bool {
  const specialObjects = relocate(specialObjectsAddress);
  if (specialObjects === 0) return false;
  setRoot(Root.SpecialObjects, specialObjects);
  if (!hasSpecialObjectsArray()) return false;
  if (isSpur) {
    enterSpurClasses();
  } else {
    enterFixedClasses();
    if (!assignClasses()) return false;
    store<Oop>(Register.CharacterTable, specialObject(Special.CharacterTable));
  }
  if (storesHighWordFirst) swapFloatsFrom(FIRST_OBJECT);
  return heapIsSound();
}
