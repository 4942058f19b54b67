// A Form as BitBlt sees it: rows of 32-bit words, each holding 32 / depth pixels. A positive depth puts
// the leftmost pixel in the high bits of its word, and a negative one in the low bits.

import { bodyOf, byteCount, isBits, Oop, slotOf } from "../../memory/object";
import { coordinateField, int32Field, isRecord, misread } from "../fields";

export enum FormSlot {
  Bits,
  Width,
  Height,
  Depth,
  Count,
}

/** Keeps the position of any bit in a row within 31 bits. */
const LONGEST_ROW_BITS: u64 = 0x7fffff00;

@unmanaged
export class Surface {
  form!: Oop;
  bitmap!: Oop;
  width!: i32;
  height!: i32;
  depth!: u32;
  /** Bytes from one row to the next. */
  pitch!: u32;
  /** The pixel at x starts at bit `(x * depth) ^ flip` of its row. */
  flip!: u32;
  pixelMask!: u32;

  /** False unless the form is well made and its bitmap holds every row. */
  load(form: Oop): bool {
    if (!isRecord(form, FormSlot.Count)) return false;
    const bitmap = slotOf(form, FormSlot.Bits);
    const width = coordinateField(form, FormSlot.Width, -1) as u64;
    const height = coordinateField(form, FormSlot.Height, -1) as u64;
    const signedDepth = int32Field(form, FormSlot.Depth);
    const depth = abs(signedDepth) as u32;
    if (misread || !isBits(bitmap) || depth > 32 || popcnt(depth) !== 1) return false;
    if ((width | height) > (i32.MAX_VALUE as u64) || width * depth > LONGEST_ROW_BITS) return false;
    const pitch = ((width * depth + 31) >> 5) << 2;
    if (pitch * height > (byteCount(bitmap) as u64)) return false;
    this.form = form;
    this.bitmap = bitmap;
    this.width = width as i32;
    this.height = height as i32;
    this.depth = depth;
    this.pitch = pitch as u32;
    this.flip = signedDepth > 0 ? 32 - depth : 0;
    this.pixelMask = (0xffffffff as u32) >> (32 - depth);
    return true;
  }

  row(y: i32): usize {
    return bodyOf(this.bitmap) + (y as u32) * this.pitch;
  }

  contains(x: i32, y: i32): bool {
    return (x as u32) < (this.width as u32) && (y as u32) < (this.height as u32);
  }

  pixelAt(x: i32, y: i32): u32 {
    return pixelInRow(this.row(y), ((x as u32) * this.depth) ^ this.flip, this.pixelMask);
  }

  setPixel(x: i32, y: i32, pixel: u32): void {
    const bit = ((x as u32) * this.depth) ^ this.flip;
    const word = this.row(y) + ((bit >> 5) << 2);
    store<u32>(word, (load<u32>(word) & ~(this.pixelMask << bit)) | ((pixel & this.pixelMask) << bit));
  }
}

export function pixelInRow(row: usize, bit: u32, mask: u32): u32 {
  return (load<u32>(row + ((bit >> 5) << 2)) >> bit) & mask;
}

export const source = changetype<Surface>(memory.data(offsetof<Surface>(), 8));
export const destination = changetype<Surface>(memory.data(offsetof<Surface>(), 8));
