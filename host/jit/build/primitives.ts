// The primitives that compiled code does in line. Each covers its common case and requires the rest away,
// which leaves it to the core's own primitive.

import { Operator } from "../../../assembly/code/instructions.js";
import {
  ClassIndex,
  FORMAT_MASK,
  FORMAT_SHIFT,
  Format,
  HASH_MASK,
  HEADER_BYTES,
  HINTS_CODE_BIT,
  SPUR_LITERAL_COUNT_MASK,
  V3_LITERAL_COUNT_MASK,
  V3_LITERAL_COUNT_SHIFT,
} from "../../../assembly/memory/layout.js";
import type { Shape } from "../code-view.js";
import { Wasm } from "../emit/opcodes.js";
import { Boxing, Kind, type Node, type Range, Rep, WIDE } from "../graph.js";
import { isConstant } from "../values.js";
import { EXACT_IN_FLOAT, ExtraOperator, onFloats, onIntegers } from "./arithmetic.js";
import type { Builder } from "./builder.js";

/** The receiver is the first operand, and is of the class `classIndex`. Undefined, with nothing built, declines. */
type InlinePrimitive = (builder: Builder, operands: Node[], classIndex: number) => Node | undefined;

const MOST_INLINE_SLOTS = 40;
/** More than this is left to the primitive, which checks for room and collects. */
const MOST_UNCHECKED_ELEMENTS = 2000n;
const SMALL_FLOAT_PRIMITIVES = 500;
const HASH_MULTIPLIER = 1664525;
const table = new Map<number, InlinePrimitive>();

function define(number: number, argumentCount: number, primitive: InlinePrimitive): void {
  table.set(number * 16 + argumentCount, primitive);
}

export function inlinePrimitive(number: number, argumentCount: number): InlinePrimitive | undefined {
  return table.get(number * 16 + argumentCount);
}

function isFloatClass(classIndex: number): boolean {
  return classIndex === ClassIndex.SmallFloat || classIndex === ClassIndex.BoxedFloat;
}

function defineForIntegers(
  number: number,
  count: number,
  build: (builder: Builder, ...integers: Node[]) => Node,
): void {
  define(number, count, (builder, operands, classIndex) => {
    if (classIndex !== ClassIndex.SmallInteger) return undefined;
    return build(builder, ...operands.map((each) => builder.requireUnboxed(each, Boxing.Integer)));
  });
}

function defineForFloats(number: number, count: number, build: (builder: Builder, ...floats: Node[]) => Node): void {
  const primitive: InlinePrimitive = (builder, operands, classIndex) => {
    if (!isFloatClass(classIndex)) return undefined;
    return build(builder, ...operands.map((each) => builder.requireUnboxed(each, Boxing.Float)));
  };
  define(number, count, primitive);
  define(number + SMALL_FLOAT_PRIMITIVES, count, primitive);
}

// Primitives 1 to 11 and 41 to 50 stand in the order of the special selectors; these do not.
const INTEGER_OPERATORS: [number, number][] = [
  [12, Operator.FloorDivide],
  [13, ExtraOperator.Quotient],
  [14, Operator.BitAnd],
  [15, Operator.BitOr],
  [16, ExtraOperator.BitXor],
  [17, Operator.BitShift],
];
for (let operator = Operator.Add; operator <= Operator.Modulo; operator++)
  INTEGER_OPERATORS.push([operator + 1, operator]);
for (const [number, operator] of INTEGER_OPERATORS) {
  defineForIntegers(number, 1, (builder, a, b) => onIntegers(builder, operator, a, b, builder.values.small));
}
for (let operator = Operator.Add; operator <= Operator.Divide; operator++) {
  defineForFloats(41 + operator, 1, (builder, a, b) => onFloats(builder, operator, a, b));
}

define(18, 1, (builder, [x, y], classIndex) => {
  if (classIndex !== ClassIndex.SmallInteger && !isFloatClass(classIndex)) return undefined;
  builder.requireUnboxed(y, classIndex === ClassIndex.SmallInteger ? Boxing.Integer : Boxing.Float);
  return builder.allocate(ClassIndex.Point, Format.Fixed, 2, [x, y]);
});

defineForIntegers(40, 0, ({ values }, integer) => values.box(Boxing.Float, values.asFloat(integer)));

defineForIntegers(159, 0, ({ values, graph }, integer) => {
  const product = values.compute(Wasm.I64Mul, integer, graph.integer(HASH_MULTIPLIER));
  return values.box(Boxing.Integer, values.compute(Wasm.I64And, product, graph.integer(0xfffffff)));
});

