// Builds the graph of one activation by walking its instructions in order. Jumps go forward, or back to
// the head of an open loop, so every path to an instruction is known by the time that it is reached.

import {
  ClosureFlag,
  ClosureWord,
  CodeField,
  CodeFlag,
  CodeKind,
  MOVE_BYTES,
  Op,
  SendWord,
  SHORTCUT_BYTES,
  SHORTCUT_SEND,
  SHORTCUT_TAIL,
  ShortcutWord,
  UNWIND_MARKER,
} from "../../../assembly/code/instructions.js";
import { ExitReason } from "../../../assembly/execution/frame-layout.js";
import {
  ClassIndex,
  ClosureSlot,
  CODE_START,
  ContextSlot,
  Format,
  NIL_ADDRESS,
  TAG_MASK,
  TRUE_ADDRESS,
} from "../../../assembly/memory/layout.js";
import { Wasm } from "../emit/opcodes.js";
import { Boxing, Kind, Loop, type Node, Rep } from "../graph.js";
import type { Instruction, SourceLoop } from "../listing.js";
import { buildArithmetic } from "./arithmetic.js";
import type { Builder, Path, Scope } from "./builder.js";
import { loadFromHome, makeBlockContext } from "./classic-blocks.js";
import { hintFor, Send } from "./sends.js";

interface OpenLoop {
  loop: Loop;
  source: SourceLoop;
  /** The phi of each slot that the loop assigns. */
  phis: Map<number, Node>;
}

/** Builds a method or a block from its start, with these slots filled. Answers the paths that return from it. */
export function buildInlined(builder: Builder, slots: Node[], scope: Scope): Path[] {
  const { view } = builder;
  const { code, enter, instructions } = scope.listing;
  (builder.path as Path).slots = [...slots];
  if (view.kindOf(code) === CodeKind.Method) scope.home = scope;
  new Activation(builder, scope).walkFrom(enter ?? instructions[0]);
  return scope.returns;
}

export class Activation {
  private readonly waiting = new Map<number, Path[]>();
  private readonly openLoops = new Map<number, OpenLoop>();

  constructor(
    private readonly builder: Builder,
    private readonly scope: Scope,
  ) {
    builder.assumptions.codes.add(scope.listing.code);
  }

  walkFrom(first: Instruction): void {
    const { builder, scope } = this;
    builder.scope = scope;
    for (const instruction of scope.listing.instructions.slice(first.index)) {
      builder.instruction = instruction;
      const waiting = this.waiting.get(instruction.ip);
      if (waiting === undefined && builder.path === undefined && this.openLoops.size === 0) continue;
      const paths = waiting === undefined ? builder.leave() : waiting.concat(builder.leave());
      const source = scope.listing.loops.get(instruction.ip);
      const isBranch = instruction.op === Op.JumpIfTrue || instruction.op === Op.JumpIfFalse;
      if (isBranch && source === undefined && paths.length > 1 && builder.uses("splitting")) {
        // Each path branches on its own, where its condition may be a constant or a bare comparison.
        for (const path of paths) {
          builder.join([path], instruction.depth);
          this.build(instruction);
          this.jumpTo(instruction.ip + MOVE_BYTES, builder.leave());
        }
      } else {
        builder.join(paths, instruction.depth);
        if (builder.path !== undefined && source !== undefined) this.openLoop(instruction, source);
        if (builder.path !== undefined) this.build(instruction);
      }
      if (instruction.op !== Op.Jump) continue;
      for (const open of this.openLoops.values()) {
        if (open.source.end === instruction.ip) builder.loop = open.loop.outer;
      }
    }
  }

  private jumpTo(ip: number, paths: Path[]): void {
    if (paths.length > 0) this.waiting.set(ip, this.waiting.get(ip)?.concat(paths) ?? paths);
  }

