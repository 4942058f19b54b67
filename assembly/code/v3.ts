// The bytecodes of Squeak V3, with the closure extensions.

import { FALSE, NIL, smallInteger, TRUE } from "../memory/object";
import {
  Action,
  access,
  accessRemote,
  jump,
  makeArray,
  makeClosure,
  nextByte,
  Place,
  plain,
  push,
  send,
  sendSpecial,
  skipPrimitiveCall,
  storeInto,
  withConstant,
} from "./bytecode";

export function decodeV3(): void {
  const byte = nextByte();
  if (byte < 16) push(Place.Field, byte);
  else if (byte < 32) push(Place.Temporary, byte & 15);
  else if (byte < 64) push(Place.Constant, byte & 31);
  else if (byte < 96) push(Place.Global, byte & 31);
  else if (byte < 104) storeInto(Place.Field, byte & 7, true);
  else if (byte < 112) storeInto(Place.Temporary, byte & 7, true);
  else if (byte < 116) decodeSelfOrConstant(Action.Push, byte & 3);
  else if (byte < 120) withConstant(Action.Push, smallInteger((byte as i64) - 117));
  else if (byte < 124) decodeSelfOrConstant(Action.ReturnFromMethod, byte & 3);
  else if (byte < 144) decodeSingle(byte);
  else if (byte < 152) jump(Action.Jump, (byte & 7) + 1);
  else if (byte < 160) jump(Action.JumpIfFalse, (byte & 7) + 1);
  else if (byte < 168) jump(Action.Jump, (((byte & 7) - 4) << 8) + nextByte());
  else if (byte < 176) jump(byte < 172 ? Action.JumpIfTrue : Action.JumpIfFalse, ((byte & 3) << 8) + nextByte());
  else if (byte < 208) sendSpecial(byte - 176);
  else send(Action.Send, byte & 15, (byte - 208) >> 4);
}

/** Self, true, false and nil, in the order that both sets use. */
export function decodeSelfOrConstant(action: Action, which: u32): void {
  if (which === 0) access(action, Place.Receiver, 0);
  else withConstant(action, which === 1 ? TRUE : which === 2 ? FALSE : NIL);
}

function decodeSingle(byte: u32): void {
  if (byte === 124) access(Action.ReturnFromMethod, Place.Top, 0);
  else if (byte === 125) access(Action.ReturnFromBlock, Place.Top, 0);
  else if (byte >= 128 && byte <= 130) decodeExtendedAccess(byte, nextByte());
  else if (byte === 131) decodeExtendedSend(Action.Send, 5);
  else if (byte === 132) decodeDoubleExtended(nextByte(), nextByte());
  else if (byte === 133) decodeExtendedSend(Action.SendSuper, 5);
  else if (byte === 134) decodeExtendedSend(Action.Send, 6);
  else if (byte === 135) plain(Action.Pop);
  else if (byte === 136) plain(Action.Duplicate);
  else if (byte === 137) push(Place.Context, 0);
  else if (byte === 138) makeArray();
  else if (byte === 139) skipPrimitiveCall();
  else if (byte >= 140 && byte <= 142) accessRemote(byte - 140);
  else if (byte === 143) {
    const counts = nextByte();
    makeClosure(counts & 15, counts >> 4, (nextByte() << 8) | nextByte(), 0);
  }
}

function decodeExtendedAccess(byte: u32, operand: u32): void {
  const kind = operand >> 6;
  const place = kind === 0 ? Place.Field : kind === 1 ? Place.Temporary : kind === 2 ? Place.Constant : Place.Global;
  if (byte === 128) push(place, operand & 63);
  else if (place !== Place.Constant) storeInto(place, operand & 63, byte === 130);
}

function decodeExtendedSend(action: Action, literalBits: u32): void {
  const operand = nextByte();
  send(action, operand & ((1 << literalBits) - 1), operand >> literalBits);
}

function decodeDoubleExtended(operand: u32, index: u32): void {
  const kind = operand >> 5;
  if (kind < 2) send(kind === 0 ? Action.Send : Action.SendSuper, index, operand & 31);
  else if (kind < 5) push(kind === 2 ? Place.Field : kind === 3 ? Place.Constant : Place.Global, index);
  else storeInto(kind === 7 ? Place.Global : Place.Field, index, kind === 6);
}
