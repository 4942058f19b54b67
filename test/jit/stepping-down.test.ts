// When compiled code hands over, the interpreter must find the frames and objects that it would have made itself.

import { describe, expect, test } from "vitest";
import { Counter } from "../../assembly/status.js";
import { scenario, startSubject } from "./subject.js";

describe("a guard that fails in an inlined frame", () => {
  scenario("rebuilds each frame with its temporaries and its stack", {
    run: "| t | t := 10. ^ t + (100 * (self outer: x)) + t",
    methods: ["outer: x [ | u | u := 3. ^ u - (self inner: x) + u ]", "inner: x [ ^ x + 1 ]"],
    calm: "i",
    wild: "0.5",
    answer: "470.0",
    inlines: ["outer:", "inner:"],
  });

  scenario("repeats no store that came before it", {
    run: "log := 0. self bump. self bump. ^ { x + 1. log }",
    methods: ["bump [ log := log + 1 ]"],
    calm: "i",
    wild: "0.5",
    answer: "#(1.5 2)",
    inlines: ["bump"],
  });

  scenario("keeps the arguments beyond those in registers", {
    run: "^ self a: 1 b: 2 c: 3 d: 4 e: x f: 6",
    methods: ["a: a b: b c: c d: d e: e f: f [ ^ { a. b. c. d. e * 2. f } ]"],
    calm: "i",
    wild: "2.5",
    answer: "#(1 2 3 4 5.0 6)",
  });

  scenario("sends doesNotUnderstand: to a receiver of a new class", {
    run: "^ 1 + (self leftOf: x)",
    methods: ["leftOf: x [ ^ x left ]", "doesNotUnderstand: message [ ^ message selector size ]"],
    calm: "Pair new left: i right: 0",
    wild: "self",
    answer: "5",
    inlines: ["leftOf:"],
  });

  scenario("sends mustBeBoolean for a condition that is none", {
    run: "^ [ 1 + (self choose: x) ] on: NonBooleanReceiver do: [ :each | #refused ]",
    methods: ["choose: x [ ^ x ifTrue: [ 10 ] ifFalse: [ 20 ] ]"],
    calm: "i odd",
    wild: "self",
    answer: "#refused",
  });
});

describe("objects that were never made", () => {
  scenario("come back with the slots that they had, as one object each", {
    run: "| p q | p := Pair basicNew left: 1 right: 2. q := p. p left: 3 right: p right. x + 1. q left: 4 right: q left. ^ p left * 10 + p right",
    calm: "i",
    wild: "0.5",
    answer: "43",
    inlines: ["left:right:"],
  });

  scenario("come back when they hold each other", {
    run: "| p q | p := Pair basicNew. q := Pair basicNew left: p right: 7. p left: q right: p. x > 0 ifTrue: [ ^ 0 ]. ^ { p left == q. q left == p. p right == p. q right }",
    calm: "i",
    wild: "-1",
    answer: "#(true true true 7)",
  });

  scenario("come back with unboxed numbers, Booleans and characters in them", {
    run: "| a | a := { x * 1.5. x > 0. Character value: 65 + (x bitAnd: 1). x + 1. x @ 2 }. x > 0 ifTrue: [ ^ 0 ]. ^ { a at: 1. a at: 2. a at: 3. a at: 4. (a at: 5) x }",
    calm: "i",
    wild: "-3",
    answer: "#(-4.5 false $B -2 -3)",
  });

  scenario("come back as they were on that turn of a loop", {
    run: "| p | p := Pair basicNew left: 0 right: 0. 1 to: 3 do: [ :k | p left: p left + k right: p right + (x at: k) ]. ^ { p left. p right }",
    calm: "#(1 2 3)",
    wild: "#(1 2.5 3)",
    answer: "#(6 6.5)",
  });

  scenario("include a closure, which still shares its temporaries", {
    run: "| n add | n := 1. add := [ :k | n := n + k ]. add value: 2. add value: x. add value: 4. ^ n",
    calm: "i",
    wild: "0.5",
    answer: "7.5",
  });

  scenario("include a closure's context, which is the frame's own", {
    run: "| block | block := [ x ]. block value > 0 ifTrue: [ ^ 0 ]. ^ { block outerContext == thisContext. block value. block outerContext receiver == self }",
    calm: "i",
    wild: "-1",
    answer: "#(true -1 true)",
  });

  scenario("include the context of a method that has returned, which is dead", {
    run: "| block | block := self blockFor: x. block value > 0 ifTrue: [ ^ 0 ]. ^ { block outerContext isDead. block outerContext selector. block outerContext tempAt: 1 }",
    methods: ["blockFor: x [ ^ [ x ] ]"],
    calm: "i",
    wild: "-1",
    answer: "#(true #blockFor: -1)",
    inlines: ["blockFor:"],
  });
});

