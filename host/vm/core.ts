// The exports of the core, as the host sees them. An address comes back signed: read it with `>>> 0`.

import type { Counter, JitMode, PrimitiveError, SendCaches, Status } from "../../assembly/status.js";
import type { SavingExports } from "./image-chunks.js";
import type { CensusExports } from "./image-info.js";

/** WebAssembly answers a Boolean as 0 or 1. */
type Flag = number;

/** assembly/access.ts */
export interface ObjectAccess {
  memory: WebAssembly.Memory;
  scratchSlot(): number;
  specialObjects(): number;
  boundaryMethod(): number;
  handleTableSlot(): number;
  rememberObject(object: number): void;
  newObject(classIndex: number, format: number, size: number): number;
  newInstance(behavior: number, size: number): number;
  classAtIndex(index: number): number;
  classIndexFor(behavior: number): number;
  namedSlotCount(behavior: number): number;
  byteCountOf(object: number): number;
  identityHash(object: number): number;
  methodLiteralCount(method: number): number;
  methodPrimitive(method: number): number;
  loadFloat(slot: number): number;
  storeFloat(slot: number, value: number): void;
  loadCharacter(slot: number): number;
  storeCharacter(slot: number, code: number): void;
  selectorDigest(dictionary: number): number;
  instancesOf(behavior: number): number;
  indexOfName(container: number, name: number): number;
  imageWordBytes(): number;
  imageIsSpur(): Flag;
  imageHasClosures(): Flag;
  currentImageFlags(): number;
  mixAsFlagsAllow(): void;
  arithmeticIsMixed(): number;
  setImageFlags(flags: number): void;
  oldSpaceBytes(): number;
  edenBytes(): number;
  heapLimitBytes(): number;
}

/** assembly/snapshot */
export interface Snapshots extends SavingExports, CensusExports {
  imageBuffer(byteCount: number): number;
  loadImage(byteCount: number): number;
  savedWindowSize(): number;
  setSavedWindowSize(size: number): void;
}

/** assembly/execution and assembly/memory */
export interface Execution {
  configure(jitMode: JitMode, sendCaches: SendCaches, cachesIndexing: boolean): void;
  setHeapLimit(bytes: number): void;
  seedIdentityHashes(seed: number): void;
  start(): void;
  counterAt(counter: Counter): number;
  run(deadline: number): Status;
  wakeTime(): number;
  setShortestRest(microseconds: number): void;
  requestStop(): void;
  signalExternalSemaphore(index: number): void;
  signalInterrupt(): void;
  callSlots(): number;
  resultSlot(): number;
  runHostCall(selector: number, argumentCount: number, deadline: number): Status;
  queueCall(selector: number, argumentCount: number, isSynchronous: boolean): number;
  callMustWait(): Flag;
  hasQueuedCall(): Flag;
  setAsyncCallCount(count: number): void;
  abandonHostCall(depth: number): number;
  abandonProcess(process: number): void;
  suspendProcess(process: number): void;
  activeCallDepth(): number;
  continueUnwinding(unwinding: number): Flag;
  counterTable(): number;
  requestCollection(): void;
  hostCallDepth(): number;
  setHostCallPriority(priority: number): void;
  setBoundaryEnding(selector: number): void;
  setBreakpoints(methods: number): void;
  suspendActiveProcess(): void;
  detachFrames(): void;
  /** After a fault, before any stack is read. */
  salvageStack(): void;
  stressCollector(edenBytes: number): void;
  activeContext(): number;
  collectGarbage(): void;
  collectIfDue(): void;
  settleHeap(): void;
  lookUpMethod(behavior: number, selector: number): number;
  fail(error: PrimitiveError): bigint;
  failWithSystemError(code: bigint): bigint;
}

/** assembly/plugins/bitblt/display.ts */
export interface Graphics {
  takeDamage(): number;
  formToRgba(form: number, left: number, top: number, width: number, height: number, isOpaque: boolean): number;
}

/** assembly/inspection.ts */
export interface Inspection {
  requestSample(): void;
  decodeBytecode(method: number, offset: number): number;
  translationOf(method: number, index: number): number;
}

export interface Core extends Inspection, ObjectAccess, Snapshots, Execution, Graphics {}