defineForFloats(51, 0, (builder, float) => {
  const { values, graph } = builder;
  const size = values.make(Kind.Unary, Rep.Float, [float], Wasm.F64Abs);
  const limit = builder.view.image.is64Bit ? EXACT_IN_FLOAT[1] : values.small[1];
  const proof = builder.require(values.compare(Wasm.F64Lt, size, graph.constant(Rep.Float, Number(limit))));
  const truncated = values.make(Kind.Unary, Rep.Integer, [values.refine(float, proof, 0)], Wasm.I64TruncF64S);
  truncated.range = [-limit, limit];
  return values.box(Boxing.Integer, truncated);
});

defineForFloats(55, 0, (builder, float) => {
  const { values, graph } = builder;
  builder.require(values.compare(Wasm.F64Ge, float, graph.constant(Rep.Float, 0)));
  return values.box(Boxing.Float, values.make(Kind.Unary, Rep.Float, [float], Wasm.F64Sqrt));
});

interface Elements {
  load: Wasm;
  store: Wasm;
  shift: number;
  /** Undefined for oops. */
  range?: Range;
}

const ELEMENTS = new Map<number, Elements>([
  [Format.Indexable, { load: Wasm.I64Load, store: Wasm.I64Store, shift: 3 }],
  [Format.FixedAndIndexable, { load: Wasm.I64Load, store: Wasm.I64Store, shift: 3 }],
  [Format.Weak, { load: Wasm.I64Load, store: Wasm.I64Store, shift: 3 }],
  [Format.Words, { load: Wasm.I64Load32U, store: Wasm.I64Store32, shift: 2, range: [0n, 0xffffffffn] }],
  [Format.Shorts, { load: Wasm.I64Load16U, store: Wasm.I64Store16, shift: 1, range: [0n, 0xffffn] }],
  [Format.Bytes, { load: Wasm.I64Load8U, store: Wasm.I64Store8, shift: 0, range: [0n, 0xffn] }],
]);
const SINGLE_FLOATS: Elements = { load: Wasm.F32Load, store: Wasm.F32Store, shift: 2 };

/** Immediates, floats, contexts and closures are not plainly what their format says. */
function shapeOf(builder: Builder, classIndex: number): Shape | undefined {
  const isSpecial = classIndex < ClassIndex.LargeNegativeInteger;
  if (isSpecial || (classIndex >= ClassIndex.BoxedFloat && classIndex < ClassIndex.ByteArray)) return undefined;
  const word = builder.view.shapeWordOf(classIndex);
  if (word === 0) return undefined;
  builder.assumptions.shapes.set(classIndex, word);
  return { format: word & FORMAT_MASK, fixedSlots: word >> 8 };
}

/** An indexable receiver. */
class Indexed {
  constructor(
    private readonly builder: Builder,
    private readonly object: Node,
    private readonly shape: Shape,
    readonly elements: Elements,
  ) {}

  static of(builder: Builder, object: Node, classIndex: number, elements?: Elements): Indexed | undefined {
    const shape = shapeOf(builder, classIndex);
    const natural = shape && ELEMENTS.get(shape.format);
    if (shape === undefined || natural === undefined || (elements && elements.shift !== natural.shift))
      return undefined;
    return new Indexed(builder, object, shape, elements ?? natural);
  }

  size(): Node {
    const { values, graph } = this.builder;
    const { shift } = this.elements;
    if (shift < 3) {
      return values.compute(
        Wasm.I64ShrS,
        values.make(Kind.ByteCount, Rep.Integer, [this.object], shift),
        graph.integer(shift),
      );
    }
    const slots = values.make(Kind.SlotCount, Rep.Integer, [this.object]);
    const fixed = BigInt(this.shape.fixedSlots);
    return values.compute(Wasm.I64Sub, this.builder.requireRange(slots, [fixed, WIDE[1]]), graph.integer(fixed));
  }

