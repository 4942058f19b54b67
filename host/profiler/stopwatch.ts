// Divides the time that a VM is busy between Smalltalk code and the spans in which it does something else. Each
// moment belongs to the innermost thing under way. Times are real milliseconds, whatever clock the image sees.

import { NAMED_PRIMITIVE } from "../../assembly/code/instructions.js";
import { Activity } from "../../assembly/status.js";
import type { Core } from "../vm/core.js";
import { primitiveName } from "../vm/host-primitives.js";
import type { Imports, Instrument } from "../vm/instrument.js";
import type { Vm } from "../vm/vm.js";
import type { SpanKind } from "./profile.js";

export interface Span {
  kind: SpanKind;
  name: string;
  start: number;
  end: number;
  /** The time that nothing inside it took. */
  self: number;
}

export interface Listener {
  /** The core has read the clock, as each tier does at every poll. */
  onTick(vm: Vm): void;
  onSpan?(span: Span): void;
  onSample?(vm: Vm, entries: number, depth: number): void;
}

const COLLECTIONS = {
  [Activity.Scavenge]: "scavenge",
  [Activity.FullCollection]: "full collection",
  [Activity.ForwarderSweep]: "forwarder sweep",
};

export class Stopwatch implements Instrument {
  readonly listeners: Listener[] = [];
  /** In both tiers, and in the core's own primitives. */
  readonly smalltalk = { self: 0 };
  /** When the time was last given out. */
  now = performance.now();
  /** How long nothing has been under way. */
  readonly outside = { self: 0 };
  private owner = this.outside;

  wrapImports(imports: Imports, vm: Vm): Imports {
    const names = new Map<number, string>();
    return {
      ...imports,
      clock: () => {
        this.advance();
        for (const each of this.listeners) each.onTick(vm);
        return imports.clock();
      },
      // The core read the clock when the activity began.
      activityEnded: (activity, start) => {
        this.endLateSpan("collection", COLLECTIONS[activity]);
        imports.activityEnded(activity, start);
      },
      findHostPrimitive: (index, module, name) => {
        const id = imports.findHostPrimitive(index, module, name);
        const text = (address: number): string => vm.heap.text(address >>> 0) ?? "";
        names.set(id, index === NAMED_PRIMITIVE ? primitiveName(text(module), text(name)) : `primitive ${index}`);
        return id;
      },
      callHostPrimitive: (id, frame, argumentCount, answer) =>
        this.span("primitive", names.get(id) as string, () =>
          imports.callHostPrimitive(id, frame, argumentCount, answer),
        ),
      saveSnapshot: (canWait) => this.span("primitive", "snapshot", () => imports.saveSnapshot(canWait)),
      jitEvent: (event, subject, frame) => {
        const compiling = (): number => vm.optimizer?.statistics.milliseconds ?? 0;
        const before = compiling();
        this.advance();
        imports.jitEvent(event, subject, frame);
        if (compiling() > before) this.endLateSpan("compilation", "compilation");
      },
      sampleTaken: (entries, depth) =>
        this.giveTo({ self: 0 }, () => {
          for (const each of this.listeners) each.onSample?.(vm, entries, depth);
        }),
    };
  }

  wrapExports(core: Core): Core {
    return {
      ...core,
      run: (deadline) => this.giveTo(this.smalltalk, () => core.run(deadline)),
      runHostCall: (...args) => this.giveTo(this.smalltalk, () => core.runHostCall(...args)),
      // The file is read between these two.
      imageBuffer: (byteCount) => {
        this.advance();
        return core.imageBuffer(byteCount);
      },
      loadImage: (byteCount) => {
        const error = core.loadImage(byteCount);
        this.endLateSpan("loading", "load the image");
        return error;
      },
    };
  }

  private advance(owner = this.owner): void {
    const now = performance.now();
    owner.self += now - this.now;
    this.now = now;
  }

  private giveTo<T>(owner: { self: number }, work: () => T): T {
    const outer = this.owner;
    this.advance();
    this.owner = owner;
    try {
      return work();
    } finally {
      this.advance();
      this.owner = outer;
    }
  }

  private span<T>(kind: SpanKind, name: string, work: () => T): T {
    this.advance();
    const span = { kind, name, start: this.now, end: 0, self: 0 };
    try {
      return this.giveTo(span, work);
    } finally {
      this.report(span);
    }
  }

  /** For what is known to be a span only at its end. It has taken all the time since the last `advance`. */
  private endLateSpan(kind: SpanKind, name: string): void {
    const span = { kind, name, start: this.now, end: 0, self: 0 };
    this.advance(span);
    this.report(span);
  }

  private report(span: Span): void {
    span.end = this.now;
    for (const each of this.listeners) each.onSpan?.(span);
  }
}
