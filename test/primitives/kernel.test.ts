// Primitives that the kernels of Squeak and Pharo name, and that the built-in image has no use for itself.

import { expect, test } from "vitest";
import { Button, Drag, EventType, Press } from "../../host/platform/platform.js";
import { startPlugin } from "../plugins/named.js";
import { startPrimitives } from "./harness.js";

/** A keyboard and mouse that the test works. */
function devices() {
  const listeners = [];
  const input = { listen: (listener) => listeners.push(listener), polledInVain() {}, dueEvent() {} };
  const send = (event) => {
    for (const listener of listeners) listener({ modifiers: 0, x: 0, y: 0, ...event });
  };
  return { platform: { input }, send };
}

test("closures that start within their method", async () => {
  const { call, session } = await startPrimitives();
  /** V3 bytecodes for `^ [:a ... | the last argument]`, or `^ [true]`. */
  const closure = (count) => {
    const bytes = [143, count, 0, 2, count === 0 ? 113 : 15 + count, 125, 124];
    return `[:method | #(${bytes.join(" ")}) withIndexDo: [:each :index | method at: 24 + index put: each].
      nil withArgs: #() executeMethod: method] value: (CompiledMethod newMethod: ${bytes.length} header: 2)`;
  };
  expect(await session.print(`(${closure(0)}) class`)).toBe("BlockClosure");
  const args = (count) => [5, 6, 7, 8].slice(0, count);
  for (const count of [0, 1, 2, 3, 4])
    expect(await call(201 + count, closure(count), ...args(count))).toBe(count ? `${4 + count}` : "true");
  expect(await call(206, closure(2), "#(5 6)")).toBe("6");
  expect([await call(221, closure(0)), await call(222, closure(1), 5)]).toEqual(["true", "5"]);
  expect(await call(202, closure(2), 5)).not.toMatch(/\d/);
});

test("a method whose state is voided runs as it now reads", async () => {
  const { session, expression } = await startPrimitives();
  session.evaluate("Object compile: 'answer ^ #old'");
  const change = "(Object >> #answer) literalAt: 1 put: #new";
  const source = `| a | a := nil answer. ${change}. ${expression(215, "Object >> #answer")}. {a. nil answer}`;
  expect(await session.print(source)).toBe("#(#old #new)");
});

test("the semaphore for low space is signalled below the threshold", async () => {
  const { session, expression } = await startPrimitives({ maxMemory: 64 });
  const source = `| low kept | low := Semaphore new. kept := OrderedCollection new.
    ${expression(124, "nil", "low")}. ${expression(125, "nil", 20_000_000)}.
    [low isSignaled] whileFalse: [kept add: (ByteArray new: 1000000)]. kept size between: 1 and: 63`;
  expect(await session.print(source)).toBe("true");
});

test("the mouse and the keyboard, by polling", async () => {
  const { platform, send } = devices();
  const { call } = await startPrimitives({ platform });
  send({ type: EventType.Mouse, x: 3, y: 4, buttons: Button.Red });
  await expect.poll(() => call(90, "nil"), { timeout: 20_000 }).toBe("3@4");
  send({ type: EventType.Keyboard, press: Press.Character, key: 97 });
  expect([await call(107, "nil"), await call(108, "nil"), await call(108, "nil")]).toEqual(["4", "97", "nil"]);
  expect([await call(91, "nil", 32), await call(91, "nil", 3)]).toEqual(["true", "false"]);
});

test("the mouse, as events", async () => {
  const { platform, send } = devices();
  const { call, session, expression } = await startPrimitives({ platform });
  await call(93, "nil", 1);
  send({ type: EventType.Mouse, x: 3, y: 4, buttons: Button.Red });
  const next = `| event | event := Array new: 8. ${expression(94, "nil", "event")}. event`;
  expect(await session.print(next)).toMatch(/^#\(1 \d+ 3 4 4 /);
  expect(await session.print(next)).toMatch(/^#\(0 /);
});

test("the interrupt key signals its semaphore", async () => {
  const { platform, send } = devices();
  const { call, session } = await startPrimitives({ platform });
  await call(134, "nil", "Smalltalk at: #Interrupt put: Semaphore new");
  await call(133, "nil", 120);
  send({ type: EventType.Keyboard, press: Press.Character, key: 120 });
  expect(await session.print("Interrupt wait. #woken")).toBe("#woken");
});

test("dropped files", async () => {
  const { platform, send } = devices();
  const { call, session, source, expression } = await startPlugin("DropPlugin", { platform });
  const path = session.vm.imagePath;
  send({ type: EventType.Drop, drag: Drag.Drop, paths: [path] });
  expect([await call("DropRequestFileName", 1), await call("DropRequestFileName", 2)]).toEqual([
    `'${path}'`,
    "bad index",
  ]);
  const size = expression("FilePlugin primitiveFileSize", "nil", source("DropRequestFileHandle", 1));
  expect(Number(await session.print(size))).toBe(session.vm.platform.files.status(path).size);
});

test("the clipboard, the beep, the VM's folder and its modules", async () => {
  const { call, session } = await startPrimitives({ vmPath: "/opt/vm/wasmtalk" });
  await call(141, "nil", "'text'");
  expect([await call(141, "nil"), await call(142, "nil")]).toEqual(["'text'", "'/opt/vm/'"]);
  // With no screen and no loaded module these have nothing to do, but must succeed.
  for (const [number, ...args] of [[140], [243], [570], [571, "'ZipPlugin'"]])
    expect(await call(number, 7, ...args)).toBe("7");
  const [first] = session.vm.primitives.moduleNames;
  expect([await call(572, "nil", 1), await call(573, "nil", 1), await call(572, "nil", 999)]).toEqual([
    `'${first}'`,
    `'${first}'`,
    "nil",
  ]);
});

test("the working folder and the fine clock", async () => {
  const { call, session } = await startPlugin("", { platform: { now: () => 4e15 } });
  expect(await call("GetCurrentWorkingDirectory", "String new: 99")).toBe(
    `'${session.vm.platform.files.workingDirectory}'`,
  );
  expect(await call("HighResClock")).toBe(`${4e15}`);
});

test("files, and the descriptors of the standard streams", async () => {
  const { call, session, source } = await startPlugin("FilePlugin");
  await call("FileWrite", source("ConnectToFileDescriptor", 1, true), "'hello'", 1, 5);
  expect(session.output.stdout).toBe("hello");
  expect([await call("ConnectToFileDescriptor", 9, true), await call("FileDescriptorType", 1)]).toEqual([
    "bad argument",
    "2",
  ]);
  expect([await call("DirectoryDelimitor"), await call("HasFileAccess")]).toEqual(["$/", "true"]);
  expect(await call("FileAtEnd", source("FileOpen", "'empty'", true))).toBe("true");
  expect(await call("FileAtEnd", source("FileOpen", `'${session.vm.imagePath}'`, false))).toBe("false");
  expect(await call("DirectorySetMacTypeAndCreator", "'empty'", "'TEXT'", "'R*ch'")).toBe("nil");
});
