// The code zone holds translated code and the records of lookups. Nothing in it moves, and it is freed
// only as a whole. Only cells hold oops.
//
//   code, growing up ... | records, growing up ... cells, growing down

import { Fault, stop } from "../faults";
import { requestCollection } from "../memory/allocation";
import { CODE_END, CODE_START, IN_CODE_BIT, RECORDS_START, YOUNG_CELLS_END, YOUNG_CELLS_START } from "../memory/layout";
import { bodyOf, isImmediate, isYoung, Oop, setFlag } from "../memory/object";
import { SlotVisitor } from "../memory/roots";
import { isFloat, wideValue } from "../memory/values";
import { CellField } from "./instructions";

/** With less than this free in either part, the zone is emptied at the next safe point. */
const RESERVE_BYTES: usize = 3 << 20;

export let zoneTop: usize = CODE_START;
let isUnwanted = false;
export let recordsTop: usize = RECORDS_START;
export let lowestCell: usize = CODE_END;
let youngCellsTop: usize = YOUNG_CELLS_START;

function freeBytes(): isize {
  return min<isize>((RECORDS_START as usize) - zoneTop, lowestCell - recordsTop);
}

export function zoneIsCrowded(): bool {
  return isUnwanted || freeBytes() < (RESERVE_BYTES as isize);
}

/** Has the zone emptied at the next safe point, which drops all compiled code too. */
export function requestFreshCode(): void {
  isUnwanted = true;
  requestCollection();
}

export function emptyZone(): void {
  isUnwanted = false;
  zoneTop = CODE_START;
  recordsTop = RECORDS_START;
  lowestCell = CODE_END;
  youngCellsTop = YOUNG_CELLS_START;
}

function checkRoom(): void {
  if (!zoneIsCrowded()) return;
  if (freeBytes() < 0) stop(Fault.OutOfMemory);
  requestCollection();
}

function cleared(start: usize, end: usize): usize {
  checkRoom();
  for (let address = start; address < end; address += 4) store<u32>(address, 0);
  return start;
}

/** Both answer zeroed memory. The size is a multiple of 4. */
export function takeCode(bytes: usize): usize {
  zoneTop += bytes;
  return cleared(zoneTop - bytes, zoneTop);
}

export function takeRecord(bytes: usize): usize {
  recordsTop += bytes;
  return cleared(recordsTop - bytes, recordsTop);
}

export function newCell(value: Oop): usize {
  lowestCell -= CellField.Size;
  checkRoom();
  store<Oop>(lowestCell, value);
  if (isImmediate(value)) return lowestCell;
  store<u64>(lowestCell, load<u64>(value as usize), CellField.Header);
  store<i64>(lowestCell, isFloat(value) ? load<i64>(bodyOf(value)) : wideValue(value), CellField.Number);
  setFlag(value, IN_CODE_BIT);
  if (isYoung(value)) listYoungCell(lowestCell);
  return lowestCell;
}

export function hasCell(object: Oop): bool {
  for (let cell = lowestCell; cell < (CODE_END as usize); cell += CellField.Size)
    if (load<Oop>(cell) === object) return true;
  return false;
}

function listYoungCell(cell: usize): void {
  if (youngCellsTop === (YOUNG_CELLS_END as usize)) return;
  store<u32>(youngCellsTop, cell);
  youngCellsTop += 4;
}

export function visitCells(visit: SlotVisitor): void {
  youngCellsTop = YOUNG_CELLS_START;
  for (let cell = lowestCell; cell < (CODE_END as usize); cell += CellField.Size) visitCell(cell, visit);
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
