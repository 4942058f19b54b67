// The adapter for Squeak and its descendants, from the classic images without exceptions to Cuis and Pharo.

import { ContextSlot } from "../../assembly/memory/layout.js";
import type { Handle } from "../vm/handles.js";
import { FALSE, NIL } from "../vm/heap.js";
import { activationOf, contextsOf, priorityCount } from "../vm/stacks.js";
import type { Message, Vm } from "../vm/vm.js";
import { catchUnhandledErrors } from "./breakpoints.js";
import type { Bindings, Dialect } from "./dialect.js";
import { borrowedAuthor } from "./squeak-author.js";
import { errorEntries } from "./squeak-errors.js";
import { fileInSteps } from "./squeak-file-in.js";
import { squeakTests } from "./squeak-tests.js";
import { transcriptEntries } from "./squeak-transcript.js";
import { Workspace } from "./squeak-workspace.js";

/** Comments and blanks, then the bar that opens a declaration of temporaries. */
const DECLARATION = /^((?:\s|"[^"]*")*)\|((?:[^|"]|"[^"]*")*)\|/;

function snapshotStatement({ reflection }: Vm): string {
  const understands = (selector: string): boolean => reflection.understands(reflection.global("Smalltalk"), selector);
  // Cuis's shorter forms ask questions and discard its change sets.
  if (understands("snapshot:andQuit:embedded:clearAllClassState:")) {
    return "Smalltalk snapshot: true andQuit: false embedded: false clearAllClassState: false";
  }
  return `${understands("snapshot:andQuit:") ? "Smalltalk" : "SmalltalkImage current"} snapshot: true andQuit: false`;
}

/** The values travel as the receiver, an Array, and the statements start by taking them out of it. */
function withVariables(source: string, names: string[]): string {
  const wrong = names.find((name) => !/^[A-Za-z][A-Za-z0-9]*$/.test(name));
  if (wrong !== undefined) throw new RangeError(`${JSON.stringify(wrong)} is not a Smalltalk variable name`);
  const [declaration = "", comments = "", temporaries = ""] = DECLARATION.exec(source) ?? [];
  const assignments = names.map((name, index) => `${name} := self at: ${index + 1}. `).join("");
  return `${comments}| ${names.join(" ")} ${temporaries} | ${assignments}nil. ${source.slice(declaration.length)}`;
}

/**
 * An image resumes inside the methods that saved it, and they do its start-up. It has started when it is quiet after
 * the outermost of them has returned, or at once if their process had no other purpose.
 */
function startUpWatcher(vm: Vm): Dialect["hasStarted"] {
  const contexts = contextsOf(vm);
  const index = contexts.findLastIndex((each) => /^(snapshot:|save)/.test(activationOf(vm, each).selector));
  if (index < 0) return undefined;
  const endsProcess = index >= contexts.length - 2;
  let held: Handle | undefined = vm.handles.hold(contexts[index]);
  return (isQuiet) => {
    if (!isQuiet && !endsProcess) return false;
    vm.core.detachFrames();
    if (held !== undefined && vm.heap.slot(vm.handles.get(held), ContextSlot.Pc) === NIL) {
      vm.handles.release(held);
      held = undefined;
    }
    return held === undefined;
  };
}

export function squeakDialect(vm: Vm): Dialect {
  const { heap, handles, reflection } = vm;
  const { onTranscript } = vm.options;
  catchUnhandledErrors(vm, [...errorEntries(vm), ...(onTranscript ? transcriptEntries(vm, onTranscript) : [])]);
  // Above the user interface, which in MVC never waits, and in Morphic is not safe to interleave with.
  vm.core.setHostCallPriority(Math.floor(priorityCount(vm) / 2) + 1);

  const author = borrowedAuthor(vm);

  const workspace = new Workspace(vm);

  function evaluation(statements: string, bindings: Bindings = {}): Message {
    author.lend();
    const names = Object.keys(bindings);
    const { text, cells } = workspace.rewrite(statements, names);
    const source = vm.newString(names.length > 0 ? withVariables(text, names) : text);
    const values = names.length + cells.length > 0 ? heap.newArray([...Object.values(bindings), ...cells]) : NIL;
    const compiler = reflection.global("Compiler");
    if (reflection.understands(compiler, "evaluate:for:logged:")) {
      return { receiver: compiler, selector: "evaluate:for:logged:", args: [source, values, FALSE] };
    }
    const held = handles.hold(source);
    const [selector, args] = ["receiver:", handles.hold(values)];
    const opal = vm.send(reflection.global("Smalltalk"), "compiler");
    return {
      receiver: vm.send(opal, selector, handles.release(args)),
      selector: "evaluate:",
      args: [handles.release(held)],
    };
  }

  return {
    evaluation,
    definition(definition) {
      author.lend();
      return fileInSteps(vm, definition, evaluation);
    },
    tests: squeakTests(vm, evaluation),
    hasStarted: startUpWatcher(vm),
    snapshot() {
      // In a process of its own, so that the saved image holds no call from the host.
      const message = evaluation(`[${snapshotStatement(vm)}] fork. nil`);
      author.takeBack();
      return message;
    },
  };
}
