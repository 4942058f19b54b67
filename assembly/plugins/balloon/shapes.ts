// The primitives that add a shape to the scene.

import { bodyOf, elementCount, isArray, isWords, Oop, slotCount, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { misread, noteMisread, readInt32 } from "../fields";
import { finish, hasFailed, loadOpenEngine, readFill } from "./engine";
import { addCurve, addLine, addOval, addRectangle, setStyle, styleShowsNothing } from "./outlines";
import { isFill, scene } from "./scene";
import { Point, pointAt, readPoint, transformFill, transformPoint, transformWidth } from "./transforms";

function fillArgument(call: Call, index: u32): u32 {
  return transformFill(readFill(call.argument(index)));
}

/** A whole shape may overlap the next, unlike a lone line or curve. */
function finishShape(call: Call): Oop {
  if (!hasFailed()) scene.needsFlush = true;
  return finish(call.receiver);
}

/** from: start to: end leftFillIndex: left rightFillIndex: right */
export function addLinePrimitive(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  setStyle(fillArgument(call, 2), fillArgument(call, 3), 0, 0);
  addLine(readPoint(call.argument(0)), readPoint(call.argument(1)));
  return finish(call.receiver);
}

/** from: start to: end via: via leftFillIndex: left rightFillIndex: right */
export function addBezier(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  setStyle(fillArgument(call, 3), fillArgument(call, 4), 0, 0);
  addCurve(readPoint(call.argument(0)), readPoint(call.argument(2)), readPoint(call.argument(1)));
  return finish(call.receiver);
}

/** The last three of five arguments are a fill, a stroke's width and the stroke's fill. */
function addStyledShape(call: Call, add: (first: Oop, second: Oop) => void): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  const width = transformWidth(max(readInt32(call.argument(3)), 0));
  setStyle(fillArgument(call, 2), 0, fillArgument(call, 4), width);
  if (styleShowsNothing()) return finish(call.receiver);
  add(call.argument(0), call.argument(1));
  return finishShape(call);
}

function addRectangleBetween(corner: Oop, opposite: Oop): void {
  addRectangle(readPoint(corner), readPoint(opposite));
}

function addOvalBetween(corner: Oop, opposite: Oop): void {
  addOval(readPoint(corner), readPoint(opposite));
}

export function addRect(call: Call): Oop {
  return addStyledShape(call, addRectangleBetween);
}

export function addOvalPrimitive(call: Call): Oop {
  return addStyledShape(call, addOvalBetween);
}

export function addPolygon(call: Call): Oop {
  return addStyledShape(call, addPolygonThrough);
}

export function addBezierShape(call: Call): Oop {
  return addStyledShape(call, addSegments);
}

// A list of points is an Array of Points, or a word object with 16 or 32 bits for each coordinate.
let points: Oop = 0;
let hasShortPoints: bool = false;

function loadPoints(list: Oop, count: i64): bool {
  points = list;
  hasShortPoints = isWords(list) && (elementCount(list) as i64) === count;
  const isLong = isWords(list) && (elementCount(list) as i64) === 2 * count;
  if (!hasShortPoints && !isLong && !(isArray(list) && (slotCount(list) as i64) === count)) noteMisread();
  return !misread;
}

function pointInList(index: u32): Point {
  if (isArray(points)) return readPoint(slotOf(points, index));
  if (!hasShortPoints) return load<Point>(bodyOf(points) + (index << 3));
  return pointAt(load<i16>(bodyOf(points) + (index << 2)), load<i16>(bodyOf(points) + (index << 2), 2));
}

function addPolygonThrough(list: Oop, countOop: Oop): void {
  const count = readInt32(countOop);
  if (!loadPoints(list, count)) return;
  for (let index = 1; index < count && !hasFailed(); index++) addLine(pointInList(index - 1), pointInList(index));
}

/** A segment is three points, and is straight if its control point is one of its ends. */
function addSegment(index: u32): void {
  const start = pointInList(3 * index);
  const via = pointInList(3 * index + 1);
  const end = pointInList(3 * index + 2);
  if (isArray(points)) {
    // For Points the native plugin looks only at the far end, once transformed, and that shows in the pixels.
    if (transformPoint(via) === transformPoint(end)) addLine(start, end);
    else addCurve(start, via, end);
  } else if (via !== start && via !== end) addCurve(start, via, end);
  else if (start !== end) addLine(start, end);
}

function addSegments(list: Oop, countOop: Oop): void {
  const count = readInt32(countOop);
  if (!loadPoints(list, 3 * (count as i64))) return;
  for (let index = 0; index < count && !hasFailed(); index++) addSegment(index);
}

/** Reads a ShortRunArray, whose words each hold a length above a value. */
@unmanaged
class Runs {
  next!: usize;
  end!: usize;
  remaining!: i32;
  value!: u32;

  begin(runs: Oop): void {
    this.next = isWords(runs) ? bodyOf(runs) : 0;
    this.end = isWords(runs) ? bodyOf(runs) + (elementCount(runs) << 2) : 0;
    this.remaining = 0;
  }

  advance(): u32 {
    while (this.remaining === 0) {
      if (this.next === this.end) return noteMisread();
      this.value = load<u16>(this.next);
      this.remaining = load<u16>(this.next, 2);
      this.next += 4;
    }
    this.remaining--;
    return this.value;
  }
}

const leftRuns = changetype<Runs>(memory.data(offsetof<Runs>(), 4));
const rightRuns = changetype<Runs>(memory.data(offsetof<Runs>(), 4));
const widthRuns = changetype<Runs>(memory.data(offsetof<Runs>(), 4));
const strokeRuns = changetype<Runs>(memory.data(offsetof<Runs>(), 4));

/** The fills count from 1. */
function listedFill(fills: Oop, index: u32): u32 {
  if (index === 0) return 0;
  if (!isWords(fills) || index > elementCount(fills)) return noteMisread();
  const fill = load<u32>(bodyOf(fills) + ((index - 1) << 2));
  return isFill(fill) ? fill : noteMisread();
}

/** points segments: count leftFills: rightFills: lineWidths: lineFills: fillIndexList: */
export function addCompressedShape(call: Call): Oop {
  if (!loadOpenEngine(call.receiver)) return fail(PrimitiveError.BadReceiver);
  const count = readInt32(call.argument(1));
  const fills = call.argument(6);
  loadPoints(call.argument(0), 3 * (count as i64));
  leftRuns.begin(call.argument(2));
  rightRuns.begin(call.argument(3));
  widthRuns.begin(call.argument(4));
  strokeRuns.begin(call.argument(5));
  for (let index = 0; index < count && !hasFailed(); index++) {
    const left = transformFill(listedFill(fills, leftRuns.advance()));
    const right = transformFill(listedFill(fills, rightRuns.advance()));
    setStyle(left, right, listedFill(fills, strokeRuns.advance()), transformWidth(widthRuns.advance()));
    if (!styleShowsNothing()) addSegment(index);
  }
  return finishShape(call);
}
