// The primitives that add a gradient or a bitmap to the scene, and answer it as a fill.

import { bodyOf, elementCount, isBoolean, isWords, NIL, Oop, smallInteger, TRUE } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { readInt32 } from "../fields";
import { finish, loadOpenEngine } from "./engine";
import { bitmap } from "./painting";
import { newPattern, Pattern, PatternKind, patternAt, scene } from "./scene";
import { Point, pointAt, readPoint, transformFill, transformPoint, xOf, yOf } from "./transforms";

/** How a sample's coordinate along the vector, which spans `size` units, changes with its x and y. */
function slopesAlong(origin: Point, vector: Point, size: i32): Point {
  const start = transformPoint(origin);
  const tip = transformPoint(pointAt(xOf(origin) + xOf(vector), yOf(origin) + yOf(vector)));
  const x = (xOf(tip) - xOf(start)) as f64;
  const y = (yOf(tip) - yOf(start)) as f64;
  const squaredLength = x * x + y * y;
  if (squaredLength === 0) return 0;
  return pointAt(((x * size * 65536.0) / squaredLength) as i32, ((y * size * 65536.0) / squaredLength) as i32);
}

/** Three arguments, from `first`, are the origin and the two axes. */
function orient(pattern: Pattern, call: Call, first: u32, width: i32, height: i32): void {
  const origin = readPoint(call.argument(first));
  const sSlopes = slopesAlong(origin, readPoint(call.argument(first + 1)), width);
  const tSlopes = slopesAlong(origin, readPoint(call.argument(first + 2)), height);
  pattern.originX = xOf(transformPoint(origin));
  pattern.originY = yOf(transformPoint(origin));
  pattern.sPerX = xOf(sSlopes);
  pattern.sPerY = yOf(sSlopes);
  pattern.tPerX = xOf(tSlopes);
  pattern.tPerY = yOf(tSlopes);
}

/** `colors` is a word object or nil. Answers the fill, or 0. */
function addPattern(kind: PatternKind, colors: Oop): u32 {
  const count: u32 = colors === NIL ? 0 : elementCount(colors);
  const fill = newPattern(kind, count);
  for (let offset: u32 = 0; fill !== 0 && offset < count << 2; offset += 4) {
    const color = load<u32>(bodyOf(colors) + offset);
    store<u32>(patternAt(fill).colors() + offset, scene.hasColorTransform ? transformFill(color) : color);
  }
  return fill;
}

/** ramp from: origin along: direction normal: normal radial: isRadial */
export function addGradientFill(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  const ramp = call.argument(0);
  if (!isWords(ramp) || !isBoolean(call.argument(4))) return fail(PrimitiveError.BadArgument);
  const fill = addPattern(call.argument(4) === TRUE ? PatternKind.Radial : PatternKind.Linear, ramp);
  if (fill === 0) return fail(PrimitiveError.LimitExceeded);
  orient(patternAt(fill), call, 1, elementCount(ramp), elementCount(ramp));
  return finish(smallInteger(fill));
}

/** form colormap: colors tile: isTiled from: origin along: direction normal: normal xIndex: indexInForms */
export function addBitmapFill(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  const colors = call.argument(1);
  const formIndex = readInt32(call.argument(6));
  if (!bitmap.load(call.argument(0)) || (colors !== NIL && !isWords(colors))) return fail(PrimitiveError.BadArgument);
  if (!isBoolean(call.argument(2)) || formIndex <= 0) return fail(PrimitiveError.BadArgument);
  const fill = addPattern(call.argument(2) === TRUE ? PatternKind.Tiled : PatternKind.Clamped, colors);
  if (fill === 0) return fail(PrimitiveError.LimitExceeded);
  patternAt(fill).formIndex = formIndex - 1;
  orient(patternAt(fill), call, 3, bitmap.width, bitmap.height);
  return finish(smallInteger(fill));
}
