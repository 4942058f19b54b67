// The scene that a BalloonEngine collects until it is drawn. It lives in the engine's work buffer, a word
// object whose layout is the plugin's own business:
//
//   header | fills, growing up -> ... <- outlines, growing down
//
// A fill is 0 for none, an ARGB colour with some alpha, or the word offset of a `Pattern`. The image can
// write to the buffer, so nothing in it is trusted to be in bounds.

import { bodyOf, elementCount, isReadOnly, isWords, Oop } from "../../memory/object";

/** Why a primitive failed. The image grows the buffer, or draws what it has, and tries again. */
export enum Stop {
  None,
  NoMoreSpace,
  BadState,
  NeedsFlush,
}

@unmanaged
export class Scene {
  magic!: u32;
  /** The words from the start of the buffer to the end of the fills. */
  fillsEnd!: u32;
  outlineCount!: u32;
  stop!: Stop;
  isDrawn!: bool;
  /** Translucent colours cannot join this scene: they must blend with what it draws. */
  needsFlush!: bool;
  hasEdgeTransform!: bool;
  hasColorTransform!: bool;
  /** Log2 of the samples along each side of a pixel. Outlines are stored in samples. */
  sampleShift!: i32;
  depth!: i32;
  offsetX!: i32;
  offsetY!: i32;
  clipLeft!: i32;
  clipTop!: i32;
  clipRight!: i32;
  clipBottom!: i32;
  // How many curves were split, by reason.
  turningCurves!: i32;
  tallCurves!: i32;
  flatCurves!: i32;
}

/** A line or a quadratic curve that only goes down. Crossing it turns its two fills on or off. */
@unmanaged
export class Outline {
  isCurve!: bool;
  x!: i32;
  y!: i32;
  viaX!: i32;
  viaY!: i32;
  endX!: i32;
  endY!: i32;
  depth!: i32;
  leftFill!: u32;
  rightFill!: u32;
  /** Zero where there is no stroke, and then so is the width. */
  strokeFill!: u32;
  strokeWidth!: i32;
}

export enum PatternKind {
  Linear,
  Radial,
  Clamped,
  Tiled,
}

/** A gradient or a bitmap, followed by its colours. A sample's place in it is (s, t), in 16.16 fixed point. */
@unmanaged
export class Pattern {
  kind!: PatternKind;
  colorCount!: u32;
  /** Of a bitmap, in the engine's array of forms. */
  formIndex!: u32;
  originX!: i32;
  originY!: i32;
  sPerX!: i32;
  sPerY!: i32;
  tPerX!: i32;
  tPerY!: i32;

  colors(): usize {
    return changetype<usize>(this) + offsetof<Pattern>();
  }
}

const MAGIC: u32 = 0x42324431;
const SMALLEST_BUFFER: u32 = 256;
const EDGE_TRANSFORM_OFFSET = 96;
const COLOR_TRANSFORM_OFFSET = 128;
const HEADER_WORDS: u32 = 40;
const OUTLINE_WORDS: u32 = offsetof<Outline>() >> 2;
const PATTERN_WORDS: u32 = offsetof<Pattern>() >> 2;
/** A pattern's offset must not look like a colour. */
const FIRST_COLOR: u32 = 1 << 24;

export let scene = changetype<Scene>(0);
let bufferWords: u32 = 0;
let fillsEndOnEntry: u32 = 0;
let outlineCountOnEntry: u32 = 0;

export function isColor(fill: u32): bool {
  return fill >= FIRST_COLOR;
}

/** Six floats: two rows of a matrix. */
export function edgeTransform(): usize {
  return changetype<usize>(scene) + EDGE_TRANSFORM_OFFSET;
}

/** Eight floats: a factor and an offset for each of red, green, blue and alpha. */
export function colorTransform(): usize {
  return changetype<usize>(scene) + COLOR_TRANSFORM_OFFSET;
}

function useBuffer(buffer: Oop): bool {
  if (!isWords(buffer) || isReadOnly(buffer) || elementCount(buffer) < SMALLEST_BUFFER) return false;
  scene = changetype<Scene>(bodyOf(buffer));
  bufferWords = elementCount(buffer);
  return true;
}

export function beginScene(buffer: Oop): bool {
  if (!useBuffer(buffer)) return false;
  memory.fill(bodyOf(buffer), 0, HEADER_WORDS << 2);
  scene.magic = MAGIC;
  scene.fillsEnd = HEADER_WORDS;
  return true;
}

function freeWords(): i64 {
  return (bufferWords as i64) - scene.fillsEnd - (scene.outlineCount as i64) * OUTLINE_WORDS;
}

export function loadScene(buffer: Oop): bool {
  if (!useBuffer(buffer) || scene.magic !== MAGIC) return false;
  fillsEndOnEntry = scene.fillsEnd;
  outlineCountOnEntry = scene.outlineCount;
  return scene.fillsEnd >= HEADER_WORDS && freeWords() >= 0 && (scene.sampleShift as u32) <= 2;
}

/** Forgets what this primitive has added. */
export function rollBack(): void {
  scene.fillsEnd = fillsEndOnEntry;
  scene.outlineCount = outlineCountOnEntry;
}

/** Moves the scene to a buffer that is at least as large. */
export function moveSceneTo(buffer: Oop): bool {
  const from = changetype<usize>(scene);
  const fromWords = bufferWords;
  const frontBytes = scene.fillsEnd << 2;
  const backBytes = scene.outlineCount * offsetof<Outline>();
  if (!useBuffer(buffer) || bufferWords < fromWords) return false;
  memory.copy(bodyOf(buffer), from, frontBytes);
  memory.copy(bodyOf(buffer) + (bufferWords << 2) - backBytes, from + (fromWords << 2) - backBytes, backBytes);
  return true;
}

export function hasStopped(): bool {
  return scene.stop !== Stop.None;
}

function hasSpaceFor(words: i64): bool {
  if (freeWords() < words) scene.stop = Stop.NoMoreSpace;
  return !hasStopped();
}

export function outlineAt(index: u32): Outline {
  return changetype<Outline>(changetype<usize>(scene) + ((bufferWords - (index + 1) * OUTLINE_WORDS) << 2));
}

/** Null once the scene has stopped. */
export function newOutline(): Outline | null {
  return hasSpaceFor(OUTLINE_WORDS) ? outlineAt(scene.outlineCount++) : null;
}

/** Answers the fill, or 0 if there is no room. */
export function newPattern(kind: PatternKind, colorCount: u32): u32 {
  const fill = scene.fillsEnd;
  if (isColor(fill) || !hasSpaceFor((PATTERN_WORDS as i64) + colorCount)) return 0;
  scene.fillsEnd += PATTERN_WORDS + colorCount;
  const pattern = patternAt(fill);
  pattern.kind = kind;
  pattern.colorCount = colorCount;
  return fill;
}

export function patternAt(fill: u32): Pattern {
  return changetype<Pattern>(changetype<usize>(scene) + (fill << 2));
}

/** Whether a fill that is no colour names a pattern that lies inside the buffer, colours and all. */
export function isPattern(fill: u32): bool {
  const end = min(scene.fillsEnd, bufferWords);
  if (fill < HEADER_WORDS || fill + PATTERN_WORDS > end) return false;
  return patternAt(fill).colorCount <= end - fill - PATTERN_WORDS;
}

export function isFill(fill: u32): bool {
  return fill === 0 || isColor(fill) || isPattern(fill);
}
