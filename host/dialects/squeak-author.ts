// Squeak and Cuis sign every method, and open a dialog if they do not know who the author is. So an image without
// an author borrows one while the host works in it, and gives it back before it is saved.

import { BINDING_VALUE } from "../../assembly/memory/layout.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";

const AUTHOR = "wasmtalk";

type Place = [holder: Oop, slot: number];

/** Older images keep the author in class variables, and recent Cuis in preferences. */
function placesOfAuthor({ reflection }: Vm): Place[] {
  const utilities = reflection.behavior("Utilities");
  const variables = ["AuthorInitials", "AuthorName"].map(
    (name): Place => [reflection.classVariableBinding(utilities, name), BINDING_VALUE],
  );
  const contents = reflection.instanceVariable(reflection.global("Preferences"), "contents") ?? NIL;
  const preferences = ["authorInitials", "authorName"].map((name): Place => {
    const preference = reflection.valueInDictionary(contents, name);
    return [preference, reflection.instanceVariableIndex(preference, "value")];
  });
  return [...variables, ...preferences].filter(([holder, slot]) => holder !== NIL && slot >= 0);
}

export function borrowedAuthor(vm: Vm): { lend(): void; takeBack(): void } {
  const { heap, handles } = vm;
  const places = placesOfAuthor(vm).map(([holder, slot]) => [handles.hold(holder), slot] as const);
  const replace = (from: string, to: string): void => {
    for (const [handle, slot] of places) {
      const holder = handles.get(handle);
      if ((heap.text(heap.slot(holder, slot)) ?? "") === from) heap.setSlot(holder, slot, heap.newString(to));
    }
  };
  return { lend: () => replace("", AUTHOR), takeBack: () => replace(AUTHOR, "") };
}
