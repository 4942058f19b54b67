// Which sends are worth inlining.

import { Op } from "../../../assembly/code/instructions.js";
import type { Listing } from "../listing.js";
import type { Builder, Scope } from "./builder.js";

/** Weights are those of `Listing.weight`. A tiny method is smaller than the call to it. */
const TINY_WEIGHT = 6;
export const USUAL_WEIGHT = 40;
const HOT_WEIGHT = 120;
/** Inlining a method that takes a block, and then that block, also removes the closure and its context. */
export const BLOCK_WEIGHT = 250;
const NODE_BUDGET = 900;
const DEEPEST = 14;
const MOST_RECURSIONS = 2;
const RARE = 0.1;
const HOT = 4;
/** The interpreter must be able to take every inlined frame in the spare half of a stack page. */
const HIGHEST_OFFSET = 4096;

function activationsOf(code: number, innermost: Scope): number {
  let count = 0;
  for (let scope: Scope | undefined = innermost; scope !== undefined; scope = scope.caller) {
    if (scope.listing.code === code) count++;
  }
  return count;
}

/** Undefined if the code should be inlined; else the reason, in words. */
export function refusalToInline(
  builder: Builder,
  listing: Listing,
  frequency: number,
  hasBlock: boolean,
): string | undefined {
  const { scope, graph, view } = builder;
  if (!listing.isCompilable()) return "not compilable";
  if (listing.instructions.slice(0, 2).some(({ op }) => op === Op.KeepError)) return "keeps a primitive's error";
  // The interpreter does these, and would take over the caller as well.
  if (listing.instructions.some(({ op }) => op === Op.StoreWatchedField)) return "writes to a context or a closure";
  if (listing.enter === undefined) return undefined;
  if (!builder.uses("inlining")) return "inlining is off";
  if (scope.depth >= DEEPEST || scope.offset > HIGHEST_OFFSET) return "too deep";
  if (view.passes(listing.enter.ip) === 0) return "never run";
  const weight = listing.weight();
  const activations = activationsOf(listing.code, scope);
  if (activations > (hasBlock || weight > USUAL_WEIGHT / 2 ? 1 : MOST_RECURSIONS)) return "recursive";
  const isTiny = weight <= TINY_WEIGHT && listing.loops.size === 0;
  if (graph.nodeCount > NODE_BUDGET * (isTiny || hasBlock ? 2 : 1)) return "over the budget";
  if (isTiny) return undefined;
  if (frequency < (hasBlock ? RARE / 10 : RARE)) return "rare";
  return weight <= (hasBlock ? BLOCK_WEIGHT : frequency >= HOT ? HOT_WEIGHT : USUAL_WEIGHT) ? undefined : "too large";
}
