// Measuring and drawing a run of byte characters in a strike font, whose glyphs lie side by side in one
// Form. An x table holds the left edge of each; a glyph map takes character codes to its indexes.

import { fitsSmallInteger } from "../../memory/format";
import {
  bodyOf,
  byteCount,
  isArray,
  isBoolean,
  isBytes,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  slotCount,
  slotOf,
  smallInteger,
  TRUE,
} from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, int32Field, isWritableRecord, misread, noteMisread, readInt32 } from "../fields";
import { copyBits, copyThroughMap, needsConversion } from "./copy";
import { across, BitBltSlot, isTooMuchWork, LOADED, loadOperation, rule } from "./operation";
import { Rule } from "./rules";

/** The entries of a table of stop conditions that follow those of the 256 characters. */
const END_OF_RUN: u32 = 256;
const CROSSED_X: u32 = 257;

const LONGEST_PLAIN_RUN = 128;

enum ScannerSlot {
  X,
  LastIndex,
  XTable,
  GlyphMap,
  Count,
}

/** Until Squeak 2.8 a scanner was a BitBlt, with these fields added. */
enum BitBltScannerSlot {
  LastIndex = 15,
  XTable,
  Count,
}

let xTable: Oop = NIL;
/** Nil where character codes are the indexes. */
let glyphMap: Oop = NIL;
let glyphLeft: i32 = 0;

function loadFont(edges: Oop, glyphs: Oop): bool {
  xTable = edges;
  glyphMap = glyphs;
  return isArray(edges) && (glyphs === NIL || (isArray(glyphs) && slotCount(glyphs) === 256));
}

/** Also sets `glyphLeft`, and `misread` if the font has no such glyph. */
function glyphWidth(code: u32): i64 {
  const glyph = (glyphMap === NIL ? code : int32Field(glyphMap, code)) as u32;
  if ((glyph as u64) + 1 >= slotCount(xTable)) return noteMisread();
  glyphLeft = int32Field(xTable, glyph);
  return (int32Field(xTable, glyph + 1) as i64) - glyphLeft;
}

function codeAt(text: Oop, index: i32): u32 {
  return load<u8>(bodyOf(text) + index - 1);
}

function isRun(text: Oop, first: i32, last: i32): bool {
  return !misread && isBytes(text) && first > 0 && (last as u32) <= byteCount(text);
}

/** The rules that take arguments cannot draw text. */
function loadTextOperation(bitBlt: Oop): i32 {
  const error = loadOperation(bitBlt);
  const takesArguments = rule === Rule.BlendConstant || rule === Rule.PaintConstant || rule === Rule.BlendComponents;
  return error === LOADED && takesArguments ? PrimitiveError.Inappropriate : error;
}

/** As if each glyph were as wide as the widest. */
function isTooMuchText(text: Oop, first: i32, last: i32): bool {
  if (last - first < LONGEST_PLAIN_RUN) return false;
  across.extent = 0;
  for (let index = first; index <= last; index++) across.extent = max(across.extent, glyphWidth(codeAt(text, index)));
  return isTooMuchWork(last - first);
}

/** Every glyph must have been measured. */
function drawRun(text: Oop, first: i32, last: i32, kern: i32): void {
  const converts = needsConversion();
  for (let index = first; index <= last; index++) {
    across.extent = glyphWidth(codeAt(text, index));
    across.sourceOrigin = glyphLeft;
    if (converts) copyThroughMap();
    else copyBits();
    across.origin += across.extent + kern;
  }
}

/** primDisplayString: text from: first to: last map: glyphMap xTable: xTable kern: kern */
export function displayString(call: Call): Oop {
  const error = loadTextOperation(call.receiver);
  if (error !== LOADED) return fail(error);
  if (!isWritableRecord(call.receiver, BitBltSlot.Count)) return fail(PrimitiveError.NoModification);
  const text = call.argument(0);
  const first = readInt32(call.argument(1));
  const last = readInt32(call.argument(2));
  const kern = readInt32(call.argument(5));
  if (!isRun(text, first, last) || call.argument(3) === NIL || !loadFont(call.argument(4), call.argument(3))) {
    return fail(PrimitiveError.BadArgument);
  }
  let x = across.origin;
  for (let index = first; index <= last; index++) x += glyphWidth(codeAt(text, index)) + kern;
  if (misread || !fitsSmallInteger(x)) return fail(PrimitiveError.BadArgument);
  if (isTooMuchText(text, first, last)) return fail(PrimitiveError.LimitExceeded);
  drawRun(text, first, last, kern);
  setRawSlot(call.receiver, BitBltSlot.X, smallInteger(x));
  return call.receiver;
}

/**
 * scanCharactersFrom: first to: last in: text rightX: limit stopConditions: stops kern: kern
 * Where the scanner is a BitBlt, the last argument says whether to draw the characters as well.
 */
export function scanCharacters(call: Call): Oop {
  const scanner = call.receiver;
  const isBitBlt = isBoolean(call.argument(5));
  const draws = call.argument(5) === TRUE;
  if (!isWritableRecord(scanner, isBitBlt ? BitBltScannerSlot.Count : ScannerSlot.Count)) {
    return fail(PrimitiveError.BadReceiver);
  }
  const hasFont = isBitBlt
    ? loadFont(slotOf(scanner, BitBltScannerSlot.XTable), NIL)
    : loadFont(slotOf(scanner, ScannerSlot.XTable), slotOf(scanner, ScannerSlot.GlyphMap)) && glyphMap !== NIL;
  if (!hasFont || (draws && loadTextOperation(scanner) !== LOADED)) return fail(PrimitiveError.BadReceiver);

  beginReading();
  const xSlot: u32 = isBitBlt ? BitBltSlot.X : ScannerSlot.X;
  let x = readInt32(rawSlot(scanner, xSlot)) as i64;
  const first = readInt32(call.argument(0));
  const last = readInt32(call.argument(1));
  const text = call.argument(2);
  const limit = readInt32(call.argument(3));
  const stops = call.argument(4);
  const kern = isBitBlt ? 0 : readInt32(call.argument(5));
  if (!isRun(text, first, last) || !isArray(stops) || slotCount(stops) <= CROSSED_X) {
    return fail(PrimitiveError.BadArgument);
  }

  let stop: u32 = END_OF_RUN;
  let index = first;
  for (; index <= last; index++) {
    const code = codeAt(text, index);
    if (slotOf(stops, code) !== NIL) {
      stop = code;
      break;
    }
    const next = x + inline.always(glyphWidth(code));
    if (next > limit) {
      stop = CROSSED_X;
      break;
    }
    x = next + kern;
  }
  if (misread || !fitsSmallInteger(x)) return fail(PrimitiveError.BadArgument);
  if (draws && isTooMuchText(text, first, index - 1)) return fail(PrimitiveError.LimitExceeded);
  if (draws) drawRun(text, first, index - 1, 0);
  setRawSlot(scanner, xSlot, smallInteger(x));
  setRawSlot(scanner, isBitBlt ? BitBltScannerSlot.LastIndex : ScannerSlot.LastIndex, smallInteger(min(index, last)));
  return slotOf(stops, stop);
}
