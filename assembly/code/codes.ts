// Finds the code for a method, a block or a point to resume at, and translates it on first use.

import { findHostPrimitive } from "../imports";
import { classAt, fixedSlotCount, hasClassAt, instanceFormat, isBehavior } from "../memory/classes";
import { fieldBound } from "../memory/fields";
import { isSpur } from "../memory/format";
import { hashField, identityHashOf } from "../memory/hash";
import { ClassIndex, IN_CODE_BIT } from "../memory/layout";
import {
  argumentCountOf,
  literalAt,
  literalCount,
  needsLargeContext,
  primitiveIndexOf,
  startsWithPrimitiveCall,
  temporaryCountOf,
} from "../memory/method";
import {
  FALSE,
  hasFlag,
  hasSlots,
  isArray,
  isBytes,
  NIL,
  Oop,
  slotCount,
  slotOf,
  smallInteger,
  TRUE,
} from "../memory/object";
import { Root, root } from "../memory/roots";
import { namedPrimitive, numberedPrimitive } from "../primitives/table";
import { count } from "../statistics";
import { Counter } from "../status";
import { beginCode, emit, endCode, markState, resetStack, slotOperand, word } from "./assembler";
import { doubt } from "./doubts";
import { copiesBlocks, deepest, makesClosures, verify } from "./flow";
import { CodeFlag, CodeKind, NAMED_PRIMITIVE, Op, STALE } from "./instructions";
import { Code } from "./records";
import { spread } from "./targets";
import { beginTranslation, emitCounter, keepsPrimitiveError, plainFields, translateBody } from "./translator";
import { newCell } from "./zone";

const SMALL_CONTEXT_SLOTS: u32 = 16;
const LARGE_CONTEXT_SLOTS: u32 = 56;
export const FIRST_QUICK_PRIMITIVE: u32 = 256;
export const FIRST_QUICK_FIELD: u32 = 264;
export const LAST_QUICK_FIELD: u32 = 519;

const BUCKET_BITS = 13;
const BUCKET_COUNT: u32 = 1 << BUCKET_BITS;
const buckets = memory.data(BUCKET_COUNT * 4, 4);
/** One method may have code for thousands of classes. Stale code leaves these chains when a search meets it. */
const bucketsForClass = memory.data(BUCKET_COUNT * 4, 4);

export function bucketOf(method: Oop): usize {
  return buckets + (spread(identityHashOf(method), BUCKET_BITS) << 2);
}

export function bodyOffsetOf(method: Oop): u32 {
  return startsWithPrimitiveCall(method) ? 3 : 0;
}

export function methodCode(method: Oop, classIndex: u32): Code {
  return codeFor(method, classIndex, CodeKind.Method, 0, bodyOffsetOf(method), argumentCountOf(method), 0);
}

/** A block starts with its arguments and copied values in place. The offset of a full block is 0. */
export function blockCode(method: Oop, classIndex: u32, kind: CodeKind, offset: u32, given: u32, copied: u32): Code {
  return codeFor(method, classIndex, kind, 0, offset, given, copied);
}

/** Code that starts at any bytecode with any depth, for a context that no ordinary code can take up. */
export function resumingCode(original: Code, offset: u32, depth: u32): Code {
  const flags = CodeFlag.Resumes | (original.flags & CodeFlag.UsesHome);
  const given = min(original.argumentCount, depth - 1);
  return codeFor(original.method, original.classIndex, original.kind, flags, offset, given, depth - 1 - given);
}

function codeFor(method: Oop, classIndex: u32, kind: CodeKind, flags: u32, offset: u32, given: u32, copied: u32): Code {
  const bucket = bucketsForClass + (spread(identityHashOf(method) + (classIndex << 10), BUCKET_BITS) << 2);
  const decidingFlags = (flags & CodeFlag.Resumes) !== 0 ? CodeFlag.Resumes | CodeFlag.UsesHome : CodeFlag.Resumes;
  for (let link = bucket; load<usize>(link) !== 0;) {
    const each = load<Code>(link);
    const isSameStart = each.startOffset === offset && each.argumentCount === given && each.copiedCount === copied;
    const isSameKind = each.kind === kind && ((each.flags ^ flags) & decidingFlags) === 0;
    if (each.classIndex === classIndex && each.method === method && isSameStart && isSameKind) return each;
    if (each.isStale) store<Code | null>(link, each.nextForClass);
    else link = changetype<usize>(each) + offsetof<Code>("nextForClass");
  }
  const code = translate(method, classIndex, kind, flags, offset, given, copied);
  code.nextForClass = load<Code | null>(bucket);
  store<Code>(bucket, code);
  code.next = load<Code | null>(bucketOf(method));
  store<Code>(bucketOf(method), code);
  return code;
}

