// Adding lines and curves to the scene. A curve is cut into pieces that the scan converter can follow:
// each goes one way in y (and in x, if it is stroked), and is neither very tall nor very flat.

import { clamp } from "../arithmetic";
import { hasStopped, newOutline, scene } from "./scene";
import { Point, pointAt, transformPoint, xOf, yOf } from "./transforms";

/** Beyond these, forward differences in 8.24 fixed point overflow. */
export const TALLEST_CURVE = 255;
const FLATTEST_SLOPE = 32;
/** Enough halvings to bring any 32-bit span down to a sample. */
const MOST_HALVINGS = 40;

let leftFill: u32 = 0;
let rightFill: u32 = 0;
let strokeFill: u32 = 0;
let strokeWidth: i32 = 0;

/** Sets the fills and the stroke of the outlines that follow. */
export function setStyle(left: u32, right: u32, stroke: u32, width: i32): void {
  leftFill = left;
  rightFill = right;
  strokeFill = width === 0 ? 0 : stroke;
  strokeWidth = stroke === 0 ? 0 : width;
}

export function styleShowsNothing(): bool {
  return leftFill === rightFill && strokeFill === 0;
}

function addOutline(isCurve: bool, start: Point, via: Point, end: Point): void {
  const outline = newOutline();
  if (outline === null) return;
  const top = yOf(start) <= yOf(end) ? start : end;
  const bottom = yOf(start) <= yOf(end) ? end : start;
  // A stroke starts half its width above its path.
  const lift = strokeWidth / 2;
  outline.isCurve = isCurve;
  outline.x = xOf(top);
  outline.y = yOf(top) - lift;
  outline.viaX = xOf(via);
  outline.viaY = yOf(via) - lift;
  outline.endX = xOf(bottom);
  outline.endY = yOf(bottom) - lift;
  outline.depth = scene.depth;
  outline.leftFill = leftFill;
  outline.rightFill = rightFill;
  outline.strokeFill = strokeFill;
  outline.strokeWidth = strokeWidth;
}

/** The points are the image's, as are those of `addCurve`. */
export function addLine(start: Point, end: Point): void {
  addOutline(false, transformPoint(start), 0, transformPoint(end));
}

export function addCurve(start: Point, via: Point, end: Point): void {
  cutAtTurn(Axis.Y, transformPoint(start), transformPoint(via), transformPoint(end));
}

enum Axis {
  Y,
  X,
  Neither,
}

/** Cuts the curve where it turns back along this axis, and hands the pieces on to the next. */
function cutAtTurn(axis: Axis, start: Point, via: Point, end: Point): void {
  if (axis === Axis.Neither || (axis === Axis.X && strokeFill === 0)) {
    halveToFit(start, via, end, 0);
    return;
  }
  const before = (axis === Axis.Y ? yOf(via) - yOf(start) : xOf(via) - xOf(start)) as f64;
  const after = (axis === Axis.Y ? yOf(end) - yOf(via) : xOf(end) - xOf(via)) as f64;
  if (before * after >= 0) {
    cutAtTurn(axis + 1, start, via, end);
    return;
  }
  scene.turningCurves++;
  const fraction = abs(before) / abs(after - before);
  const firstVia = between(start, via, fraction);
  const secondVia = between(via, end, fraction);
  const turn = between(firstVia, secondVia, fraction);
  cutAtTurn(axis + 1, start, levelWithin(firstVia, start, turn), turn);
  cutAtTurn(axis + 1, turn, levelWithin(secondVia, turn, end), end);
}

function between(from: Point, to: Point, fraction: f64): Point {
  const x = xOf(from) + ((fraction * (xOf(to) - xOf(from))) as i32);
  return pointAt(x, yOf(from) + ((fraction * (yOf(to) - yOf(from))) as i32));
}

/** Rounding must not leave a control point above or below both ends. */
function levelWithin(via: Point, start: Point, end: Point): Point {
  return pointAt(xOf(via), clamp(yOf(via), min(yOf(start), yOf(end)), max(yOf(start), yOf(end))));
}

function halveToFit(start: Point, via: Point, end: Point, halvings: i32): void {
  const height = abs((yOf(end) as i64) - yOf(start));
  const isTall = height > TALLEST_CURVE;
  const isFlat = height * FLATTEST_SLOPE < abs((xOf(end) as i64) - xOf(start));
  if (height === 0 || !(isTall || isFlat) || halvings === MOST_HALVINGS || hasStopped()) {
    addOutline(true, start, via, end);
    return;
  }
  if (isTall) scene.tallCurves++;
  else scene.flatCurves++;
  const firstVia = between(start, via, 0.5);
  const secondVia = between(via, end, 0.5);
  const middle = between(secondVia, firstVia, 0.5);
  halveToFit(start, firstVia, middle, halvings + 1);
  halveToFit(middle, secondVia, end, halvings + 1);
}

/** The cosines of a quarter turn, in eighths. */
const cosines = memory.data<f64>([
  1.0, 0.9807852804032304, 0.9238795325112867, 0.8314696123025452, 0.7071067811865475, 0.5555702330196023,
  0.38268343236508984, 0.19509032201612833, 0.0,
]);

/** Of an angle in 32nds of a turn. */
function cosine(angle: i32): f64 {
  const folded = abs(((angle + 16) & 31) - 16);
  return folded <= 8 ? load<f64>(cosines + (folded << 3)) : -load<f64>(cosines + ((16 - folded) << 3));
}

function pointOnOval(angle: i32, corner: Point, opposite: Point): Point {
  const x = cosine(angle) * ((xOf(opposite) - xOf(corner)) / 2) + (xOf(opposite) + xOf(corner)) / 2;
  const y = cosine(angle - 8) * ((yOf(opposite) - yOf(corner)) / 2) + (yOf(opposite) + yOf(corner)) / 2;
  return pointAt(x as i32, y as i32);
}

/** Sixteen curves, each through three points of the oval. */
export function addOval(corner: Point, opposite: Point): void {
  for (let angle = 0; angle < 32; angle += 2) {
    const start = pointOnOval(angle, corner, opposite);
    const middle = pointOnOval(angle + 1, corner, opposite);
    const end = pointOnOval(angle + 2, corner, opposite);
    const viaX = 2 * xOf(middle) - (xOf(start) + xOf(end)) / 2;
    addCurve(start, pointAt(viaX, 2 * yOf(middle) - (yOf(start) + yOf(end)) / 2), end);
  }
}

export function addRectangle(corner: Point, opposite: Point): void {
  const across = pointAt(xOf(opposite), yOf(corner));
  const below = pointAt(xOf(corner), yOf(opposite));
  addLine(corner, across);
  addLine(across, opposite);
  addLine(opposite, below);
  addLine(below, corner);
}
