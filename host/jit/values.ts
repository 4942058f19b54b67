// Makes the nodes that compute values, and folds away those whose value is known. The builder and the
// passes both make their nodes through this, so each rule is written once.

import { CHARACTER_TAG, CLASS_INDEX_MASK, ClassIndex, INTEGER_TAG, TAG_BITS } from "../../assembly/memory/layout.js";
import { type CodeView, NOT_WIDE } from "./code-view.js";
import { Wasm } from "./emit/opcodes.js";
import {
  ANY_INTEGER,
  Boxing,
  type Graph,
  intersection,
  isWithin,
  Kind,
  type Node,
  type Range,
  Rep,
  Test,
  union,
} from "./graph.js";
import { exactResult, outcome, resultRange } from "./integer-ranges.js";

const UNBOXED = [Rep.Integer, Rep.Float, Rep.Boolean, Rep.Integer, Rep.Integer];
const CHARACTER_CODES: Range = [0n, (1n << 30n) - 1n];
const SIZES: Range = [0n, (1n << 31n) - 1n];
const TAG_SHIFT = BigInt(TAG_BITS);

export function isConstant(node: Node): boolean {
  return node.kind === Kind.Constant;
}

export function isBox(node: Node, boxing: Boxing): boolean {
  return node.kind === Kind.Box && node.number === boxing;
}

export class Values {
  readonly small: Range;

  constructor(
    readonly graph: Graph,
    readonly view: CodeView,
    /** Puts a new node where it belongs. */
    public place: (node: Node) => void,
  ) {
    this.small = [-view.integerLimit, view.integerLimit - 1n];
  }

  make(kind: Kind, rep: Rep, inputs: Node[], number = 0): Node {
    return this.add(this.graph.node(kind, rep, inputs, number));
  }

  add(node: Node): Node {
    const folded = this.fold(node);
    if (folded === node) this.place(node);
    return folded;
  }

  truth(value: boolean): Node {
    return value ? this.graph.yes : this.graph.no;
  }

  box(boxing: Boxing, raw: Node): Node {
    return this.make(Kind.Box, Rep.Oop, [raw], boxing);
  }

  unbox(boxing: Boxing, checked: Node): Node {
    return this.make(Kind.Unbox, UNBOXED[boxing], [checked], boxing);
  }

  smallInteger(value: number): Node {
    return this.box(Boxing.Integer, this.graph.integer(value));
  }

  is(value: Node, classOrTest: number): Node {
    return this.make(Kind.Is, Rep.Boolean, [value], classOrTest);
  }

  fits(integer: Node, bounds: Range): Node {
    const node = this.graph.node(Kind.Fits, Rep.Boolean, [integer]);
    node.bounds = bounds;
    return this.add(node);
  }

  refine(value: Node, proof: Node, classOrTest: number): Node {
    return this.make(Kind.Refine, value.rep, [value, proof], classOrTest);
  }

  narrow(integer: Node, proof: Node, bounds: Range): Node {
    const node = this.graph.node(Kind.Refine, Rep.Integer, [integer, proof]);
    node.bounds = bounds;
    return this.add(node);
  }

  not(condition: Node): Node {
    return this.make(Kind.Unary, Rep.Boolean, [condition], Wasm.I32Eqz);
  }

  compare(opcode: Wasm, left: Node, right: Node): Node {
    return this.make(Kind.Binary, Rep.Boolean, [left, right], opcode);
  }

  /** An operation whose result is held as its operands are. */
  compute(opcode: Wasm, left: Node, right: Node): Node {
    return this.make(Kind.Binary, left.rep, [left, right], opcode);
  }

  asFloat(integer: Node): Node {
    return this.make(Kind.Unary, Rep.Float, [integer], Wasm.F64ConvertI64S);
  }

  loadSlot(object: Node, index: number): Node {
    return this.make(Kind.LoadSlot, Rep.Oop, [object], index);
  }

  /** The class index of a value, if it is certain; else 0. */
  classOf(value: Node): number {
    const node = value.current;
    const { view } = this;
    switch (node.kind) {
      case Kind.Constant:
        return view.classIndexOf(node.value as bigint);
      case Kind.Allocate:
        return node.number & CLASS_INDEX_MASK;
      case Kind.Refine:
        return node.number > 0 ? node.number : this.classOf(node.inputs[0]);
      case Kind.Box:
        if (node.number === Boxing.Character) return view.image.characterClass;
        if (node.number === Boxing.Float) return view.image.is64Bit ? 0 : ClassIndex.BoxedFloat;
        return node.number === Boxing.Integer && isWithin(node.inputs[0].current.range, this.small)
          ? ClassIndex.SmallInteger
          : 0;
      default:
        return this.literalFloat(node) === undefined ? 0 : ClassIndex.BoxedFloat;
    }
  }

  /** The value of a literal that is a boxed float. */
  literalFloat(node: Node): number | undefined {
    return node.kind === Kind.Cell ? this.view.floatIn(node.number) : undefined;
  }

