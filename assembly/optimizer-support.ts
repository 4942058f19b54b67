// What the optimizer, and the code that it makes, call in the core besides the border between the tiers.

import { ClassField, KNOWN_SHAPE } from "./code/instructions";
import { firstInUse } from "./code/targets";
import { lowestCell, recordsTop, zoneTop } from "./code/zone";
import { isAnswer, runPrimitive } from "./execution/primitive-calls";
import { Fault, stop } from "./faults";
import { newBits, newPointers, oldTop, reserveMemory, takeBytes } from "./memory/allocation";
import { classAt, classTableEnd, fixedSlotCount, indexOfClass, instanceFormat, isBehavior } from "./memory/classes";
import { fieldBound, hasFieldBound } from "./memory/fields";
import { CLASS_INDEX_MASK, FORMAT_SHIFT, Format } from "./memory/layout";
import { headerClassIndex, Oop } from "./memory/object";

export { codeAt } from "./code/records";
export { requestFreshCode } from "./code/zone";
export { callBlock, callByLookup, callInterpreted, callTarget, stepDown } from "./execution/compiled";
export { contextOf as contextForCompiled } from "./execution/contexts";
export { compiledPollIsDue } from "./execution/polling";
export { resolve } from "./execution/sends";
export { arithmetic } from "./execution/shortcuts";
export { floatObject, integerObject, wideValue } from "./memory/values";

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

export function endOfCode(): usize {
  return zoneTop;
}

export function endOfRecords(): usize {
  return recordsTop;
}

export function startOfCells(): usize {
  return lowestCell;
}

export function firstSelectorInUse(): usize {
  return changetype<usize>(firstInUse);
}

export function classCount(): u32 {
  return classTableEnd;
}

/** See ClassField.Shape. */
export function shapeOfClass(classIndex: u32): u32 {
  const behavior = classAt(classIndex);
  if (behavior === 0 || !hasFieldBound(classIndex) || !isBehavior(behavior)) return 0;
  const format = instanceFormat(behavior);
  const fields = format <= (Format.Ephemeron as u32) ? fixedSlotCount(behavior) : 0;
  return fields === fieldBound(classIndex) ? KNOWN_SHAPE | format | (fields << 8) : 0;
}

/** Writes the `ClassField`s of every class index in scratch space, and answers where. */
export function describeClasses(): usize {
  if (!reserveMemory((oldTop as u64) + classTableEnd * ClassField.Size)) stop(Fault.OutOfMemory);
  for (let index: u32 = 0; index < classTableEnd; index++) {
    const record = oldTop + index * ClassField.Size;
    const shape = shapeOfClass(index);
    const isOwnIndex = shape !== 0 && indexOfClass(classAt(index)) === index;
    store<u32>(record, shape, ClassField.Shape);
    store<u32>(record, isOwnIndex ? headerClassIndex(classAt(index)) : 0, ClassField.Metaclass);
  }
  return oldTop;
}
