// The records of the code zone.

import { CODE_INDEX, CODE_START } from "../memory/layout";
import { Oop } from "../memory/object";
import {
  CODE_ALIGNMENT_BITS,
  COUNT_OFFSET,
  CodeField,
  CodeFlag,
  CodeKind,
  MAP_ENTRY_BYTES,
  Op,
  SLOT_OFFSET,
  STALE,
  TargetField,
} from "./instructions";

/** A method or a block, translated for one class of receiver so that its feedback is about that class alone. */
@unmanaged
export class Code {
  classIndex!: u32;
  /** The table index that compiled callers use; 0 leads to the interpreter. */
  entry!: u32;
  start!: usize;
  methodCell!: usize;
  map!: usize;
  instructionCount!: u32;
  kind!: CodeKind;
  flags!: u32;
  argumentCount!: u32;
  copiedCount!: u32;
  primitive!: u32;
  /** The indexable slots of a context for this code. */
  contextSlots!: u32;
  /** The code that made the first closure of this block. */
  parent!: Code | null;
  /** The bytecode offset where translation began. */
  startOffset!: u32;
  /** The format, fixed size and bound on fields that the class had. */
  shape!: u32;
  /** The chains by which code is found: for its method alone, and for its method and class. */
  next!: Code | null;
  nextForClass!: Code | null;
  /** A selector that has led to it. Unless it HasAliases, all others have the same symbol. */
  selector!: Selector | null;

  get method(): Oop {
    return load<Oop>(this.methodCell);
  }

  get isStale(): bool {
    return this.classIndex === (STALE as u32);
  }

  has(flag: CodeFlag): bool {
    return (this.flags & flag) !== 0;
  }

  mapEntry(index: u32): MapEntry {
    return changetype<MapEntry>(this.map + index * MAP_ENTRY_BYTES);
  }

  /** The entry of the instruction that ends at `ip`, which must not be the start. */
  entryEndingAt(ip: usize): MapEntry {
    let low: u32 = 0;
    let high = this.instructionCount;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.start + this.mapEntry(middle).offset < ip) low = middle;
      else high = middle;
    }
    return this.mapEntry(low);
  }
}

@unmanaged
export class MapEntry {
  before!: u32;
  after!: u32;

  get offset(): u32 {
    return this.before & 0xffffff;
  }

  get bytecodeOffsetAfter(): u32 {
    return this.after & 0xffffff;
  }

  get depthAfter(): u32 {
    return this.after >> 24;
  }
}

/** A selector as a send uses it. */
@unmanaged
export class Selector {
  cell!: usize;
  argumentCount!: u32;
  /** For a super send, the index of the class above which lookup starts; otherwise 0. */
  above!: u32;
  /** The chain of its targets that remember a lookup. */
  firstTarget!: Target | null;
  next!: Selector | null;
  /** The chain of the selectors that may have such targets. */
  nextInUse!: Selector | null;
  isInUse!: u32;

  get symbol(): Oop {
    return load<Oop>(this.cell);
  }
}

/** What a selector means to a class. Every cache points here, so a flush only has to reset these. */
@unmanaged
export class Target {
  classIndex!: u32;
  selector!: Selector;
  /** `NO_CODE` until it is looked up, and if the class has no plain method for it. */
  code!: Code;
  /** Where a send goes: the code's start, or `resolveInstruction`. */
  start!: usize;
  /** An `Access`, if the method is a primitive that the indexing shortcuts can do. */
  access!: u32;
  nextInBucket!: Target | null;
  nextOfSelector!: Target | null;
  resolveInstruction!: u32;
  /** The lookup found nothing. Proxies get every message this way. */
  isNotUnderstood!: u32;
  /** Compiled code relies on this lookup. The optimizer sets it, and a flush clears it. */
  isAssumed!: u32;
}

export enum Access {
  None,
  Slots,
  Bytes,
  Characters,
  Words,
}

export const NO_CODE = changetype<Code>(memory.data(offsetof<Code>(), 4));

assert(offsetof<Code>("parent") === CodeField.Parent && offsetof<Target>("start") === TargetField.Start);
assert(offsetof<Target>("nextOfSelector") === TargetField.NextOfSelector);
assert(offsetof<Target>("isAssumed") === TargetField.IsAssumed);

function indexEntry(address: usize): usize {
  return CODE_INDEX + (((address - CODE_START) >> CODE_ALIGNMENT_BITS) << 2);
}

/** Makes `codeAt` answer this code for every address from its record to `end`. */
export function indexCode(code: Code, end: usize): void {
  for (let entry = indexEntry(changetype<usize>(code)); entry <= indexEntry(end); entry += 4) store<Code>(entry, code);
}

export function codeAt(ip: usize): Code {
  return load<Code>(indexEntry(ip));
}

export function opAt(ip: usize): Op {
  return load<u8>(ip);
}

export function countAt(ip: usize): u32 {
  return load<u8>(ip, COUNT_OFFSET);
}

export function slotAt(ip: usize): usize {
  return load<u16>(ip, SLOT_OFFSET);
}

export function operandValue(frame: usize, operand: usize): Oop {
  return load<Oop>(select<usize>(frame + operand, operand, operand < (CODE_START as usize)));
}
