// Encodes Sista V1 bytecodes for one method or block, and tracks its literals, stack depth and lines.
// Jumps are kept aside until the end, when each gets the shortest form that reaches. Code that no path reaches is
// dropped, so callers need not know whether a branch has returned.

import type { Literal } from "./ast.js";
import { type CodeLiteral, type LineEntry, MAX_LITERALS } from "./code.js";

/** The selectors that have a bytecode of their own, from 96 on. */
export const SPECIAL_SELECTORS =
  "+ - < > <= >= = ~= * / \\\\ @ bitShift: // bitAnd: bitOr: at: at:put: size next nextPut: atEnd == class ~~ value value: do: new new: x y".split(
    " ",
  );
const SPECIAL_SENDS = new Map(SPECIAL_SELECTORS.map((selector, index) => [selector, 96 + index]));

const EXTEND_A = 224;
const EXTEND_B = 225;
/** In the extension of a super send: the class is on the stack. */
const DIRECTED = 64;
const MAX_JUMP = 0x7fff;
const MAX_BYTECODES = 0xffffff;

/** A place in the code: an offset into the bytes without jumps, and how many jumps come before it. */
interface Mark {
  offset: number;
  jumpsBefore: number;
}

export class Label implements Mark {
  offset = -1;
  jumpsBefore = 0;
  /** The stack depth on arrival, once a jump leads here. */
  depth: number | undefined;
}

interface Jump {
  offset: number;
  target: Label;
  condition: boolean | undefined;
  size: number;
}

export type Access = "push" | "store" | "popInto";
const STACK_EFFECTS = { push: 1, store: 0, popInto: -1 };

/** Literals with equal keys share a slot. Objects that can be changed are never shared. */
function keyOf(literal: CodeLiteral): string | undefined {
  if (literal.kind === "symbol") return `#${literal.value}`;
  if (literal.kind === "binding" || literal.kind === "lateBinding") return `@${literal.name}`;
  if (literal.kind === "methodClass") return literal.kind;
  return literal.kind === "integer" ? literal.value.toString(16) : undefined;
}

export class Assembler {
  readonly literals: CodeLiteral[] = [];
  maxDepth = 0;
  readonly #literalIndexes = new Map<string, number>();
  readonly #bytes: number[] = [];
  readonly #jumps: Jump[] = [];
  readonly #lines: (Mark & { line: number })[] = [];
  #depth = 0;
  #isReachable = true;
  #endsInReturn = false;

  /** `tooLarge` makes the error for code beyond a limit of the format. */
  constructor(private readonly tooLarge: (reason: string) => Error) {}

  literalIndex(literal: CodeLiteral): number {
    const key = keyOf(literal);
    const known = key === undefined ? undefined : this.#literalIndexes.get(key);
    if (known !== undefined) return known;
    if (this.literals.length === MAX_LITERALS) throw this.tooLarge(`more than ${MAX_LITERALS} literals`);
    if (key !== undefined) this.#literalIndexes.set(key, this.literals.length);
    return this.literals.push(literal) - 1;
  }

