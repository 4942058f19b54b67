// How the core answers the host. Both import this file, so it holds plain constants only.

/** Why `run` returned. */
export enum Status {
  /** The deadline passed; run again. */
  SliceEnded,
  /** Nothing to do before `wakeTime`, unless a semaphore is signalled. */
  Idle,
  /** A host primitive answered Pending; the next run calls it again. */
  Waiting,
  /** A host primitive called `requestStop`, an asynchronous call has ended, or a queued one is to begin. */
  Stopped,
  /** The innermost synchronous call answered. */
  Returned,
  /** It will never answer. The result is nil, or an unwinding for `continueUnwinding`. */
  Unwound,
  /** The active context has just activated a method that has a breakpoint. */
  Breakpoint,
}

/** Where the boundary context of an asynchronous call holds its outcome, once its pc is nil. */
export enum BoundarySlot {
  HasAnswered = 6,
  Answer = 7,
  /** Until a queued call begins: its selector, receiver and arguments. */
  Message = 8,
}

/** Why the VM cannot go on. */
export enum Fault {
  OutOfMemory,
  TooManyClasses,
  RecursiveNotUnderstood,
  CyclicHierarchy,
  MalformedMethod,
  MalformedContext,
  MalformedScheduler,
  WrongArgumentCount,
  ReadOnlyStore,
  DamagedHeap,
}

/** The error codes of the OpenSmalltalk VM, which index the image's table of error names. */
export enum PrimitiveError {
  Generic = 1,
  BadReceiver,
  BadArgument,
  BadIndex,
  BadArgumentCount,
  Inappropriate,
  Unsupported,
  NoModification,
  NoMemory,
  NoCMemory,
  NotFound,
  BadMethod,
  NamedInternal,
  ObjectMayMove,
  LimitExceeded,
  ObjectIsPinned,
  WritePastObject,
  ObjectMoved,
  ObjectNotPinned,
  CallbackError,
  OperatingSystem,
}

/** What a primitive answers in place of an object. None is a valid oop. */
export enum Answer {
  Failed = 0,
  /** Host primitives only: stop the run loop, and call the primitive again on the next run. */
  Pending = 8,
  /** Compiled frames must step down first; the primitive has done nothing and is called again. */
  NeedsFrames = 16,
  /** The primitive has dealt with its own frame, and the stack says where to go on. */
  Transferred = 24,
}

/** What `newInstance` answers for anything but a class that can have such instances. */
export const NOT_INSTANTIABLE = 1;

/** A tag that no oop has. With it, the selector or an operand of a call from the host is the index of a handle. */
export const HANDLE_TAG = 6;

/** A flag in the id of a host primitive that calls back into Smalltalk, collects, or reads contexts. */
export const HOST_PRIMITIVE_REENTERS = 1 << 30;
/** The same for one that may run above compiled frames. */
export const HOST_PRIMITIVE_IS_LEAF = 1 << 29;

/** What the host has done with a snapshot. */
export enum Saving {
  Failed,
  Done,
  /** Stop the run loop, and ask again on the next run. */
  Pending,
}

export enum JitMode {
  Off,
  On,
  Eager,
}

/** Each level adds a cache to the one before; the benchmark measures what each earns. */
export enum SendCaches {
  None,
  Global,
  Monomorphic,
  Polymorphic,
}

/** What the core spends time on besides running Smalltalk. */
export enum Activity {
  Scavenge,
  FullCollection,
  ForwarderSweep,
}

/** One activation in a sample of the stack. */
export enum SampleField {
  Method = 0,
  ReceiverClassIndex = 4,
  IsBlock = 8,
  Size = 12,
}

export const DEEPEST_SAMPLE = 1024;

export enum Counter {
  Translations,
  Scavenges,
  FullCollections,
  ProcessSwitches,
  /** Polls made by each tier. Polls come about as often in both, in terms of work done. */
  InterpreterPolls,
  CompiledPolls,
  /** Compiled activations that became interpreter frames. */
  StepDowns,
  /** The image has said that it changed a method or a class. */
  Flushes,
  /** `become:` and changes of class. */
  Becomes,
  /** The sum of `Scavenges`, `Flushes` and `Becomes`, so that one read tells that none has happened. */
  Changes,
  Count,
}
