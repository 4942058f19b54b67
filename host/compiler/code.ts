// What the compiler answers: plain data from which the bootstrap, or a running image, makes the objects.

import type { Literal, Pragma } from "./ast.js";

export type CodeLiteral =
  | Literal
  /** The binding of a free name, whose value the bytecodes read and write directly. */
  | { kind: "binding"; name: string }
  /** Stands for a name that had no binding yet. The bytecodes send it `value` and `assign:`. */
  | { kind: "lateBinding"; name: string }
  /** The binding of the class that the method is in. */
  | { kind: "methodClass" }
  | { kind: "block"; code: Code };

/** From `pc`, an offset into the bytecodes, up to the next entry, the code comes from `line`. */
export interface LineEntry {
  pc: number;
  line: number;
}

/** A method or a block. The literals that link it to its owner are not among `literals`. */
export interface Code {
  argumentCount: number;
  /** Counts arguments and copied values too. */
  temporaryCount: number;
  needsLargeFrame: boolean;
  /** 0 for none. */
  primitive: number;
  literals: CodeLiteral[];
  bytecodes: Uint8Array;
  lines: LineEntry[];
}

/** A name that is neither a temporary nor an instance variable, and where it is first used. */
export interface FreeName {
  name: string;
  start: number;
  isAssigned: boolean;
}

export interface Method extends Code {
  selector: string;
  /** Without the one that names the primitive. */
  pragmas: Pragma[];
  freeNames: FreeName[];
  /** The selectors that the method and its blocks send, apart from the inlined ones. */
  sentSelectors: Set<string>;
}

/** A method ends with its source file, its selector and its class; a block with the code around it. */
export const METHOD_LINKS = 3;
export const BLOCK_LINKS = 1;
export const MAX_LITERALS = 0x7fff - METHOD_LINKS;

/** How many values the two sizes of context hold. */
export const SMALL_FRAME = 16;
export const LARGE_FRAME = 56;

/** The method header without its sign bit, which selects the Sista V1 bytecodes. */
export function headerOf(code: Code, links: number): number {
  const flags = (code.primitive ? 1 << 16 : 0) | (code.needsLargeFrame ? 1 << 17 : 0);
  return (code.literals.length + links) | flags | (code.temporaryCount << 18) | (code.argumentCount << 24);
}

/**
 * The bytes of a compiled code object. `CompiledCode` in image/Compiler reads what follows the bytecodes:
 *
 *     bytecodes | source index | (pc step, line step)... | count of bytecodes, 3 bytes
 *
 * Numbers take 7 bits a byte, low bits first. A line step has its sign in its lowest bit.
 */
export function bytesOf(code: Code, sourceIndex: number): Uint8Array {
  const trailer: number[] = [];
  const add = (value: number) => {
    let rest = value;
    for (; rest > 127; rest >>>= 7) trailer.push((rest & 127) | 128);
    trailer.push(rest);
  };
  add(sourceIndex);
  let previous: LineEntry = { pc: 0, line: 0 };
  for (const entry of code.lines) {
    const step = entry.line - previous.line;
    add(entry.pc - previous.pc);
    add(Math.abs(step) * 2 + (step < 0 ? 1 : 0));
    previous = entry;
  }
  const { length } = code.bytecodes;
  trailer.push(length & 255, (length >> 8) & 255, length >> 16);
  const bytes = new Uint8Array(length + trailer.length);
  bytes.set(code.bytecodes);
  bytes.set(trailer, length);
  return bytes;
}
