// Writes one function: its blocks as structured control flow, its stores, calls and polls.
//
// A jump forward leaves a wasm block that ends just before its target. A loop is two wasm loops, so that
// the call in its poll stands outside the inner one and does not make the engine spill registers there:
//
//   loop { block { loop { body; if fuel is left, again } } poll; again }

import { CodeField } from "../../../assembly/code/instructions.js";
import { NATIVE_SHIFT, PAGE_OVERFLOW_BIT, REGISTER_ARGUMENTS } from "../../../assembly/execution/frame-layout.js";
import { HEADER_BYTES, OLD_START, REMEMBERED_BIT, Register, TAG_BITS } from "../../../assembly/memory/layout.js";
import { Answer } from "../../../assembly/status.js";
import { type Block, type Callee, Kind, type Loop, type Node } from "../graph.js";
import type { StressPlan } from "../stress.js";
import type { Values } from "../values.js";
import { type Exit, Exits } from "./exits.js";
import { Expressions } from "./expressions.js";
import { Local, type Locals } from "./locals.js";
import { Wasm, WasmType } from "./opcodes.js";
import type { Records } from "./records.js";
import { Writer } from "./writer.js";

/** Fuel is spent at about one unit for four nodes, so compiled code polls every 50 to 100 microseconds. */
export const FULL_FUEL = 150_000;
const STACK_IS_SPENT = 0x80000000 | PAGE_OVERFLOW_BIT;

export interface Linkage {
  keepsOrigins: boolean;
  records: Records;
  /** The address of the word that keeps the function's fuel between its activations. */
  fuel: number;
  stress: StressPlan | undefined;
  /** The module's function for a piece of code. One that is imported may be called while the code has that entry. */
  functionOf(code: number): { index: number; entry?: number } | undefined;
  functionOfPrimitive(primitive: number): number;
}

export interface EmittedFunction {
  locals: number[];
  code: Writer;
  exits: Exit[];
}

export function emitFunction(values: Values, locals: Locals, linkage: Linkage): EmittedFunction {
  return new FunctionEmitter(values, locals, linkage).emit();
}

class FunctionEmitter {
  private readonly out = new Writer();
  private readonly exits: Exits;
  private readonly expressions: Expressions;
  private readonly blocks: Block[];
  /** Where the jumps to a block really go: past it, if it only jumps on. */
  private readonly shortcuts = new Map<Block, Block>();
  private readonly targets = new Set<Block>();
  /** Whether fuel can change after the function has started. */
  private readonly spendsFuel: boolean;

  constructor(
    private readonly values: Values,
    private readonly locals: Locals,
    private readonly linkage: Linkage,
  ) {
    this.exits = new Exits(this.out, values, locals, linkage.records);
    this.expressions = new Expressions(this.out, values, this.locals);
    const all = values.graph.blocks;
    this.spendsFuel = values.graph.loops.length > 0;
    for (const block of all.toReversed()) {
      const [next] = block.successors;
      const isEmpty =
        block.phis.length === 0 && block.nodes.every(({ kind }) => kind === Kind.Goto || kind === Kind.Anchor);
      if (isEmpty && block.order > 0 && next.phis.length === 0 && !next.isLoopHead && block.loop?.last !== block) {
        this.shortcuts.set(block, this.destination(next));
      }
    }
    this.blocks = all.filter((block) => !this.shortcuts.has(block));
    for (const [index, block] of this.blocks.entries()) {
      for (const next of block.successors.map((each) => this.destination(each))) {
        if (next.order > block.order && !this.fallsInto(index, next)) this.targets.add(next);
      }
    }
  }

  private destination(block: Block): Block {
    return this.shortcuts.get(block) ?? block;
  }

  private fallsInto(index: number, next: Block): boolean {
    const block = this.blocks[index];
    return this.blocks[index + 1] === next && block.loop?.last !== block;
  }

