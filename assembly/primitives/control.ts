// The primitives that start a method or a block. Each rewrites its own frame into the callee's.

import {
  bucketOf,
  evaluatesBlock,
  FIRST_QUICK_FIELD,
  FIRST_QUICK_PRIMITIVE,
  isMarker,
  LAST_QUICK_FIELD,
  methodCode,
  quickConstant,
} from "../code/codes";
import { doubtCount } from "../code/doubts";
import { CodeFlag, Op } from "../code/instructions";
import { Code, opAt, Target } from "../code/records";
import { everyTarget, flushSelector, flushTargets, lookUp, noteStarted, selectorFor, targetFor } from "../code/targets";
import { codeOfBlock, startBlock } from "../execution/blocks";
import { forgetLookups } from "../execution/collection";
import { hasCompiledFrames, pauseCompiledCode } from "../execution/compiled";
import { copySlots, fieldsAreInPlace } from "../execution/contexts";
import { askHost } from "../execution/primitive-calls";
import { dispatch, dispatchFrom, resolve } from "../execution/sends";
import { callerIp, setTop, topFrame } from "../execution/stack";
import { findHostPrimitive } from "../imports";
import { classOf, isKindOf } from "../memory/classes";
import { IN_CODE_BIT } from "../memory/layout";
import { argumentCountOf, primitiveIndexOf } from "../memory/method";
import {
  classIndexOf,
  hasFlag,
  hasSlots,
  isArray,
  isClosure,
  isMethod,
  isSmallInteger,
  NIL,
  Oop,
  slotCount,
  slotOf,
  smallIntegerValue,
} from "../memory/object";
import { countChange } from "../statistics";
import { Answer, Counter, HOST_PRIMITIVE_REENTERS } from "../status";
import { beginCall, Call, fail, PrimitiveError } from "./call";
import { define, defineVariadic, numberedPrimitive } from "./table";

const MOST_ARGUMENTS: u32 = 32;
const MOST_PRIMITIVE_ARGUMENTS: u32 = 15;
const SNAPSHOT = 97;
const loneReceiver = memory.data(8, 8);

export function defineControl(): void {
  define(82, 1, valueWithArguments);
  define(206, 1, valueWithArguments);
  define(208, 1, valueWithArguments);
  defineVariadic(83, 1, 15, perform);
  define(84, 2, performWithArguments);
  defineVariadic(100, 3, 4, performInSuperclass);
  defineVariadic(188, 2, 3, executeWithArguments);
  defineVariadic(189, 1, 15, execute);
  defineVariadic(118, 2, 3, tryPrimitive);
  define(218, 3, tryNamedPrimitive);
  define(89, 0, flushAll);
  define(116, 0, flushMethod);
  define(119, 0, flushBySelector);
  define(214, 0, flushAll);
  defineVariadic(215, 0, 1, flushMethod);
}

function transferTo(ip: usize): Oop {
  setTop(topFrame, ip);
  return Answer.Transferred;
}

function isArgumentArray(oop: Oop): bool {
  return isArray(oop) && slotCount(oop) <= MOST_ARGUMENTS;
}

function spread(frame: usize, receiver: Oop, array: Oop): void {
  store<Oop>(frame, receiver);
  for (let index: u32 = 0; index < slotCount(array); index++) store<Oop>(frame + (index << 3), slotOf(array, index), 8);
}

function valueWithArguments(call: Call): Oop {
  const array = call.argument(0);
  const code = codeOfBlock(call.receiver);
  if (code === null) return fail(PrimitiveError.BadReceiver);
  if (!isArray(array) || slotCount(array) !== code.argumentCount) return fail(PrimitiveError.BadArgument);
  if (!isClosure(call.receiver) && hasCompiledFrames()) return Answer.NeedsFrames;
  spread(topFrame, call.receiver, array);
  return transferTo(startBlock(topFrame, code.argumentCount));
}

function takesOtherCount(behavior: Oop, symbol: Oop, count: u32): bool {
  const found = lookUp(behavior, symbol);
  return found !== 0 && isMethod(found) && argumentCountOf(found) !== count;
}

/** The first instruction, or 0 if the method takes another number of arguments, or 1 if there is no plain method. */
function startOfPerformed(receiver: Oop, symbol: Oop, count: u32): usize {
  const selector = selectorFor(symbol, count, 0);
  noteStarted(callerIp(topFrame), changetype<usize>(selector));
  const target = targetFor(selector, classIndexOf(receiver));
  if (resolve(target)) return target.code.start;
  return takesOtherCount(classOf(receiver), symbol, count) ? 0 : 1;
}