  private openLoop({ ip, depth }: Instruction, source: SourceLoop): void {
    const { builder } = this;
    const path = builder.path as Path;
    const entry = builder.pinned(Kind.LoopEntry, Rep.None, []);
    entry.state = builder.stateAt(ip, depth);
    entry.site = source.counter;
    const head = builder.newBlock([builder.closeWithGoto(path.block)]);
    const maySpeculate = !builder.isGeneral && builder.places.failures(source.counter) === 0;
    const loop = new Loop(head, entry, builder.loop, maySpeculate);
    builder.graph.loops.push(loop);
    builder.loop = head.loop = loop;
    const phis = new Map<number, Node>();
    const slots = path.slots.slice(0, depth).map((value, index) => {
      if (source.assigned.has(index)) phis.set(index, builder.phi(head, [value]));
      return phis.get(index) ?? value;
    });
    builder.path = { block: head, slots, checkpoint: undefined };
    const poll = builder.pinned(Kind.LoopPoll, Rep.None, []);
    poll.state = builder.stateAt(source.counter, depth);
    poll.reason = ExitReason.Poll;
    this.openLoops.set(ip, { loop, source, phis });
  }

  private closeLoop(instruction: Instruction): void {
    const { builder } = this;
    const open = this.openLoops.get(this.scope.listing.headOf(instruction));
    // Code that was entered at an inner loop leaves the outer one to be compiled from its own head.
    if (open === undefined) {
      builder.exit(ExitReason.Interpret);
      return;
    }
    const [path] = builder.leave();
    for (const [index, phi] of open.phis) phi.inputs.push(path.slots[index]);
    builder.closeWithGoto(path.block).successors.push(open.loop.head);
    open.loop.head.predecessors.push(path.block);
  }

  private word(offset: number): number {
    return this.builder.view.word(this.builder.instruction.ip + offset);
  }

  private operand(offset: number): Node {
    const { graph, view, slots } = this.builder;
    const operand = this.word(offset);
    if (operand < CODE_START) return slots[operand >> 3];
    const oop = view.oop(operand);
    const isFixed = (oop & BigInt(TAG_MASK)) !== 0n || (oop >= NIL_ADDRESS && oop <= TRUE_ADDRESS);
    return isFixed ? graph.constant(Rep.Oop, oop) : graph.floating(Kind.Cell, operand);
  }

  private setResult(value: Node | undefined): void {
    const { builder } = this;
    if (builder.path !== undefined && value !== undefined) builder.slots[builder.instruction.slot] = value;
  }

  private build(instruction: Instruction): void {
    const { builder } = this;
    const { values, slots } = builder;
    const { ip, op, slot, count } = instruction;
    switch (op) {
      case Op.Move:
        this.setResult(this.operand(4));
        break;
      case Op.LoadField:
        this.setResult(values.loadSlot(slots[0], this.word(4)));
        break;
      case Op.ReturnField:
        this.returnFrom(this.scope, values.loadSlot(slots[0], this.word(4)));
        break;
      case Op.StoreField:
        this.store(slots[0]);
        break;
      case Op.LoadWatchedField:
        this.loadWatchedField();
        break;
      case Op.LoadIndirect:
        this.setResult(values.loadSlot(this.holder(this.operand(8)), this.word(4)));
        break;
      case Op.StoreIndirect:
        this.store(this.holder(this.operand(12)));
        break;
      case Op.AdoptHome:
        this.scope.closure = this.makeContext(instruction.depth - 1);
        break;
      case Op.LoadHome:
        this.setResult(loadFromHome(builder, this.word(4)));
        break;
      case Op.StoreHome:
        builder.effect(
          Kind.StoreSlot,
          Rep.None,
          [this.scope.closure, this.operand(8)],
          ContextSlot.FirstTemporary + this.word(4),
        );
        break;
      case Op.LoadContext:
        this.loadContext();
        break;
      case Op.MakeBlockContext:
        this.setResult(makeBlockContext(builder));
        break;
      case Op.LoadClass:
        this.setResult(values.make(Kind.ClassOf, Rep.Oop, [this.operand(4)]));
        break;
      case Op.Identical: {
        const same = values.make(Kind.Same, Rep.Boolean, [this.operand(4), this.operand(8)]);
        this.setResult(values.box(Boxing.Boolean, count === 0 ? same : values.not(same)));
        break;
      }
      case Op.MakeArray: {
        const elements = this.word(4) === 0 ? [] : slots.slice(slot, slot + count);
        this.setResult(builder.allocate(ClassIndex.Array, Format.Indexable, count, elements));
        break;
      }
      case Op.MakeClosure:
        this.makeClosure();
        break;
      case Op.Jump:
        this.jumpTo(this.word(4), builder.leave());
        break;
      case Op.JumpIfTrue:
      case Op.JumpIfFalse:
        this.jumpIf(builder.requireUnboxed(slots[slot], Boxing.Boolean), op === Op.JumpIfTrue);
        break;
      case Op.JumpIfIdentical:
      case Op.JumpIfNotIdentical:
        this.jumpIf(
          values.make(Kind.Same, Rep.Boolean, [this.operand(8), this.operand(12)]),
          op === Op.JumpIfIdentical,
        );
        break;
      case Op.Enter:
        this.enter();
        break;
      case Op.Loop:
        this.closeLoop(instruction);
        break;
      case Op.Send: {
        const send = new Send(builder, [...slots.slice(slot, slot + count), this.operand(SendWord.Last)]);
        send.build();
        this.jumpTo(ip + SendWord.Size, send.answered);
        break;
      }
      case Op.Return:
        this.returnFrom(this.scope, this.operand(4));
        break;
      case Op.ReturnFromHome:
        this.returnFromHome();
        break;
      case Op.Arithmetic:
        this.arithmetic();
        break;
      case Op.At:
      case Op.AtPut:
        // The send behind the shortcut knows the classes, and inlines the primitive.
        builder.keepCheckpoint();
        break;
      default:
        builder.exit(ExitReason.Interpret);
    }
  }

