// What the graph builder knows at the point that it has reached, and how it checks its guesses.

import { ExitReason } from "../../../assembly/execution/frame-layout.js";
import { ClassIndex, FORMAT_SHIFT } from "../../../assembly/memory/layout.js";
import { Assumptions } from "../assumptions.js";
import type { CodeView } from "../code-view.js";
import type { HelperName } from "../emit/module.js";
import { Wasm } from "../emit/opcodes.js";
import {
  Block,
  Boxing,
  type Callee,
  Graph,
  Kind,
  type Loop,
  type Node,
  type Range,
  Rep,
  Test,
  WIDE,
} from "../graph.js";
import type { Instruction, Listing } from "../listing.js";
import type { Places } from "../places.js";
import { Values } from "../values.js";

/** Why a send was, or was not, inlined. */
export interface InliningNote {
  site: number;
  code: number;
  depth: number;
  refusal: string | undefined;
}

/** One activation of a method or a block, inlined or not. */
export interface Scope {
  listing: Listing;
  caller: Scope | undefined;
  /** The caller's frame while it waits for this one, or `nothing`. */
  callerState: Node;
  /** Bytes from the function's own frame. */
  offset: number;
  depth: number;
  /** How often it runs, for each run of the function. */
  frequency: number;
  context: Node;
  closure: Node;
  /** The method's activation, for a block whose closure was made in this function. */
  home: Scope | undefined;
  /** The paths that have returned, each with the result as its one slot. */
  returns: Path[];
}

/** A path through the code so far. Its block is open. */
export interface Path {
  block: Block;
  slots: Node[];
  /** A state to go back to, with no effect since. */
  checkpoint: Node | undefined;
}

const TESTS = [ClassIndex.SmallInteger, Test.Float, Test.Boolean, ClassIndex.Character];

export class Builder {
  readonly graph = new Graph();
  readonly values: Values;
  readonly view: CodeView;
  readonly assumptions = new Assumptions();
  readonly notes: InliningNote[] = [];
  /** Where each closure was made, and its code. */
  readonly closures = new Map<Node, { scope: Scope; code: number; receiver: Node }>();
  /** Undefined where no path leads. */
  path: Path | undefined;
  scope!: Scope;
  instruction!: Instruction;
  loop: Loop | undefined;
  /** While set, a requirement that fails leads to these paths, and not to the interpreter. */
  private fallbacks: Path[] | undefined;

  constructor(
    readonly places: Places,
    readonly uses: (pass: string) => boolean,
    /** Guess nothing that can be avoided: for code whose guesses keep failing. */
    readonly isGeneral: boolean,
  ) {
    this.view = places.view;
    this.values = new Values(this.graph, this.view, (node) => this.append(node));
    this.path = { block: this.newBlock([]), slots: [], checkpoint: undefined };
  }

  get slots(): Node[] {
    return (this.path as Path).slots;
  }

  /** Whether guesses at this instruction have failed too often to be made again. */
  get isWary(): boolean {
    return this.isGeneral || this.places.failures(this.instruction.ip) > 1;
  }

  /** A node that no path leads to is dropped, so callers need not stop at a requirement that cannot hold. */
  append(node: Node): Node {
    if (this.path === undefined) return node;
    node.block = this.path.block;
    this.path.block.nodes.push(node);
    return node;
  }

  pinned(kind: Kind, rep: Rep, inputs: Node[], number = 0): Node {
    return this.append(this.graph.node(kind, rep, inputs, number));
  }

  effect(kind: Kind, rep: Rep, inputs: Node[], number = 0): Node {
    if (this.path !== undefined) this.path.checkpoint = undefined;
    return this.pinned(kind, rep, inputs, number);
  }

  newBlock(predecessors: Block[]): Block {
    const block = new Block();
    block.loop = this.loop;
    block.predecessors = predecessors;
    for (const each of predecessors) each.successors.push(block);
    this.graph.blocks.push(block);
    return block;
  }

  /** Ends the path here, and answers it for a later `join`. */
  leave(): Path[] {
    const { path } = this;
    this.path = undefined;
    return path === undefined ? [] : [path];
  }

  closeWithGoto(block: Block): Block {
    const end = this.graph.node(Kind.Goto, Rep.None, []);
    end.block = block;
    block.nodes.push(end);
    return block;
  }

  /** Goes on where these paths meet, with their first `depth` slots. */
  join(paths: Path[], depth: number): void {
    const first = paths[0];
    if (
      first === undefined ||
      (paths.length === 1 && first.block === this.graph.blocks.at(-1) && first.block.loop === this.loop)
    ) {
      this.path = first;
      return;
    }
    const block = this.newBlock(paths.map((each) => this.closeWithGoto(each.block)));
    const slots = first.slots.slice(0, depth).map((value, index) => {
      if (paths.every((each) => each.slots[index] === value)) return value;
      if (paths.every((each) => each.slots[index].bare === value.bare)) return value.bare;
      return this.phi(
        block,
        paths.map((each) => each.slots[index]),
      );
    });
    const checkpoint = paths.every((each) => each.checkpoint === first.checkpoint) ? first.checkpoint : undefined;
    this.path = { block, slots, checkpoint };
  }

