// What the stages of the image's own JPEG reader pass along: blocks of 8 by 8 integers, and the record of
// each colour component.

import { elementCount, isWords, Oop } from "../../memory/object";

export const BLOCK_BYTES: u32 = 64 * 4;
/** The image's reader centres samples here, one below the standard. */
export const MIDDLE_SAMPLE = 127;

export enum ComponentSlot {
  /** How many pixels each sample covers, or 0 for one. */
  ScaleX = 2,
  ScaleY = 3,
  Blocks = 4,
  BlocksAcross = 5,
  /** The width of a coded unit, in blocks of pixels. */
  UnitWidth = 8,
  LastDc = 10,
  Count = 11,
}

export function isBlock(oop: Oop): bool {
  return isWords(oop) && elementCount(oop) === 64;
}