  private jumpIf(condition: Node, jumpsIfTrue: boolean): void {
    const { builder } = this;
    const jumping: Path[] = [];
    builder.branch(jumpsIfTrue ? builder.values.not(condition) : condition, jumping);
    this.jumpTo(this.word(4), jumping);
  }

  private enter(): void {
    const { builder, scope } = this;
    const { graph, view, slots } = builder;
    const { slot, count, ip } = builder.instruction;
    const { code } = scope.listing;
    if (scope.caller === undefined) {
      const poll = builder.pinned(Kind.Poll, Rep.None, []);
      poll.state = builder.stateAt(ip, slot);
      poll.reason = ExitReason.Poll;
    }
    for (let index = slot; index < slot + count; index++) slots[index] = graph.nil;
    if (view.has(code, CodeFlag.MakesClosures)) this.makeContext(view.field(code, CodeField.ArgumentCount));
  }

  /** As the interpreter's, with this many temporaries in it. */
  private makeContext(given: number): Node {
    const { builder, scope } = this;
    const { graph, view, values, slots } = builder;
    const { code } = scope.listing;
    const size = ContextSlot.FirstTemporary + view.field(code, CodeField.ContextSlots);
    scope.context = builder.allocate(ClassIndex.Context, Format.FixedAndIndexable, size, [
      graph.floating(Kind.FrameMark, scope.offset),
      graph.nil,
      values.smallInteger(given),
      graph.floating(Kind.Cell, view.field(code, CodeField.MethodCell)),
      scope.closure === graph.nothing ? graph.nil : scope.closure,
      ...slots.slice(0, given + 1),
    ]);
    return scope.context;
  }

  /** Only for `blockCopy:`. Other code that asks for its context goes on to use it, which needs real frames. */
  private loadContext(): void {
    const { builder, scope } = this;
    const { graph, view, instruction } = builder;
    if (!view.has(scope.listing.code, CodeFlag.UsesHome)) builder.exit(ExitReason.Interpret);
    else if (scope.context !== graph.unchanged) this.setResult(scope.context);
    else this.setResult(builder.pinned(Kind.FrameContext, Rep.Oop, [], instruction.ip));
  }

  /** Closures have nothing to watch until they are written. */
  private loadWatchedField(): void {
    const { builder } = this;
    const classIndex = builder.view.field(this.scope.listing.code, CodeField.ClassIndex);
    const index = this.word(4);
    const isClosure = classIndex === ClassIndex.BlockClosure || classIndex === ClassIndex.FullBlockClosure;
    const isPlain = isClosure && index <= ClosureSlot.ArgumentCount;
    const [receiver] = builder.slots;
    if (!isPlain) builder.exit(ExitReason.Interpret);
    else
      this.setResult(
        builder.closures.has(receiver.bare) ? receiver.bare.inputs[index] : builder.values.loadSlot(receiver, index),
      );
  }

