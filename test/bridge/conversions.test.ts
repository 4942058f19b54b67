// Every row of the conversion table, in both directions, and the deep conversions.

import { describe, expect, test } from "vitest";
import { SmalltalkError } from "../../host/index.js";
import { describeFamilies, thrownBy } from "./support.js";

const SAFE = Number.MAX_SAFE_INTEGER;

describeFamilies((st, image) => {
  const isKind = (value, name) => st.evaluate(`x isKindOf: ${name}`, { x: value });
  const roundTrip = (value) => st.evaluate("x", { x: value });

  test("nil and the Booleans", () => {
    expect(["nil", "true", "false"].map((each) => st.evaluate(each))).toEqual([null, true, false]);
    expect(
      st.evaluate("(a == nil) & (b == nil) & (c == true) & (d == false)", { a: null, b: undefined, c: true, d: false }),
    ).toBe(true);
  });

  test.each([0, -0, 1, "", "a", Number.NaN, null, {}])("%j is not a Boolean", (value) => {
    expect(() => st.evaluate("x ifTrue: [1] ifFalse: [2]", { x: value })).toThrow(/boolean/i);
  });

  const edges = [
    0,
    1,
    -1,
    2 ** 30 - 1,
    2 ** 30,
    -(2 ** 30),
    -(2 ** 30) - 1,
    2 ** 31,
    2 ** 32,
    2 ** 50,
    SAFE - 1,
    SAFE,
    -SAFE,
  ];
  const big = [
    2n ** 53n,
    2n ** 53n + 1n,
    -(2n ** 53n),
    2n ** 60n - 1n,
    2n ** 60n,
    -(2n ** 60n) - 1n,
    2n ** 64n,
    10n ** 40n,
  ];
  test.each([...edges, ...big])("the integer %s", (value) => {
    expect(st.evaluate(`${value}`)).toBe(value);
    expect(st.evaluate(`x = ${value} and: [x class == ${value} class]`, { x: value })).toBe(true);
    expect(roundTrip(BigInt(value))).toBe(value);
  });

  const floats = [-0, 0.1, -1.5, 2 ** 53, -(2 ** 53), 1e308, 5e-324, 1e-40, Number.NaN, Infinity, -Infinity];
  test.each(floats)("the float %d", (value) => {
    expect(isKind(value, "Float")).toBe(true);
    expect(st.evaluate("x * 1.0", { x: value })).toBe(value);
  });

  test("a whole Float is a number, and st.float says so the other way", () => {
    expect(st.evaluate("2.0")).toBe(2);
    expect([isKind(2, "Float"), isKind(st.float(2), "Float")]).toEqual([false, true]);
    expect(st.float(2).printString()).toBe("2.0");
  });

  test.each(["", "plain", 'it\'s "quoted"', "'. Smalltalk quitPrimitive. '", "a!b\r\n\0", "\u00e9\u00ff\u0080"])(
    "the string %j",
    (value) => {
      expect(isKind(value, "String") && !isKind(value, "Symbol")).toBe(true);
      expect([roundTrip(value), st.send(value, "size")]).toEqual([value, value.length]);
    },
  );

  test.each(["\u{1f600}", "a\u{10ffff}\u4e2d", "\ud800"])("the wide string %j", (value) => {
    if (image !== "builtIn") {
      expect(() => roundTrip(value)).toThrow(/cannot hold characters/);
      return;
    }
    expect([roundTrip(value), st.send(value, "size")]).toEqual([value, [...value].length]);
    expect(st.send(value, "last")).toBe([...value].at(-1));
    expect(st.character([...value][0]).asInteger()).toBe(value.codePointAt(0));
  });

  test.each(["a", "\u00e9", "\u00c3\u00a9", "\u00ef\u00bb\u00bf"])("a long string that starts with %j", (start) => {
    const text = start + "x".repeat(1000);
    expect([st.send(text, "yourself"), st.send(text, "size"), st.send(text, "last")]).toEqual([text, text.length, "x"]);
  });

  test("symbols and characters", () => {
    expect(["#at:put:", "$a", "''"].map((each) => st.evaluate(each))).toEqual(["at:put:", "a", ""]);
    expect(st.evaluate("(s == #size) & (c == $')", { s: st.symbol("size"), c: st.character("'") })).toBe(true);
    for (const wrong of ["", "ab"]) expect(() => st.character(wrong)).toThrow(RangeError);
  });

  test("a string is a copy, and sendRaw gives the object", () => {
    const raw = st.sendRaw("abc", "copy");
    raw.at_put_(1, st.character("x"));
    expect([raw.yourself(), st.sendRaw(raw, "yourself") === raw]).toEqual(["xbc", true]);
    expect(st.sendRaw(3, "+", 4)["*"](2)).toBe(14);
    expect(st.sendRaw(null, "yourself").isNil()).toBe(true);
  });

  test("a block is a function", () => {
    const add = st.evaluate("[:a :b | a + b]");
    expect([add(1, 2), add(1, 2, "ignored"), add.length, roundTrip(add) === add]).toEqual([3, 3, 2, true]);
    expect(st.evaluate("[:a | a == nil]")()).toBe(true);
    expect(st.evaluate("[:a :b :c :d :e | a + e]")(1, 2, 3, 4, 5)).toBe(6);
    expect(st.send(add, "numArgs")).toBe(2);
  });

  test("a function is a block", () => {
    const join = (...args) => args.join();
    const answers = ["f value", "f value: 1", "f value: 1 value: 'a'", "f valueWithArguments: #(1 2 3 4 5)"];
    expect(answers.map((each) => st.evaluate(each, { f: join }))).toEqual(["", "1", "1,a", "1,2,3,4,5"]);
    expect(roundTrip(join)).toBe(join);
    expect([...st.evaluate("#(1 3 2) asSortedCollection: f", { f: (a, b) => a >= b })]).toEqual([3, 2, 1]);
  });

  test("an unhandled error is thrown, and the image goes on", () => {
    const error = thrownBy(() => st.evaluate("#(1 2) do: [:each | nil error: 'broken']"));
    expect(error).toBeInstanceOf(SmalltalkError);
    expect([error.message, error.smalltalkStack]).toEqual([
      expect.stringContaining("broken"),
      expect.stringContaining("do:"),
    ]);
    expect(error.exception?.messageText()).toBe(image === "mini" ? undefined : "broken");
    expect(st.evaluate("3 + 4")).toBe(7);
  });

  test.each([new TypeError("wrong"), "text", 0, null, { code: 1 }])("a throw of %o carries its value", (value) => {
    const f = () => {
      throw value;
    };
    const error = thrownBy(() => st.evaluate("f value", { f }));
    expect(error).toBeInstanceOf(SmalltalkError);
    expect(error.cause).toBe(value);
    if (image !== "mini") expect(st.evaluate("[f value] on: JSError do: [:e | e thrown]", { f })).toBe(value);
  });

  test("anything else is a live proxy, and always the same one", () => {
    const [object, point] = [{ count: 1 }, st.evaluate("3 @ 4")];
    for (const each of [object, point, Symbol("unique"), [1], new Uint8Array(1)]) {
      expect(roundTrip(each)).toBe(each);
      expect(st.evaluate("a == b", { a: each, b: each })).toBe(true);
    }
    st.evaluate("o count: o count + p x", { o: object, p: point });
    expect(object.count).toBe(4);
    expect(st.evaluate("1 / 3").denominator()).toBe(3);
  });

  test("a binding's name must be a name", () => {
    expect(() => st.evaluate("zork", { "zork := 5. a": 1 }).foo()).toThrow();
    expect(() => st.evaluate("self", { self: 1 })).toThrow("not a Smalltalk variable name");
  });

  describe("deep conversion", () => {
    test("makes collections, and takes them apart", () => {
      const data = { list: [1, "two", [null, true]], set: new Set([3]), map: new Map([[1, 2.5]]), empty: {} };
      const dictionary = st.toSmalltalk(data);
      expect(isKind(dictionary, "Dictionary") && isKind(dictionary.at_("list"), "Array")).toBe(true);
      expect(dictionary.at_("set").includes_(3)).toBe(true);
      expect(st.toJS(dictionary)).toEqual(data);
      expect(st.toJS(st.evaluate("OrderedCollection with: (1 to: 3) with: #a"))).toEqual([[1, 2, 3], "a"]);
    });

    test("keeps cycles, sharing, and other objects", () => {
      const [point, date, shared] = [st.evaluate("1 @ 2"), new Date(), [1]];
      const cycle = [shared, shared, point, date];
      cycle.push(cycle);
      const copy = st.toJS(st.toSmalltalk(cycle));
      expect([copy[0] === copy[1], copy[2] === point, copy[3] === date, copy[4] === copy]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    });

    test("treats __proto__ as a key like any other", () => {
      const copy = st.toJS(st.toSmalltalk(JSON.parse('{"__proto__": {"polluted": 1}}')));
      expect([Object.keys(copy), copy.polluted]).toEqual([["__proto__"], undefined]);
    });

    const arrays = [
      Uint8Array,
      Int8Array,
      Uint16Array,
      Int16Array,
      Uint32Array,
      Int32Array,
      Float32Array,
      Float64Array,
    ];
    test.each(arrays)("gives the elements of a %o", (Typed) => {
      const typed = Typed.from([9, 1, -2, 300.5, 9]).subarray(1, 4);
      const made = st.toSmalltalk(typed);
      expect([1, 2, 3].map((index) => made.at_(index))).toEqual([...typed]);
      const back = st.toJS(made);
      expect([...back]).toEqual([...typed]);
      if (Typed === Uint8Array || (Typed === Float32Array && image !== "mini")) expect(back).toBeInstanceOf(Typed);
    });

    test("refuses nesting past its limit", () => {
      let deep = [];
      for (let depth = 0; depth < 2000; depth++) deep = [deep];
      expect(() => st.toSmalltalk(deep)).toThrow(/nested more than 1000/);
    });

    test("carries megabytes", () => {
      const bytes = Buffer.alloc(3_000_001, "abc\u00e9", "latin1");
      expect(bytes.equals(st.toJS(st.toSmalltalk(bytes)))).toBe(true);
      expect(roundTrip(bytes.toString("latin1")) === bytes.toString("latin1")).toBe(true);
    });
  });
});
