// The exports of the core.

import { definePrimitives } from "./primitives/index";

definePrimitives();

export * from "./access";
export { setBoundaryEnding, setHostCallPriority } from "./execution/boundaries";
export { collectGarbage, collectIfDue, settleHeap, stressCollector } from "./execution/collection";
export { detachFrames } from "./execution/contexts";
export {
  abandonHostCall,
  abandonProcess,
  activeCallDepth,
  callSlots,
  hostCallDepth,
  resultSlot,
  setAsyncCallCount,
  suspendProcess,
} from "./execution/entry";
export { setShortestRest, signalExternalSemaphore, signalInterrupt, wakeTime } from "./execution/events";
export { requestStop } from "./execution/primitive-calls";
export { callMustWait, hasQueuedCall, queueCall } from "./execution/queued-calls";
export {
  activeContext,
  lookUpMethod,
  run,
  runHostCall,
  setBreakpoints,
  start,
  suspendActiveProcess,
} from "./execution/run";
export { salvageStack } from "./execution/salvage";
export { continueUnwinding } from "./execution/unwinding";
export { decodeBytecode, requestSample, translationOf } from "./inspection";
export { requestCollection, setHeapLimit } from "./memory/allocation";
export { seedIdentityHashes } from "./memory/hash";
export * from "./optimizer-support";
export { formToRgba, takeDamage } from "./plugins/bitblt/display";
export { fail, failWithSystemError } from "./primitives/call";
export { configure } from "./settings";
export { takeCensus } from "./snapshot/census";
export { loadedFormat, savedWindowSize, setSavedWindowSize } from "./snapshot/file-header";
export { imageBuffer, loadImage } from "./snapshot/load";
export { beginSave, savedChunk, saveNextChunk } from "./snapshot/save";
export { counterAt, counterTable } from "./statistics";