describe("a non-local return", () => {
  const each = "each: block [ block value: 1. block value: 2. log := #ended ]";

  scenario("leaves inlined frames without stepping down", {
    run: "log := nil. self each: [ :k | k = x ifTrue: [ ^ { k. log } ] ]. ^ log",
    methods: [each],
    calm: "i \\\\ 3",
    wild: "2",
    answer: "#(2 nil)",
    inlines: ["each:"],
    leaves: "never",
  });

  scenario("finds its home after the frames were rebuilt", {
    run: "log := nil. self each: [ :k | k = x ifTrue: [ ^ { k yourself. log } ] ]. ^ log",
    methods: [each],
    calm: "0",
    wild: "2",
    answer: "#(2 nil)",
  });

  scenario("runs the ensure: blocks on its way, innermost first", {
    run: "log := 0. self leaveIf: x. ^ log",
    methods: [
      "leaveIf: x [ [ [ x ifTrue: [ ^ self ]. log := 9 ] ensure: [ log := log * 10 + 1 ] ] ensure: [ log := log * 10 + 2 ] ]",
    ],
    calm: "i odd",
    wild: "true",
    answer: "12",
    leaves: "somehow",
  });

  scenario("is an error once its home has returned", {
    run: "^ [ (self escaper: x) value ] on: BlockCannotReturn do: [ :error | error return: #late ]",
    methods: ["escaper: x [ ^ [ x ifTrue: [ ^ 1 ]. 2 ] ]"],
    calm: "i \\\\ 8 = 0",
    wild: "true",
    answer: "#late",
    leaves: "somehow",
  });
});

describe("an exception", () => {
  scenario("finds a handler among inlined frames, and resumes", {
    run: "^ [ 1 + (self ask: x) ] on: Notification do: [ :each | each resume: 41 ]",
    methods: ["ask: x [ ^ x ifTrue: [ Notification new signal ] ifFalse: [ 0 ] ]"],
    calm: "i odd",
    wild: "true",
    answer: "42",
    leaves: "somehow",
  });

  scenario("retries with the temporaries that the handler set", {
    run: "| d | d := x. log := 0. ^ { [ [ 12 // d ] ifCurtailed: [ log := log + 1 ] ] on: ZeroDivide do: [ :each | d := 4. each retry ]. log }",
    calm: "i",
    wild: "0",
    answer: "#(3 1)",
    leaves: "somehow",
  });
});

describe("thisContext", () => {
  const look = `look [
    | context |
    context := thisContext sender.
    ^ { context selector. context tempAt: 1. context tempAt: 2. context sender selector. context sender tempAt: 2 } ]`;

  scenario("shows the inlined callers with their unboxed temporaries", {
    run: "| t | t := x * 0.5. ^ self middle: x + 1",
    methods: ["middle: y [ | u | u := y > 0. ^ self look ]", look],
    calm: "i",
    wild: "5",
    answer: "#(#middle: 6 true #run: 2.5)",
    inlines: ["middle:"],
    leaves: "somehow",
  });

  scenario("lets a callee change a temporary that was thought to be an integer", {
    run: "| t | t := x + 1. self meddle. ^ t + t",
    methods: ["meddle [ thisContext sender tempAt: 2 put: 0.25 ]"],
    calm: "i",
    wild: "5",
    answer: "0.5",
    leaves: "somehow",
  });

  scenario("lets a callee return from its caller", {
    run: "^ 1 + (self middle: x)",
    methods: ["middle: x [ self leave: x. ^ 0 ]", "leave: x [ x ifTrue: [ thisContext sender return: 41 ] ]"],
    calm: "false",
    wild: "true",
    answer: "42",
    leaves: "somehow",
  });

  scenario("is the context that an escaped closure holds", {
    run: "kept := [ x ]. ^ self compare",
    methods: ["compare [ ^ { kept outerContext == thisContext sender. kept outerContext sender selector } ]"],
    calm: "i",
    wild: "5",
    answer: "#(true #finish)",
    leaves: "somehow",
  });

  scenario("of a compiled caller can be read through a closure, with its temporaries as they are now", {
    run: "| t | kept := [ x ]. t := x + 1. ^ self read",
    methods: ["read [ | context | context := kept outerContext. ^ { context isDead. context tempAt: 2 } ]"],
    calm: "i",
    wild: "5",
    answer: "#(false 6)",
    leaves: "somehow",
  });
});

