// What compiled code takes for granted, and must be dropped without.

export class Assumptions {
  /** The code that each target leads to. */
  readonly lookups = new Map<number, number>();
  readonly codes = new Set<number>();
  /** The shape word of each class index. */
  readonly shapes = new Map<number, number>();
}
