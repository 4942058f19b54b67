// `wasmtalk/worker` in Node. The thread runs the built package.

import { expect, onTestFinished, test } from "vitest";
import { boot, ImageLoadError, RemoteObject, SmalltalkError, TimeoutError } from "../../host/node/worker.js";
import { booted } from "./support.js";

async function inWorker(options) {
  const st = await boot(options);
  onTestFinished(() => st.dispose());
  return st;
}

test("values cross as data, and objects stay behind", async () => {
  let output = "";
  const st = await inWorker({ stdout: (text) => (output += text) });
  expect(
    await st.evaluateAsync("Transcript show: 'hi'; cr. (a at: 'k') last + b", { a: { k: [1, 2] }, b: 2n ** 70n }),
  ).toBe(2n ** 70n + 2n);
  expect(output).toBe("hi\n");
  await st.loadAsync("Integer >> double [ ^ self * 2 ]");
  const list = await st.evaluateAsync("OrderedCollection new");
  expect(list).toBeInstanceOf(RemoteObject);
  await st.sendAsync(list, "add:", [await st.sendAsync(21, "double")]);
  expect(await st.sendAsync(list, "yourself")).toBe(list);
  expect(await st.toJS(list)).toEqual([42]);
  await expect(st.toJS(await st.evaluateAsync("{ 1 @ 2 }"))).rejects.toThrow(TypeError);
  for (const x of [() => 1, [list]]) await expect(st.evaluateAsync("x", { x })).rejects.toThrow(/cloned/);
  expect((await booted({ image: await st.snapshot() })).evaluate("4 double")).toBe(8);
});

test("errors, limits and aborts", async () => {
  const st = await inWorker();
  const error = await st.evaluateAsync("1 / 0").catch((each) => each);
  expect(error).toBeInstanceOf(SmalltalkError);
  expect([error.smalltalkStack, await st.sendAsync(error.exception, "dividend")]).toEqual([
    expect.stringContaining(">>/"),
    1,
  ]);
  await expect(st.evaluateAsync("[] repeat", {}, { timeout: 20 })).rejects.toThrow(TimeoutError);
  await expect(st.evaluateAsync("[] repeat", {}, { signal: AbortSignal.timeout(20) })).rejects.toThrow(/aborted/);
  expect(await st.evaluateAsync("3 + 4")).toBe(7);
  const spinning = st.evaluateAsync("[] repeat");
  st.dispose();
  await expect(spinning).rejects.toThrow(/disposed/);
  await expect(boot({ image: "no/such.image" })).rejects.toThrow(ImageLoadError);
  await expect(boot({ js: {} })).rejects.toThrow(/cannot reach a worker/);
});
