// Making and starting blocks. A closure has no field for its translated code, so until someone asks
// for its identity hash, the hash field of its header names that code.

import { blockCode } from "../code/codes";
import { ClosureFlag, ClosureWord, CODE_ALIGNMENT_BITS, CodeFlag, CodeKind } from "../code/instructions";
import { Code, codeAt, countAt, NO_CODE, slotAt } from "../code/records";
import { noteStarted } from "../code/targets";
import { allocate, newPointers } from "../memory/allocation";
import { hashField, setHashField } from "../memory/hash";
import {
  BlockContextSlot,
  ClassIndex,
  ClosureSlot,
  CODE_START,
  ContextSlot,
  Format,
  FullClosureSlot,
  HASH_MASK,
  HINTS_CODE_BIT,
  OVERFLOW_SLOTS,
} from "../memory/layout";
import { argumentCountOf, initialPcOf, temporaryCountOf } from "../memory/method";
import {
  classIndexOf,
  hasSlots,
  isClosure,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setRawSlot,
  setSlot,
  slotAddress,
  slotCount,
  slotOf,
  smallInteger,
  smallIntegerValue,
} from "../memory/object";
import { Answer } from "../status";
import { contextCapacity, contextOf, copySlots, fieldsAreInPlace, isWholeContext } from "./contexts";
import { callerIp, frameClosure, setFrameClosure, setFrameContext } from "./stack";

const MOST_COPIED_VALUES: u32 = 128;
const MOST_ARGUMENTS: u64 = 32;

function isFull(closure: Oop): bool {
  return classIndexOf(closure) === ClassIndex.FullBlockClosure;
}

function hintFor(code: Code): u32 {
  return HINTS_CODE_BIT | ((changetype<u32>(code) - CODE_START) >> CODE_ALIGNMENT_BITS);
}

export function makeClosure(frame: usize, ip: usize): Oop {
  const flags = load<u32>(ip, ClosureWord.Flags);
  const isFullBlock = (flags & ClosureFlag.Full) !== 0;
  const first = isFullBlock ? FullClosureSlot.FirstCopied : ClosureSlot.FirstCopied;
  const outer = (flags & ClosureFlag.NoOuterContext) !== 0 ? NIL : contextOf(frame, ip);
  const classIndex = isFullBlock ? ClassIndex.FullBlockClosure : ClassIndex.BlockClosure;
  const closure = allocate(classIndex, Format.FixedAndIndexable, first + countAt(ip));
  setRawSlot(closure, ClosureSlot.OuterContext, outer);
  setRawSlot(closure, ClosureSlot.Start, load<Oop>(load<u32>(ip, ClosureWord.Start)));
  setRawSlot(closure, ClosureSlot.ArgumentCount, smallInteger(load<u32>(ip, ClosureWord.ArgumentCount)));
  if ((flags & ClosureFlag.ReceiverOnStack) !== 0) {
    copySlots(slotAddress(closure, FullClosureSlot.Receiver), frame + slotAt(ip), countAt(ip) + 1);
    return closure;
  }
  if (isFullBlock) setRawSlot(closure, FullClosureSlot.Receiver, load<Oop>(frame));
  copySlots(slotAddress(closure, first), frame + slotAt(ip), countAt(ip));
  const code = load<Code | null>(ip, ClosureWord.Code);
  // Reading the new header back would stall.
  const size = min<u32>(first + countAt(ip), OVERFLOW_SLOTS);
  if (code !== null && !code.isStale) store<u32>(closure as usize, (size << 24) | hintFor(code), 4);
  else learnBlock(closureCode(closure), ip, ClosureWord.Code);
  return closure;
}

/** Keeps a block's code in a word of the instruction that made the block. */
export function learnBlock(code: Code | null, ip: usize, word: usize): void {
  if (code === null || code.classIndex !== codeAt(ip).classIndex) return;
  store<Code>(ip + word, code);
  if (!codeAt(ip).has(CodeFlag.Resumes)) code.parent = codeAt(ip);
}

/** Null unless this is a sound closure. */
export function closureCode(closure: Oop): Code | null {
  if (!isClosure(closure)) return null;
  const code = hintedCode(closure);
  return code !== NO_CODE && code.classIndex === classIndexOf(closureReceiver(closure))
    ? code
    : findClosureCode(closure);
}

export function hintedCode(closure: Oop): Code {
  const high = load<u32>(closure as usize, 4);
  if ((high & HINTS_CODE_BIT) === 0) return NO_CODE;
  return changetype<Code>(CODE_START + ((high & HASH_MASK) << CODE_ALIGNMENT_BITS));
}

function closureReceiver(closure: Oop): Oop {
  if (isFull(closure)) return slotOf(closure, FullClosureSlot.Receiver);
  return slotOf(slotOf(closure, ClosureSlot.OuterContext), ContextSlot.Receiver);
}