  emit(): EmittedFunction {
    const { out } = this;
    if (this.linkage.keepsOrigins) out.origins = [];
    this.exits.open();
    if (this.spendsFuel) out.loadAt(Wasm.I32Load, this.linkage.fuel).set(Local.Fuel);
    this.openTargetsIn(undefined);
    for (const [index, block] of this.blocks.entries()) {
      if (this.targets.has(block)) out.end();
      if (block.isLoopHead) this.openLoop(block.loop as Loop);
      for (const node of block.nodes) this.emitNode(node, index);
      for (let loop = block.loop; loop?.last === block; loop = loop.outer) this.closeLoop(loop);
    }
    out.op(Wasm.Unreachable);
    out.writeFor(undefined);
    this.exits.close(() => this.keepFuel());
    out.op(Wasm.End);
    return { locals: this.locals.declaration(), code: out, exits: this.exits.all };
  }

  private openTargetsIn(loop: Loop | undefined): void {
    for (const block of this.blocks.toReversed()) {
      const owner = block.isLoopHead ? block.loop?.outer : block.loop;
      if (owner === loop && this.targets.has(block)) this.out.open(Wasm.Block, block);
    }
  }

  private pollOf(loop: Loop): Node {
    return loop.head.nodes.find(({ kind }) => kind === Kind.LoopPoll) as Node;
  }

  private openLoop(loop: Loop): void {
    this.out.open(Wasm.Loop, loop.entry).open(Wasm.Block, this.pollOf(loop)).open(Wasm.Loop, loop);
    this.openTargetsIn(loop);
  }

  private closeLoop(loop: Loop): void {
    this.out.end().op(Wasm.Unreachable).end();
    this.refuel(this.pollOf(loop));
    this.out.branch(Wasm.Br, loop.entry).end();
  }

  /** Polls are the measure of what compiled code has done, so short activations must add up to one. */
  private keepFuel(): void {
    if (this.spendsFuel) this.out.i32(0).get(Local.Fuel).memory(Wasm.I32Store, this.linkage.fuel);
  }

  private refuel(poll: Node): void {
    const { stress } = this.linkage;
    const fuel = stress === undefined ? FULL_FUEL : 0;
    if (stress?.demand !== undefined) this.setOnFirstPass(stress.demand).end();
    this.out.i32(0).i32(fuel).tee(Local.Fuel).memory(Wasm.I32Store, this.linkage.fuel);
    this.expressions.helper("compiledPollIsDue").usually(false).branch(Wasm.BrIf, this.exits.labelOf(poll));
  }

  /** Takes the cost of these blocks from the fuel on the stack, and tests whether any is left. */
  private spend(blocks: Block[]): Writer {
    const cost = 1 + (blocks.reduce((sum, block) => sum + block.nodes.length, 0) >> 2);
    return this.out.i32(cost).op(Wasm.I32Sub).tee(Local.Fuel);
  }

  private emitNode(node: Node, index: number): void {
    const { out, expressions, exits } = this;
    out.writeFor(node);
    switch (node.kind) {
      case Kind.Check:
        if (this.linkage.stress !== undefined) this.failAtZero(this.linkage.stress, node);
        expressions.branchUnless(node.inputs[0], exits.labelOf(node));
        break;
      case Kind.StoreSlot:
      case Kind.StoreElement:
        this.store(node);
        break;
      case Kind.Call:
        this.call(node);
        break;
      case Kind.Poll:
        out.get(Local.Token).i32(STACK_IS_SPENT).op(Wasm.I32And).usually(false).branch(Wasm.BrIf, exits.labelOf(node));
        out.i32(0).loadAt(Wasm.I32Load, this.linkage.fuel);
        this.spend(this.blocks).memory(Wasm.I32Store, this.linkage.fuel);
        out.get(Local.Fuel).i32(0).op(Wasm.I32LtS).usually(false).if();
        this.refuel(node);
        out.end();
        break;
      case Kind.Goto:
        this.goto(index, this.blocks[index].successors[0]);
        break;
      case Kind.Branch:
        this.branch(index, node.inputs[0]);
        break;
      case Kind.Return:
        this.keepFuel();
        expressions.push(node.inputs[0]).op(Wasm.Return);
        break;
      case Kind.Exit:
        out.branch(Wasm.Br, exits.labelOf(node));
        break;
      default: {
        const local = this.locals.of(node);
        if (local === undefined || node.kind === Kind.Parameter) break;
        expressions.compute(node);
        out.set(local);
      }
    }
  }

