// Saving a settled heap as an image file. One pass gives each object its address in the file. A second
// writes the objects, in the order that they have in memory, a chunk at a time, so that linear memory
// never holds a second copy of the heap. The address map and the chunk lie in the scratch space above
// the heap, so the core must do nothing else between the first call and the last.

import { oldTop, reserveMemory } from "../memory/allocation";
import { isSpur } from "../memory/format";
import { hashField } from "../memory/hash";
import { FIRST_OBJECT, objectAfter } from "../memory/heap";
import { OLD_START } from "../memory/layout";
import { headerClassIndex, Oop, TRUE } from "../memory/object";
import { Root, root } from "../memory/roots";
import { addEntry, beginMap, entryAtOffset, mapBytesFor, mapEnd, targetOf } from "./address-map";
import { headerBytes, writeHeader } from "./file-header";
import { BRIDGE_BYTES } from "./file-layout";
import { hiddenObjectBytes, writeHiddenObjects, writeLastBridge } from "./hidden-objects";
import { narrowClassicObject, narrowSpurObject, prefixBytes, storedBytes } from "./narrow";
import { heapIsSound } from "./soundness";

const BASE_ADDRESS: u32 = 0x10000;
/** A chunk ends with the object that takes it past this size. */
const CHUNK_BYTES: u32 = 1 << 18;

let chunk: usize = 0;
let fileDataBytes: u32 = 0;
let hiddenObjectsAddress: u64 = 0;
let nextObject: Oop = 0;
let metStrayPointer: bool = false;

/** Answers the size of the file, or 0 if there is no memory for saving or the file could not be loaded again. */
export function beginSave(): f64 {
  nextObject = 0;
  metStrayPointer = false;
  const heapBytes = (oldTop - OLD_START) as u32;
  if (!heapIsSound() || !reserveMemory((oldTop as u64) + mapBytesFor(heapBytes, countObjects()))) return 0;
  beginMap(oldTop, heapBytes);

  let address = BASE_ADDRESS as u64;
  let largest: u32 = 0;
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) {
    const bytes = storedBytes(object);
    addEntry((object as u32) - OLD_START, (address as u32) + prefixBytes(object), 0);
    address += bytes;
    largest = max(largest, bytes);
    if (object !== TRUE || !isSpur) continue;
    hiddenObjectsAddress = address;
    address += hiddenObjectBytes();
  }
  fileDataBytes = (address as u32) - BASE_ADDRESS + (isSpur ? BRIDGE_BYTES : 0);

  chunk = mapEnd();
  const room = (CHUNK_BYTES as u64) + largest + BRIDGE_BYTES + (isSpur ? hiddenObjectBytes() : 0);
  if (!reserveMemory((chunk as u64) + room)) return 0;
  nextObject = FIRST_OBJECT;
  return (headerBytes() as f64) + (fileDataBytes as f64);
}

function countObjects(): u32 {
  let count: u32 = 0;
  for (let object = FIRST_OBJECT; object !== 0; object = objectAfter(object)) count++;
  return count;
}

function addressInFile(object: Oop): u64 {
  const offset = (object as u64) - OLD_START;
  const entry = offset < ((oldTop - OLD_START) as u64) ? entryAtOffset(offset as u32) : 0;
  if (entry !== 0) return targetOf(entry);
  metStrayPointer = true;
  return 0;
}

export function savedChunk(): usize {
  return chunk;
}

/**
 * Puts the next part of the file at `savedChunk` and answers its size. Answers 0 after the last part, and
 * also before it if the heap turns out not to be settled, so the sizes must be checked against the file's.
 */
export function saveNextChunk(): u32 {
  let top = chunk;
  if (nextObject === FIRST_OBJECT) {
    const specialObjects = addressInFile(root(Root.SpecialObjects));
    writeHeader(top, fileDataBytes, BASE_ADDRESS, specialObjects, isSpur ? fileDataBytes : 0);
    top += headerBytes();
  }
  for (; nextObject !== 0 && top - chunk < CHUNK_BYTES; nextObject = objectAfter(nextObject)) {
    top = isSpur ? writeSpurObject(nextObject, top) : writeClassicObject(nextObject, top);
  }
  return metStrayPointer ? 0 : ((top - chunk) as u32);
}

function writeClassicObject(object: Oop, start: usize): usize {
  narrowClassicObject(object, start, addressInFile);
  return start + storedBytes(object);
}

function writeSpurObject(object: Oop, start: usize): usize {
  narrowSpurObject(object, start, headerClassIndex(object), hashField(object), addressInFile);
  const end = start + storedBytes(object);
  if (object === TRUE) {
    writeHiddenObjects(end, hiddenObjectsAddress, addressInFile);
    return end + hiddenObjectBytes();
  }
  if (objectAfter(object) !== 0) return end;
  writeLastBridge(end);
  return end + BRIDGE_BYTES;
}
