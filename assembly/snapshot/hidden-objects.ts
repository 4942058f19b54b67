// What a Spur VM expects in a file besides the image's objects: after nil, false and true, its free
// lists, its roots, the pages of its class table and its queue of mourners; and at the end, a bridge to no further segment.

import { classAt, classTableEnd, hasClassAt } from "../memory/classes";
import { wordBytes } from "../memory/format";
import { ClassIndex, FORMAT_SHIFT, Format, PINNED_BIT } from "../memory/layout";
import { follow, NIL, Oop } from "../memory/object";
import { storeWord } from "./file-header";
import { CLASS_PAGE_SLOTS, HiddenClass, MOURNERS_ROOT, MOURNERS_SLOTS, ROOT_SLOTS } from "./file-layout";
import { PointerEncoder, spurBytesFor, writeSpurHeader } from "./narrow";

const HIDDEN_ARRAY: u32 = (Format.Indexable << FORMAT_SHIFT) | HiddenClass.Array;
const MARKED_BIT: u32 = 1 << 23;

/** Cog stops at the first missing page, and never looks for the first two. */
function pageCount(): u32 {
  return max<u32>((classTableEnd + CLASS_PAGE_SLOTS - 1) / CLASS_PAGE_SLOTS, 2);
}

/** One for each bit of a word. */
function freeListCount(): u32 {
  return wordBytes << 3;
}

export function hiddenObjectBytes(): u32 {
  const pages = pageCount() * spurBytesFor(CLASS_PAGE_SLOTS);
  return spurBytesFor(freeListCount()) + spurBytesFor(ROOT_SLOTS) + pages + spurBytesFor(MOURNERS_SLOTS);
}

/** The table also names a class for a SmallInteger's other tag, and for the hidden arrays. */
function classForFile(index: u32): Oop {
  if (index === 3 && wordBytes === 4) return classForFile(ClassIndex.SmallInteger);
  if (index === (HiddenClass.Array as u32)) return classForFile(ClassIndex.Array);
  return hasClassAt(index) ? follow(classAt(index)) : NIL;
}

/** Answers its body. */
function writeZeroWords(start: usize, count: u32): usize {
  const header: u32 =
    wordBytes === 8
      ? (Format.DoubleWords << FORMAT_SHIFT) | HiddenClass.DoubleWords
      : (Format.Words << FORMAT_SHIFT) | HiddenClass.Words;
  const body = writeSpurHeader(start, count, header, 0);
  memory.fill(body, 0, count * wordBytes);
  return body;
}

/** `address` is the one that `start` has in the file's own pointers. */
export function writeHiddenObjects(start: usize, address: u64, encode: PointerEncoder): void {
  writeZeroWords(start, freeListCount());

  const rootsStart = start + spurBytesFor(freeListCount());
  const roots = writeSpurHeader(rootsStart, ROOT_SLOTS, HIDDEN_ARRAY, 0);
  for (let slot: u32 = 0; slot < ROOT_SLOTS; slot++) storeWord(roots + slot * wordBytes, encode(NIL));

  let pageStart = rootsStart + spurBytesFor(ROOT_SLOTS);
  for (let page: u32 = 0; page < pageCount(); page++, pageStart += spurBytesFor(CLASS_PAGE_SLOTS)) {
    const body = writeSpurHeader(pageStart, CLASS_PAGE_SLOTS, HIDDEN_ARRAY, 0);
    storeWord(roots + page * wordBytes, address + ((body - 8 - start) as u64));
    for (let slot: u32 = 0; slot < CLASS_PAGE_SLOTS; slot++) {
      storeWord(body + slot * wordBytes, encode(classForFile(page * CLASS_PAGE_SLOTS + slot)));
    }
  }

  const mourners = writeZeroWords(pageStart, MOURNERS_SLOTS);
  storeWord(mourners + wordBytes, MOURNERS_ROOT);
  storeWord(roots + MOURNERS_ROOT * wordBytes, address + ((mourners - 8 - start) as u64));
}

export function writeLastBridge(start: usize): void {
  writeSpurHeader(start, 0, PINNED_BIT | (Format.Words << FORMAT_SHIFT) | HiddenClass.Bridge, MARKED_BIT);
}
