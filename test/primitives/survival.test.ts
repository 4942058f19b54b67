// Every primitive that computes, and every one of the host, is called with every number of arguments on objects of
// every kind. test/execution/survival.test.ts has the rest. WASMTALK_FUZZ_RUNS sets the number of rows of operands.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { nodeNetwork } from "../../host/node/network.js";
import { verifyHeap } from "../support/outcomes.js";
import { startPrimitives } from "./harness.js";

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

const NUMBERED = [
  ...[...range(1, 18), ...range(20, 71), 73, 74, 75, 79, 105, 110, 111, 132, 143, 144, 145, 148, 156, 158, 159, 161],
  ...[96, 98, 99, 103, 104, 112, 129, 147, 176, ...range(541, 559)],
  ...[...range(163, 166), ...range(168, 171), 173, 174, 175, ...range(181, 184), 238, 239, 575, ...range(596, 629)],
];

/** Each with the file under assembly/plugins that names its primitives. */
const PLUGINS = [
  ["LargeIntegers", "large-integers/index"],
  ["MiscPrimitivePlugin", "strings"],
  ["MiscPrimitivePlugin", "packed-bitmaps"],
  ["FloatArrayPlugin", "float-arrays/index"],
  ["Float64ArrayPlugin", "float-arrays/index"],
  ["FloatMathPlugin", "float-math"],
  ["Matrix2x3Plugin", "matrices"],
  ["ZipPlugin", "zip/index"],
  ["BitBltPlugin", "bitblt/index"],
  ["B2DPlugin", "balloon/index"],
  ["BMPReadWriterPlugin", "bmp"],
  ["JPEGReaderPlugin", "jpeg/index"],
  ["ScratchPlugin", "scratch/index"],
  ["ADPCMCodecPlugin", "sound/adpcm/index"],
  ["FFTPlugin", "sound/fft"],
  ["SoundGenerationPlugin", "sound/mixing"],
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

const RUNS = Number(process.env.WASMTALK_FUZZ_RUNS ?? 150);
const MOST_ARGUMENTS = 7;

async function callEach({ session, selectorFor }, primitives, objects) {
  const operand = fc.oneof(fc.constantFrom(...INDEXES), fc.constantFrom(...objects));
  for (const count of range(0, MOST_ARGUMENTS)) {
    const selectors = primitives.map((each) => selectorFor(each, count));
    session.evaluate(`Smalltalk at: #Selectors put: #(#${selectors.join(" #")})`);
    const rows = fc.tuple(fc.constantFrom(...objects), fc.array(operand, { minLength: count, maxLength: count }));
    const property = fc.asyncProperty(rows, async ([receiver, args]) => {
      const calls = await session.print(`(Smalltalk at: #Selectors) inject: 0 into: [:count :each |
        (${receiver}) perform: each withArguments: {${args.join(". ")}}. count + 1]`);
      expect(Number(calls)).toBe(primitives.length);
    });
    await fc.assert(property, { seed: 1, numRuns: Math.ceil(RUNS / (MOST_ARGUMENTS + 1)) });
  }
  verifyHeap(session);
  expect(await session.print("20 factorial / 18 factorial")).toBe("380");
}

test("no call of a computing primitive harms the VM", { timeout: 120_000 + RUNS * 200 }, async () => {
  await callEach(await startPrimitives({ maxMemory: 64 }), [...NUMBERED, ...NAMED], OBJECTS);
});

const nothing = () => {};
const refusal = () => Promise.reject(new Error("refused"));

/** It reaches no socket and no resolver. */
const NETWORK_TO_NOWHERE = {
  ...nodeNetwork,
  addressesOf: refusal,
  namesOf: refusal,
  connect: () => ({ watch: nothing, setReading: nothing, write: nothing, setOption: nothing, close: nothing }),
  listen: async (local) => ({ local, close: nothing }),
  openPort: async (local) => ({ local, send: refusal, setOption: nothing, setMembership: nothing, close: nothing }),
};

/** Quitting, and sleeping. */
const ENDING = [113, 114, 230];

test("no call of a host primitive harms the VM", { timeout: 120_000 + RUNS * 200 }, async () => {
  const subject = await startPrimitives({ maxMemory: 64, platform: { network: async () => NETWORK_TO_NOWHERE } });
  const { session, call, expression } = subject;
  const primitives = session.vm.primitives.plugins.flatMap(({ name, primitives, numbered = {} }) => [
    ...Object.keys(numbered).map(Number),
    ...Object.keys(primitives).map((each) => `${name} ${each}`),
  ]);
  await call("SocketPlugin primitiveInitializeNetwork", "nil", 1);
  const handles = [
    expression("FilePlugin primitiveFileOpen", "nil", "'file'", "true"),
    expression("SocketPlugin primitiveSocketCreate", "nil", 0, 0, 0, 0, 1),
    expression("SocketPlugin primitiveSocketCreate", "nil", 0, 1, 0, 0, 1),
    expression("SqueakSSL primitiveCreate", "nil"),
  ];
  const objects = [...OBJECTS, ...handles, ...handles, "#[127 0 0 1] copy", "'file' copy", "'/' copy", "Semaphore new"];
  const chosen = [...new Set(primitives)].filter((each) => !ENDING.includes(each));
  expect(chosen.length).toBeGreaterThan(150);
  await callEach(subject, chosen, objects);
});
