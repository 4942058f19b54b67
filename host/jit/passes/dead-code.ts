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
  const needEffect = (node: Node): void => {
    if (node.kind >= Kind.Check) need(node);
  };
  for (const block of graph.blocks) block.nodes.forEach(needEffect);
  for (let node = work.pop(); node !== undefined; node = work.pop()) {
    if (node.state !== undefined) need(node.state);
    const { inputs, isFloating } = node;
    for (let index = 0; index < inputs.length; index++) {
      let value = inputs[index];
      if (value.replacement !== undefined || (isFloating && value.kind === Kind.Refine)) {
        value = inputs[index] = isFloating ? value.bare : value.current;
      }
      if (isFloating && value.kind === Kind.Box) {
        value.inputs = value.inputs.map((each) => each.current);
        value.inputs.forEach(need);
      } else if (value.mark !== mark) {
        need(value);
      }
    }
  }
  const isNeeded = (node: Node): boolean => {
    if (node.mark !== mark) node.block = undefined;
    return node.mark === mark;
  };
  for (const block of graph.blocks) {
    if (block.phis.length > 0) block.phis = block.phis.filter(isNeeded);
    block.nodes = block.nodes.filter(isNeeded);
  }
}
