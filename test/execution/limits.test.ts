import { describe, expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { outcomeOf, startLimited } from "../support/outcomes.js";
import { startImage } from "../support/sessions.js";

const RECURSION = "| down | down := [:n | (down value: n) + 1]. down value: 1";
const HOARDING = "| all | [all := Array with: all with: (Array new: 200)] repeat";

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

  test.each([RECURSION, HOARDING])("%s runs out of memory, with a stack", async (source) => {
    const session = await startLimited({ jit, maxMemory: 12, timeout: undefined });
    expect(outcomeOf(session, source)).toBe("VmFault: out of memory");
    expect(session.vm.loop.ending).toMatchObject({ smalltalkStack: expect.stringContaining("Active process") });
  });
});

test.each(["Array allInstances", "ByteArray new: 3000000"])(
  "a timeout stops a loop around %s within a few turns",
  async (slow) => {
    const session = await startLimited({ timeout: undefined });
    session.evaluate("Smalltalk at: #Turns put: 0. Object compile: source", {
      source: session.vm.newString(`spin [${slow}. Turns := Turns + 1] repeat`),
    });
    session.vm.options.timeout = 1;
    expect(() => session.vm.send(session.vm.heap.integer(1), "spin")).toThrow("the time limit was reached");
    session.vm.options.timeout = undefined;
    expect(Number(outcomeOf(session, "Turns"))).toBeLessThan(100);
  },
);

test("an object that is too large is an error that the image can handle", async () => {
  const session = await startLimited({ maxMemory: 12 });
  expect(outcomeOf(session, "[Array new: 10000000] on: Error do: [:e | #refused]")).toBe("#refused");
});

test("scavenging by hand does not get round the limit", async () => {
  const session = await startLimited({ maxMemory: 12, timeout: undefined });
  session.evaluate("Object compile: 'scavenge <primitive: 131>'");
  const source = "| all | 1 to: 400 do: [:i | all := {all. ByteArray new: 100000}. nil scavenge]";
  expect(outcomeOf(session, source)).toBe("VmFault: out of memory");
});

describeImage("cuis5", (path) => {
  test.each([RECURSION, HOARDING])("%s is told that space is low", async (source) => {
    const session = await startImage(path, { maxMemory: 48 });
    const watched = `| low hog | low := Semaphore new. Smalltalk primLowSpaceSemaphore: low; primSignalAtBytesLeft: 1000.
      hog := [${source}] forkAt: Processor activePriority - 1. low wait. hog suspend. hog := nil. #told`;
    expect(await session.print(watched)).toBe("#told");
    expect(await session.print("3 + 4")).toBe("7");
  });
});
