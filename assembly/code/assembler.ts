// Writes instructions and their map, and keeps the model of the stack. A push of a temporary or a
// constant makes no instruction: it waits as an operand. The waiting entries are always the topmost,
// and every instruction that pushes, stores, jumps or may send first settles those below its operands.

import { Oop } from "../memory/object";
import { DEEPEST_FRAME, pointAt, spareScratch } from "./flow";
import { CODE_ALIGNMENT_BITS, MAP_ENTRY_BYTES, Op } from "./instructions";
import { Code, indexCode } from "./records";
import { newCell, takeCode, zoneTop } from "./zone";

/** The slots in use, and how many of them hold their value. */
export let depth: u32 = 0;
let settled: u32 = 0;
const waiting = memory.data((DEEPEST_FRAME + 2) * 4, 4);

let start: usize = 0;
let mapTop: usize = 0;

export function slotOperand(index: u32): usize {
  return index << 3;
}

export function beginCode(): Code {
  takeCode(-zoneTop & ((1 << CODE_ALIGNMENT_BITS) - 1));
  const code = changetype<Code>(takeCode(offsetof<Code>()));
  start = zoneTop;
  code.start = start;
  mapTop = spareScratch();
  return code;
}

export function endCode(code: Code): void {
  const bytes = mapTop - spareScratch();
  code.instructionCount = (bytes as u32) / MAP_ENTRY_BYTES;
  code.map = takeCode(bytes);
  memory.copy(code.map, spareScratch(), bytes);
  indexCode(code, code.map);
}

/** Starts an instruction; its words follow. */
export function emit(op: Op, count: u32, slot: usize): usize {
  store<u32>(mapTop, (zoneTop - start) | (settled << 24));
  store<u32>(mapTop, 0, 4);
  mapTop += MAP_ENTRY_BYTES;
  return word(op | (count << 8) | (slot << 16));
}

export function word(value: usize): usize {
  const address = takeCode(4);
  store<u32>(address, value);
  return address;
}

/** Records the state of a context that is left just after the last instruction. */
export function markState(bytecodeOffset: u32, slots: u32): void {
  store<u32>(mapTop - 4, bytecodeOffset | (slots << 24));
}

export function emitMove(slot: usize, operand: usize): void {
  emit(Op.Move, 0, slot);
  word(operand);
}

export function resetStack(slots: u32): void {
  depth = slots;
  settled = slots;
}

export function pushOperand(operand: usize): void {
  store<u32>(waiting + (depth++ << 2), operand);
}

export function pushConstant(value: Oop): void {
  pushOperand(newCell(value));
}

/** The operand of the entry this far below the top. */
export function peek(distance: u32): usize {
  const index = depth - 1 - distance;
  return index < settled ? slotOperand(index) : load<u32>(waiting + (index << 2));
}

export function drop(count: u32): void {
  depth -= count;
  settled = min(settled, depth);
}

/** Settles all but the topmost `count` entries. */
export function settleBelow(count: u32): void {
  for (; settled + count < depth; settled++) emitMove(slotOperand(settled), load<u32>(waiting + (settled << 2)));
}

/** Settles the next waiting entry with a Move, or makes an idle one, where a fixed layout needs it. */
export function settleExactly(distance: u32): void {
  const index = depth - 1 - distance;
  emitMove(slotOperand(index), peek(distance));
  settled = max(settled, index + 1);
}

/** A block's temporaries are entries that it pushed, so they may still be waiting. */
export function temporaryOperand(index: u32): usize {
  if (index + 1 >= settled) settleBelow(0);
  return slotOperand(index + 1);
}

/** The next word is the address of the instruction for this bytecode. */
export function addressWord(offset: u32): void {
  const point = pointAt(offset);
  if (point.address !== 0) word(point.address);
  else point.waitingJumps = word(point.waitingJumps);
}

export function placeTarget(offset: u32): void {
  const point = pointAt(offset);
  point.address = zoneTop;
  for (let jump = point.waitingJumps; jump !== 0;) {
    const next = load<u32>(jump);
    store<u32>(jump, zoneTop);
    jump = next;
  }
}
