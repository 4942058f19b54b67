// Folds what other passes have made foldable, and drops the branches, blocks and phis that this settles.

import { type Block, Kind, type Node } from "../graph.js";
import { isConstant, type Values } from "../values.js";

export function simplify(values: Values): void {
  removeTrivialPhis(values);
  do foldChanged(values);
  while (settleControl(values));
}

/** The same after a pass that has itself folded every node. */
export function simplifyControl(values: Values): void {
  while (settleControl(values)) foldChanged(values);
}

/** Rebuilds a block, with each node replaced by what `rewrite` answers. Nodes that it makes go before that one. */
export function rewriteBlock(values: Values, block: Block, rewrite: (node: Node, hasNewInput: boolean) => Node): void {
  const old = block.nodes;
  const nodes: Node[] = [];
  block.nodes = nodes;
  values.place = (node) => {
    node.block = block;
    nodes.push(node);
  };
  for (let at = 0; at < old.length; at++) {
    const node = old[at];
    if (node.replacement !== undefined) continue;
    const { inputs } = node;
    let hasNewInput = false;
    for (let index = 0; index < inputs.length; index++) {
      if (inputs[index].replacement === undefined) continue;
      inputs[index] = inputs[index].current;
      hasNewInput = true;
    }
    const result = rewrite(node, hasNewInput);
    if (result !== node) node.replacement = result;
    else if (node.block === block && node.kind > Kind.Either) nodes.push(node);
  }
}

/** A node can fold anew only if something on the way to it was replaced. */
function foldChanged(values: Values): void {
  const changed = values.graph.newMark();
  const isChanged = (input: Node): boolean => input.mark === changed;
  const fold = (node: Node, hasNewInput: boolean): Node => {
    if (!hasNewInput && !node.inputs.some(isChanged)) return node;
    node.mark = changed;
    return values.fold(node);
  };
  for (const block of values.graph.blocks) rewriteBlock(values, block, fold);
}

/** Answers whether any value was replaced. */
function settleControl(values: Values): boolean {
  let hasLostEdge = false;
  for (const { nodes, successors } of values.graph.blocks) {
    const end = nodes[nodes.length - 1];
    if (end.kind !== Kind.Branch || !isConstant(end.inputs[0])) continue;
    const [dropped] = successors.splice(end.inputs[0] === values.graph.yes ? 1 : 0, 1);
    dropped.predecessors = [];
    end.kind = Kind.Goto;
    end.inputs = [];
    hasLostEdge = true;
  }
  if (hasLostEdge) removeUnreachableBlocks(values);
  return removeTrivialPhis(values);
}

function removeUnreachableBlocks({ graph }: Values): void {
  const reached = new Set([graph.blocks[0]]);
  const isReached = (block: Block): boolean => reached.has(block);
  for (const block of graph.blocks) if (isReached(block)) for (const each of block.successors) reached.add(each);
  graph.blocks = graph.blocks.filter(isReached);
  graph.loops = graph.loops.filter((loop) => isReached(loop.head));
  for (const block of graph.blocks) {
    if (block.predecessors.every(isReached)) continue;
    for (const phi of block.phis) phi.inputs = phi.inputs.filter((_, index) => isReached(block.predecessors[index]));
    block.predecessors = block.predecessors.filter(isReached);
  }
  graph.analyze();
}

function isNeeded(phi: Node): boolean {
  let sole: Node | undefined;
  for (let index = 0; index < phi.inputs.length; index++) {
    const input = phi.inputs[index].current;
    if (input === sole || input.bare === phi) continue;
    if (sole !== undefined) return true;
    sole = input;
  }
  phi.replacement = sole;
  return false;
}

/** Answers whether there were any. */
function removeTrivialPhis(values: Values): boolean {
  let hasChanged = false;
  for (const block of values.graph.blocks) {
    const count = block.phis.length;
    if (count > 0) block.phis = block.phis.filter(isNeeded);
    if (block.phis.length < count) hasChanged = true;
  }
  if (hasChanged) removeTrivialPhis(values);
  return hasChanged;
}
