// The current operation: the fields of a BitBlt object, checked, and the rectangle that clipping leaves.
// It holds addresses, so it lasts for one primitive.

import { bodyOf, elementCount, isReadOnly, isWords, NIL, Oop, slotOf } from "../../memory/object";
import { noteWork } from "../../primitives/effort";
import { PrimitiveError } from "../../status";
import { beginReading, coordinateField, int32Field, isRecord, misread } from "../fields";
import { clearColorMap, loadColorMap, table } from "./color-map";
import { setInk } from "./pixel-rules";
import { Rule } from "./rules";
import { reserveBand } from "./staging";
import { destination, FormSlot, source } from "./surface";

export enum BitBltSlot {
  Destination,
  Source,
  Halftone,
  Rule,
  X,
  Y,
  Width,
  Height,
  SourceX,
  SourceY,
  ClipX,
  ClipY,
  ClipWidth,
  ClipHeight,
  ColorMap,
  Count,
}

/** One axis of the operation. What the image asks for has 64 bits, so that clipping cannot overflow. */
@unmanaged
export class Axis {
  origin!: i64;
  extent!: i64;
  sourceOrigin!: i64;
  clipStart!: i64;
  clipEnd!: i64;
  // After clipping.
  start!: i32;
  length!: i32;
  sourceStart!: i32;

  /** `slot` is the axis's first; the others follow at every second slot. */
  load(bitBlt: Oop, slot: u32, size: i32): void {
    this.origin = inline.always(coordinateField(bitBlt, slot, 0));
    this.extent = inline.always(coordinateField(bitBlt, slot + 2, size));
    this.sourceOrigin = hasSource ? inline.always(coordinateField(bitBlt, slot + 4, 0)) : 0;
    const clipOrigin = inline.always(coordinateField(bitBlt, slot + 6, 0));
    this.clipStart = max<i64>(clipOrigin, 0);
    this.clipEnd = min<i64>(clipOrigin + inline.always(coordinateField(bitBlt, slot + 8, size)), size);
  }

  longest(): u64 {
    return max<i64>(min(this.extent, this.clipEnd - this.clipStart), 0);
  }

  /** False if nothing is left. A negative size stands for a source with no bounds. */
  clip(sourceSize: i32): bool {
    let start = max(this.origin, this.clipStart);
    let end = min(this.origin + this.extent, this.clipEnd);
    const offset = this.origin - this.sourceOrigin;
    if (sourceSize >= 0) {
      start = max(start, offset);
      end = min(end, offset + sourceSize);
    }
    this.start = start as i32;
    this.length = (end - start) as i32;
    this.sourceStart = (start - offset) as i32;
    return start < end;
  }
}

export const across = changetype<Axis>(memory.data(offsetof<Axis>(), 8));
export const down = changetype<Axis>(memory.data(offsetof<Axis>(), 8));

export let rule: Rule = Rule.Store;
export let hasSource: bool = false;
/** The address of the halftone's words, one for each row, which repeat. */
export let halftone: usize = 0;
export let halftoneRows: u32 = 1;
export const ALL_ONES = memory.data<i32>([-1, -1, -1, -1], 16);

export const LOADED = 0;

export function sumsDifferences(): bool {
  return rule === Rule.SumDifferences || rule === Rule.SumWordDifferences;
}

export function tallies(): bool {
  return rule === Rule.Tally || rule === Rule.TallyWords;
}

/** More than this in one primitive is left to Smalltalk, which can be interrupted. */
const MOST_PIXELS = (1 << 29) as f64;

/** Of the pixels that one copy can write, wherever it is moved to. */
function largestArea(): u64 {
  return across.longest() * down.longest();
}

export function isTooMuchWork(copies: i64): bool {
  return (largestArea() as f64) * (copies as f64) > MOST_PIXELS;
}

/** Answers LOADED, or the `PrimitiveError` to fail with. */
export function loadOperation(bitBlt: Oop): i32 {
  beginReading();
  if (!isRecord(bitBlt, BitBltSlot.Count) || !loadParts(bitBlt)) return PrimitiveError.BadReceiver;
  across.load(bitBlt, BitBltSlot.X, destination.width);
  down.load(bitBlt, BitBltSlot.Y, destination.height);
  if (misread) return PrimitiveError.BadReceiver;
  noteWork(largestArea());
  if (rule === Rule.BlendComponents) setInk(0xffffff, 255, 0, 0);
  const written = tallies() ? table : sumsDifferences() ? NIL : destination.bitmap;
  if (written !== NIL && isReadOnly(written)) return PrimitiveError.NoModification;
  return reserveBand(destination.width) ? LOADED : PrimitiveError.NoMemory;
}

function loadParts(bitBlt: Oop): bool {
  rule = int32Field(bitBlt, BitBltSlot.Rule);
  if ((rule as u32) >= (Rule.Count as u32) || rule === Rule.FirstReserved || rule === Rule.LastReserved) return false;
  const usesInputs = rule !== Rule.Clear && rule !== Rule.Keep && rule !== Rule.Invert && rule !== Rule.KeepAsWell;
  const sourceForm = slotOf(bitBlt, BitBltSlot.Source);
  hasSource = usesInputs && sourceForm !== NIL;
  if (!destination.load(slotOf(bitBlt, BitBltSlot.Destination))) return false;
  if (hasSource && !source.load(sourceForm)) return false;
  if (!loadHalftone(usesInputs ? slotOf(bitBlt, BitBltSlot.Halftone) : NIL)) return false;
  if (hasSource || tallies()) {
    return loadColorMap(slotOf(bitBlt, BitBltSlot.ColorMap), hasSource ? source.depth : 1, destination.depth);
  }
  clearColorMap();
  return true;
}

export function dropHalftone(): void {
  halftone = ALL_ONES;
  halftoneRows = 1;
}

/** A halftone is a word object, or a Form whose bitmap is one. */
function loadHalftone(pattern: Oop): bool {
  dropHalftone();
  if (pattern === NIL) return true;
  const isForm = isRecord(pattern, FormSlot.Count);
  const words = isForm ? slotOf(pattern, FormSlot.Bits) : pattern;
  if (!isWords(words)) return isForm;
  halftone = bodyOf(words);
  halftoneRows = isForm ? int32Field(pattern, FormSlot.Height) : elementCount(words);
  return halftoneRows - 1 < elementCount(words);
}

export function halftoneIndex(y: i32): u32 {
  return halftoneRows === 1 ? 0 : (y as u32) % halftoneRows;
}

export function clipToBothForms(): bool {
  return across.clip(hasSource ? source.width : -1) && down.clip(hasSource ? source.height : -1);
}
