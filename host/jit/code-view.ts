// What the optimizer reads: translated code, its feedback, and facts about the image. It writes nothing and never
// looks into the heap, so it can as well read a copy of the code zone, on another thread.

import {
  CacheField,
  CellField,
  ClassField,
  CodeField,
  type CodeFlag,
  type CodeKind,
  CounterWord,
  MANY,
  MOST_STARTED,
  POLYMORPHIC_ENTRIES,
  POLYMORPHIC_ENTRY_BYTES,
  SelectorField,
  SendWord,
  STALE,
  TargetField,
} from "../../assembly/code/instructions.js";
import {
  CLASS_INDEX_MASK,
  ClassIndex,
  CODE_START,
  FALSE_ADDRESS,
  FORMAT_MASK,
  RECORDS_START,
  TAG_MASK,
  TRUE_ADDRESS,
} from "../../assembly/memory/layout.js";

export interface ImageFacts {
  is64Bit: boolean;
  isSpur: boolean;
  characterClass: number;
  nilClass: number;
  trueClass: number;
  falseClass: number;
}

export interface Receiver {
  classIndex: number;
  target: number;
  count: number;
}

export interface Shape {
  format: number;
  fixedSlots: number;
}

/** What the core's `wideValue` answers for anything but a wide integer. */
export const NOT_WIDE = -(1n << 63n);
const CLASS_WORDS = ClassField.Size / 4;

export abstract class CodeView {
  /** SmallIntegers run from -integerLimit to integerLimit - 1. */
  readonly integerLimit: bigint;

  constructor(
    protected view: DataView,
    readonly image: ImageFacts,
    /** The words that the core's `describeClasses` writes. */
    protected classes: Uint32Array,
  ) {
    this.integerLimit = 1n << (image.is64Bit ? 60n : 30n);
  }

  /** The head of the chain of the selectors that have been looked up. */
  protected abstract firstSelector(): number;

  protected offsetOf(address: number): number {
    return address;
  }

  byte(address: number): number {
    return this.view.getUint8(this.offsetOf(address));
  }

  short(address: number): number {
    return this.view.getUint16(this.offsetOf(address), true);
  }

  word(address: number): number {
    return this.view.getUint32(this.offsetOf(address), true);
  }

  oop(address: number): bigint {
    return this.view.getBigInt64(this.offsetOf(address), true);
  }

  /** Of an immediate, nil, true or false. */
  classIndexOf(oop: bigint): number {
    const { trueClass, falseClass, nilClass } = this.image;
    const low = Number(BigInt.asUintN(32, oop));
    return low & TAG_MASK || (low === TRUE_ADDRESS ? trueClass : low === FALSE_ADDRESS ? falseClass : nilClass);
  }

  /** The next three are about the object in a cell. */
  floatIn(cell: number): number | undefined {
    const isFloat = (this.word(cell + CellField.Header) & CLASS_INDEX_MASK) === ClassIndex.BoxedFloat;
    return isFloat ? this.view.getFloat64(this.offsetOf(cell + CellField.Number), true) : undefined;
  }

  wideValueIn(cell: number): bigint {
    return this.floatIn(cell) === undefined ? this.oop(cell + CellField.Number) : NOT_WIDE;
  }

  shapeIn(cell: number): Shape {
    const header = cell + CellField.Header;
    return { format: this.byte(header + 3) & FORMAT_MASK, fixedSlots: this.byte(header + 7) };
  }

  /** See ClassField.Shape. */
  shapeWordOf(classIndex: number): number {
    return this.classes[classIndex * CLASS_WORDS + ClassField.Shape / 4] ?? 0;
  }

  /** The index of a class that is an instance of this one, as a class is of its metaclass; 0 if there is none. */
  soleInstanceOf(metaclassIndex: number): number {
    let at = this.classes.indexOf(metaclassIndex);
    while (at >= 0 && at % CLASS_WORDS !== ClassField.Metaclass / 4) at = this.classes.indexOf(metaclassIndex, at + 1);
    return Math.max(Math.floor(at / CLASS_WORDS), 0);
  }

  field(code: number, field: CodeField): number {
    return this.word(code + field);
  }

  kindOf(code: number): CodeKind {
    return this.field(code, CodeField.Kind);
  }

  has(code: number, flag: CodeFlag): boolean {
    return (this.field(code, CodeField.Flags) & flag) !== 0;
  }

  isStale(code: number): boolean {
    return this.field(code, CodeField.ClassIndex) === STALE;
  }

  /** How often the interpreter has passed an Enter or a Loop. */
  passes(counter: number): number {
    return (this.word(counter + CounterWord.Passes) - this.word(counter + CounterWord.Countdown)) | 0;
  }

  /** 0 unless the target has been looked up, and leads to a plain method. */
  codeOf(target: number): number {
    const code = this.word(target + TargetField.Code);
    return code >= CODE_START ? code : 0;
  }

  /** 0 unless the selector has been sent to this class since it was last flushed. */
  targetFor(selector: number, classIndex: number): number {
    let target = this.word(selector + SelectorField.FirstTarget);
    while (target !== 0 && this.word(target + TargetField.ClassIndex) !== classIndex) {
      target = this.word(target + TargetField.NextOfSelector);
    }
    return target;
  }

  isMegamorphic(send: number): boolean {
    const others = this.word(send + SendWord.Others);
    return others !== 0 && this.word(others + CacheField.Overflows) > 0;
  }

  /** The code of the blocks that a send has evaluated; none if there were many. */
  blocksAt(send: number): number[] {
    return this.startedAt(send).filter((each) => each >= CODE_START && each < RECORDS_START);
  }

  /** The selectors that a send has performed; none if there were many. */
  performedAt(send: number): number[] {
    return this.startedAt(send).filter((each) => each >= RECORDS_START);
  }

  /** The selectors of ordinary sends whose symbol is the object in a cell. */
  selectorsIn(cell: number): number[] {
    const found: number[] = [];
    for (let each = this.firstSelector(); each !== 0; each = this.word(each + SelectorField.NextInUse)) {
      const isSame = this.word(this.word(each + SelectorField.Cell)) === this.word(cell);
      if (isSame && this.word(each + SelectorField.Above) === 0) found.push(each);
    }
    return found;
  }

  private startedAt(send: number): number[] {
    const record = this.word(send + SendWord.Started);
    return Array.from({ length: record > MANY ? MOST_STARTED : 0 }, (_, index) => this.word(record + index * 4));
  }

  /** The classes that a send has met, the most frequent first. */
  receivers(send: number): Receiver[] {
    const classIndex = this.word(send + SendWord.CachedClass);
    if (classIndex === 0) return [];
    const first = {
      classIndex,
      target: this.word(send + SendWord.CachedTarget),
      count: this.word(send + SendWord.Count),
    };
    const all = [first];
    const others = this.word(send + SendWord.Others);
    if (others !== 0) first.count -= this.word(others + CacheField.Sends);
    for (let index = 0; others !== 0 && index < POLYMORPHIC_ENTRIES; index++) {
      const entry = others + CacheField.Entries + index * POLYMORPHIC_ENTRY_BYTES;
      if (this.word(entry) === 0) break;
      all.push({ classIndex: this.word(entry), target: this.word(entry + 4), count: this.word(entry + 8) });
    }
    return all.sort((a, b) => b.count - a.count);
  }
}
