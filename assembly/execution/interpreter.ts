// The interpreter's loop. A case that finishes its instruction goes on with `continue`. One that leaves
// the switch has met something rare, and the instruction is run again by `runSlowly`.

import {
  ClosureWord,
  CodeKind,
  CounterWord,
  MOVE_BYTES,
  Op,
  SendWord,
  SHORTCUT_BYTES,
  SHORTCUT_TAIL,
  ShortcutWord,
} from "../code/instructions";
import { codeAt, countAt, opAt, operandValue, slotAt, Target } from "../code/records";
import { targetAfterMiss } from "../code/targets";
import { collectionIsDue } from "../memory/allocation";
import { classOf } from "../memory/classes";
import { fitsSmallInteger } from "../memory/format";
import { ContextSlot, FORMAT_MASK, FORMAT_SHIFT, Format, INTEGER_TAG, READ_ONLY_BIT } from "../memory/layout";
import {
  booleanObject,
  classIndexOf,
  FALSE,
  fillSlots,
  follow,
  forwardersExist,
  hasFlag,
  isImmediate,
  isSmallInteger,
  NIL,
  Oop,
  rawSlot,
  setSlot,
  smallInteger,
  smallIntegerValue,
  TRUE,
} from "../memory/object";
import { beginCall } from "../primitives/call";
import { Answer } from "../status";
import { makeClosure, startBlock } from "./blocks";
import { compiledCodeIsPaused, runCompiled, stepDownGoal, stepDownTo } from "./compiled";
import { markReturned } from "./contexts";
import { PAGE_OVERFLOW_BIT } from "./frame-layout";
import { poll } from "./polling";
import { afterFailure, callPrimitive } from "./primitive-calls";
import { noteLeavingPage } from "./returns";
import { arithmetic, at, atPut } from "./shortcuts";
import { runSlowly } from "./slow-paths";
import {
  callerFrame,
  callerIp,
  frameClosure,
  frameContext,
  openFrame,
  RETURN_FROM_PAGE,
  setTop,
  topFrame,
  topIp,
} from "./stack";

function setResult(frame: usize, ip: usize, value: Oop): void {
  store<Oop>(frame + slotAt(ip), value);
}

function areIdentical(left: Oop, right: Oop): bool {
  return left === right || (forwardersExist && follow(left) === follow(right));
}

/** Whether this is a binding or a vector that has the slot, and none of the header bits in `forbidden`. */
function isPlainHolder(object: Oop, index: u32, forbidden: u32): bool {
  if (isImmediate(object) || index >= load<u8>(object as usize, 7)) return false;
  const bits = load<u32>(object as usize) & ((FORMAT_MASK << FORMAT_SHIFT) | forbidden);
  return bits === Format.Fixed << FORMAT_SHIFT || bits === Format.Indexable << FORMAT_SHIFT;
}

/** Answers the instruction to return to. */
function leaveFrame(frame: usize, ip: usize, result: Oop): usize {
  if (frameContext(frame) !== 0) markReturned(frameContext(frame));
  if (callerIp(frame) === RETURN_FROM_PAGE) inline.always(noteLeavingPage(frame, ip));
  store<Oop>(frame, result);
  return callerIp(frame);
}

/** Compiled code makes its own context, unless it is a classic block's. */
function startsWithContext(frame: usize, ip: usize): bool {
  return frameContext(frame) !== 0 && codeAt(ip).kind !== CodeKind.BlockContext;
}

function targetOf(callee: usize, send: usize): Target {
  const receiver = follow(load<Oop>(callee));
  store<Oop>(callee, receiver);
  return targetAfterMiss(send, classIndexOf(receiver));
}

function branch(ip: usize, isTaken: bool): usize {
  return isTaken ? load<u32>(ip, SHORTCUT_TAIL + 4) : ip + SHORTCUT_BYTES;
}

/**
 * Runs from the top frame. Called by compiled code, it answers what the frame at `base` returns, or 0
 * to step down; called by the run loop, with a base of 0, it runs until there is a status.
 */
