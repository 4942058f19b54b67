// Memory holds each boxed Float as a native double. Older formats store its high word first.

import { objectAfter } from "../memory/heap";
import { ClassIndex } from "../memory/layout";
import { bodyOf, byteCount, headerClassIndex, isWords, Oop } from "../memory/object";

/** `Float basicNew: 3` is no number, and keeps the order of its words. */
export function holdsDouble(object: Oop): bool {
  return headerClassIndex(object) === (ClassIndex.BoxedFloat as u32) && isWords(object) && byteCount(object) === 8;
}

export function swapFloatWords(address: usize): void {
  store<u64>(address, rotl<u64>(load<u64>(address), 32));
}

/** Turns round the Floats from `first` to the end of old space. */
export function swapFloatsFrom(first: Oop): void {
  for (let object = first; object !== 0; object = objectAfter(object)) {
    if (holdsDouble(object)) swapFloatWords(bodyOf(object));
  }
}
