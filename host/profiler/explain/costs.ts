// Counts the WebAssembly instructions of a compiled function by what they are for. The emitter has noted the node
// of the graph that each run of bytes was written for.

import { Wasm } from "../../jit/emit/opcodes.js";
import type { Writer } from "../../jit/emit/writer.js";
import { Kind, type Node } from "../../jit/graph.js";
import { columns } from "../columns.js";

const WORK = "useful work";
const RANGE_CHECKS = "range checks";
const EXITS = "exits to the interpreter";
const PURPOSES: [purpose: string, kinds: Kind[]][] = [
  [WORK, []],
  ["tag and class checks", [Kind.Is, Kind.IsMutable]],
  [RANGE_CHECKS, [Kind.Fits, Kind.FitsImmediateFloat]],
  ["boxing and unboxing", [Kind.Box, Kind.Unbox]],
  ["frame loads and stores", [Kind.FrameSlot, Kind.FrameClosure, Kind.FrameContext, Kind.FrameMark]],
  ["allocation", [Kind.Allocate]],
  ["calls", [Kind.Call]],
  ["jumps and polls", [Kind.Goto, Kind.Poll, Kind.LoopPoll]],
  [EXITS, [Kind.Exit]],
];

/** These only give the code its shape. */
const STRUCTURE = new Set([Wasm.Block, Wasm.Loop, Wasm.Else, Wasm.End, Wasm.Unreachable]);
const OPENS = new Set([Wasm.Block, Wasm.Loop, Wasm.If]);
const [FIRST_ACCESS, LAST_ACCESS, PREFIX] = [0x28, 0x3e, 0xfc];
const HAS_IMMEDIATE = new Set([
  ...OPENS,
  ...[Wasm.Br, Wasm.BrIf, Wasm.Call, Wasm.LocalGet, Wasm.LocalSet, Wasm.LocalTee, Wasm.I32Const, Wasm.I64Const, PREFIX],
]);

function offsetAfter(bytes: ArrayLike<number>, offset: number): number {
  const opcode = bytes[offset];
  let next = offset + 1;
  if (opcode === Wasm.F64Const) return next + 8;
  const immediates = opcode >= FIRST_ACCESS && opcode <= LAST_ACCESS ? 2 : Number(HAS_IMMEDIATE.has(opcode));
  for (let left = immediates; left > 0; next++) if (bytes[next] < 0x80) left--;
  return next;
}

function purposeOf(node: Node | undefined, conditions: Set<Node>): string {
  if (node === undefined) return EXITS;
  const subject = node.kind === Kind.Check ? node.inputs[0].bare : node;
  const purpose = PURPOSES.find(([, kinds]) => kinds.includes(subject.kind))?.[0];
  return purpose ?? (conditions.has(subject) ? RANGE_CHECKS : WORK);
}

export function listCosts({ bytes, origins = [] }: Writer, bytecodeCount: number): string[] {
  const conditions = new Set(origins.flatMap(([, node]) => (node?.kind === Kind.Check ? [node.inputs[0].bare] : [])));
  const counts = new Map(PURPOSES.map(([purpose]) => [purpose, { all: 0, inLoops: 0 }]));
  const open: Wasm[] = [];
  let origin = 0;
  let current = counts.get("jumps and polls");
  for (let offset = 0; offset < bytes.length; offset = offsetAfter(bytes, offset)) {
    for (; origin < origins.length && origins[origin][0] <= offset; origin++) {
      const node = origins[origin][1];
      // A constant serves whatever uses it.
      if (node?.kind !== Kind.Constant) current = counts.get(purposeOf(node, conditions));
    }
    const opcode = bytes[offset];
    if (OPENS.has(opcode)) open.push(opcode);
    if (opcode === Wasm.End) open.pop();
    if (current === undefined || STRUCTURE.has(opcode)) continue;
    current.all++;
    if (open.includes(Wasm.Loop)) current.inLoops++;
  }
  const rows = [...counts].map(([purpose, { all, inLoops }]) => [
    `${all}`,
    `${inLoops}`,
    (all / Math.max(bytecodeCount, 1)).toFixed(2),
    purpose,
  ]);
  return columns([["all", "in loops", "per bytecode", ""], ...rows], 3);
}
