// The code zone holds translated code and the records of lookups. Nothing in it moves, and it is freed
// only as a whole. Records grow up from its start; cells, the only part that holds oops, grow down.

import { Fault, stop } from "../faults";
import { requestCollection } from "../memory/allocation";
import { CODE_END, CODE_START, IN_CODE_BIT, YOUNG_CELLS_END, YOUNG_CELLS_START } from "../memory/layout";
import { isImmediate, isYoung, Oop, setFlag } from "../memory/object";
import { SlotVisitor } from "../memory/roots";

/** With less than this free, the zone is emptied at the next safe point. */
const RESERVE_BYTES: usize = 10 << 20;

export let zoneTop: usize = CODE_START;
export let lowestCell: usize = CODE_END;
let youngCellsTop: usize = YOUNG_CELLS_START;

export function zoneIsCrowded(): bool {
  return lowestCell - zoneTop < RESERVE_BYTES;
}

export function emptyZone(): void {
  zoneTop = CODE_START;
  lowestCell = CODE_END;
  youngCellsTop = YOUNG_CELLS_START;
}

/** Zeroed. The size is a multiple of 4. */
export function takeRecord(bytes: usize): usize {
  const record = zoneTop;
  if (record + bytes + 8 > lowestCell) stop(Fault.OutOfMemory);
  zoneTop += bytes;
  for (let address = record; address < zoneTop; address += 4) store<u32>(address, 0);
  if (zoneIsCrowded()) requestCollection();
  return record;
}

export function newCell(value: Oop): usize {
  lowestCell -= 8;
  store<Oop>(lowestCell, value);
  if (!isImmediate(value)) setFlag(value, IN_CODE_BIT);
  if (isYoung(value)) listYoungCell(lowestCell);
  return lowestCell;
}

function listYoungCell(cell: usize): void {
  if (youngCellsTop === (YOUNG_CELLS_END as usize)) return;
  store<u32>(youngCellsTop, cell);
  youngCellsTop += 4;
}

export function visitCells(visit: SlotVisitor): void {
  youngCellsTop = YOUNG_CELLS_START;
  for (let cell = lowestCell; cell < (CODE_END as usize); cell += 8) visitCell(cell, visit);
}

export function visitYoungCells(visit: SlotVisitor): void {
  const end = youngCellsTop;
  if (end === (YOUNG_CELLS_END as usize)) {
    visitCells(visit);
    return;
  }
  youngCellsTop = YOUNG_CELLS_START;
  for (let entry: usize = YOUNG_CELLS_START; entry < end; entry += 4) visitCell(load<u32>(entry), visit);
}

function visitCell(cell: usize, visit: SlotVisitor): void {
  visit(cell);
  if (isYoung(load<Oop>(cell))) listYoungCell(cell);
}
