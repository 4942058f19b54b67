// One bytecode, in terms that both sets share. The decoders fill the single instance.

import { literalAt, literalCount } from "../memory/method";
import { Oop } from "../memory/object";
import { Action, BytecodeField, Place } from "./actions";

export { Action, Place };

@unmanaged
export class Bytecode {
  value!: Oop;
  action!: Action;
  place!: Place;
  index!: u32;
  count!: u32;
  pops!: bool;
  closureFlags!: u32;
  /** Offsets from the first bytecode. */
  next!: u32;
  target!: u32;
}

export const bytecode = changetype<Bytecode>(memory.data(offsetof<Bytecode>(), 8));

assert(offsetof<Bytecode>("target") === BytecodeField.Target);

let method: Oop = 0;
let bytes: usize = 0;
let byteCount: u32 = 0;
let isSound = true;

export function beginDecoding(source: Oop, start: usize, count: u32): void {
  method = source;
  bytes = start;
  byteCount = count;
}

export function beginBytecode(offset: u32): void {
  bytecode.action = Action.Invalid;
  bytecode.next = offset;
  isSound = true;
}

/** A bytecode that ran off the method or named a missing literal is invalid. */
export function endBytecode(): void {
  if (!isSound) bytecode.action = Action.Invalid;
}

export function nextByte(): u32 {
  if (bytecode.next < byteCount) return load<u8>(bytes + bytecode.next++);
  isSound = false;
  return 0;
}

export function literal(index: u32): Oop {
  if (index < literalCount(method)) return literalAt(method, index);
  isSound = false;
  return 0;
}

export function plain(action: Action): void {
  bytecode.action = action;
}

/** For a Global or a Constant, the index is that of a literal. */
export function access(action: Action, place: Place, index: u32): void {
  bytecode.action = action;
  bytecode.place = place;
  bytecode.index = index;
  if (place === Place.Global || place === Place.Constant) bytecode.value = literal(index);
}

export function push(place: Place, index: u32): void {
  access(Action.Push, place, index);
}

export function storeInto(place: Place, index: u32, pops: bool): void {
  access(Action.Store, place, index);
  bytecode.pops = pops;
}

export function withConstant(action: Action, value: Oop): void {
  bytecode.action = action;
  bytecode.place = Place.Constant;
  bytecode.value = value;
}

/** Kind 0 pushes, 1 stores, and 2 stores and pops. Both sets lay the two operand bytes out alike. */
export function accessRemote(kind: u32): void {
  if (kind === 0) push(Place.Remote, nextByte());
  else storeInto(Place.Remote, nextByte(), kind === 2);
  bytecode.count = nextByte();
}

export function makeArray(): void {
  const operand = nextByte();
  bytecode.action = Action.MakeArray;
  bytecode.count = operand & 127;
  bytecode.pops = operand > 127;
}

export function makeClosure(argumentCount: u32, copiedCount: u32, bodyBytes: u32, flags: u32): void {
  bytecode.action = Action.MakeClosure;
  bytecode.index = argumentCount;
  bytecode.count = copiedCount;
  bytecode.closureFlags = flags;
  bytecode.target = bytecode.next + bodyBytes;
}

export function send(action: Action, literalIndex: u32, argumentCount: u32): void {
  bytecode.action = action;
  bytecode.value = literal(literalIndex);
  bytecode.count = argumentCount;
}

export function sendSpecial(index: u32): void {
  bytecode.action = Action.SendSpecial;
  bytecode.index = index;
}

export function jump(action: Action, distance: i32): void {
  bytecode.action = action;
  bytecode.target = bytecode.next + distance;
}

/** The primitive has run, or never will, by the time that its bytecode is reached. */
export function skipPrimitiveCall(): void {
  nextByte();
  plain(nextByte() < 128 ? Action.Nop : Action.Invalid);
}
