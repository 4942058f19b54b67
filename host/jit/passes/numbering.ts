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

/** A place in memory whose value is known. An element also has an index, and the kind of its load. */
interface Known {
  region: number;
  object: Node;
  load: Node | undefined;
  value: Node;
}

/** Never changed, so that blocks can share one. */
type Memory = readonly Known[];

function isPlaceOf(load: Node, region: number, object: Node, known: Known): boolean {
  if (known.region !== region || known.object !== object) return false;
  if (load.kind !== Kind.LoadElement) return true;
  const other = known.load as Node;
  return other.inputs[1].bare === load.inputs[1].bare && other.rep === load.rep && other.size === load.size;
}

function isSameComputation(a: Node, b: Node): boolean {
  if (a.kind !== b.kind || a.number !== b.number || a.inputs.length !== b.inputs.length) return false;
  if (a.bounds !== b.bounds && (a.bounds[0] !== b.bounds[0] || a.bounds[1] !== b.bounds[1])) return false;
  for (let index = 0; index < a.inputs.length; index++) {
    if (a.inputs[index] === b.inputs[index]) continue;
    if (a.kind === Kind.Refine || a.inputs[index].bare !== b.inputs[index].bare) return false;
  }
  return true;
}

export function numberValues(values: Values): void {
  const { graph } = values;
  /** By the id of their first input. */
  const done: Node[][] = new Array(graph.nodeCount);
  /** By the id of a condition: the checks and anchors after which it is known, with its value there. */
  const settled: { proof: Node; holds: boolean }[][] = new Array(graph.nodeCount);
  /** By the order of the block. */
  const memoryAfter: Memory[] = [];
  let memory: Memory = [];
  let block: Block;

  const settle = (condition: Node, proof: Node, holds: boolean): void => {
    if (condition.kind === Kind.Unary && condition.number === Wasm.I32Eqz)
      settle(condition.inputs[0].current, proof, !holds);
    settled[condition.id] ??= [];
    settled[condition.id].push({ proof, holds });
  };
  const isProved = ({ proof }: { proof: Node }): boolean => (proof.block as Block).dominates(block);

  const numberTest = (node: Node): Node => {
    const condition = node.inputs[0];
    const known = settled[condition.id]?.find(isProved);
    if (node.kind === Kind.Check) {
      if (known?.holds) return known.proof;
      settle(condition, node, true);
    } else if (known !== undefined) {
      node.inputs[0] = values.truth(known.holds);
    }
    return node;
  };

  const numberComputation = (node: Node): Node => {
    const { id } = node.inputs[0].bare;
    done[id] ??= [];
    const earlier = done[id];
    for (let index = 0; index < earlier.length; index++) {
      const each = earlier[index];
      if (isSameComputation(each, node) && (each.block as Block).dominates(block)) return each;
    }
    earlier.push(node);
    return node;
  };

  const number = (node: Node): Node => {
    const folded = values.fold(node);
    if (folded !== node) return folded;
    if (node.kind === Kind.Check || node.kind === Kind.Branch) return numberTest(node);
    if (node.isPure) return isNewObject(values, node) ? node : numberComputation(node);
    const known = node.isLoad ? knownValue(node, memory) : undefined;
    if (known === undefined) memory = memoryAfterNode(values, node, memory);
    return known ?? node;
  };

  for (block of graph.blocks) {
    memory = memoryBefore(block, graph.blocks, memoryAfter);
    const from = block.predecessors[0];
    if (from?.end.kind === Kind.Branch) {
      if (block.nodes[0].kind !== Kind.Anchor) block.nodes.unshift(graph.node(Kind.Anchor, Rep.None, []));
      block.nodes[0].block = block;
      settle(from.end.inputs[0], block.nodes[0], from.successors[0] === block);
    }
    rewriteBlock(values, block, number);
    memoryAfter.push(memory);
  }
}

/** Two boxes of one number are two objects, unless they are immediates. */
export function isNewObject(values: Values, node: Node): boolean {
  if (node.kind !== Kind.Box) return false;
  return node.number === Boxing.Float || (node.number === Boxing.Integer && values.classOf(node) === 0);
}

function memoryBefore(block: Block, blocks: Block[], memoryAfter: Memory[]): Memory {
  const { predecessors } = block;
  const memory = predecessors.length === 0 ? [] : memoryAfter[predecessors[0].order];
  if (predecessors.length < 2 || memory.length === 0) return memory;
  if (block.isLoopHead) {
    const written = regionsWrittenIn(blocks, block.loop as Loop);
    return written.has(EVERYTHING) ? [] : memory.filter(({ region }) => !written.has(region));
  }
  return memory.filter((known) => predecessors.every(({ order }) => memoryAfter[order].includes(known)));
}

function knownValue(load: Node, memory: Memory): Node | undefined {
  const region = regionOf(load) as number;
  const object = load.inputs[0].bare;
  return memory.find((known) => isPlaceOf(load, region, object, known))?.value.current;
}

function memoryAfterNode(values: Values, node: Node, memory: Memory): Memory {
  // The slots of an indexable object may be written as elements, so only plain objects are known from birth.
  if (node.kind === Kind.Allocate && node.size <= 8 && node.number >> FORMAT_SHIFT === Format.Fixed) {
    const known = (_: unknown, region: number): Known => ({
      region,
      object: node,
      load: undefined,
      value: node.inputs[region] ?? values.graph.nil,
    });
    return memory.concat(Array.from({ length: node.size }, known));
  }
  const region = regionOf(node);
  if (region === undefined) return memory;
  if (region === EVERYTHING) return [];
  const object = node.inputs[0].bare;
  if (node.isLoad) return memory.concat({ region, object, load: node, value: node });
  const kept = memory.filter((known) => {
    const areDistinct = known.object !== object && known.object.kind === Kind.Allocate && object.kind === Kind.Allocate;
    return known.region !== region || areDistinct;
  });
  if (node.kind === Kind.StoreSlot) kept.push({ region, object, load: undefined, value: node.inputs[1] });
  return kept;
}