function startPerformed(start: usize, symbol: Oop, count: u32): Oop {
  return transferTo(start > 1 ? start : dispatch(topFrame, selectorFor(symbol, count, 0)));
}

function perform(call: Call): Oop {
  const symbol = call.argument(0);
  const count = call.argumentCount - 1;
  const start = startOfPerformed(call.receiver, symbol, count);
  if (start === 0) return fail(PrimitiveError.BadArgumentCount);
  copySlots(topFrame + 8, topFrame + 16, count);
  return startPerformed(start, symbol, count);
}

function performWithArguments(call: Call): Oop {
  const symbol = call.argument(0);
  const array = call.argument(1);
  if (!isArgumentArray(array)) return fail(PrimitiveError.BadArgument);
  const start = startOfPerformed(call.receiver, symbol, slotCount(array));
  if (start === 0) return fail(PrimitiveError.BadArgumentCount);
  spread(topFrame, call.receiver, array);
  return startPerformed(start, symbol, slotCount(array));
}

function performInSuperclass(call: Call): Oop {
  const receiver = call.fromLast(3);
  const symbol = call.fromLast(2);
  const array = call.fromLast(1);
  const behavior = call.fromLast(0);
  if (!isArgumentArray(array) || !isKindOf(receiver, behavior)) return fail(PrimitiveError.BadArgument);
  if (takesOtherCount(behavior, symbol, slotCount(array))) return fail(PrimitiveError.BadArgumentCount);
  spread(topFrame, receiver, array);
  return transferTo(dispatchFrom(topFrame, behavior, symbol, slotCount(array)));
}

function executeWithArguments(call: Call): Oop {
  const receiver = call.fromLast(2);
  const array = call.fromLast(1);
  const method = call.fromLast(0);
  if (!isArray(array) || !isMethod(method)) return fail(PrimitiveError.BadArgument);
  if (argumentCountOf(method) !== slotCount(array)) return fail(PrimitiveError.BadArgumentCount);
  spread(topFrame, receiver, array);
  return transferTo(methodCode(method, classIndexOf(receiver)).start);
}

function execute(call: Call): Oop {
  const method = call.fromLast(0);
  if (!isMethod(method)) return fail(PrimitiveError.BadArgument);
  if (argumentCountOf(method) !== call.argumentCount - 1) return fail(PrimitiveError.BadArgumentCount);
  return transferTo(methodCode(method, classIndexOf(call.receiver)).start);
}

/** Runs a primitive on other arguments in this frame, and puts this frame's own back if it does not answer. */
function runInPlace(receiver: Oop, array: Oop, primitive: u32, hostId: u32): Oop {
  if (hostId !== 0 && hasCompiledFrames()) return Answer.NeedsFrames;
  if ((hostId & HOST_PRIMITIVE_REENTERS) !== 0) return fail(PrimitiveError.Inappropriate);
  if (hostId === 0 && slotCount(array) === 0) {
    // One that collects is called again from this frame, so the frame must stay as it is.
    store<Oop>(loneReceiver, receiver);
    return call_indirect<Oop>(primitive, beginCall(loneReceiver, 0));
  }
  const frame = topFrame;
  const own0 = load<Oop>(frame);
  const own1 = load<Oop>(frame, 8);
  const own2 = load<Oop>(frame, 16);
  const own3 = load<Oop>(frame, 24);
  spread(frame, receiver, array);
  const inner = beginCall(frame, slotCount(array));
  const answer = hostId !== 0 ? askHost(hostId, frame, slotCount(array)) : call_indirect<Oop>(primitive, inner);
  if (answer === Answer.Transferred) return answer;
  store<Oop>(frame, own0);
  store<Oop>(frame, own1, 8);
  store<Oop>(frame, own2, 16);
  store<Oop>(frame, own3, 24);
  return answer === Answer.Pending ? fail(PrimitiveError.Inappropriate) : answer;
}

