// The sampling profiler. After each millisecond of Smalltalk it asks the core for the stack at its next poll.
// Compiled code writes out its frames for that, inlined ones included, as it does for a process switch.

import { Counter, DEEPEST_SAMPLE, SampleField } from "../../assembly/status.js";
import type { Vm } from "../vm/vm.js";
import { columns } from "./columns.js";
import { Names } from "./names.js";
import type { Profile, ProfileRow } from "./profile.js";
import { type Listener, type Span, Stopwatch } from "./stopwatch.js";
import { Trace } from "./trace.js";

/** The mean; it varies so as not to fall in step with a timer or a loop. */
const SAMPLE_MILLISECONDS = 1;
const TABLE_ROWS = 30;
const DEEPER_FRAMES = "(deeper frames)";

export class Profiler implements Listener {
  private readonly names = new Names();
  private readonly rows = new Map<string, ProfileRow>();
  private trace = new Trace();
  /** The stopwatch's readings at the last sample. */
  private last = { smalltalk: 0, outside: 0, now: 0 };
  private interval = SAMPLE_MILLISECONDS;
  /** The count at the last tick before a sample was due. If it has risen since, compiled code was the one to notice. */
  private compiledPolls = 0;

  constructor(readonly stopwatch = new Stopwatch()) {
    stopwatch.listeners.push(this);
    this.last.now = stopwatch.now;
  }

  onTick({ core }: Vm): void {
    if (this.stopwatch.smalltalk.self - this.last.smalltalk >= this.interval) core.requestSample();
    else this.compiledPolls = core.counterAt(Counter.CompiledPolls);
  }

  onSpan(span: Span): void {
    if (span.name === "scavenge") this.names.forgetYoung();
    else if (span.kind === "collection") this.names.forgetAll();
    const row = this.row(span.name, span.kind);
    row.self += span.self;
    row.total += span.end - span.start;
    row.count++;
    this.trace.addSpan(span);
  }

  onSample(vm: Vm, entries: number, depth: number): void {
    const { last, stopwatch } = this;
    const stack = this.stackAt(vm, entries, depth);
    const time = stopwatch.smalltalk.self - last.smalltalk;
    const compiledPolls = vm.core.counterAt(Counter.CompiledPolls);
    const top = this.row(stack[0], "method");
    top.self += time;
    top.count++;
    if (compiledPolls > this.compiledPolls) top.compiled += time;
    for (const name of new Set(stack)) this.row(name, "method").total += time;
    this.trace.addSample(stack.reverse(), last.now + stopwatch.outside.self - last.outside, stopwatch.now);

    this.compiledPolls = compiledPolls;
    this.last = { smalltalk: stopwatch.smalltalk.self, outside: stopwatch.outside.self, now: stopwatch.now };
    this.interval = SAMPLE_MILLISECONDS * (0.5 + Math.random());
  }

  /** Answers what has been recorded, and starts afresh. */
  take(): Profile {
    const { trace } = this;
    const rows = [...this.rows.values()].sort((a, b) => b.self - a.self || b.total - a.total);
    this.rows.clear();
    this.trace = new Trace();
    const warning = trace.isCutShort ? ["The trace holds only the start of the run; this table covers all of it."] : [];
    return { rows, table: [...tableOf(rows), ...warning].join("\n"), trace: trace.finish() };
  }

  /** Innermost first. */
  private stackAt(vm: Vm, entries: number, depth: number): string[] {
    const stack: string[] = [];
    const boundary = vm.core.boundaryMethod() >>> 0;
    for (let index = 0; index < depth; index++) {
      const field = (which: SampleField): number => vm.heap.wordAt(entries + index * SampleField.Size + which) >>> 0;
      const method = field(SampleField.Method);
      if (index > 0 && (method === boundary || method === 0)) continue;
      stack.push(this.names.of(vm, method, field(SampleField.ReceiverClassIndex), field(SampleField.IsBlock) !== 0));
    }
    if (depth === DEEPEST_SAMPLE) stack.push(DEEPER_FRAMES);
    return stack;
  }

  private row(name: string, kind: ProfileRow["kind"]): ProfileRow {
    const row = this.rows.get(name) ?? { name, kind, self: 0, total: 0, count: 0, compiled: 0 };
    this.rows.set(name, row);
    return row;
  }
}

function tableOf(rows: ProfileRow[]): string[] {
  const selfOf = (some: ProfileRow[]): number => some.reduce((sum, { self }) => sum + self, 0);
  const all = selfOf(rows);
  const percent = (part: number, whole: number, digits: number): string => `${((100 * part) / whole).toFixed(digits)}%`;
  const own = (self: number): string[] => [self.toFixed(1), percent(self, all || 1, 1)];
  const cells = rows.slice(0, TABLE_ROWS).map(({ name, kind, self, total, count, compiled }) => {
    const tier = kind === "method" && self > 0 ? percent(compiled, self, 0) : "";
    return [...own(self), total.toFixed(1), `${count}`, tier, kind === "method" ? name : `<${name}>`];
  });
  const rest = rows.slice(TABLE_ROWS);
  if (rest.length > 0) cells.push([...own(selfOf(rest)), "", "", "", `${rest.length} more`]);
  return columns([["self ms", "share", "total ms", "count", "compiled", "name"], ...cells], 5);
}
