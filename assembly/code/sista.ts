// The bytecodes of Sista V1. A bytecode and the extensions before it count as one.

import { argumentCountOf } from "../memory/method";
import { isMethod, NIL, smallInteger } from "../memory/object";
import { characterObject } from "../memory/values";
import {
  Action,
  access,
  accessRemote,
  bytecode,
  jump,
  literal,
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
import { ClosureFlag } from "./instructions";
import { decodeSelfOrConstant } from "./v3";

const EXTEND_A = 224;
const EXTEND_B = 225;
const DIRECTED = 64;

export function decodeSista(): void {
  let extensionA: u32 = 0;
  let extensionB: i32 = 0;
  let hasExtensionB = false;
  let byte = nextByte();
  for (; byte === EXTEND_A || byte === EXTEND_B; byte = nextByte()) {
    if (byte === EXTEND_A) {
      extensionA = (extensionA << 8) | nextByte();
    } else {
      // Only the first extension carries a sign.
      extensionB = hasExtensionB ? (extensionB << 8) | nextByte() : (nextByte() as i8 as i32);
      hasExtensionB = true;
    }
  }
  if (byte < 224) decodeOneByte(byte, extensionB);
  else if (byte === 231) makeArray();
  else if (byte < 248) decodeTwoBytes(byte, nextByte(), extensionA, extensionB);
  else decodeThreeBytes(byte, extensionA, extensionB);
}

function decodeOneByte(byte: u32, extensionB: i32): void {
  if (byte < 16) push(Place.Field, byte);
  else if (byte < 32) push(Place.Global, byte & 15);
  else if (byte < 64) push(Place.Constant, byte & 31);
  else if (byte < 76) push(Place.Temporary, byte & 15);
  else if (byte < 80) decodeSelfOrConstant(Action.Push, byte & 3);
  else if (byte < 82) withConstant(Action.Push, smallInteger(byte & 1));
  else if (byte === 82) push(extensionB === 0 ? Place.Context : Place.Process, 0);
  else if (byte === 83) plain(Action.Duplicate);
  else if (byte < 88) plain(Action.Invalid);
  else if (byte < 92) decodeSelfOrConstant(Action.ReturnFromMethod, byte & 3);
  else if (byte === 92) access(Action.ReturnFromMethod, Place.Top, 0);
  else if (byte === 93) withConstant(Action.ReturnFromBlock, NIL);
  else if (byte === 94) access(Action.ReturnFromBlock, Place.Top, 0);
  else if (byte === 95) plain(Action.Nop);
  else if (byte < 128) sendSpecial(byte - 96);
  else if (byte < 176) send(Action.Send, byte & 15, (byte - 128) >> 4);
  else if (byte < 200) jump(Action.Jump + ((byte - 176) >> 3), (byte & 7) + 1);
  else if (byte < 216) storeInto(byte < 208 ? Place.Field : Place.Temporary, byte & 7, true);
  else if (byte === 216) plain(Action.Pop);
}

function decodeTwoBytes(byte: u32, operand: u32, extensionA: u32, extensionB: i32): void {
  const index = operand + (extensionA << 8);
  const signed = (operand as i32) + (extensionB << 8);
  if (byte === 226) push(Place.Field, index);
  else if (byte === 227) push(Place.Global, index);
  else if (byte === 228) push(Place.Constant, index);
  else if (byte === 229) push(Place.Temporary, operand);
  else if (byte === 232) withConstant(Action.Push, smallInteger((signed << 1) >> 1));
  // Compilers have used either extension for a character.
  else if (byte === 233) withConstant(Action.Push, characterObject((index + (extensionB << 8)) & 0x3fffffff));
  else if (byte === 234 || byte === 235) {
    const isDirected = byte === 235 && extensionB >= DIRECTED;
    const action = byte === 234 ? Action.Send : isDirected ? Action.SendDirected : Action.SendSuper;
    send(action, (operand >> 3) + (extensionA << 5), (operand & 7) + ((extensionB & (DIRECTED - 1)) << 3));
  } else if (byte >= 237 && byte <= 239) jump(Action.Jump + (byte - 237), signed);
  else if (byte === 240 || byte === 243) storeInto(Place.Field, index, byte === 240);
  else if (byte === 241 || byte === 244) storeInto(Place.Global, index, byte === 241);
  else if (byte === 242 || byte === 245) storeInto(Place.Temporary, operand, byte === 242);
}

function decodeThreeBytes(byte: u32, extensionA: u32, extensionB: i32): void {
  if (byte === 248) skipPrimitiveCall();
  else if (byte === 249) decodeFullClosure(nextByte() + (extensionA << 8), nextByte());
  else if (byte === 250) {
    const counts = nextByte();
    const argumentCount = (counts & 7) + ((extensionA & 15) << 3);
    makeClosure(argumentCount, ((counts >> 3) & 7) + ((extensionA >> 4) << 3), nextByte() + (extensionB << 8), 0);
  } else if (byte <= 253) accessRemote(byte - 251);
}

function decodeFullClosure(literalIndex: u32, operand: u32): void {
  const block = literal(literalIndex);
  if (block === 0 || !isMethod(block)) return;
  let flags = ClosureFlag.Full;
  if ((operand & 64) !== 0) flags |= ClosureFlag.NoOuterContext;
  if ((operand & 128) !== 0) flags |= ClosureFlag.ReceiverOnStack;
  makeClosure(argumentCountOf(block), operand & 63, 0, flags);
  bytecode.value = block;
}
