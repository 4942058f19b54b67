// A table of what each code does at each step index, made from the codec's own two tables.

import { clamp } from "../../arithmetic";
import { Samples, sampleAddress, sampleAt } from "../samples";

export const LAST_STEP_INDEX = 88;
export const STEP_COUNT = LAST_STEP_INDEX + 1;
export const MOST_CODE_BITS = 5;

/** What a code does at a step index. */
@unmanaged
class Transition {
  change!: i32;
  nextRow!: u16;
  nextStepSize!: i16;
}

const transitions = memory.data((STEP_COUNT << MOST_CODE_BITS) * offsetof<Transition>(), 8);

// What `transitions` was made from.
const knownStepSizes = memory.data(2 * STEP_COUNT, 8);
const knownIndexChanges = memory.data(1 << MOST_CODE_BITS, 8);
let knownCodeBits = 0;

/** Loops keep a step index as the offset of its transitions, which shortens the wait from one code to the next. */
export const ROW_SHIFT = MOST_CODE_BITS + 3;

// As constant offsets, the table's address and the field's take no time between one code and the next.

export function changeAt(place: i32): i32 {
  return load<i32>(place, transitions + offsetof<Transition>("change"));
}

export function rowAfter(place: i32): i32 {
  return load<u16>(place, transitions + offsetof<Transition>("nextRow"));
}

export function stepSizeAfter(place: i32): i32 {
  return load<i16>(place, transitions + offsetof<Transition>("nextStepSize"));
}

export function placeOf(row: i32, code: i32): i32 {
  return row + code * offsetof<Transition>();
}

function fillRow(index: i32, stepSizes: Samples, indexChanges: Samples, codeBits: i32): void {
  const signMask = 1 << (codeBits - 1);
  const row = index << ROW_SHIFT;
  const stepSize = sampleAt(stepSizes, index);
  for (let value = 0; value < signMask; value++) {
    let change = stepSize >> (codeBits - 1);
    for (let bit = 0; bit < codeBits - 1; bit++) if ((value >> bit) & 1) change += stepSize >> (codeBits - 2 - bit);
    const nextIndex = clamp(index + sampleAt(indexChanges, value), 0, LAST_STEP_INDEX);
    for (let code = value; code < 2 * signMask; code += signMask) {
      const entry = changetype<Transition>(transitions + placeOf(row, code));
      entry.change = code === value ? change : -change;
      entry.nextRow = (nextIndex << ROW_SHIFT) as u16;
      entry.nextStepSize = sampleAt(stepSizes, nextIndex) as i16;
    }
  }
}

/** Answers whether the samples differ from their copy, and brings it up to date. */
function refreshCopy(copy: usize, samples: Samples, count: i32): bool {
  const first = sampleAddress(samples, 0);
  if (memory.compare(copy, first, 2 * count) === 0) return false;
  memory.copy(copy, first, 2 * count);
  return true;
}

export function updateTransitions(stepSizes: Samples, indexChanges: Samples, codeBits: i32): void {
  const hasNewSteps = refreshCopy(knownStepSizes, stepSizes, STEP_COUNT);
  const hasNewChanges = refreshCopy(knownIndexChanges, indexChanges, 1 << (codeBits - 1));
  if (!hasNewSteps && !hasNewChanges && codeBits === knownCodeBits) return;
  knownCodeBits = codeBits;
  for (let index = 0; index < STEP_COUNT; index++) fillRow(index, stepSizes, indexChanges, codeBits);
}