describe("a running loop", () => {
  async function expectEntryAtLoop(body, answer, methods = []) {
    const { send, functions } = await startSubject([`run [ ${body} ]`, ...methods]);
    const outcome = send("run");
    expect(outcome.answer).toBe(answer);
    expect(functions.some(({ isLoop }) => isLoop)).toBe(true);
    expect(outcome.stepDowns).toBeGreaterThan(0);
  }

  test("is entered at its head, with what is on the stack beneath it", () =>
    expectEntryAtLoop(
      "| n | n := 0. ^ { 7. 1 to: 50000 do: [ :k | n := n + k ]. n printString } copyWithout: 1",
      "#(7 '1250025000')",
    ));

  test("is entered inside another", () =>
    expectEntryAtLoop("| n | n := 0. 1 to: 4 do: [ :j | 1 to: 20000 do: [ :k | n := n + j ] ]. ^ n", "200000"));

  test("is entered in a block that returns from its home", () =>
    expectEntryAtLoop("| n | n := 0. [ [ (n := n + 1) > 50000 ifTrue: [ ^ n ] ] repeat ] value", "50001"));

  test("goes on when a type changes", () =>
    expectEntryAtLoop(
      "| n | n := 0. 1 to: 90000 do: [ :k | k = 30000 ifTrue: [ n := n + (1 / 2) ]. k = 60000 ifTrue: [ n := n asFloat ]. n := n + 1 ]. ^ n",
      "90000.5",
    ));

  test("counts past the greatest SmallInteger", () =>
    expectEntryAtLoop(
      "| n | n := 0. SmallInteger maxVal - 50000 to: SmallInteger maxVal + 2 do: [ :k | n := n + 1. log := k ]. ^ { n. log - SmallInteger maxVal }",
      "#(50003 2)",
    ));

  test("keeps young objects through collections", () =>
    expectEntryAtLoop(
      "| list n | 1 to: 400000 do: [ :k | list := Pair new left: k right: list ]. n := 0. [ list isNil ] whileFalse: [ n := n + list left. list := list right ]. ^ n",
      "80000200000",
    ));

  test("is interrupted by a timer's process", () =>
    expectEntryAtLoop(
      "| n | n := 0. [ [ n > 50000 ] whileFalse: [ (Delay forMilliseconds: 1) wait ]. log := #woken ] forkAt: Processor activePriority + 1. [ log isNil ] whileTrue: [ n := n + 1 ]. ^ log",
      "#woken",
    ));

  test("takes turns with another process", () =>
    expectEntryAtLoop(
      "| turn n | turn := Semaphore new. n := 0. [ 1 to: 30000 do: [ :k | turn wait. n := n * 3 + k \\\\ 1009 ] ] forkAt: Processor activePriority + 1. 1 to: 30000 do: [ :k | n := n + 1. turn signal ]. ^ n",
      String(Array.from({ length: 30000 }, (_, index) => index + 1).reduce((n, k) => ((n + 1) * 3 + k) % 1009, 0)),
    ));
});

describe("recursion 300,000 deep", () => {
  scenario("of a method", {
    run: "^ x = 0 ifTrue: [ 0 ] ifFalse: [ x + (self run: x - 1) ]",
    calm: "3",
    wild: "300000",
    answer: "45000150000",
    leaves: "somehow",
  });

  scenario("through blocks and ensure:", {
    run: "x = 0 ifTrue: [ ^ log := 0 ]. [ self run: x - 1 ] ensure: [ log := log + 1 ]. ^ log",
    calm: "3",
    wild: "300000",
    answer: "300000",
    leaves: "somehow",
  });

  scenario("through perform: and doesNotUnderstand:", {
    run: "^ x = 0 ifTrue: [ 0 ] ifFalse: [ 1 + (self perform: #missing: with: x - 1) ]",
    methods: ["doesNotUnderstand: message [ ^ self run: message arguments first ]"],
    calm: "3",
    wild: "300000",
    answer: "300000",
    leaves: "somehow",
  });
});

test("a perform: that has met many selectors is inlined where its selector is a literal", async () => {
  const { send, functions } = await startSubject([
    ...["a", "b", "c", "d", "e"].map((name, index) => `${name} [ ^ ${index} ]`),
    "ask: selector [ ^ self perform: selector ]",
    "confuse [ ^ #(a b c d e) collect: [ :each | self ask: each ] ]",
    "one [ ^ self ask: #b ]",
    "run [ | n | n := 0. 1 to: 4000 do: [ :i | n := n + self one ]. ^ n ]",
  ]);
  expect(send("confuse").answer).toBe("#(0 1 2 3 4)");
  expect(send("run").answer).toBe("4000");
  expect(functions.findLast(({ selector }) => selector === "one")?.inlined).toEqual(["ask:", "b"]);
});

test("short loops that always step down add up to polls, by which their worth is judged", async () => {
  const spin = "spin [ 1 to: 500 do: [ :k | log := k ]. ^ thisContext pc ]";
  const run = "run [ 1 to: 3000 do: [ :i | self perform: #spin withArguments: #() ] ]";
  const { send, session } = await startSubject([spin, run], { jit: "eager", stress: undefined });
  const before = session.vm.core.counterAt(Counter.CompiledPolls);
  expect(send("run").stepDowns).toBeGreaterThan(1000);
  expect(session.vm.core.counterAt(Counter.CompiledPolls) - before).toBeGreaterThan(10);
});
