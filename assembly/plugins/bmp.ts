// BMPReadWriterPlugin: moves one row between a 24-bit BMP file's blue, green and red bytes and a 32-bit Form.

import { bodyOf, byteCount, isBytes, isReadOnly, Oop } from "../memory/object";
import { Call, fail, PrimitiveError } from "../primitives/call";
import { defineNamed } from "../primitives/table";
import { beginReading, hasWords, readInt32 } from "./fields";

/** The arguments are the row's bytes, the Form's words, the index of the row's first word, and the width. */
function moveRow(call: Call, reads: bool): Oop {
  beginReading();
  const bytes = call.argument(0);
  const words = call.argument(1);
  const first = readInt32(call.argument(2)) as i64;
  const width = readInt32(call.argument(3)) as i64;
  if (first < 1 || width < 1 || !hasWords(words, first - 1 + width)) return fail(PrimitiveError.BadArgument);
  if (!isBytes(bytes) || (byteCount(bytes) as i64) < 3 * width) return fail(PrimitiveError.BadArgument);
  if (isReadOnly(reads ? words : bytes)) return fail(PrimitiveError.NoModification);
  const end = bodyOf(bytes) + 3 * (width as u32);
  for (let at = bodyOf(bytes), pixel = bodyOf(words) + (((first as u32) - 1) << 2); at < end; at += 3, pixel += 4) {
    if (reads) store<u32>(pixel, max<u32>((load<u16>(at) as u32) | ((load<u8>(at, 2) as u32) << 16), 1) | 0xff000000);
    else {
      store<u16>(at, load<u16>(pixel));
      store<u8>(at, load<u8>(pixel, 2), 2);
    }
  }
  return call.receiver;
}

function readRow(call: Call): Oop {
  return moveRow(call, true);
}

function writeRow(call: Call): Oop {
  return moveRow(call, false);
}

export function defineBmp(): void {
  defineNamed("BMPReadWriterPlugin", "primitiveRead24BmpLine", 4, readRow);
  defineNamed("BMPReadWriterPlugin", "primitiveWrite24BmpLine", 4, writeRow);
}
