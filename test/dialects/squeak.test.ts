import { expect, test } from "vitest";
import { describeImage, WITH_COMPILER } from "../support/images.js";
import { startImage } from "../support/sessions.js";

const CHUNKS = `Object subclass: #Tally instanceVariableNames: 'count' classVariableNames: '' poolDictionaries: '' category: 'Mine'!
!Tally methodsFor: 'mine'!
bump
	count := (count isNil ifTrue: [0] ifFalse: [count]) + 1.
	^ count! !
`;

const TONEL = `"Greets."
Class { #name : #Greeter, #superclass : #Object, #instVars : [ 'whom' ], #category : #Mine }
Greeter class >> greeting [ ^ 'hello' ]
`;

for (const name of WITH_COMPILER) {
  describeImage(name, (path) => {
    test("saves itself, and resumes from what it saved", async () => {
      const first = await startImage(path);
      expect(await first.print("Smalltalk at: #Kept put: 6 * 7")).toBe("42");
      const { files } = first.vm.platform;
      files.replace(path, await first.snapshot());
      await first.settle();
      expect(await first.print("Kept")).toBe("42");
      const second = await startImage(path, { platform: { files } });
      expect(await second.print("Kept + 1")).toBe("43");
      expect(second.vm.core.loadedFormat()).toBe(first.vm.core.loadedFormat());
    });

    test("takes bindings as values", async () => {
      const session = await startImage(path);
      const { heap } = session.vm;
      const bindings = { text: heap.newString("it's"), n: heap.integer(2) };
      expect(heap.text(session.evaluate('"|" | t | t := text size + n. ^ text, t printString', bindings))).toBe(
        "it's6",
      );
      expect(() => session.evaluate("1", { "a | Smalltalk quit": 1 })).toThrow("not a Smalltalk variable name");
    });

    test("reports errors, and carries on", async () => {
      const session = await startImage(path, { timeout: 20_000 });
      await expect(session.print("nil frobnicate")).rejects.toThrow("frobnicate");
      await expect(session.print("3 + + ]")).rejects.toThrow(/expected/i);
      await expect(session.print("[self error: 'elsewhere'] fork. Semaphore new wait")).rejects.toThrow("elsewhere");
      await expect(session.print("self confirm: 'Sure?'")).rejects.toThrow("nobody can answer: Sure?");
      expect(() => session.evaluate("self error: 'at once'")).toThrow("at once");
      expect(await session.print("3 + 4")).toBe("7");
    });

    test("files in chunks and Tonel", async () => {
      const session = await startImage(path, { timeout: 20_000 });
      await session.fileInAsync([{ file: "Tally.st", text: CHUNKS }]);
      await session.fileInAsync([{ file: "Greeter.class.st", text: TONEL }]);
      expect(await session.print("Tally new bump; bump")).toBe("2");
      expect(await session.print("Greeter greeting, Greeter instVarNames first")).toBe("'hellowhom'");
      const broken = { file: "bad.st", text: "Greeter >> bad [ ^ 3 + ]" };
      await expect(session.fileInAsync([broken])).rejects.toThrow(/expected/i);
    });
  });
}
