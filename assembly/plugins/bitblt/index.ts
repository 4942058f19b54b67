// BitBlt, which does all of an image's drawing: its primitives, by name and by their classic numbers.
//
//   operation (load, clip) -> staging or warp (rows in the destination's layout) -> merge (by a rule)

import { fitsSmallInteger } from "../../memory/format";
import {
  bodyOf,
  byteCount,
  elementCount,
  isBytes,
  isReadOnly,
  isWords,
  NIL,
  Oop,
  setRawSlot,
  smallInteger,
} from "../../memory/object";
import { int64Value, integerObject, isUint32 } from "../../memory/values";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { define, defineNamed, defineNamedVariadic, defineVariadic } from "../../primitives/table";
import { beginReading, isRecord, isWritableRecord, misread, readInt32 } from "../fields";
import { fillPalette } from "./colors";
import { blendsDirectly, copyBits } from "./copy";
import { differenceSum, resetDifferenceSum } from "./counting";
import {
  across,
  BitBltSlot,
  clipToBothForms,
  down,
  hasSource,
  isTooMuchWork,
  LOADED,
  loadOperation,
  rule,
  sumsDifferences,
} from "./operation";
import { setInk } from "./pixel-rules";
import { Rule, setConstantAlpha } from "./rules";
import { destination, source } from "./surface";
import { displayString, scanCharacters } from "./text";
import { prepareWarp, WARP_SLOT_COUNT, warpBits } from "./warp";

/** The most samples along each side of a smoothed pixel. */
const MOST_CELLS: u32 = 128;
/** A longer line is left to Smalltalk, which can be interrupted. */
const LONGEST_LINE: i64 = 1 << 20;

function gammaTable(oop: Oop): usize {
  return isBytes(oop) && byteCount(oop) >= 256 ? bodyOf(oop) : 0;
}

/** The constant blends take an alpha. Subpixel text takes a colour, then an alpha, then two gamma tables. */
function loadRuleArguments(call: Call): bool {
  const count = call.argumentCount;
  if (rule === Rule.BlendConstant || rule === Rule.PaintConstant) {
    const alpha = count === 1 ? readInt32(call.argument(0)) : -1;
    setConstantAlpha(alpha & 0xff);
    return !misread && (alpha as u32) <= 255;
  }
  if (rule !== Rule.BlendComponents) return true;
  if (count === 0 || !isUint32(call.argument(0)) || (destination.depth < 32 && !blendsDirectly())) return false;
  setInk(
    int64Value(call.argument(0)) as u32,
    count > 1 ? readInt32(call.argument(1)) : 255,
    count === 4 ? gammaTable(call.argument(2)) : 0,
    count === 4 ? gammaTable(call.argument(3)) : 0,
  );
  return !misread;
}

function copyBitsPrimitive(call: Call): Oop {
  const error = loadOperation(call.receiver);
  if (error !== LOADED) return fail(error);
  if (!loadRuleArguments(call) && clipToBothForms()) return fail(PrimitiveError.BadArgument);
  resetDifferenceSum();
  copyBits();
  return sumsDifferences() ? integerObject(differenceSum) : call.receiver;
}

/** warpBits, or warpBitsSmoothing: cells sourceMap: colors */
function warpBitsPrimitive(call: Call): Oop {
  const error = loadOperation(call.receiver);
  if (error !== LOADED) return fail(error);
  if (!isRecord(call.receiver, WARP_SLOT_COUNT)) return fail(PrimitiveError.BadReceiver);
  if (!prepareWarp(call.receiver)) return call.receiver;
  if (misread) return fail(PrimitiveError.BadReceiver);
  const cells = call.argumentCount === 2 ? readInt32(call.argument(0)) : 1;
  if ((cells as u32) - 1 >= MOST_CELLS) return fail(PrimitiveError.BadArgument);
  if (cells > 1 && isTooMuchWork(cells * cells)) return fail(PrimitiveError.LimitExceeded);
  const colors = cells > 1 && source.depth < 16 ? call.argument(1) : NIL;
  if (cells > 1 && source.depth < 16 && !(isWords(colors) && elementCount(colors) > source.pixelMask)) {
    return fail(PrimitiveError.BadArgument);
  }
  warpBits(cells, bodyOf(colors));
  return call.receiver;
}

