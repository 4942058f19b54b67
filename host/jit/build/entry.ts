// The start of a compiled function: at the Enter of a method or a block, or at a loop in a running frame.

import { CodeField, CodeFlag, CodeKind, Op } from "../../../assembly/code/instructions.js";
import { REGISTER_ARGUMENTS } from "../../../assembly/execution/frame-layout.js";
import { Kind, type Node, Rep } from "../graph.js";
import type { Instruction, Listing } from "../listing.js";
import { Activation, buildInlined } from "./activation.js";
import type { Builder, Path, Scope } from "./builder.js";
import { closureContents } from "./sends.js";

export function buildFunction(builder: Builder, listing: Listing, counter: Instruction): void {
  const { nothing } = builder.graph;
  const scope: Scope = {
    listing,
    caller: undefined,
    callerState: nothing,
    offset: 0,
    depth: 0,
    frequency: 1,
    context: nothing,
    closure: nothing,
    home: undefined,
    returns: [],
  };
  builder.scope = scope;
  builder.instruction = counter;
  if (counter.op === Op.Loop) buildInFrame(builder, scope, counter.depth, listing.at(listing.headOf(counter)));
  // Only the interpreter starts a classic block.
  else if (builder.view.kindOf(listing.code) === CodeKind.BlockContext)
    buildInFrame(builder, scope, counter.slot, counter);
  else buildFromEnter(builder, scope);
  builder.graph.analyze();
}

/** Code is translated for one class of receiver, so that class needs no check. */
function customized({ values, graph, uses }: Builder, receiver: Node, classIndex: number): Node {
  return uses("customization") ? values.refine(receiver, graph.yes, classIndex) : receiver;
}

function buildFromEnter(builder: Builder, scope: Scope): void {
  const { view } = builder;
  const { code } = scope.listing;
  const classIndex = view.field(code, CodeField.ClassIndex);
  const given = Array.from({ length: view.field(code, CodeField.ArgumentCount) + 1 }, (_, index) =>
    builder.pinned(index <= REGISTER_ARGUMENTS ? Kind.Parameter : Kind.FrameSlot, Rep.Oop, [], index),
  );
  if (view.kindOf(code) === CodeKind.Method) {
    buildInlined(builder, [customized(builder, given[0], classIndex), ...given.slice(1)], scope);
    return;
  }
  scope.closure = given[0];
  const { receiver, copied } = closureContents(builder, given[0], code);
  let self = receiver;
  const changed = builder.attempt(true, () => {
    self = builder.requireClass(receiver, classIndex);
  });
  const [usual] = builder.leave();
  // The receiver has changed its class since the closure was made: the interpreter finds the right code.
  builder.join(changed, 0);
  const call = builder.pinned(Kind.Call, Rep.Oop, given);
  call.callee = { via: "callInterpreted", record: 0 };
  builder.pinned(Kind.Return, Rep.None, [call]);
  builder.join([usual], 0);
  buildInlined(builder, [self, ...given.slice(1), ...copied], scope);
}

/** Goes on in a frame that the interpreter has filled to this depth. */
function buildInFrame(builder: Builder, scope: Scope, depth: number, first: Instruction): void {
  const { view, graph } = builder;
  const { code } = scope.listing;
  const slots: Node[] = Array.from({ length: depth }, (_, index) => builder.pinned(Kind.FrameSlot, Rep.Oop, [], index));
  slots[0] = customized(builder, slots[0], view.field(code, CodeField.ClassIndex));
  (builder.path as Path).slots = slots;
  const isMethod = view.kindOf(code) === CodeKind.Method;
  if (isMethod) scope.home = scope;
  if (!isMethod || view.has(code, CodeFlag.UsesHome)) scope.closure = builder.pinned(Kind.FrameClosure, Rep.Oop, []);
  const needsContext = view.has(code, CodeFlag.MakesClosures);
  scope.context = needsContext ? builder.pinned(Kind.FrameContext, Rep.Oop, [], first.ip) : graph.unchanged;
  new Activation(builder, scope).walkFrom(first);
}