  phi(block: Block, inputs: Node[]): Node {
    const phi = this.graph.node(Kind.Phi, Rep.Oop, inputs);
    phi.block = block;
    block.phis.push(phi);
    return phi;
  }

  /** Goes on where the condition holds, and adds the path where it does not to `others`. Answers the proof. */
  branch(condition: Node, others: Path[]): Node {
    const { path, graph } = this;
    if (path === undefined || condition === graph.yes) return graph.yes;
    if (condition === graph.no) {
      others.push(...this.leave());
      return graph.yes;
    }
    this.pinned(Kind.Branch, Rep.None, [condition]);
    const whenFalse = this.newBlock([path.block]);
    const whenTrue = this.newBlock([path.block]);
    path.block.successors.reverse();
    const { slots, checkpoint } = path;
    others.push({ block: whenFalse, slots: slots.slice(), checkpoint });
    this.path = { block: whenTrue, slots, checkpoint };
    return this.pinned(Kind.Anchor, Rep.None, []);
  }

  /** The frames of the interpreter with the current one at `ip`. */
  stateAt(ip: number, depth: number): Node {
    const { scope } = this;
    const { slots } = this;
    const inputs = [scope.callerState, scope.context, scope.closure.bare];
    for (let index = 0; index < depth && index < slots.length; index++) inputs.push(slots[index].bare);
    const state = this.graph.node(Kind.State, Rep.None, inputs, ip);
    state.offset = scope.offset;
    return state;
  }

  /** Call before an instruction changes any slot, if it may then need to go back. */
  keepCheckpoint(): void {
    if (this.path !== undefined) this.path.checkpoint ??= this.stateAt(this.instruction.ip, this.instruction.depth);
  }

  private leadToInterpreter(node: Node, reason: ExitReason): void {
    this.keepCheckpoint();
    node.state = this.path?.checkpoint;
    node.reason = reason;
    node.site = this.instruction.ip;
  }

  exit(reason: ExitReason): void {
    if (this.path === undefined) return;
    if (reason === ExitReason.Interpret) this.path.checkpoint = undefined;
    this.leadToInterpreter(this.pinned(Kind.Exit, Rep.None, []), reason);
    this.path = undefined;
  }

  /** Goes on only where the condition holds. Answers the proof. */
  require(condition: Node): Node {
    const { graph } = this;
    if (this.fallbacks !== undefined) return this.branch(condition, this.fallbacks);
    if (condition === graph.no) this.exit(ExitReason.Guard);
    if (this.path === undefined || condition === graph.yes) return graph.yes;
    const check = this.pinned(Kind.Check, Rep.None, [condition]);
    this.leadToInterpreter(check, ExitReason.Guard);
    return check;
  }

  /** Runs `build`. If `isLenient`, answers the paths on which one of its requirements failed. */
  attempt(isLenient: boolean, build: () => void): Path[] {
    const outer = this.fallbacks;
    const failed: Path[] = [];
    this.fallbacks = isLenient ? failed : undefined;
    build();
    this.fallbacks = outer;
    return failed;
  }

  requireClass(value: Node, classOrTest: number): Node {
    return this.values.refine(value, this.require(this.values.is(value, classOrTest)), classOrTest);
  }

  requireUnboxed(value: Node, boxing: Boxing): Node {
    if (boxing === Boxing.WideInteger) return this.requireRange(this.values.unbox(boxing, value), WIDE);
    if (boxing === Boxing.Character && !this.view.image.isSpur) {
      const character = this.requireClass(value, this.view.image.characterClass);
      return this.requireUnboxed(this.values.loadSlot(character, 0), Boxing.Integer);
    }
    return this.values.unbox(boxing, this.requireClass(value, TESTS[boxing]));
  }

  requireRange(integer: Node, bounds: Range): Node {
    return this.values.narrow(integer, this.require(this.values.fits(integer, bounds)), bounds);
  }

  requireMutable(object: Node): void {
    this.require(this.values.make(Kind.IsMutable, Rep.Boolean, [object]));
  }

  allocate(classIndex: number, format: number, size: number, fields: Node[]): Node {
    const node = this.pinned(Kind.Allocate, Rep.Oop, fields, classIndex | (format << FORMAT_SHIFT));
    node.size = size;
    return node;
  }

  callHelper(helper: HelperName, number: number, inputs: Node[]): Node {
    const node = this.pinned(Kind.Helper, Rep.Oop, inputs, number);
    node.helper = helper;
    return node;
  }

  /** Goes on where a helper has answered, and adds the path where it has not to `others`. */
  tryHelper(helper: HelperName, number: number, inputs: Node[], others: Path[]): Node {
    const result = this.callHelper(helper, number, inputs);
    this.branch(this.values.compare(Wasm.I64Ne, result, this.graph.nothing), others);
    return result;
  }

  /** A call from the frame's slot `base`, which returns to `returnAddress`. */
  call(callee: Callee, operands: Node[], base: number, returnAddress: number): Node {
    const call = this.effect(Kind.Call, Rep.Oop, operands);
    call.callee = callee;
    call.offset = this.scope.offset + base * 8;
    call.reason = ExitReason.Call;
    if (this.path !== undefined) call.state = this.stateAt(returnAddress, base);
    return call;
  }
}

export function testFor(boxing: Boxing): number {
  return TESTS[boxing];
}
