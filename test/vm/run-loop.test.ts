import { expect, test } from "vitest";
import { Counter } from "../../assembly/status.js";
import { describeImage } from "../support/images.js";
import { JIT_MODES, startImage } from "../support/sessions.js";

/** An image with a class Probe, whose class side has these methods and may call these primitives. */
async function withProbe(path, methods, primitives = () => ({}), options = {}) {
  const plugin = (vm) => ({ name: "ProbePlugin", primitives: primitives(vm) });
  const session = await startImage(path, { plugins: [plugin], ...options });
  const sources = methods.map((method) => `Probe class >> ${method}`);
  const text = ["Class { #name : #Probe, #superclass : #Object, #category : #Probes }", ...sources].join("\n");
  await session.fileInAsync([{ file: "Probe.class.st", text }]);
  return session;
}

const calling = (pattern, name) => `${pattern} [ <primitive: '${name}' module: 'ProbePlugin'> ^ #failed ]`;

for (const name of ["builtIn", "scratch"] as const) {
  describeImage(name, (path) => {
    test("a plugin's primitive answers, or fails on a wrong argument", async () => {
      const session = await withProbe(path, [calling("twice: n", "twice")], ({ heap }) => ({
        twice: (call) => heap.integer(call.integer(0) * 2),
      }));
      expect(await session.print("Probe twice: 21")).toBe("42");
      expect(await session.print("(Probe twice: 'a') == #failed")).toBe("true");
    });

    test("a primitive waits for a promise, which a synchronous call cannot", async () => {
      const later = (value) => new Promise((resolve) => setTimeout(resolve, 5, value));
      const session = await withProbe(path, [calling("later: n", "later")], ({ heap }) => ({
        later: (call) => heap.integer(call.awaited(() => later(call.integer(0)))),
      }));
      expect(await session.print("(Probe later: 3) + (Probe later: 4)")).toBe("7");
      expect(() => session.evaluate("Probe later: 5")).toThrow("evaluateAsync");
      expect(await session.print("Probe later: 6")).toBe("6");
    });

    test("a leaf primitive answers, fails and waits under compiled code, which steps down only to wait", async () => {
      const methods = [
        calling("leaf: n", "leaf"),
        "sum [ | sum | sum := 0. 1 to: 3000 do: [:n | sum := sum + ((self leaf: n) == #failed ifTrue: [0] ifFalse: [n])]. ^ sum ]",
      ];
      let waits = 0;
      const wait = () => Promise.resolve(waits++);
      const run = (call) => {
        if (call.integer(0) % 1000 === 0) call.awaited(wait);
        else if (call.integer(0) % 2 === 1) call.fail();
      };
      const session = await withProbe(path, methods, () => ({ leaf: { isLeaf: true, run } }), { jit: "eager" });
      await session.print("Probe sum");
      const before = session.vm.core.counterAt(Counter.StepDowns);
      expect([await session.print("Probe sum"), waits]).toEqual([`${1500 * 1501}`, 6]);
      expect(session.vm.core.counterAt(Counter.StepDowns) - before).toBeLessThan(1000);
    });

    test.each(JIT_MODES)("calls nest through JavaScript with --jit=%s", async (jit) => {
      const methods = [calling("outside: n", "outside"), "sum: n [ n = 0 ifTrue: [^ 0]. ^ n + (self outside: n - 1) ]"];
      const primitives = (vm) => ({
        outside: { reenters: true, run: (call) => vm.send(call.receiver, "sum:", call.argument(0)) },
      });
      expect(await (await withProbe(path, methods, primitives, { jit })).print("Probe sum: 100")).toBe("5050");
    });

    test.each(JIT_MODES)("recursion goes 300,000 deep with --jit=%s", async (jit) => {
      const session = await withProbe(
        path,
        ["depth: n [ n = 0 ifTrue: [^ 0]. ^ 1 + (self depth: n - 1) ]"],
        undefined,
        { jit },
      );
      expect(await session.print("Probe depth: 300000")).toBe("300000");
    });

    test("a call that is timed out or aborted leaves the VM usable", async () => {
      const session = await startImage(path);
      const endless = "[true] whileTrue: []";
      await expect(session.print(endless, { timeout: 100 })).rejects.toMatchObject({ name: "TimeoutError" });
      await expect(session.print(endless, { signal: AbortSignal.timeout(50) })).rejects.toThrow("aborted");
      session.vm.options.timeout = 100;
      expect(() => session.evaluate(endless)).toThrow("time limit");
      session.vm.options.timeout = undefined;
      expect([await session.print("3 + 4"), session.vm.core.hostCallDepth()]).toEqual(["7", 0]);
    });

    test("calls that overlap each get their own answer", async () => {
      const session = await startImage(path);
      const after = (milliseconds) => session.print(`(Delay forMilliseconds: ${milliseconds}) wait. ${milliseconds}`);
      expect(await Promise.all([after(5), after(40), after(20)])).toEqual(["5", "40", "20"]);
    });

    test("a VM that has quit says so, and others carry on", async () => {
      const [one, other] = [await startImage(path), await startImage(path)];
      const quit = name === "builtIn" ? "Smalltalk exit: 0" : "Smalltalk quitPrimitive";
      await expect(one.print(quit)).rejects.toMatchObject({ name: "ImageQuit", exitCode: 0 });
      await expect(one.print("1")).rejects.toThrow("has quit");
      expect(await other.print("1")).toBe("1");
    });
  });
}
