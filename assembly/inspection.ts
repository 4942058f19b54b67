// What the profiler and `explain` read from the core. None of it allocates, or changes what runs.

import { bytecode } from "./code/bytecode";
import { bucketOf } from "./code/codes";
import { beginReading, decode } from "./code/flow";
import { CodeKind } from "./code/instructions";
import { Code, codeAt } from "./code/records";
import { attachedFrame, isWholeContext } from "./execution/contexts";
import { callerFrame, callerIp, pageOf, topFrame, topFrameOf, topIpOf } from "./execution/stack";
import { sampleTaken } from "./imports";
import { BlockContextSlot, ClassIndex, ContextSlot } from "./memory/layout";
import { classIndexOf, isClosure, isMethod, Oop, objectAt, slotOf } from "./memory/object";
import { DEEPEST_SAMPLE, SampleField } from "./status";

const entries = memory.data(DEEPEST_SAMPLE * SampleField.Size, 4);
let depth = 0;
export let sampleIsWanted = false;

/** The next poll takes the sample. A host that asks while it answers `clock` gets it from the poll that called. */
export function requestSample(): void {
  sampleIsWanted = true;
}

/** At a poll with no compiled frames, so that what was inlined has frames too. */
export function takeSample(): void {
  depth = 0;
  let context = addFramesFrom(topFrame);
  // Each turn adds an entry, so a cycle of senders ends as well.
  while (depth < DEEPEST_SAMPLE && isWholeContext(context)) {
    const frame = attachedFrame(context);
    context = frame !== 0 ? addFramesFrom(frame) : addContext(context);
  }
  sampleIsWanted = false;
  sampleTaken(entries, depth);
}

/** Adds a frame and those below it on its page, and answers their sender. */
function addFramesFrom(first: usize): Oop {
  const page = pageOf(first);
  let ip = topIpOf(page);
  for (let frame = topFrameOf(page); depth < DEEPEST_SAMPLE; frame = callerFrame(frame)) {
    const code = codeAt(ip);
    if (frame <= first) add(code.method, classIndexOf(load<Oop>(frame)), code.kind !== CodeKind.Method);
    if (frame === page.bottom) break;
    ip = callerIp(frame);
  }
  return page.sender;
}

/** Answers its sender. */
function addContext(context: Oop): Oop {
  const isClassicBlock = classIndexOf(context) === ClassIndex.BlockContext;
  const named = isClassicBlock ? slotOf(context, BlockContextSlot.Home) : context;
  const home = isWholeContext(named) ? named : context;
  const isBlock = isClassicBlock || isClosure(slotOf(context, ContextSlot.Closure));
  add(slotOf(home, ContextSlot.Method), classIndexOf(slotOf(home, ContextSlot.Receiver)), isBlock);
  return slotOf(context, ContextSlot.Sender);
}

function add(method: Oop, classIndex: u32, isBlock: bool): void {
  const entry = entries + depth++ * SampleField.Size;
  store<u32>(entry, isMethod(method) ? (method as u32) : 0, SampleField.Method);
  store<u32>(entry, classIndex, SampleField.ReceiverClassIndex);
  store<u32>(entry, isBlock ? 1 : 0, SampleField.IsBlock);
}

/** Answers the address of a record; see `BytecodeField`. The offset counts from the first bytecode. */
export function decodeBytecode(method: usize, offset: u32): usize {
  beginReading(objectAt(method));
  decode(offset);
  return changetype<usize>(bytecode);
}

/** The translations of a method, and of the blocks that stand inside it, by index from 0. Null after the last. */
export function translationOf(method: usize, index: u32): Code | null {
  let left = index;
  let code: Code | null = load<Code | null>(bucketOf(objectAt(method)));
  while (code !== null) {
    if (code.method === objectAt(method) && left-- === 0) return code;
    code = code.next;
  }
  return null;
}