  /** The node that reads or writes an element, after the checks. */
  private access(kind: Kind, rep: Rep, index: Node, stored: Node[]): Node {
    const { builder, elements } = this;
    const { values, graph } = builder;
    const position = values.compute(Wasm.I64Sub, builder.requireUnboxed(index, Boxing.Integer), graph.integer(1));
    const proof = builder.require(values.compare(Wasm.I64LtU, position, this.size()));
    const checked = values.narrow(position, proof, [0n, WIDE[1]]);
    const inputs = [this.object, checked, ...stored];
    const opcode = kind === Kind.LoadElement ? elements.load : elements.store;
    const node =
      stored.length > 0 ? builder.effect(kind, rep, inputs, opcode) : builder.pinned(kind, rep, inputs, opcode);
    node.offset = HEADER_BYTES + this.shape.fixedSlots * 8;
    node.size = elements.shift;
    return node;
  }

  load(index: Node, rep: Rep): Node {
    const node = this.access(Kind.LoadElement, rep, index, []);
    node.range = this.elements.range ?? node.range;
    return node;
  }

  store(index: Node, value: Node): void {
    this.builder.requireMutable(this.object);
    this.access(Kind.StoreElement, Rep.None, index, [value]);
  }
}

define(60, 1, (builder, [object, index], classIndex) => {
  const indexed = Indexed.of(builder, object, classIndex);
  if (indexed?.elements.range === undefined) return indexed?.load(index, Rep.Oop);
  return builder.values.box(Boxing.Integer, indexed.load(index, Rep.Integer));
});

define(61, 2, (builder, [object, index, value], classIndex) => {
  const indexed = Indexed.of(builder, object, classIndex);
  if (indexed === undefined) return undefined;
  const { range } = indexed.elements;
  const boxing = range !== undefined && range[1] > builder.values.small[1] ? Boxing.WideInteger : Boxing.Integer;
  indexed.store(
    index,
    range === undefined ? value : builder.requireRange(builder.requireUnboxed(value, boxing), range),
  );
  return value;
});

define(62, 0, (builder, [object], classIndex) => {
  const size = Indexed.of(builder, object, classIndex)?.size();
  return size && builder.values.box(Boxing.Integer, builder.requireRange(size, builder.values.small));
});

define(68, 1, (builder, [method, index], classIndex) => {
  const { values, graph, view } = builder;
  const shape = shapeOf(builder, classIndex);
  if (shape === undefined || shape.format < Format.Method) return undefined;
  const slots = new Indexed(builder, method, shape, ELEMENTS.get(Format.Indexable) as Elements);
  const header = builder.requireUnboxed(slots.load(values.smallInteger(1), Rep.Oop), Boxing.Integer);
  const [shift, mask] = view.image.isSpur
    ? [0, SPUR_LITERAL_COUNT_MASK]
    : [V3_LITERAL_COUNT_SHIFT, V3_LITERAL_COUNT_MASK];
  const count = values.compute(
    Wasm.I64And,
    values.compute(Wasm.I64ShrS, header, graph.integer(shift)),
    graph.integer(mask),
  );
  const position = values.compute(Wasm.I64Sub, builder.requireUnboxed(index, Boxing.Integer), graph.integer(1));
  const proof = builder.require(values.compare(Wasm.I64LeU, position, count));
  return slots.load(values.refine(index, proof, 0), Rep.Oop);
});

function text(builder: Builder, object: Node, classIndex: number): [Indexed, Range] | undefined {
  const indexed = Indexed.of(builder, object, classIndex);
  const range = indexed?.elements.range;
  if (indexed === undefined || range === undefined || (indexed.elements.shift > 0 && !builder.view.image.isSpur))
    return undefined;
  return [indexed, [0n, range[1] & 0x3fffffffn]];
}

define(63, 1, (builder, [object, index], classIndex) => {
  const found = text(builder, object, classIndex);
  return (
    found && builder.values.box(Boxing.Character, builder.requireRange(found[0].load(index, Rep.Integer), found[1]))
  );
});

define(64, 2, (builder, [object, index, value], classIndex) => {
  const found = text(builder, object, classIndex);
  found?.[0].store(index, builder.requireRange(builder.requireUnboxed(value, Boxing.Character), found[1]));
  return found && value;
});

define(238, 1, (builder, [object, index], classIndex) => {
  const indexed = builder.view.image.isSpur ? Indexed.of(builder, object, classIndex, SINGLE_FLOATS) : undefined;
  return indexed && builder.values.box(Boxing.Float, indexed.load(index, Rep.Float));
});

define(239, 2, (builder, [object, index, value], classIndex) => {
  const indexed = builder.view.image.isSpur ? Indexed.of(builder, object, classIndex, SINGLE_FLOATS) : undefined;
  indexed?.store(index, builder.requireUnboxed(value, Boxing.Float));
  return indexed && value;
});

