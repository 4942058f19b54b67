// The wasm for each node that computes a value. The tagging rules here mirror assembly/memory.

import { FRAME_OFFSET_MASK, Link } from "../../../assembly/execution/frame-layout.js";
import {
  CHARACTER_TAG,
  CLASS_INDEX_MASK,
  CLASS_TABLE,
  ClassIndex,
  FALSE_ADDRESS,
  FLOAT_TAG,
  FORMAT_SHIFT,
  Format,
  HEADER_BYTES,
  INTEGER_TAG,
  NIL_ADDRESS,
  OVERFLOW_SLOTS,
  READ_ONLY_BIT,
  Register,
  TAG_BITS,
  TAG_MASK,
  TRUE_ADDRESS,
} from "../../../assembly/memory/layout.js";
import { Boxing, Kind, type Node, type Range, Rep, Test } from "../graph.js";
import { EXPONENT_OFFSET, isConstant, type Values } from "../values.js";
import { Local, type Locals } from "./locals.js";
import { type HelperName, helperIndex } from "./module.js";
import { Wasm, WasmType } from "./opcodes.js";
import type { Writer } from "./writer.js";

const { I32, I64, F64 } = WasmType;
/** More nil slots than this are filled by a loop. */
const MOST_UNROLLED_STORES = 20;

export class Expressions {
  constructor(
    private readonly out: Writer,
    private readonly values: Values,
    private readonly locals: Locals,
  ) {}

  /** Leaves a value on the wasm stack. */
  push(value: Node): Writer {
    const node = value.bare;
    const local = this.locals.of(node);
    if (local !== undefined) return this.out.get(local);
    const user = this.out.writeFor(node);
    this.compute(node);
    this.out.writeFor(user);
    return this.out;
  }

  address(object: Node): Writer {
    return this.push(object).op(Wasm.I32WrapI64);
  }

  helper(name: HelperName): Writer {
    return this.out.call(helperIndex(name));
  }

  /** The address of the function's own frame. */
  frame(): Writer {
    return this.out
      .loadAt(Wasm.I32Load, Register.PageBase)
      .get(Local.Token)
      .i32(FRAME_OFFSET_MASK)
      .op(Wasm.I32And, Wasm.I32Add);
  }

  /** A local that holds the value until the next expression is pushed. */
  private held(value: Node): number {
    const local = this.locals.of(value.bare);
    if (local !== undefined) return local;
    const scratch = value.rep === Rep.Float ? Local.Float : Local.Word;
    this.push(value).set(scratch);
    return scratch;
  }

  tagOf(local: number, mask: number): Writer {
    return this.out.get(local).op(Wasm.I32WrapI64).i32(mask).op(Wasm.I32And);
  }

  private header(local: number): Writer {
    return this.out.get(local).op(Wasm.I32WrapI64).memory(Wasm.I32Load, 0);
  }

  classIndex(value: Node): Writer {
    const local = this.held(value);
    this.tagOf(local, TAG_MASK).if(I32);
    this.tagOf(local, TAG_MASK).else();
    return this.header(local).i32(CLASS_INDEX_MASK).op(Wasm.I32And).end();
  }

  /** Branches, rarely, to a label if a condition is false. */
  branchUnless(condition: Node, label: unknown): void {
    const node = condition.bare;
    const { out } = this;
    if (node.kind === Kind.Is && node.number >= ClassIndex.Forwarder && this.locals.of(node) === undefined) {
      const local = this.held(node.inputs[0]);
      this.tagOf(local, TAG_MASK).usually(false).branch(Wasm.BrIf, label);
      this.header(local).i32(CLASS_INDEX_MASK).op(Wasm.I32And).i32(node.number).op(Wasm.I32Ne);
    } else {
      this.push(node).op(Wasm.I32Eqz);
    }
    out.usually(false).branch(Wasm.BrIf, label);
  }

  elementAddress({ inputs: [object, position], size }: Node): Writer {
    this.address(object);
    return this.address(position).i32(size).op(Wasm.I32Shl, Wasm.I32Add);
  }

