// Every primitive that only computes is called with every number of arguments, on objects of every kind.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startPrimitives } from "./harness.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const NUMBERED = [
  ...[...range(1, 18), ...range(20, 71), 73, 74, 75, 79, 105, 110, 111, 132, 143, 144, 145, 148, 156, 158, 159, 161],
  ...[...range(163, 166), ...range(168, 171), 173, 174, 175, ...range(181, 184), 238, 239, 575, ...range(596, 629)],
];

const PLUGINS = [
  ["LargeIntegers", "large-integers/index"],
  ["MiscPrimitivePlugin", "strings"],
  ["MiscPrimitivePlugin", "packed-bitmaps"],
  ["FloatArrayPlugin", "float-arrays"],
  ["Float64ArrayPlugin", "float-arrays"],
  ["FloatMathPlugin", "float-math"],
  ["Matrix2x3Plugin", "matrices"],
  ["ZipPlugin", "zip/index"],
];

const NAMED = PLUGINS.flatMap(([module, file]) => {
  const source = readFileSync(join(import.meta.dirname, `../../assembly/plugins/${file}.ts`), "utf8");
  return [...source.matchAll(/"(prim\w+)"/g)].map(([, name]) => `${module} ${name}`);
});

// The objects are fresh, so that a primitive which spoils one does not spoil the image.
const INDEXES = ["-1", "0", "1", "2", "3", "7", "8", "9", "255", "256"];
const OBJECTS = [
  ...["nil", "true", "$a", "Character value: 70000", "1.5", "0.0", "1e300 * 1", "Float nan * 1", "Object new"],
  ...[
    "SmallInteger maxVal",
    "SmallInteger minVal",
    "2 ** 31",
    "2 ** 32 + 1",
    "2 ** 63",
    "(2 ** 63) negated",
    "7 ** 900",
  ],
  ...["LargePositiveInteger new: 0", "LargeNegativeInteger new: 9", "String new", "'abc' copy", "WideString new: 3"],
  ...["ByteArray new: 256 withAll: 255", "WordArray new: 6 withAll: 16r3F800000", "DoubleByteArray new: 3"],
  ...["DoubleWordArray new: 6", "Array new: 0", "Array new: 300", "WeakArray new: 2", "Ephemeron basicNew"],
  ...["#(1 2) copy beReadOnlyObject; yourself", "3 @ 4", "(0 @ 0) corner: 5 @ 5", "ReadStream on: 'abc' copy"],
  ...["(Object >> #printString) shallowCopy", "thisContext shallowCopy", "Context basicNew: 0", "[3] shallowCopy"],
  ...["Array", "Context", "BoxedFloat64", "CompiledMethod"].map((name) => `${name} shallowCopy`),
];

test("no call of a computing primitive harms the VM", { timeout: 120_000 }, async () => {
  const { session, selectorFor } = await startPrimitives({ maxMemory: 64 });
  const counts = range(0, 5);
  const selectors = counts.map((count) => [...NUMBERED, ...NAMED].map((each) => selectorFor(each, count)));
  session.evaluate(`Smalltalk at: #Selectors put: #(${selectors.map((each) => `(#${each.join(" #")})`).join(" ")})`);
  const operand = fc.oneof(fc.constantFrom(...INDEXES), fc.constantFrom(...OBJECTS));
  const property = fc.property(fc.constantFrom(...OBJECTS), fc.array(operand, { maxLength: 5 }), (receiver, args) => {
    const calls = session.evaluate(`((Smalltalk at: #Selectors) at: ${args.length + 1}) inject: 0 into: [:count :each |
      (${receiver}) perform: each withArguments: {${args.join(". ")}}. count + 1]`);
    expect(session.vm.heap.integerValue(calls)).toBe(NUMBERED.length + NAMED.length);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.WASMTALK_FUZZ_RUNS ?? 300) });
  expect(await session.print("Smalltalk garbageCollect. 20 factorial / 18 factorial")).toBe("380");
});