  /** Opens an `if` that is entered only once, and there sets the word at the address to 1. */
  private setOnFirstPass(address: number): Writer {
    const isFirst = this.linkage.records.add([1]);
    this.out.loadAt(Wasm.I32Load, isFirst).if().i32(0).i32(0).memory(Wasm.I32Store, isFirst);
    return this.out.i32(0).i32(1).memory(Wasm.I32Store, address);
  }

  /** The collection is then due at the callee's first poll or primitive, which steps the caller down too. */
  private collectInFirstCall(demand: number): void {
    this.setOnFirstPass(demand);
    this.expressions.helper("compiledPollIsDue").set(Local.Address).end();
  }

  private failAtZero({ countdown, demand }: StressPlan, check: Node): void {
    if (demand !== undefined) this.setOnFirstPass(countdown).end();
    this.out.i32(0).loadAt(Wasm.I32Load, countdown).i32(1).op(Wasm.I32Sub).memory(Wasm.I32Store, countdown);
    this.out.loadAt(Wasm.I32Load, countdown).op(Wasm.I32Eqz).branch(Wasm.BrIf, this.exits.labelOf(check));
  }

  private goto(index: number, successor: Block): void {
    const { out, locals } = this;
    const block = this.blocks[index];
    const edge = successor.predecessors.indexOf(block);
    const moves = successor.phis.filter((phi) => locals.of(phi) !== locals.of(phi.inputs[edge].bare));
    for (const phi of moves) this.expressions.push(phi.inputs[edge]);
    for (const phi of moves.toReversed()) out.set(locals.of(phi) as number);
    const next = this.destination(successor);
    if (next.order > block.order) {
      if (!this.fallsInto(index, next)) out.branch(Wasm.Br, next);
      return;
    }
    const loop = next.loop as Loop;
    out.get(Local.Fuel);
    this.spend(this.blocks.filter((each) => each.loop === loop))
      .i32(0)
      .op(Wasm.I32GtS);
    out.usually(true).branch(Wasm.BrIf, loop).branch(Wasm.Br, this.pollOf(loop));
  }

  private branch(index: number, condition: Node): void {
    const { out } = this;
    const [whenTrue, whenFalse] = this.blocks[index].successors.map((each) => this.destination(each));
    if (whenTrue === whenFalse && this.fallsInto(index, whenTrue)) return;
    const isInverted = this.fallsInto(index, whenTrue);
    const [taken, other] = isInverted ? [whenFalse, whenTrue] : [whenTrue, whenFalse];
    this.expressions.push(condition);
    if (isInverted) out.op(Wasm.I32Eqz);
    const isCold = ({ end }: Block): boolean => end.kind === Kind.Exit;
    if (isCold(taken) !== isCold(other)) out.usually(isCold(other));
    out.branch(Wasm.BrIf, taken);
    if (!this.fallsInto(index, other)) out.branch(Wasm.Br, other);
  }