function findClosureCode(closure: Oop): Code | null {
  const first: u32 = isFull(closure) ? FullClosureSlot.FirstCopied : ClosureSlot.FirstCopied;
  if (!hasSlots(closure, first) || slotCount(closure) - first > MOST_COPIED_VALUES) return null;
  const outer = slotOf(closure, ClosureSlot.OuterContext);
  if (!isFull(closure) && !isWholeContext(outer)) return null;
  const start = slotOf(closure, ClosureSlot.Start);
  const method = isFull(closure) ? start : slotOf(outer, ContextSlot.Method);
  const given = rawSlot(closure, ClosureSlot.ArgumentCount);
  if (!isMethod(method) || !isArgumentCount(given)) return null;
  const offset = isFull(closure) ? 0 : offsetOfPc(method, start);
  const count = smallIntegerValue(given) as u32;
  if (offset < 0 || (isFull(closure) && argumentCountOf(method) !== count)) return null;
  const kind = isFull(closure) ? CodeKind.FullClosure : CodeKind.Closure;
  const code = blockCode(
    method,
    classIndexOf(closureReceiver(closure)),
    kind,
    offset,
    count,
    slotCount(closure) - first,
  );
  if (hashField(closure) === 0) setHashField(closure, hintFor(code));
  return code;
}

function isArgumentCount(oop: Oop): bool {
  return isSmallInteger(oop) && (smallIntegerValue(oop) as u64) <= MOST_ARGUMENTS;
}

/** Negative unless the pc is a number in range. */
function offsetOfPc(method: Oop, pc: Oop): i32 {
  const offset = smallIntegerValue(pc) - initialPcOf(method);
  return isSmallInteger(pc) && (offset as u64) <= 0xffffff ? (offset as i32) : -1;
}

/** Null unless this is a sound BlockContext. */
export function classicBlockCode(block: Oop): Code | null {
  if (classIndexOf(block) !== ClassIndex.BlockContext || !isWholeContext(block)) return null;
  const home = slotOf(block, BlockContextSlot.Home);
  const given = rawSlot(block, BlockContextSlot.ArgumentCount);
  if (!isWholeContext(home) || !isArgumentCount(given)) return null;
  const method = slotOf(home, ContextSlot.Method);
  if (!isMethod(method) || temporaryCountOf(method) > contextCapacity(home)) return null;
  const offset = offsetOfPc(method, rawSlot(block, BlockContextSlot.StartPc));
  if (offset < 0) return null;
  const classIndex = classIndexOf(slotOf(home, ContextSlot.Receiver));
  return blockCode(method, classIndex, CodeKind.BlockContext, offset, smallIntegerValue(given) as u32, 0);
}

export function codeOfBlock(block: Oop): Code | null {
  return isClosure(block) ? closureCode(block) : classicBlockCode(block);
}

/**
 * Turns the frame of a `value` primitive into the block's own. Answers the block's first instruction,
 * or an `Answer`: Failed or NeedsFrames.
 */
export function startBlock(frame: usize, argumentCount: u32): usize {
  const block = load<Oop>(frame);
  const code = codeOfBlock(block);
  if (code === null || code.argumentCount !== argumentCount) return Answer.Failed;
  if (code.kind === CodeKind.BlockContext) return startClassicBlock(frame, block, code);
  store<Oop>(frame, closureReceiver(block));
  setFrameClosure(frame, block);
  const copied = frame + ((argumentCount + 1) << 3);
  copySlots(copied, slotAddress(block, slotCount(block) - code.copiedCount), code.copiedCount);
  noteStarted(callerIp(frame), changetype<usize>(code));
  return code.start;
}

/** A classic block is its own context, so starting it again takes it from any frame that it has. */
function startClassicBlock(frame: usize, block: Oop, code: Code): usize {
  if (!fieldsAreInPlace(block)) return Answer.NeedsFrames;
  const home = slotOf(block, BlockContextSlot.Home);
  store<Oop>(frame, slotOf(home, ContextSlot.Receiver));
  setFrameClosure(frame, home);
  setFrameContext(frame, block);
  setRawSlot(block, ContextSlot.Sender, smallInteger(frame));
  return code.start;
}

/** 0 unless the arguments are a context and a count. */
export function makeBlockContext(context: Oop, argumentCount: Oop, startPc: Oop): Oop {
  if (!isWholeContext(context) || !isSmallInteger(argumentCount)) return 0;
  const home = classIndexOf(context) === ClassIndex.BlockContext ? slotOf(context, BlockContextSlot.Home) : context;
  if (!isWholeContext(home)) return 0;
  const block = newPointers(ClassIndex.BlockContext, Format.FixedAndIndexable, slotCount(home));
  setRawSlot(block, ContextSlot.Pc, startPc);
  setRawSlot(block, ContextSlot.StackSize, smallInteger(0));
  setRawSlot(block, BlockContextSlot.ArgumentCount, argumentCount);
  setRawSlot(block, BlockContextSlot.StartPc, startPc);
  setRawSlot(block, BlockContextSlot.Home, home);
  return block;
}

/** Moves a method's temporaries to its context, where its classic blocks will find them. */
export function adoptHome(frame: usize, ip: usize): void {
  if (frameClosure(frame) !== 0) return;
  const home = contextOf(frame, ip);
  const count = min(temporaryCountOf(codeAt(ip).method), contextCapacity(home));
  for (let slot: u32 = 1; slot <= count; slot++)
    setSlot(home, ContextSlot.Receiver + slot, load<Oop>(frame + (slot << 3)));
  setRawSlot(home, ContextSlot.StackSize, smallInteger(count));
  setFrameClosure(frame, home);
}
