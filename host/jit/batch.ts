// Compiles hot places, and in the same module the warm methods that they call, so that those calls are direct.
// An order and a batch are plain data, which can pass between threads.

import { CodeField, Op } from "../../assembly/code/instructions.js";
import { ExitReason } from "../../assembly/execution/frame-layout.js";
import type { Assumptions } from "./assumptions.js";
import { Builder, type InliningNote } from "./build/builder.js";
import { buildFunction } from "./build/entry.js";
import type { CodeView } from "./code-view.js";
import { emitFunction, FULL_FUEL, type Linkage } from "./emit/function.js";
import { Locals } from "./emit/locals.js";
import { encodeModule, FIRST_IMPORTED_ENTRY } from "./emit/module.js";
import { Records } from "./emit/records.js";
import type { Writer } from "./emit/writer.js";
import { optimize } from "./passes/index.js";
import { type Experience, GENERAL_AFTER_ATTEMPTS, type Place, Places, WARM_PASSES } from "./places.js";
import type { StressPlan } from "./stress.js";

/** The addresses of a place's code and counter. */
export interface Start {
  code: number;
  counter: number;
}

export interface Order {
  /** The hottest first. */
  wanted: Start[];
  /** The batch takes no more functions once its graphs have this many nodes. */
  nodeLimit: number;
  experience: Experience;
  withoutPasses: readonly string[];
  /** Where the batch's records will be put. */
  recordsAt: number;
  stress: StressPlan | undefined;
  /** Keep what `explain` shows. */
  isWatched: boolean;
}

export interface BatchFunction extends Start {
  /** As the module's name section has it. */
  name: string;
  assumptions: Assumptions;
  /** The record of each exit for a failed guess, and the instruction that guessed. */
  guards: { record: number; site: number }[];
  /** The functions of the batch that it calls, by index. */
  callees: number[];
  /** These two only if the order was watched. */
  notes: InliningNote[];
  body: Writer | undefined;
}

export interface Batch {
  wasm: Uint8Array<ArrayBuffer>;
  module: WebAssembly.Module;
  functions: BatchFunction[];
  /** The table indices of the compiled functions and the primitives that the module imports. */
  imported: number[];
  records: Uint32Array;
  /** The places that the optimizer failed on. */
  refused: { counter: number; error: unknown }[];
}

interface Built {
  place: Place;
  builder: Builder;
  locals: Locals;
  /** The code of each call that can be direct. */
  called: number[];
  primitives: number[];
}

function build(places: Places, place: Place, { withoutPasses }: Order): Built {
  const uses = (pass: string): boolean => !withoutPasses.includes(pass);
  const builder = new Builder(places, uses, places.attempts(place.counter.ip) >= GENERAL_AFTER_ATTEMPTS);
  buildFunction(builder, place.listing, place.counter);
  optimize(builder.values, uses);
  const called: number[] = [];
  const primitives: number[] = [];
  for (const { nodes } of builder.graph.blocks) {
    for (const { callee } of nodes) {
      if (callee?.code !== undefined) called.push(callee.code);
      if (callee?.primitive !== undefined) primitives.push(callee.primitive);
    }
  }
  return { place, builder, locals: new Locals(builder.values), called, primitives };
}

function buildAll(view: CodeView, order: Order): { built: Built[]; refused: Batch["refused"] } {
  const places = new Places(view, order.experience);
  const built: Built[] = [];
  const refused: Batch["refused"] = [];
  const taken = new Set<number>();
  let nodeCount = 0;
  for (const { code, counter } of order.wanted) {
    const queue = [places.at(code, counter)];
    for (const place of queue) {
      if (nodeCount > order.nodeLimit || taken.has(place.counter.ip) || !places.mayCompile(place)) continue;
      taken.add(place.counter.ip);
      try {
        const next = build(places, place, order);
        built.push(next);
        nodeCount += next.builder.graph.nodeCount;
        for (const listing of next.called.map((each) => places.listing(each))) {
          const { enter } = listing;
          if (enter && view.passes(enter.ip) >= WARM_PASSES) queue.push({ listing, counter: enter });
        }
      } catch (error) {
        refused.push({ counter: place.counter.ip, error });
      }
    }
  }
  return { built, refused };
}

export function compileBatch(view: CodeView, order: Order): Batch {
  const { built, refused } = buildAll(view, order);
  const { stress, isWatched } = order;
  const indexOf = (code: number): number =>
    built.findIndex(({ place }) => place.listing.code === code && place.counter.op === Op.Enter);
  const entryOf = (code: number): number => view.field(code, CodeField.Entry);
  const imported = [...new Set(built.flatMap(({ called }) => called.map(entryOf)))].filter((entry) => entry !== 0);
  const primitives = [...new Set(built.flatMap((each) => each.primitives))];
  const firstPrimitive = FIRST_IMPORTED_ENTRY + imported.length;
  const functionOfPrimitive = (primitive: number): number => firstPrimitive + primitives.indexOf(primitive);
  const functionOf: Linkage["functionOf"] = (code) => {
    if (indexOf(code) >= 0) return { index: firstPrimitive + primitives.length + indexOf(code) };
    const entry = entryOf(code);
    return entry === 0 ? undefined : { index: FIRST_IMPORTED_ENTRY + imported.indexOf(entry), entry };
  };
  const records = new Records(order.recordsAt);
  const bodies = built.map(({ place, builder, locals }) => {
    const fuel = records.add([stress === undefined ? FULL_FUEL : 0]);
    return {
      ...emitFunction(builder.values, locals, {
        records,
        fuel,
        stress,
        functionOf,
        functionOfPrimitive,
        keepsOrigins: isWatched,
      }),
      name: `code_${place.counter.ip.toString(16)}`,
    };
  });
  const functions = built.map(({ place, builder, called }, index) => ({
    code: place.listing.code,
    counter: place.counter.ip,
    name: bodies[index].name,
    assumptions: builder.assumptions,
    guards: bodies[index].exits.flatMap(({ reason, record, site }) =>
      reason === ExitReason.Guard ? { record, site } : [],
    ),
    callees: called.map(indexOf).filter((each) => each >= 0),
    notes: isWatched ? builder.notes : [],
    body: isWatched ? bodies[index].code : undefined,
  }));
  const wasm = encodeModule(bodies, imported, primitives);
  const module = new WebAssembly.Module(wasm);
  return {
    wasm,
    module,
    functions,
    imported: [...imported, ...primitives],
    records: Uint32Array.from(records.words),
    refused,
  };
}
