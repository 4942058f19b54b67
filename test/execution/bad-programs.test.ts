// The smallest program of each kind that could harm the VM, with what must come of it.

import { describe, expect, test } from "vitest";
import { IS_LONG_RUN, outcomeOf, startLimited, verifyHeap } from "../support/outcomes.js";

const TIMEOUT = "TimeoutError: the time limit was reached";

/** A class of four fields, with accessors for the last. */
const WIDE = `wide := Object subclass: #Wide instanceVariableNames: 'a b c d' classVariableNames: '' package: 'Trial'.
  wide compile: 'd ^ d'; compile: 'd: x d := x'.
  5000 timesRepeat: [wide new d: 1; d].`;

/** A method with these Sista bytecodes and no literals. */
const method = (bytes) => `((CompiledMethod newMethod: ${bytes.length} header: SmallInteger minVal) in: [:m |
  #[${bytes.join(" ")}] withIndexDo: [:byte :i | m at: m initialPC + i - 1 put: byte]. m])`;

const resumed = (change) => `| c | c := [3 + 4] asContext. ${change}.
  (Process forContext: c priority: Processor activePriority + 1) resume. 1`;

const SURVIVED = {
  "an instance made while its class was shorter": [
    `| wide short | ${WIDE} wide instVarAt: 3 put: 16r10001. short := wide new. wide instVarAt: 3 put: 16r10004.
     (1 to: 5000) inject: nil into: [:last :i | short d]`,
    "nil",
  ],
  "an instance of a class that has grown": [
    `| wide old | ${WIDE} old := wide new. wide instVarAt: 3 put: 16r10008. wide flushCache.
     (1 to: 5000) inject: nil into: [:last :i | old shallowCopy]; yourself. old shallowCopy d`,
    "nil",
  ],
  "a byte object adopted by a class that then has fields again": [
    `| wide bytes | ${WIDE} bytes := 'abc' copy. wide instVarAt: 3 put: 16r100000. wide adoptInstance: bytes.
     wide instVarAt: 3 put: 16r10004. bytes d`,
    "nil",
  ],
  "an object forwarded twice, first to nil": [
    "| a | a := Object new. {a. a} elementsForwardIdentityTo: {nil. 'x' copy}. {a. nil isNil} asOrderedCollection",
    "an OrderedCollection(nil true)",
  ],
  "a running receiver that becomes a shorter object": [
    `| wide | ${WIDE} wide compile: 'shrink self becomeForward: Object new. ^ d'. wide new shrink`,
    "nil",
  ],
  "a class exchanged with a string and back": [
    `| wide one text | ${WIDE} one := wide new. one d: 5. text := 'abc' copy.
     wide become: text. Smalltalk garbageCollect. wide become: text. one d`,
    "5",
  ],
  "a running method that becomes its copy": [
    "thisContext method becomeForward: thisContext method shallowCopy. 3",
    "3",
  ],
  "a forwarder in a temporary while forwarders are swept": [
    `| all old | all := {Array new: 1}. 1 to: 2 do: [:n | Smalltalk garbageCollect.
     (all at: 1) become: (Array new: n + 1). old := all at: 1. 1 to: 100000 do: [:i | i + 1]. old yourself]. old size`,
    "3",
  ],
  "a context used as a mutex": ["Context compile: 'lock <primitive: 186> ^ #refused'. thisContext lock", "#refused"],
  "a collection tried on another receiver": [
    `Point compile: 'try: r number: n with: a <primitive: 118> ^ y'. (3 @ 4) try: Behavior new number: 77 with: #()`,
    "4",
  ],
  "perform: that performs itself": [
    "| a | a := {#perform:withArguments:. nil}. a at: 2 put: a. 3 perform: #perform:withArguments: withArguments: a",
    TIMEOUT,
  ],
  "cannotReturn: that returns": [
    `Context compile: 'cannotReturn: x ^ self'. thisContext swapSender: [] asContext terminate. 1`,
    TIMEOUT,
  ],
  "a loop that drops its own code": [
    "| m | m := Object >> #yourself. [m valueWithReceiver: 1 arguments: #(). m become: m] repeat",
    TIMEOUT,
  ],
  "a cycle of senders": [
    "| c | c := [] asContext. c swapSender: c. c terminateTo: thisContext. c sender == thisContext",
    "true",
  ],
  "no process that can run": ["Semaphore new wait", expect.stringMatching(/^WouldWait/)],
};

