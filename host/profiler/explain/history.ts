// Keeps every function that the optimizer makes, with what became of it.

import { CounterWord } from "../../../assembly/code/instructions.js";
import { JitEvent } from "../../../assembly/execution/frame-layout.js";
import type { Batch, BatchFunction } from "../../jit/batch.js";
import type { Imports, Instrument } from "../../vm/instrument.js";
import type { Vm } from "../../vm/vm.js";

export interface Compilation extends BatchFunction {
  /** The module that holds it. */
  wasm: Batch["wasm"];
  /** How often a guess has failed, by the address of its instruction. */
  failures: Map<number, number>;
  /** Why it was dropped, if it was. */
  ending?: string;
}

export class History implements Instrument {
  /** Oldest first. */
  readonly compilations: Compilation[] = [];
  private readonly installed = new Set<Compilation>();
  private readonly guards = new Map<number, { owner: Compilation; site: number }>();

  readonly onCompiled = ({ wasm, functions }: Batch): void => {
    for (const each of functions) {
      const owner = { ...each, wasm, failures: new Map() };
      this.compilations.push(owner);
      this.installed.add(owner);
      for (const { record, site } of each.guards) this.guards.set(record, { owner, site });
    }
  };

  wrapImports(imports: Imports, vm: Vm): Imports {
    return {
      ...imports,
      jitEvent: (event, subject, frame) => {
        const discards = vm.optimizer?.statistics.discards;
        imports.jitEvent(event, subject, frame);
        if (event === JitEvent.Reset) this.forget();
        if (event === JitEvent.Revalidate) this.noteDropped(vm, () => "a method or a class that it relied on changed");
        const guard = event === JitEvent.GuardFailed && this.guards.get(subject);
        if (!guard) return;
        const { owner, site } = guard;
        owner.failures.set(site, (owner.failures.get(site) ?? 0) + 1);
        if (vm.optimizer?.statistics.discards === discards) return;
        this.noteDropped(vm, (each) => (each === owner ? "its guesses kept failing" : "a function that it calls was"));
      },
    };
  }

  private noteDropped({ heap }: Vm, reasonFor: (compilation: Compilation) => string): void {
    for (const each of this.installed) {
      if (heap.wordAt(each.counter + CounterWord.Entry) !== 0) continue;
      each.ending = reasonFor(each);
      this.installed.delete(each);
    }
  }

  /** The code zone is empty, so the addresses that are kept here mean nothing now. */
  private forget(): void {
    this.compilations.length = 0;
    this.installed.clear();
    this.guards.clear();
  }
}
