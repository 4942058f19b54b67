// Decodes the header of one object as a file or an image segment stores it, in the running image's
// format, and works out its shape in memory. The words must already be little-endian.

import { isSpur, wordBytes } from "../memory/format";
import { CLASSIC_HASH_ASSIGNED } from "../memory/hash";
import {
  CLASS_INDEX_MASK,
  ClassIndex,
  FORMAT_MASK,
  FORMAT_SHIFT,
  Format,
  HASH_MASK,
  OVERFLOW_SLOTS,
  PINNED_BIT,
  READ_ONLY_BIT,
} from "../memory/layout";
import { literalCountOfHeader } from "../memory/method";
import { elementShift } from "../memory/object";
import {
  CLASSIC_COMPACT_SHIFT,
  CLASSIC_FORMAT_SHIFT,
  CLASSIC_HASH_MASK,
  CLASSIC_HASH_SHIFT,
  CLASSIC_SIZE_MASK,
  CLASSIC_TYPE_MASK,
  ClassicFormat,
  ClassicHeader,
  COMPACT_CLASS_COUNT,
  CompactClass,
  HiddenClass,
} from "./file-layout";

/** No object in memory is this large; see `hasRoomFor`. */
const LARGEST_SLOT_COUNT: u32 = 0x0ffffffe;

@unmanaged
export class StoredObject {
  /** The address that pointers name. */
  header!: usize;
  body!: usize;
  wordCount!: u32;
  end!: usize;
  /** Free space, a forwarder or an object of the VM's own, for which nothing below `classReference` is set. */
  isHidden!: bool;
  /** Spur: the header's class field. Before Spur: a `compactReference`, or else the class's address. */
  classReference!: u32;
  /** As in memory, with the count of unused elements. */
  format!: u32;
  flags!: u32;
  hash!: u32;
  pointerCount!: u32;
  /** The bytes after the pointers. */
  rawBytes!: u32;

  get slotCount(): u32 {
    return this.pointerCount + ((this.rawBytes + 7) >> 3);
  }

  /** The bytes that come before its header in memory. */
  get overflowBytes(): u32 {
    return this.slotCount >= (OVERFLOW_SLOTS as u32) ? 8 : 0;
  }

  get isContext(): bool {
    if (isSpur) return !expectsSegments && this.classReference === (ClassIndex.Context as u32);
    const reference = this.classReference;
    return (
      reference === compactReference(CompactClass.BlockContext) ||
      reference === compactReference(CompactClass.MethodContext)
    );
  }
}

let expectsSegments: bool = false;

/** The object that was decoded last. */
export const stored = changetype<StoredObject>(memory.data(offsetof<StoredObject>(), 8));

/** Whether a `classReference` is the class's index, as it is in a Spur file only. */
export function referencesAreIndexes(): bool {
  return isSpur && !expectsSegments;
}

/** Whatever is decoded from now on is a segment, since a core loads only one file. */
export function expectSegments(): void {
  expectsSegments = true;
}

export function mostObjectsIn(bytes: u32): u32 {
  return bytes / (isSpur ? 16 : 4);
}

/** Decodes the object that starts at `start`. False if it is malformed or would pass `limit`. */
export function decodeObject(start: usize, limit: usize): bool {
  return isSpur ? decodeSpur(start, limit) : decodeClassic(start, limit);
}

