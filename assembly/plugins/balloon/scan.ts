// Drawing a scene by scan conversion. The edges wait in order of their first row; those that cross the
// current row of samples are kept in order of x. Walking them from the left turns fills on and off, and
// the top fill paints each run between two. A finished row of pixels goes to the engine's BitBlt.
//
// All of this is in scratch memory, after the part that BitBlt uses, and lasts for one primitive.

import { reserveMemory } from "../../memory/allocation";
import { bodyOf, elementCount, Oop } from "../../memory/object";
import { hasTimeFor } from "../../primitives/effort";
import { clamp } from "../arithmetic";
import { copyBits } from "../bitblt/copy";
import { across, down } from "../bitblt/operation";
import { bandLimit } from "../bitblt/staging";
import { destination } from "../bitblt/surface";
import { EDGE_BYTES, Edge } from "./edge";
import { addStroke, clearLayers, dropEndedLayers, LAYER_BYTES, toggleFill, topEnd, topFill } from "./layers";
import { TALLEST_CURVE } from "./outlines";
import { beginPainting, paint } from "./painting";
import { Outline, outlineAt, scene } from "./scene";

/** Keeps a coordinate in samples within 31 bits. */
const FARTHEST_PIXEL = 1 << 28;

const WIDEST_STROKE: u32 = 1 << 24;

// The clipping rectangle, in samples.
let clipLeft = 0;
let clipTop = 0;
let clipRight = 0;
let clipBottom = 0;

// Two lists of the addresses of edges.
let waiting: usize = 0;
let waitingEnd: usize = 0;
let active: usize = 0;
let activeEnd: usize = 0;
let layers: usize = 0;

// The samples that have been painted in this row of pixels.
let paintedLeft = 0;
let paintedRight = 0;

function edgeIn(entry: usize): Edge {
  return load<Edge>(entry);
}

function toSamples(pixels: i32, limit: i32, shift: i32): i32 {
  return clamp(min(pixels, limit), 0, FARTHEST_PIXEL) << shift;
}

/** The engine's BitBlt must be the loaded operation. False if there is not enough memory. It may run out of time. */
export function drawScene(span: Oop, forms: Oop): bool {
  const shift = scene.sampleShift;
  const spanWidth = (elementCount(span) as i32) - 1;
  clipLeft = toSamples(scene.clipLeft, spanWidth, shift);
  clipRight = toSamples(scene.clipRight, spanWidth, shift);
  clipTop = toSamples(scene.clipTop, destination.height, shift);
  clipBottom = toSamples(scene.clipBottom, destination.height, shift);
  if (clipLeft >= clipRight) return true;
  if (!collectEdges()) return false;
  memory.fill(bodyOf(span), 0, spanWidth << 2);
  beginPainting(bodyOf(span), forms, shift);
  paintedLeft = clipRight;
  paintedRight = clipLeft;
  for (let y = clipTop; y < clipBottom && (waiting < waitingEnd || active < activeEnd);) {
    if (!hasTimeFor(((activeEnd - active) << 4) + spanWidth)) break;
    if (active === activeEnd) y = max(y, (edgeIn(waiting).top >> shift) << shift);
    for (let sample = 0; sample < 1 << shift; sample++) {
      activateEdges(y);
      paintRow(y);
      advanceEdges(++y);
    }
    showRow(bodyOf(span), (y >> shift) - 1, shift);
  }
  return true;
}

/** Also leaves out what the primitives cannot have added, and which could take very long to skip. */
function mayShow(outline: Outline): bool {
  const width = outline.strokeWidth;
  if ((width as u32) > WIDEST_STROKE || (outline.isCurve && outline.endY - outline.y > TALLEST_CURVE)) return false;
  if (outline.y >= clipBottom || outline.endY + width < clipTop) return false;
  return min(outline.x, outline.endX) - width < clipRight;
}

