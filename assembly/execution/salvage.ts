// Makes the stack readable after a fault, which may have come in the middle of an instruction and has taken the
// compiled frames with it. The contexts that stand for the running page say who was running, and can never run.

import { CodeKind } from "../code/instructions";
import { codeAt } from "../code/records";
import { zoneTop } from "../code/zone";
import { newPointers, setHeapLimit } from "../memory/allocation";
import { ClassIndex, CODE_START, ContextSlot, Format } from "../memory/layout";
import { NIL, Oop, setRawSlot } from "../memory/object";
import { Root, setRoot } from "../memory/roots";
import { forgetCompiledFrames } from "./compiled";
import { callerFrame, callerIp, frameClosure, freePage, runningPage, topFrame, topIp } from "./stack";

function recordOf(frame: usize, ip: usize): Oop {
  const context = newPointers(ClassIndex.Context, Format.FixedAndIndexable, ContextSlot.FirstTemporary);
  setRawSlot(context, ContextSlot.Method, codeAt(ip).method);
  setRawSlot(context, ContextSlot.Receiver, load<Oop>(frame));
  if (codeAt(ip).kind !== CodeKind.Method && frameClosure(frame) !== 0) {
    setRawSlot(context, ContextSlot.Closure, frameClosure(frame));
  }
  return context;
}

export function salvageStack(): void {
  setHeapLimit(f64.MAX_SAFE_INTEGER);
  const enteredFrame = forgetCompiledFrames();
  const page = runningPage;
  if (page === null) return;
  let innermost = page.sender;
  let last = NIL;
  let frame = topFrame;
  let ip = topIp;
  while (frame >= page.bottom) {
    if (ip >= (CODE_START as usize) && ip < zoneTop) {
      const context = recordOf(frame, ip);
      setRawSlot(context, ContextSlot.Sender, page.sender);
      if (last === NIL) innermost = context;
      else setRawSlot(last, ContextSlot.Sender, context);
      last = context;
    }
    // A frame that is its own caller is the bottom one, or was called by compiled code.
    const isLinked = callerFrame(frame) < frame;
    ip = isLinked ? callerIp(frame) : 0;
    frame = isLinked ? callerFrame(frame) : enteredFrame < frame ? enteredFrame : 0;
  }
  freePage(page);
  setRoot(Root.ActiveContext, innermost);
}