function decodeSpur(start: usize, limit: usize): bool {
  let header = start;
  let words = load<u8>(start, 7) as u32;
  if (words === (OVERFLOW_SLOTS as u32)) {
    words = load<u32>(start);
    header += 8;
    if (load<u8>(header, 7) !== OVERFLOW_SLOTS) return false;
  }
  const end = (header as u64) + 8 + max<u64>(((words as u64) * wordBytes + 7) & ~7, 8);
  if (end > (limit as u64)) return false;
  const low = load<u32>(header);
  stored.header = header;
  stored.body = header + 8;
  stored.wordCount = words;
  stored.end = end as usize;
  stored.classReference = low & CLASS_INDEX_MASK;
  stored.isHidden = (low & CLASS_INDEX_MASK) < (HiddenClass.End as u32) && !expectsSegments;
  if (stored.isHidden) return true;
  stored.flags = low & (READ_ONLY_BIT | PINNED_BIT);
  stored.hash = load<u32>(header, 4) & HASH_MASK;
  const format = (low >> FORMAT_SHIFT) & FORMAT_MASK;
  if (format <= (Format.Ephemeron as u32)) return shapePointers(format);
  if (format < (Format.DoubleWords as u32)) return false;
  const shift = elementShift(format);
  const unused = format & (7 >> shift);
  return shapeBits(format - unused, unused << shift);
}

function decodeClassic(start: usize, limit: usize): bool {
  const first = load<u32>(start);
  const type = first & CLASSIC_TYPE_MASK;
  const isFree = type === (ClassicHeader.Free as u32);
  const hasSizeWord = type === (ClassicHeader.SizeAndClass as u32);
  const header = start + (hasSizeWord ? 8 : type === (ClassicHeader.Class as u32) ? 4 : 0);
  const base = load<u32>(header);
  const bytes = hasSizeWord || isFree ? first & ~CLASSIC_TYPE_MASK : base & CLASSIC_SIZE_MASK;
  if (bytes === 0 || (header as u64) + bytes > (limit as u64) || (base & CLASSIC_TYPE_MASK) !== type) return false;
  stored.header = header;
  stored.body = header + 4;
  stored.wordCount = (bytes >> 2) - 1;
  stored.end = header + bytes;
  stored.classReference = 0;
  stored.isHidden = isFree;
  if (isFree) return true;

  const compactIndex = (base >> CLASSIC_COMPACT_SHIFT) & COMPACT_CLASS_COUNT;
  if (compactIndex === 0 && header === start) return false;
  stored.classReference = compactIndex !== 0 ? compactReference(compactIndex) : load<u32>(header - 4) & ~3;
  stored.flags = 0;
  stored.hash = ((base >> CLASSIC_HASH_SHIFT) & CLASSIC_HASH_MASK) | CLASSIC_HASH_ASSIGNED;
  const format = (base >> CLASSIC_FORMAT_SHIFT) & 15;
  if (format <= (Format.Weak as u32)) return shapePointers(format);
  if (format < (ClassicFormat.Bytes as u32))
    return format === (ClassicFormat.Words as u32) && shapeBits(Format.Words, 0);
  return shapeBits(format < (ClassicFormat.Method as u32) ? Format.Bytes : Format.Method, format & 3);
}

/** Odd, which no address is. */
export function compactReference(index: u32): u32 {
  return (index << 1) | 1;
}

function shapePointers(format: u32): bool {
  stored.format = format;
  stored.pointerCount = stored.wordCount;
  stored.rawBytes = 0;
  return stored.wordCount < LARGEST_SLOT_COUNT;
}

function shapeBits(format: u32, unusedBytes: u32): bool {
  const bodyBytes = stored.wordCount * wordBytes;
  if (unusedBytes >= wordBytes || unusedBytes > bodyBytes) return false;
  let pointers: u32 = 0;
  if (format === (Format.Method as u32)) {
    const header = load<u32>(stored.body);
    if ((header & 1) === 0) return false;
    pointers = literalCountOfHeader(header >> (wordBytes === 8 ? 3 : 1)) + 1;
    if (pointers * wordBytes > bodyBytes - unusedBytes) return false;
  }
  const bytes = bodyBytes - unusedBytes - pointers * wordBytes;
  const shift = elementShift(format);
  stored.format = format + ((-bytes & 7) >> shift);
  stored.pointerCount = pointers;
  stored.rawBytes = bytes;
  return (bytes & ((1 << shift) - 1)) === 0 && bytes >> 3 < LARGEST_SLOT_COUNT - pointers;
}