  compute(node: Node): void {
    const { out } = this;
    const { 0: first, 1: second } = node.inputs;
    switch (node.kind) {
      case Kind.Constant:
        if (node.rep === Rep.Float) out.f64(node.value as number);
        else if (node.rep === Rep.Boolean) out.i32(node.value as number);
        else out.i64(node.value);
        break;
      case Kind.Cell:
        out.loadAt(Wasm.I64Load, node.number);
        break;
      case Kind.ClassObject:
        out.loadAt(Wasm.I64Load32U, CLASS_TABLE + node.number * 4);
        break;
      case Kind.FrameMark:
        this.frame().i32(node.number).op(Wasm.I32Add, Wasm.I64ExtendI32U);
        this.tag(INTEGER_TAG);
        break;
      case Kind.FrameSlot:
        this.frame().memory(Wasm.I64Load, node.number * 8);
        break;
      case Kind.FrameClosure:
        this.frame().memory(Wasm.I64Load32U, Link.Closure);
        break;
      case Kind.FrameContext:
        this.frame().i32(node.number);
        this.helper("contextForCompiled");
        break;
      case Kind.Box:
        if (second !== undefined) this.push(second).op(Wasm.I64Eqz).if(I64);
        this.box(node, first);
        if (second === undefined) break;
        out.else();
        this.push(second).end();
        break;
      case Kind.Unbox:
        this.unbox(node.number, first);
        break;
      case Kind.Is:
        this.test(node.number, this.held(first));
        break;
      case Kind.Same:
        this.push(first);
        this.push(second).op(Wasm.I64Eq);
        break;
      case Kind.Fits:
        this.push(first);
        this.fits(first.range, node.bounds);
        break;
      case Kind.FitsImmediateFloat:
        this.push(first);
        this.packFloat().get(Local.Word).i64(EXPONENT_OFFSET).op(Wasm.I64Add).i64(1).op(Wasm.I64LeU, Wasm.I32Or);
        break;
      case Kind.IsMutable:
        this.address(first).memory(Wasm.I32Load, 0).i32(READ_ONLY_BIT).op(Wasm.I32And, Wasm.I32Eqz);
        break;
      case Kind.ClassOf:
        this.classIndex(first).i32(2).op(Wasm.I32Shl).memory(Wasm.I64Load32U, CLASS_TABLE);
        break;
      case Kind.SlotCount:
        this.slotCount(first);
        break;
      case Kind.ByteCount:
        this.byteCount(first, node.number);
        break;
      case Kind.Unary:
      case Kind.Binary:
      case Kind.Select:
        for (const input of node.inputs) this.push(input);
        out.op(node.kind === Kind.Select ? Wasm.Select : node.number);
        break;
      case Kind.LoadSlot:
        this.address(first).memory(Wasm.I64Load, HEADER_BYTES + node.number * 8);
        break;
      case Kind.LoadElement:
        this.elementAddress(node).memory(node.number, node.offset);
        if (node.number === Wasm.F32Load) out.op(Wasm.F64PromoteF32);
        break;
      case Kind.LoadHashWord:
        this.address(first).memory(Wasm.I64Load32U, 4);
        break;
      case Kind.Allocate:
        this.allocate(node);
        break;
      case Kind.Helper:
        out.i32(node.number);
        for (const input of node.inputs) this.push(input);
        this.helper(node.helper as HelperName);
        break;
      default:
        throw new Error(`no code for a ${Kind[node.kind]}`);
    }
  }

  private tag(tag: number): Writer {
    return this.out.i64(TAG_BITS).op(Wasm.I64Shl).i64(tag).op(Wasm.I64Add);
  }

  /** Tests the integer on the stack, which is known to lie in `range`. */
  private fits(range: Range, [least, most]: Range): Writer {
    const { out } = this;
    if (range[0] >= least) return out.i64(most).op(Wasm.I64LeS);
    if (range[1] <= most) return out.i64(least).op(Wasm.I64GeS);
    return out
      .i64(least)
      .op(Wasm.I64Sub)
      .i64(most - least)
      .op(Wasm.I64LeU);
  }

