// Completion for the REPL, from the image's own tables: globals for a capitalised word, selectors for any other.

import type { Vm } from "../vm/vm.js";

const LAST_WORD = /(?:(\p{Lu}[\p{L}\p{N}_]*)\s+)?([\p{L}\p{N}_]*)$/u;

/** Only the first keyword of each, since an argument comes next. */
function selectorsOf({ heap, reflection }: Vm, behaviorNames: string[], isInherited: boolean): string[] {
  const behaviors = behaviorNames.map((name) => reflection.behavior(name));
  return (isInherited ? behaviors.flatMap((each) => reflection.hierarchy(each)) : behaviors)
    .flatMap((behavior) => reflection.methodsOf(behavior))
    .map(({ selector }) => (heap.text(selector) ?? "").replace(/:.*/, ":"));
}

function candidates(vm: Vm, word: string, receiver: string | undefined): string[] {
  const globals = vm.reflection.globalNames();
  if (/^\p{Lu}/u.test(word)) return globals;
  const own = receiver === undefined ? [] : selectorsOf(vm, [`${receiver} class`], true);
  if (own.length > 0 || word === "") return own;
  return selectorsOf(
    vm,
    globals.flatMap((name) => [name, `${name} class`]),
    false,
  );
}

/** The words that can complete the last one of the line, and that word, as `readline` wants them. */
export function complete(vm: Vm, line: string): [string[], string] {
  const [, receiver, word] = LAST_WORD.exec(line.slice(-200)) as RegExpExecArray;
  const matches = candidates(vm, word, receiver).filter((candidate) => candidate.startsWith(word));
  return [[...new Set(matches)].sort(), word];
}
