// Gives values wasm locals, reusing a local once its value is dead: engines are slow over many locals,
// and their baseline code keeps a native stack slot for each.

import { SPILL_SLOTS } from "../../../assembly/memory/layout.js";
import { type Block, Boxing, Kind, type Node, Rep } from "../graph.js";
import { isNewObject } from "../passes/numbering.js";
import type { Values } from "../values.js";
import { WasmType } from "./opcodes.js";
import { Writer } from "./writer.js";

/** The parameters, then the locals that every function has. */
export enum Local {
  Token,
  Receiver,
  /** Runs down to the next poll. */
  Fuel = 5,
  Exit,
  Address,
  Allocation,
  Word,
  Float,
  FirstFree,
}

const FIXED_TYPES = [WasmType.I32, WasmType.I32, WasmType.I32, WasmType.I32, WasmType.I64, WasmType.F64];

export function wasmTypeOf(rep: Rep): WasmType {
  return rep === Rep.Float ? WasmType.F64 : rep === Rep.Boolean ? WasmType.I32 : WasmType.I64;
}

interface Interval {
  node: Node;
  start: number;
  end: number;
}

export class Locals {
  private readonly types = [...FIXED_TYPES];
  private readonly indexes: (number | undefined)[];
  private readonly intervals: Interval[] = [];
  private readonly intervalOf: (Interval | undefined)[];
  private readonly isInline: boolean[];
  private readonly blockEnds = new Map<Block, number>();

  constructor(private readonly values: Values) {
    this.indexes = new Array(values.graph.nodeCount);
    this.intervalOf = new Array(values.graph.nodeCount);
    this.isInline = new Array(values.graph.nodeCount);
    this.chooseInline();
    this.findIntervals();
    this.assign();
    if (this.count > SPILL_SLOTS) throw new Error("too many live values");
  }

  get count(): number {
    return Local.Fuel + this.types.length;
  }

  /** Undefined for a value that is worked out where it is used. */
  of(node: Node): number | undefined {
    return node.kind === Kind.Parameter ? Local.Receiver + node.number : this.indexes[node.id];
  }

  declaration(): number[] {
    const out = new Writer();
    return out.vector(this.types, (type) => out.op(1, type)).bytes;
  }

  /** Tags and tests cost next to nothing and are redone at each use; any other pure value only if it has one. */
  private chooseInline(): void {
    const { values, isInline } = this;
    const uses = new Uint32Array(values.graph.nodeCount);
    const soleUser: Node[] = new Array(values.graph.nodeCount);
    values.graph.forEachNode((node) => {
      for (let index = 0; node.kind !== Kind.Refine && index < node.inputs.length; index++) {
        const { bare } = node.inputs[index];
        const isUnmade = bare.kind === Kind.Box && !isNewObject(values, bare);
        const used = isUnmade || (bare.kind === Kind.Box && bare.block === undefined) ? bare.inputs[0].bare : bare;
        uses[used.id] += used === bare && !node.isFloating ? 1 : 2;
        soleUser[used.id] = node;
      }
    });
    for (const block of values.graph.blocks) {
      for (const node of block.nodes) {
        if (!node.isPure) continue;
        const isTag = node.kind === Kind.Box && !isNewObject(values, node);
        const user = soleUser[node.id];
        const isUsedOnceHere = uses[node.id] === 1 && user.block === block && user.kind !== Kind.Phi;
        const isSimple = node.kind !== Kind.Box && !(node.kind === Kind.Unbox && node.number === Boxing.WideInteger);
        isInline[node.id] =
          node.kind === Kind.Refine || isTag || (isUsedOnceHere && isSimple && user.kind !== Kind.Allocate);
      }
    }
  }

  private findIntervals(): void {
    const { blocks } = this.values.graph;
    let position = 0;
    const positions = new Uint32Array(this.values.graph.nodeCount);
    for (const block of blocks) {
      for (const node of block.nodes) positions[node.id] = ++position;
      this.blockEnds.set(block, position);
    }
    const define = (node: Node, start: number): void => {
      const interval = { node, start, end: start };
      this.intervalOf[node.id] = interval;
      this.intervals.push(interval);
    };
    for (const block of blocks) {
      const earliest = Math.min(...block.predecessors.map((each) => this.blockEnds.get(each) as number));
      for (const phi of block.phis) define(phi, earliest);
      for (const node of block.nodes) {
        if (node.rep !== Rep.None && node.kind !== Kind.Parameter && !this.isInline[node.id])
          define(node, positions[node.id]);
      }
    }
    // Going backward, the first use of a shared state that is met is its last.
    const mark = this.values.graph.newMark();
    for (const block of blocks.toReversed()) {
      for (const next of block.successors) {
        for (const phi of next.phis) {
          this.use(phi.inputs[next.predecessors.indexOf(block)], block, this.blockEnds.get(block) as number, mark);
          this.use(phi, block, this.blockEnds.get(block) as number, mark);
        }
      }
      for (const node of block.nodes.toReversed()) {
        if (this.isInline[node.id]) continue;
        this.useInputs(node, block, positions[node.id], mark);
        if (node.state === undefined) continue;
        // A loop's poll comes after its last block, and a call's state is needed after the call has set its result.
        const isLoopPoll = node.kind === Kind.LoopPoll;
        const at = isLoopPoll ? (this.blockEnds.get(block.loop?.last as Block) as number) : positions[node.id];
        this.use(node.state, block, at, isLoopPoll ? this.values.graph.newMark() : mark);
      }
    }
  }

  private useInputs({ inputs }: Node, block: Block, position: number, mark: number): void {
    for (let index = 0; index < inputs.length; index++) this.use(inputs[index], block, position, mark);
  }

  private use(value: Node, block: Block, position: number, mark: number): void {
    const node = value.bare;
    const interval = this.intervalOf[node.id];
    if (interval === undefined) {
      if (node.isFloating && node.mark === mark) return;
      node.mark = mark;
      this.useInputs(node, block, position, mark);
      return;
    }
    let end = position;
    for (let loop = block.loop; loop !== undefined && !loop.contains(node.block); loop = loop.outer) {
      end = this.blockEnds.get(loop.last) as number;
    }
    interval.end = Math.max(interval.end, end);
  }

  private assign(): void {
    /** For each local, the position at which its value dies. */
    const ends: number[] = FIXED_TYPES.map(() => Number.POSITIVE_INFINITY);
    for (const { node, start, end } of this.intervals.sort((a, b) => a.start - b.start)) {
      const type = wasmTypeOf(node.rep);
      let index = ends.findIndex((last, each) => last < start && this.types[each] === type);
      if (index < 0) index = this.types.push(type) - 1;
      ends[index] = end;
      this.indexes[node.id] = Local.Fuel + index;
    }
  }
}
