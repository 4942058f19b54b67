// Squeak and Cuis sign every method, and open a dialog if they do not know who the author is. So an image without
// an author borrows one while the host works in it, and gives it back before it is saved.

import { BINDING_VALUE } from "../../assembly/memory/layout.js";
import { NIL } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";

const AUTHOR = "wasmtalk";

export function borrowedAuthor({ heap, handles, reflection }: Vm): { lend(): void; takeBack(): void } {
  const utilities = reflection.behavior("Utilities");
  const bindings = ["AuthorInitials", "AuthorName"]
    .map((name) => reflection.classVariableBinding(utilities, name))
    .filter((binding) => binding !== NIL)
    .map((binding) => handles.hold(binding));
  const replace = (from: string, to: string): void => {
    for (const binding of bindings.map((each) => handles.get(each))) {
      const author = heap.text(heap.slot(binding, BINDING_VALUE)) ?? "";
      if (author === from) heap.setSlot(binding, BINDING_VALUE, heap.newString(to));
    }
  };
  return { lend: () => replace("", AUTHOR), takeBack: () => replace(AUTHOR, "") };
}