function translate(
  method: Oop,
  classIndex: u32,
  kind: CodeKind,
  flags: u32,
  offset: u32,
  given: u32,
  copied: u32,
): Code {
  const resumes = (flags & CodeFlag.Resumes) !== 0;
  const filled = 1 + given + copied;
  const hasOwnTemporaries = !resumes && (kind === CodeKind.Method || kind === CodeKind.FullClosure);
  const depth = hasOwnTemporaries ? max(filled, 1 + temporaryCountOf(method)) : filled;
  const isSound = verify(method, offset, depth, kind === CodeKind.BlockContext);
  const code = beginCode();
  code.methodCell = newCell(method);
  code.classIndex = classIndex;
  code.shape = shapeOf(classIndex);
  code.kind = kind;
  code.flags = flags | (makesClosures ? CodeFlag.MakesClosures : 0);
  // Code that resumes a frame finds the temporaries where that frame has them.
  if (kind === CodeKind.BlockContext || (copiesBlocks && kind === CodeKind.Method && !resumes))
    code.flags |= CodeFlag.UsesHome;
  code.argumentCount = given;
  code.copiedCount = copied;
  code.primitive = kind === CodeKind.Method ? primitiveIndexOf(method) : 0;
  code.contextSlots = max(needsLargeContext(method) ? LARGE_CONTEXT_SLOTS : SMALL_CONTEXT_SLOTS, deepest - 1);
  code.startOffset = offset;
  beginTranslation(code, temporaryCountOf(method));
  resetStack(filled);
  if (resumes || !emitQuickMethod(code.primitive)) {
    if (!resumes) emitPrologue(code, filled, depth);
    if (isSound) translateBody(offset);
    else emit(Op.Malformed, 0, 0);
  }
  endCode(code);
  count(Counter.Translations);
  return code;
}

function emitPrologue(code: Code, filled: u32, depth: u32): void {
  let cleared = filled;
  if (code.primitive !== 0) {
    const isCalled = emitPrimitive(code);
    if (keepsPrimitiveError(code.startOffset)) {
      emit(Op.KeepError, depth - filled, slotOperand(filled));
      word(isCalled ? 1 : 0);
      resetStack(depth);
      cleared = depth;
    }
  }
  emitCounter(Op.Enter, depth - cleared, slotOperand(cleared));
  markState(code.startOffset, depth);
  resetStack(depth);
  if (code.kind !== CodeKind.Method) return;
  if (code.has(CodeFlag.UsesHome)) emit(Op.AdoptHome, 0, 0);
  if (hasBreakpoint(code.method)) {
    emit(Op.Breakpoint, 0, 0);
    markState(code.startOffset, depth);
  }
}

function hasBreakpoint(method: Oop): bool {
  const methods = root(Root.Breakpoints);
  if (!isArray(methods)) return false;
  for (let index: u32 = 0; index < slotCount(methods); index++) if (slotOf(methods, index) === method) return true;
  return false;
}

export function quickConstant(primitive: u32): Oop {
  const which = primitive - FIRST_QUICK_PRIMITIVE;
  return which === 1 ? TRUE : which === 2 ? FALSE : which === 3 ? NIL : smallInteger((which as i64) - 5);
}

