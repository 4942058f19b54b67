// `boot` grants nothing that was not passed.

import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MemoryFiles, SmalltalkError } from "../../host/index.js";
import { wasmtalk } from "../support/command.js";
import { describeImage, temporaryFolder } from "../support/images.js";
import { booted, describeFamilies } from "./support.js";

function folderWithSecret() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "secret.txt"), "secret");
  mkdirSync(join(folder, "granted"));
  return folder;
}

const read = (st, path) => st.evaluate("path asFileReference contents", { path });
const write = (st, path) => st.evaluate("path asFileReference writeStreamDo: [:s | s nextPutAll: 'written']", { path });

test("by default no host file can be read or written", async () => {
  const [st, folder] = [await booted(), folderWithSecret()];
  for (const path of [join(folder, "secret.txt"), `../../..${folder}/secret.txt`, "package.json"]) {
    expect(() => read(st, path)).toThrow(SmalltalkError);
  }
  expect(() => write(st, join(folder, "new.txt"))).toThrow(SmalltalkError);
  write(st, "scratch.txt");
  expect([read(st, "scratch.txt"), existsSync("scratch.txt")]).toEqual(["written", false]);
  expect(readdirSync(folder).sort()).toEqual(["granted", "secret.txt"]);
});

test("an image's neighbours stay hidden, and its own file stays as it was", async () => {
  const folder = folderWithSecret();
  const [image, bytes] = [join(folder, "my.image"), await (await booted()).snapshot()];
  writeFileSync(image, bytes);
  const st = await booted({ image });
  expect(() => read(st, "secret.txt")).toThrow(SmalltalkError);
  await st.evaluateAsync("Smalltalk at: #Changed put: 1. Smalltalk snapshot: true andQuit: false");
  expect(readFileSync(image).equals(bytes)).toBe(true);
});

test("a folder grants itself and no more", async () => {
  const folder = folderWithSecret();
  symlinkSync(join(folder, "secret.txt"), join(folder, "granted/link"));
  const st = await booted({ files: join(folder, "granted") });
  write(st, "out.txt");
  expect(readFileSync(join(folder, "granted/out.txt"), "utf8")).toBe("written");
  for (const path of ["../secret.txt", "link", join(folder, "secret.txt")])
    expect(() => read(st, path)).toThrow(SmalltalkError);
});

test("a store is used as it is", async () => {
  const files = new MemoryFiles("/work");
  files.add("in.txt", Buffer.from("given"));
  const st = await booted({ files });
  write(st, "out.txt");
  expect([read(st, "in.txt"), files.list("/work").sort()]).toEqual(["given", ["in.txt", "out.txt"]]);
});

test("by default there is no environment, and no socket can be made", async () => {
  const st = await booted();
  st.load(`Object >> variable: name [ <primitive: 'primitiveGetenv' module: ''> ^ nil ]
    Object >> net: n type: t receive: r send: s semaphore: i read: j write: k [
      <primitive: 'primitiveSocketCreate3Semaphores' module: 'SocketPlugin'> ^ nil ]`);
  expect(process.env.PATH).toBeTruthy();
  expect(st.send(1, "variable:", "PATH")).toBe(null);
  expect(st.evaluate("1 net: 0 type: 0 receive: 1000 send: 1000 semaphore: 0 read: 0 write: 0")).toBe(null);
});

describeFamilies((st) => {
  const sloppy = new Function("return this");
  const given = () => ({
    o: {},
    f: () => 1,
    a: [1],
    p: Promise.resolve(),
    e: new Error("e"),
    g: async function* () {},
    sloppy,
  });

  test.each([
    "JS process",
    "JS globalThis",
    "JS eval: '1'",
    "JS constructor",
    "o constructor",
    "f constructor: 'return process'",
    "g call: 'constructor' with: #('return process')",
    "e call: '__lookupGetter__' with: #('__proto__')",
    "o at: (a fill: 'constructor')",
    "(o at: 'toString') at: 'call' put: [1]",
    "(a at: 'map') removeKey: 'name'",
    "o at: '__proto__' put: a",
    "sloppy value",
    "(a map: sloppy) asSmalltalk",
    "(a map: sloppy) forEach: [:each | each]",
  ])("refuses %s", (source) => {
    st.evaluate("o", { o: {} });
    expect(() => st.evaluate(source, given())).toThrow(SmalltalkError);
  });

  test.each(["constructor", "__proto__", "prototype", "caller", "__defineGetter__"])("hides %s", (key) => {
    for (const value of Object.values(given())) expect(st.evaluate("value at: key", { value, key })).toBe(null);
    const fail = () => JSON.parse("{");
    const thrown = st.globals.Error
      ? st.evaluate("[fail value] on: Error do: [:e | e thrown at: key]", { fail, key })
      : null;
    expect(thrown).toBe(null);
  });

  test("data may still use those names", () => {
    expect(st.evaluate("o at: 'constructor'", { o: { constructor: "Ferrari" } })).toBe("Ferrari");
  });
});

describeImage("jsbridge", (image) => {
  test("SqueakJS's protocol is confined in the same way", async () => {
    const st = await booted({ image, js: { o: {} } });
    for (const source of ["JS process", "JS o constructor", "(JS o at: 'toString') at: 'call' put: 1"]) {
      expect(() => st.evaluate(source)).toThrow(SmalltalkError);
    }
    expect(st.evaluate("JS o at: 'constructor'")).toBe(null);
  });
});

test("`js` grants its own properties, and globalThis grants all", async () => {
  const some = await booted({ js: { Math, Function } });
  expect([some.evaluate("JS Math max: 1 and: 2"), some.evaluate("(JS Function new: 'return 5') value")]).toEqual([
    2, 5,
  ]);
  const all = await booted({ js: globalThis });
  expect(all.evaluate("(JS Object new at: 'constructor') == JS Object and: [JS globalThis == JS]")).toBe(true);
});

test("the command line grants JavaScript's globals, unless it is sandboxed", () => {
  expect(wasmtalk(["eval", "JS Math max: 1 and: 2", "(JS Promise resolve: 3) await"]).stdout).toBe("2\n3\n");
  expect(wasmtalk(["eval", "--sandbox", "JS Math"])).toMatchObject({ status: 1, stdout: "" });
});
