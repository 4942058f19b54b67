// The optimizer's SSA graph.
//
// Blocks stand in an order in which every edge but a loop's goes forward and each loop is one run.
// Nothing collects, changes a class or makes an object read-only while compiled code is active, so
// addresses and headers hold still; only slots and elements change.
//
// A node that needs a check to have passed takes a Refine as its input, and that takes the check, so
// moving code needs to respect nothing but inputs.
//
// The optimizer mostly runs cold, where iterators are dear. So what runs for every node uses indexes, and neither
// `for...of`, destructuring of arrays, nor spreading.

import type { ExitReason } from "../../assembly/execution/frame-layout.js";
import { FALSE_ADDRESS, NIL_ADDRESS, TRUE_ADDRESS } from "../../assembly/memory/layout.js";
import type { HelperName } from "./emit/module.js";

/** How a value is held. An Integer is untagged, and may be beyond the SmallInteger range. */
export enum Rep {
  None,
  Oop,
  Integer,
  Float,
  Boolean,
}

export enum Kind {
  // These stand in no block, and are worked out wherever they are used.
  Constant,
  /** The oop in the cell at `number`. */
  Cell,
  /** The class with the index `number`. */
  ClassObject,
  /** The sender field of a context whose frame is `number` bytes above the function's. */
  FrameMark,
  /** A frame for the interpreter: the caller's state or NOTHING, the context, the closure, then the slots. */
  State,
  /** An Allocate that never happens, as it would be at one point. */
  Virtual,
  /** For states only: the first input unless it is 0, and then the second, boxed. */
  Either,

  // These have no effect, and their value depends on their inputs alone.
  /** The first input, once the second (a Check or an Anchor) has passed; of class `number`, or in `range`. */
  Refine,
  /** `number` is a Boxing. A second input, unless it is 0, is the object that the number already has. */
  Box,
  Unbox,
  /** `number` is a class index or a Test. */
  Is,
  Same,
  /** Whether an Integer is in `bounds`. */
  Fits,
  FitsImmediateFloat,
  IsMutable,
  ClassOf,
  SlotCount,
  ByteCount,
  /** `number` is a wasm opcode. */
  Unary,
  Binary,
  Select,

  // These read the heap. For an element, `number` is the wasm opcode, and `offset` that of element 0.
  LoadSlot,
  LoadElement,
  /** The half of the header that holds the hash. */
  LoadHashWord,

  // These stay where they are.
  Parameter,
  FrameSlot,
  FrameClosure,
  FrameContext,
  Phi,
  /** The start of a block that a branch leads to. */
  Anchor,
  /** The inputs are the first slots, and the rest of `size` are nil. `number` is the header's low half. */
  Allocate,
  /** Calls `helper`, which changes nothing, with `number` and the inputs. */
  Helper,

  // These have effects.
  Check,
  StoreSlot,
  StoreElement,
  Call,
  Poll,
  /** First in a loop's head: the poll that its back edges make. */
  LoopPoll,
  /** Last before a loop: holds the state for checks that move out of it. */
  LoopEntry,

  // One of these ends each block.
  Goto,
  Branch,
  Return,
  Exit,
}

export enum Boxing {
  Integer,
  Float,
  Boolean,
  Character,
  /** Unboxing only, and of any value: all but an integer in WIDE gives a number below WIDE. */
  WideInteger,
}

/** What `Is` can ask besides a class. */
export enum Test {
  Float = -1,
  Boolean = -2,
}

/** Inclusive. */
export type Range = readonly [bigint, bigint];
/** The sum or difference of two such integers cannot wrap. */
export const WIDE: Range = [1n - (1n << 62n), (1n << 62n) - 1n];
export const ANY_INTEGER: Range = [-(1n << 63n), (1n << 63n) - 1n];

export function isWithin(inner: Range, outer: Range): boolean {
  return inner[0] >= outer[0] && inner[1] <= outer[1];
}

export function ordered(a: bigint, b: bigint): Range {
  return a < b ? [a, b] : [b, a];
}

export function union(a: Range, b: Range): Range {
  return [(a[0] < b[0] ? a : b)[0], (a[1] > b[1] ? a : b)[1]];
}

