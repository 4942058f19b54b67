// Moves the making of a box down to where it is needed, which is often off the hot path or after a loop.
// States keep the unboxed value. It must run: a loop's poll cannot use a box made from the loop's own phi.

import { type Block, commonDominator, Kind, type Node } from "../graph.js";
import type { Values } from "../values.js";
import { isNewObject } from "./numbering.js";

interface Use {
  user: Node;
  index: number;
}

export function sinkBoxes(values: Values): void {
  const uses = new Map<Node, Use[]>();
  values.graph.forEachNode((user) => {
    if (user.isFloating || user.kind === Kind.Refine) return;
    for (const [index, { bare }] of user.inputs.entries()) {
      if (isNewObject(values, bare)) uses.set(bare, [...(uses.get(bare) ?? []), { user, index }]);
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
  }
}

function lowestBlockFor(box: Node, uses: Use[]): Block {
  const blockOf = ({ user, index }: Use): Block =>
    user.kind === Kind.Phi ? (user.block as Block).predecessors[index] : (user.block as Block);
  let block = uses.map(blockOf).reduce(commonDominator);
  while (block.loop !== undefined && !block.loop.contains(box.block)) block = block.loop.head.predecessors[0];
  return block;
}
