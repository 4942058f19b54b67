// How frames are laid out, and how compiled code hands them back. The core and the optimizer both
// import this file, so it holds plain constants only.
//
// Compiled code keeps its frames in wasm locals and only reserves their place on the stack. Every
// compiled function is
//
//   (token: i32, receiver or closure: i64, three arguments: i64) -> i64
//
// with any further arguments in their slots. The token's low half is the frame's offset on the running
// page, and its high half counts the native stack in use. To step down, a function spills its live
// values and passes an exit record to `stepDown`, which writes its frames. An answer of 0 tells the
// caller to step down as well.

/** Distances from a frame to its links, a little off the page size so that they do not share cache sets. */
export enum Link {
  CallerIp = 0x400540,
  CallerFrame = 0x400544,
  Context = 0x800a80,
  Closure = 0x800a84,
}

export const REGISTER_ARGUMENTS = 3;
/** A frame that starts in the upper half of its page has overflowed; that half is room for one activation. */
export const PAGE_OVERFLOW_BIT = 0x8000;
export const FRAME_OFFSET_MASK = 0xffff;
/** Adding n bytes of native stack to a token is adding n << NATIVE_SHIFT. The top bit means that none is left. */
export const NATIVE_SHIFT = 12;
export const NATIVE_BUDGET_BYTES = 192 << 10;

/** Why compiled code steps down. */
export enum ExitReason {
  /** The callee stepped down. */
  Call,
  /** An assumption failed; the optimizer hears of it. */
  Guard,
  /** The code leaves this instruction to the interpreter. */
  Interpret,
  /** The interpreter must poll, with no compiled frames left. */
  Poll,
}

export enum ExitField {
  Reason = 0,
  /** The innermost frame record. */
  Frame = 4,
  Size = 8,
}

/** The record is followed by a value for the context, one for the closure, and one for each slot. */
export enum FrameField {
  /** The record of the frame that this one was inlined into, or 0. */
  Caller = 0,
  Ip = 4,
  /** Bytes from the function's own frame. */
  Offset = 8,
  SlotCount = 12,
  Size = 16,
}

/** An object that compiled code never made. The record is followed by values for its first slots; the rest are nil. */
export enum VirtualField {
  /** Records with the same id stand for the same object. */
  Id = 0,
  LowHeader = 4,
  HighHeader = 8,
  SlotCount = 12,
  ValueCount = 16,
  Size = 20,
}

export const MOST_VIRTUAL_OBJECTS = 1024;
export const VALUE_KIND_BITS = 4;

/** A value is a word: one of these, under a payload. The first five have a spill slot, or the address of a constant. */
export enum ValueKind {
  Oop,
  Integer,
  Float,
  Boolean,
  Character,
  /** A class index. */
  Class,
  /** The address of two values: the first unless it is 0, and then the second. */
  Either,
  /** The address of a virtual object's record. */
  Virtual,
  /** The sender field of a context that is attached to the frame at this offset. */
  FrameMark,
  /** No context, or no closure. */
  None,
  /** The frame's link is right as it is. */
  Unchanged,
}

export enum JitEvent {
  /** An Enter or a Loop has passed its threshold. */
  Hot,
  /** Compiled code that is entered at this Enter or Loop nearly always steps down. */
  KeepsSteppingDown,
  /** An exit record. */
  GuardFailed,
  /** The address and the count of code/doubts. No compiled code runs until the optimizer has checked its assumptions. */
  Revalidate,
  /** The code zone was emptied. */
  Reset,
}
