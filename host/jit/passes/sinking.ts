// Moves the making of a box down to where it is needed, which is often off the hot path or after a loop.
// States before it keep the unboxed value, and those after it show the same object.
// It must run: a loop's poll cannot use a box made from the loop's own phi.

import { type Block, commonDominator, type Graph, Kind, type Node } from "../graph.js";
import type { Values } from "../values.js";
import { isNewObject } from "./numbering.js";
import { substitution } from "./substitution.js";

interface Use {
  user: Node;
  index: number;
}

/** Answers whether there was any box to move. */
export function sinkBoxes(values: Values): boolean {
  const isBox = (node: Node): boolean => isNewObject(values, node);
  if (!values.graph.blocks.some(({ nodes }) => nodes.some(isBox))) return false;
  const uses = new Map<Node, Use[]>();
  const shown = new Set<Node>();
  values.graph.forEachNode((user) => {
    if (user.isFloating) for (const input of user.inputs) if (input.kind === Kind.Box) shown.add(input);
    if (user.isFloating || user.kind === Kind.Refine) return;
    for (const [index, { bare }] of user.inputs.entries()) {
      if (isBox(bare)) uses.set(bare, [...(uses.get(bare) ?? []), { user, index }]);
    }
  });
  for (const [box, all] of uses) {
    const block = lowestBlockFor(box, all);
    if (block === box.block && box.inputs[0].bare.kind !== Kind.Phi) continue;
    const copy = values.graph.node(Kind.Box, box.rep, [...box.inputs], box.number);
    for (const { user, index } of all) user.inputs[index] = copy;
    const first = block.nodes.findIndex((node) => node.inputs.includes(copy));
    copy.block = block;
    block.nodes.splice(first < 0 ? block.nodes.length - 1 : first, 0, copy);
    if (shown.has(box)) showAfter(values.graph, box, copy);
  }
  return true;
}

function showAfter(graph: Graph, box: Node, copy: Node): void {
  const home = copy.block as Block;
  const show = substitution(graph, box, copy);
  for (const block of graph.blocks.slice(home.order)) {
    if (!home.dominates(block)) continue;
    for (const node of block.nodes.slice(block === home ? block.nodes.indexOf(copy) : 0))
      node.state &&= show(node.state);
  }
}

function lowestBlockFor(box: Node, uses: Use[]): Block {
  const blockOf = ({ user, index }: Use): Block =>
    user.kind === Kind.Phi ? (user.block as Block).predecessors[index] : (user.block as Block);
  let block = uses.map(blockOf).reduce(commonDominator);
  while (block.loop !== undefined && !block.loop.contains(box.block)) block = block.loop.head.predecessors[0];
  return block;
}
