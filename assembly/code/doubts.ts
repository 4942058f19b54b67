// What has changed under compiled code since the optimizer last checked, so that a flush costs time only for that.

import { MOST_DOUBTS } from "./instructions";

/** The assumed targets that were flushed, and the code that went stale. A count past MOST_DOUBTS stands for all. */
export const doubted = memory.data(MOST_DOUBTS * 4, 4);
export let doubtCount: u32 = 0;

/** With an address of 0, only the shapes of classes are in doubt. They are checked each time. */
export function doubt(address: usize): void {
  if (doubtCount < (MOST_DOUBTS as u32)) store<usize>(doubted + (doubtCount << 2), address);
  doubtCount = min<u32>(doubtCount, MOST_DOUBTS) + 1;
}

export function clearDoubts(): void {
  doubtCount = 0;
}