export function interpret(base: usize, nativeStack: u32): Oop {
  let frame = topFrame;
  let ip = topIp;
  while (true) {
    let op = opAt(ip);
    switch (op) {
      case Op.Move:
        setResult(frame, ip, operandValue(frame, load<u32>(ip, 4)));
        ip += MOVE_BYTES;
        continue;
      case Op.LoadField:
        setResult(frame, ip, rawSlot(load<Oop>(frame), load<u32>(ip, 4)));
        ip += 8;
        continue;
      case Op.StoreField:
        if (hasFlag(load<Oop>(frame), READ_ONLY_BIT)) break;
        setSlot(load<Oop>(frame), load<u32>(ip, 4), operandValue(frame, load<u32>(ip, 8)));
        ip += 12;
        continue;
      case Op.LoadIndirect: {
        const holder = operandValue(frame, load<u32>(ip, 8));
        if (!isPlainHolder(holder, load<u32>(ip, 4), 0)) break;
        setResult(frame, ip, rawSlot(holder, load<u32>(ip, 4)));
        ip += 12;
        continue;
      }
      case Op.StoreIndirect: {
        const holder = operandValue(frame, load<u32>(ip, 12));
        if (!isPlainHolder(holder, load<u32>(ip, 4), READ_ONLY_BIT)) break;
        setSlot(holder, load<u32>(ip, 4), operandValue(frame, load<u32>(ip, 8)));
        ip += 16;
        continue;
      }
      case Op.LoadHome:
        setResult(frame, ip, rawSlot(frameClosure(frame), ContextSlot.FirstTemporary + load<u32>(ip, 4)));
        ip += 8;
        continue;
      case Op.StoreHome:
        setSlot(
          frameClosure(frame),
          ContextSlot.FirstTemporary + load<u32>(ip, 4),
          operandValue(frame, load<u32>(ip, 8)),
        );
        ip += 12;
        continue;
      case Op.LoadClass:
        setResult(frame, ip, classOf(follow(operandValue(frame, load<u32>(ip, 4)))));
        ip += 8;
        continue;
      case Op.Identical:
        setResult(
          frame,
          ip,
          booleanObject(
            areIdentical(operandValue(frame, load<u32>(ip, 4)), operandValue(frame, load<u32>(ip, 8))) !==
              (countAt(ip) !== 0),
          ),
        );
        ip += 12;
        continue;
      case Op.MakeClosure:
        setResult(frame, ip, makeClosure(frame, ip));
        ip += ClosureWord.Size;
        continue;

      case Op.Jump:
        ip = load<u32>(ip, 4);
        continue;
      case Op.JumpIfTrue: {
        const condition = load<Oop>(frame + slotAt(ip));
        if (condition === TRUE) ip = load<u32>(ip, 4);
        else if (condition === FALSE) ip += 8;
        else break;
        continue;
      }
      case Op.JumpIfFalse: {
        const condition = load<Oop>(frame + slotAt(ip));
        if (condition === FALSE) ip = load<u32>(ip, 4);
        else if (condition === TRUE) ip += 8;
        else break;
        continue;
      }
      case Op.JumpIfIdentical:
        ip = areIdentical(operandValue(frame, load<u32>(ip, 8)), operandValue(frame, load<u32>(ip, 12)))
          ? load<u32>(ip, 4)
          : ip + 16;
        continue;
      case Op.JumpIfNotIdentical:
        ip = areIdentical(operandValue(frame, load<u32>(ip, 8)), operandValue(frame, load<u32>(ip, 12)))
          ? ip + 16
          : load<u32>(ip, 4);
        continue;

      // biome-ignore lint/suspicious/noFallthroughSwitchClause: most sends go on to an Enter
      case Op.Send: {
        const callee = frame + slotAt(ip);
        store<Oop>(callee + (countAt(ip) << 3), operandValue(frame, load<u32>(ip, SendWord.Last)));
        store<u32>(ip, load<u32>(ip, SendWord.Count) + 1, SendWord.Count);
        let target = load<Target>(ip, SendWord.CachedTarget);
        if (classIndexOf(load<Oop>(callee)) !== load<u32>(ip, SendWord.CachedClass)) target = targetOf(callee, ip);
        const returnAddress = ip + SendWord.Size;
        ip = target.start;
        op = opAt(ip);
        if (op === Op.ReturnField) {
          store<Oop>(callee, rawSlot(load<Oop>(callee), load<u32>(ip, 4)));
          ip = returnAddress;
          continue;
        }
        openFrame(callee, frame, returnAddress);
        frame = callee;
        if (op !== Op.Enter) continue;
      }
      // biome-ignore lint/suspicious/noFallthroughSwitchClause: two labels in a row would split the jump table
      case Op.Enter:
        fillSlots(frame + slotAt(ip), countAt(ip), NIL);
      case Op.Loop: {
        const countdown = load<i32>(ip, CounterWord.Countdown) - 1;
        store<i32>(ip, countdown, CounterWord.Countdown);
        const entry = load<u32>(ip, CounterWord.Entry);
        if (countdown > 0 && (frame & PAGE_OVERFLOW_BIT) === 0) {
          if (entry === 0 || compiledCodeIsPaused || (op === Op.Enter && startsWithContext(frame, ip))) {
            ip = op === Op.Enter ? ip + CounterWord.Size : load<u32>(ip, CounterWord.Size + 4);
            continue;
          }
          if (!collectionIsDue()) {
            const result = runCompiled(entry, frame, nativeStack);
            if (result === 0) store<u32>(ip, load<u32>(ip, CounterWord.StepDowns) + 1, CounterWord.StepDowns);
            if (result === 0 && base > stepDownGoal) return 0;
            ip = result !== 0 ? leaveFrame(frame, ip, result) : topIp;
            frame = result !== 0 ? callerFrame(frame) : topFrame;
            continue;
          }
        }
        setTop(frame, ip);
        ip = poll();
        frame = topFrame;
        continue;
      }

      case Op.Return:
        ip = inline.always(leaveFrame(frame, ip, operandValue(frame, load<u32>(ip, 4))));
        frame = callerFrame(frame);
        continue;
      case Op.ReturnField:
        ip = leaveFrame(frame, ip, rawSlot(load<Oop>(frame), load<u32>(ip, 4)));
        frame = callerFrame(frame);
        continue;
      case Op.ReturnToCompiled:
        return load<Oop>(frame);
      case Op.Leave:
        return 0;

      case Op.Add: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        const sum = smallIntegerValue(left) + smallIntegerValue(right);
        if (!isSmallInteger(left & right) || !fitsSmallInteger(sum)) break;
        setResult(frame, ip, smallInteger(sum));
        ip += SHORTCUT_BYTES;
        continue;
      }
      case Op.Subtract: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        const difference = smallIntegerValue(left) - smallIntegerValue(right);
        if (!isSmallInteger(left & right) || !fitsSmallInteger(difference)) break;
        setResult(frame, ip, smallInteger(difference));
        ip += SHORTCUT_BYTES;
        continue;
      }
      case Op.Multiply: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        const product = smallIntegerValue(left) * smallIntegerValue(right);
        const cannotWrap = (left as i32 as i64) === left && (right as i32 as i64) === right;
        if (!isSmallInteger(left & right) || !cannotWrap || !fitsSmallInteger(product)) break;
        setResult(frame, ip, smallInteger(product));
        ip += SHORTCUT_BYTES;
        continue;
      }
      case Op.BitAnd: {
        const both =
          operandValue(frame, load<u32>(ip, ShortcutWord.Left)) &
          operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if ((both & INTEGER_TAG) === 0) break;
        setResult(frame, ip, both);
        ip += SHORTCUT_BYTES;
        continue;
      }
      case Op.BranchIfLess: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left < right);
        continue;
      }
      case Op.BranchIfGreater: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left > right);
        continue;
      }
      case Op.BranchIfLessOrEqual: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left <= right);
        continue;
      }
      case Op.BranchIfGreaterOrEqual: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left >= right);
        continue;
      }
      case Op.BranchIfEqual: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left === right);
        continue;
      }
      case Op.BranchIfNotEqual: {
        const left = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        const right = operandValue(frame, load<u32>(ip, ShortcutWord.Right));
        if (!isSmallInteger(left & right)) break;
        ip = branch(ip, left !== right);
        continue;
      }
      case Op.At: {
        const element = inline.always(
          at(
            ip,
            operandValue(frame, load<u32>(ip, ShortcutWord.Left)),
            operandValue(frame, load<u32>(ip, ShortcutWord.Right)),
          ),
        );
        if (element !== 0) setResult(frame, ip, element);
        ip += element !== 0 ? SHORTCUT_BYTES : ShortcutWord.Size;
        continue;
      }
      case Op.AtPut: {
        const value = operandValue(frame, load<u32>(ip, ShortcutWord.Extra));
        const receiver = operandValue(frame, load<u32>(ip, ShortcutWord.Left));
        if (inline.always(atPut(ip, receiver, operandValue(frame, load<u32>(ip, ShortcutWord.Right)), value))) {
          setResult(frame, ip, value);
          ip += SHORTCUT_BYTES + MOVE_BYTES;
        } else {
          ip += ShortcutWord.Size;
        }
        continue;
      }

      case Op.Primitive:
        setTop(frame, ip);
        ip = callPrimitive();
        frame = topFrame;
        continue;
      case Op.CallBlock: {
        const first = startBlock(frame, countAt(ip));
        if (first === Answer.Failed) {
          beginCall(frame, countAt(ip));
          ip = afterFailure(ip);
        } else if (first === Answer.NeedsFrames) {
          setTop(frame, ip);
          ip = stepDownTo(0);
        } else {
          ip = first;
        }
        continue;
      }
      default:
        break;
    }

    if (((opAt(ip) - Op.Arithmetic) as u32) <= ((Op.BranchIfNotEqual - Op.Arithmetic) as u32)) {
      ip = otherArithmetic(frame, ip);
    } else {
      setTop(frame, ip);
      ip = runSlowly(base);
      frame = topFrame;
    }
  }
}

/** The result goes where the shortcut says: before a branch, to the slot that the branch tests. */
function otherArithmetic(frame: usize, ip: usize): usize {
  const result = arithmetic(
    ip,
    operandValue(frame, load<u32>(ip, ShortcutWord.Left)),
    operandValue(frame, load<u32>(ip, ShortcutWord.Right)),
  );
  if (result === 0) return ip + ShortcutWord.Size;
  setResult(frame, ip, result);
  return ip + (opAt(ip + SHORTCUT_TAIL) === Op.Move ? SHORTCUT_BYTES : SHORTCUT_TAIL);
}