  /** Leaves the float on the stack packed in Local.Word, and whether that is a nonzero immediate float. */
  private packFloat(): Writer {
    this.out.op(Wasm.I64ReinterpretF64).i64(1).op(Wasm.I64Rotl).i64(EXPONENT_OFFSET).op(Wasm.I64Sub).tee(Local.Word);
    return this.out
      .i64(2)
      .op(Wasm.I64Sub)
      .i64((1n << 61n) - 2n)
      .op(Wasm.I64LtU);
  }

  private box(node: Node, raw: Node): void {
    const { out, values } = this;
    if (node.number === Boxing.Boolean) {
      out.i64(TRUE_ADDRESS).i64(FALSE_ADDRESS);
      this.push(raw).op(Wasm.Select);
    } else if (node.number === Boxing.Float) {
      this.boxFloat(this.held(raw));
    } else if (node.number === Boxing.Character && !values.view.image.isSpur) {
      this.address(raw).i32(3).op(Wasm.I32Shl).loadAt(Wasm.I32Load, Register.CharacterTable).op(Wasm.I32Add);
      out.memory(Wasm.I64Load, HEADER_BYTES);
    } else if (values.classOf(node) !== 0) {
      this.push(raw);
      this.tag(node.number === Boxing.Character ? CHARACTER_TAG : INTEGER_TAG);
    } else {
      const local = this.held(raw);
      out.get(local);
      this.fits(raw.range, values.small).if(I64).get(local);
      this.tag(INTEGER_TAG).else().get(local);
      this.helper("integerObject").end();
    }
  }

  private boxFloat(local: number): void {
    const { out } = this;
    if (!this.values.view.image.is64Bit) {
      this.takeObject(ClassIndex.BoxedFloat | (Format.Words << FORMAT_SHIFT), 0, 1);
      out
        .get(Local.Allocation)
        .get(local)
        .memory(Wasm.F64Store, HEADER_BYTES)
        .get(Local.Allocation)
        .op(Wasm.I64ExtendI32U);
      return;
    }
    out.get(local);
    this.packFloat().usually(true).if(I64).get(Local.Word);
    this.tag(FLOAT_TAG).else().get(local);
    this.helper("floatObject").end();
  }

  private unbox(boxing: Boxing, boxed: Node): void {
    const { out } = this;
    if (boxing === Boxing.Boolean) {
      this.push(boxed).i64(TRUE_ADDRESS).op(Wasm.I64Eq);
    } else if (boxing === Boxing.WideInteger) {
      this.wideValue(this.held(boxed));
    } else if (boxing !== Boxing.Float) {
      this.push(boxed).i64(TAG_BITS).op(Wasm.I64ShrS);
    } else if (!this.values.view.image.is64Bit) {
      this.address(boxed).memory(Wasm.F64Load, HEADER_BYTES);
    } else {
      const local = this.held(boxed);
      this.tagOf(local, FLOAT_TAG).usually(true).if(F64);
      out.get(local).i64(TAG_BITS).op(Wasm.I64ShrU).tee(Local.Word).i64(EXPONENT_OFFSET).op(Wasm.I64Add);
      out
        .get(Local.Word)
        .get(Local.Word)
        .i64(1)
        .op(Wasm.I64GtU, Wasm.Select)
        .i64(1)
        .op(Wasm.I64Rotr, Wasm.F64ReinterpretI64);
      out.else().get(local).op(Wasm.I32WrapI64).memory(Wasm.F64Load, HEADER_BYTES).end();
    }
  }

  /** The helper answers a value outside WIDE for anything but a wide integer. */
  private wideValue(local: number): void {
    this.tagOf(local, INTEGER_TAG).if(I64).get(local).i64(TAG_BITS).op(Wasm.I64ShrS).else().get(local);
    this.helper("wideValue").end();
  }