const STOPPED = {
  "a store past the end of a short instance": [
    `| wide short | ${WIDE} wide instVarAt: 3 put: 16r10001. short := wide new. wide instVarAt: 3 put: 16r10004. short d: 1`,
    "a method is malformed",
  ],
  "a class that is its own superclass": [
    "| c one | c := Behavior new. one := c new. c instVarAt: 1 put: c. one zork",
    "a class is its own superclass",
  ],
  "doesNotUnderstand: that is not understood": [
    "| c | c := Behavior new. c superclass: nil. c basicNew zork",
    "an object does not understand #doesNotUnderstand:",
  ],
  "the same, under hot code": [
    `| c odd | c := Behavior new. c superclass: nil. odd := c basicNew.
     Object compile: 'poke: x ^ x isString'. Object compile: 'pokeAll: all all do: [:x | self poke: x]'.
     1 to: 9000 do: [:i | nil pokeAll: {i. 'a'. $a. 1.5. nil. #a. 1 @ 2. true. false. Object. i = 9000 ifTrue: [odd]}]`,
    "an object does not understand #doesNotUnderstand:",
  ],
  "a method that pops its receiver": [
    `${method([216, 88])} valueWithReceiver: 1 arguments: #()`,
    "a method is malformed",
  ],
  "a method that runs off its end": [`${method([76])} valueWithReceiver: 1 arguments: #()`, "a method is malformed"],
  "a pc before the method": [resumed("c instVarAt: 2 put: -5"), "a context is malformed"],
  "a pc past the method": [resumed("c instVarAt: 2 put: 5000"), "a method is malformed"],
  "a stack pointer past the context": [resumed("c instVarAt: 3 put: 5000"), "a context is malformed"],
  "a context whose method is a string": [resumed("c instVarAt: 4 put: 'abc'"), "a context is malformed"],
  "a scheduler without lists": ["Processor instVarAt: 1 put: 3. Processor yield", "the process scheduler is malformed"],
};

/** Compiling everything takes a second for each VM, so a short run does that only where it tells most. */
const ALWAYS_EAGER = /running receiver|under hot code|drops its own code|are swept/;

describe.each(["off", "eager"] as const)("with jit %s", (jit) => {
  const chosen = (cases) =>
    Object.entries(cases).filter(([name]) => jit === "off" || IS_LONG_RUN || ALWAYS_EAGER.test(name));

  test.each(chosen(SURVIVED))("the VM survives %s", async (_name, [source, outcome]) => {
    const session = await startLimited({ jit });
    if (outcome === TIMEOUT) session.vm.options.timeout = 20;
    expect(outcomeOf(session, source)).toEqual(outcome);
    session.vm.options.timeout = undefined;
    verifyHeap(session);
    expect(outcomeOf(session, "3 + 4")).toBe("7");
  });

  test.each(chosen(STOPPED))("the VM stops at %s", async (_name, [source, message]) => {
    expect(outcomeOf(await startLimited({ jit }), source)).toBe(`VmFault: ${message}`);
  });
});

test("a fault names the methods that were running, and other VMs carry on", async () => {
  const [broken, other] = [await startLimited(), await startLimited()];
  outcomeOf(broken, "| c | c := Behavior new. c superclass: nil. {c basicNew} do: [:each | each zork]");
  expect(broken.vm.loop.ending).toMatchObject({ smalltalkStack: expect.stringMatching(/^ {2}\[\] in .*\n.*>>do:/) });
  expect(outcomeOf(other, "3 + 4")).toBe("7");
});