  /** The code that follows comes from this line. */
  line(line: number): void {
    if (!this.#isReachable || this.#lines.at(-1)?.line === line) return;
    this.#lines.push({ offset: this.#bytes.length, jumpsBefore: this.#jumps.length, line });
  }

  callPrimitive(index: number): void {
    this.#emit(0, 248, index & 255, index >> 8);
  }

  pushReceiver(): void {
    this.#emit(1, 76);
  }

  pushThisContext(): void {
    this.#emit(1, 82);
  }

  pushConstant(value: boolean | null): void {
    this.#emit(1, value === null ? 79 : value ? 77 : 78);
  }

  pushInteger(value: number): void {
    if (value === 0 || value === 1) this.#emit(1, 80 + value);
    else if (value < -0x8000 || value > 0x7fff) this.pushFromFrame({ kind: "integer", value: BigInt(value) });
    else {
      if (value >> 8) this.#emit(0, EXTEND_B, (value >> 8) & 255);
      this.#emit(1, 232, value & 255);
    }
  }

  pushLiteral(literal: Literal): void {
    if (literal.kind === "constant") this.pushConstant(literal.value);
    else if (literal.kind === "character" && literal.value < 256) this.#emit(1, 233, literal.value);
    else if (literal.kind === "integer" && literal.value === BigInt.asIntN(16, literal.value)) {
      this.pushInteger(Number(literal.value));
    } else this.pushFromFrame(literal);
  }

  pushFromFrame(literal: CodeLiteral): void {
    const index = this.literalIndex(literal);
    if (index < 32) this.#emit(1, 32 + index);
    else this.#extended(1, 228, index);
  }

  pushNewArray(size: number): void {
    this.#emit(1, 231, size);
  }

  popIntoNewArray(size: number): void {
    this.#emit(1 - size, 231, 128 + size);
  }

  pushClosure(block: CodeLiteral, copiedCount: number): void {
    const index = this.literalIndex(block);
    if (index > 255) this.#emit(0, EXTEND_A, index >> 8);
    this.#emit(1 - copiedCount, 249, index & 255, copiedCount);
  }

  duplicate(): void {
    this.#emit(1, 83);
  }

  pop(): void {
    this.#emit(-1, 216);
  }

  temporary(access: Access, slot: number): void {
    if (access === "push" && slot < 12) this.#emit(1, 64 + slot);
    else if (access === "popInto" && slot < 8) this.#emit(-1, 208 + slot);
    else this.#emit(STACK_EFFECTS[access], access === "push" ? 229 : access === "store" ? 245 : 242, slot);
  }

  vectorElement(access: Access, index: number, vectorSlot: number): void {
    this.#emit(STACK_EFFECTS[access], access === "push" ? 251 : access === "store" ? 252 : 253, index, vectorSlot);
  }

  /** A VM checks for a context that still has a frame only in the long forms. */
  instanceVariable(access: Access, index: number, mayBeContext: boolean): void {
    if (access === "push" && index < 16 && !mayBeContext) this.#emit(1, index);
    else if (access === "popInto" && index < 8 && !mayBeContext) this.#emit(-1, 200 + index);
    else this.#extended(STACK_EFFECTS[access], access === "push" ? 226 : access === "store" ? 243 : 240, index);
  }

  binding(access: Access, binding: CodeLiteral): void {
    const index = this.literalIndex(binding);
    if (access === "push" && index < 16) this.#emit(1, 16 + index);
    else this.#extended(STACK_EFFECTS[access], access === "push" ? 227 : access === "store" ? 244 : 241, index);
  }

  send(selector: string, argumentCount: number): void {
    const special = SPECIAL_SENDS.get(selector);
    if (special) {
      this.#emit(-argumentCount, special);
      return;
    }
    const index = this.literalIndex({ kind: "symbol", value: selector });
    if (index < 16 && argumentCount < 3) this.#emit(-argumentCount, 128 + argumentCount * 16 + index);
    else this.#longSend(234, index, argumentCount, 0);
  }

  /** A VM takes the class from the last literal, which in a block is its outer code; so a block pushes the class. */
  sendSuper(selector: string, argumentCount: number, isInBlock: boolean): void {
    const index = this.literalIndex({ kind: "symbol", value: selector });
    if (isInBlock) this.binding("push", { kind: "methodClass" });
    this.#longSend(235, index, argumentCount, isInBlock ? DIRECTED : 0);
  }

  returnReceiver(): void {
    this.#return(0, 88);
  }

  returnConstant(value: boolean | null): void {
    this.#return(0, value === null ? 91 : value ? 89 : 90);
  }

  returnTop(): void {
    this.#return(-1, 92);
  }

  returnTopFromBlock(): void {
    this.#return(-1, 94);
  }

  jump(target: Label): void {
    this.#jump(target, undefined);
    this.#isReachable = false;
  }

  /** Pops a boolean and jumps forward if it is `condition`. */
  jumpIf(condition: boolean, target: Label): void {
    this.#jump(target, condition);
  }

  place(label: Label): Label {
    label.offset = this.#bytes.length;
    label.jumpsBefore = this.#jumps.length;
    if (label.depth !== undefined) {
      this.#depth = label.depth;
      this.#isReachable = true;
    }
    return label;
  }

  finish(): { bytecodes: Uint8Array; lines: LineEntry[] } {
    // A VM finds the end of the bytecodes by their last return, so an endless loop is followed by one too.
    if (!this.#endsInReturn) this.#bytes.push(91);
    const jumpBytes = this.#sizeJumps();
    const pcOf = (mark: Mark) => mark.offset + jumpBytes[mark.jumpsBefore];
    const size = this.#bytes.length + jumpBytes[this.#jumps.length];
    if (size > MAX_BYTECODES) throw this.tooLarge(`more than ${MAX_BYTECODES} bytecodes`);

    const bytecodes = new Uint8Array(size);
    let pc = 0;
    let copied = 0;
    for (const jump of this.#jumps) {
      while (copied < jump.offset) bytecodes[pc++] = this.#bytes[copied++];
      const distance = pcOf(jump.target) - (pc + jump.size);
      if (Math.abs(distance) > MAX_JUMP) throw this.tooLarge(`a branch or loop of more than ${MAX_JUMP} bytecodes`);
      const form = jump.condition === undefined ? 0 : jump.condition ? 1 : 2;
      if (jump.size === 4) {
        bytecodes[pc++] = EXTEND_B;
        bytecodes[pc++] = distance >> 8;
      }
      if (jump.size > 1) bytecodes[pc++] = 237 + form;
      bytecodes[pc++] = jump.size > 1 ? distance : 176 + form * 8 + distance - 1;
    }
    while (pc < size) bytecodes[pc++] = this.#bytes[copied++];
    return { bytecodes, lines: this.#lines.map((mark) => ({ pc: pcOf(mark), line: mark.line })) };
  }

  /** Grows jumps until all reach. Answers the bytes taken by the first n jumps, for each n. */
  #sizeJumps(): number[] {
    for (;;) {
      const jumpBytes = [0];
      for (const [index, jump] of this.#jumps.entries()) jumpBytes.push(jumpBytes[index] + jump.size);
      let hasGrown = false;
      for (const [index, jump] of this.#jumps.entries()) {
        const distance = jump.target.offset + jumpBytes[jump.target.jumpsBefore] - jump.offset - jumpBytes[index + 1];
        const size = distance < 0 || distance > 255 ? 4 : distance === 0 || distance > 8 ? 2 : 1;
        if (size > jump.size) {
          jump.size = size;
          hasGrown = true;
        }
      }
      if (!hasGrown) return jumpBytes;
    }
  }

  #jump(target: Label, condition: boolean | undefined): void {
    if (!this.#isReachable) return;
    if (condition !== undefined) this.#depth--;
    target.depth = this.#depth;
    this.#jumps.push({ offset: this.#bytes.length, target, condition, size: 1 });
    this.#endsInReturn = false;
  }

  #return(effect: number, opcode: number): void {
    if (!this.#isReachable) return;
    this.#emit(effect, opcode);
    this.#isReachable = false;
    this.#endsInReturn = true;
  }

  #longSend(opcode: number, index: number, argumentCount: number, flags: number): void {
    if (index >> 13) this.#emit(0, EXTEND_A, index >> 13);
    if (index >> 5) this.#emit(0, EXTEND_A, (index >> 5) & 255);
    if (flags || argumentCount >> 3) this.#emit(0, EXTEND_B, flags | (argumentCount >> 3));
    this.#emit(-argumentCount - (flags === DIRECTED ? 1 : 0), opcode, ((index & 31) << 3) | (argumentCount & 7));
  }

  #extended(effect: number, opcode: number, index: number): void {
    if (index > 255) this.#emit(0, EXTEND_A, index >> 8);
    this.#emit(effect, opcode, index & 255);
  }

  #emit(effect: number, opcode: number, first?: number, second?: number): void {
    if (!this.#isReachable) return;
    this.#bytes.push(opcode);
    if (first !== undefined) this.#bytes.push(first);
    if (second !== undefined) this.#bytes.push(second);
    this.#depth += effect;
    this.maxDepth = Math.max(this.maxDepth, this.#depth);
    this.#endsInReturn = false;
  }
}
