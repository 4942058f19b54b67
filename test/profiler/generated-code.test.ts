// What the optimizer makes of a counting loop, judged from the text that `explain` prints.

import { beforeAll, describe, expect, test } from "vitest";
import { FALSE_ADDRESS, Register, TRUE_ADDRESS } from "../../assembly/memory/layout.js";
import { explain } from "./explaining.js";
import { constantOf, functionsIn, innermostLoops, nameOf, nodesIn, type WatNode } from "./wasm-text.js";

const SOURCE = `
Integer >> countUp [
  | sum i | sum := 0. i := 1.
  [i <= self] whileTrue: [(i > 3 and: [i < 90]) ifTrue: [sum := sum + 2]. i := i + 1].
  ^ sum ]
Integer >> countWithBlock [ | sum | sum := 0. (1 to: self) do: [:i | i > 3 ifTrue: [sum := sum + 2]]. ^ sum ]
Integer >> keepComparisons: array [ 1 to: self do: [:i | array at: 1 put: i < 7] ]`;

const accessesMemory = ({ type, id }: WatNode) => type === "Instr" && /^(load|store)/.test(id ?? "");
const findsFrame = (node: WatNode) => accessesMemory(node) && node.namedArgs?.offset?.value === Register.PageBase;
const isBooleanObject = (node: WatNode) =>
  node.object === "i64" && [TRUE_ADDRESS, FALSE_ADDRESS].includes(constantOf(node) as number);
const isUntagging = (node: WatNode) => /^(i64\.shr_[su]|i32\.wrap_i64)$/.test(nameOf(node) ?? "");
const untagsConstant = (node: WatNode) => isUntagging(node) && node.args?.[0]?.id === "const";

describe.each(["countUp", "countWithBlock"])("the counting loop of %s", (selector) => {
  let last: WatNode;
  let loop: WatNode[];
  beforeAll(() => {
    // Each expression runs once, so none is compiled with the method inside it.
    const functions = functionsIn(explain(SOURCE, `Integer>>${selector}`, ...Array(6).fill(`100 ${selector}`)));
    const fromEntry = functions.filter(({ section }) =>
      section.startsWith(`Compiled: Integer>>${selector} for SmallInteger\n`),
    );
    last = fromEntry[fromEntry.length - 1].tree;
    loop = innermostLoops(last).flat();
  });

  test("adds and compares in place, and calls nothing", () => {
    expect(loop.map(nameOf)).toContain("i64.add");
    expect(loop.filter(({ type }) => type === "CallInstruction")).toEqual([]);
  });

  test("has no frame traffic, and touches no memory at all", () => {
    expect(nodesIn(last).filter(findsFrame)).toEqual([]);
    expect(loop.filter(accessesMemory)).toEqual([]);
  });

  test("untags no constant", () => {
    expect(nodesIn(last).filter(isUntagging)).not.toEqual([]);
    expect(nodesIn(last).filter(untagsConstant)).toEqual([]);
  });

  test("makes no Boolean objects", () => {
    expect(loop.filter(isBooleanObject)).toEqual([]);
  });
});

test("the same checks do find a Boolean that is stored, and the frame that a running loop is taken from", () => {
  const report = explain(SOURCE, "Integer>>keepComparisons:", "100 keepComparisons: (Array new: 1)");
  const [{ tree, section }] = functionsIn(report);
  expect(section).toContain("from the loop at");
  expect(nodesIn(tree).some(findsFrame)).toBe(true);
  expect(innermostLoops(tree).flat().some(isBooleanObject)).toBe(true);
  expect(innermostLoops(tree).flat().some(accessesMemory)).toBe(true);
});
