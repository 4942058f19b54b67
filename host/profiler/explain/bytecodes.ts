// Lists a method's bytecodes, as the core's own decoders read them.

import { Action, BytecodeField, Place } from "../../../assembly/code/actions.js";
import { CodeField, MAP_ENTRY_BYTES } from "../../../assembly/code/instructions.js";
import { SLOT_BYTES, Special } from "../../../assembly/memory/layout.js";
import type { Address, Oop } from "../../vm/heap.js";
import { columns } from "../columns.js";
import type { Reader } from "./reader.js";

interface Bytecode {
  /** These three count from the first bytecode. */
  offset: number;
  next: number;
  target: number;
  action: Action;
  place: Place;
  index: number;
  count: number;
  pops: boolean;
  /** Read only where the bytecode has one: the record keeps that of an earlier bytecode. */
  value(): Oop;
}

const OFFSET_MASK = 0xffffff;

function bytesOf({ vm: { core, heap } }: Reader, method: Address): Uint8Array {
  return heap.bytes(method).subarray((core.methodLiteralCount(method) + 1) * SLOT_BYTES);
}

/** Good until the next one is decoded. */
function decode({ vm, view }: Reader, method: Address, offset: number): Bytecode {
  const record = vm.core.decodeBytecode(method, offset);
  const field = (which: BytecodeField): number => view.word(record + which);
  return {
    offset,
    next: field(BytecodeField.Next),
    target: field(BytecodeField.Target),
    action: field(BytecodeField.Action),
    place: field(BytecodeField.Place),
    index: field(BytecodeField.Index),
    count: field(BytecodeField.Count),
    pops: view.byte(record + BytecodeField.Pops) !== 0,
    value: () => vm.heap.read(record + BytecodeField.Value),
  };
}

const isJump = (action: Action): boolean => action >= Action.Jump && action <= Action.JumpIfFalse;

/** A method may end in bytes that say where its source is, so this stops where nothing leads further. */
function* bytecodesOf(reader: Reader, method: Address): Generator<Bytecode> {
  const { length } = bytesOf(reader, method);
  for (let offset = 0, furthest = 0; offset <= furthest && offset < length;) {
    const bytecode = decode(reader, method, offset);
    const { action, next, target } = bytecode;
    yield bytecode;
    if (isJump(action) || action === Action.MakeClosure) furthest = Math.max(furthest, target);
    const goesOn = action !== Action.Invalid && action !== Action.Jump && action < Action.ReturnFromMethod;
    if (goesOn) furthest = Math.max(furthest, next);
    offset = Math.max(next, offset + 1);
  }
}

/** The bytecodes that were translated into a piece of code: those of the blocks inside it are not. */
export function bytecodeCountOf(reader: Reader, code: number): number {
  const { view } = reader;
  if (view.isStale(code)) return 0;
  let count = 0;
  let end = 0;
  for (let index = 0; index < view.field(code, CodeField.InstructionCount); index++) {
    end = Math.max(end, bytecodeOffsetAfter(reader, code, index));
  }
  for (let offset = view.field(code, CodeField.StartOffset); offset < end; count++) {
    const { action, next, target } = decode(reader, reader.methodOf(code), offset);
    offset = Math.max(action === Action.MakeClosure ? target : next, offset + 1);
  }
  // A method that only answers a field or a constant is not translated from its bytecodes.
  return Math.max(count, 1);
}

function bytecodeOffsetAfter({ view }: Reader, code: number, index: number): number {
  return view.word(view.field(code, CodeField.Map) + index * MAP_ENTRY_BYTES + 4) & OFFSET_MASK;
}

function placeOf(reader: Reader, { place, index, count, value }: Bytecode): string {
  const words: Record<Place, () => string> = {
    [Place.Top]: () => "top",
    [Place.Receiver]: () => "self",
    [Place.Constant]: () => reader.literal(value()),
    [Place.Field]: () => `field ${index}`,
    [Place.Temporary]: () => `temporary ${index}`,
    [Place.Global]: () => reader.variable(value()) ?? "a nameless variable",
    [Place.Remote]: () => `element ${index} of temporary ${count}`,
    [Place.Context]: () => "thisContext",
    [Place.Process]: () => "thisProcess",
  };
  return words[place]();
}

function describe(reader: Reader, bytecode: Bytecode): string {
  const { action, index, count, pops, next, target, value } = bytecode;
  const { heap } = reader.vm;
  const place = (): string => placeOf(reader, bytecode);
  const body = target > next ? `, body up to ${target}` : "";
  const words: Record<Action, () => string> = {
    [Action.Invalid]: () => "(invalid)",
    [Action.Nop]: () => "nothing",
    [Action.Push]: () => `push ${place()}`,
    [Action.Store]: () => `${pops ? "pop" : "store"} into ${place()}`,
    [Action.Pop]: () => "pop",
    [Action.Duplicate]: () => "duplicate",
    [Action.MakeArray]: () => `${pops ? "pop into" : "push"} a new Array of ${count}`,
    [Action.MakeClosure]: () => `push a closure that copies ${count}${body}`,
    [Action.Send]: () => `send ${reader.literal(value())}`,
    [Action.SendSuper]: () => `send super ${reader.literal(value())}`,
    [Action.SendDirected]: () => `send directed super ${reader.literal(value())}`,
    [Action.SendSpecial]: () => `send ${reader.literal(heap.slot(heap.special(Special.SpecialSelectors), index * 2))}`,
    [Action.Jump]: () => `jump to ${target}`,
    [Action.JumpIfTrue]: () => `jump to ${target} if true`,
    [Action.JumpIfFalse]: () => `jump to ${target} if false`,
    [Action.ReturnFromMethod]: () => `return ${place()}`,
    [Action.ReturnFromBlock]: () => `return ${place()} from the block`,
  };
  return words[action]();
}

export function listBytecodes(reader: Reader, method: Address): string[] {
  const bytes = bytesOf(reader, method);
  const rows = Array.from(bytecodesOf(reader, method), (each) => {
    const hex = Array.from(bytes.subarray(each.offset, each.next), (byte) => byte.toString(16).padStart(2, "0"));
    return [`${each.offset}`, hex.join(" "), describe(reader, each)];
  });
  const primitive = reader.vm.core.methodPrimitive(method);
  return [...(primitive === 0 ? [] : [`primitive ${primitive}`]), ...columns(rows, 1)];
}
