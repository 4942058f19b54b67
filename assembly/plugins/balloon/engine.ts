// How a primitive gets at its BalloonEngine's scene, and how it answers.

import { Oop, slotOf } from "../../memory/object";
import { int64Value, isUint32 } from "../../memory/values";
import { fail, PrimitiveError } from "../../primitives/call";
import { beginReading, isRecord, misread, noteMisread } from "../fields";
import { hasStopped, isFill, loadScene, rollBack, Stop, scene } from "./scene";

export enum EngineSlot {
  WorkBuffer,
  Span,
  BitBlt,
  Forms,
  Count,
}

/** Leaves the reason for the last failure in place. */
export function inspectEngine(engine: Oop): bool {
  beginReading();
  return isRecord(engine, EngineSlot.Count) && loadScene(slotOf(engine, EngineSlot.WorkBuffer));
}

export function loadEngine(engine: Oop): bool {
  if (!inspectEngine(engine)) return false;
  scene.stop = Stop.None;
  return true;
}

/** A scene that has been drawn cannot change. */
export function loadOpenEngine(engine: Oop): bool {
  if (!loadEngine(engine)) return false;
  if (scene.isDrawn) scene.stop = Stop.BadState;
  return !scene.isDrawn;
}

export function readFill(oop: Oop): u32 {
  return isUint32(oop) && isFill(int64Value(oop) as u32) ? (int64Value(oop) as u32) : noteMisread();
}

export function hasFailed(): bool {
  return misread || hasStopped();
}

/** Answers the result, or takes back what was added and fails. */
export function finish(result: Oop): Oop {
  if (!hasFailed()) return result;
  rollBack();
  if (misread) scene.stop = Stop.None;
  return fail(misread ? PrimitiveError.BadArgument : PrimitiveError.Inappropriate);
}