  private store(node: Node): void {
    const { out, expressions } = this;
    const [object] = node.inputs;
    const value = node.inputs.at(-1) as Node;
    const isSlot = node.kind === Kind.StoreSlot;
    // No collection can come between making an object and the end of the activation.
    const needsBarrier =
      (isSlot || node.size === 3) && expressions.mayBeYoung(value) && object.bare.kind !== Kind.Allocate;
    if (isSlot) expressions.address(object);
    else expressions.elementAddress(node);
    expressions.push(value);
    if (needsBarrier) out.tee(Local.Word);
    if (!isSlot && node.number === Wasm.F32Store) out.op(Wasm.F32DemoteF64);
    out.memory(isSlot ? Wasm.I64Store : node.number, isSlot ? HEADER_BYTES + node.number * 8 : node.offset);
    if (!needsBarrier) return;
    const done = {};
    out.open(Wasm.Block, done);
    out
      .get(Local.Word)
      .i64(TAG_BITS)
      .op(Wasm.I64Rotr)
      .i64((OLD_START >> TAG_BITS) - 1)
      .op(Wasm.I64GtU)
      .branch(Wasm.BrIf, done);
    expressions.address(object).tee(Local.Address).i32(OLD_START).op(Wasm.I32GeU, Wasm.I32Eqz).branch(Wasm.BrIf, done);
    out
      .get(Local.Address)
      .memory(Wasm.I32Load, 0)
      .i32(REMEMBERED_BIT)
      .op(Wasm.I32And)
      .usually(true)
      .branch(Wasm.BrIf, done);
    out.get(Local.Address);
    expressions.helper("rememberObject").end();
  }

  /** Its operands are in their slots. It is left to the core if a collection is due. */
  private tryPrimitive(node: Node, primitive: number): Writer {
    const { out } = this;
    out
      .i32(0)
      .i32(node.inputs.length - 1)
      .memory(Wasm.I32Store, Register.ArgumentCount);
    out.loadAt(Wasm.I32Load, Register.EdenTop).loadAt(Wasm.I32Load, Register.EdenLimit).op(Wasm.I32GeU);
    out.usually(false).if(WasmType.I64).i64(Answer.Failed).else();
    this.expressions.frame().i32(node.offset).op(Wasm.I32Add);
    return out.call(this.linkage.functionOfPrimitive(primitive)).end();
  }

  private call(node: Node): void {
    const { out, expressions } = this;
    const callee = node.callee as Callee;
    if (this.linkage.stress?.demand !== undefined) this.collectInFirstCall(this.linkage.stress.demand);
    for (const [slot, operand] of node.inputs.entries()) {
      if (slot <= REGISTER_ARGUMENTS && callee.primitive === undefined) continue;
      expressions.frame();
      expressions.push(operand).memory(Wasm.I64Store, node.offset + slot * 8);
    }
    const pushArguments = (): Writer => {
      const nativeBytes = 64 + Math.ceil(this.locals.count / 2) * 16;
      out
        .get(Local.Token)
        .i32(node.offset + (nativeBytes << NATIVE_SHIFT))
        .op(Wasm.I32Add);
      for (let slot = 0; slot <= REGISTER_ARGUMENTS; slot++)
        expressions.push(node.inputs[slot] ?? this.values.graph.nothing);
      return out;
    };
    const callThroughCore = (): Writer => {
      // A block that hands itself to the interpreter leaves its caller's target in place.
      if (callee.record !== 0) out.i32(0).i32(callee.record).memory(Wasm.I32Store, Register.Callee);
      pushArguments();
      return expressions.helper(callee.via);
    };
    const direct = callee.code === undefined ? undefined : this.linkage.functionOf(callee.code);
    const result = this.locals.of(node) as number;
    if (callee.primitive !== undefined) {
      this.tryPrimitive(node, callee.primitive).tee(result).i64(~Answer.Transferred).op(Wasm.I64And, Wasm.I64Eqz);
      out.usually(false).if(WasmType.I64);
      callThroughCore().else().get(result).end();
    } else if (direct === undefined) {
      callThroughCore();
    } else if (direct.entry === undefined) {
      pushArguments().call(direct.index);
    } else {
      out
        .loadAt(Wasm.I32Load, (callee.code as number) + CodeField.Entry)
        .i32(direct.entry)
        .op(Wasm.I32Eq);
      out.usually(true).if(WasmType.I64);
      pushArguments().call(direct.index).else();
      callThroughCore().end();
    }
    if (node.state === undefined) out.set(result);
    else out.tee(result).op(Wasm.I64Eqz).usually(false).branch(Wasm.BrIf, this.exits.labelOf(node));
  }
}