  /** A binding or a temporary vector, once it is sure to have the slot. */
  private holder(object: Node): Node {
    const { builder } = this;
    const { view, values, graph } = builder;
    const index = this.word(4);
    if (object.kind === Kind.Cell) {
      const { format, fixedSlots } = view.shapeIn(object.number);
      if (format !== Format.Fixed || fixedSlots <= index) builder.exit(ExitReason.Interpret);
      return object;
    }
    const vector = builder.requireClass(object, ClassIndex.Array);
    const size = values.make(Kind.SlotCount, Rep.Integer, [vector]);
    return values.refine(vector, builder.require(values.compare(Wasm.I64GtS, size, graph.integer(index))), 0);
  }

  private store(object: Node): void {
    const { builder } = this;
    if (builder.path === undefined) return;
    const value = this.operand(8);
    builder.requireMutable(object);
    builder.effect(Kind.StoreSlot, Rep.None, [object, value], this.word(4));
  }

  private makeClosure(): void {
    const { builder, scope } = this;
    const { graph, values, view, slots } = builder;
    const { slot, count } = builder.instruction;
    const code = this.word(ClosureWord.Code);
    const flags = this.word(ClosureWord.Flags);
    if (code === 0 || view.isStale(code)) {
      builder.exit((flags & ClosureFlag.ReceiverOnStack) === 0 ? ExitReason.Guard : ExitReason.Interpret);
      return;
    }
    const isFull = (flags & ClosureFlag.Full) !== 0;
    const hasOuter = (flags & ClosureFlag.NoOuterContext) === 0;
    const fields = [
      hasOuter ? scope.context : graph.nil,
      this.operand(ClosureWord.Start),
      values.smallInteger(this.word(ClosureWord.ArgumentCount)),
      ...(isFull ? [slots[0]] : []),
      ...slots.slice(slot, slot + count),
    ];
    const classIndex = isFull ? ClassIndex.FullBlockClosure : ClassIndex.BlockClosure;
    const closure = builder.allocate(classIndex, Format.FixedAndIndexable, fields.length, fields);
    closure.hashWord = hintFor(code);
    builder.closures.set(closure, {
      scope: hasOuter ? scope : { ...scope, home: undefined },
      code,
      receiver: slots[0],
    });
    this.setResult(closure);
  }

  private arithmetic(): void {
    const { builder } = this;
    const { view } = builder;
    const { ip } = builder.instruction;
    const sendHasRun = view.word(ip + SHORTCUT_SEND + SendWord.Count) > 0;
    const paths = buildArithmetic(
      builder,
      this.operand(ShortcutWord.Left),
      this.operand(ShortcutWord.Right),
      sendHasRun,
    );
    this.jumpTo(ip + (view.byte(ip + SHORTCUT_TAIL) === Op.Move ? SHORTCUT_BYTES : SHORTCUT_TAIL), paths.answered);
    this.jumpTo(ip + ShortcutWord.Size, paths.declined);
  }

  /** Returns from the running scope and all those out to `last`. */
  private returnFrom(last: Scope, value: Node): void {
    const { builder } = this;
    for (let scope = this.scope; ; scope = scope.caller as Scope) {
      if (scope.context.kind === Kind.Allocate) {
        builder.effect(Kind.StoreSlot, Rep.None, [scope.context, builder.graph.nil], ContextSlot.Sender);
      }
      if (scope === last) break;
    }
    if (last.caller === undefined) builder.pinned(Kind.Return, Rep.None, [value]);
    for (const path of builder.leave()) last.returns.push({ ...path, slots: [value] });
  }

  private returnFromHome(): void {
    const { builder } = this;
    const { home } = this.scope;
    let scope = this.scope.caller;
    const unwinds = (each: Scope): boolean =>
      builder.view.field(each.listing.code, CodeField.Primitive) === UNWIND_MARKER;
    while (scope !== undefined && scope !== home && !unwinds(scope)) scope = scope.caller;
    if (home !== undefined && scope === home) this.returnFrom(home, this.operand(4));
    else builder.exit(ExitReason.Interpret);
  }
}
