// Primitives 98 and 99 in running images. Each step is its own evaluation and keeps its objects in globals,
// because an object that a temporary holds is outside any segment.

import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { IS_LONG_RUN } from "../support/outcomes.js";
import { JIT_MODES, startImage } from "../support/sessions.js";

const METHODS = [
  "storeRoots: roots into: words outPointers: array <primitive: 98> ^ #failed",
  "loadWords: words outPointers: array <primitive: 99> ^ #failed",
];

async function segmentSession(path, wordClass, options = {}) {
  const session = await startImage(path, { jit: "off", ...options });
  const run = (source) => session.print(source.replace(/\$(\w\w+)/g, "(Smalltalk at: #Segment$1)"));
  const set = (name, source) => run(`Smalltalk at: #Segment${name} put: (${source}). nil`);
  for (const method of METHODS) await run(`UndefinedObject compile: '${method}' classified: 'segments'. nil`);
  const store = async (words = 20000, outPointers = 500) => {
    await set("Words", `${wordClass} new: ${words}`);
    await set("Out", `Array new: ${outPointers}`);
    return run("nil storeRoots: $Roots into: $Words outPointers: $Out");
  };
  await set("Shared", "'shared' copy");
  await set(
    "Roots",
    `Array with: (OrderedCollection new add: 'hello' copy; add: (1.0 / 3 timesTwoPower: 300); add: 123456789012345678901234567890; add: -7; add: $x;
       add: (Array new: 300); add: $Shared; yourself) with: 3 @ 4`,
  );
  await run("$Roots first add: $Roots first. nil");
  return { run, set, store, load: () => set("Loaded", "nil loadWords: $Words outPointers: $Out") };
}

const CHECKS = [
  "$Loaded ~~ $Roots and: [$Loaded last = (3 @ 4) and: [$Loaded last ~~ $Roots last]]",
  "($Loaded first copyFrom: 1 to: 7) asArray = ($Roots first copyFrom: 1 to: 7) asArray",
  "$Loaded first first ~~ $Roots first first",
  "($Loaded first at: 7) == $Shared",
  "$Loaded first last == $Loaded first",
];

for (const [name, wordClass, isSpur] of [
  ["builtIn", "WordArray", true],
  ["cuis5", "WordArray", true],
  ...(IS_LONG_RUN ? [["scratch", "Bitmap", false]] : []),
  ["squeak3.11", "Bitmap", false],
]) {
  describeImage(name, (path) => {
    test.each(name === "builtIn" && IS_LONG_RUN ? JIT_MODES : ["off"])(
      "copies what only the roots lead to (jit %s)",
      async (jit) => {
        const { run, store, load } = await segmentSession(path, wordClass, { jit });
        expect(await store()).toBe("nil");
        expect(await run("$Words size between: 330 and: 1000")).toBe("true");
        expect(await run("($Out select: [:each | each == $Shared]) size")).toBe("1");
        expect(await run("$Out size < 20")).toBe("true");
        await load();
        expect(
          await run(isSpur ? "$Words first == $Loaded" : "$Words size = 1 and: [$Words nextObject == $Loaded]"),
        ).toBe("true");
        await run("Smalltalk garbageCollect");
        for (const check of CHECKS) expect(await run(check), check).toBe("true");
      },
    );

    test("fails, and changes nothing, for arrays that are too small or words that are damaged", async () => {
      const { run, set, store, load } = await segmentSession(path, wordClass);
      for (const sizes of [
        [100, 500],
        [20000, 2],
      ]) {
        expect(await store(...sizes)).toMatch(/failed/);
        expect(await run("($Words inject: 0 into: [:a :b | a + b]) + ($Out reject: [:a | a isNil]) size")).toBe("0");
      }
      await store();
      await set("Good", "$Words copy");
      // Each of the first words in turn is damaged. Whatever loads must survive a collection.
      const failures = await run(`| failures words before | failures := 0.
        1 to: 60 do: [:index | #(0 8 16r3FFFFFF0 16r80000FF0 16rFFFFFFFF) do: [:value |
          words := $Good copy. words at: index put: value. before := words copy.
          (nil loadWords: words outPointers: $Out) == #failed ifTrue: [
            failures := failures + 1. words = before ifFalse: [failures := -1000]]]].
        Smalltalk garbageCollect. failures`);
      expect(Number(failures)).toBeGreaterThan(50);
      expect(await run("nil loadWords: $Good copy outPointers: #()")).toMatch(/failed/);
      await load();
      for (const check of CHECKS) expect(await run(check), check).toBe("true");
    });

    test("carries a class with its instances and methods", async () => {
      const { run, set, store, load } = await segmentSession(path, wordClass);
      await set("Class", isSpur ? "Point shallowCopy" : "Point clone");
      await run("$Class instVarAt: 3 put: (Fraction instVarAt: 3). nil");
      await set("Roots", "Array with: ($Class basicNew instVarAt: 1 put: 42; yourself) with: $Class");
      expect(await store()).toBe("nil");
      await load();
      await run("Smalltalk garbageCollect");
      expect(await run("$Loaded last ~~ $Class and: [$Loaded first class == $Loaded last]")).toBe("true");
      expect(await run("$Loaded last basicNew class == $Loaded last")).toBe("true");
      expect(await run("$Loaded first x")).toBe("42");
    });
  });
}

describeImage("squeak3.11", (path) => {
  test("ImageSegment extracts objects, installs them again, and enumerates them", async () => {
    const session = await startImage(path);
    await session.print("Smalltalk at: #Held put: (Set withAll: ((1 to: 50) collect: [:n | n printString])). nil");
    await session.print(
      "Smalltalk at: #Segment put: (ImageSegment new copyFromRoots: (Array with: (Smalltalk at: #Held)) sizeHint: 0). nil",
    );
    await session.print("(Smalltalk at: #Segment) extract. nil");
    expect(await session.print("(Smalltalk at: #Segment) state")).toBe("#active");
    expect(await session.print("(Smalltalk at: #Held) includes: '37'")).toBe("true");
    const strings = `| count | count := 0.
      (Smalltalk at: #Segment) allObjectsDo: [:each | each isString ifTrue: [count := count + 1]]. count`;
    expect(await session.print(strings)).toBe("50");
  });
});
