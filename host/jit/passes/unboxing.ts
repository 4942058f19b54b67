// Keeps numbers and Booleans unboxed across merges and loops. A phi whose inputs are all boxes of one
// kind becomes a phi of their contents. A loop may also guess that of the value that enters it.

import { ExitReason } from "../../../assembly/execution/frame-layout.js";
import { ClassIndex } from "../../../assembly/memory/layout.js";
import { testFor } from "../build/builder.js";
import { type Block, Boxing, isWithin, Kind, type Loop, type Node, Rep, union, WIDE } from "../graph.js";
import { isBox, isConstant, type Values } from "../values.js";
import { removeDeadCode } from "./dead-code.js";
import { simplify } from "./simplify.js";

const REPS = [Rep.Integer, Rep.Float, Rep.Boolean];
const MIXED = -1;

/** Adds a check before a loop, which leads to the loop's first instruction if it fails. Answers the proof. */
export function checkBefore(values: Values, loop: Loop, condition: Node): Node {
  const check = values.graph.node(Kind.Check, Rep.None, [condition]);
  moveBefore(loop, check);
  return check;
}

export function moveBefore(loop: Loop, node: Node): void {
  if (node.kind === Kind.Check) {
    node.state = loop.entry.state;
    node.site = loop.entry.site;
    node.reason = ExitReason.Guard;
  }
  loop.head.predecessors[0].insertLate(node);
}

export function unboxPhis(values: Values): boolean {
  const { graph } = values;
  if (graph.blocks.every((block) => block.phis.length === 0)) return false;
  removeDeadCode(graph);
  const phis = graph.blocks.flatMap((block) => block.phis).filter((phi) => phi.rep === Rep.Oop);
  const unboxing = new Unboxing(values, phis);
  unboxing.unbox();
  unboxing.splitStateOnlyPhis();
  const hasUnboxed = phis.some((phi) => phi.replacement !== undefined);
  if (hasUnboxed) simplify(values);
  return hasUnboxed;
}

class Unboxing {
  private readonly users: (Node[] | undefined)[];
  private readonly kinds = new Map<Node, Boxing | typeof MIXED>();

