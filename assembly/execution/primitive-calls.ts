// Calling a primitive. It runs in its method's frame, before that frame has temporaries.

import { CodeFlag, MOVE_BYTES, Op } from "../code/instructions";
import { codeAt, countAt, opAt } from "../code/records";
import { zoneIsCrowded } from "../code/zone";
import { callHostPrimitive } from "../imports";
import { allocate, collectionIsDue } from "../memory/allocation";
import { Special } from "../memory/layout";
import {
  bodyOf,
  follow,
  formatOf,
  forwardersExist,
  hasSlots,
  headerClassIndex,
  NIL,
  Oop,
  setRawSlot,
  slotCount,
  slotOf,
  smallInteger,
} from "../memory/object";
import { specialObject } from "../memory/roots";
import { integerObject } from "../memory/values";
import { beginCall, operatingSystemError, PrimitiveError, primitiveError } from "../primitives/call";
import { INTERRUPTED } from "../primitives/effort";
import { isRetrying } from "../primitives/memory";
import { Answer, HOST_PRIMITIVE_IS_LEAF, HOST_PRIMITIVE_REENTERS, Status } from "../status";
import { collectAsNeeded, collectGarbage, forgetTranslations } from "./collection";
import { hasCompiledFrames, stepDownTo } from "./compiled";
import { copySlots, markReturned } from "./contexts";
import { beginReentry, endReentry, returnIfFinished } from "./entry";
import { hurryPolls, proceedOrPoll } from "./polling";
import { isLeaving, leaveWith, proceed } from "./resume";
import { returnFromTop } from "./returns";
import { callerFrame, callerIp, frameContext, LEAVE, runningPage, setTop, topFrame, topIp } from "./stack";

let hasCollectedForRoom = false;
let isStopRequested = false;
const hostAnswer = memory.data(8, 8);

function followArguments(frame: usize, count: u32): void {
  for (let slot = frame; slot <= frame + (count << 3); slot += 8) store<Oop>(slot, follow(load<Oop>(slot)));
}

/** At the Primitive of the top frame. Answers the next instruction. */
export function callPrimitive(): usize {
  const frame = topFrame;
  const ip = topIp;
  if (collectionIsDue()) return collectAndRetry(false);
  if (forwardersExist) followArguments(frame, countAt(ip));
  const answer = runPrimitive(frame, ip);
  if (!isAnswer(answer)) return afterNoAnswer(answer as Answer);
  if (frameContext(frame) !== 0) markReturned(frameContext(frame));
  hasCollectedForRoom = false;
  store<Oop>(frame, answer);
  setTop(callerFrame(frame), callerIp(frame));
  return topIp;
}

export function runPrimitive(frame: usize, ip: usize): Oop {
  return call_indirect<Oop>(load<u32>(ip, 4), beginCall(frame, countAt(ip)));
}

export function isAnswer(answer: Oop): bool {
  return (answer & ~Answer.Transferred) !== 0;
}

function collectAndRetry(isFull: bool): usize {
  if (hasCompiledFrames()) return stepDownTo(0);
  hasCollectedForRoom = isFull;
  hurryPolls();
  if (zoneIsCrowded()) forgetTranslations();
  if (isFull) collectGarbage();
  else collectAsNeeded();
  return proceed();
}

export function afterNoAnswer(answer: Answer): usize {
  if (answer === Answer.NeedsFrames) return stepDownTo(0);
  if (answer === Answer.Transferred) {
    // `perform:` may start another `perform:`, without end.
    const startsPrimitive = runningPage !== null && opAt(topIp) === Op.Primitive && !isRetrying;
    return startsPrimitive ? proceedOrPoll() : proceed();
  }
  if (primitiveError === PrimitiveError.NoMemory && !hasCollectedForRoom) return collectAndRetry(true);
  hasCollectedForRoom = false;
  return primitiveError === INTERRUPTED ? leaveBeforePrimitive() : afterFailure(topIp);
}

function leaveBeforePrimitive(): usize {
  if (hasCompiledFrames()) return stepDownTo(0);
  leaveWith(Status.SliceEnded);
  return proceed();
}

export function afterFailure(ip: usize): usize {
  codeAt(ip).flags |= CodeFlag.PrimitiveHasFailed;
  return ip + MOVE_BYTES;
}

/** Makes `run` return as soon as the running host primitive has answered. */
export function requestStop(): void {
  isStopRequested = true;
}

/** At the HostPrimitive of the top frame. Answers the next instruction. */
export function callHost(): usize {
  const id = load<u32>(topIp, 4);
  const reenters = (id & HOST_PRIMITIVE_REENTERS) !== 0;
  if (hasCompiledFrames() && (id & HOST_PRIMITIVE_IS_LEAF) === 0) return stepDownTo(0);
  if (collectionIsDue()) return collectAndRetry(false);
  if (forwardersExist) followArguments(topFrame, countAt(topIp));
  const depth = reenters ? beginReentry() : 0;
  beginCall(topFrame, countAt(topIp));
  const answer = askHost(id, topFrame, countAt(topIp));
  // The host says the same when it is asked again.
  if (answer === Answer.Pending && hasCompiledFrames()) return stepDownTo(0);
  // After a callback the primitive's context may need a frame again.
  if (!reenters || (endReentry(depth) && (runningPage !== null || proceed() !== LEAVE))) {
    if (answer === Answer.Pending) leaveWith(Status.Waiting);
    else if (answer !== Answer.Failed) returnFromTop(answer);
    else if (!isStopRequested) return afterFailure(topIp);
  }
  // While the primitive ran a call of its own, the one around it may have finished.
  if (reenters && !isLeaving()) returnIfFinished();
  if (isStopRequested) leaveWith(Status.Stopped);
  isStopRequested = false;
  return proceed();
}

export function askHost(id: u32, frame: usize, argumentCount: u32): Oop {
  store<Oop>(hostAnswer, Answer.Failed);
  callHostPrimitive(id, frame, argumentCount, hostAnswer);
  return load<Oop>(hostAnswer);
}

/** What a method that names its primitive's error finds in that temporary. */
export function errorObject(error: i32): Oop {
  const names = specialObject(Special.PrimitiveErrors);
  if (!hasSlots(names, error)) return error === PrimitiveError.Generic ? NIL : smallInteger(error);
  const name = slotOf(names, error - 1);
  if (error !== PrimitiveError.OperatingSystem || !hasSlots(name, 2)) return name;
  const copy = allocate(headerClassIndex(name), formatOf(name), slotCount(name));
  copySlots(bodyOf(copy), bodyOf(name), slotCount(name));
  setRawSlot(copy, 1, integerObject(operatingSystemError));
  return copy;
}
