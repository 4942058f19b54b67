// The core's function table, through which compiled code is entered.

import type { OptimizerExports } from "./core-view.js";

const GROWTH = 512;

export class EntryTable {
  private readonly first: number;
  /** An index is used once, until all code is dropped, so that a caller can tell by it which code it would get. */
  private next: number;

  constructor(
    private readonly core: OptimizerExports,
    /** What generated code imports. */
    private readonly helpers: OptimizerExports,
  ) {
    this.first = this.next = core.table.length;
  }

  /** Answers the entry of each of the module's functions. */
  instantiate(module: WebAssembly.Module, functionCount: number, imported: number[]): number[] {
    const { table } = this.core;
    const core = this.helpers as unknown as WebAssembly.ModuleImports;
    // An entry that has been released meanwhile is never called, so any function of its type will do.
    const entries = Object.fromEntries(imported.map((entry) => [entry, table.get(entry) ?? core.callTarget]));
    const { exports } = new WebAssembly.Instance(module, { core, entries });
    return Array.from({ length: functionCount }, (_, index) => {
      if (this.next === table.length) table.grow(GROWTH);
      table.set(this.next, exports[index] as CallableFunction);
      return this.next++;
    });
  }

  release(entry: number): void {
    this.core.table.set(entry, null);
  }

  /** Only when no compiled code is running. */
  reset(): void {
    while (this.next > this.first) this.release(--this.next);
  }
}
