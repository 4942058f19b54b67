// The ways out of compiled code. They stand at the end of the function as a tree: each exit names its
// record and goes on to spill its frame, then that frame's caller, and so on out to one call of `stepDown`.

import {
  type ExitReason,
  MOST_VIRTUAL_OBJECTS,
  VALUE_KIND_BITS,
  ValueKind,
} from "../../../assembly/execution/frame-layout.js";
import { SPILL_BUFFER } from "../../../assembly/memory/layout.js";
import { type Boxing, Kind, type Node, Rep } from "../graph.js";
import { isConstant, type Values } from "../values.js";
import { Local, type Locals } from "./locals.js";
import { helperIndex } from "./module.js";
import { Wasm } from "./opcodes.js";
import type { Records } from "./records.js";
import type { Writer } from "./writer.js";

export interface Exit {
  state: Node;
  reason: ExitReason;
  site: number;
  /** The address of its record, once it is written. */
  record: number;
}

const SPILLED = [ValueKind.Integer, ValueKind.Float, ValueKind.Boolean, ValueKind.Character];
const STORES = new Map([
  [Rep.Float, Wasm.F64Store],
  [Rep.Boolean, Wasm.I32Store],
]);

export class Exits {
  readonly all: Exit[] = [];
  private readonly byNode = new Map<Node, Exit>();
  /** Callers come before the frames that they call. */
  private readonly states = new Set<Node>();
  private readonly records = new Map<Node, number>();
  private readonly spills = new Map<Node, Set<Node>>();
  private readonly objectIds = new Map<Node, number>();

  constructor(
    private readonly out: Writer,
    private readonly values: Values,
    private readonly locals: Locals,
    private readonly memory: Records,
  ) {
    const shared = new Map<string, Exit>();
    for (const node of values.graph.blocks.flatMap((block) => block.nodes)) {
      const { state, reason, site } = node;
      if (state === undefined || reason === undefined) continue;
      const key = `${state.id} ${reason} ${site}`;
      if (!shared.has(key)) shared.set(key, { state, reason, site, record: 0 });
      this.byNode.set(node, shared.get(key) as Exit);
      this.addState(state);
    }
    this.all.push(...shared.values());
  }

  private callerOf(state: Node): Node | undefined {
    return state.inputs[0].kind === Kind.State ? state.inputs[0] : undefined;
  }

  private addState(state: Node | undefined): void {
    if (state === undefined || this.states.has(state)) return;
    this.addState(this.callerOf(state));
    this.states.add(state);
  }

  /** The label that a node with a state branches to. */
  labelOf(node: Node): Exit {
    return this.byNode.get(node) as Exit;
  }

  open(): void {
    if (this.all.length === 0) return;
    for (const label of [this, ...this.states, ...this.all]) this.out.open(Wasm.Block, label);
  }

  /** `beforeLeaving` writes what every exit does. */
  close(beforeLeaving: () => void): void {
    const { out } = this;
    if (this.all.length === 0) return;
    for (const exit of this.all.toReversed()) {
      exit.record = this.memory.add([exit.reason, this.frameRecord(exit.state)]);
      out.end().i32(exit.record).set(Local.Exit).branch(Wasm.Br, exit.state);
    }
    for (const state of [...this.states].reverse()) {
      const caller = this.callerOf(state);
      const later = caller === undefined ? undefined : this.spilledBy(caller);
      out.end();
      for (const value of this.spilledBy(state)) {
        if (later?.has(value)) continue;
        const local = this.locals.of(value) as number;
        out
          .i32(0)
          .get(local)
          .memory(STORES.get(value.rep) ?? Wasm.I64Store, SPILL_BUFFER + local * 8);
      }
      out.branch(Wasm.Br, caller ?? this);
    }
    out.end();
    beforeLeaving();
    out.get(Local.Token).get(Local.Exit).call(helperIndex("stepDown")).op(Wasm.Return);
  }

  /** The values in locals that a state, its callers and the objects that they show need. */
  private spilledBy(holder: Node): Set<Node> {
    let spilled = this.spills.get(holder);
    if (spilled !== undefined) return spilled;
    spilled = new Set();
    for (const { bare } of holder.inputs) {
      if (this.locals.of(bare) !== undefined) spilled.add(bare);
      else if (bare.inputs.length > 0) for (const each of this.spilledBy(bare)) spilled.add(each);
    }
    this.spills.set(holder, spilled);
    return spilled;
  }

  private once(node: Node, write: () => number): number {
    let record = this.records.get(node);
    if (record === undefined) {
      record = write();
      this.records.set(node, record);
    }
    return record;
  }

  private frameRecord(state: Node | undefined): number {
    if (state === undefined) return 0;
    return this.once(state, () => {
      const values = state.inputs.slice(1).map((each) => this.describe(each.bare));
      const fields = [this.frameRecord(this.callerOf(state)), state.number, state.offset, values.length - 2];
      return this.memory.add(fields.concat(values));
    });
  }

  private virtualRecord(object: Node): number {
    return this.once(object, () => {
      const original = object.original ?? object;
      if (!this.objectIds.has(original)) this.objectIds.set(original, this.objectIds.size);
      if (this.objectIds.size > MOST_VIRTUAL_OBJECTS) throw new Error("too many removed objects");
      const values = object.inputs.map((each) => this.describe(each.bare));
      const fields = [
        this.objectIds.get(original) as number,
        object.number,
        original.hashWord,
        object.size,
        values.length,
      ];
      return this.memory.add(fields.concat(values));
    });
  }

  private constantRecord(node: Node): number {
    const { value } = node;
    return this.once(node, () =>
      this.memory.addBits(node.rep === Rep.Float ? Float64Array.of(value as number) : BigInt64Array.of(BigInt(value))),
    );
  }

  /** The spill slot of a raw value, or the address of a constant one. The two cannot be confused. */
  private source(node: Node): number {
    return isConstant(node) ? this.constantRecord(node) : (this.locals.of(node) as number);
  }

  private describe(node: Node): number {
    const { graph } = this.values;
    const value = (kind: ValueKind, payload = 0): number => (payload * 2 ** VALUE_KIND_BITS + kind) >>> 0;
    if (node === graph.nothing) return value(ValueKind.None);
    if (node === graph.unchanged) return value(ValueKind.Unchanged);
    if (isConstant(node) || this.locals.of(node) !== undefined) return value(ValueKind.Oop, this.source(node));
    switch (node.kind) {
      case Kind.Cell:
        return value(ValueKind.Oop, node.number);
      case Kind.ClassObject:
        return value(ValueKind.Class, node.number);
      case Kind.FrameMark:
        return value(ValueKind.FrameMark, node.number);
      case Kind.Virtual:
        return value(ValueKind.Virtual, this.virtualRecord(node));
      case Kind.Either: {
        const [oop, float] = node.inputs.map((each) => each.bare);
        return value(
          ValueKind.Either,
          this.memory.add([this.describe(oop), value(ValueKind.Float, this.source(float))]),
        );
      }
      default: {
        const [raw, object] = node.inputs.map((each) => each.bare);
        const boxed = value(SPILLED[node.number as Boxing], this.source(raw));
        return object === undefined ? boxed : value(ValueKind.Either, this.memory.add([this.describe(object), boxed]));
      }
    }
  }
}
