// The numbers that describe linear memory and the objects in it. The core and the host both import
// this file, so it holds plain constants only.
//
// Every image lives in memory as 64-bit Spur. A slot is 8 bytes: an address below 4 GiB, or an
// immediate with a tag in its low three bits. An object is a header and at least one slot:
//
//   63      56 55     54       53    32 31   30     29         28    24 23        22      21     0
//   slotCount  marked hintsCode hash    grey pinned remembered format   read-only inCode  classIndex
//
// A slot count of 255 means that the word before the header holds the real count. The unused bytes of
// an object's last slot are zero.

export const TAG_MASK = 7;
export const TAG_BITS = 3;
export const INTEGER_TAG = 1;
export const CHARACTER_TAG = 2;
export const FLOAT_TAG = 4;

export const HEADER_BYTES = 8;
export const SLOT_BYTES = 8;
export const OVERFLOW_SLOTS = 255;

// The low half of a header.
export const CLASS_INDEX_MASK = 0x3fffff;
/** Translated code refers to the object, so `become:` must tell the code zone. Never saved. */
export const IN_CODE_BIT = 1 << 22;
export const READ_ONLY_BIT = 1 << 23;
export const FORMAT_SHIFT = 24;
export const FORMAT_MASK = 31;
/** The object is in the remembered set. Never saved. */
export const REMEMBERED_BIT = 1 << 29;
export const PINNED_BIT = 1 << 30;

// The high half.
export const HASH_MASK = 0x3fffff;
/** The hash field of this closure names its translated code, and the closure has no hash. Never saved. */
export const HINTS_CODE_BIT = 1 << 22;

/** Where a method's header has the count of its literals. */
export const SPUR_LITERAL_COUNT_MASK = 0x7fff;
export const V3_LITERAL_COUNT_SHIFT = 9;
export const V3_LITERAL_COUNT_MASK = 0xff;

/** The low bits of the formats from Words up count the unused elements of the last slot. */
export enum Format {
  Empty = 0,
  Fixed = 1,
  Indexable = 2,
  FixedAndIndexable = 3,
  Weak = 4,
  Ephemeron = 5,
  Forwarder = 7,
  DoubleWords = 9,
  Words = 10,
  Shorts = 12,
  Bytes = 16,
  Method = 24,
}

/** The class indexes that Spur fixes. Loading gives the classes of older images the same ones. */
export enum ClassIndex {
  SmallInteger = 1,
  Character = 2,
  SmallFloat = 4,
  Forwarder = 8,
  LargeNegativeInteger = 32,
  LargePositiveInteger = 33,
  BoxedFloat = 34,
  Message = 35,
  Context = 36,
  BlockClosure = 37,
  FullBlockClosure = 38,
  /** Only in images before Spur, whose other fixed indexes are below FirstFree as well. */
  BlockContext = 39,
  ByteArray = 50,
  Array = 51,
  ByteString = 52,
  Bitmap = 53,
  Point = 54,
  FirstFree = 1024,
}

/** Indexes in the special objects array. */
export enum Special {
  SchedulerAssociation = 3,
  ClassBitmap = 4,
  ClassSmallInteger = 5,
  ClassByteString = 6,
  ClassArray = 7,
  Smalltalk = 8,
  ClassFloat = 9,
  ClassContext = 10,
  ClassBlockContext = 11,
  ClassPoint = 12,
  ClassLargePositiveInteger = 13,
  Display = 14,
  ClassMessage = 15,
  ClassCompiledMethod = 16,
  LowSpaceSemaphore = 17,
  ClassSemaphore = 18,
  ClassCharacter = 19,
  DoesNotUnderstand = 20,
  CannotReturn = 21,
  ProcessSignalingLowSpace = 22,
  SpecialSelectors = 23,
  CharacterTable = 24,
  MustBeBoolean = 25,
  ClassByteArray = 26,
  ClassProcess = 27,
  CompactClasses = 28,
  TimerSemaphore = 29,
  InterruptSemaphore = 30,
  CannotInterpret = 34,
  ClassBlockClosure = 36,
  ClassFullBlockClosure = 37,
  ExternalObjects = 38,
  FinalizationSemaphore = 41,
  ClassLargeNegativeInteger = 42,
  AboutToReturn = 48,
  RunWithIn = 49,
  AttemptToAssign = 50,
  PrimitiveErrors = 51,
  UnusedBytecode = 57,
}

