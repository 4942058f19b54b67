// Folds what other passes have made foldable, and drops the branches, blocks and phis that this settles.

import { type Block, Kind, type Node } from "../graph.js";
import { isConstant, type Values } from "../values.js";

export function simplify(values: Values): void {
  for (let hasChanged = true; hasChanged; ) {
    removeTrivialPhis(values);
    hasChanged = false;
    for (const block of values.graph.blocks) if (foldBlock(values, block)) hasChanged = true;
    if (hasChanged) removeUnreachableBlocks(values);
  }
}

/** Rebuilds a block, with each node replaced by what `rewrite` answers. Nodes that it makes go before that one. */
export function rewriteBlock(values: Values, block: Block, rewrite: (node: Node) => Node): void {
  const old = block.nodes;
  block.nodes = [];
  values.place = (node) => {
    node.block = block;
    block.nodes.push(node);
  };
  for (const node of old) {
    const { inputs } = node;
    for (let index = 0; index < inputs.length; index++) inputs[index] = inputs[index].current;
    const result = node.replacement ?? rewrite(node);
    if (result !== node) node.replacement = result;
    else if (node.block === block && !node.isFloating) block.nodes.push(node);
  }
}

/** Answers whether the block has lost a successor. */
function foldBlock(values: Values, block: Block): boolean {
  rewriteBlock(values, block, (node) => values.fold(node));
  const { end } = block;
  if (end.kind !== Kind.Branch || !isConstant(end.inputs[0])) return false;
  const [dropped] = block.successors.splice(end.inputs[0] === values.graph.yes ? 1 : 0, 1);
  dropped.predecessors = [];
  end.kind = Kind.Goto;
  end.inputs = [];
  return true;
}

function removeUnreachableBlocks({ graph }: Values): void {
  const reached = new Set([graph.blocks[0]]);
  for (const block of graph.blocks) if (reached.has(block)) for (const each of block.successors) reached.add(each);
  graph.blocks = graph.blocks.filter((block) => reached.has(block));
  graph.loops = graph.loops.filter((loop) => reached.has(loop.head));
  for (const block of graph.blocks) {
    for (const phi of block.phis) phi.inputs = phi.inputs.filter((_, index) => reached.has(block.predecessors[index]));
    block.predecessors = block.predecessors.filter((each) => reached.has(each));
  }
  graph.analyze();
}

function removeTrivialPhis({ graph }: Values): void {
  const isNeeded = (phi: Node): boolean => {
    const others = phi.inputs.map((each) => each.current).filter((each) => each.bare !== phi);
    if (others.some((each) => each !== others[0])) return true;
    phi.replacement = others[0];
    return false;
  };
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const block of graph.blocks) {
      const count = block.phis.length;
      if (count > 0) block.phis = block.phis.filter(isNeeded);
      if (block.phis.length < count) hasChanged = true;
    }
  }
}
