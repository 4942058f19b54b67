// What the profiler answers. These types are public.

/** What a VM does besides running Smalltalk code. A primitive is one that the host implements. */
export type SpanKind = "loading" | "collection" | "compilation" | "primitive";

/** Times are in milliseconds. */
export interface ProfileRow {
  /** Such as `[] in Integer>>factorial`, or `scavenge`. */
  name: string;
  kind: "method" | SpanKind;
  self: number;
  /** With the methods that it called; for a span, from start to end. */
  total: number;
  /** The samples that fell in the method itself, or the number of spans. */
  count: number;
  /** The part of `self` that was in compiled code. */
  compiled: number;
}

export interface Profile {
  /** The most self time first. */
  rows: ProfileRow[];
  /** The first rows, for people. */
  table: string;
  /** JSON in Chrome's trace event format, which Perfetto opens. */
  trace: string;
}
