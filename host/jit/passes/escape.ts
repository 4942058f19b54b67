// Escape analysis. An object that is only read, written and named by states is never made: its slots
// become values, and each state keeps a picture of it from which stepping down makes the real one.

import { HEADER_BYTES } from "../../../assembly/memory/layout.js";
import { type Block, type Graph, Kind, type Node, Rep } from "../graph.js";
import { isConstant, type Values } from "../values.js";
import { removeDeadCode } from "./dead-code.js";
import { simplify } from "./simplify.js";
import { copyOf, substitution } from "./substitution.js";

const MOST_ROUNDS = 12;

/** Removing an object frees those that only it held, so this goes from the outside in. */
export function removeAllocations(values: Values): boolean {
  let rounds = 0;
  while (rounds < MOST_ROUNDS && removeOutermost(values.graph)) {
    simplify(values);
    rounds++;
  }
  return rounds > 0;
}

function isAllocation({ kind }: Node): boolean {
  return kind === Kind.Allocate;
}

function removeOutermost(graph: Graph): boolean {
  const objects = graph.blocks.flatMap((block) => block.nodes.filter(isAllocation));
  if (objects.length === 0) return false;
  removeDeadCode(graph);
  const users = graph.users(isAllocation);
  const exposed = new Set<Node>();
  let hasRemoved = false;
  for (const object of objects.reverse()) {
    // A user that has been removed in this round no longer holds the object, but may have handed it on.
    const holders = (users[object.id] ?? []).filter((user) => user.replacement === undefined);
    if (object.block === undefined || exposed.has(object)) continue;
    if (!holders.every((user) => keepsPrivate(user, object))) continue;
    new Replacement(graph, object).run(
      holders.filter((user) => !user.isFloating),
      exposed,
    );
    hasRemoved = true;
  }
  return hasRemoved;
}

/** The slot that a load or a store of this object uses; undefined if it is not fixed, or is out of range. */
function slotOf(access: Node, object: Node): number | undefined {
  let slot: number | undefined;
  if (access.kind === Kind.LoadSlot || access.kind === Kind.StoreSlot) slot = access.number;
  if ((access.kind === Kind.LoadElement || access.kind === Kind.StoreElement) && isConstant(access.inputs[1].current)) {
    slot = (access.offset - HEADER_BYTES) / 8 + Number(access.inputs[1].current.value);
  }
  return slot !== undefined && slot >= 0 && slot < object.size ? slot : undefined;
}

function keepsPrivate(user: Node, object: Node): boolean {
  return user.isFloating || (user.inputs.lastIndexOf(object) === 0 && slotOf(user, object) !== undefined);
}

class Replacement {
  private readonly substitutions = new Map<Node[], (state: Node) => Node>();

  constructor(
    private readonly graph: Graph,
    private readonly object: Node,
  ) {}

  /** Adds to `exposed` the values that gain users. */
  run(accesses: Node[], exposed: Set<Node>): void {
    const { graph, object } = this;
    const home = object.block as Block;
    const stores = accesses.filter((each) => each.hasEffect);
    const initial = (slot: number): Node => object.inputs[slot] ?? graph.nil;
    const expose = (value: Node): Node => {
      exposed.add(value.bare);
      return value;
    };
    if (stores.length === 0) {
      for (const load of accesses) load.replacement = expose(initial(slotOf(load, object) as number));
      object.kind = Kind.Virtual;
      return;
    }
    const written = [...new Set(stores.map((store) => slotOf(store, object) as number))];
    const isAccess = new Set(accesses);
    const slotsAfter = new Map<Block, Node[]>();
    const loopPhis: [Node, number][] = [];
    for (const block of graph.blocks.slice(home.order)) {
      if (!home.dominates(block)) continue;
      let slots = block === home ? undefined : this.slotsBefore(block, written, slotsAfter, loopPhis, expose);
      let show = slots && this.showing(slots);
      for (let index = 0; index < block.nodes.length; index++) {
        const node = block.nodes[index];
        if (node === object)
          slots = Array.from(
            { length: Math.max(object.inputs.length, ...written.map((each) => each + 1)) },
            (_, slot) => initial(slot),
          );
        if (slots === undefined) continue;
        show ??= this.showing(slots);
        if (node.state !== undefined) node.state = show(node.state);
        if (!isAccess.has(node)) continue;
        const slot = slotOf(node, object) as number;
        if (node.hasEffect) {
          slots = slots.with(slot, node.inputs.at(-1) as Node);
          show = undefined;
        }
        node.replacement = node.hasEffect ? graph.nothing : expose(slots[slot] ?? graph.nil);
      }
      slotsAfter.set(block, slots as Node[]);
    }
    for (const [phi, slot] of loopPhis) {
      phi.inputs = (phi.block as Block).predecessors.map((each) => expose((slotsAfter.get(each) as Node[])[slot]));
    }
    object.replacement = graph.nothing;
  }

  private slotsBefore(
    block: Block,
    written: number[],
    slotsAfter: Map<Block, Node[]>,
    loopPhis: [Node, number][],
    expose: (value: Node) => Node,
  ): Node[] {
    const incoming = block.predecessors.map((each) => slotsAfter.get(each) as Node[]);
    let slots = incoming[0];
    for (const slot of written) {
      if (!block.isLoopHead && incoming.every((each) => each[slot] === slots[slot])) continue;
      const phi = this.graph.node(
        Kind.Phi,
        Rep.Oop,
        block.isLoopHead ? [] : incoming.map((each) => expose(each[slot])),
      );
      phi.block = block;
      block.phis.push(phi);
      if (block.isLoopHead) loopPhis.push([phi, slot]);
      slots = slots.with(slot, phi);
    }
    return slots;
  }

  /** Rewrites states to show the object with these slots. */
  private showing(slots: Node[]): (state: Node) => Node {
    let show = this.substitutions.get(slots);
    if (show === undefined) {
      const picture = copyOf(this.graph, this.object, [...slots]);
      picture.kind = Kind.Virtual;
      show = substitution(this.graph, this.object, picture);
      this.substitutions.set(slots, show);
    }
    return show;
  }
}
