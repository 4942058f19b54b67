// Blocks from before closures. Each is its own context, and shares the temporaries in the context of its home,
// which stands where a scope otherwise has its closure.

import { BlockContextWord, CodeField } from "../../../assembly/code/instructions.js";
import { ExitReason } from "../../../assembly/execution/frame-layout.js";
import { BlockContextSlot, ClassIndex, ContextSlot, Format } from "../../../assembly/memory/layout.js";
import { Kind, type Node, Rep } from "../graph.js";
import type { Builder, Scope } from "./builder.js";

function requireSame(builder: Builder, value: Node, expected: Node): Node {
  builder.require(builder.values.make(Kind.Same, Rep.Boolean, [value, expected]));
  return expected;
}

/** A block that the method was given is expected to be there still, so that it can be inlined. */
export function loadFromHome(builder: Builder, index: number): Node {
  const home = builder.scope.closure;
  const slot = ContextSlot.FirstTemporary + index;
  const value = builder.values.loadSlot(home, slot);
  const given = home.kind === Kind.Allocate ? home.inputs[slot] : undefined;
  return given && builder.closures.has(given.bare) && !builder.isWary ? requireSame(builder, value, given) : value;
}

/** The running context is in the instruction's slot, and the argument count in the next. */
export function makeBlockContext(builder: Builder): Node | undefined {
  const { view, values, graph, scope, slots } = builder;
  const { ip, slot } = builder.instruction;
  const code = view.word(ip + BlockContextWord.Code);
  const isOwnContext = slots[slot] === scope.context || slots[slot].kind === Kind.FrameContext;
  if (!isOwnContext || code === 0 || view.isStale(code)) {
    builder.exit(isOwnContext ? ExitReason.Guard : ExitReason.Interpret);
    return undefined;
  }
  const given = requireSame(builder, slots[slot + 1], values.smallInteger(view.field(code, CodeField.ArgumentCount)));
  const start = values.smallInteger(view.word(ip + BlockContextWord.StartPc));
  const capacity = Math.max(...[code, scope.listing.code].map((each) => view.field(each, CodeField.ContextSlots)));
  const fields = [graph.nil, start, values.smallInteger(0), given, start, scope.closure];
  const block = builder.allocate(ClassIndex.BlockContext, Format.FixedAndIndexable, fields.length + capacity, fields);
  builder.closures.set(block, { scope, code, receiver: slots[0] });
  return block;
}

/** Requires that a block that was made here is not running, and is as it was made: `fixTemps` changes its home. */
export function requireAsMade(builder: Builder, block: Node): void {
  const { values } = builder;
  builder.require(values.not(values.is(values.loadSlot(block, ContextSlot.Sender), ClassIndex.SmallInteger)));
  for (const slot of [BlockContextSlot.ArgumentCount, BlockContextSlot.StartPc, BlockContextSlot.Home]) {
    requireSame(builder, values.loadSlot(block, slot), block.inputs[slot]);
  }
}

/** Makes the block the context of an activation that is about to be inlined. */
export function startBlockContext(builder: Builder, block: Node, scope: Scope): void {
  const mark = builder.graph.floating(Kind.FrameMark, scope.offset);
  builder.effect(Kind.StoreSlot, Rep.None, [block, mark], ContextSlot.Sender);
  builder.effect(Kind.StoreSlot, Rep.None, [block, builder.graph.nil], ContextSlot.Pc);
  scope.context = block;
  scope.closure = block.inputs[BlockContextSlot.Home];
}