  /** A simpler node with the same value, or the node itself with its range worked out. */
  fold(node: Node): Node {
    if (node.kind > Kind.LoadSlot && node.kind !== Kind.Check) return node;
    const first = node.inputs[0];
    const second = node.inputs[node.inputs.length > 1 ? 1 : 0];
    switch (node.kind) {
      case Kind.Refine:
        return this.foldRefine(node, first, second);
      case Kind.Box:
        return this.foldBox(node, first.bare);
      case Kind.Unbox:
        return this.foldUnbox(node, first.bare);
      case Kind.Is:
        return this.foldIs(node, first);
      case Kind.Same:
        return this.foldSame(node, first, second);
      case Kind.Fits:
        if (isWithin(first.range, node.bounds)) return this.graph.yes;
        return first.range[0] > node.bounds[1] || first.range[1] < node.bounds[0] ? this.graph.no : node;
      case Kind.IsMutable:
        return first.bare.kind === Kind.Allocate ? this.graph.yes : node;
      case Kind.ClassOf:
        return this.classOf(first) === 0 ? node : this.graph.floating(Kind.ClassObject, this.classOf(first));
      case Kind.SlotCount:
      case Kind.ByteCount:
        node.range = SIZES;
        return node.kind === Kind.SlotCount && first.bare.kind === Kind.Allocate
          ? this.graph.integer(first.bare.size)
          : node;
      case Kind.LoadSlot:
        // Before Spur a character is an object with its code in its one slot.
        return isBox(first.bare, Boxing.Character) ? this.box(Boxing.Integer, first.bare.inputs[0].current) : node;
      case Kind.Unary:
        return this.foldUnary(node, first);
      case Kind.Binary:
        return first.rep === Rep.Integer ? this.foldIntegers(node, first, second) : node;
      case Kind.Select:
        if (isConstant(node.inputs[2])) return node.inputs[2] === this.graph.yes ? first : second;
        node.range = intersection(node.range, union(first.range, second.range));
        return node;
      case Kind.Check:
        return first === this.graph.yes ? first : node;
      default:
        return node;
    }
  }

  private foldRefine(node: Node, value: Node, proof: Node): Node {
    if (node.rep === Rep.Integer) {
      node.range = intersection(node.range, intersection(value.range, node.bounds));
      // An empty range belongs to code that a failing check keeps from running.
      if (node.range[0] > node.range[1]) node.range = node.bounds;
      return isConstant(proof) && isWithin(value.range, node.bounds) ? value : node;
    }
    const isKnown = node.number > 0 && this.classOf(value) === node.number;
    return isKnown || (node.number <= 0 && value.kind === Kind.Allocate) ? value : node;
  }

  private foldBox(node: Node, raw: Node): Node {
    const { graph } = this;
    if (node.inputs[1] === graph.nothing) node.inputs.pop();
    if (
      raw.kind === Kind.Unbox &&
      raw.number === node.number &&
      node.number !== Boxing.Integer &&
      node.number !== Boxing.Boolean
    ) {
      return raw.inputs[0].current;
    }
    if (!isConstant(raw) || node.number === Boxing.Float) return node;
    if (node.number === Boxing.Boolean) return raw === graph.yes ? graph.trueObject : graph.falseObject;
    const isImmediate = node.number === Boxing.Integer ? isWithin(raw.range, this.small) : this.view.image.isSpur;
    const tag = BigInt(node.number === Boxing.Integer ? INTEGER_TAG : CHARACTER_TAG);
    return isImmediate ? graph.constant(Rep.Oop, ((raw.value as bigint) << TAG_SHIFT) | tag) : node;
  }

  private foldUnbox(node: Node, boxed: Node): Node {
    const { graph } = this;
    const boxing = node.number === Boxing.WideInteger ? Boxing.Integer : node.number;
    if (node.rep === Rep.Integer) {
      node.range =
        boxing === Boxing.Character ? CHARACTER_CODES : node.number === Boxing.Integer ? this.small : ANY_INTEGER;
    }
    if (node.number === Boxing.WideInteger) {
      if (boxed.kind === Kind.Cell) return graph.integer(this.view.wideValueIn(boxed.number));
      if (this.classOf(node.inputs[0]) === ClassIndex.SmallInteger) return this.unbox(Boxing.Integer, node.inputs[0]);
      if (isConstant(boxed)) return graph.integer(NOT_WIDE);
    }
    if (isBox(boxed, boxing)) {
      const raw = boxed.inputs[0].current;
      const checked = node.inputs[0];
      if (node.rep !== Rep.Integer || isWithin(raw.range, node.range)) return raw;
      return this.narrow(raw, checked.kind === Kind.Refine ? checked.inputs[1].current : graph.yes, node.range);
    }
    if (boxing === Boxing.Float) {
      const value = isConstant(boxed) ? immediateFloat(boxed.value as bigint) : this.literalFloat(boxed);
      return value === undefined ? node : graph.constant(Rep.Float, value);
    }
    if (!isConstant(boxed)) return node;
    if (boxing === Boxing.Boolean) return this.truth(boxed === graph.trueObject);
    return graph.integer((boxed.value as bigint) >> TAG_SHIFT);
  }

