// The part of an image's buffer that a read or a write names.

import { type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";

/** A live view, from three arguments in a row: a bits object, a first index and a count of elements. */
export function transferOf(call: PrimitiveCall, first: number): { bytes: Uint8Array; width: number } {
  const { heap } = call;
  const [buffer, start, count] = [call.argument(first), call.integer(first + 1) - 1, call.count(first + 2)];
  if (!heap.isBits(buffer)) call.fail(PrimitiveError.BadArgument);
  const width = heap.elementBytes(buffer);
  if (start < 0 || (start + count) * width > heap.byteCount(buffer)) call.fail(PrimitiveError.BadIndex);
  return { bytes: heap.bytes(buffer, start * width, count * width), width };
}

/** A live view of a byte object that the primitive will write into. */
export function writableBytes(call: PrimitiveCall, index: number): Uint8Array {
  const bytes = call.bytes(index);
  call.checkWritable(call.argument(index));
  return bytes;
}

/** Moves as much as fits from the front of the first chunk, and answers the count. */
export function takeFromFirst(chunks: Uint8Array[], target: Uint8Array): number {
  if (chunks.length === 0) return 0;
  const taken = chunks[0].subarray(0, target.length);
  target.set(taken);
  if (taken.length === chunks[0].length) chunks.shift();
  else chunks[0] = chunks[0].subarray(taken.length);
  return taken.length;
}
