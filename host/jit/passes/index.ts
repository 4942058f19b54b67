// The passes, in their order. `climbing` comes before the graph, and the builder does the next five as it goes.

import { Kind } from "../graph.js";
import type { Values } from "../values.js";
import { removeDeadCode } from "./dead-code.js";
import { removeAllocations } from "./escape.js";
import { hoistInvariants } from "./hoisting.js";
import { numberValues } from "./numbering.js";
import { inferRanges } from "./ranges.js";
import { simplifyControl } from "./simplify.js";
import { sinkBoxes } from "./sinking.js";
import { unboxPhis } from "./unboxing.js";

export const PASS_NAMES = [
  "climbing",
  "feedback",
  "prediction",
  "customization",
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
  const number = (): void => {
    if (!uses("numbering")) return;
    numberValues(values);
    simplifyControl(values);
  };
  number();
  // Each of these three answers whether it has changed anything.
  const hasRemoved = uses("escape") && removeAllocations(values);
  const hasUnboxed = uses("unboxing") && unboxPhis(values);
  const hasHoisted = uses("hoisting") && hoistInvariants(values);
  if (hasRemoved || hasUnboxed || hasHoisted) number();
  if (uses("ranges")) {
    inferRanges(values);
    simplifyControl(values);
  }
  const hasCalls = graph.blocks.some((block) => block.nodes.some((node) => node.kind === Kind.Call && node.state));
  for (const block of graph.blocks) {
    // A function that calls nothing cannot recur, so it needs no poll at its start.
    block.nodes = block.nodes.filter(({ kind }) => kind !== Kind.LoopEntry && (hasCalls || kind !== Kind.Poll));
  }
  removeDeadCode(graph);
  if (sinkBoxes(values)) removeDeadCode(graph);
}
