// States are shared, so a pass that changes what one shows at some points makes copies for those points.

import { type Graph, Kind, type Node } from "../graph.js";

export function copyOf(graph: Graph, node: Node, inputs: Node[]): Node {
  const copy = graph.node(node.kind, node.rep, inputs, node.number);
  copy.offset = node.offset;
  copy.size = node.size;
  copy.original = node.original ?? node;
  return copy;
}

/** Answers a function from a state or a picture to one that has `replacement` wherever it had `value`. */
export function substitution(graph: Graph, value: Node, replacement: Node): (holder: Node) => Node {
  const done = new Map<Node, Node>();
  const substitute = (holder: Node): Node => {
    const node = holder.current;
    if (node.kind !== Kind.State && node.kind !== Kind.Virtual) return node.bare === value ? replacement : node;
    let result = done.get(node);
    if (result === undefined) {
      const inputs = node.inputs.map(substitute);
      result = inputs.every((each, index) => each === node.inputs[index].current) ? node : copyOf(graph, node, inputs);
      done.set(node, result);
    }
    return result;
  };
  return substitute;
}
