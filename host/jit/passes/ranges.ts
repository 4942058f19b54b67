// Range inference. What a branch says about two integers holds in the blocks that it leads to, and a
// counter that only goes up never falls below its start. That removes overflow and bounds checks.

import { Wasm } from "../emit/opcodes.js";
import { type Block, intersection, isWithin, Kind, type Loop, type Node, type Range, Rep } from "../graph.js";
import { outcome, resultRange } from "../integer-ranges.js";
import { isConstant, type Values } from "../values.js";
import { rewriteBlock } from "./simplify.js";
import { checkBefore } from "./unboxing.js";

/** `low + gap <= high` */
interface Fact {
  low: Node;
  high: Node;
  gap: bigint;
}

export function inferRanges(values: Values): void {
  const { graph } = values;
  const factsIn = new Map<Block | undefined, Fact[]>([[undefined, []]]);
  for (const block of graph.blocks) {
    const facts = (factsIn.get(block.dominator) as Fact[]).concat(factsOfEdge(block));
    factsIn.set(block, facts);
    if (block.isLoopHead) for (const phi of block.phis) boundCounter(phi);
    let anchor: Node | undefined;
    rewriteBlock(values, block, (node) => {
      const folded = values.fold(node);
      if (folded.kind !== Kind.Check || folded !== node) return folded;
      const [condition] = node.inputs;
      if (!holds(condition, facts) && !holdsAfterGuess(values, block.loop, condition, facts)) return node;
      // What the check guarded now rests on the branches that lead here.
      anchor ??= values.make(Kind.Anchor, Rep.None, []);
      return anchor;
    });
  }
}

function factsOfEdge(block: Block): Fact[] {
  const from = block.predecessors[0];
  if (from?.end.kind !== Kind.Branch) return [];
  let condition = from.end.inputs[0].current;
  let isTrue = from.successors[0] === block;
  if (condition.kind === Kind.Unary && condition.number === Wasm.I32Eqz) {
    condition = condition.inputs[0].current;
    isTrue = !isTrue;
  }
  const opcode = condition.kind === Kind.Binary ? condition.number : undefined;
  const isLess = opcode === Wasm.I64LtS || opcode === Wasm.I64LeS;
  if (!isLess && opcode !== Wasm.I64GtS && opcode !== Wasm.I64GeS) return [];
  const isStrict = (opcode === Wasm.I64LtS || opcode === Wasm.I64GtS) === isTrue;
  const [low, high] = isLess === isTrue ? condition.inputs : condition.inputs.toReversed();
  return [{ low: low.current, high: high.current, gap: isStrict ? 1n : 0n }];
}

/** A value as another plus a constant. */
function split(value: Node): [Node, bigint] {
  const node = value.bare;
  const isSum = node.kind === Kind.Binary && (node.number === Wasm.I64Add || node.number === Wasm.I64Sub);
  if (!isSum || !isConstant(node.inputs[1].current)) return [node, 0n];
  const [base, offset] = split(node.inputs[0]);
  const step = node.inputs[1].current.value as bigint;
  return [base, node.number === Wasm.I64Add ? offset + step : offset - step];
}

function boundCounter(phi: Node): void {
  if (phi.rep !== Rep.Integer) return;
  const steps = phi.inputs.slice(1).map(split);
  if (steps.some(([base]) => base !== phi)) return;
  const start = phi.inputs[0].current.range;
  if (steps.every(([, step]) => step >= 0n) && start[0] > phi.range[0]) phi.range = [start[0], phi.range[1]];
  if (steps.every(([, step]) => step <= 0n) && start[1] < phi.range[1]) phi.range = [phi.range[0], start[1]];
}

function rangeOf(value: Node, facts: Fact[], depth = 2): Range {
  const node = value.bare;
  let range = intersection(value.current.range, node.range);
  if (depth > 0 && node.kind === Kind.Binary) {
    const [a, b] = node.inputs.map((each) => rangeOf(each, facts, depth - 1));
    if (a[0] <= a[1] && b[0] <= b[1]) range = intersection(range, resultRange(node.number, a, b));
  }
  for (const { low, high, gap } of facts) {
    if (low.bare === node) range = intersection(range, [range[0], high.range[1] - gap]);
    if (high.bare === node) range = intersection(range, [low.range[0] + gap, range[1]]);
  }
  return range;
}

function holds(condition: Node, facts: Fact[]): boolean {
  const [left, right] = condition.inputs;
  if (condition.kind === Kind.Fits) return isWithin(rangeOf(left, facts), condition.bounds);
  if (condition.kind !== Kind.Binary || left.rep !== Rep.Integer) return false;
  if (outcome(condition.number, rangeOf(left, facts), rangeOf(right, facts)) === true) return true;
  if (condition.number !== Wasm.I64LtU || rangeOf(left, facts)[0] < 0n) return false;
  const [base, offset] = split(left);
  return facts.some(({ low, high, gap }) => low.bare === base && high.bare === right.bare && offset < gap);
}

/** A counter that stays below a fixed limit cannot overflow if the limit, checked once before the loop, does not. */
function holdsAfterGuess(values: Values, loop: Loop | undefined, condition: Node, facts: Fact[]): boolean {
  if (condition.kind !== Kind.Fits || loop === undefined || !loop.maySpeculate) return false;
  const [base, offset] = split(condition.inputs[0]);
  const [least, most] = condition.bounds;
  const isCounter = base.kind === Kind.Phi && base.block === loop.head;
  if (!isCounter || offset <= 0n || rangeOf(condition.inputs[0], facts)[0] < least) return false;
  const fact = facts.find(({ low, high }) => low.bare === base && !loop.contains(high.block));
  if (fact === undefined) return false;
  const { place } = values;
  values.place = (node) => loop.head.predecessors[0].insertLate(node);
  checkBefore(values, loop, values.compare(Wasm.I64LeS, fact.high, values.graph.integer(most - offset + fact.gap)));
  values.place = place;
  return true;
}