  constructor(
    private readonly values: Values,
    private readonly phis: Node[],
  ) {
    this.users = values.graph.users(({ kind }) => kind === Kind.Phi || kind === Kind.Refine || kind === Kind.Box);
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (const phi of phis) {
        const kind = this.kinds.get(phi) === MIXED ? MIXED : this.kindOfPhi(phi);
        if (kind === undefined || kind === this.kinds.get(phi)) continue;
        this.kinds.set(phi, this.kinds.has(phi) ? MIXED : kind);
        hasChanged = true;
      }
    }
  }

  private usersOf({ id }: Node): Node[] {
    return this.users[id] ?? [];
  }

  /** Undefined for a phi that is not decided yet. */
  private kindOf(value: Node): Boxing | typeof MIXED | undefined {
    const node = value.bare;
    if (node.kind === Kind.Phi) return this.kinds.get(node);
    if (node.kind === Kind.Box) return node.number === Boxing.Character ? MIXED : node.number;
    const classIndex = this.values.classOf(value);
    if (classIndex === ClassIndex.SmallInteger) return Boxing.Integer;
    if (classIndex === ClassIndex.SmallFloat || classIndex === ClassIndex.BoxedFloat) return Boxing.Float;
    return node === this.values.graph.trueObject || node === this.values.graph.falseObject ? Boxing.Boolean : MIXED;
  }

  private kindOfPhi(phi: Node): Boxing | typeof MIXED | undefined {
    const block = phi.block as Block;
    const kinds = phi.inputs.map((each) => this.kindOf(each));
    const around = kinds.find((kind, index) => index > 0 && kind !== undefined);
    const mayGuess = block.isLoopHead && block.loop?.maySpeculate && !isConstant(phi.inputs[0].bare);
    if (kinds[0] === MIXED && mayGuess && around !== MIXED) {
      if (around === undefined) return undefined;
      if (this.isUnboxed(phi, 0)) kinds[0] = around;
    }
    const decided = kinds.filter((kind) => kind !== undefined);
    if (decided.some((kind) => kind !== decided[0])) return MIXED;
    return decided[0] === Boxing.Float && this.isCompared(phi) ? MIXED : decided[0];
  }

  private isUnboxed(node: Node, depth: number): boolean {
    return this.usersOf(node).some((user) => {
      const passesOn = user.kind === Kind.Refine || user.kind === Kind.Phi;
      return user.kind === Kind.Unbox || (passesOn && depth < 3 && this.isUnboxed(user, depth + 1));
    });
  }

  /** A boxed float has an identity, which unboxing would lose. */
  private isCompared(phi: Node): boolean {
    return this.usersOf(phi).some((user) => user.kind === Kind.Same && !user.inputs.some(isConstant));
  }

  private placeAtEndOf(block: Block): void {
    this.values.place = (node) => block.insertLate(node);
  }

  private newPhi(like: Node, rep: Rep): Node {
    const block = like.block as Block;
    const phi = this.values.graph.node(Kind.Phi, rep, []);
    phi.block = block;
    block.phis.push(phi);
    return phi;
  }

  private retire(phi: Node, replacement: Node): void {
    const block = phi.block as Block;
    block.phis.splice(block.phis.indexOf(phi), 1);
    phi.replacement = replacement;
    if (replacement.isFloating) return;
    replacement.block = block;
    block.nodes.unshift(replacement);
  }

  unbox(): void {
    const { values } = this;
    const raws = new Map<Node, Node>();
    for (const [phi, kind] of this.kinds) if (kind !== MIXED) raws.set(phi, this.newPhi(phi, REPS[kind]));
    const isWide = (phi: Node): boolean =>
      phi.inputs.some(
        (each) => isBox(each.bare, Boxing.Integer) && !isWithin(each.bare.inputs[0].current.range, values.small),
      );
    for (const [phi, raw] of raws) {
      const block = phi.block as Block;
      const kind = this.kinds.get(phi) as Boxing;
      raw.inputs = phi.inputs.map((input, index) => {
        this.placeAtEndOf(block.predecessors[index]);
        if (this.kindOf(input) === kind)
          return (
            raws.get(input.bare) ?? (isBox(input.bare, kind) ? input.bare.inputs[0].current : values.unbox(kind, input))
          );
        const loop = block.loop as Loop;
        if (kind === Boxing.Integer && isWide(phi)) {
          const wide = values.unbox(Boxing.WideInteger, input);
          return values.narrow(wide, checkBefore(values, loop, values.fits(wide, WIDE)), WIDE);
        }
        return values.unbox(
          kind,
          values.refine(input, checkBefore(values, loop, values.is(input, testFor(kind))), testFor(kind)),
        );
      });
    }
    findRanges([...raws.values()].filter((raw) => raw.rep === Rep.Integer));
    const objects = this.objectPhis(raws);
    for (const [phi, raw] of raws) {
      const object = objects.get(phi);
      this.retire(phi, values.graph.node(Kind.Box, Rep.Oop, object ? [raw, object] : [raw], this.kinds.get(phi)));
    }
  }

  /** A number that came as an object must leave as that object, so a second phi carries it, or 0 if there is none. */
  private objectPhis(raws: Map<Node, Node>): Map<Node, Node> {
    const { values } = this;
    const objects = new Map<Node, Node>();
    const objectsOf = (phi: Node): Node[] =>
      phi.inputs.map((input, index) => {
        const { bare } = input;
        const isUnmade = bare.kind === Kind.Box || raws.has(bare);
        const isImmediate = isConstant(bare) || values.classOf(input) === ClassIndex.SmallInteger;
        if (!isImmediate && (!isUnmade || this.isMadeBy(bare, (phi.block as Block).predecessors[index]))) return input;
        return objects.get(bare) ?? values.graph.nothing;
      });
    for (let size = -1; size !== objects.size;) {
      size = objects.size;
      for (const [phi, { rep, range }] of raws) {
        const mayBeObject = rep === Rep.Float || (rep === Rep.Integer && !isWithin(range, values.small));
        if (!mayBeObject || objects.has(phi) || objectsOf(phi).every((each) => each === values.graph.nothing)) continue;
        objects.set(phi, this.newPhi(phi, Rep.Oop));
      }
    }
    for (const [phi, object] of objects) object.inputs = objectsOf(phi);
    return objects;
  }

  /** Whether every path to the end of the block has stored this box or passed it on. */
  private isMadeBy(box: Node, block: Block): boolean {
    return this.usersOf(box).some((user) => {
      if (user.kind === Kind.Refine) return this.isMadeBy(user, block);
      return (user.hasEffect || user.kind === Kind.Allocate) && (user.block as Block).dominates(block);
    });
  }

  /**
   * A temporary that is nil on the first turn of a loop and a float afterwards, and is not read before it
   * is set again, would be boxed on each turn only for the states. It becomes two phis that states choose from.
   */
  splitStateOnlyPhis(): void {
    const { graph } = this.values;
    const candidates = new Set(this.phis.filter((phi) => phi.replacement === undefined));
    const isHidden = (phi: Node): boolean => this.usersOf(phi).every((user) => user.isFloating || candidates.has(user));
    for (let size = -1; size !== candidates.size;) {
      size = candidates.size;
      for (const phi of candidates) if (!isHidden(phi)) candidates.delete(phi);
    }
    const pairs = new Map<Node, Node[]>();
    for (let size = -1; size !== pairs.size;) {
      size = pairs.size;
      for (const phi of candidates) {
        const takesFloat = phi.inputs.some((each) => isBox(each.bare, Boxing.Float) || pairs.has(each.bare));
        if (takesFloat && !pairs.has(phi)) pairs.set(phi, [this.newPhi(phi, Rep.Oop), this.newPhi(phi, Rep.Float)]);
      }
    }
    const zero = graph.constant(Rep.Float, 0);
    for (const [phi, [oop, float]] of pairs) {
      for (const { bare } of phi.inputs) {
        const parts =
          pairs.get(bare) ??
          (isBox(bare, Boxing.Float) ? [bare.inputs[1] ?? graph.nothing, bare.inputs[0]] : [bare, zero]);
        oop.inputs.push(parts[0]);
        float.inputs.push(parts[1]);
      }
    }
    for (const [phi, parts] of pairs) this.retire(phi, graph.node(Kind.Either, Rep.Oop, parts));
  }
}

/** Every cycle of arithmetic passes a check that bounds it, so the other inputs have their ranges already. */
function findRanges(phis: Node[]): void {
  const known = new Set<Node>();
  const pending = new Set(phis);
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const phi of phis) {
      const ranges = phi.inputs.filter((each) => known.has(each) || !pending.has(each)).map((each) => each.range);
      if (ranges.length === 0) continue;
      const range = ranges.reduce(union);
      if (known.has(phi) && isWithin(range, phi.range)) continue;
      phi.range = range;
      known.add(phi);
      hasChanged = true;
    }
  }
}
