// Between integer objects and runs of limbs. A large integer's bytes are its limbs as they stand, because the
// unused bytes of its last slot are zero. Results are worked out in scratch space and always normalized.

import { allocate, hasRoomFor, oldTop, reserveMemory } from "../../memory/allocation";
import { hasClassAt } from "../../memory/classes";
import { fitsSmallInteger } from "../../memory/format";
import { ClassIndex, Format } from "../../memory/layout";
import {
  bodyOf,
  headerClassIndex,
  isSmallInteger,
  Oop,
  setRawSlot,
  smallInteger,
  smallIntegerValue,
} from "../../memory/object";
import { isLargeInteger } from "../../memory/values";
import { copyBytes } from "../../primitives/bytes";
import { fail, PrimitiveError } from "../../primitives/call";
import { bytesToWorkOn } from "../../primitives/effort";
import { compareLimbs, LIMB_BITS, limb, significantSize } from "./limbs";

/** Room for the headers and padding of the objects that one primitive answers. */
const RESULT_OVERHEAD: u64 = 128;

@unmanaged
export class Operand {
  /** The limbs of a SmallInteger. */
  cell!: u64;
  limbs!: usize;
  /** Without leading zeros, so 0 for zero. */
  size!: u32;
  isNegative!: bool;

  /** Answers false for anything but an integer. */
  read(oop: Oop): bool {
    if (isSmallInteger(oop)) {
      this.cell = abs<i64>(smallIntegerValue(oop));
      this.limbs = changetype<usize>(this);
      this.size = (95 - (clz<u64>(this.cell) as u32)) >> 5;
      this.isNegative = oop < 0;
      return true;
    }
    if (!isLargeInteger(oop)) return false;
    this.limbs = bodyOf(oop);
    this.size = significantSize(bodyOf(oop), (bytesToWorkOn(oop) + 3) >> 2);
    this.isNegative = this.size !== 0 && headerClassIndex(oop) === (ClassIndex.LargeNegativeInteger as u32);
    return true;
  }
}

export const first = changetype<Operand>(memory.data(offsetof<Operand>(), 8));
export const second = changetype<Operand>(memory.data(offsetof<Operand>(), 8));
export const third = changetype<Operand>(memory.data(offsetof<Operand>(), 8));

export function readOperands(a: Oop, b: Oop): bool {
  return first.read(a) && second.read(b);
}

export function compareMagnitudes(a: Operand, b: Operand): i32 {
  if (a.size !== b.size) return a.size < b.size ? -1 : 1;
  return compareLimbs(a.limbs, b.limbs, a.size);
}

/** Scratch limbs, or 0 without room. They lie clear of where results as large would go in old space. */
export function workspace(size: u64): usize {
  const bytes = ((size + 1) & ~1) << 2;
  const start = (oldTop as u64) + bytes + RESULT_OVERHEAD;
  return hasRoomFor(bytes) && reserveMemory(start + bytes) ? (start as usize) : 0;
}

export function integerFromLimbs(run: usize, limbCount: u32, isNegative: bool): Oop {
  const size = significantSize(run, limbCount);
  if (size === 0) return smallInteger(0);
  if (size <= 2) {
    const magnitude = (size === 2 ? (limb(run, 1) << LIMB_BITS) | limb(run, 0) : limb(run, 0)) as i64;
    const value = isNegative ? -magnitude : magnitude;
    if (magnitude > 0 && fitsSmallInteger(value)) return smallInteger(value);
  }
  const classIndex = isNegative ? ClassIndex.LargeNegativeInteger : ClassIndex.LargePositiveInteger;
  if (!hasClassAt(classIndex)) return fail(PrimitiveError.Generic);
  const bytes = (size << 2) - (clz<u32>(limb(run, size - 1) as u32) >> 3);
  const slots = (size + 1) >> 1;
  const integer = allocate(classIndex, Format.Bytes + (-bytes & 7), slots);
  setRawSlot(integer, slots - 1, 0);
  copyBytes(bodyOf(integer), run, size << 2);
  return integer;
}
