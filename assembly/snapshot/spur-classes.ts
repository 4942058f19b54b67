// The class table of a Spur file: the fifth object holds pages, which hold the classes by index.

import { isBehavior, setClassAt } from "../memory/classes";
import { wordBytes } from "../memory/format";
import { CLASS_TABLE, ClassIndex } from "../memory/layout";
import { NIL, objectAt } from "../memory/object";
import { entryCount, entryNumbered } from "./address-map";
import { loadWord } from "./file-header";
import { CLASS_PAGE_COUNT, CLASS_PAGE_SLOTS, HiddenClass } from "./file-layout";
import { entryFor, relocate } from "./relocation";
import { stored } from "./stored-object";
import { decodeHidden } from "./survey";

/** After nil, false, true and the free lists. */
const HIDDEN_ROOTS_NUMBER: u32 = 4;

let indexEnd: u32 = 0;

function isVisibleIndex(index: u32): bool {
  if (index >= (HiddenClass.End as u32)) return true;
  return index === ClassIndex.SmallInteger || index === ClassIndex.Character || index === ClassIndex.SmallFloat;
}

/** Notes where each class will be, while the file is still whole. */
export function readClassPages(run: usize): bool {
  if (entryCount <= HIDDEN_ROOTS_NUMBER || !decodeHidden(run, entryNumbered(HIDDEN_ROOTS_NUMBER))) return false;
  if (stored.wordCount < CLASS_PAGE_COUNT) return false;
  const pages = stored.body;
  for (let page: u32 = 0; page < CLASS_PAGE_COUNT; page++) {
    const pointer = loadWord(pages + page * wordBytes);
    if (relocate(pointer) === NIL) continue;
    if (!decodeHidden(run, entryFor(pointer)) || stored.wordCount !== CLASS_PAGE_SLOTS) return false;
    for (let slot: u32 = 0; slot < CLASS_PAGE_SLOTS; slot++) {
      const index = page * CLASS_PAGE_SLOTS + slot;
      const behavior = relocate(loadWord(stored.body + slot * wordBytes));
      if (behavior === NIL || !isVisibleIndex(index)) continue;
      store<u32>(index << 2, behavior as u32, CLASS_TABLE);
      indexEnd = index + 1;
    }
  }
  return true;
}

/** Enters the classes, once they are in memory. An entry that is no class is dropped. */
export function enterSpurClasses(): void {
  for (let index: u32 = 1; index < indexEnd; index++) {
    const behavior = objectAt(load<u32>(index << 2, CLASS_TABLE));
    if (behavior === 0) continue;
    if (isBehavior(behavior)) setClassAt(index, behavior);
    else store<u32>(index << 2, 0, CLASS_TABLE);
  }
}
