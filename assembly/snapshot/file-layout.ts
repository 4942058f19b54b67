// The numbers that describe objects in an image file or an image segment; docs/image-formats.md draws them.

/** The low two bits of each header word of an object before Spur. */
export enum ClassicHeader {
  SizeAndClass = 0,
  Class = 1,
  Free = 2,
  Short = 3,
}

export const CLASSIC_TYPE_MASK: u32 = 3;
/** The bytes from the base header to the end of the object, where they fit. */
export const CLASSIC_SIZE_MASK: u32 = 0xfc;
export const CLASSIC_FORMAT_SHIFT: u32 = 8;
export const CLASSIC_COMPACT_SHIFT: u32 = 12;
export const CLASSIC_HASH_SHIFT: u32 = 17;
export const CLASSIC_HASH_MASK: u32 = 0xfff;
export const COMPACT_CLASS_COUNT: u32 = 31;

/** The formats up to Weak have the same numbers as in memory. */
export enum ClassicFormat {
  Words = 6,
  Bytes = 8,
  Method = 12,
}

export enum CompactClass {
  BlockContext = 13,
  MethodContext = 14,
}

/** The class indexes of the objects that a Spur VM keeps for itself. */
export enum HiddenClass {
  Bridge = 3,
  Array = 16,
  Words = 18,
  DoubleWords = 19,
  End = 32,
}

export const BRIDGE_BYTES: u32 = 16;
export const CLASS_PAGE_SLOTS: u32 = 1024;
export const CLASS_PAGE_COUNT: u32 = 4096;

/** The class pages, then a few slots for the collector's stacks, which nil asks a native VM to make afresh. */
export const ROOT_SLOTS = CLASS_PAGE_COUNT + 8;
/**
 * The stack that must be there: Cog makes it when the first ephemeron fires, and then crashes as it compacts.
 * An empty one is all zeros, but for its second word, which is the index of its root.
 */
export const MOURNERS_ROOT = CLASS_PAGE_COUNT + 2;
export const MOURNERS_SLOTS = 4092;
