// The one table of the core's primitives. Each family enters its own, with the numbers of arguments that
// it accepts, so a primitive never sees another count. What is not here, the host may have.

import { isSpur } from "../memory/format";
import { bodyOf, byteCount, isBytes, Oop } from "../memory/object";
import { Primitive } from "./call";

@unmanaged
export class PrimitiveEntry {
  run!: Primitive;
  /** Bit n is set if it accepts n arguments. */
  argumentCounts!: u32;
  module!: string;
  name!: string;

  get needsFrame(): bool {
    return (this.argumentCounts & FRAMELESS) === 0;
  }
}

const NUMBERED_COUNT: u32 = 1024;
const NAMED_CAPACITY: u32 = 512;
const SPUR_ONLY: u32 = 1 << 31;
const FRAMELESS: u32 = 1 << 30;
const ENTRY_BYTES: u32 = 16;
const entries = memory.data((NUMBERED_COUNT + NAMED_CAPACITY) * ENTRY_BYTES, 4);
let entryCount = NUMBERED_COUNT;

function entryAt(index: u32): PrimitiveEntry {
  return changetype<PrimitiveEntry>(entries + index * ENTRY_BYTES);
}

/** Accepts from `fewest` to `most` arguments. */
export function defineVariadic(index: u32, fewest: u32, most: u32, run: Primitive): void {
  entryAt(index).run = run;
  entryAt(index).argumentCounts = ((2 << most) - 1) & ~((1 << fewest) - 1);
}

export function define(index: u32, argumentCount: u32, run: Primitive): void {
  defineVariadic(index, argumentCount, argumentCount, run);
}

/** For a number that older images give to a file, sound or serial primitive of the host. */
export function defineForSpur(index: u32, fewest: u32, most: u32, run: Primitive): void {
  defineVariadic(index, fewest, most, run);
  entryAt(index).argumentCounts |= SPUR_ONLY;
}

/** The module is "" for a primitive of the VM itself. */
export function defineNamedVariadic(module: string, name: string, fewest: u32, most: u32, run: Primitive): void {
  assert(entryCount < NUMBERED_COUNT + NAMED_CAPACITY);
  entryAt(entryCount).module = module;
  entryAt(entryCount).name = name;
  defineVariadic(entryCount++, fewest, most, run);
}

export function defineNamed(module: string, name: string, argumentCount: u32, run: Primitive): void {
  defineNamedVariadic(module, name, argumentCount, argumentCount, run);
}

/**
 * Says that generated code may call the primitives so far with no frame open. Each sees only its operands, or else
 * answers NeedsFrames before it has changed anything.
 */
export function markFrameless(): void {
  for (let index: u32 = 0; index < entryCount; index++) {
    if (entryAt(index).argumentCounts !== 0) entryAt(index).argumentCounts |= FRAMELESS;
  }
}

export function numberedPrimitive(index: u32): PrimitiveEntry | null {
  const counts = index < NUMBERED_COUNT ? entryAt(index).argumentCounts : 0;
  return counts !== 0 && (isSpur || (counts & SPUR_ONLY) === 0) ? entryAt(index) : null;
}

export function namedPrimitive(module: Oop, name: Oop): PrimitiveEntry | null {
  for (let index = NUMBERED_COUNT; index < entryCount; index++) {
    const entry = entryAt(index);
    if (spells(name, entry.name) && spells(module, entry.module)) return entry;
  }
  return null;
}

/** Anything but a byte object, such as nil, spells the empty text. */
export function spells(oop: Oop, text: string): bool {
  if (!isBytes(oop)) return text.length === 0;
  if (byteCount(oop) !== (text.length as u32)) return false;
  for (let index = 0; index < text.length; index++) {
    if (load<u8>(bodyOf(oop) + index) !== text.charCodeAt(index)) return false;
  }
  return true;
}
