// The code zone of a running core, which can also be written.

import { ClassField, TargetField } from "../../assembly/code/instructions.js";
import {
  CLASS_INDEX_MASK,
  CLASS_TABLE,
  ClassIndex,
  FALSE_ADDRESS,
  HEADER_BYTES,
  NIL_ADDRESS,
  Special,
  TRUE_ADDRESS,
} from "../../assembly/memory/layout.js";
import type { Counter } from "../../assembly/status.js";
import { CodeView, type ImageFacts } from "./code-view.js";
import type { HelperName } from "./emit/module.js";

/** The exports of the core that the optimizer, or the code that it makes, calls. */
export interface OptimizerExports extends Record<HelperName, CallableFunction> {
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
  codeAt(ip: number): number;
  resolve(target: number): number;
  specialObjects(): number;
  classIndexFor(behavior: number): number;
  classCount(): number;
  shapeOfClass(classIndex: number): number;
  describeClasses(): number;
  endOfCode(): number;
  endOfRecords(): number;
  startOfCells(): number;
  firstSelectorInUse(): number;
  requestFreshCode(): void;
  requestCollection(): void;
  counterAt(counter: Counter): number;
  imageWordBytes(): number;
  imageIsSpur(): number;
}

function factsOf(core: OptimizerExports): ImageFacts {
  const word = (address: number): number => new DataView(core.memory.buffer).getUint32(address >>> 0, true);
  const isSpur = core.imageIsSpur() !== 0;
  const character = word(core.specialObjects() + HEADER_BYTES + Special.ClassCharacter * 8);
  return {
    is64Bit: core.imageWordBytes() === 8,
    isSpur,
    characterClass: isSpur ? ClassIndex.Character : core.classIndexFor(character),
    nilClass: word(NIL_ADDRESS) & CLASS_INDEX_MASK,
    trueClass: word(TRUE_ADDRESS) & CLASS_INDEX_MASK,
    falseClass: word(FALSE_ADDRESS) & CLASS_INDEX_MASK,
  };
}

export class CoreView extends CodeView {
  constructor(readonly core: OptimizerExports) {
    super(new DataView(core.memory.buffer), factsOf(core), new Uint32Array());
  }

  /** Call after anything in the core that may have grown memory. */
  refresh(): void {
    if (this.view.buffer !== this.core.memory.buffer) this.view = new DataView(this.core.memory.buffer);
  }

  /** Call before compiling. Answers a copy that another thread can have. */
  describeClasses(): Uint32Array {
    const start = this.core.describeClasses() >>> 0;
    this.refresh();
    this.classes = new Uint32Array(this.view.buffer.slice(start, start + this.core.classCount() * ClassField.Size));
    return this.classes;
  }

  protected override firstSelector(): number {
    return this.core.firstSelectorInUse();
  }

  setWord(address: number, value: number): void {
    this.view.setUint32(address, value, true);
  }

  setWords(address: number, words: Uint32Array): void {
    new Uint32Array(this.view.buffer, address).set(words);
  }

  classAt(index: number): number {
    return this.word(CLASS_TABLE + index * 4);
  }

  /** As `codeOf`, after looking the target up if it has been flushed. Flushing it will pause compiled code. */
  assume(target: number): number {
    if (this.codeOf(target) === 0) {
      this.core.resolve(target);
      this.refresh();
    }
    this.setWord(target + TargetField.IsAssumed, 1);
    return this.codeOf(target);
  }
}
