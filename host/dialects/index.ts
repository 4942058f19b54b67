// Chooses an adapter by the classes and selectors that an image has, never by its name.

import { NIL } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";
import type { Dialect, DialectFactory } from "./dialect.js";
import { squeakDialect } from "./squeak.js";

interface Candidate {
  matches(vm: Vm): boolean;
  load(): DialectFactory | Promise<DialectFactory>;
}

/** The first that matches is used. */
const CANDIDATES: Candidate[] = [
  {
    matches: ({ reflection }) => reflection.understands(reflection.global("HostLink"), "stopFor:text:stack:"),
    load: async () => (await import("./built-in.js")).builtInDialect,
  },
  {
    matches: ({ reflection }) => reflection.global("Compiler") !== NIL || reflection.global("OpalCompiler") !== NIL,
    load: () => squeakDialect,
  },
];

/** Undefined for an image without a compiler. */
export async function dialectFor(vm: Vm): Promise<Dialect | undefined> {
  return (await CANDIDATES.find((candidate) => candidate.matches(vm))?.load())?.(vm);
}