/** drawLoopX: dx Y: dy stamps the source along a line, but for its two ends, and moves to the last. */
function drawLoop(call: Call): Oop {
  const bitBlt = call.receiver;
  const error = loadOperation(bitBlt);
  if (error !== LOADED) return fail(error);
  if (!isWritableRecord(bitBlt, BitBltSlot.Count)) return fail(PrimitiveError.NoModification);
  const deltaX = readInt32(call.argument(0)) as i64;
  const deltaY = readInt32(call.argument(1)) as i64;
  if (misread || !loadRuleArguments(call)) return fail(PrimitiveError.BadArgument);
  if (!fitsSmallInteger(across.origin + deltaX) || !fitsSmallInteger(down.origin + deltaY)) {
    return fail(PrimitiveError.BadArgument);
  }
  const length = max(abs(deltaX), abs(deltaY));
  if (length > LONGEST_LINE || isTooMuchWork(length)) return fail(PrimitiveError.LimitExceeded);
  const isShallow = abs(deltaX) > abs(deltaY);
  const major = isShallow ? across : down;
  const minor = isShallow ? down : across;
  const majorDelta = isShallow ? deltaX : deltaY;
  const minorDelta = isShallow ? deltaY : deltaX;
  let slack = abs(majorDelta) >> 1;
  for (let remaining = abs(majorDelta); remaining > 0; remaining--) {
    major.origin += majorDelta < 0 ? -1 : 1;
    slack -= abs(minorDelta);
    if (slack < 0) {
      minor.origin += minorDelta < 0 ? -1 : 1;
      slack += abs(majorDelta);
    }
    if (remaining > 1) copyBits();
  }
  setRawSlot(bitBlt, BitBltSlot.X, smallInteger(across.origin));
  setRawSlot(bitBlt, BitBltSlot.Y, smallInteger(down.origin));
  return bitBlt;
}

/** Answers the pixel of a Form at x and y, which is 0 outside it. A third argument replaces it. */
function accessPixel(call: Call): Oop {
  beginReading();
  if (!source.load(call.receiver)) return fail(PrimitiveError.BadReceiver);
  const x = readInt32(call.argument(0));
  const y = readInt32(call.argument(1));
  if (misread) return fail(PrimitiveError.BadArgument);
  const pixel = source.contains(x, y) ? source.pixelAt(x, y) : 0;
  if (call.argumentCount === 3) {
    if (!source.contains(x, y) || !isUint32(call.argument(2))) return fail(PrimitiveError.BadArgument);
    if (isReadOnly(source.bitmap)) return fail(PrimitiveError.NoModification);
    source.setPixel(x, y, int64Value(call.argument(2)) as u32);
  }
  return integerObject(pixel);
}

enum ColorTest {
  BothMatch = 0,
  NeitherMatches = 1,
  OnlyDestinationMatches = 2,
  /** A flag: count every such place, and do not stop at the first. */
  CountsAll = 8,
}

/** primCompareColor: sourceColor to: destinationColor test: test */
function compareColors(call: Call): Oop {
  const error = loadOperation(call.receiver);
  if (error !== LOADED) return fail(error);
  if (!hasSource || !clipToBothForms()) return fail(PrimitiveError.BadReceiver);
  const test = readInt32(call.argument(2));
  if (misread || !isUint32(call.argument(0)) || !isUint32(call.argument(1))) return fail(PrimitiveError.BadArgument);
  const sourceColor = int64Value(call.argument(0)) as u32;
  const destinationColor = int64Value(call.argument(1)) as u32;
  const wantsSource = (test & 3) === ColorTest.BothMatch;
  const wantsDestination = (test & 3) !== ColorTest.NeitherMatches;
  let count: i64 = 0;
  for (let row = 0; row < down.length; row++) {
    for (let column = 0; column < across.length; column++) {
      const above = source.pixelAt(across.sourceStart + column, down.sourceStart + row);
      const below = destination.pixelAt(across.start + column, down.start + row);
      if ((above === sourceColor) !== wantsSource || (below === destinationColor) !== wantsDestination) continue;
      if ((test & ColorTest.CountsAll) === 0) return smallInteger(1);
      count++;
    }
  }
  return integerObject(count);
}

export function defineBitBlt(): void {
  fillPalette();
  defineVariadic(96, 0, 4, copyBitsPrimitive);
  define(103, 6, scanCharacters);
  define(104, 2, drawLoop);
  defineVariadic(147, 0, 2, warpBitsPrimitive);
  const plugin = "BitBltPlugin";
  defineNamedVariadic(plugin, "primitiveCopyBits", 0, 4, copyBitsPrimitive);
  defineNamedVariadic(plugin, "primitiveWarpBits", 0, 2, warpBitsPrimitive);
  defineNamed(plugin, "primitiveDrawLoop", 2, drawLoop);
  defineNamed(plugin, "primitiveDisplayString", 6, displayString);
  defineNamed(plugin, "primitivePixelValueAt", 2, accessPixel);
  defineNamed(plugin, "primitivePixelValueAtPut", 3, accessPixel);
  defineNamed(plugin, "primitiveCompareColors", 3, compareColors);
}
