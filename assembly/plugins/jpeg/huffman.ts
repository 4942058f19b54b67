// Reading one block of coefficients from a baseline JPEG scan.

import { bodyOf, byteCount, elementCount, isBytes, isReadOnly, Oop, slotOf } from "../../memory/object";
import { Call, fail, PrimitiveError } from "../../primitives/call";
import { beginReading, hasWords, int32Field, isWritableRecord, misread, noteMisread, setIntegerField } from "../fields";
import { BLOCK_BYTES, ComponentSlot, isBlock } from "./block";

enum StreamSlot {
  Bytes,
  Position,
  Limit,
  Bits,
  BitCount,
  Count,
}

const LONGEST_CODE = 16;
const MARKER = 0xff;
/** With no value, this run stands for sixteen zeros; any other ends the block. */
const LONGEST_RUN = 15;

/** Where each coefficient of the zigzag order lies in the block. */
const zigzag = memory.data(64);
const coefficients = memory.data(BLOCK_BYTES, 16);

let bytes: usize = 0;
let position = 0;
let limit = 0;
let bits = 0;
let bitCount = 0;

export function fillZigzag(): void {
  for (let diagonal = 0, next = zigzag; diagonal < 15; diagonal++) {
    for (let step = max(diagonal - 7, 0); step <= min(diagonal, 7); step++) {
      const row = (diagonal & 1) !== 0 ? step : diagonal - step;
      store<u8>(next++, row * 8 + diagonal - row);
    }
  }
}

/** Stops before a marker. A data byte that looks like one is followed by a zero. */
function refill(): void {
  while (bitCount <= LONGEST_CODE && position < limit) {
    const byte = load<u8>(bytes + position) as i32;
    if (byte === MARKER && (position + 1 === limit || load<u8>(bytes + position, 1) !== 0)) return;
    position += byte === MARKER ? 2 : 1;
    bits = (bits << 8) | byte;
    bitCount += 8;
  }
}

function readBits(count: i32): i32 {
  if (count > bitCount) refill();
  if (count > bitCount || (count as u32) > (LONGEST_CODE as u32)) return noteMisread();
  bitCount -= count;
  const value = bits >>> bitCount;
  bits &= (1 << bitCount) - 1;
  return value;
}

/** An entry is a symbol, or the bits to read next above the start, counted from 1, of the table they index. */
function readSymbol(table: Oop): i32 {
  let count = load<u8>(bodyOf(table), 3) as i32;
  let start = 2;
  while (!misread) {
    const index = (start + readBits(count) - 1) as u32;
    if (index >= elementCount(table)) break;
    const entry = load<i32>(bodyOf(table) + (index << 2));
    count = entry >>> 24;
    if (count === 0) return entry;
    start = entry & 0xffff;
  }
  return noteMisread();
}

/** The lower half of the values of each width are the negative ones. */
function readSigned(width: i32): i32 {
  const value = readBits(width);
  return width > 0 && value >> (width - 1) === 0 ? value - (1 << width) + 1 : value;
}

function readAcCoefficients(table: Oop): void {
  for (let index = 1; index < 64 && !misread; index++) {
    const symbol = readSymbol(table);
    const width = symbol & 15;
    if (width === 0 && symbol >> 4 !== LONGEST_RUN) return;
    index += symbol >> 4;
    if (width === 0) continue;
    if (index >= 64) noteMisread();
    else store<i32>(coefficients + ((load<u8>(zigzag + index) as u32) << 2), readSigned(width));
  }
}

function loadStream(stream: Oop): bool {
  if (!isWritableRecord(stream, StreamSlot.Count)) return false;
  const data = slotOf(stream, StreamSlot.Bytes);
  bytes = bodyOf(data);
  position = int32Field(stream, StreamSlot.Position);
  limit = int32Field(stream, StreamSlot.Limit);
  bits = int32Field(stream, StreamSlot.Bits);
  bitCount = int32Field(stream, StreamSlot.BitCount);
  return isBytes(data) && position >= 0 && (limit as u32) <= byteCount(data) && (bitCount as u32) <= 24;
}

/** decodeBlockInto: block component: component dcTable: dcTable acTable: acTable stream: stream */
export function decodeBlock(call: Call): Oop {
  const block = call.argument(0);
  const component = call.argument(1);
  const stream = call.argument(4);
  beginReading();
  if (!isBlock(block) || isReadOnly(block) || !isWritableRecord(component, ComponentSlot.Count)) {
    return fail(PrimitiveError.BadArgument);
  }
  if (!hasWords(call.argument(2), 1) || !hasWords(call.argument(3), 1) || !loadStream(stream)) {
    return fail(PrimitiveError.BadArgument);
  }
  memory.fill(coefficients, 0, BLOCK_BYTES);
  const dc = int32Field(component, ComponentSlot.LastDc) + readSigned(readSymbol(call.argument(2)));
  store<i32>(coefficients, dc);
  readAcCoefficients(call.argument(3));
  if (misread) return fail(PrimitiveError.BadArgument);
  memory.copy(bodyOf(block), coefficients, BLOCK_BYTES);
  setIntegerField(component, ComponentSlot.LastDc, dc);
  setIntegerField(stream, StreamSlot.Position, position);
  setIntegerField(stream, StreamSlot.Bits, bits);
  setIntegerField(stream, StreamSlot.BitCount, bitCount);
  return call.receiver;
}
