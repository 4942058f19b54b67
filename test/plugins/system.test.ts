import { expect, test } from "vitest";
import { EPOCH_SECONDS } from "../../host/platform/platform.js";
import { wasmtalk } from "../support/command.js";
import { describeImage, IMAGES } from "../support/images.js";
import { startImage } from "../support/sessions.js";

/** The built-in image with a class Raw, which has a method for each of these primitives. */
async function withPrimitives(methods, options) {
  const session = await startImage(IMAGES.builtIn, options);
  const sources = Object.entries(methods).map(
    ([pattern, name]) => `Raw class >> ${pattern} [ <primitive: ${name}> ^ #failed ]`,
  );
  const text = ["Class { #name : #Raw, #superclass : #Object }", ...sources].join("\n");
  await session.fileInAsync([{ file: "Raw.class.st", text }]);
  return session;
}

test("attributes, the environment and the image's name", async () => {
  const methods = { "attribute: n": 149, "env: name": "'primitiveGetenv' module: ''", path: 121, "path: name": 121 };
  const session = await withPrimitives(methods, { vmArguments: ["-x"], platform: { environment: { A: "b" } } });
  expect(await session.print("#(-1 -2 2 1001) collect: [:n | Raw attribute: n]")).toBe("#('-x' nil nil 'unix')");
  expect(await session.print("#('A' 'B' 'constructor') collect: [:n | Raw env: n]")).toBe("#('b' nil nil)");
  expect(await session.print("Raw path: '/a/../b.image'; path")).toBe("'/b.image'");
});

test("the clocks read the platform's", async () => {
  const now = (EPOCH_SECONDS + 1e9) * 1e6 + 5;
  const session = await withPrimitives({ utc: 240, milliseconds: 135 }, { platform: { now: () => now } });
  expect(await session.print("{Raw utc. Raw milliseconds}")).toBe(`#(${now} ${Math.floor(now / 1000) % 2 ** 29})`);
});

test("VM parameters", async () => {
  const session = await withPrimitives({ "at: n": 254, "at: n put: value": 254 });
  expect(await session.print("{Raw at: 40. Raw at: 41. Raw at: 999. Raw at: 40 put: 4}")).toBe(
    "#(8 68021 nil #failed)",
  );
  expect(await session.print("Raw at: 6 put: 77; at: 6")).toBe("77");
  expect(await session.print("| n | n := Raw at: 7. Smalltalk garbageCollect. (Raw at: 7) > n")).toBe("true");
});

test("file primitives check their handles and ranges, and see each other's writes", async () => {
  const session = await withPrimitives({
    "open: path writable: flag": "'primitiveFileOpen' module: 'FilePlugin'",
    "read: file into: bytes at: start count: n": "'primitiveFileRead' module: 'FilePlugin'",
    "write: file from: bytes at: start count: n": "'primitiveFileWrite' module: 'FilePlugin'",
    "close: file": "'primitiveFileClose' module: 'FilePlugin'",
  });
  const answers = await session.print(`| out in bytes |
    out := Raw open: 'f' writable: true. in := Raw open: 'f' writable: false. bytes := ByteArray new: 3.
    { Raw write: out from: #[1 2] at: 1 count: 2. Raw read: in into: bytes at: 1 count: 1.
      Raw write: out from: #[3] at: 1 count: 1. Raw read: in into: bytes at: 2 count: 2. bytes.
      Raw read: in into: bytes at: 3 count: 2. Raw read: in into: bytes at: 0 count: 1.
      Raw write: in from: bytes at: 1 count: 1. Raw close: (ByteArray new: 8). Raw close: in; close: in }`);
  expect(answers).toBe("#(2 1 1 2 #[1 2 3] #failed #failed #failed #failed #failed)");
});

describeImage("cuis5", (image) => {
  test("local time follows the host's zone", () => {
    const source = "(Time primLocalMicrosecondClock - Time primUtcMicrosecondClock / 60e6) rounded";
    const run = wasmtalk(["eval", "--sandbox", "--image", image, source], { env: { TZ: "Asia/Kolkata" } });
    expect(run.stdout).toBe("330\n");
  });
});

describeImage("mini", (image) => {
  test("the classic numbered primitives list a folder", async () => {
    const session = await startImage(image);
    expect(await session.print("(FileDirectory basicNew primLookupEntryIn: '.' index: 1) first")).toBe("'mini.image'");
  });
});
