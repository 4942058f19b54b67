// What the optimizer, and the code that it makes, call in the core besides the border between the tiers.

import { isAnswer, runPrimitive } from "./execution/primitive-calls";
import { isWide } from "./execution/shortcuts";
import { newBits, newPointers, takeBytes } from "./memory/allocation";
import { classAt, classTableEnd, fixedSlotCount, instanceFormat, isBehavior } from "./memory/classes";
import { fieldBound } from "./memory/fields";
import { CLASS_INDEX_MASK, FORMAT_SHIFT, Format } from "./memory/layout";
import { Oop } from "./memory/object";
import { int64Value } from "./memory/values";

export { codeAt } from "./code/records";
export { selectorFor, targetFor as findTarget } from "./code/targets";
export { requestFreshCode, takeRecord } from "./code/zone";
export { callBlock, callByLookup, callInterpreted, callTarget, stepDown } from "./execution/compiled";
export { contextOf as contextForCompiled } from "./execution/contexts";
export { compiledPollIsDue } from "./execution/polling";
export { resolve } from "./execution/sends";
export { arithmetic } from "./execution/shortcuts";
export { floatObject, integerObject } from "./memory/values";

export function allocateForCompiled(bytes: u32): usize {
  return takeBytes(bytes);
}

/** The header is a low half. The size is small enough to need no check for room. */
export function newSized(header: u32, size: i64): Oop {
  const format = header >> FORMAT_SHIFT;
  if (format < (Format.DoubleWords as u32))
    return inline.always(newPointers(header & CLASS_INDEX_MASK, format, size as u32));
  return inline.always(newBits(header & CLASS_INDEX_MASK, format, size as u32));
}

const operands = memory.data(16, 8);

/** Runs the primitive at `ip`, which must only compute. Answers 0 if it fails. */
export function tryPrimitive(ip: usize, receiver: Oop, argument: Oop): Oop {
  store<Oop>(operands, receiver);
  store<Oop>(operands, argument, 8);
  const answer = runPrimitive(operands, ip);
  return isAnswer(answer) ? answer : 0;
}

/** The least 64-bit integer stands for anything that is not a wide integer. */
export function wideValue(oop: Oop): i64 {
  return isWide(oop) ? int64Value(oop) : i64.MIN_VALUE;
}

export function classCount(): u32 {
  return classTableEnd;
}

/** Forwarder, which is no format, unless the instances are known to be what the class says. */
export function formatOfInstances(classIndex: u32): u32 {
  const behavior = classAt(classIndex);
  if (!isBehavior(behavior)) return Format.Forwarder;
  const fields = instanceFormat(behavior) <= (Format.Ephemeron as u32) ? fixedSlotCount(behavior) : 0;
  return fields === fieldBound(classIndex) ? instanceFormat(behavior) : Format.Forwarder;
}
