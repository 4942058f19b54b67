// The internal code that both bytecode sets become. The core and the optimizer both import this file,
// so it holds plain constants only.
//
// The depth of the stack is known at every instruction, so there is no stack pointer: a frame is an
// array of slots (receiver, arguments, temporaries, stack) and instructions name them. Every instruction
// starts with one word,
//
//   byte 0: opcode   byte 1: a count   bytes 2 and 3: a slot, as its offset in the frame
//
// and goes on in 32-bit words. An operand is a slot's offset or, from CODE_START up, the address of a
// cell that holds a constant.
//
// A shortcut does the common case of a send without sending. It stands before the ordinary code for
// that send, skips it when it succeeds, and falls into it when it cannot:
//
//   shortcut | Move, for each operand but the last | Send | Move of the result, or JumpIfTrue/JumpIfFalse

export enum Op {
  /** slot := operand */
  Move,
  /** slot := the receiver's field at an index */
  LoadField,
  /** index, value operand */
  StoreField,
  /** As the two above, for receivers whose fields the VM must watch, and indexes that may be out of range. */
  LoadWatchedField,
  StoreWatchedField,
  /** index, object operand: a temporary vector or a binding */
  LoadIndirect,
  /** index, value operand, object operand */
  StoreIndirect,
  /** A temporary that classic blocks share, which lives in the home context. Laid out as the field forms. */
  LoadHome,
  StoreHome,
  /** Moves the temporaries of a method that makes classic blocks into its context. */
  AdoptHome,
  LoadContext,
  LoadProcess,
  /** operand */
  LoadClass,
  /** slot := left == right, or the opposite if count is 1 */
  Identical,
  /** slot := an Array of `count` elements; a word says whether they come from the slots, or are nil */
  MakeArray,
  /** See ClosureWord. The `count` copied values start at the slot. */
  MakeClosure,
  /** slot := a BlockContext for the context and the argument count in that slot and the next. See BlockContextWord. */
  MakeBlockContext,

  /** address */
  Jump,
  JumpIfTrue,
  JumpIfFalse,
  /** address, left, right */
  JumpIfIdentical,
  JumpIfNotIdentical,
  /** Goes on in another translation, for a path that meets the others with a different depth. */
  Continue,
  /** Polls, and sets `count` temporaries from the slot on to nil. See CounterWord. */
  Enter,
  /** Polls, and stands before the Jump that closes a loop. See CounterWord. */
  Loop,

  /** See SendWord. The receiver is in the slot, and `count` arguments follow it. */
  Send,
  /** A super send that takes its class from the slot after the arguments. */
  SendDirected,
  /** operand */
  Return,
  /** index */
  ReturnField,
  ReturnFromHome,

  /** The shortcuts. See ShortcutWord. Arithmetic turns into one of the next ten when it meets two SmallIntegers. */
  Arithmetic,
  Add,
  Subtract,
  Multiply,
  BitAnd,
  BranchIfLess,
  BranchIfGreater,
  BranchIfLessOrEqual,
  BranchIfGreaterOrEqual,
  BranchIfEqual,
  BranchIfNotEqual,
  At,
  AtPut,

  /**
   * First in a method. A word holds the index of the core's function, or the host's id; `count` is the argument count.
   * The slot is 1 if the function needs no frame.
   */
  Primitive,
  HostPrimitive,
  /** The `value` primitives, with `count` arguments. As long as the other two. */
  CallBlock,
  /** Sets the temporaries as Enter does, and the last to the primitive's error. */
  KeepError,
  Breakpoint,
  Malformed,

  /** The rest stand in no method. A target's own instruction looks its method up. */
  Resolve,
  ReturnFromPage,
  ReturnToCompiled,
  /** Leaves the interpreter: to the compiled code that called it, which steps down, or to the run loop. */
  Leave,
}

export const COUNT_OFFSET = 1;
export const SLOT_OFFSET = 2;

export enum SendWord {
  /** The operand of the last argument, or of the receiver if there is none. */
  Last = 4,
  CachedClass = 8,
  CachedTarget = 12,
  Count = 16,
  Selector = 20,
  /** 0, or a polymorphic cache. */
  Others = 24,
  /** 0, MANY, or a record of MOST_STARTED words: the code of each block evaluated here, or each selector performed. */
  Started = 28,
  Size = 32,
}

export const MANY = 1;
export const MOST_STARTED = 3;

/** A polymorphic cache has the classes after the first, or, once they are too many, the most frequent of them. */
export enum CacheField {
  /** The sends that the first class did not cover. */
  Sends = 0,
  /** Those that no entry covered, and that found none free. */
  Overflows = 4,
  /** Each is a class index, a target and a count. */
  Entries = 8,
}

