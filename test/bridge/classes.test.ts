// Classes as constructors, and proxies as their instances.

import { inspect, isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { classSource, describeFamilies } from "./support.js";

describeFamilies((st) => {
  test("prototypes hold the methods, and are chained like the classes", () => {
    const { OrderedCollection, Collection, Class, Set: SmalltalkSet } = st.globals;
    const list = OrderedCollection.new();
    expect([list instanceof OrderedCollection, list instanceof Collection, list instanceof SmalltalkSet]).toEqual([
      true,
      true,
      false,
    ]);
    expect(Object.getPrototypeOf(list)).toBe(OrderedCollection.prototype);
    expect(Object.getPrototypeOf(OrderedCollection.prototype)).toBe(OrderedCollection.superclass().prototype);
    expect(Object.hasOwn(OrderedCollection.prototype, "addFirst_")).toBe(true);
    expect(Object.getPrototypeOf(OrderedCollection)).toBe(OrderedCollection.superclass());
    expect(Object.hasOwn(OrderedCollection, "new_")).toBe(true);
    expect([OrderedCollection instanceof Class, OrderedCollection instanceof OrderedCollection.class()]).toEqual([
      true,
      true,
    ]);
    expect([list.constructor === OrderedCollection, list.class() === OrderedCollection]).toEqual([true, true]);
    expect([new OrderedCollection().size(), new st.globals.Array(3).size()]).toEqual([0, 3]);
  });

  test("names", () => {
    st.load(classSource("Named", "Object", "then ^ 1", "constructor ^ 2", "toString ^ 'mine'", "at: a put: b ^ a - b"));
    const named = st.globals.Named.new();
    expect([st.globals.Named.name(), named.toString(), named.at_put_(5, 3)]).toEqual(["Named", "mine", 2]);
    expect([named.then, named.constructor === st.globals.Named]).toEqual([undefined, true]);
    expect([st.send(named, "then"), st.send(named, "constructor")]).toEqual([1, 2]);
    expect(st.evaluate("1 @ 2")["+"](1).y()).toBe(3);
  });

  test("an unknown name ends in doesNotUnderstand:", () => {
    st.load(classSource("Echo", "Object", "doesNotUnderstand: m ^ m selector , m arguments size printString"));
    const echo = st.globals.Echo.new();
    expect([echo.never_seen_(1, 2), echo.unheardOf(), "unheardOf" in echo]).toEqual([
      "never:seen:2",
      "unheardOf0",
      false,
    ]);
    expect(st.send(echo, "has_underscore:", 1)).toBe("has_underscore:1");
    expect(() => st.evaluate("1 @ 2").unheardOf()).toThrow(/unheardOf/);
  });

  test("a wrong message is refused before it is sent", () => {
    expect(() => st.evaluate("#(1)").at_()).toThrow("#at: takes 1 argument, not 0");
    expect(() => st.send(3, "+")).toThrow(TypeError);
    for (const wrong of ["", "a b", "at:put", "3"]) expect(() => st.send(3, wrong)).toThrow(/not a selector/);
    expect(() => st.send(3, "a:".repeat(16), ...Array(16))).toThrow(/at most 15/);
  });

  test("the mirrors follow the image", () => {
    st.load(
      [
        classSource("Left", "Object", "side ^ 1"),
        classSource("Right", "Object", "side ^ 2"),
        classSource("Moving", "Left"),
      ].join("\n"),
    );
    const { Left, Right, Moving } = st.globals;
    const moving = Moving.new();
    st.load("!Moving methodsFor: 'tests'!\nadded ^ 3! !\n!Moving class methodsFor: 'tests'!\nalso ^ 4! !");
    expect([Object.hasOwn(Moving.prototype, "added"), Object.hasOwn(Moving, "also"), moving.added()]).toEqual([
      true,
      true,
      3,
    ]);
    Moving.removeSelector_(st.symbol("added"));
    expect("added" in moving).toBe(false);
    st.load(classSource("Moving", "Right"));
    expect([moving instanceof Left, moving instanceof Right, moving.side()]).toEqual([false, true, 2]);
    expect(moving instanceof st.globals.Moving).toBe(true);
  });

  test("a proxy keeps its identity through collections and become:", () => {
    const points = Array.from({ length: 300 }, (_, index) => st.send(index, "@", 0));
    const list = st.globals.OrderedCollection.new();
    const holder = st.toSmalltalk([...points, list]);
    for (const churn of ["1 to: 30000 do: [:each | Array new: 50]", "Smalltalk garbageCollect"]) {
      st.evaluate(churn);
      expect(points.every((each, index) => holder.at_(index + 1) === each && each.x() === index)).toBe(true);
    }
    points[0].become_(list);
    expect([holder.first() === points[0], holder.last() === list]).toEqual([true, true]);
    expect([list instanceof st.globals.Point, points[0] instanceof st.globals.Point, list.x()]).toEqual([
      true,
      false,
      0,
    ]);
  });

  test("proxies print, iterate and are not promises", async () => {
    const point = st.evaluate("3 @ 4");
    expect([inspect(point), `${point}`, inspect(st.globals.Point)]).toEqual(["3@4", "3@4", "Point"]);
    expect(JSON.stringify([point, st.evaluate("#(1 'a')")])).toBe('["3@4",[1,"a"]]');
    expect([
      [...st.evaluate("1 to: 3")],
      [...st.evaluate("Set new add: 1; yourself")],
      Symbol.iterator in point,
    ]).toEqual([[1, 2, 3], [1], false]);
    expect((await point) === point).toBe(true);
    st.load(classSource("Unprintable", "Object", "printOn: aStream self error: 'no'"));
    expect(inspect(st.globals.Unprintable.new())).toBe("an instance of Unprintable");
  });

  test("proxies convert to numbers, are told apart by deep comparison, and cannot be subclassed", () => {
    const { Point } = st.globals;
    expect([Number(st.evaluate("1 / 2")), `${st.evaluate("1 / 2")}`]).toEqual([0.5, "(1/2)"]);
    expect(Point.x_y_(1, 2)).not.toEqual(Point.x_y_(3, 4));
    expect(isDeepStrictEqual(Point.x_y_(1, 2), Point.x_y_(3, 4))).toBe(false);
    expect(() => new (class extends Point {})()).toThrow("cannot extend Point");
    expect([...st.evaluate("Bag new add: 1; add: 1; yourself")]).toEqual([1, 1]);
  });

  test("globals can be read, listed and set", () => {
    expect([st.globals.NoSuchThing, "Object" in st.globals, Object.keys(st.globals).includes("Point")]).toEqual([
      undefined,
      true,
      true,
    ]);
    st.globals.Answer = 42;
    expect([st.evaluate("Answer + 1"), st.globals.Answer]).toEqual([43, 42]);
  });
});
