// What the host chooses before the image starts.

import { JitMode, SendCaches } from "./status";

/** The activations or turns of a loop between two polls in the interpreter. */
export const POLL_INTERVAL = 500;
const HOT_ACTIVATIONS: u32 = 3000;
const HOT_LOOP_TURNS: u32 = 10000;
export const NEVER: u32 = 0xffffffff;

export let jitMode: JitMode = JitMode.Off;
export let sendCaches: SendCaches = SendCaches.Polymorphic;
export let cachesIndexing = true;
export let firstCountdown: u32 = POLL_INTERVAL;

export function configure(mode: JitMode, caches: SendCaches, indexing: bool): void {
  // The optimizer takes its feedback from the caches, so it needs them all.
  jitMode = caches === SendCaches.Polymorphic && indexing ? mode : JitMode.Off;
  sendCaches = caches;
  cachesIndexing = indexing;
  firstCountdown = jitMode === JitMode.Eager ? 2 : POLL_INTERVAL;
}

export function hotThreshold(isLoop: bool): u32 {
  if (jitMode === JitMode.On) return isLoop ? HOT_LOOP_TURNS : HOT_ACTIVATIONS;
  return jitMode === JitMode.Eager ? 0 : NEVER;
}
