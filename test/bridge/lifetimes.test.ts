// What one side holds stays alive, and is freed when that side drops it.

import { expect, test } from "vitest";
import { booted, collectsUntil, describeFamilies, thrownBy } from "./support.js";

const instanceCount = (st) => st.evaluate("Smalltalk garbageCollect. Counted allInstances size");

async function withCountedClass() {
  const st = await booted();
  st.load("Class { #name : 'Counted', #superclass : 'Object' }");
  return st;
}

test("a Smalltalk object lasts as long as its proxy", async () => {
  const st = await withCountedClass();
  const held = [st.globals.Counted.new(), st.evaluate("| c | c := Counted new. [c]")];
  expect(await collectsUntil(() => instanceCount(st) < 2, 3)).toBe(false);
  held.length = 0;
  expect(await collectsUntil(() => instanceCount(st) === 0)).toBe(true);
});

test("copies are collected though no Smalltalk runs between them", async () => {
  const st = await booted();
  const fullCollections = () => st.evaluate("Smalltalk vmParameterAt: 7");
  const [before, bytes] = [fullCollections(), new Uint8Array(16 << 20)];
  for (let turn = 0; turn < 20; turn++) st.scope(() => void st.toSmalltalk(bytes));
  expect(fullCollections() - before).toBeGreaterThan(3);
});

describeFamilies((st) => {
  test("a JavaScript object lasts as long as Smalltalk holds it", async () => {
    const array = st.globals.Array.new_(1);
    const weak = new WeakRef({ field: 7 });
    st.send(array, "at:put:", 1, weak.deref());
    const isGone = () => st.evaluate("Smalltalk garbageCollect. true") && weak.deref() === undefined;
    expect(await collectsUntil(isGone, 2)).toBe(false);
    expect(array.at_(1).field).toBe(7);
    array.at_put_(1, null);
    expect(await collectsUntil(isGone)).toBe(true);
  });
});

test("a scope frees its proxies at once, except those that leave it", async () => {
  const st = await withCountedClass();
  const { Counted } = st.globals;
  const before = Counted.new();
  let [kept, leaked] = [];
  const answer = st.scope(() => {
    for (let index = 0; index < 1000; index++) leaked = Counted.new();
    kept = st.keep(Counted.new());
    before.yourself();
    st.scope(() => Counted.new());
    return st.scope(() => Counted.new());
  });
  expect(instanceCount(st)).toBe(3);
  expect([before, kept, answer].map((each) => each.isNil())).toEqual([false, false, false]);
  expect(() => leaked.isNil()).toThrow(/scope ended/);
  expect(`${leaked}`).toBe("[a dead Smalltalk proxy]");
  expect(
    thrownBy(() => st.scope(() => st.evaluate("1 / 0")))
      .exception.class()
      .name(),
  ).toBe("ZeroDivide");
  expect(() => st.scope(async () => {})).toThrow(/synchronous/);
});

test("short-lived proxies, either way, fit in a small heap", async () => {
  const st = await booted({ maxMemory: 16 });
  const { Array: SmalltalkArray } = st.globals;
  for (let batch = 0; batch < 200; batch++) {
    st.scope(() => {
      for (let index = 0; index < 500; index++) SmalltalkArray.new_(100).at_put_(1, { index });
    });
  }
  for (let index = 0; index < 20; index++) expect(st.send("x".repeat(5_000_000), "size")).toBe(5_000_000);
  expect(() => st.send("x".repeat(20_000_000), "size")).toThrow(/no room/);
  for (let index = 0; index < 300_000; index++) st.send(1, "yourself");
  expect(st.evaluate("3 + 4")).toBe(7);
});

describeFamilies((st) => {
  test("a resumed image's JavaScript objects are dead, and say so", async () => {
    st.globals.Saved = { field: 1 };
    const resumed = await booted({ image: await st.snapshot(), js: { fresh: 2 } });
    for (const source of ["Saved field", "Saved at: 'field'", "Saved"])
      expect(() => resumed.evaluate(source)).toThrow(/is dead/);
    expect(resumed.evaluate("Saved printString")).toBe("a JSObject(dead)");
    expect([resumed.evaluate("JS fresh"), st.evaluate("Saved field")]).toEqual([2, 1]);
  });
});
