// Control passing between the languages: calls from Smalltalk, nesting, unwinding and waiting.

import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { CallUnwound, TimeoutError, WouldWait } from "../../host/index.js";
import { booted, classSource, describeFamilies, thrownBy } from "./support.js";

function tracing() {
  const events = [];
  const log = (event) => void events.push(event);
  const through = (block) => {
    try {
      return block();
    } finally {
      log("finally");
    }
  };
  const catching = (block) => thrownBy(block).name;
  return { events, bindings: { log, through, catching } };
}

describeFamilies((st, image) => {
  test("messages get, put, call and construct", () => {
    const o = {
      field: 1,
      absent: undefined,
      name: "n",
      value: "v",
      add: (a, b) => a + b,
      Map,
      error: (text) => `got ${text}`,
    };
    const answer = (source) => st.evaluate(source, { o });
    expect(answer("o field: 5; field")).toBe(5);
    expect(["o add: 1 to: 2", "o absent", "o name", "o value", "o error: 'x'"].map(answer)).toEqual([
      3,
      null,
      "n",
      "v",
      "got x",
    ]);
    expect(answer("o Map new set: 1 to: 2; size")).toBe(1);
    expect(["o at: 'new' put: 3", "o includesKey: 'new'", "o at: 'none'", "(o at: 'add') typeOf"].map(answer)).toEqual([
      3,
      true,
      null,
      "function",
    ]);
    expect(answer("o removeKey: 'new'. o at: 'new' ifAbsent: [7]")).toBe(7);
    expect(answer("o call: 'add' with: #(4 5)")).toBe(9);
    expect(() => answer("o field: 1 and: 2")).toThrow(/field is not a function/);
  });

  test("a missing property is doesNotUnderstand:", () => {
    const o = {};
    for (const source of ["o missing", "o missing: 1"])
      expect(() => st.evaluate(source, { o })).toThrow(/underst.*missing/is);
    expect(o).toEqual({});
  });

  test("Smalltalk iterates and copies", () => {
    expect(st.evaluate("| n | n := 0. a do: [:each | n := n + each]. n + a size", { a: [1, 2, 3] })).toBe(9);
    expect(st.evaluate("(a asSmalltalk at: 'k') last", { a: { k: [1, 2] } })).toBe(2);
    expect(st.evaluate("JSObject from: #(1 #(2 'three'))")).toEqual([1, [2, "three"]]);
  });

  test("calls nest, and past the stack's room they fail and leave the image whole", () => {
    st.load(classSource("Nester", "Object", "down: n via: f ^ n = 0 ifTrue: [0] ifFalse: [(f value: n - 1) + 1]"));
    const nester = st.globals.Nester.new();
    const down = (n) => nester.down_via_(n, down);
    expect(down(200)).toBe(200);
    expect(() => down(1e6)).toThrow(/nested too deeply/);
    expect(down(3)).toBe(3);
  });

  test("^ passes through JavaScript, whose catch can stop it", () => {
    const { events, bindings } = tracing();
    expect(st.evaluate("through value: [through value: [^ 1]. log value: 'no']. 2", bindings)).toBe(1);
    expect(events).toEqual(["finally", "finally"]);
    expect(st.evaluate("(catching value: [^ 1]) , '!'", bindings)).toBe("CallUnwound!");
    expect(st.evaluate("a forEach: [:each | each > 1 ifTrue: [^ each]]. 0", { a: [1, 2, 3] })).toBe(2);
  });

  test("an unwinding that was caught cannot be thrown again later", () => {
    const caught = st.evaluate("f value: [^ 1]", { f: thrownBy });
    const rethrow = () => {
      throw caught;
    };
    expect(() => st.evaluate("f value. 2", { f: rethrow })).toThrow(CallUnwound);
  });

  test("JavaScript catches an error that Smalltalk does not handle", () => {
    const { bindings } = tracing();
    expect(st.evaluate("catching value: [nil error: 'inner']", bindings)).toBe("SmalltalkError");
    expect(() => st.evaluate("through value: [nil error: 'inner']", bindings)).toThrow(/^(Error: )?inner/);
  });

  describe.skipIf(image === "mini")("with exceptions", () => {
    const nest = (core) => `[through value: [[${core}] ensure: [log value: 'inner']]] ensure: [log value: 'outer']`;

    test.each([nest("^ 1"), `[${nest("1 / 0")}] on: ZeroDivide do: [:e | e return: 1]`])(
      "unwinds in order: %s",
      (source) => {
        const { events, bindings } = tracing();
        expect([st.evaluate(source, bindings), events]).toEqual([1, ["inner", "finally", "outer"]]);
      },
    );

    test("an unwinding that JavaScript stops leaves the outer ensure: to run once", () => {
      const { events, bindings } = tracing();
      st.evaluate("[log value: (catching value: [^ 1])] ensure: [log value: 'outer']", bindings);
      expect(events).toEqual(["CallUnwound", "outer"]);
    });

    test("a handler resumes and retries across JavaScript", () => {
      const { bindings } = tracing();
      expect(
        st.evaluate(
          "[through value: [(Notification new signal: 'n') + 1]] on: Notification do: [:e | e resume: 2]",
          bindings,
        ),
      ).toBe(3);
      const retrying =
        "| n | n := 0. [through value: [n := n + 1. n < 3 ifTrue: [1 / 0]. n]] on: ZeroDivide do: [:e | e retry]";
      expect(st.evaluate(retrying, bindings)).toBe(3);
    });

    test("a call that is given up runs its ensure: blocks, and so frees its locks", async () => {
      const bindings = { ...tracing().bindings, lock: st.evaluate("Semaphore forMutualExclusion") };
      const signals = () => st.evaluate("lock instVarAt: 3", bindings);
      expect(() => st.evaluate("lock critical: [Semaphore new wait]", bindings)).toThrow(WouldWait);
      expect(() => st.evaluate("lock critical: [nil error: 'failed']", bindings)).toThrow(/failed/);
      expect(st.evaluate("catching value: [lock critical: [Semaphore new wait]]", bindings)).toBe("WouldWait");
      expect(signals()).toBe(1);
      expect(st.evaluate("lock critical: [catching value: [lock critical: [1]]]", bindings)).toBe("WouldWait");
      expect(signals()).toBe(1);
      const controller = new AbortController();
      const stopping = { ...bindings, stop: () => controller.abort() };
      const endless = "lock critical: [stop value. [true] whileTrue]";
      await expect(st.evaluateAsync(endless, stopping, { signal: controller.signal })).rejects.toThrow(/aborted/);
      expect(signals()).toBe(1);
    });

    test("a rejected promise is a JSError", async () => {
      const reason = new Error("refused");
      expect(
        await st.evaluateAsync("[f value await] on: JSError do: [:e | e thrown]", { f: () => Promise.reject(reason) }),
      ).toBe(reason);
    });
  });

  test("await suspends only its own process, and calls answer in any order", async () => {
    const gate = new EventEmitter();
    const first = st.evaluateAsync("p await + 1", { p: sleep(1, 1) });
    const second = st.evaluateAsync("(p await at: 0) + 1", { p: once(gate, "open") });
    expect([st.evaluate("3 + 4"), await first]).toEqual([7, 2]);
    gate.emit("open", 10);
    expect(await second).toBe(11);
  });

  test("a synchronous call cannot await", () => {
    expect(() => st.evaluate("p await", { p: Promise.resolve(1) })).toThrow(WouldWait);
    expect(() => st.evaluate("p await", { p: Promise.resolve(1) })).toThrow(/evaluateAsync/);
  });

  test("nor can a callback, though it can start an asynchronous call", async () => {
    const { bindings } = tracing();
    await expect(st.evaluateAsync("through value: [p await]", { ...bindings, p: sleep(1) })).rejects.toThrow(
      /evaluateAsync/,
    );
    expect(await st.evaluateAsync("f value await + 1", { f: () => st.evaluateAsync("2") })).toBe(3);
  });

  test.each(["(Delay forMilliseconds: 1000000) wait", "Semaphore new wait"])(
    "a synchronous call cannot do %s",
    (source) => {
      expect(() => st.evaluate(source)).toThrow(/evaluateAsync/);
      expect(st.evaluate("1")).toBe(1);
    },
  );

  test("an abort stops the process, even that of an earlier call", async () => {
    const [o, controller] = [{ turns: 0 }, new AbortController()];
    const spin = "[true] whileTrue: [o turns: o turns + 1. (Delay forMilliseconds: 1) wait]";
    const spinning = st.evaluateAsync(spin, { o }, { signal: controller.signal });
    const later = st.evaluateAsync("p await", { p: spinning.catch((reason) => reason) });
    await expect.poll(() => o.turns).toBeGreaterThan(1);
    controller.abort("enough");
    const { turns } = o;
    expect(await later).toBe("enough");
    await st.evaluateAsync("(Delay forMilliseconds: 20) wait");
    expect(o.turns).toBe(turns);
  });
});