function collectEdges(): bool {
  const count = scene.outlineCount;
  const start = (bandLimit(destination.width) + 15) & ~15;
  if (!reserveMemory(start + (count as u64) * (3 * LAYER_BYTES + 8 + EDGE_BYTES))) return false;
  layers = start as usize;
  active = activeEnd = layers + count * 3 * LAYER_BYTES;
  waiting = waitingEnd = active + (count << 2);
  let storage = waiting + (count << 2);
  for (let index: u32 = 0; index < count; index++) {
    if (!mayShow(outlineAt(index))) continue;
    changetype<Edge>(storage).begin(outlineAt(index));
    store<usize>(waitingEnd, storage);
    waitingEnd += 4;
    storage += EDGE_BYTES;
  }
  sortWaitingEdges();
  return true;
}

/** Shell sort. Edges that start together are sorted by x as well, so that they enter the active list cheaply. */
function sortWaitingEdges(): void {
  for (let gap = (waitingEnd - waiting) >> 2; gap > 1;) {
    gap = (gap * 2 + 1) / 5;
    const stride = gap << 2;
    for (let next = waiting + stride; next < waitingEnd; next += 4) {
      const edge = edgeIn(next);
      let at = next;
      for (; at >= waiting + stride && startOf(edgeIn(at - stride)) > startOf(edge); at -= stride) {
        store<Edge>(at, edgeIn(at - stride));
      }
      store<Edge>(at, edge);
    }
  }
}

function startOf(edge: Edge): i64 {
  return ((edge.top as i64) << 32) + edge.x;
}

/** Adds an edge to the active list, in order. */
function append(edge: Edge): void {
  let at = activeEnd;
  for (; at > active && edgeIn(at - 4).x > edge.x; at -= 4) store<Edge>(at, edgeIn(at - 4));
  store<Edge>(at, edge);
  activeEnd += 4;
}

function activateEdges(y: i32): void {
  for (; waiting < waitingEnd && edgeIn(waiting).top <= y; waiting += 4) {
    const edge = edgeIn(waiting);
    if (!edge.isLiveAt(y)) continue;
    edge.skipTo(y);
    append(edge);
  }
}

/** Rebuilds the active list over itself. */
function advanceEdges(y: i32): void {
  const end = activeEnd;
  activeEnd = active;
  for (let entry = active; entry < end; entry += 4) {
    const edge = edgeIn(entry);
    if (!edge.isLiveAt(y)) continue;
    edge.advanceTo(y);
    inline.always(append(edge));
  }
}

function paintRow(y: i32): void {
  clearLayers(layers);
  for (let entry = active; entry < activeEnd; entry += 4) {
    const edge = edgeIn(entry);
    if (edge.x >= clipRight) return;
    if (edge.strokeFill !== 0) addStroke(edge.strokeFill, edge.depth, edge.x + edge.reach);
    if (edge.strokeFill === 0 || edge.bordersFills()) {
      toggleFill(edge.leftFill, edge.depth);
      toggleFill(edge.rightFill, edge.depth);
    }
    paintBetween(max(edge.x, clipLeft), entry + 4 < activeEnd ? min(edgeIn(entry + 4).x, clipRight) : clipRight, y);
  }
}

/** No edge lies between the two, but strokes may end there. */
function paintBetween(left: i32, right: i32, y: i32): void {
  for (let x = left; x < right;) {
    dropEndedLayers(x);
    const fill = topFill();
    if (fill === 0) return;
    const end = min(topEnd(), right);
    paint(fill, x, end, y);
    paintedLeft = min(paintedLeft, x);
    paintedRight = max(paintedRight, end);
    x = end;
  }
}

function showRow(span: usize, y: i32, shift: i32): void {
  if (paintedLeft >= paintedRight) return;
  const left = paintedLeft >> shift;
  const width = ((paintedRight - 1) >> shift) + 1 - left;
  across.origin = across.sourceOrigin = left;
  across.extent = width;
  down.origin = y;
  copyBits();
  memory.fill(span + (left << 2), 0, width << 2);
  paintedLeft = clipRight;
  paintedRight = clipLeft;
}