export function intersection(a: Range, b: Range): Range {
  if (a === ANY_INTEGER || a === b) return b;
  return b === ANY_INTEGER ? a : [(a[0] > b[0] ? a : b)[0], (a[1] < b[1] ? a : b)[1]];
}

/** Where a call goes. The callee's frame is the call's `offset` bytes above the function's. */
export interface Callee {
  /** The core's function that makes the call, unless it can be direct. */
  via: "callTarget" | "callInterpreted" | "callByLookup" | "callBlock";
  /** The target, or for a lookup the selector. */
  record: number;
  code?: number;
  /** The table index of a frameless primitive, which is tried first. If it has no answer, it has done nothing. */
  primitive?: number;
}

export class Node {
  number = 0;
  /** A constant: a bigint for an Oop or an Integer. */
  value: bigint | number = 0;
  range: Range = ANY_INTEGER;
  bounds: Range = ANY_INTEGER;
  offset = 0;
  size = 0;
  /** The high half of an allocated object's header. */
  hashWord = 0;
  state: Node | undefined = undefined;
  reason: ExitReason | undefined = undefined;
  /** The instruction whose guess a failing Check or Exit proves wrong. */
  site = 0;
  callee: Callee | undefined = undefined;
  helper: HelperName | undefined = undefined;
  /** The first node for the object of which this Virtual is a picture. */
  original: Node | undefined = undefined;
  block: Block | undefined = undefined;
  replacement: Node | undefined = undefined;
  /** Scratch, for whichever walk is running. */
  mark = 0;

  constructor(
    readonly id: number,
    public kind: Kind,
    readonly rep: Rep,
    public inputs: Node[],
  ) {}

  get isFloating(): boolean {
    return this.kind <= Kind.Either;
  }

  get isPure(): boolean {
    return this.kind >= Kind.Refine && this.kind <= Kind.Select;
  }

  get isLoad(): boolean {
    return this.kind >= Kind.LoadSlot && this.kind <= Kind.LoadHashWord;
  }

  get hasEffect(): boolean {
    return this.kind >= Kind.Check;
  }

  /** The same value, without what checks have added. */
  get bare(): Node {
    let node: Node = this;
    while (node.replacement !== undefined || node.kind === Kind.Refine) node = node.replacement ?? node.inputs[0];
    return node;
  }

  get current(): Node {
    let node: Node = this;
    while (node.replacement !== undefined) node = node.replacement;
    return node;
  }
}

export class Loop {
  /** The last block of the run. */
  last: Block;

  constructor(
    readonly head: Block,
    /** The LoopEntry, which stands in the head's first predecessor. */
    readonly entry: Node,
    readonly outer: Loop | undefined,
    /** Whether checks may be made before the loop, on the guess that it would make them. */
    readonly maySpeculate: boolean,
  ) {
    this.last = head;
  }

  contains(block: Block | undefined): boolean {
    return block !== undefined && block.order >= this.head.order && block.order <= this.last.order;
  }
}

export class Block {
  phis: Node[] = [];
  nodes: Node[] = [];
  predecessors: Block[] = [];
  /** For a Branch: where true leads, then where false does. Each of those has no other predecessor. */
  successors: Block[] = [];
  order = 0;
  dominator: Block | undefined = undefined;
  /** The innermost loop whose run holds this block. */
  loop: Loop | undefined = undefined;

  get end(): Node {
    return this.nodes[this.nodes.length - 1];
  }

  get isLoopHead(): boolean {
    return this.loop?.head === this;
  }

  dominates(other: Block): boolean {
    let block: Block | undefined = other;
    while (block !== undefined && block.order > this.order) block = block.dominator;
    return block === this;
  }

  /** Adds a node just before the end, or before a LoopEntry that stands there. */
  insertLate(node: Node): Node {
    const before = this.nodes[this.nodes.length - 2]?.kind === Kind.LoopEntry ? 2 : 1;
    if (node.isFloating) return node;
    node.block = this;
    this.nodes.splice(this.nodes.length - before, 0, node);
    return node;
  }
}

