// Verification: follows every path from a starting point, to find the depth of the stack at each
// bytecode and the targets of jumps. It fails if a path leaves the method, the stack or the temporaries.

import { Fault, stop } from "../faults";
import { oldTop, reserveMemory } from "../memory/allocation";
import { isSpur } from "../memory/format";
import { Special } from "../memory/layout";
import { bytecodeCount, bytecodesOf, temporaryCountOf, usesSistaBytecodes } from "../memory/method";
import { FALSE, hasSlots, isSmallInteger, Oop, slotOf, smallIntegerValue, TRUE } from "../memory/object";
import { specialObject } from "../memory/roots";
import { spells } from "../primitives/table";
import { Action, beginBytecode, beginDecoding, bytecode, endBytecode, Place } from "./bytecode";
import { ClosureFlag } from "./instructions";
import { decodeSista } from "./sista";
import { decodeV3 } from "./v3";

export const DEEPEST_FRAME: u32 = 250;
/** Room to use each of the 32,767 literals that a method can have. Its code must stay within 24-bit offsets. */
const LONGEST_METHOD: u32 = 1 << 18;
const BLOCK_COPY_INDEX = 24;
/** Scratch space for each bytecode: its Point, a place in the work list, and its share of the map. */
const SCRATCH_PER_BYTECODE: u32 = 96;

/** What is known at one bytecode offset. */
@unmanaged
export class Point {
  /** The slots in use, the receiver's included; 0 if no path comes here. */
  depth!: u8;
  isTarget!: bool;
  /** The translator's: the instruction's address once it is placed, and until then the jumps that wait for it. */
  address!: usize;
  waitingJumps!: usize;
}

export let methodBytes: u32 = 0;
export let deepest: u32 = 0;
export let copiesBlocks = false;
export let makesClosures = false;
let isSista = false;
let homeTemporaries: u32 = 0;
let points: usize = 0;
let workList: usize = 0;
let workTop: usize = 0;

export function pointAt(offset: u32): Point {
  return changetype<Point>(points + offset * offsetof<Point>());
}

/** Scratch space that is free while the points are in use. */
export function spareScratch(): usize {
  return workList;
}

export function specialSelector(index: u32): Oop {
  return slotOf(specialObject(Special.SpecialSelectors), index << 1);
}

export function decode(offset: u32): void {
  beginBytecode(offset);
  if (isSista) decodeSista();
  else decodeV3();
  endBytecode();
  if (bytecode.action !== Action.SendSpecial) return;
  const selectors = specialObject(Special.SpecialSelectors);
  const place = (bytecode.index << 1) + 1;
  if (hasSlots(selectors, place + 1) && isSmallInteger(slotOf(selectors, place))) {
    bytecode.count = smallIntegerValue(slotOf(selectors, place)) as u32;
  } else {
    bytecode.action = Action.Invalid;
  }
}

export function isBlockCopy(): bool {
  if (isSpur || bytecode.action !== Action.SendSpecial || bytecode.index !== BLOCK_COPY_INDEX) return false;
  return bytecode.count === 1 && spells(specialSelector(BLOCK_COPY_INDEX), "blockCopy:");
}

export function isConditionalJump(): bool {
  return bytecode.action === Action.JumpIfTrue || bytecode.action === Action.JumpIfFalse;
}

/**
 * Decodes what runs at `offset`, as `and:` and `or:` are best run: a jump forward to a conditional jump
 * is that conditional jump, and a Boolean pushed for one is a plain jump. Answers whether it did so.
 */
export function decodeThreaded(offset: u32): bool {
  decode(offset);
  const pushesConstant = bytecode.action === Action.Push && bytecode.place === Place.Constant;
  const pushed = pushesConstant ? bytecode.value : 0;
  const jumpsForward = bytecode.action === Action.Jump && bytecode.target > offset;
  if (!jumpsForward && pushed !== TRUE && pushed !== FALSE) return false;
  let following = jumpsForward ? bytecode.target : bytecode.next;
  decode(following);
  if (!jumpsForward && bytecode.action === Action.Jump && bytecode.target > following) {
    following = bytecode.target;
    decode(following);
  }
  if (!isConditionalJump() || bytecode.target <= following) {
    decode(offset);
    return false;
  }
  if (jumpsForward) return true;
  if ((pushed === TRUE) !== (bytecode.action === Action.JumpIfTrue)) bytecode.target = bytecode.next;
  bytecode.action = Action.Jump;
  return true;
}

