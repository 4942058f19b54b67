// Pharo's loads and stores of a machine type at a byte offset, which counts from 0, in a bits object.
// Those that take or answer an external address need FFI and are left out.

import {
  bodyOf,
  booleanObject,
  byteCount,
  isBits,
  isBoolean,
  isSmallInteger,
  Oop,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import {
  characterCode,
  characterObject,
  floatObject,
  floatValue,
  int64Value,
  isFloat,
  isUint64,
  unsignedIntegerObject,
} from "../memory/values";
import { Call, fail, PrimitiveError } from "./call";
import { fitsUnsigned, loadElement } from "./elements";
import { LARGEST_CHARACTER, readSigned, writeElement, writeSigned } from "./indexing";
import { defineForSpur } from "./table";

enum Kind {
  Boolean,
  Unsigned,
  Signed,
  Character,
  Float,
}

/** Where the 2^shift bytes at the first argument are, or 0 if the receiver does not have them all. */
function addressOf(call: Call, shift: u32): usize {
  const offset = smallIntegerValue(call.argument(0));
  if (!isBits(call.receiver) || !isSmallInteger(call.argument(0)) || offset < 0) return 0;
  return offset + (1 << shift) <= (byteCount(call.receiver) as i64) ? bodyOf(call.receiver) + (offset as u32) : 0;
}

function read(call: Call, kind: Kind, shift: u32): Oop {
  const address = addressOf(call, shift);
  if (address === 0) return fail(PrimitiveError.BadIndex);
  const bits = loadElement(address, shift);
  if (kind === Kind.Signed) return readSigned(address, shift);
  if (kind === Kind.Unsigned) return unsignedIntegerObject(bits);
  if (kind === Kind.Boolean) return booleanObject(bits !== 0);
  if (kind === Kind.Float) return floatObject(shift === 2 ? (load<f32>(address) as f64) : load<f64>(address));
  return bits <= LARGEST_CHARACTER ? characterObject(bits as u32) : fail(PrimitiveError.BadReceiver);
}

function write(call: Call, kind: Kind, shift: u32): Oop {
  const address = addressOf(call, shift);
  const value = call.argument(1);
  if (address === 0) return fail(PrimitiveError.BadIndex);
  if (kind === Kind.Signed) return writeSigned(call.receiver, address, shift, value);
  let bits: u64 = 0;
  if (kind === Kind.Unsigned && isUint64(value)) bits = int64Value(value);
  else if (kind === Kind.Boolean && isBoolean(value)) bits = u64(value === TRUE);
  else if (kind === Kind.Character && characterCode(value) >= 0) bits = characterCode(value);
  else if (kind === Kind.Float && isFloat(value)) bits = floatBits(floatValue(value), shift);
  else return fail(PrimitiveError.BadArgument);
  return fitsUnsigned(bits, shift)
    ? writeElement(call.receiver, address, shift, bits, value)
    : fail(PrimitiveError.BadArgument);
}

function floatBits(value: f64, shift: u32): u64 {
  return shift === 2 ? (reinterpret<u32>(value as f32) as u64) : reinterpret<u64>(value);
}

export function defineTypedAccess(): void {
  defineForSpur(600, 1, 1, (call) => read(call, Kind.Boolean, 0));
  defineForSpur(601, 1, 1, (call) => read(call, Kind.Unsigned, 0));
  defineForSpur(602, 1, 1, (call) => read(call, Kind.Signed, 0));
  defineForSpur(603, 1, 1, (call) => read(call, Kind.Unsigned, 1));
  defineForSpur(604, 1, 1, (call) => read(call, Kind.Signed, 1));
  defineForSpur(605, 1, 1, (call) => read(call, Kind.Unsigned, 2));
  defineForSpur(606, 1, 1, (call) => read(call, Kind.Signed, 2));
  defineForSpur(607, 1, 1, (call) => read(call, Kind.Unsigned, 3));
  defineForSpur(608, 1, 1, (call) => read(call, Kind.Signed, 3));
  defineForSpur(610, 1, 1, (call) => read(call, Kind.Character, 0));
  defineForSpur(611, 1, 1, (call) => read(call, Kind.Character, 1));
  defineForSpur(612, 1, 1, (call) => read(call, Kind.Character, 2));
  defineForSpur(613, 1, 1, (call) => read(call, Kind.Float, 2));
  defineForSpur(614, 1, 1, (call) => read(call, Kind.Float, 3));
  defineForSpur(615, 2, 2, (call) => write(call, Kind.Boolean, 0));
  defineForSpur(616, 2, 2, (call) => write(call, Kind.Unsigned, 0));
  defineForSpur(617, 2, 2, (call) => write(call, Kind.Signed, 0));
  defineForSpur(618, 2, 2, (call) => write(call, Kind.Unsigned, 1));
  defineForSpur(619, 2, 2, (call) => write(call, Kind.Signed, 1));
  defineForSpur(620, 2, 2, (call) => write(call, Kind.Unsigned, 2));
  defineForSpur(621, 2, 2, (call) => write(call, Kind.Signed, 2));
  defineForSpur(622, 2, 2, (call) => write(call, Kind.Unsigned, 3));
  defineForSpur(623, 2, 2, (call) => write(call, Kind.Signed, 3));
  defineForSpur(625, 2, 2, (call) => write(call, Kind.Character, 0));
  defineForSpur(626, 2, 2, (call) => write(call, Kind.Character, 1));
  defineForSpur(627, 2, 2, (call) => write(call, Kind.Character, 2));
  defineForSpur(628, 2, 2, (call) => write(call, Kind.Float, 2));
  defineForSpur(629, 2, 2, (call) => write(call, Kind.Float, 3));
}