export class Graph {
  blocks: Block[] = [];
  loops: Loop[] = [];
  nodeCount = 0;
  private marks = 0;
  /** By `Kind` for what is no constant, and after those by `Rep`. */
  private readonly interned: Map<bigint | number | string, Node>[] = [];

  /** In a state: no caller, no context, or no closure. */
  readonly nothing = this.constant(Rep.Oop, 0n);
  /** In a state: the frame's own context, whatever it is. */
  readonly unchanged = this.constant(Rep.None, 0);
  readonly nil = this.constant(Rep.Oop, BigInt(NIL_ADDRESS));
  readonly yes = this.constant(Rep.Boolean, 1);
  readonly no = this.constant(Rep.Boolean, 0);
  readonly trueObject = this.constant(Rep.Oop, BigInt(TRUE_ADDRESS));
  readonly falseObject = this.constant(Rep.Oop, BigInt(FALSE_ADDRESS));

  node(kind: Kind, rep: Rep, inputs: Node[], number = 0): Node {
    const node = new Node(this.nodeCount++, kind, rep, inputs);
    node.number = number;
    return node;
  }

  constant(rep: Rep, value: bigint | number): Node {
    const node = this.shared(Kind.State + rep, Object.is(value, -0) ? "-0" : value, Kind.Constant, rep, 0);
    node.value = value;
    if (rep === Rep.Integer && node.range === ANY_INTEGER) node.range = [value as bigint, value as bigint];
    return node;
  }

  integer(value: bigint | number): Node {
    return this.constant(Rep.Integer, BigInt(value));
  }

  /** A Cell, a ClassObject or a FrameMark. */
  floating(kind: Kind, number: number): Node {
    return this.shared(kind, number, kind, Rep.Oop, number);
  }

  private shared(table: number, key: bigint | number | string, kind: Kind, rep: Rep, number: number): Node {
    this.interned[table] ??= new Map();
    let node = this.interned[table].get(key);
    if (node === undefined) {
      node = this.node(kind, rep, [], number);
      this.interned[table].set(key, node);
    }
    return node;
  }

  /** A value that no node's `mark` has yet. */
  newMark(): number {
    return ++this.marks;
  }

  /** Visits each node of each block, and once each the floating nodes that they lead to, after bringing inputs up to date. */
  forEachNode(visit: (node: Node) => void): void {
    const mark = this.newMark();
    const walk = (node: Node): void => {
      const { inputs } = node;
      for (let index = 0; index < inputs.length; index++) {
        if (inputs[index].replacement !== undefined) inputs[index] = inputs[index].current;
        const input = inputs[index];
        if (input.kind >= Kind.State && input.kind <= Kind.Either && input.mark !== mark) walk(input);
      }
      if (node.state !== undefined && node.state.mark !== mark) walk(node.state);
      node.mark = mark;
      visit(node);
    };
    for (const block of this.blocks) {
      block.phis.forEach(walk);
      block.nodes.forEach(walk);
    }
  }

  /** The nodes that take each node as an input, by id, for those nodes that `matters` picks. */
  users(matters: (node: Node) => boolean): (Node[] | undefined)[] {
    const users: (Node[] | undefined)[] = new Array(this.nodeCount);
    this.forEachNode((node) => {
      const { inputs } = node;
      for (let index = 0; index < inputs.length; index++) {
        const input = inputs[index];
        if (!matters(input)) continue;
        const known = users[input.id];
        if (known === undefined) users[input.id] = [node];
        else known.push(node);
      }
    });
    return users;
  }

  /** Numbers the blocks and finds their dominators. */
  analyze(): void {
    for (let order = 0; order < this.blocks.length; order++) {
      const block = this.blocks[order];
      block.order = order;
      for (let loop = block.loop; loop !== undefined; loop = loop.outer) loop.last = block;
      const { predecessors } = block;
      block.dominator =
        predecessors.length < 2 || block.isLoopHead ? predecessors[0] : predecessors.reduce(commonDominator);
    }
  }
}

export function commonDominator(first: Block, second: Block): Block {
  let a = first;
  let b = second;
  while (a !== b) {
    if (a.order > b.order) a = a.dominator as Block;
    else b = b.dominator as Block;
  }
  return a;
}
