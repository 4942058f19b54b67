// Compiles one hot place, and in the same module the warm methods that it calls, so that those calls are direct.

import { CodeField, Op } from "../../assembly/code/instructions.js";
import { ExitReason } from "../../assembly/execution/frame-layout.js";
import { type Assumptions, Builder, type InliningNote, type Policy } from "./build/builder.js";
import { buildFunction } from "./build/entry.js";
import type { Exit } from "./emit/exits.js";
import { emitFunction, FULL_FUEL, type Linkage } from "./emit/function.js";
import { encodeModule, FIRST_IMPORTED_ENTRY } from "./emit/module.js";
import type { Writer } from "./emit/writer.js";
import type { Instruction, Listing } from "./listing.js";
import { optimize } from "./passes/index.js";
import type { Stress } from "./stress.js";

/** Where a compiled function starts: at an Enter or a Loop. */
export interface Place {
  listing: Listing;
  counter: Instruction;
}

export interface BatchPolicy extends Policy {
  /** Whether anyone will read the batch. */
  readonly isWatched: boolean;
  stress: Stress | undefined;
  /** Counts an attempt at this place, and answers whether it should guess as little as it can. */
  beginAttempt(place: Place): boolean;
  isWorthAdding(place: Place): boolean;
}

export interface BatchFunction {
  place: Place;
  /** As the module's name section has it. */
  name: string;
  assumptions: Assumptions;
  notes: InliningNote[];
  code: Writer;
  guards: Exit[];
  /** The functions of the batch that it calls, by index. */
  callees: number[];
}

export interface Batch {
  wasm: Uint8Array<ArrayBuffer>;
  functions: BatchFunction[];
  /** The entries of the compiled functions that the module imports. */
  imported: number[];
}

/** A batch takes no more callees once its graphs have this many nodes, which keeps the pause short. */
const NODES_IN_BATCH = 1500;

export function compileBatch(policy: BatchPolicy, first: Place): Batch {
  const { view } = policy;
  const places = [first];
  const indexOf = (code: number): number =>
    places.findIndex(({ listing, counter }) => listing.code === code && counter.op === Op.Enter);
  const built: { builder: Builder; called: number[] }[] = [];
  let nodeCount = 0;
  for (const place of places) {
    if (nodeCount > NODES_IN_BATCH) break;
    const builder = new Builder(policy, policy.beginAttempt(place));
    buildFunction(builder, place.listing, place.counter);
    optimize(builder.values, (pass) => policy.uses(pass));
    const called = builder.graph.blocks.flatMap(({ nodes }) => nodes.flatMap(({ callee }) => callee?.code ?? []));
    built.push({ builder, called });
    nodeCount += builder.graph.nodeCount;
    for (const listing of called.map((code) => policy.listing(code))) {
      const callee = listing.enter && { listing, counter: listing.enter };
      if (callee && indexOf(listing.code) < 0 && policy.isWorthAdding(callee)) places.push(callee);
    }
  }
  places.length = built.length;

  const entryOf = (code: number): number => view.field(code, CodeField.Entry);
  const imported = [...new Set(built.flatMap(({ called }) => called.map(entryOf)))].filter((entry) => entry !== 0);
  const functionOf: Linkage["functionOf"] = (code) => {
    if (indexOf(code) >= 0) return { index: FIRST_IMPORTED_ENTRY + imported.length + indexOf(code) };
    const entry = entryOf(code);
    return entry === 0 ? undefined : { index: FIRST_IMPORTED_ENTRY + imported.indexOf(entry), entry };
  };
  const bodies = built.map(({ builder }, index) => {
    const fuel = view.core.takeRecord(4);
    const countdown = policy.stress?.countdown;
    view.setWord(fuel, countdown === undefined ? FULL_FUEL : 0);
    return {
      ...emitFunction(builder.values, { fuel, countdown, functionOf, keepsOrigins: policy.isWatched }),
      name: `code_${places[index].counter.ip.toString(16)}`,
    };
  });
  const functions = built.map(({ builder: { assumptions, notes }, called }, index) => ({
    place: places[index],
    name: bodies[index].name,
    assumptions,
    notes,
    code: bodies[index].code,
    guards: bodies[index].exits.filter(({ reason }) => reason === ExitReason.Guard),
    callees: called.map(indexOf).filter((each) => each >= 0),
  }));
  return { wasm: encodeModule(bodies, imported), functions, imported };
}