  private foldIs(node: Node, value: Node): Node {
    const { view, graph } = this;
    const wanted = node.number;
    const known = this.classOf(value);
    if (value.kind === Kind.Refine && value.number === wanted) return graph.yes;
    const bare = value.bare;
    if (bare.kind === Kind.Box && known === 0) {
      const raw = bare.inputs[0].current;
      if (bare.number === Boxing.Boolean) {
        if (wanted === view.image.trueClass) return raw;
        return wanted === view.image.falseClass ? this.not(raw) : this.truth(wanted === Test.Boolean);
      }
      if (bare.number === Boxing.Integer) {
        if (wanted === ClassIndex.SmallInteger) return this.fits(raw, this.small);
        if (wanted === ClassIndex.LargePositiveInteger)
          return this.compare(Wasm.I64GtS, raw, graph.integer(this.small[1]));
        if (wanted === ClassIndex.LargeNegativeInteger)
          return this.compare(Wasm.I64LtS, raw, graph.integer(this.small[0]));
        return graph.no;
      }
      if (wanted !== ClassIndex.SmallFloat && wanted !== ClassIndex.BoxedFloat)
        return this.truth(wanted === Test.Float);
      const isImmediate = this.make(Kind.FitsImmediateFloat, Rep.Boolean, [raw]);
      return wanted === ClassIndex.SmallFloat ? isImmediate : this.not(isImmediate);
    }
    if (known === 0) return node;
    if (wanted === Test.Float) return this.truth(known === ClassIndex.SmallFloat || known === ClassIndex.BoxedFloat);
    if (wanted === Test.Boolean) {
      if (isConstant(bare)) return this.truth(bare === graph.trueObject || bare === graph.falseObject);
      return known === view.image.trueClass || known === view.image.falseClass ? node : graph.no;
    }
    return this.truth(known === wanted);
  }

  private foldSame(node: Node, first: Node, second: Node): Node {
    if (isConstant(first.bare) && !isConstant(second.bare)) return this.foldSame(node, second, first);
    const left = first.bare;
    const right = second.bare;
    if (left === right) return this.graph.yes;
    const leftClass = this.classOf(first);
    const rightClass = this.classOf(second);
    if (leftClass !== 0 && rightClass !== 0 && leftClass !== rightClass) return this.graph.no;
    const isDistinct = (each: Node): boolean => each.kind === Kind.Allocate || isConstant(each);
    if (isDistinct(left) && isDistinct(right)) return this.graph.no;
    if (left.kind !== Kind.Box) return node;
    if (isConstant(right) && rightClass >= ClassIndex.Forwarder) return this.is(left, rightClass);
    if (leftClass === 0 || (right.kind !== Kind.Box && !isConstant(right)) || leftClass !== rightClass) return node;
    if (left.number === Boxing.Float || left.number === Boxing.Boolean) return node;
    const other = isConstant(right) ? this.unbox(left.number, right) : right.inputs[0].current;
    return this.compare(Wasm.I64Eq, left.inputs[0].current, other);
  }

  private foldUnary(node: Node, operand: Node): Node {
    if (node.number === Wasm.I32Eqz) {
      if (isConstant(operand)) return this.truth(operand === this.graph.no);
      return operand.kind === Kind.Unary && operand.number === Wasm.I32Eqz ? operand.inputs[0].current : node;
    }
    const isConverted = node.number === Wasm.F64ConvertI64S && isConstant(operand);
    return isConverted ? this.graph.constant(Rep.Float, Number(operand.value)) : node;
  }

  private foldIntegers(node: Node, left: Node, right: Node): Node {
    const opcode = node.number;
    if (node.rep === Rep.Boolean) {
      const decided = outcome(opcode, left.range, right.range);
      return decided === undefined ? node : this.truth(decided);
    }
    if (isConstant(right)) {
      const exact = isConstant(left) ? exactResult(opcode, left.value as bigint, right.value as bigint) : undefined;
      if (exact !== undefined) return this.graph.integer(exact);
      const isNeutral = opcode === Wasm.I64Mul ? right.value === 1n : right.value === 0n && NEUTRAL_ZERO.has(opcode);
      if (isNeutral) return left;
    }
    const range = intersection(node.range, resultRange(opcode, left.range, right.range));
    if (range[0] <= range[1]) node.range = range;
    return node;
  }
}

const NEUTRAL_ZERO = new Set([Wasm.I64Add, Wasm.I64Sub, Wasm.I64Or, Wasm.I64Xor, Wasm.I64Shl, Wasm.I64ShrS]);

/** An immediate float keeps the sign, 8 of the 11 exponent bits, and the whole mantissa. */
export const EXPONENT_OFFSET = 896n << 53n;

function immediateFloat(oop: bigint): number {
  const packed = BigInt.asUintN(64, oop) >> TAG_SHIFT;
  const rotated = packed > 1n ? packed + EXPONENT_OFFSET : packed;
  return new Float64Array(new BigUint64Array([(rotated >> 1n) | ((rotated & 1n) << 63n)]).buffer)[0];
}
