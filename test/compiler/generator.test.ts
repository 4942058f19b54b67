// What the bytecodes do is tested by running them, in image/Compiler-Tests. These tests pin encodings and limits.

import { describe, expect, test } from "vitest";
import { compileDoIt, compileMethod } from "../../host/compiler/index.js";

const bytes = (source, options?) => [...compileMethod(source, options).bytecodes];
const numbered = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(" ");

describe("encodings", () => {
  test.each([
    ["m: a ^ a + 1", [64, 81, 96, 92]],
    ["m: a ^ super m: a", [76, 64, 235, 1, 92]],
    ["m: a a ifTrue: [^ -2]", [64, 196, 225, 255, 232, 254, 92, 88]],
    ["m: a ^ a ifNil: [$a]", [64, 83, 79, 118, 194, 216, 233, 97, 92]],
    ["m: a (a and: [a]) ifTrue: [^ nil]", [64, 194, 64, 192, 91, 88]],
    ["m: a [a] whileTrue", [64, 195, 225, 255, 237, 250, 88]],
    ["m: a [] repeat", [225, 255, 237, 252, 91]],
    ["m: a (a and: [false]) ifTrue: [[a] whileTrue]", [64, 193, 237, 0, 88]],
    ["m: a ^ a. a m", [64, 92]],
    ["m: a ^ [a]", [64, 249, 0, 1, 92]],
    ["m | a | [a := 1]", [231, 1, 208, 64, 249, 0, 1, 216, 88]],
    ["m <primitive: 60 error: e> ^ e", [248, 60, 0, 245, 0, 64, 209, 65, 92]],
  ])("%s", (source, expected) => expect(bytes(source)).toEqual(expected));

  test("a super send in a block names its class", () => {
    const { code } = compileMethod("m [super m: 1]").literals[0];
    expect([...code.bytecodes]).toEqual([76, 81, 17, 225, 64, 235, 1, 94]);
    expect(code.literals[1]).toEqual({ kind: "methodClass" });
  });

  test("a context's variables use the long forms", () => {
    const instanceVariables = ["sender"];
    expect(bytes("m: a sender := sender", { instanceVariables })).toEqual([0, 200, 88]);
    expect(bytes("m ^ sender", { instanceVariables, mayBeContext: true })).toEqual([226, 0, 92]);
  });

  test("literals past the 256th take a prefix", () => {
    const tail = bytes(`m ${numbered(300, (i) => `#s${i}.`)} self last. ^ Last`).slice(-11);
    expect(tail).toEqual([76, 224, 9, 234, 12 << 3, 216, 224, 1, 227, 45, 92]);
  });

  test("simple answers are quick primitives", () => {
    const sources = ["m", "m ^ true", "m ^ 2", "m ^ y", "m ^ 3", "m: y ^ y"];
    const primitives = sources.map((source) => compileMethod(source, { instanceVariables: ["x", "y"] }).primitive);
    expect(primitives).toEqual([256, 257, 263, 265, 0, 0]);
  });

  test("a named primitive is the first literal", () => {
    const method = compileMethod("m <primitive: 'go' module: 'Plugin'> <other> self fail");
    expect(method.primitive).toBe(117);
    expect(method.literals[0].value.map((each) => each.value)).toEqual(["Plugin", "go", 0n, 0n]);
    expect(method.pragmas.map((pragma) => pragma.selector)).toEqual(["other"]);
  });

  test("free names are listed, unless they are late", () => {
    const method = compileDoIt("| t | t := A. [b := C]", { lateNames: ["C"] });
    expect(method.freeNames).toEqual([
      { name: "A", start: 11, isAssigned: false },
      { name: "b", start: 15, isAssigned: true },
    ]);
  });

  test("each send has the line of its selector", () => {
    expect(compileMethod("m\nself\na;\nb", { line: 5 }).lines).toEqual([
      { pc: 0, line: 5 },
      { pc: 2, line: 7 },
      { pc: 4, line: 8 },
    ]);
  });
});

describe("limits", () => {
  test("a chain of messages may be any length", () => {
    expect(compileDoIt(`0${" + 1 abs".repeat(30_000)}`).bytecodes.length).toBe(90_002);
  });

  test("the deepest nesting that parses also compiles", () => {
    const source = `${"true ifTrue: [[".repeat(100)}1${"]]".repeat(100)}`;
    expect(compileDoIt(source).literals[0].kind).toBe("block");
  });

  test.each([
    ["m: a a := 1", "a is an argument and cannot be assigned"],
    ["m 1 to: 2 do: [:i | i := 3]", "i is an argument and cannot be assigned"],
    ["m: a | a |", "a is declared twice"],
    ["m <primitive: 0>", "A primitive number must be between"],
    ["m <primitive: 1> <primitive: 2>", "only one primitive"],
    [numbered(16, (i) => `k: a${i}`), "more than 15 arguments"],
    [`m self ${numbered(16, () => "k: 1")}`, "at most 15 arguments"],
    [`m | ${numbered(200, (i) => `t${i}`)} |`, "too many temporaries"],
    [`m ${"1 + (".repeat(60)}1${")".repeat(60)}`, "unfinished expressions"],
    [`m: a a ifTrue: [${"a b. ".repeat(12_000)}]`, "a branch or loop of more than"],
    [`m ${"''. ".repeat(33_000)}`, "literals"],
  ])("refuses case %#", (source, reason) => expect(() => compileMethod(source)).toThrow(reason));
});
