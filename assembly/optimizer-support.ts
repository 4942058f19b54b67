// What the optimizer, and the code that it makes, call in the core besides the border between the tiers.

import { isWide } from "./execution/shortcuts";
import { takeBytes } from "./memory/allocation";
import { classTableEnd, instanceFormat } from "./memory/classes";
import { Oop, objectAt } from "./memory/object";
import { int64Value } from "./memory/values";

export { codeAt } from "./code/records";
export { targetFor as findTarget } from "./code/targets";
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

/** The least 64-bit integer stands for anything that is not a wide integer. */
export function wideValue(oop: Oop): i64 {
  return isWide(oop) ? int64Value(oop) : i64.MIN_VALUE;
}

export function classCount(): u32 {
  return classTableEnd;
}

export function formatOfInstances(behavior: usize): u32 {
  return instanceFormat(objectAt(behavior));
}
