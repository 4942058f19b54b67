// Value numbering: a computation, a check or a load that has been done on every path here is not done
// again, a load sees the store before it, and a condition is not tested again after a branch on it.

import { FORMAT_SHIFT, Format } from "../../../assembly/memory/layout.js";
import { Wasm } from "../emit/opcodes.js";
import { type Block, Boxing, Kind, type Loop, type Node, Rep } from "../graph.js";
import type { Values } from "../values.js";
import { rewriteBlock } from "./simplify.js";

/** Stores may change only the loads of their own region: a slot index, or one of these. */
const ELEMENTS = -1;
const BITS = -2;
const HASHES = -3;
export const EVERYTHING = -4;

/** Undefined for a node that touches no memory. */
export function regionOf(node: Node): number | undefined {
  switch (node.kind) {
    case Kind.LoadSlot:
    case Kind.StoreSlot:
      return node.number;
    case Kind.LoadElement:
    case Kind.StoreElement:
      return node.size === 3 ? ELEMENTS : BITS;
    case Kind.LoadHashWord:
      return HASHES;
    case Kind.Call:
      return EVERYTHING;
    default:
      return undefined;
  }
}

export function regionsWrittenIn(blocks: Block[], loop: Loop): Set<number | undefined> {
  const regions = new Set<number | undefined>();
  for (const block of blocks.slice(loop.head.order, loop.last.order + 1)) {
    for (const node of block.nodes) if (node.hasEffect) regions.add(regionOf(node));
  }
  return regions;
}

interface Known {
  region: number;
  object: Node;
  value: Node;
}

type Memory = Map<string, Known>;

function placeOf(node: Node): string {
  const [object, index] = node.inputs;
  const isElement = node.kind === Kind.LoadElement || node.kind === Kind.StoreElement;
  return `${regionOf(node)} ${object.bare.id} ${isElement ? `${index.bare.id} ${node.rep} ${node.size}` : ""}`;
}

function keyOf(node: Node): string {
  const inputs = node.inputs.map((each) => (node.kind === Kind.Refine ? each : each.bare).id);
  const bounds = node.kind === Kind.Fits || (node.kind === Kind.Refine && node.rep === Rep.Integer) ? node.bounds : "";
  return `${node.kind} ${node.number} ${inputs} ${bounds}`;
}

export function numberValues(values: Values): void {
  const { graph } = values;
  const done = new Map<string, Node[]>();
  /** For each condition, the checks and anchors after which it is known, with its value there. */
  const settled = new Map<Node, { proof: Node; holds: boolean }[]>();
  const memoryAfter = new Map<Block, Memory>();

  const settle = (condition: Node, proof: Node, holds: boolean): void => {
    if (condition.kind === Kind.Unary && condition.number === Wasm.I32Eqz)
      settle(condition.inputs[0].current, proof, !holds);
    settled.set(condition, [...(settled.get(condition) ?? []), { proof, holds }]);
  };

  for (const block of graph.blocks) {
    const memory = memoryBefore(block, graph.blocks, memoryAfter);
    const [from] = block.predecessors;
    if (from?.end.kind === Kind.Branch) {
      if (block.nodes[0].kind !== Kind.Anchor) block.nodes.unshift(graph.node(Kind.Anchor, Rep.None, []));
      block.nodes[0].block = block;
      settle(from.end.inputs[0], block.nodes[0], from.successors[0] === block);
    }
    const dominates = (node: Node): boolean => (node.block as Block).dominates(block);
    rewriteBlock(values, block, (node) => {
      const folded = values.fold(node);
      if (folded !== node) return folded;
      if (node.kind === Kind.Check || node.kind === Kind.Branch) {
        const known = settled.get(node.inputs[0])?.find(({ proof }) => dominates(proof));
        if (node.kind === Kind.Branch && known !== undefined) node.inputs[0] = values.truth(known.holds);
        if (node.kind === Kind.Check && known?.holds) return known.proof;
        if (node.kind === Kind.Check) settle(node.inputs[0], node, true);
        return node;
      }
      if (!node.isPure || isNewObject(values, node)) return track(values, node, memory);
      const key = keyOf(node);
      const earlier = done.get(key)?.find(dominates);
      if (earlier === undefined) done.set(key, [...(done.get(key) ?? []), node]);
      return earlier ?? node;
    });
    memoryAfter.set(block, memory);
  }
}

/** Two boxes of one number are two objects, unless they are immediates. */
export function isNewObject(values: Values, node: Node): boolean {
  if (node.kind !== Kind.Box) return false;
  return node.number === Boxing.Float || (node.number === Boxing.Integer && values.classOf(node) === 0);
}

function memoryBefore(block: Block, blocks: Block[], memoryAfter: Map<Block, Memory>): Memory {
  const [first, ...others] = block.predecessors;
  const memory: Memory = new Map(memoryAfter.get(first));
  const written = block.isLoopHead ? regionsWrittenIn(blocks, block.loop as Loop) : undefined;
  for (const [place, known] of memory) {
    const survives = written
      ? !written.has(known.region) && !written.has(EVERYTHING)
      : others.every((each) => memoryAfter.get(each)?.get(place)?.value === known.value);
    if (!survives) memory.delete(place);
  }
  return memory;
}

function track(values: Values, node: Node, memory: Memory): Node {
  // The slots of an indexable object may be written as elements, so only plain objects are known from birth.
  if (node.kind === Kind.Allocate && node.size <= 8 && node.number >> FORMAT_SHIFT === Format.Fixed) {
    for (let region = 0; region < node.size; region++) {
      memory.set(`${region} ${node.id} `, { region, object: node, value: node.inputs[region] ?? values.graph.nil });
    }
  }
  const region = regionOf(node);
  if (region === undefined) return node;
  if (region === EVERYTHING) {
    memory.clear();
    return node;
  }
  const object = node.inputs[0].bare;
  if (node.isLoad) {
    const known = memory.get(placeOf(node));
    if (known === undefined) memory.set(placeOf(node), { region, object, value: node });
    return known?.value.current ?? node;
  }
  for (const [place, known] of memory) {
    const areDistinct = known.object !== object && known.object.kind === Kind.Allocate && object.kind === Kind.Allocate;
    if (known.region === region && !areDistinct) memory.delete(place);
  }
  if (node.kind === Kind.StoreSlot) memory.set(placeOf(node), { region, object, value: node.inputs[1] });
  return node;
}
