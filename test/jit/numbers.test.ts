// Compiled arithmetic against BigInt and JavaScript's doubles, at each boundary of each representation.

import { describe, expect, test } from "vitest";
import { FALSE, TRUE } from "../../host/vm/heap.js";
import { describeImage } from "../support/images.js";
import { scenario, startSubject, WARM_CALLS } from "./subject.js";

const floorDivide = (a, b) => (a - (((a % b) + b) % b)) / b;
const INTEGER_OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "//": floorDivide,
  "\\\\": (a, b) => a - floorDivide(a, b) * b,
  "quo:": (a, b) => a / b,
  "rem:": (a, b) => a % b,
  "bitAnd:": (a, b) => a & b,
  "bitOr:": (a, b) => a | b,
  "bitXor:": (a, b) => a ^ b,
  "bitShift:": (a, b) => a << b,
  "<": (a, b) => a < b,
  "=": (a, b) => a === b,
};
const around = (values) => values.flatMap((each) => [each - 1n, each, -each, -each - 1n]);
const INTEGERS = [1n, -1n, 3n, -7n, ...around([30n, 31n, 32n, 60n, 62n, 63n].map((bits) => 1n << bits))];
const DISTANCES = [0n, ...around([2n, 31n, 33n, 61n, 63n, 65n])];

const FLOAT_OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "<": (a, b) => a < b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
  "~=": (a, b) => a !== b,
};
/** Immediate floats are zero and those above 2^-127 and below 2^129. */
const SIZES = [0, 1, 2 ** -127, 2 ** -127 * (1 + 2 ** -52), 2 ** 129 * (1 - 2 ** -53), 2 ** 129, 5e-324, Infinity];
const FLOATS = [Number.NaN, ...SIZES.flatMap((each) => [each, -each])];

/** Compiles `a operator b` for operands like the calm ones, and checks it on each pair. */
async function checkOperations(path, operations, calm, pairsFor, toOop) {
  const operators = Object.keys(operations);
  const methods = operators.flatMap((operator, index) => [
    `apply${index}: a to: b [ ^ a ${operator} b ]`,
    `warm${index} [ 1 to: ${WARM_CALLS} do: [ :i | self apply${index}: ${calm[0]} to: ${operator === "bitShift:" ? 1 : calm[1]} ] ]`,
  ]);
  const { send, functions, session } = await startSubject(methods, {}, path);
  const { vm } = session;
  const { heap } = vm;
  const subject = vm.handles.hold(heap.newInstance(vm.reflection.global("Subject")));
  const wrong = [];
  for (const [index, operator] of operators.entries()) {
    send(`warm${index}`);
    const selector = `apply${index}:to:`;
    expect(functions.map((each) => each.selector)).toContain(selector);
    // The code stays however often its guards fail, so that every pair meets it.
    vm.optimizer.handle = () => {};
    for (const [a, b] of pairsFor(operator)) {
      const answer = vm.send(vm.handles.get(subject), selector, toOop(heap, a), toOop(heap, b));
      const expected = operations[operator](a, b);
      const wanted = typeof expected === "boolean" ? (expected ? TRUE : FALSE) : toOop(heap, expected);
      const view = (oop) => [heap.classIndexOf(oop), heap.integerValue(oop) ?? heap.floatValue(oop)];
      if (!view(answer).every((each, at) => Object.is(each, view(wanted)[at]))) wrong.push(`${a} ${operator} ${b}`);
    }
  }
  expect(wrong).toEqual([]);
}

const pairs = (left, right) => left.flatMap((a) => right.map((b) => [a, b]));

for (const name of ["builtIn", "cuis5"] as const) {
  describeImage(name, (path) => {
    const integerPairs = (operator) => pairs(INTEGERS, operator === "bitShift:" ? DISTANCES : INTEGERS);
    const integer = (heap, value) => heap.integer(value);
    test.each([
      ["SmallIntegers", ["i", "7"]],
      ["large integers", [`${1n << 61n} - i`, "1"]],
    ])("integer arithmetic compiled for %s", (_, calm) =>
      checkOperations(path, INTEGER_OPERATIONS, calm, integerPairs, integer),
    );

    test("float arithmetic", () => {
      const floatPairs = (operator) => pairs(FLOATS, FLOATS).filter(([, b]) => operator !== "/" || b !== 0);
      return checkOperations(path, FLOAT_OPERATIONS, ["i * 0.5", "1.5"], floatPairs, (heap, value) =>
        heap.float(value),
      );
    });
  });
}

