// Variables that last from one evaluation to the next, in images whose compilers forget an undeclared name. Each is a
// one-element Array that only the host holds. The cells that some statements use travel in their receiver, an Array,
// and each use of a name is rewritten to reach its cell there, so blocks share the variable as they should.

import { PSEUDO_VARIABLES, parseDoIt } from "../compiler/parser.js";
import { analyse, type FreeUse } from "../compiler/scopes.js";
import { CompileError, Source } from "../compiler/source.js";
import type { Handle } from "../vm/handles.js";
import { NIL, type Oop } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** None in text that does not parse: the image's own compiler is the judge of that. */
function freeUsesIn(text: string): FreeUse[] {
  try {
    const source = new Source(text);
    return analyse(parseDoIt(source), source).freeUses;
  } catch (error) {
    if (error instanceof CompileError) return [];
    throw error;
  }
}

function editsFor({ variable: { name, start }, assignment }: FreeUse, index: number): Edit[] {
  const cell = `(self at: ${index}) at: 1`;
  if (!assignment) return [{ start, end: start + name.length, text: `(${cell})` }];
  const { valueStart, end } = assignment;
  return [
    { start, end: valueStart, text: `${cell} put: (` },
    { start: end, end, text: ")" },
  ];
}

export class Workspace {
  private readonly cells = new Map<string, Handle>();

  constructor(private readonly vm: Vm) {}

  /** The cells must follow the values of the bound names in the receiver. */
  rewrite(text: string, boundNames: string[]): { text: string; cells: Oop[] } {
    const { handles, heap } = this.vm;
    const isOurs = (name: string) => /^\p{Ll}/u.test(name) && !PSEUDO_VARIABLES.has(name) && !boundNames.includes(name);
    const mayUseAny = this.cells.size > 0 || /:=|[_←]/.test(text);
    const candidates = mayUseAny ? freeUsesIn(text).filter(({ variable }) => isOurs(variable.name)) : [];
    for (const { variable, assignment } of candidates) {
      if (assignment && !this.cells.has(variable.name))
        this.cells.set(variable.name, handles.hold(heap.newArray([NIL])));
    }
    const uses = candidates.filter(({ variable }) => this.cells.has(variable.name));
    const names = [...new Set(uses.map(({ variable }) => variable.name))];
    const edits = uses.flatMap((use) => editsFor(use, boundNames.length + names.indexOf(use.variable.name) + 1));
    edits.sort((a, b) => a.start - b.start);
    const edited = edits.map((edit, index) => text.slice(edits[index - 1]?.end, edit.start) + edit.text);
    return {
      text: edited.join("") + text.slice(edits.at(-1)?.end),
      cells: names.map((name) => handles.get(this.cells.get(name) as Handle)),
    };
  }
}
