import { expect, test } from "vitest";
import { startPrimitives } from "./harness.js";

const readOnly = (source) => `(${source}) shallowCopy beReadOnlyObject; yourself`;
const MISC = "MiscPrimitivePlugin primitive";
const words = (...values) => `(WordArray withAll: #(${values.join(" ")}))`;

/** Each case is the answer, then the primitive, its receiver and its arguments. */
const CASES = {
  indexing: [
    ["5", 60, "#(4 5)", 2],
    ["bad index", 60, "#(4 5)", 0],
    ["bad index", 60, "#(4 5)", 2 ** 32 + 1],
    ["bad argument", 60, "#(4 5)", "1.0"],
    ["bad receiver", 60, "3 @ 4", 1],
    ["5", 60, "nil", "#(4 5)", 2],
    ["bad index", 60, "Object >> #printString", 1],
    ["bad argument", 61, "ByteArray new: 1", 1, 256],
    ["bad argument", 61, words(0), 1, -1],
    ["no modification", 61, readOnly("#(1)"), 1, 2],
    ["bad argument", 64, "String new: 1", 1, "Character value: 256"],
    ["bad argument", 69, "(Object >> #printString) shallowCopy", 1, 200],
    ["4", 73, "3 @ 4", 2],
    ["bad index", 73, "#(1)", 1],
    ["9", 74, "3 @ 4", 2, 9],
    ["no modification", 74, readOnly("3 @ 4"), 2, 9],
    ["1", 173, "#(1)", 1],
    ["-2", 143, "#[254 255]", 1],
    ["-1", 165, words(0xffffffff), 1],
    ["bad argument", 166, words(0), 1, 2 ** 31],
    ["1072693248", 38, "1.0", 1],
  ],
  instances: [
    ["#(nil nil)", 71, "Array", 2],
    ["bad argument", 71, "Array", -1],
    ["insufficient object memory", 71, "Array", 2 ** 40],
    ["bad receiver", 71, "Point", 1],
    ["bad receiver", 71, "BoxedFloat64", 1],
    ["bad receiver", 71, "CompiledMethod", 9],
    ["bad receiver", 70, "SmallInteger"],
    ["2056", 181, "Array", 255],
    ["24", 182, "3 @ 4"],
    ["24", 182, "ByteArray new: 9"],
    ["bad receiver", 70, "3 @ 4"],
    ["an Object", 596, "Object"],
    ["#(nil nil)", 597, "Array", 2],
    ["4194303", 176, "nil"],
  ],
  "bulk operations": [
    ["#(1 8 9)", 105, "#(1 2 3) copy", 2, 3, "#(7 8 9)", 2],
    ["bad index", 105, "#(1 2 3) copy", 2, 3, "#(7 8 9)", 3],
    ["inappropriate operation", 105, "#(1) copy", 1, 1, "#[1]", 1],
    ["no modification", 105, readOnly("#[1]"), 1, 1, "#[2]", 1],
    ["#[7 7 7 7 7 7 7 7 7]", 145, "ByteArray new: 9", 7],
    ["-1", 158, "'abcdefghijklmnopqrs'", "'abcdefghijklmnopqrt'"],
    ["false", 156, "'abc'", "'ab'"],
    ["#(3 4)", 168, "Array new: 2", "#(3 4)"],
  ],
  headers: [
    ["true", 132, "3 @ 4", 4],
    ["inappropriate operation", 164, "Semaphore new", "true"],
    ["true", 163, 3],
    ["$a", 170, 97],
    ["97", 171, "$a"],
    ["failed", 75, 3],
  ],
  "typed access": [
    ["-2", 604, "#[0 254 255]", 1],
    ["bad index", 604, "#[0 254 255]", 2],
    ["18446744073709551615", 607, "ByteArray new: 8 withAll: 255", 0],
    ["1.0", 613, "#[0 0 128 63]", 0],
    ["-2.0", 614, "DoubleWordArray with: 0 with: 3 << 62", 8],
    ["bad index", 629, "DoubleWordArray new: 1", 8, "1.5"],
    ["bad argument", 617, "ByteArray new: 1", 0, 128],
  ],
  numbers: [
    ["9", 575, 256],
    ["0.25", 552, "5.25"],
    ["2", 553, "5.25"],
  ],
  "methods that are not installed": [
    ["7", 189, 3, 4, "SmallInteger >> #+"],
    ["5", 218, "nil", "Integer >> #digitAdd:", 2, "#(3)"],
  ],
  "what is there only to fail": [
    ["not found", 19, "nil"],
    ["failed", 65, "#(1) readStream"],
    ["failed", 66, "WriteStream on: (Array new: 1)", 1],
    ["failed", 67, "#(1) readStream"],
  ],
  strings: [
    ["3", `${MISC}IndexOfAsciiInString`, "nil", 99, "'abc'", 0],
    ["0", `${MISC}IndexOfAsciiInString`, "nil", 355, "'abc'", 1],
    ["3", `${MISC}FindSubstring`, "nil", "'ab'", "'aaab'", 1, "(0 to: 255) asByteArray"],
    ["2", `${MISC}CompareString`, "nil", "'ab'", "'cd'", "ByteArray new: 256"],
    ["2", `${MISC}FindFirstInString`, "nil", "#[0 1]", "(0 to: 255) asByteArray", 1],
    ["bad index", `${MISC}DecompressFromByteArray`, "nil", words(0), "#[7 1 2]", 1],
    ["bad index", `${MISC}DecompressFromByteArray`, "nil", words(0), "#[9 1]", 1],
  ],
};

