// The instructions of one piece of translated code, with its loops.

import {
  COUNT_OFFSET,
  CodeField,
  CodeFlag,
  MAP_ENTRY_BYTES,
  Op,
  SendWord,
  SHORTCUT_SEND,
  SLOT_OFFSET,
} from "../../assembly/code/instructions.js";
import type { CodeView } from "./code-view.js";

export interface Instruction {
  ip: number;
  op: Op;
  count: number;
  /** The index of the slot that the instruction names. */
  slot: number;
  /** The slots in use before it. */
  depth: number;
  /** Its place in the listing. */
  index: number;
}

export interface SourceLoop {
  /** The first Loop instruction that closes it. */
  counter: number;
  /** The address of the last jump back. */
  end: number;
  assigned: Set<number>;
}

export function isArithmetic(op: Op): boolean {
  return op >= Op.Arithmetic && op <= Op.BranchIfNotEqual;
}

/** An instruction whose slot is read, or that names none, where the others write theirs. */
const KEEPS_SLOT = new Set([Op.JumpIfTrue, Op.JumpIfFalse, Op.Enter, Op.KeepError, Op.Primitive]);

export class Listing {
  readonly instructions: Instruction[] = [];
  /** By the address of their first instruction. */
  readonly loops = new Map<number, SourceLoop>();
  /** Quick methods have none. */
  readonly enter: Instruction | undefined;
  private isPlain: boolean | undefined;
  private readonly byAddress = new Map<number, Instruction>();

  constructor(
    private readonly view: CodeView,
    readonly code: number,
  ) {
    const start = view.field(code, CodeField.Start);
    const map = view.field(code, CodeField.Map);
    for (let index = 0; index < view.field(code, CodeField.InstructionCount); index++) {
      const entry = view.word(map + index * MAP_ENTRY_BYTES);
      const ip = start + (entry & 0xffffff);
      // The interpreter rewrites the opcode of arithmetic as it runs, so one opcode stands for them all here.
      const op = isArithmetic(view.byte(ip)) ? Op.Arithmetic : view.byte(ip);
      const slot = view.short(ip + SLOT_OFFSET) >> 3;
      const instruction = { ip, op, count: view.byte(ip + COUNT_OFFSET), slot, depth: entry >>> 24, index };
      this.instructions.push(instruction);
      this.byAddress.set(ip, instruction);
    }
    this.enter = this.instructions.find((each) => each.op === Op.Enter);
    for (const each of this.instructions) if (each.op === Op.Loop) this.addLoop(each);
  }

  at(ip: number): Instruction {
    return this.byAddress.get(ip) as Instruction;
  }

  /** Where a Loop jumps back to. */
  headOf(loop: Instruction): number {
    return this.view.word(this.instructions[loop.index + 1].ip + 4);
  }

  private addLoop(counter: Instruction): void {
    const head = this.headOf(counter);
    const assigned = new Set<number>();
    for (const each of this.instructions.slice(this.at(head).index, counter.index)) {
      if (KEEPS_SLOT.has(each.op) || each.slot === 0) continue;
      assigned.add(each.slot);
      if (each.op === Op.Send) assigned.add(each.slot + each.count);
    }
    const end = this.instructions[counter.index + 1].ip;
    this.loops.set(head, { counter: this.loops.get(head)?.counter ?? counter.ip, end, assigned });
  }

  isCompilable(): boolean {
    const { view, code } = this;
    this.isPlain ??= !view.has(code, CodeFlag.Resumes) && this.isStructured();
    return this.isPlain && !view.isStale(code);
  }

  /** Compiled code needs loops that nest, and are entered only at their heads. Compilers make no others. */
  private isStructured(): boolean {
    if (this.loops.size === 0) return true;
    const spans = [...this.loops].map(([head, { end }]) => ({ head, end }));
    const entersMiddle = (from: number, to: number): boolean =>
      spans.some(({ head, end }) => to > head && to <= end && (from < head || from > end));
    return !this.instructions.some(({ op, ip }) => {
      return op >= Op.Jump && op <= Op.JumpIfNotIdentical && entersMiddle(ip, this.view.word(ip + 4));
    });
  }

  /** Roughly how much code the parts that have run will make. */
  weight(): number {
    let weight = 0;
    for (let index = 0; index < this.instructions.length; index++) {
      const { op, ip } = this.instructions[index];
      if (op === Op.Send) weight += this.view.word(ip + SendWord.Count) > 0 ? 3 : 0;
      else if (op === Op.Arithmetic) weight += this.view.byte(ip + COUNT_OFFSET) > 0 ? 1 : 0;
      else if (op === Op.At) weight += this.view.word(ip + SHORTCUT_SEND + SendWord.CachedClass) > 0 ? 1 : 0;
      else if (op !== Op.Move && op !== Op.Jump && op !== Op.Enter) weight += 0.5;
    }
    return weight;
  }
}