describe("overflow", () => {
  scenario("of a sum in a loop makes a large integer", {
    run: "| n | n := x. 1 to: 3 do: [ :k | n := n + 1 ]. ^ { n. n class == SmallInteger }",
    calm: "i",
    wild: "SmallInteger maxVal - 1",
    answer: "#(1152921504606846977 false)",
  });

  scenario("of a counter that counts down is noticed", {
    run: "| last | x + 2 to: x by: -1 do: [ :k | last := k - 1 ]. ^ last",
    calm: "i",
    wild: "SmallInteger minVal",
    answer: "-1152921504606846977",
  });

  scenario("of a counter whose limit is the greatest SmallInteger ends the loop", {
    run: "| n | n := 0. x - 2 to: x do: [ :k | n := n + 1 ]. ^ n",
    calm: "i",
    wild: "SmallInteger maxVal",
    answer: "3",
  });
});

describe("floats", () => {
  scenario("keep the sign of zero and a NaN through a loop, unboxed", {
    run: "| a b | a := x. b := x. 1 to: 3 do: [ :k | a := a * -1.0. b := b * Float infinity ]. ^ { a. b isNaN. b = b }",
    calm: "i * 0.5",
    wild: "0.0",
    answer: "#(-0.0 true false)",
    leaves: "perhaps",
  });

  scenario("are boxed or immediate as their size demands", {
    run: "^ (x * 1.0e30) class",
    calm: "i odd ifTrue: [ 1.0 ] ifFalse: [ 1.0e20 ]",
    wild: "1.0e10",
    answer: "BoxedFloat64",
    leaves: "never",
  });

  scenario("are not divided by zero", {
    run: "^ [ 1.0 / x ] on: ZeroDivide do: [ :each | #refused ]",
    calm: "i * 0.5",
    wild: "Float negativeZero",
    answer: "#refused",
  });

  scenario("compare exactly with an integer that no float equals", {
    run: "^ { x = 9007199254740992.0. x > 9007199254740992.0 }",
    calm: "i",
    wild: "9007199254740993",
    answer: "#(false true)",
  });

  scenario("are read again after their words were written", {
    run: "| n | n := 0.0. 1 to: 3 do: [ :k | x basicAt: 1 put: 16r7E000000 + (k * 16r100000). n := n + x ]. ^ n / x",
    calm: "BoxedFloat64 basicNew: 2",
    wild: "BoxedFloat64 basicNew: 2",
    answer: "1.75",
    leaves: "perhaps",
  });

  scenario("truncate to large integers", {
    run: "^ x truncated",
    calm: "i * 0.5",
    wild: "1.0e19",
    answer: "10000000000000000000",
  });
});

describe("a boxed number keeps its identity", () => {
  const BIG = { float: ["1.0e300", "1.0"], "large integer": [String(1n << 61n), "1"] };
  for (const [kind, [big, one]] of Object.entries(BIG)) {
    const common = { calm: `${big} + ${one}`, wild: `${big} + ${one}`, leaves: "perhaps" } as const;
    const same = [
      "is: a sameAs: b [ kept := { a. b }. ^ self perform: #compare ]",
      "compare [ thisContext. ^ kept first == kept last ]",
    ];

    scenario(`two equal ${kind}s are two objects`, {
      ...common,
      run: `| a b | a := x + ${one}. b := x + ${one}. a yourself. b yourself. ^ a == b`,
      answer: "false",
    });

    scenario(`a ${kind} is itself after a merge`, {
      ...common,
      run: `| a | x yourself. a := log isNil ifTrue: [ x ] ifFalse: [ x + ${one} ]. ^ a + ${one} > 0 and: [ self is: a sameAs: x ]`,
      methods: same,
      calm: `log := i odd ifTrue: [ 0 ]. ${common.calm}`,
      wild: `log := nil. ${common.wild}`,
      answer: "true",
    });

    scenario(`a ${kind} is itself after a loop that did not change it`, {
      ...common,
      run: `| a | a := x. 1 to: log do: [ :k | a := a + ${one} ]. ^ self is: a sameAs: x`,
      methods: same,
      calm: `log := 2. ${common.calm}`,
      wild: `log := 0. ${common.wild}`,
      answer: "true",
    });

    scenario(`a ${kind} in two temporaries is one object after stepping down`, {
      ...common,
      run: `| a b | a := x + ${one}. b := a. log > 0 ifTrue: [ ^ self is: a sameAs: b ]. ^ nil`,
      methods: same,
      calm: `log := 0. ${common.calm}`,
      wild: `log := 1. ${common.wild}`,
      answer: "true",
    });

    scenario(`a ${kind} that was stored on the last turn of a loop is itself`, {
      ...common,
      run: `| a | a := x. 1 to: 3 do: [ :k | a := a + ${one}. log := a ]. ^ self is: a sameAs: log`,
      methods: same,
      answer: "true",
    });

    scenario(`a ${kind} that was stored is itself after stepping down`, {
      ...common,
      run: `| a | a := x + ${one}. log > 0 ifTrue: [ kept := a. log > 1 ifTrue: [ ^ kept yourself == a ] ]. ^ nil`,
      calm: `log := i \\\\ 2. ${common.calm}`,
      wild: `log := 2. ${common.wild}`,
      answer: "true",
    });
  }
});