/** The class that a receiver of this metaclass is, with the shape of its instances. */
function classToMake(
  builder: Builder,
  behavior: Node,
  metaclassIndex: number,
): (Shape & { index: number }) | undefined {
  const index =
    behavior.bare.kind === Kind.ClassObject ? behavior.bare.number : builder.view.soleInstanceOf(metaclassIndex);
  const shape = shapeOf(builder, index);
  return shape && shape.fixedSlots <= MOST_INLINE_SLOTS ? { ...shape, index } : undefined;
}

function requireClassObject(builder: Builder, behavior: Node, index: number): void {
  builder.require(
    builder.values.make(Kind.Same, Rep.Boolean, [behavior, builder.graph.floating(Kind.ClassObject, index)]),
  );
}

define(70, 0, (builder, [behavior], classIndex) => {
  const made = classToMake(builder, behavior, classIndex);
  if (made === undefined || made.format > Format.Fixed) return undefined;
  requireClassObject(builder, behavior, made.index);
  return builder.allocate(made.index, made.format, made.fixedSlots, []);
});

define(71, 1, (builder, [behavior, size], classIndex) => {
  const { values, graph } = builder;
  const made = classToMake(builder, behavior, classIndex);
  if (made === undefined || !ELEMENTS.has(made.format)) return undefined;
  requireClassObject(builder, behavior, made.index);
  const count = builder.requireRange(builder.requireUnboxed(size, Boxing.Integer), [0n, MOST_UNCHECKED_ELEMENTS]);
  const total = values.compute(Wasm.I64Add, count, graph.integer(made.fixedSlots));
  if (isConstant(total) && total.value >= 0 && total.value <= MOST_INLINE_SLOTS && made.format < Format.Weak) {
    return builder.allocate(made.index, made.format, Number(total.value), []);
  }
  const object = builder.callHelper("newSized", made.index | (made.format << FORMAT_SHIFT), [total]);
  return values.refine(object, graph.yes, made.index);
});

define(148, 0, (builder, [object], classIndex) => {
  const shape = shapeOf(builder, classIndex);
  if (shape === undefined || shape.format > Format.Fixed || shape.fixedSlots > MOST_INLINE_SLOTS) return undefined;
  const fields = Array.from({ length: shape.fixedSlots }, (_, index) => builder.values.loadSlot(object, index));
  return builder.allocate(classIndex, shape.format, shape.fixedSlots, fields);
});

/** An object gets its hash from the core, on first use. */
const identityHash: InlinePrimitive = (builder, [object], classIndex) => {
  const { values, graph } = builder;
  if (classIndex < ClassIndex.Forwarder) return undefined;
  const word = builder.pinned(Kind.LoadHashWord, Rep.Integer, [object]);
  const field = builder.requireRange(values.compute(Wasm.I64And, word, graph.integer(HASH_MASK | HINTS_CODE_BIT)), [
    1n,
    BigInt(HASH_MASK),
  ]);
  return values.box(
    Boxing.Integer,
    values.compute(Wasm.I64And, field, graph.integer(builder.view.image.isSpur ? HASH_MASK : 0xfff)),
  );
};
define(75, 0, identityHash);
define(175, 0, (builder, ...rest) => (builder.view.image.isSpur ? identityHash(builder, ...rest) : undefined));

define(110, 1, ({ values }, operands) =>
  values.box(Boxing.Boolean, values.make(Kind.Same, Rep.Boolean, [...operands])),
);

define(169, 1, ({ values, view }, operands) => {
  if (!view.image.isSpur) return undefined;
  return values.box(Boxing.Boolean, values.not(values.make(Kind.Same, Rep.Boolean, [...operands])));
});

define(111, 0, ({ graph }, _, classIndex) => graph.floating(Kind.ClassObject, classIndex));

const characterOf: InlinePrimitive = (builder, operands) => {
  if (!builder.view.image.isSpur) return undefined;
  const code = builder.requireUnboxed(operands.at(-1) as Node, Boxing.Integer);
  return builder.values.box(Boxing.Character, builder.requireRange(code, [0n, 0x3fffffffn]));
};
define(170, 0, characterOf);
define(170, 1, characterOf);

define(171, 0, (builder, [character], classIndex) => {
  if (classIndex !== ClassIndex.Character) return undefined;
  return builder.values.box(Boxing.Integer, builder.requireUnboxed(character, Boxing.Character));
});
