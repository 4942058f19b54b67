// What a bytecode does, in terms that both sets share. The core and the host both import this file, so it holds
// plain constants only.

export enum Action {
  Invalid,
  Nop,
  Push,
  /** Keeps the value unless `pops`. */
  Store,
  Pop,
  Duplicate,
  /** `count` elements, taken from the stack if `pops`. */
  MakeArray,
  /** `count` copied values and `index` arguments. The body of a block that is not full runs from `next` to `target`. */
  MakeClosure,
  /** The selector is `value`, with `count` arguments. */
  Send,
  SendSuper,
  SendDirected,
  /** The special selector at `index`. */
  SendSpecial,
  Jump,
  JumpIfTrue,
  JumpIfFalse,
  ReturnFromMethod,
  ReturnFromBlock,
}

/** What a push reads, a store writes, or a return answers. */
export enum Place {
  Top,
  Receiver,
  Constant,
  Field,
  Temporary,
  /** The binding is `value`. */
  Global,
  /** Element `index` of the vector in temporary `count`. */
  Remote,
  Context,
  Process,
}

/** The fields of the record in code/bytecode. */
export enum BytecodeField {
  Value = 0,
  Action = 8,
  Place = 12,
  Index = 16,
  Count = 20,
  Pops = 24,
  ClosureFlags = 28,
  Next = 32,
  Target = 36,
}