test.each(Object.entries(CASES))("%s", async (_, cases) => {
  const { call } = await startPrimitives();
  for (const [expected, ...operands] of cases) expect.soft(await call(...operands), operands.join(", ")).toBe(expected);
});

test("enumerating instances and objects", async () => {
  const { session, expression } = await startPrimitives();
  session.evaluate("Object subclass: #Rare");
  const count = (
    first,
    next,
    end,
  ) => `| kept each count end | end := ${end}. kept := {Rare new. Rare new. Rare new}. Smalltalk garbageCollect.
    each := ${first}. count := 0.
    [each class == Rare ifTrue: [count := count + 1]. each := ${next}. each == 0 or: [each == end]] whileFalse. count`;
  expect(await session.print(count(expression(77, "Rare"), expression(78, "each"), "#failed"))).toBe("3");
  expect(await session.print(count(expression(138, "nil"), expression(139, "each"), 0))).toBe("3");
});

test("forwarding by 248 leaves the target its own hash", async () => {
  const { session, expression } = await startPrimitives();
  const source = `| a b hash holder | a := Object new. b := Object new. a identityHash. hash := b identityHash. holder := {a}.
    ${expression(248, "{a}", "{b}")}. {holder first == b. b identityHash = hash}`;
  expect(await session.print(source)).toBe("#(true true)");
});

test("a copy is writable and unpinned, and has no hash", async () => {
  const { session, expression } = await startPrimitives();
  const original = `${expression(599, "Array", 1)} identityHash; beReadOnlyObject; yourself`;
  const flags = (source) =>
    session.print(`| o | o := ${source}. {${[161, 163, 183].map((each) => expression(each, "o")).join(". ")}}`);
  expect(await flags(original)).toBe("#(true true true)");
  expect(await flags(expression(148, original))).toBe("#(false false false)");
});

test("the newest primitives answer as Cog's do", async () => {
  const { session, expression } = await startPrimitives();
  const isPinned = (...call) => session.print(expression(183, expression(...call)));
  expect(await isPinned(580, "Object")).toBe("true");
  expect(await isPinned(581, "Array", 3)).toBe("true");
  expect(await isPinned(582, "ByteArray", 3)).toBe("false");
  expect(await isPinned(583, "ByteArray", 3)).toBe("true");
  expect(await session.print(expression(583, "Array", 3))).toMatch(/bad receiver/);
  expect(await session.print(expression(150, "1.0e300"))).toBe("-0.5753861119575491");
  expect(await session.print(expression(560, "0.5"))).toBe("0.8775825618903728");
});

test("replacing within one object copies forward, at every length and distance", async () => {
  const { session, expression } = await startPrimitives();
  const source = `(0 to: 40), #(255 256 257 300) allSatisfy: [:count | #(-17 -8 -1 0 1 7 16 41) allSatisfy: [:distance | | a b |
    a := ((1 to: 400) collect: [:each | each \\\\ 251]) asByteArray. b := a copy.
    ${expression(105, "a", 50, "49 + count", "a", "50 + distance")}.
    50 to: 49 + count do: [:index | b at: index put: (b at: index + distance)].
    a = b]]`;
  expect(await session.print(source)).toBe("true");
});

test("a string's hash is the one that its definition gives", async () => {
  const { compute } = await startPrimitives();
  for (let length = 0; length < 12; length++) {
    const text = "Smalltalk ÿ!".slice(12 - length);
    const expected = [...text].reduce((hash, each) => Math.imul(hash + each.charCodeAt(0), 1664525) & 0xfffffff, 7);
    expect(compute(`${MISC}StringHash`, 0n, text, 7n)).toBe(BigInt(expected));
  }
});

test("a packed bitmap has the documented code, and expands to the same words", async () => {
  const { session, expression } = await startPrimitives();
  const packing = (bitmap) => `| bits code size copy | bits := ${bitmap}. code := ByteArray new: bits size * 5 + 7.
    size := ${expression(`${MISC}CompressToByteArray`, "nil", "bits", "code")}. code := code first: size.`;
  const short = packing(words(0, 0, 5, 5, 1, 2, 0x09090909, 0x09090909));
  expect(await session.print(`${short} code`)).toBe("#[8 9 0 10 0 0 0 5 11 0 0 0 1 0 0 0 2 9 9]");
  const long = packing(
    "WordArray withAll: ((1 to: 9000) collect: [:i | i \\\\ 3000 < 2100 ifTrue: [i * 7919] ifFalse: [i // 300]])",
  );
  const expand = expression(`${MISC}DecompressFromByteArray`, "nil", "copy", "code", 6);
  expect(await session.print(`${long} copy := WordArray new: 9000. ${expand}. copy = bits`)).toBe("true");
});