export enum BehaviorSlot {
  Superclass = 0,
  Methods = 1,
  Format = 2,
}

export enum MethodDictionarySlot {
  Methods = 1,
  FirstSelector = 2,
}

export const BINDING_VALUE = 1;

export enum ContextSlot {
  Sender = 0,
  Pc = 1,
  StackSize = 2,
  Method = 3,
  Closure = 4,
  Receiver = 5,
  FirstTemporary = 6,
}

export enum BlockContextSlot {
  ArgumentCount = 3,
  StartPc = 4,
  Home = 5,
}

export enum ClosureSlot {
  OuterContext = 0,
  /** The start pc, or the compiled block of a full closure. */
  Start = 1,
  ArgumentCount = 2,
  FirstCopied = 3,
}

export enum FullClosureSlot {
  Receiver = 3,
  FirstCopied = 4,
}

export const MUTEX_OWNER = 2;

export enum ProcessSlot {
  Next = 0,
  SuspendedContext = 1,
  Priority = 2,
  List = 3,
}

export enum ListSlot {
  First = 0,
  Last = 1,
  ExcessSignals = 2,
}

export enum SchedulerSlot {
  Lists = 0,
  ActiveProcess = 1,
}

/** The bits of VM parameter 48, which the image header keeps. */
export enum ImageFlag {
  PreemptionDoesNotYield = 4,
  QueuesMourners = 16,
  SendsWheelEvents = 32,
  /** Until November 2025, set to forbid mixing floats with SmallIntegers. Since then, set to allow it in arithmetic. */
  MixedArithmetic = 64,
  MixedComparison = 512,
}

// The map of linear memory. A region costs nothing until it is touched.
//
//   registers, statics | stack pages | frame links | class table | code | remembered | bounds | young | old ...

const MB = 1 << 20;

/** Words that generated code shares with the core. */
export enum Register {
  EdenTop = 0x100,
  EdenLimit = 0x104,
  /** The first frame of the running stack page. */
  PageBase = 0x108,
  /** The target, or the selector, of a call that generated code is making. */
  Callee = 0x10c,
  /** The character table of an image before Spur, as a slot. */
  CharacterTable = 0x110,
  /** That of the running primitive. */
  ArgumentCount = 0x118,
}

/** Where generated code leaves its live values when it steps down. */
export const SPILL_BUFFER = 0x1000;
export const SPILL_SLOTS = 1024;
export const STATICS_START = 0x4000;

export const STACK_START = 1 * MB;
export const STACK_PAGE_BYTES = 1 << 16;
export const STACK_PAGE_COUNT = 64;

export const TARGET_BUCKETS = 13 * MB + (MB >> 1);
export const TARGET_BUCKET_COUNT = 1 << 14;

export const CLASS_TABLE = 14 * MB;
export const CLASS_TABLE_SIZE = 1 << 22;

export const CODE_INDEX = 30 * MB;
export const CODE_START = 32 * MB;
export const RECORDS_START = 52 * MB;
export const CODE_END = 64 * MB;

/** The optimizer's own: the records and counters of generated code. */
export const EXIT_RECORDS_START = 64 * MB;
export const EXIT_RECORDS_END = 76 * MB;

export const REMEMBERED_START = 76 * MB;
export const REMEMBERED_END = 77 * MB;
export const YOUNG_CELLS_START = REMEMBERED_END;
export const YOUNG_CELLS_END = YOUNG_CELLS_START + (MB >> 1);
export const WEAK_LIST_START = YOUNG_CELLS_END;
export const WEAK_LIST_END = 78 * MB;

/** A byte for each class index. */
export const FIELD_BOUNDS = 78 * MB;

export const YOUNG_START = 82 * MB;
export const SURVIVOR_BYTES = 3 * MB;
export const EDEN_START = YOUNG_START + 2 * SURVIVOR_BYTES;
/** Everything below is young, which makes the write barrier one comparison. */
export const OLD_START = 104 * MB;

/** The first three objects of old space, which never move. */
export const NIL_ADDRESS = OLD_START;
export const FALSE_ADDRESS = OLD_START + 16;
export const TRUE_ADDRESS = OLD_START + 32;