/** A classic block names the temporaries of its home, not its own slots. */
export function verify(method: Oop, offset: u32, depth: u32, isClassicBlock: bool): bool {
  methodBytes = min(bytecodeCount(method), LONGEST_METHOD);
  isSista = usesSistaBytecodes(method);
  homeTemporaries = isClassicBlock ? temporaryCountOf(method) : 0;
  beginDecoding(method, bytecodesOf(method), methodBytes);
  if (!reserveMemory((oldTop as u64) + (methodBytes + 16) * SCRATCH_PER_BYTECODE)) stop(Fault.OutOfMemory);
  points = oldTop;
  workList = changetype<usize>(pointAt(methodBytes + 1));
  memory.fill(points, 0, workList - points);
  workTop = workList;
  deepest = depth;
  copiesBlocks = false;
  makesClosures = false;
  if (!reach(offset, depth, true)) return false;
  while (workTop > workList) {
    workTop -= 4;
    if (!verifyBytecode(load<u32>(workTop), isClassicBlock)) return false;
  }
  return true;
}

// Some compilers leave an extra value on one path. The first path to arrive then decides the depth, and
// the translator sends the others on to a translation of their own.
function reach(offset: u32, depth: u32, isTarget: bool): bool {
  if (offset > methodBytes || depth > DEEPEST_FRAME) return false;
  const point = pointAt(offset);
  if (isTarget) point.isTarget = true;
  deepest = max(deepest, depth);
  if ((point.depth as u32) === depth) return true;
  if (point.depth !== 0) {
    point.isTarget = true;
    return true;
  }
  point.depth = depth as u8;
  store<u32>(workTop, offset);
  workTop += 4;
  return true;
}

function verifyBytecode(offset: u32, isClassicBlock: bool): bool {
  const wasThreaded = decodeThreaded(offset);
  const depth = pointAt(offset).depth as u32;
  const action = bytecode.action;
  // An invalid bytecode is an error only if it runs: old compilers leave jumps to the end of a method.
  if (action === Action.Invalid) return true;
  if (popCount() >= depth) return false;
  const after = depth - popCount() + pushCount();
  if (action === Action.Push || action === Action.Store) {
    const temporaries = isClassicBlock ? homeTemporaries : depth - 1;
    if (bytecode.place === Place.Temporary && bytecode.index >= temporaries) return false;
    if (bytecode.place === Place.Remote && (isClassicBlock || bytecode.count >= temporaries)) return false;
  }
  if (isBlockCopy()) copiesBlocks = true;
  if (action === Action.ReturnFromMethod || action === Action.ReturnFromBlock) return true;
  if (action === Action.Jump) return reach(bytecode.target, after, true);
  if (isConditionalJump()) {
    return bytecode.target > offset && reach(bytecode.target, after, true) && reach(bytecode.next, after, wasThreaded);
  }
  if (action !== Action.MakeClosure) return reach(bytecode.next, after, false);
  makesClosures = true;
  return bytecode.target >= bytecode.next && reach(bytecode.target, after, false);
}

export function popCount(): u32 {
  switch (bytecode.action) {
    case Action.Store:
    case Action.Pop:
    case Action.Duplicate:
    case Action.JumpIfTrue:
    case Action.JumpIfFalse:
      return 1;
    case Action.MakeArray:
      return bytecode.pops ? bytecode.count : 0;
    case Action.MakeClosure:
      return min(bytecode.count, DEEPEST_FRAME) + ((bytecode.closureFlags & ClosureFlag.ReceiverOnStack) !== 0 ? 1 : 0);
    case Action.Send:
    case Action.SendSuper:
    case Action.SendSpecial:
      return min(bytecode.count, DEEPEST_FRAME) + 1;
    case Action.SendDirected:
      return bytecode.count + 2;
    case Action.ReturnFromMethod:
    case Action.ReturnFromBlock:
      return bytecode.place === Place.Top ? 1 : 0;
    default:
      return 0;
  }
}

function pushCount(): u32 {
  const action = bytecode.action;
  if (action === Action.Store) return bytecode.pops ? 0 : 1;
  if (action === Action.Duplicate) return 2;
  return action === Action.Push || (action >= Action.MakeArray && action <= Action.SendSpecial) ? 1 : 0;
}

/** For `decode` outside a translation. */
export function beginReading(method: Oop): void {
  isSista = usesSistaBytecodes(method);
  beginDecoding(method, bytecodesOf(method), bytecodeCount(method));
}

/** Bytecodes vary in length, so the one that ends at `offset` is found by reading from the start. */
export function offsetOfBytecodeBefore(method: Oop, offset: u32): u32 {
  beginReading(method);
  let start: u32 = 0;
  for (decode(0); bytecode.next < offset && bytecode.next > start; decode(start)) start = bytecode.next;
  return start;
}
