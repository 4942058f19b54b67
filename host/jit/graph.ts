// The optimizer's SSA graph.
//
// Blocks stand in an order in which every edge but a loop's goes forward and each loop is one run.
// Nothing collects, changes a class or makes an object read-only while compiled code is active, so
// addresses and headers hold still; only slots and elements change.
//
// A node that needs a check to have passed takes a Refine as its input, and that takes the check, so
// moving code needs to respect nothing but inputs.

import type { ExitReason } from "../../assembly/execution/frame-layout.js";
import { FALSE_ADDRESS, NIL_ADDRESS, TRUE_ADDRESS } from "../../assembly/memory/layout.js";
import type { HelperName } from "./core-view.js";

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
  return [ordered(a[0], b[0])[0], ordered(a[1], b[1])[1]];
}

export function intersection(a: Range, b: Range): Range {
  return [ordered(a[0], b[0])[1], ordered(a[1], b[1])[0]];
}

/** Where a call goes. The callee's frame is the call's `offset` bytes above the function's. */
export interface Callee {
  /** The core's function that makes the call, unless it can be direct. */
  via: "callTarget" | "callInterpreted" | "callByLookup" | "callBlock";
  /** The target, or for a lookup the selector. */
  record: number;
  code?: number;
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
    const node = this.current;
    return node.kind === Kind.Refine ? node.inputs[0].bare : node;
  }

  get current(): Node {
    return this.replacement === undefined ? this : this.replacement.current;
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
  private readonly constants = new Map<string, Node>();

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
    const node = this.shared(`${rep} ${Object.is(value, -0) ? "-0" : value}`, Kind.Constant, rep, 0);
    node.value = value;
    if (rep === Rep.Integer) node.range = [value as bigint, value as bigint];
    return node;
  }

  integer(value: bigint | number): Node {
    return this.constant(Rep.Integer, BigInt(value));
  }

  /** A Cell, a ClassObject or a FrameMark. */
  floating(kind: Kind, number: number): Node {
    return this.shared(`${kind}:${number}`, kind, Rep.Oop, number);
  }

  private shared(key: string, kind: Kind, rep: Rep, number: number): Node {
    let node = this.constants.get(key);
    if (node === undefined) {
      node = this.node(kind, rep, [], number);
      this.constants.set(key, node);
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
        const input = inputs[index].current;
        inputs[index] = input;
        if (input.kind >= Kind.State && input.isFloating && input.mark !== mark) walk(input);
      }
      if (node.state !== undefined && node.state.mark !== mark) walk(node.state);
      node.mark = mark;
      visit(node);
    };
    for (const block of this.blocks) {
      for (const phi of block.phis) walk(phi);
      for (const node of block.nodes) walk(node);
    }
  }

  /** The nodes that take each node as an input, by id. */
  users(): Node[][] {
    const users: Node[][] = Array.from({ length: this.nodeCount }, () => []);
    this.forEachNode((node) => {
      for (const input of node.inputs) users[input.id].push(node);
    });
    return users;
  }

  /** Numbers the blocks and finds their dominators. */
  analyze(): void {
    for (const [order, block] of this.blocks.entries()) {
      block.order = order;
      for (let loop = block.loop; loop !== undefined; loop = loop.outer) loop.last = block;
      const forward = block.isLoopHead ? block.predecessors.slice(0, 1) : block.predecessors;
      block.dominator = forward.length === 0 ? undefined : forward.reduce(commonDominator);
    }
  }
}

export function commonDominator(first: Block, second: Block): Block {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.order > b.order) a = a.dominator as Block;
    else b = b.dominator as Block;
  }
  return a;
}
