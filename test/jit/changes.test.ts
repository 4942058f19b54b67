// Compiled code assumes that methods, classes and headers hold still. Here they change while it runs.

import { describe, expect, test } from "vitest";
import { PASS_NAMES } from "../../host/jit/passes/index.js";
import { scenario, startSubject } from "./subject.js";

/** Adds up `term` over four turns, and does `change` before the third if the argument is true. */
function changing(name, { start = "p := nil", term, change, answer, methods = [], inlines = [] }) {
  scenario(name, {
    run: `| n p | n := 0. ${start}. 1 to: 4 do: [ :k | self perform: log with: x & (k = 3) with: p. n := n * 10 + (${term}) ]. ^ n`,
    // `perform:` of a variable is never inlined, so the change comes from a call and not after a failed guard.
    methods: [`change: isDue in: p [ isDue ifTrue: [ ${change} ] ]`, ...methods],
    calm: "log := #change:in:. false",
    wild: "true",
    answer,
    inlines,
    leaves: "somehow",
  });
}

const PAIR = "p := Pair basicNew left: 1 right: 2";

describe("in the middle of a compiled loop", () => {
  changing("an inlined method is replaced", {
    term: "self digit",
    methods: ["digit [ ^ log size - 9 ]"],
    inlines: ["digit"],
    change: "Subject compile: 'digit ^ 2'",
    answer: "1122",
  });

  changing("an inlined method is overridden", {
    start: "p := OtherPair basicNew left: 1 right: 2",
    term: "p left",
    change: "OtherPair compile: 'left ^ 5'",
    answer: "1155",
  });

  changing("an inlined method is removed", {
    start: "p := OtherPair basicNew left: 1 right: 2",
    term: "p left",
    methods: ["OtherPair >> left [ ^ 7 ]"],
    change: "OtherPair removeSelector: #left",
    answer: "7711",
  });

  changing("a message that was not understood gets a method", {
    term: "self missing",
    methods: ["doesNotUnderstand: message [ ^ 1 ]"],
    change: "Subject compile: 'missing ^ 2'",
    answer: "1122",
  });

  changing("the running method is replaced, and its activation goes on as it was", {
    term: "k",
    change: "Subject compile: 'run: x ^ 0'",
    answer: "1234",
  });

  changing("a literal of an inlined method is written", {
    term: "self digit - 1000000",
    methods: ["digit [ ^ 1000001 ]"],
    change: "(Subject >> #digit) literalAt: 1 put: 1000002; flushCache",
    answer: "1122",
  });

  changing("a global is assigned", {
    start: "Smalltalk at: #Transcript put: 1",
    term: "Transcript",
    change: "Smalltalk at: #Transcript put: 2. Smalltalk garbageCollect",
    answer: "1122",
  });

  changing("a class is reshaped", {
    start: PAIR,
    term: "p right + (Pair basicNew left: 0 right: k) right",
    change: "Pair instanceVariableNames: 'extra right more left'",
    answer: "3456",
  });

  changing("a class grows, and so do its new instances", {
    term: "Pair basicNew class instSize + ((Pair basicNew left: 1 right: 1) instVarAt: Pair instSize) printString size",
    change: "Pair addInstVarNamed: 'extra'",
    answer: "3366",
  });

  for (const [name, fields] of [
    ["one with more fields", "left right more"],
    ["one with fewer fields", "left"],
    ["one of its shape", "left right"],
  ]) {
    changing(`a class becomes ${name}`, {
      start: PAIR,
      term: "p left + Pair basicNew right",
      methods: ["Pair >> right [ ^ right ifNil: [ 2 ] ]"],
      change: `| other | other := Object subclass: #Other instanceVariableNames: '${fields}'.
        other compile: 'left ^ left := left + 1'; compile: 'right ^ 2'. Pair becomeForward: other`,
      answer: "3345",
    });
  }

  changing("an object changes its class", {
    start: PAIR,
    term: "p left",
    methods: ["OtherPair >> left [ ^ right ]"],
    change: "OtherPair adoptInstance: p",
    answer: "1122",
  });

  changing("an object becomes another of its size", {
    start: PAIR,
    term: "p left",
    methods: ["OtherPair >> left [ ^ right ]"],
    change: "p become: (OtherPair basicNew left: 3 right: 4)",
    answer: "1144",
  });

  changing("an array is forwarded to a shorter one", {
    start: "p := Array new: 4 withAll: 1",
    term: "[ p at: k ] on: Error do: [ :each | 9 ]",
    change: "p becomeForward: (Array new: 3 withAll: 2)",
    answer: "1129",
  });

  changing("an array is forwarded to bytes", {
    start: "p := Array new: 4 withAll: 1",
    term: "p at: k",
    change: "p becomeForward: (ByteArray new: 4 withAll: 3)",
    answer: "1133",
  });

  changing("the receiver changes its class", {
    term: "self digit",
    methods: ["digit [ ^ 1 ]"],
    change:
      "(Subject subclass: #Heir instanceVariableNames: '') compile: 'digit ^ 2'. (Smalltalk at: #Heir) adoptInstance: self",
    answer: "1122",
  });

  changing("an object is made read-only", {
    start: PAIR,
    term: "[ (p left: k right: 0) left ] on: ModificationForbidden do: [ :each | p left ]",
    change: "p beReadOnlyObject",
    answer: "1222",
  });

  changing("an array is made read-only", {
    start: "p := Array new: 4",
    term: "[ p at: k put: k ] on: ModificationForbidden do: [ :each | each return: 0 ]",
    change: "p beReadOnlyObject",
    answer: "1200",
  });
});