export const POLYMORPHIC_ENTRIES = 4;
export const POLYMORPHIC_ENTRY_BYTES = 12;

export enum ShortcutWord {
  Left = 4,
  Right = 8,
  /** The operand that AtPut stores. Arithmetic keeps its `Operator` here, and what it has `Seen` in the count. */
  Extra = 12,
  Size = 16,
}

export const MOVE_BYTES = 8;
/** From a shortcut of two operands to its send, to the instruction after that, and past the end. */
export const SHORTCUT_SEND = 24;
export const SHORTCUT_TAIL = 56;
export const SHORTCUT_BYTES = 64;

/** The first sixteen special selectors. */
export enum Operator {
  Add,
  Subtract,
  Less,
  Greater,
  LessOrEqual,
  GreaterOrEqual,
  Equal,
  NotEqual,
  Multiply,
  Divide,
  Modulo,
  MakePoint,
  BitShift,
  FloorDivide,
  BitAnd,
  BitOr,
}

/** The operands for which an arithmetic shortcut has answered. */
export enum Seen {
  SmallIntegers = 1,
  /** Integers within 64 bits, where an operand or the answer was not a SmallInteger. */
  WideIntegers = 2,
  Floats = 4,
  FloatAndInteger = 8,
  IntegerAndFloat = 16,
}

export enum CounterWord {
  /** Runs down to the next poll. */
  Countdown = 4,
  /** The table index of compiled code that starts here, or 0. */
  Entry = 8,
  /** The passes before the current countdown, plus that countdown's start. */
  Passes = 12,
  /** The optimizer hears of this place when Passes reaches this. */
  Threshold = 16,
  /** How often compiled code that was entered here has stepped down since the last poll. */
  StepDowns = 20,
  Size = 24,
}

export enum ClosureWord {
  /** The operand of the start pc or the compiled block. */
  Start = 4,
  ArgumentCount = 8,
  Flags = 12,
  /** The block's code, once a closure has been made. */
  Code = 16,
  Size = 20,
}

export enum BlockContextWord {
  StartPc = 4,
  /** The block's code, once one has been made. */
  Code = 8,
  Size = 12,
}

export enum ClosureFlag {
  Full = 1,
  NoOuterContext = 2,
  /** The receiver is in the slot, before the copied values. */
  ReceiverOnStack = 4,
}

export enum CodeKind {
  Method,
  /** A block whose bytecodes stand inside its method. */
  Closure,
  FullClosure,
  BlockContext,
}

export enum CodeFlag {
  /** Temporaries live in the home context. */
  UsesHome = 1,
  MakesClosures = 2,
  /** Starts where a context was left, not where a method or a block does. */
  Resumes = 4,
  PrimitiveHasFailed = 8,
  HasAliases = 16,
}

/** The fields of the records in code/records that the optimizer reads. */
export enum CodeField {
  ClassIndex = 0,
  Entry = 4,
  Start = 8,
  MethodCell = 12,
  Map = 16,
  InstructionCount = 20,
  Kind = 24,
  Flags = 28,
  ArgumentCount = 32,
  CopiedCount = 36,
  Primitive = 40,
  ContextSlots = 44,
  Parent = 48,
  StartOffset = 52,
}

export enum SelectorField {
  Cell = 0,
  ArgumentCount = 4,
  Above = 8,
  FirstTarget = 12,
  NextInUse = 20,
}

/** After the oop come facts about its object, so that the optimizer can work without the heap. */
export enum CellField {
  Header = 8,
  /** The bits of a float, or what `wideValue` answers. */
  Number = 16,
  Size = 24,
}

/** What the optimizer is told of each class index. */
export enum ClassField {
  /** The format of its instances, KNOWN_SHAPE, and their fixed slots above that byte; 0 if they may be otherwise. */
  Shape = 0,
  /** The class index of the class itself. */
  Metaclass = 4,
  Size = 8,
}

export const KNOWN_SHAPE = 0x80;

export enum TargetField {
  ClassIndex = 0,
  Selector = 4,
  Code = 8,
  Start = 12,
  NextOfSelector = 24,
  IsAssumed = 36,
}

/** See code/doubts. */
export const MOST_DOUBTS = 4096;

/** The class index of code that must not be entered again. */
export const STALE = 0x7fffffff;

/**
 * The map has an entry for each instruction: its offset, with the live slots before it in the top byte,
 * and the bytecode offset that it ends at, with the live slots there in the top byte.
 */
export const MAP_ENTRY_BYTES = 8;

/** A closure names its code by the offset in the code zone, in these units. */
export const CODE_ALIGNMENT_BITS = 6;

export const UNWIND_MARKER = 198;
/** The first literal of a method with this primitive names a module and a function. */
export const NAMED_PRIMITIVE = 117;
