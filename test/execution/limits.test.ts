import { describe, expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { outcomeOf, startLimited } from "../support/outcomes.js";
import { startImage } from "../support/sessions.js";

const RECURSION = "| down | down := [:n | (down value: n) + 1]. down value: 1";
const HOARDING = "| all | [all := Array with: all with: (Array new: 200)] repeat";
const FINDING = "<primitive: ''primitiveFindSubstring'' module: ''MiscPrimitivePlugin''>";

describe.each(["off", "on"] as const)("with jit %s", (jit) => {
  test.each([
    "[true] whileTrue",
    "| n | n := 0. [n := n + 1 \\\\ 7] repeat",
    "[[nil zork] on: Error do: [:e | e return]] repeat",
    "[[true] whileTrue] valueNoContextSwitch",
  ])("a timeout stops %s, and the VM goes on", async (source) => {
    const session = await startLimited({ jit, timeout: 100 });
    expect(outcomeOf(session, source)).toMatch(/^TimeoutError/);
    expect(outcomeOf(session, "3 + 4")).toBe("7");
  });

  test.each([RECURSION, HOARDING])("%s is told that space is low, and the VM goes on", async (source) => {
    const session = await startLimited({ jit, maxMemory: 12, timeout: undefined });
    expect(outcomeOf(session, source)).toBe("SmalltalkError: OutOfMemory: Space is low");
    expect(outcomeOf(session, `[${source}] on: OutOfMemory do: [:e | #handled]`)).toBe("#handled");
    expect(outcomeOf(session, "3 + 4")).toBe("7");
  });

  test("a program that takes no notice runs out of memory, with a stack", async () => {
    const session = await startLimited({ jit, maxMemory: 12, timeout: undefined });
    const source = "| all | [[all := {all. Array new: 200}] repeat] on: OutOfMemory do: [:e | e retry]";
    expect(outcomeOf(session, source)).toBe("VmFault: out of memory");
    expect(session.vm.loop.ending).toMatchObject({ smalltalkStack: expect.stringContaining("Active process") });
  });

  // The clock is read after each millisecond of a primitive's work, so the limit comes long before the answer.
  test.each([
    ["a product", "n := (1 << 12000000) - 1", "n * n"],
    ["a quotient", "n := (1 << 2500000) - 1", "n << 2500000 // n"],
    [
      "a search",
      "n := String new: 400000 withAll: $a",
      "nil find: n, 'b' in: n, n at: 1 table: (0 to: 255) asByteArray",
    ],
  ])("a timeout stops %s inside its primitive, and the VM goes on", async (_name, setUp, work) => {
    const session = await startLimited({ jit, timeout: 30 });
    session.evaluate(`Object compile: 'find: k in: s at: i table: t ${FINDING} ^ nil'`);
    expect(outcomeOf(session, `| n | ${setUp}. ${work}. #finished`)).toMatch(/^TimeoutError/);
    expect(outcomeOf(session, "(1 << 9000) squared // (1 << 17999)")).toBe("2");
  });
});

test.each([
  "Array allInstances",
  "ByteArray new: 3000000",
  "Large atAllPut: 1",
  "Large replaceFrom: 1 to: 2000000 with: Large startingAt: 2",
  "Large hash",
])("a timeout stops a loop around %s within a few turns", async (slow) => {
  const session = await startLimited({ timeout: undefined });
  session.evaluate("Smalltalk at: #Turns put: 0; at: #Large put: (ByteArray new: 3000000). Object compile: source", {
    source: session.vm.newString(`spin [${slow}. Turns := Turns + 1] repeat`),
  });
  session.vm.options.timeout = 1;
  expect(() => session.vm.send(session.vm.heap.integer(1), "spin")).toThrow("the time limit was reached");
  session.vm.options.timeout = undefined;
  expect(Number(outcomeOf(session, "Turns"))).toBeLessThan(100);
});

test("a timeout stops a recursion through errors, whose searches for a handler grow", async () => {
  const session = await startLimited({ timeout: 100 });
  session.evaluate("Object compile: 'deeper thisContext findNextHandlerContextStarting. self deeper'");
  expect(outcomeOf(session, "nil deeper")).toMatch(/^TimeoutError/);
});

test("an object that is too large is an error that the image can handle", async () => {
  const session = await startLimited({ maxMemory: 12 });
  expect(outcomeOf(session, "[Array new: 10000000] on: Error do: [:e | #refused]")).toBe("#refused");
});

test("scavenging by hand does not get round the limit", async () => {
  const session = await startLimited({ maxMemory: 12, timeout: undefined });
  session.evaluate("Object compile: 'scavenge <primitive: 131>'");
  const source = "| all | 1 to: 400 do: [:i | all := {all. ByteArray new: 100000}. nil scavenge]";
  expect(outcomeOf(session, source)).toBe("SmalltalkError: OutOfMemory: Space is low");
});

describeImage("cuis5", (path) => {
  test.each([RECURSION, HOARDING])("%s is told that space is low", async (source) => {
    const session = await startImage(path, { maxMemory: 48 });
    const watched = `| low hog | low := Semaphore new. Smalltalk primLowSpaceSemaphore: low; primSignalAtBytesLeft: 1000.
      hog := [${source}] newProcess. hog priority: Processor activePriority - 1; resume. low wait. hog suspend. hog := nil. #told`;
    expect(await session.print(watched)).toBe("#told");
    expect(await session.print("3 + 4")).toBe("7");
  });
});