describe("a read-only argument", () => {
  for (const [kind, make, store] of [
    ["object", "Pair new", "x left: 1 right: 2"],
    ["array", "Array new: 2", "x at: 1 put: 2"],
    ["byte array", "ByteArray new: 2", "x at: 1 put: 2"],
    ["string", "String new: 2", "x at: 1 put: $a"],
    ["float array", "FloatArray new: 2", "x at: 1 put: 2.0"],
  ]) {
    scenario(`${kind} is not written`, {
      run: `^ [ ${store}. #written ] on: ModificationForbidden do: [ :each | each return: #refused ]`,
      calm: make,
      wild: `(${make}) beReadOnlyObject; yourself`,
      answer: "#refused",
    });
  }
});

describe("a method's literals", () => {
  for (const [name, wild, answer, leaves] of [
    ["its last literal is read", "kept numLiterals + 1", "#read", "never"],
    ["its bytecodes are not", "kept numLiterals + 2", "#refused", undefined],
    ["nor what lies before its header", "0", "#refused", undefined],
  ] as const) {
    scenario(name, {
      run: "^ [ kept objectAt: x. #read ] on: Error do: [ :each | #refused ]",
      calm: "kept := Subject >> #run:. 2",
      wild,
      answer,
      leaves,
    });
  }
});

const MIXED_WORK = [
  `step: n [
    | sum point |
    sum := 0.0.
    point := 0 @ 0.
    #(1 2 3) do: [ :each | point := point + (each @ n) ].
    1 to: 3 do: [ :k | (k > 1 and: [ n odd ]) ifTrue: [ sum := sum + (#(1 2 3) at: k) ] ].
    ^ point x + point y + sum truncated ]`,
  "run [ | n | n := 0. 1 to: 30000 do: [ :k | n := n + (self step: k) ]. ^ n + (self step: SmallInteger maxVal) ]",
];
const MIXED_ANSWER = String(6n * 30000n + 3n * 15000n * 30001n + 5n * 15000n + 11n + 3n * (2n ** 60n - 1n));

test.each(PASS_NAMES)("the answer is the same without %s", async (pass) => {
  const { send, functions } = await startSubject(MIXED_WORK, { withoutPasses: [pass] });
  const { answer, stepDowns } = send("run");
  expect(answer).toBe(MIXED_ANSWER);
  expect(functions.length).toBeGreaterThan(0);
  expect(stepDowns).toBeGreaterThan(0);
});

test("past the cap, all generated code is dropped and what is hot is compiled again", async () => {
  const churn = "churn [ ^ (1 to: 4) collect: [ :each | Array new: 1000000. self run ] ]";
  const { send, functions, session } = await startSubject([...MIXED_WORK, churn], { codeCapBytes: 2000 });
  expect(send("churn").answer).toBe(`#(${Array(4).fill(MIXED_ANSWER).join(" ")})`);
  const { discards, invalidations } = session.vm.optimizer.statistics;
  expect({ discards, invalidations }).toEqual({ discards: 0, invalidations: 0 });
  expect(functions.filter(({ selector, isLoop }) => selector === "step:" && !isLoop).length).toBeGreaterThan(2);
});

test("a become: of a class leaves the code that has nothing to do with it", async () => {
  const replace = "replace [ OtherPair becomeForward: (Pair subclass: #Other instanceVariableNames: 'more') ]";
  const { send, functions } = await startSubject([...MIXED_WORK, replace]);
  const compilations = () => functions.filter(({ selector }) => selector === "step:").length;
  for (let turn = 0; turn < 3; turn++) send("run");
  const before = compilations();
  send("replace");
  expect([send("run").answer, compilations()]).toEqual([MIXED_ANSWER, before]);
});

test("code whose guess keeps failing is compiled again without it", async () => {
  const { send, functions } = await startSubject([
    "twice: x [ ^ x + x ]",
    "integers [ 1 to: 4000 do: [ :k | self twice: k ] ]",
    "floats [ 1 to: 4000 do: [ :k | log := self twice: k * 0.5 ]. ^ log ]",
  ]);
  send("integers");
  expect(send("floats").failedIn).toContain("twice:");
  expect(send("floats")).toMatchObject({ answer: "4000.0", failedIn: [] });
  expect(functions.filter(({ selector }) => selector === "twice:")).toHaveLength(2);
});
