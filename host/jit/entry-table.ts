// The function tables through which compiled code is entered. The interpreter uses the core's own.
// Compiled code uses a second one with the same indexes: some engines never free a module while a table
// that it imports lives, so replacing that table is what frees generated code.

import type { OptimizerExports } from "./core-view.js";

const FIRST_SIZE = 256;
const MOST_FUNCTIONS = 6000;

export class EntryTable {
  private readonly first: number;
  private next: number;
  private shared: WebAssembly.Table;

  constructor(private readonly core: OptimizerExports) {
    this.first = this.next = core.table.length;
    this.shared = this.newTable();
  }

  get isFull(): boolean {
    return this.next - this.first > MOST_FUNCTIONS;
  }

  private newTable(): WebAssembly.Table {
    const table = new WebAssembly.Table({ element: "anyfunc", initial: this.first + FIRST_SIZE });
    table.set(0, this.core.callInterpreted);
    return table;
  }

  /** Answers the index of each of the module's functions. */
  instantiate(wasm: Uint8Array<ArrayBuffer>, functionCount: number): number[] {
    const core = this.core as unknown as WebAssembly.ModuleImports;
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { core, jit: { entries: this.shared } });
    return Array.from({ length: functionCount }, (_, index) => {
      for (const table of [this.core.table, this.shared]) {
        if (this.next >= table.length) table.grow(Math.max(table.length - this.first, FIRST_SIZE));
        table.set(this.next, exports[index] as CallableFunction);
      }
      return this.next++;
    });
  }

  release(entry: number): void {
    this.core.table.set(entry, null);
  }

  /** Old code that is still running keeps the old table, where an index that is used again would mislead it. */
  reset(): void {
    if (this.next === this.first) return;
    for (let entry = this.first; entry < this.shared.length; entry++) this.shared.set(entry, this.core.callInterpreted);
    while (this.next > this.first) this.release(--this.next);
    this.shared = this.newTable();
  }
}