function emitQuickMethod(primitive: u32): bool {
  if (primitive < FIRST_QUICK_PRIMITIVE || primitive > LAST_QUICK_FIELD) return false;
  if (primitive < FIRST_QUICK_FIELD) {
    emit(Op.Return, 0, 0);
    word(primitive === FIRST_QUICK_PRIMITIVE ? slotOperand(0) : newCell(quickConstant(primitive)));
    return true;
  }
  const index = primitive - FIRST_QUICK_FIELD;
  emit(index < plainFields ? Op.ReturnField : Op.LoadWatchedField, 0, slotOperand(0));
  word(index);
  if (index >= plainFields) {
    emit(Op.Return, 0, 0);
    word(slotOperand(0));
  }
  return true;
}

export function evaluatesBlock(primitive: u32): bool {
  return (
    primitive === 81 || (primitive >= 201 && primitive <= 205) || primitive === 207 || startsWithoutSwitch(primitive)
  );
}

export function startsWithoutSwitch(primitive: u32): bool {
  return primitive === 209 || primitive === 221 || primitive === 222;
}

/** Answers whether there is a primitive to call. */
function emitPrimitive(code: Code): bool {
  const given = code.argumentCount;
  // Before closures, the numbers of their primitives belonged to sockets.
  if (
    evaluatesBlock(code.primitive) &&
    (isSpur || code.primitive === 81 || code.classIndex === ClassIndex.BlockClosure)
  ) {
    emit(Op.CallBlock, given, 0);
    word(0);
    return true;
  }
  let module = NIL;
  let name = NIL;
  if (code.primitive === NAMED_PRIMITIVE) {
    const description = literalCount(code.method) > 0 ? literalAt(code.method, 0) : NIL;
    if (!hasSlots(description, 2) || !isBytes(slotOf(description, 1))) return false;
    if (isBytes(slotOf(description, 0))) module = slotOf(description, 0);
    name = slotOf(description, 1);
  }
  const entry = name !== NIL ? namedPrimitive(module, name) : numberedPrimitive(code.primitive);
  if (entry !== null && (entry.argumentCounts & (1 << given)) !== 0) {
    emit(Op.Primitive, given, entry.needsFrame ? 0 : 8);
    word(entry.run.index);
    return true;
  }
  const id = isMarker(code.primitive) ? 0 : findHostPrimitive(code.primitive, module as usize, name as usize);
  if (id === 0) return false;
  emit(Op.HostPrimitive, given, 0);
  word(id);
  return true;
}

/** These numbers only label a method, for the simulator, for unwinding and for finding handlers. */
export function isMarker(primitive: u32): bool {
  return primitive === 19 || primitive === 198 || primitive === 199;
}

function shapeOf(classIndex: u32): u32 {
  const behavior = classAt(classIndex);
  return hasClassAt(classIndex) && isBehavior(behavior)
    ? fixedSlotCount(behavior) | (instanceFormat(behavior) << 16) | (fieldBound(classIndex) << 24)
    : 0;
}

/** Also drops the code of classes that are gone or have another shape. */
function dropFrom(bucket: usize, method: Oop): bool {
  let dropsAny = false;
  for (let link = bucket; load<usize>(link) !== 0;) {
    const code = load<Code>(link);
    if (code.method === method || !hasClassAt(code.classIndex) || code.shape !== shapeOf(code.classIndex)) {
      code.classIndex = STALE;
      code.entry = 0;
      doubt(changetype<usize>(code));
      store<Code | null>(link, code.next);
      dropsAny = true;
    } else {
      link = changetype<usize>(code) + offsetof<Code>("next");
    }
  }
  return dropsAny;
}

/** Answers whether the method had any code. Frames that run that code finish in it. */
export function dropCodeOf(method: Oop): bool {
  return hasFlag(method, IN_CODE_BIT) && hashField(method) !== 0 && dropFrom(bucketOf(method), method);
}

/** Drops what no longer fits its class, or whose method a collection has set to nil. Answers whether there was any. */
export function dropDeadCode(): bool {
  let dropsAny = false;
  for (let index: u32 = 0; index < BUCKET_COUNT; index++) if (dropFrom(buckets + (index << 2), NIL)) dropsAny = true;
  return dropsAny;
}

export function forgetAllCode(): void {
  memory.fill(buckets, 0, BUCKET_COUNT * 4);
  memory.fill(bucketsForClass, 0, BUCKET_COUNT * 4);
}
