/** Answers a function that draws whole numbers below a limit, the same ones for the same seed. */
export function randomBelow(seed: number): (limit: number) => number {
  // Without this, the first draws of neighbouring seeds would be alike.
  let state = Math.imul(seed, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
