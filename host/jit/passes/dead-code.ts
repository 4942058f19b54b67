// Drops what nothing needs. A box that only states need is never made: stepping down makes it.

import { type Graph, Kind, type Node } from "../graph.js";

export function removeDeadCode(graph: Graph): void {
  const mark = graph.newMark();
  const work: Node[] = [];
  const need = (node: Node): void => {
    if (node.mark === mark) return;
    node.mark = mark;
    work.push(node);
  };
  for (const block of graph.blocks) for (const node of block.nodes) if (node.hasEffect) need(node);
  for (let node = work.pop(); node !== undefined; node = work.pop()) {
    if (node.state !== undefined) need(node.state);
    for (const [index, input] of node.inputs.entries()) {
      const value = node.isFloating ? input.bare : input.current;
      node.inputs[index] = value;
      if (node.isFloating && value.kind === Kind.Box) {
        value.inputs = value.inputs.map((each) => each.current);
        value.inputs.forEach(need);
      } else {
        need(value);
      }
    }
  }
  const isNeeded = (node: Node): boolean => {
    if (node.mark !== mark) node.block = undefined;
    return node.mark === mark;
  };
  for (const block of graph.blocks) {
    block.phis = block.phis.filter(isNeeded);
    block.nodes = block.nodes.filter(isNeeded);
  }
}
