import { expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { copyOfImage, describeImage } from "../support/images.js";
import { explain } from "./explaining.js";
import { functionsIn, nodesIn } from "./wasm-text.js";

const SOURCE = `
Object >> twice [ ^ self + self ]
Integer >> climb [ ^ self = 0 ifTrue: [0] ifFalse: [(self - 1) climb twice] ]
Integer >> viaBlock [ ^ [:x | x -> 'text'] value: self ]`;

test("shows bytecodes, feedback, and what was inlined or why not", () => {
  const report = explain(SOURCE, "Integer>>climb", "20 timesRepeat: [9 climb]");
  expect(report).toMatch(/^Bytecodes\n +0 +4c +push self\n +1 +50 +push 0\n +2 +66 +send #=\n/);
  expect(report).toMatch(/Arithmetic +Subtract self, 1 +SmallIntegers\n/);
  expect(report).toMatch(/Send +#climb at .* SmallInteger ×\d+\n/);
  expect(report).toContain("#twice: Object>>twice for SmallInteger, inlined");
  expect(report).toContain("#climb: Integer>>climb for SmallInteger, not inlined (recursive)");
});

test("counts each instruction of the text once", () => {
  const functions = functionsIn(explain(SOURCE, "Integer>>climb", "20 timesRepeat: [9 climb]"));
  expect(functions).not.toEqual([]);
  for (const { section, tree } of functions) {
    const counts = [...section.matchAll(/^ +(\d+) +\d+ +\d+\.\d\d {2}\w/gm)].map(([, all]) => Number(all));
    const instructions = nodesIn(tree).filter(
      ({ type, id }) => /^(Instr|CallInstruction|IfInstruction)$/.test(type) && id !== "unreachable" && id !== "local",
    );
    expect(counts.reduce((sum, each) => sum + each)).toBe(instructions.length);
  }
});

test("shows where guesses failed, and why code was dropped", () => {
  const report = explain(
    SOURCE,
    "Object>>twice",
    "1 to: 9 do: [:i | i twice]",
    ...Array(3).fill("SmallInteger maxVal twice"),
  );
  expect(report).toMatch(
    /×\d+ at \d+ \(Arithmetic\) of Object>>twice for SmallInteger\n +dropped, because its guesses/,
  );
  const redefined = explain(
    SOURCE,
    "Integer>>climb",
    "20 timesRepeat: [9 climb]",
    "Object compile: 'twice ^ 2'",
    "99 climb",
  );
  expect(redefined).toContain("dropped, because a method or a class that it relied on changed");
});

test("shows a method's blocks, and says when there is no more to show", () => {
  expect(explain(SOURCE, "SmallInteger >> #viaBlock", "3")).toMatch(
    /Bytecodes of block 1\n.*push 'text'.*It has not run/s,
  );
  expect(explain(SOURCE, "Integer>>viaBlock", "3 viaBlock")).toContain("Internal code of [] in Integer>>viaBlock");
});

test.each([
  [["Integer>>gcd:"], "explain needs a method and an expression"],
  [["gcd:", "3"], "explain needs a method and an expression"],
  [["Nonesuch>>gcd:", "3"], "there is no class Nonesuch"],
  [["Integer class>>gcd:", "3"], "Integer class has no method #gcd:"],
])("refuses %j", (words, message) => {
  expect(wasmtalk(["explain", ...words])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describeImage("mini", () => {
  test("reads the V3 bytecodes of an image without closures", () => {
    const { stdout } = wasmtalk([
      "explain",
      "--image",
      copyOfImage("mini"),
      "Collection>>inject:into:",
      "#(1 2) inject: 0 into: [:a :b | a + b]",
    ]);
    expect(stdout).toMatch(/c8 +send #blockCopy:/);
    expect(stdout).toContain("Internal code of [] in Collection>>inject:into: for Array");
  });
});