describe("processes inside callbacks", () => {
  test("a callback that finishes out of turn waits for the later one", async () => {
    const st = await booted();
    const { events, bindings } = tracing();
    const source = `| a b done | a := Semaphore new. b := Semaphore new. done := Semaphore new.
      [through value: [a signal. Processor yield. log value: 'second']. done signal] fork.
      through value: [a wait. log value: 'first']. done wait. 1`;
    expect([st.evaluate(source, bindings), events]).toEqual([1, ["first", "second", "finally", "finally"]]);
  });

  test("and so does one that fails out of turn", async () => {
    const st = await booted();
    const source = `| a | a := Semaphore new.
      [through value: [a signal. Processor yield]] fork.
      catching value: [a wait. nil error: 'first']`;
    expect(st.evaluate(source, tracing().bindings)).toBe("SmalltalkError");
  });

  test("terminating a process runs JavaScript's finally", async () => {
    const st = await booted();
    const { events, bindings } = tracing();
    const source = `| p | p := [[through value: [Semaphore new wait]] ensure: [log value: 'outer']] fork.
      Processor yield. p terminate. p isTerminated`;
    expect([await st.evaluateAsync(source, bindings), events]).toEqual([true, ["finally", "outer"]]);
    expect(() => st.evaluate("through value: [Processor terminateActive]", bindings)).toThrow(CallUnwound);
    await expect(st.evaluateAsync("Processor terminateActive")).rejects.toThrow(CallUnwound);
  });

  test("a time limit covers nested calls, whoever swallows its error", async () => {
    const st = await booted({ timeout: 300 });
    const { bindings } = tracing();
    expect(() => st.evaluate("[catching value: [[] repeat]] repeat", bindings)).toThrow(TimeoutError);
    await expect(st.evaluateAsync("[through value: [1]] repeat", bindings)).rejects.toThrow(TimeoutError);
  });

  test("the image cannot be saved from a callback", async () => {
    const st = await booted();
    expect(() => st.evaluate("through value: [Smalltalk snapshot: true andQuit: false]", tracing().bindings)).toThrow(
      /Cannot write/,
    );
  });

  test("disposing of the VM from a callback ends the call", async () => {
    const st = await booted();
    expect(() => st.evaluate("f value. 1", { f: () => st.dispose() })).toThrow(/disposed/);
  });
});
