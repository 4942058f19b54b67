// A trace in Chrome's trace event format, with two tracks: the samples as a flame chart, in which a method's bar
// lasts while it stays on the stack, and the spans.

import type { Span } from "./stopwatch.js";

/** Past this a trace takes no new events, which keeps it near 50 MB. */
const MOST_EVENTS = 400_000;
/** A longer gap between two samples, in milliseconds, was a pause in the run. */
const LONGEST_GAP = 0.5;

enum Track {
  Smalltalk = 1,
  Vm,
}

interface Bar {
  name: string;
  start: number;
}

export class Trace {
  isCutShort = false;
  /** As JSON. */
  private readonly events: string[] = [];
  /** Outermost first. */
  private readonly open: Bar[] = [];
  private readonly origin = performance.now();
  private lastSampleEnd = Number.NEGATIVE_INFINITY;

  addSpan({ kind, name, start, end }: Span): void {
    if (this.hasRoom()) this.addBar(Track.Vm, kind, { name, start }, end);
  }

  /** The stack is outermost first. */
  addSample(stack: readonly string[], start: number, end: number): void {
    if (!this.hasRoom()) return;
    const { open } = this;
    const follows = start - this.lastSampleEnd < LONGEST_GAP;
    let shared = 0;
    while (follows && shared < open.length && open[shared].name === stack[shared]) shared++;
    this.closeFrom(shared);
    for (const name of stack.slice(shared)) open.push({ name, start: follows ? this.lastSampleEnd : start });
    this.lastSampleEnd = end;
  }

  finish(): string {
    this.closeFrom(0);
    const label = (name: string, tid: Track, text: string): string =>
      JSON.stringify({ ph: "M", name, pid: 1, tid, args: { name: text } });
    const labels = [
      label("process_name", Track.Smalltalk, "wasmtalk"),
      label("thread_name", Track.Smalltalk, "Smalltalk"),
      label("thread_name", Track.Vm, "VM"),
    ];
    return `{"displayTimeUnit":"ms","traceEvents":[\n${labels.concat(this.events).join(",\n")}\n]}\n`;
  }

  private hasRoom(): boolean {
    this.isCutShort ||= this.events.length >= MOST_EVENTS;
    return !this.isCutShort;
  }

  /** Callers go first, since a viewer nests bars of the same extent in the order that it reads them. */
  private closeFrom(depth: number): void {
    for (const bar of this.open.splice(depth)) this.addBar(Track.Smalltalk, "method", bar, this.lastSampleEnd);
  }

  /** Whole microseconds, so that rounding cannot make a bar stick out of the one around it. */
  private addBar(tid: Track, cat: string, { name, start }: Bar, end: number): void {
    const [ts, last] = [start, end].map((time) => Math.max(0, Math.round((time - this.origin) * 1000)));
    this.events.push(JSON.stringify({ ph: "X", name, cat, pid: 1, tid, ts, dur: last - ts }));
  }
}