  private test(wanted: number, local: number): void {
    const { out } = this;
    if (wanted === ClassIndex.SmallInteger) {
      this.tagOf(local, INTEGER_TAG);
    } else if (wanted === Test.Boolean) {
      out
        .get(local)
        .i64(FALSE_ADDRESS)
        .op(Wasm.I64Sub)
        .i64(~(TRUE_ADDRESS - FALSE_ADDRESS))
        .op(Wasm.I64And, Wasm.I64Eqz);
    } else if (wanted > 0 && wanted < ClassIndex.Forwarder) {
      this.tagOf(local, TAG_MASK).i32(wanted).op(Wasm.I32Eq);
    } else {
      this.tagOf(local, TAG_MASK).if(I32);
      if (wanted === Test.Float) this.tagOf(local, FLOAT_TAG);
      else out.i32(0);
      out.else();
      this.header(local).i32(CLASS_INDEX_MASK).op(Wasm.I32And);
      out
        .i32(wanted === Test.Float ? ClassIndex.BoxedFloat : wanted)
        .op(Wasm.I32Eq)
        .end();
    }
  }

  /** Leaves the object's address in Local.Address. The word before an object can always be read. */
  private slotCount(object: Node): Writer {
    this.address(object).tee(Local.Address).i32(8).op(Wasm.I32Sub).memory(Wasm.I64Load32U, 0);
    this.out.get(Local.Address).memory(Wasm.I64Load8U, 7).tee(Local.Word);
    return this.out.get(Local.Word).i64(OVERFLOW_SLOTS).op(Wasm.I64Eq, Wasm.Select);
  }

  /** `shift` is log2 of the bytes in an element. */
  private byteCount(object: Node, shift: number): void {
    this.slotCount(object).i64(3).op(Wasm.I64Shl).get(Local.Address).memory(Wasm.I64Load8U, 3);
    this.out
      .i64(7 >> shift)
      .op(Wasm.I64And)
      .i64(shift)
      .op(Wasm.I64Shl, Wasm.I64Sub);
  }

  /** Leaves a new object, with only its header written, in Local.Allocation. Past eden's limit, the next poll is due. */
  private takeObject(low: number, high: number, slots: number): void {
    const { out } = this;
    const bytes = HEADER_BYTES + Math.max(slots, 1) * 8;
    out.loadAt(Wasm.I32Load, Register.EdenTop).tee(Local.Allocation).i32(bytes).op(Wasm.I32Add).tee(Local.Address);
    out.loadAt(Wasm.I32Load, Register.EdenLimit).op(Wasm.I32GtU).usually(false).if().i32(bytes);
    this.helper("allocateForCompiled").set(Local.Allocation).i32(0).set(Local.Fuel);
    out.else().i32(0).get(Local.Address).memory(Wasm.I32Store, Register.EdenTop).end();
    out
      .get(Local.Allocation)
      .i64((BigInt(slots) << 56n) | (BigInt(high) << 32n) | BigInt(low))
      .memory(Wasm.I64Store, 0);
  }

  /** No input allocates as it is pushed: such boxes have locals of their own. */
  private allocate({ number, hashWord, size, inputs }: Node): void {
    const { out } = this;
    this.takeObject(number, hashWord, size);
    const isLooped = size - inputs.length > MOST_UNROLLED_STORES;
    for (let slot = 0; slot < (isLooped ? inputs.length : size); slot++) {
      out.get(Local.Allocation);
      this.push(inputs[slot] ?? this.values.graph.nil).memory(Wasm.I64Store, HEADER_BYTES + slot * 8);
    }
    if (isLooped) {
      const label = {};
      out
        .i32((size - inputs.length) * 8)
        .set(Local.Address)
        .open(Wasm.Loop, label);
      out
        .get(Local.Allocation)
        .get(Local.Address)
        .op(Wasm.I32Add)
        .i64(NIL_ADDRESS)
        .memory(Wasm.I64Store, inputs.length * 8);
      out.get(Local.Address).i32(8).op(Wasm.I32Sub).tee(Local.Address).branch(Wasm.BrIf, label).end();
    }
    out.get(Local.Allocation).op(Wasm.I64ExtendI32U);
  }

  /** Whether storing this value can make an old object point to a young one. */
  mayBeYoung(value: Node): boolean {
    const node = value.bare;
    const classIndex = this.values.classOf(value);
    const isImmediate = classIndex !== 0 && classIndex < ClassIndex.Forwarder;
    return !isImmediate && !isConstant(node) && !(node.kind === Kind.Box && node.number === Boxing.Boolean);
  }
}
