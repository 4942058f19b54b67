// A class of a test's own, in a VM that compiles a method as soon as it is hot and tells what became of it.

import { expect, test } from "vitest";
import { CodeField, Op } from "../../assembly/code/instructions.js";
import { JitEvent } from "../../assembly/execution/frame-layout.js";
import { Counter } from "../../assembly/status.js";
import { IMAGES } from "../support/images.js";
import { startImage, type TestOptions } from "../support/sessions.js";

/** This stress never strikes, but under it compiling does not wait for its share of the time. */
const PROMPTLY = { jit: "on", stress: { seed: 1, period: 2 ** 29 }, withoutPasses: ["climbing"] } satisfies TestOptions;
export const WARM_CALLS = 4000;

/** Each method is its pattern and its body in brackets, with `Pair >>` before it unless it is Subject's. */
export async function startSubject(methods: string[], options: TestOptions = {}, path = IMAGES.builtIn) {
  const functions = [];
  const selectorOf = (code) => {
    const { view } = vm.optimizer;
    const method = vm.heap.read(view.field(code, CodeField.MethodCell));
    const classes = ["Subject", "Pair"].map((name) => vm.reflection.global(name));
    const found = classes.flatMap((each) => vm.reflection.methodsOf(each)).find((each) => each.method === method);
    return found && vm.heap.text(found.selector);
  };
  const onCompiled = (batch) => {
    for (const { code, counter, notes, guards } of isLoaded ? batch.functions : []) {
      functions.push({
        selector: selectorOf(code),
        isLoop: vm.optimizer.view.byte(counter) === Op.Loop,
        inlined: notes.filter(({ refusal }) => refusal === undefined).map(({ code }) => selectorOf(code)),
        guards: guards.map(({ record }) => record),
      });
    }
  };
  let isLoaded = false;
  const session = await startImage(path, { ...PROMPTLY, timeout: 100_000, onCompiled, ...options });
  const { vm } = session;
  const text = [
    "Class { #name : #Subject, #superclass : #Object, #instVars : [ 'log', 'kept' ], #category : #Subjects }",
    "Class { #name : #Pair, #superclass : #Object, #instVars : [ 'left', 'right' ], #category : #Subjects }",
    "Class { #name : #OtherPair, #superclass : #Pair, #category : #Subjects }",
    "Pair >> left [ ^ left ]",
    "Pair >> right [ ^ right ]",
    "Pair >> left: a right: b [ left := a. right := b ]",
    ...methods.map((each) => (/^\w+ (class )?>> /.test(each) ? each : `Subject >> ${each}`)),
  ].join("\n");
  await session.fileInAsync([{ file: "Subject.st", text }]);
  isLoaded = true;
  const subject = vm.handles.hold(vm.heap.newInstance(vm.reflection.global("Subject")));

  return {
    session,
    functions,
    /** Sends a unary message. Answers the printed answer, and what happened meanwhile. */
    send(selector: string) {
      const failed = [];
      const { optimizer, core } = vm;
      if (optimizer) {
        optimizer.handle = (event, exit, frame) => {
          if (event === JitEvent.GuardFailed)
            failed.push(functions.find(({ guards }) => guards.includes(exit))?.selector);
          Object.getPrototypeOf(optimizer).handle.call(optimizer, event, exit, frame);
        };
      }
      const before = core.counterAt(Counter.StepDowns);
      const value = vm.send(vm.handles.get(subject), selector);
      const stepDowns = core.counterAt(Counter.StepDowns) - before;
      return { stepDowns, failedIn: [...failed], answer: vm.heap.text(vm.send(value, "printString")) };
    },
  };
}

export interface Scenario {
  /** The body of `run: x`. */
  run: string;
  methods?: string[];
  /** Its argument while it gets hot, and its argument afterwards. */
  calm: string;
  wild: string;
  answer: string;
  /** Selectors that must have been inlined into it. */
  inlines?: string[];
  /** How it must leave compiled code: by a guard of its own unless this says otherwise. */
  leaves?: "somehow" | "never" | "perhaps";
}

/** `run:` is compiled for its calm argument, and must give the interpreter's answer for the wild one. */
export function scenario(name: string, { run, methods = [], calm, wild, answer, inlines = [], leaves }: Scenario) {
  test(name, async () => {
    const { send, functions } = await startSubject([
      `run: x [ ${run} ]`,
      `warm [ 1 to: ${WARM_CALLS} do: [ :i | self run: (self calm: i) ] ]`,
      `calm: i [ ^ [ ${calm} ] value ]`,
      `finish [ ^ self run: [ ${wild} ] value ]`,
      ...methods,
    ]);
    send("warm");
    const compiled = functions.findLast((each) => each.selector === "run:" && !each.isLoop);
    expect(compiled?.inlined).toEqual(expect.arrayContaining(inlines));
    const outcome = send("finish");
    expect(outcome.answer).toBe(answer);
    if (leaves === undefined) expect(outcome.failedIn).toContain("run:");
    else if (leaves === "somehow") expect(outcome.stepDowns).toBeGreaterThan(0);
    else if (leaves === "never") expect(outcome.failedIn).toEqual([]);
  });
}