function tryPrimitive(call: Call): Oop {
  const index = call.fromLast(1);
  const array = call.fromLast(0);
  if (!isSmallInteger(index) || !isArgumentArray(array) || (smallIntegerValue(index) as u64) > 0xffff) {
    return fail(PrimitiveError.BadArgument);
  }
  const number = smallIntegerValue(index) as u32;
  const receiver = call.fromLast(2);
  if (number >= FIRST_QUICK_PRIMITIVE && number <= LAST_QUICK_FIELD) return quickAnswer(number, receiver);
  // The array could hold this primitive's own arguments, without end.
  if (number === 118 || number === 218 || number === 117 || number === 0) return fail(PrimitiveError.Inappropriate);
  // A snapshot that fails starts its own method again.
  if (number === SNAPSHOT) return fail(PrimitiveError.Inappropriate);
  if (evaluatesBlock(number)) {
    const code = codeOfBlock(receiver);
    if (code === null || code.argumentCount !== slotCount(array)) return fail(PrimitiveError.BadArgumentCount);
    if (hasCompiledFrames()) return Answer.NeedsFrames;
    spread(topFrame, receiver, array);
    return transferTo(startBlock(topFrame, code.argumentCount));
  }
  if (slotCount(array) > MOST_PRIMITIVE_ARGUMENTS) return fail(PrimitiveError.BadArgumentCount);
  const entry = numberedPrimitive(number);
  if (entry !== null && (entry.argumentCounts & (1 << slotCount(array))) !== 0) {
    return runInPlace(receiver, array, entry.run.index, 0);
  }
  const id = isMarker(number) ? 0 : findHostPrimitive(number, NIL as usize, NIL as usize);
  return id !== 0 ? runInPlace(receiver, array, 0, id) : fail(PrimitiveError.Generic);
}

function quickAnswer(number: u32, receiver: Oop): Oop {
  if (number === FIRST_QUICK_PRIMITIVE) return receiver;
  if (number < FIRST_QUICK_FIELD) return quickConstant(number);
  if (!hasSlots(receiver, number - FIRST_QUICK_FIELD + 1)) return fail(PrimitiveError.BadReceiver);
  return fieldsAreInPlace(receiver) ? slotOf(receiver, number - FIRST_QUICK_FIELD) : Answer.NeedsFrames;
}

function tryNamedPrimitive(call: Call): Oop {
  const method = call.argument(0);
  const receiver = call.argument(1);
  const array = call.argument(2);
  if (!isMethod(method) || !isArray(array) || primitiveIndexOf(method) !== 117) return fail(PrimitiveError.BadArgument);
  if (argumentCountOf(method) !== slotCount(array)) return fail(PrimitiveError.BadArgumentCount);
  const first = methodCode(method, classIndexOf(receiver)).start;
  if (opAt(first) === Op.Primitive) return runInPlace(receiver, array, load<u32>(first, 4), 0);
  return opAt(first) === Op.HostPrimitive
    ? runInPlace(receiver, array, 0, load<u32>(first, 4))
    : fail(PrimitiveError.NotFound);
}

function afterFlush(call: Call): Oop {
  countChange(Counter.Flushes);
  if (doubtCount > 0) pauseCompiledCode();
  return call.receiver;
}

/** A class may have changed its shape as well, which code that was translated for it has assumed. */
function flushAll(call: Call): Oop {
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  forgetLookups();
  return afterFlush(call);
}

function flushMethod(call: Call): Oop {
  if (!isMethod(call.receiver) || !hasFlag(call.receiver, IN_CODE_BIT)) return afterFlush(call);
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  flushedMethod = call.receiver;
  // Most methods have one selector, which saves going through every target.
  let symbol: Oop = 0;
  let hasAliases = false;
  let code = load<Code | null>(bucketOf(flushedMethod));
  while (code !== null) {
    const selector = code.method === flushedMethod ? code.selector : null;
    if (selector !== null) {
      if (code.has(CodeFlag.HasAliases) || (symbol !== 0 && symbol !== selector.symbol)) hasAliases = true;
      symbol = selector.symbol;
    }
    code = code.next;
  }
  if (hasAliases) flushTargets(runsFlushedMethod);
  else if (symbol !== 0) flushSelector(symbol, runsFlushedMethod);
  return afterFlush(call);
}

let flushedMethod: Oop = 0;

function runsFlushedMethod(target: Target): bool {
  return target.code.method === flushedMethod;
}

function flushBySelector(call: Call): Oop {
  if (hasCompiledFrames()) return Answer.NeedsFrames;
  flushSelector(call.receiver, everyTarget);
  return afterFlush(call);
}
