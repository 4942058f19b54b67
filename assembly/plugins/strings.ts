// The string primitives of MiscPrimitivePlugin. Their operands are arguments; the receiver is a class.

import { bytecodeCount, bytecodesOf } from "../memory/method";
import {
  bodyOf,
  isBytes,
  isMethod,
  isReadOnly,
  isSmallInteger,
  Oop,
  smallInteger,
  smallIntegerValue,
  stringSize,
} from "../memory/object";
import { int64Value, isUint32 } from "../memory/values";
import { BYTE_TABLE_SIZE, compareBytes, isByteTable } from "../primitives/bulk";
import { findByte } from "../primitives/bytes";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { bytesToWorkOn, hasTimeFor, interrupted, noteWork, SLIGHT_WORK } from "../primitives/effort";
import { HASH_BITS, hashMultiply } from "../primitives/integers";
import { defineNamed, defineNamedVariadic } from "../primitives/table";

export const MISC_MODULE = "MiscPrimitivePlugin";

function mapped(table: Oop, address: usize): u8 {
  return load<u8>(bodyOf(table) + load<u8>(address));
}

/** The offset where a search from this index starts, within the string or at its end. */
function searchStart(string: Oop, index: Oop): u32 {
  return max<i64>(0, min<i64>(smallIntegerValue(index) - 1, stringSize(string))) as u32;
}

/** Answers 1, 2 or 3 for less, equal or greater. */
function compare(call: Call): Oop {
  const first = call.argument(0);
  const second = call.argument(1);
  const order = call.argument(2);
  if (!isBytes(first) || !isBytes(second) || !inline.always(isByteTable(order)))
    return fail(PrimitiveError.BadArgument);
  const difference = inline.always(compareBytes(first, second, bodyOf(order)));
  return smallInteger(2 + i32(difference > 0) - i32(difference < 0));
}

/** Four steps at once, as a polynomial in the multiplier, so that the multiplications need not wait in line. */
function hashBytes(start: usize, count: u32, initial: u32): u32 {
  if (count > SLIGHT_WORK) noteWork(count);
  const once = hashMultiply(1);
  const twice = once * once;
  let hash = initial;
  let at: u32 = 0;
  for (; at + 4 <= count; at += 4) {
    const four = load<u32>(start + at);
    const later = ((four >> 8) & 255) * (twice * once) + ((four >> 16) & 255) * twice + (four >> 24) * once;
    hash = (hash + (four & 255)) * (twice * twice) + later;
  }
  for (; at < count; at++) hash = hashMultiply(hash + load<u8>(start + at));
  return hash & HASH_BITS;
}

/** Old images hash a method like any ByteArray; only its bytecodes count, since its literals are addresses. */
function stringHash(call: Call): Oop {
  const string = call.fromLast(1);
  const seed = call.fromLast(0);
  if (!isSmallInteger(seed) && !isUint32(seed)) return fail(PrimitiveError.BadArgument);
  const initial = int64Value(seed) as u32;
  if (isBytes(string)) return smallInteger(hashBytes(bodyOf(string), stringSize(string), initial));
  if (!isMethod(string)) return fail(PrimitiveError.BadArgument);
  return smallInteger(hashBytes(bytecodesOf(string), bytecodeCount(string), initial));
}

/** Cuis 5 searches from index 0, which the VMs of its day allowed. */
function indexOfByte(call: Call): Oop {
  const byte = call.argument(0);
  const string = call.argument(1);
  const index = call.argument(2);
  if (!isSmallInteger(byte & index) || !isBytes(string)) return fail(PrimitiveError.BadArgument);
  if (index < 0) return fail(PrimitiveError.BadIndex);
  if ((smallIntegerValue(byte) as u64) > 255) return smallInteger(0);
  const start = searchStart(string, index);
  const found = start + findByte(bodyOf(string) + start, stringSize(string) - start, smallIntegerValue(byte) as u32);
  return smallInteger(found < stringSize(string) ? found + 1 : 0);
}

function findFirstInSet(call: Call): Oop {
  const string = call.argument(0);
  const set = call.argument(1);
  const index = call.argument(2);
  if (!isBytes(string) || !isBytes(set) || !isSmallInteger(index)) return fail(PrimitiveError.BadArgument);
  if (index < smallInteger(1)) return fail(PrimitiveError.BadIndex);
  const count = stringSize(set) === BYTE_TABLE_SIZE ? bytesToWorkOn(string) : 0;
  for (let at = searchStart(string, index); at < count; at++) {
    if (mapped(set, bodyOf(string) + at) !== 0) return smallInteger(at + 1);
  }
  return smallInteger(0);
}

/** A rank that only one byte has can be sought without the table. */
function countInTable(table: Oop, rank: u8): u32 {
  let count: u32 = 0;
  for (let at: u32 = 0; at < BYTE_TABLE_SIZE; at += 16) {
    count += popcnt(i8x16.bitmask(i8x16.eq(v128.load(bodyOf(table) + at), i8x16.splat(rank))));
  }
  return count;
}

function findSubstring(call: Call): Oop {
  const key = call.argument(0);
  const body = call.argument(1);
  const index = call.argument(2);
  const table = call.argument(3);
  if (!isBytes(key) || !isBytes(body) || !isSmallInteger(index) || !isByteTable(table))
    return fail(PrimitiveError.BadArgument);
  const length = stringSize(key);
  const end = bytesToWorkOn(body);
  if (length === 0) return smallInteger(0);
  const initial = mapped(table, bodyOf(key));
  const first = searchStart(body, index);
  const isAlone = end - first >= BYTE_TABLE_SIZE && countInTable(table, initial) === 1;
  for (let start = first; start + length <= end; start++) {
    if (isAlone) start += findByte(bodyOf(body) + start, min(end - length - start, SLIGHT_WORK), load<u8>(bodyOf(key)));
    const candidate = bodyOf(body) + start;
    if (mapped(table, candidate) !== initial) continue;
    let matched: u32 = 1;
    while (matched < length && mapped(table, candidate + matched) === mapped(table, bodyOf(key) + matched)) matched++;
    if (matched === length) return smallInteger(start + 1);
    if (matched > 16 && !hasTimeFor(matched)) return interrupted();
  }
  return smallInteger(0);
}

function translate(call: Call): Oop {
  const string = call.argument(0);
  const table = call.argument(3);
  if (!isBytes(string) || !isSmallInteger(call.argument(1) & call.argument(2)) || !isByteTable(table))
    return fail(PrimitiveError.BadArgument);
  if (isReadOnly(string)) return fail(PrimitiveError.NoModification);
  const start = smallIntegerValue(call.argument(1));
  const stop = smallIntegerValue(call.argument(2));
  if (start < 1 || stop > (stringSize(string) as i64)) return fail(PrimitiveError.BadIndex);
  noteWork(max<i64>(stop - start, 0));
  for (let at = start - 1; at < stop; at++) {
    const address = bodyOf(string) + (at as u32);
    store<u8>(address, mapped(table, address));
  }
  return call.receiver;
}

export function defineStrings(): void {
  defineNamed(MISC_MODULE, "primitiveCompareString", 3, compare);
  defineNamedVariadic(MISC_MODULE, "primitiveStringHash", 1, 2, stringHash);
  defineNamed(MISC_MODULE, "primitiveIndexOfAsciiInString", 3, indexOfByte);
  defineNamed(MISC_MODULE, "primitiveFindFirstInString", 3, findFirstInSet);
  defineNamed(MISC_MODULE, "primitiveFindSubstring", 4, findSubstring);
  defineNamed(MISC_MODULE, "primitiveTranslateStringWithTable", 4, translate);
}
