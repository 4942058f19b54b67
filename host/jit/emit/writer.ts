// Writes WebAssembly bytes.

import type { Node } from "../graph.js";
import { Wasm, WasmType } from "./opcodes.js";

const encoder = new TextEncoder();
const floatBytes = new DataView(new ArrayBuffer(8));

export class Writer {
  readonly bytes: number[] = [];
  /** The offset of each branch whose usual way is known, and whether it is usually taken. */
  readonly hints: { offset: number; isTaken: boolean }[] = [];
  private readonly labels: unknown[] = [];

  /** For `explain`: the node that the code from each offset on was written for. The exits have none. */
  origins: [number, Node | undefined][] | undefined;

  /** Answers the node that was being written before. */
  writeFor(node: Node | undefined): Node | undefined {
    const before = this.origins?.at(-1)?.[1];
    this.origins?.push([this.bytes.length, node]);
    return before;
  }

  op(first: number, second?: number, third?: number): this {
    this.bytes.push(first);
    if (second !== undefined) this.bytes.push(second);
    if (third !== undefined) this.bytes.push(third);
    return this;
  }

  raw(bytes: ArrayLike<number>): this {
    for (let index = 0; index < bytes.length; index++) this.bytes.push(bytes[index]);
    return this;
  }

  unsigned(value: number): this {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    this.bytes.push(rest);
    return this;
  }

  private signed(value: number): this {
    let rest = value;
    for (; rest < -64 || rest > 63; rest >>= 7) this.bytes.push((rest & 0x7f) | 0x80);
    this.bytes.push(rest & 0x7f);
    return this;
  }

  i32(value: number): this {
    return this.op(Wasm.I32Const).signed(value | 0);
  }

  i64(value: bigint | number): this {
    this.op(Wasm.I64Const);
    const near = Number(value);
    if (near >= -0x40000000 && near <= 0x40000000) return this.signed(near);
    let rest = BigInt.asIntN(64, BigInt(value));
    for (; rest < -0x40000000n || rest > 0x40000000n; rest >>= 7n) this.bytes.push(Number(rest & 0x7fn) | 0x80);
    return this.signed(Number(rest));
  }

  f64(value: number): this {
    floatBytes.setFloat64(0, value, true);
    return this.op(Wasm.F64Const).raw(new Uint8Array(floatBytes.buffer));
  }

  get(local: number): this {
    return this.op(Wasm.LocalGet).unsigned(local);
  }

  set(local: number): this {
    return this.op(Wasm.LocalSet).unsigned(local);
  }

  tee(local: number): this {
    return this.op(Wasm.LocalTee).unsigned(local);
  }

  /** A load or a store. */
  memory(opcode: Wasm, offset: number): this {
    return this.op(opcode, 0).unsigned(offset);
  }

  loadAt(opcode: Wasm, address: number): this {
    return this.i32(0).memory(opcode, address);
  }

  call(index: number): this {
    return this.op(Wasm.Call).unsigned(index);
  }

  /** Says which way the next `if` or `br_if` usually goes, so that the engine keeps the other out of the way. */
  usually(isTaken: boolean): this {
    this.hints.push({ offset: this.bytes.length, isTaken });
    return this;
  }

  /** Any value can be the label that branches name. */
  open(opcode: Wasm.Block | Wasm.Loop | Wasm.If, label?: unknown, type: WasmType = WasmType.None): this {
    this.labels.push(label);
    return this.op(opcode, type);
  }

  if(type: WasmType = WasmType.None): this {
    return this.open(Wasm.If, undefined, type);
  }

  else(): this {
    return this.op(Wasm.Else);
  }

  end(): this {
    this.labels.pop();
    return this.op(Wasm.End);
  }

  branch(opcode: Wasm.Br | Wasm.BrIf, label: unknown): this {
    const index = this.labels.lastIndexOf(label);
    if (index < 0) throw new Error("a branch names a label that is not open");
    return this.op(opcode).unsigned(this.labels.length - 1 - index);
  }

  name(text: string): this {
    return this.sized(encoder.encode(text));
  }

  sized(bytes: ArrayLike<number>): this {
    return this.unsigned(bytes.length).raw(bytes);
  }

  vector<Item>(items: readonly Item[], write: (item: Item, index: number) => void): this {
    this.unsigned(items.length);
    items.forEach(write);
    return this;
  }

  section(id: number, write: (body: Writer) => void): this {
    const body = new Writer();
    write(body);
    return this.op(id).sized(body.bytes);
  }
}
