// Compiled methods and blocks. In memory the header and the literals take 8 bytes each, whatever the
// image's word size; a pc, and an index that the image uses, count them in the image's own words.

import { isSpur, wordBytes } from "./format";
import { SPUR_LITERAL_COUNT_MASK, V3_LITERAL_COUNT_MASK, V3_LITERAL_COUNT_SHIFT } from "./layout";
import { bodyOf, byteCount, Oop, rawSlot, slotOf, smallIntegerValue } from "./object";

export function methodHeader(method: Oop): i64 {
  return smallIntegerValue(rawSlot(method, 0));
}

export function literalCountOfHeader(header: i64): u32 {
  return isSpur
    ? (header as u32) & SPUR_LITERAL_COUNT_MASK
    : ((header as u32) >> V3_LITERAL_COUNT_SHIFT) & V3_LITERAL_COUNT_MASK;
}

export function literalCount(method: Oop): u32 {
  return literalCountOfHeader(methodHeader(method));
}

export function literalAt(method: Oop, index: u32): Oop {
  return slotOf(method, index + 1);
}

export function argumentCountOf(method: Oop): u32 {
  return ((methodHeader(method) as u32) >> 24) & 15;
}

/** Arguments included. */
export function temporaryCountOf(method: Oop): u32 {
  return ((methodHeader(method) as u32) >> 18) & 63;
}

export function needsLargeContext(method: Oop): bool {
  return (methodHeader(method) & (1 << 17)) !== 0;
}

/** Each method's own header picks its bytecode set. */
export function usesSistaBytecodes(method: Oop): bool {
  return isSpur && methodHeader(method) < 0;
}

/** Whether the bytecodes start with the three bytes that name a primitive. */
export function startsWithPrimitiveCall(method: Oop): bool {
  return isSpur && (methodHeader(method) & (1 << 16)) !== 0 && bytecodeCount(method) >= 3;
}

export function primitiveIndexOf(method: Oop): u32 {
  if (isSpur) return startsWithPrimitiveCall(method) ? load<u16>(bytecodesOf(method), 1) : 0;
  const header = methodHeader(method) as u32;
  return (header & 0x1ff) | ((header >> 19) & 0x200);
}

export function bytecodesOf(method: Oop): usize {
  return bodyOf(method) + ((literalCount(method) + 1) << 3);
}

export function bytecodeCount(method: Oop): u32 {
  return byteCount(method) - ((literalCount(method) + 1) << 3);
}

/** The pc of the first bytecode, counted from 1 as the image does. */
export function initialPcOf(method: Oop): u32 {
  return (literalCount(method) + 1) * wordBytes + 1;
}
