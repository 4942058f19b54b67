// The fills that are on at a point of the row being scanned. They are kept in order, the visible one
// last: the deepest on top, a stroke above the fills of its depth, and then the smaller fill.

/** Where a fill ends that only another edge turns off. */
export const ENDLESS = i32.MAX_VALUE;

@unmanaged
class Layer {
  rank!: i64;
  end!: i32;
}

export const LAYER_BYTES: u32 = 16;

let bottom: usize = 0;
/** The address after the top layer. */
let top: usize = 0;

/** The memory must hold three layers for each edge. */
export function clearLayers(storage: usize): void {
  bottom = top = storage;
}

function layerBelow(address: usize): Layer {
  return changetype<Layer>(address - LAYER_BYTES);
}

export function topFill(): u32 {
  return top === bottom ? 0 : ~(layerBelow(top).rank as u32);
}

export function topEnd(): i32 {
  return top === bottom ? ENDLESS : layerBelow(top).end;
}

export function dropEndedLayers(x: i32): void {
  while (top !== bottom && layerBelow(top).end <= x) top -= LAYER_BYTES;
}

function rankOf(fill: u32, level: i32): i64 {
  return ((level as i64) << 32) | (~fill as i64);
}

/** The address of the lowest layer that ranks above this. */
function placeFor(rank: i64): usize {
  let place = top;
  while (place !== bottom && layerBelow(place).rank > rank) place -= LAYER_BYTES;
  return place;
}

function holds(place: usize, rank: i64): bool {
  return place !== bottom && layerBelow(place).rank === rank;
}

function insert(place: usize, rank: i64, end: i32): void {
  for (let at = top; at !== place; at -= LAYER_BYTES) v128.store(at, v128.load(at - LAYER_BYTES));
  top += LAYER_BYTES;
  changetype<Layer>(place).rank = rank;
  changetype<Layer>(place).end = end;
}

export function toggleFill(fill: u32, depth: i32): void {
  if (fill === 0) return;
  const rank = rankOf(fill, depth << 1);
  const place = placeFor(rank);
  if (!holds(place, rank)) {
    insert(place, rank, ENDLESS);
    return;
  }
  for (let at = place; at !== top; at += LAYER_BYTES) v128.store(at - LAYER_BYTES, v128.load(at));
  top -= LAYER_BYTES;
}

/** Strokes of one fill and depth merge. */
export function addStroke(fill: u32, depth: i32, end: i32): void {
  const rank = rankOf(fill, (depth << 1) + 1);
  const place = placeFor(rank);
  if (holds(place, rank)) layerBelow(place).end = max(layerBelow(place).end, end);
  else insert(place, rank, end);
}
