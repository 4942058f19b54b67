// Moves out of a loop the computations, loads and checks whose inputs it does not change.

import { type Block, Kind, type Loop, type Node } from "../graph.js";
import type { Values } from "../values.js";
import { EVERYTHING, isNewObject, regionOf, regionsWrittenIn } from "./numbering.js";
import { rewriteBlock } from "./simplify.js";
import { moveBefore } from "./unboxing.js";

export function hoistInvariants(values: Values): boolean {
  // Inner loops come later, and go first, so that a node can move out of several.
  for (const loop of values.graph.loops.toReversed()) hoistFrom(values, loop);
  return values.graph.loops.length > 0;
}

function hoistFrom(values: Values, loop: Loop): void {
  const { blocks } = values.graph;
  const backEdges = loop.head.predecessors.slice(1);
  const written = regionsWrittenIn(blocks, loop);
  const hasCalls = written.has(EVERYTHING);
  const mayMove = (node: Node, isOnEveryTurn: boolean): boolean => {
    if (node.inputs.some((input) => !input.isFloating && loop.contains(input.block))) return false;
    // What is moved stays live through the loop, which costs more than it saves where calls spill it all.
    if (node.kind === Kind.Check)
      return loop.maySpeculate && (isOnEveryTurn || !hasCalls) && node.inputs[0] !== values.graph.no;
    if (node.isLoad) return !hasCalls && !written.has(regionOf(node));
    return node.isPure && !isNewObject(values, node);
  };
  if (backEdges.length === 0) return;
  for (const block of blocks.slice(loop.head.order, loop.last.order + 1)) {
    const isOnEveryTurn = backEdges.every((each: Block) => block.dominates(each));
    rewriteBlock(values, block, (node) => {
      if (mayMove(node, isOnEveryTurn)) moveBefore(loop, node);
      return node;
    });
  }
}
