// The passes, in their order. `climbing` comes before the graph, and the builder does `inlining` and `splitting` as it goes.

import { Kind } from "../graph.js";
import type { Values } from "../values.js";
import { removeDeadCode } from "./dead-code.js";
import { removeAllocations } from "./escape.js";
import { hoistInvariants } from "./hoisting.js";
import { numberValues } from "./numbering.js";
import { inferRanges } from "./ranges.js";
import { simplify } from "./simplify.js";
import { sinkBoxes } from "./sinking.js";
import { unboxPhis } from "./unboxing.js";

export const PASS_NAMES = [
  "climbing",
  "inlining",
  "splitting",
  "escape",
  "unboxing",
  "numbering",
  "hoisting",
  "ranges",
];

export function optimize(values: Values, uses: (pass: string) => boolean): void {
  const { graph } = values;
  const hasLoops = graph.loops.length > 0;
  const run = (name: string, pass: (values: Values) => void): void => {
    if (!uses(name)) return;
    pass(values);
    simplify(values);
  };
  run("numbering", numberValues);
  run("escape", removeAllocations);
  removeDeadCode(graph);
  run("unboxing", unboxPhis);
  if (hasLoops) run("hoisting", hoistInvariants);
  run("numbering", numberValues);
  run("ranges", inferRanges);
  const hasCalls = graph.blocks.some((block) => block.nodes.some((node) => node.kind === Kind.Call && node.state));
  for (const block of graph.blocks) {
    // A function that calls nothing cannot recur, so it needs no poll at its start.
    block.nodes = block.nodes.filter(({ kind }) => kind !== Kind.LoopEntry && (hasCalls || kind !== Kind.Poll));
  }
  removeDeadCode(graph);
  sinkBoxes(values);
  removeDeadCode(graph);
}
