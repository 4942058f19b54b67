// What the optimizer reads from the core: translated code, its feedback, and facts about the image.

import {
  CacheField,
  CodeField,
  type CodeFlag,
  type CodeKind,
  CounterWord,
  MANY,
  MOST_BLOCKS,
  POLYMORPHIC_ENTRIES,
  POLYMORPHIC_ENTRY_BYTES,
  SendWord,
  STALE,
  TargetField,
} from "../../assembly/code/instructions.js";
import {
  BehaviorSlot,
  CLASS_INDEX_MASK,
  CLASS_TABLE,
  ClassIndex,
  CODE_START,
  FALSE_ADDRESS,
  HEADER_BYTES,
  Special,
  TAG_MASK,
  TRUE_ADDRESS,
} from "../../assembly/memory/layout.js";
import type { Counter } from "../../assembly/status.js";

/** The exports of the core that the optimizer, or the code that it makes, calls. */
export interface OptimizerExports extends Record<(typeof HELPER_NAMES)[number], CallableFunction> {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  takeRecord(bytes: number): number;
  codeAt(ip: number): number;
  resolve(target: number): number;
  findTarget(selector: number, classIndex: number): number;
  selectorFor(symbol: bigint, argumentCount: number, above: number): number;
  specialObjects(): number;
  classIndexFor(behavior: number): number;
  classCount(): number;
  requestFreshCode(): void;
  requestCollection(): void;
  counterAt(counter: Counter): number;
  namedSlotCount(behavior: number): number;
  formatOfInstances(classIndex: number): number;
  imageWordBytes(): number;
  imageIsSpur(): number;
}

export const HELPER_NAMES = [
  "stepDown",
  "callInterpreted",
  "callTarget",
  "callByLookup",
  "callBlock",
  "compiledPollIsDue",
  "allocateForCompiled",
  "rememberObject",
  "integerObject",
  "floatObject",
  "wideValue",
  "arithmetic",
  "tryPrimitive",
  "newSized",
  "contextForCompiled",
] as const;
export type HelperName = (typeof HELPER_NAMES)[number];

export interface Receiver {
  classIndex: number;
  target: number;
  count: number;
}

export interface Shape {
  format: number;
  fixedSlots: number;
}

export class CoreView {
  readonly is64Bit: boolean;
  readonly isSpur: boolean;
  /** SmallIntegers run from -integerLimit to integerLimit - 1. */
  readonly integerLimit: bigint;
  readonly characterClass: number;
  readonly trueClass: number;
  readonly falseClass: number;
  private view: DataView;

  constructor(readonly core: OptimizerExports) {
    this.view = new DataView(core.memory.buffer);
    this.is64Bit = core.imageWordBytes() === 8;
    this.isSpur = core.imageIsSpur() !== 0;
    this.integerLimit = 1n << (this.is64Bit ? 60n : 30n);
    const character = this.slotAddress(core.specialObjects() >>> 0, Special.ClassCharacter);
    this.characterClass = this.isSpur ? ClassIndex.Character : core.classIndexFor(this.word(character));
    this.trueClass = this.classIndexOf(BigInt(TRUE_ADDRESS));
    this.falseClass = this.classIndexOf(BigInt(FALSE_ADDRESS));
  }

  /** Call after anything in the core that may have grown memory. */
  refresh(): void {
    if (this.view.buffer !== this.core.memory.buffer) this.view = new DataView(this.core.memory.buffer);
  }

  byte(address: number): number {
    return this.view.getUint8(address);
  }

  short(address: number): number {
    return this.view.getUint16(address, true);
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  setWord(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  oop(address: number): bigint {
    return this.view.getBigInt64(address, true);
  }

  setOop(address: number, value: bigint): void {
    this.view.setBigInt64(address, value, true);
  }

  float(address: number): number {
    return this.view.getFloat64(address, true);
  }

  setFloat(address: number, value: number): void {
    this.view.setFloat64(address, value, true);
  }

  slotAddress(object: number, index: number): number {
    return object + HEADER_BYTES + index * 8;
  }

  classIndexOf(oop: bigint): number {
    return Number(oop & BigInt(TAG_MASK)) || this.word(Number(oop)) & CLASS_INDEX_MASK;
  }

  classAt(index: number): number {
    return this.word(CLASS_TABLE + index * 4);
  }

  shapeOf(classIndex: number): Shape {
    const behavior = this.classAt(classIndex);
    return { format: this.core.formatOfInstances(classIndex), fixedSlots: this.core.namedSlotCount(behavior) };
  }

  formatWordOf(classIndex: number): number {
    return this.word(this.slotAddress(this.classAt(classIndex), BehaviorSlot.Format));
  }

  /** The index of a class that is an instance of this one, as a class is of its metaclass; 0 if there is none. */
  soleInstanceOf(metaclassIndex: number): number {
    const count = this.core.classCount();
    for (let index: number = ClassIndex.LargeNegativeInteger; index < count; index++) {
      const behavior = this.classAt(index);
      if (behavior !== 0 && (this.word(behavior) & CLASS_INDEX_MASK) === metaclassIndex) {
        return this.core.classIndexFor(behavior);
      }
    }
    return 0;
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

  /** The code of a target, looked up if need be; 0 if the class has no plain method for it. */
  codeOf(target: number): number {
    if (this.word(target + TargetField.Code) >= CODE_START) return this.word(target + TargetField.Code);
    const isResolved = this.core.resolve(target) !== 0;
    this.refresh();
    return isResolved ? this.word(target + TargetField.Code) : 0;
  }

  isMegamorphic(send: number): boolean {
    const others = this.word(send + SendWord.Others);
    return others !== 0 && this.word(others + CacheField.Overflows) > 0;
  }

  /** The code of the blocks that a send has evaluated; none if there were many. */
  blocksAt(send: number): number[] {
    const record = this.word(send + SendWord.Blocks);
    const codes = Array.from({ length: record > MANY ? MOST_BLOCKS : 0 }, (_, index) => this.word(record + index * 4));
    return codes.filter((code) => code !== 0);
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
