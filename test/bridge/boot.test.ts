// The options of `boot`, and the life of a VM.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { boot, ImageLoadError, ImageQuit, VmFault } from "../../host/index.js";
import { builtFile } from "../../host/node/platform.js";
import { wasmtalk } from "../support/command.js";
import { describeImage, IMAGES } from "../support/images.js";
import { booted } from "./support.js";

test("an image is a path, a URL or bytes, zipped or not", async () => {
  const bytes = readFileSync(IMAGES.builtIn);
  const server = createServer((request, response) =>
    response.writeHead(request.url === "/a.image" ? 200 : 404).end(bytes),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const served = `http://127.0.0.1:${server.address().port}/`;
  const zip = zipSync({ "a/b.image": bytes }, { level: 0 });
  for (const image of [
    IMAGES.builtIn,
    pathToFileURL(IMAGES.builtIn),
    `${served}a.image`,
    bytes,
    Uint8Array.from(bytes).buffer,
    zip,
  ]) {
    expect((await booted({ image })).evaluate("3 + 4")).toBe(7);
  }
  for (const image of ["no/such.image", `${served}b.image`, new Uint8Array(100), bytes.subarray(0, 5000)]) {
    await expect(boot({ image })).rejects.toThrow(ImageLoadError);
  }
});

test.each([
  { imgae: "x" },
  { timeout: -1 },
  { jit: true },
  { args: "a" },
  { js: 1 },
  { plugins: { A: { b: 1 } } },
  "x.image",
])("refuses the options %j", async (options) => {
  await expect(boot(options)).rejects.toThrow(TypeError);
});

test("VMs are independent, and one's proxy is a JavaScript object to another", async () => {
  const [first, second] = [await booted(), await booted()];
  first.globals.Mine = 1;
  expect(second.globals.Mine).toBe(undefined);
  const point = first.evaluate("3 @ 4");
  expect([second.evaluate("p x", { p: point }), second.evaluate("p", { p: point }) === point]).toEqual([3, true]);
});

test("the Transcript, and errors that belong to no call, go to the streams", async () => {
  const output = { stdout: "", stderr: "" };
  const st = await booted({
    stdout: (text) => (output.stdout += text),
    stderr: { write: (text) => (output.stderr += text) },
  });
  st.evaluate("Transcript show: 'caf\u00e9 \u{1f600}'; cr. [nil foo] fork. nil");
  expect(output.stdout).toBe("caf\u00e9 \u{1f600}\n");
  await expect.poll(() => output.stderr).toMatch(/does not understand #foo/);
});

for (const [name, newLine] of Object.entries({ cuis5: "newLine", mini: "cr" })) {
  describeImage(name, (image) => {
    test("its Transcript goes to stdout", async () => {
      let output = "";
      const st = await booted({ image, stdout: (text) => (output += text) });
      st.evaluate(`Transcript show: 'one'; space; print: 2; ${newLine}; show: f value`, { f: () => "three" });
      expect(output).toBe("one 2\nthree");
    });
  });
}

test("a stream that calls Smalltalk is refused", async () => {
  const errors = [];
  const st = await booted({ stdout: tryCalling });
  function tryCalling() {
    try {
      st.evaluate("1");
    } catch ({ message }) {
      errors.push(message);
    }
  }
  expect(st.evaluate("Transcript show: 'x'; cr. 2")).toBe(2);
  expect(errors[0]).toMatch(/cannot be called/);
});

test("processes and timers run between calls", async () => {
  const [st, o] = [await booted(), { ticks: 0 }];
  st.evaluate("[[(Delay forMilliseconds: 1) wait. o ticks: o ticks + 1] repeat] fork. nil", { o });
  await expect.poll(() => o.ticks).toBeGreaterThan(2);
});

test("plugins are named primitives, which fail by throwing", async () => {
  const primitiveJoin = (receiver, other) =>
    other === null ? JSON.parse("{") : `${receiver}-${st.send(other, "*", 2)}`;
  const st = await booted({ plugins: { Mine: { primitiveJoin } } });
  st.load("Object >> joinedTo: other [ <primitive: 'primitiveJoin' module: 'Mine'> ^ other printString , ' failed' ]");
  expect([st.send("a", "joinedTo:", 21), st.send("a", "joinedTo:", null)]).toEqual(["a-42", "nil failed"]);
});

test("a clock and a seed make runs repeat", async () => {
  const run = async () => {
    const st = await booted({ clock: () => Date.UTC(2001, 0, 1), seed: 5, args: ["a", "b"] });
    return st.toJS(
      st.evaluate("{ Time utcMicrosecondClock. Smalltalk arguments. Object new identityHash. Random new next }"),
    );
  };
  const first = await run();
  expect(first.slice(0, 2)).toEqual([3_155_760_000_000_000, ["a", "b"]]);
  expect(await run()).toEqual(first);
});

test("running out of memory, quitting and disposing each end the VM", async () => {
  const [full, quitting, disposed] = [await booted({ maxMemory: 16 }), await booted(), await booted()];
  const hoarding = "| list | [[list := {list. Array new: 100}] repeat] on: OutOfMemory do: [:e | e retry]";
  expect(() => full.evaluate(hoarding)).toThrow(VmFault);
  expect(() => quitting.evaluate("Smalltalk exit: 3")).toThrow(expect.objectContaining({ exitCode: 3 }));
  expect(() => quitting.evaluate("1")).toThrow(ImageQuit);
  const [point, waiting] = [disposed.evaluate("1 @ 2"), disposed.evaluateAsync("Semaphore new wait")];
  disposed.dispose();
  await expect(waiting).rejects.toThrow(/disposed/);
  for (const use of [() => point.x(), () => disposed.evaluate("1"), () => disposed.globals.Point])
    expect(use).toThrow(/disposed/);
});

for (const name of ["mini", "squeak3.11", "cuis3", "cuis5", "scratch"]) {
  describeImage(name, (image) => {
    test("the chunk file gives it the bridge", () => {
      const args = [
        "eval",
        "--sandbox",
        "--image",
        image,
        "--load",
        builtFile("JavaScript.st"),
        "(JSObject from: #(3 4)) join: '+'",
      ];
      expect(wasmtalk(args)).toMatchObject({ stdout: "'3+4'\n", status: 0 });
    });
  });
}

test("an image that has lost a class that the VM needs says so", async () => {
  const st = await booted();
  st.evaluate("Smalltalk at: #Compiler put: 3");
  await expect(booted({ image: await st.snapshot() })).rejects.toThrow("missing or damaged");
});
