// The small plugins through which an image learns about its host.

import { mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderFiles, realFiles } from "../../host/node/files.js";
import { mountFiles } from "../../host/platform/files.js";
import { EPOCH_SECONDS } from "../../host/platform/platform.js";
import { fileAttributesPlugin } from "../../host/plugins/file-attributes.js";
import { IMAGES, temporaryFolder } from "../support/images.js";
import { bytesIn, literal, startPlugin } from "./named.js";

describe("FileAttributesPlugin", () => {
  /** With a real folder that holds a file, a link to it, an empty folder and a link that leads out. */
  async function start({ isConfined = true } = {}) {
    const outer = temporaryFolder();
    const folder = join(outer, "in");
    mkdirSync(join(folder, "empty"), { recursive: true });
    writeFileSync(join(folder, "é"), "12345", { mode: 0o640 });
    writeFileSync(join(outer, "secret"), "s");
    symlinkSync("é", join(folder, "link"));
    symlinkSync("../secret", join(folder, "out"));
    const plugin = await startPlugin("FileAttributesPlugin");
    const { vm } = plugin.session;
    const files = isConfined ? mountFiles(vm.platform.files, outer, folderFiles(folder)) : realFiles;
    const codes = [];
    // The built-in image has no object for an error of the system, so the codes are noted on their way out.
    const { name, primitives } = fileAttributesPlugin({ heap: vm.heap, platform: { files } });
    const noting = (run) => (call) => {
      try {
        return run(call);
      } catch (failure) {
        codes.push(failure.systemCode);
        throw failure;
      }
    };
    vm.primitives.add({
      name,
      primitives: Object.fromEntries(Object.entries(primitives).map(([key, run]) => [key, noting(run)])),
    });
    return { ...plugin, codes, folder, path: (name) => literal(`${folder}/${name}`) };
  }

  test("attributes of files and links", async () => {
    const { call, path, folder, session, source } = await start();
    const { mode, ino, uid } = statSync(join(folder, "é"), { bigint: true });
    const attributes = [];
    for (const number of [2, 3, 6, 8, 12, 13, 15, 16])
      attributes.push(await call("FileAttribute", path("link"), number));
    expect(attributes).toEqual([`${mode}`, `${ino}`, `${uid}`, "5", "nil", "true", "false", "true"]);
    expect(await session.print(`${source("FileAttributes", path("link"), 5)} first`)).toBe(literal("é"));
    expect(await session.print(`${source("FileAttributes", path("é"), 3)} collect: [:each | each size]`)).toBe(
      "#(13 3)",
    );
    expect(await call("FileAttribute", literal(IMAGES.builtIn), 2)).toBe(`${0o100644}`);
    expect(await call("ChangeMode", path("é"), 0o600)).toBe("nil");
    expect(statSync(join(folder, "é")).mode & 0o7777).toBe(0o600);
  });

  test("what is missing, or outside the granted folder, fails with the plugin's codes", async () => {
    const { call, path, codes, folder } = await start();
    for (const name of ["none", "out", "../secret"]) {
      expect(await call("FileExists", path(name))).toBe("false");
      await call("FileAttribute", path(name), 8);
    }
    await call("Opendir", path(".."));
    await call("ChangeMode", path("out"), 0o777);
    await call("ChangeMode", path("é"), 0o4755);
    await call("Readdir", "ByteArray new: 8");
    expect(codes).toEqual([-3, -3, -3, -9, -3, -13, -17]);
    expect(statSync(join(folder, "../secret")).mode & 0o111).toBe(0);
  });

  test("owners, and the facts that Pharo asks for as it starts", async () => {
    const { call, path, folder, codes } = await start({ isConfined: false });
    const { uid, gid } = statSync(join(folder, "é"));
    expect([await call("ChangeOwner", path("é"), uid, gid), codes]).toEqual(["nil", []]);
    expect([await call("SymlinkChangeOwner", path("link"), uid, gid), codes]).toEqual(["nil", []]);
    await call("ChangeOwner", path("none"), uid, gid);
    expect(codes).toHaveLength(1);
    const masks = [0o170000, 0o140000, 0o120000, 0o100000, 0o60000, 0o40000, 0o20000, 0o10000];
    expect(await call("FileMasks")).toBe(`#(${masks.join(" ")})`);
    expect([await call("PathMax"), await call("VersionString")]).toEqual(["4096", "'2.0.9'"]);
    for (const name of ["PlatToStPath", "StToPlatPath"]) expect(await call(name, literal("é"))).toBe(literal("é"));
  });

  test("rewinding a listing", async () => {
    const { path, session, source } = await start();
    const text = `| entry | entry := ${source("Opendir", path(""))}. ${source("Readdir", "entry last")}.
      ${source("Rewinddir", "entry last")} first = entry first`;
    expect(await session.print(text)).toBe("true");
  });

  test("listing a folder", async () => {
    const { call, path, session, source } = await start();
    expect(await call("Opendir", path("empty"))).toBe("nil");
    const listing = await session.print(`| entry handle all | all := OrderedCollection new.
      entry := ${source("Opendir", path(""))}. handle := entry last.
      [entry notNil] whileTrue: [
        all add: entry first utf8Decoded, (entry second ifNil: ['?'] ifNotNil: [:each | (each at: 8) printString]).
        entry := ${source("Readdir", "handle")}].
      ${source("Closedir", "handle")}. all asArray sort`);
    expect(listing).toBe("#('empty0' 'link5' 'out?' 'é5')");
  });
});

test("UUIDs are of version 4, and differ", async () => {
  const { callOn } = await startPlugin("UUIDPlugin");
  const make = async () => bytesIn(await callOn("ByteArray new: 16", "MakeUUID")).toString("hex");
  expect(await make()).toMatch(/^.{12}4.{3}[89ab].{15}$/);
  expect(await make()).not.toBe(await make());
  expect(await callOn("ByteArray new: 15", "MakeUUID")).toBe("bad receiver");
});

test.each([
  [{ LANG: "de_DE.UTF-8" }, ["'de\0'", "'DE\0'", "','", "'.'", "true", "'%d.%m.%Y'", "'%H:%M:%S'"]],
  [{ LC_ALL: "C", LANG: "fr_FR" }, ["'en\0'", "'US\0'", "'.'", "','", "false", "'%m/%d/%Y'", "'%I:%M:%S %p'"]],
])("the locale of %j, in a Berlin summer", async (environment, expected) => {
  vi.stubEnv("TZ", "Europe/Berlin");
  onTestFinished(() => void vi.unstubAllEnvs());
  const now = () => (EPOCH_SECONDS * 1000 + Date.UTC(2020, 6)) * 1000;
  const { call } = await startPlugin("LocalePlugin", { platform: { environment, now } });
  const names = "Language Country DecimalSymbol DigitGroupingSymbol MeasurementMetric ShortDateFormat TimeFormat";
  const answers = [];
  for (const name of `${names} TimezoneOffset DaylightSavings`.split(" ")) answers.push(await call(name));
  expect(answers).toEqual([...expected, "120", "true"]);
});

test("long dates, and where a currency's sign goes", async () => {
  const { call } = await startPlugin("LocalePlugin", { platform: { environment: { LANG: "de_DE" } } });
  const answers = [await call("LongDateFormat"), await call("CurrencyNotation"), await call("VMOffsetToUTC")];
  expect(answers).toEqual(["'%d. %B %Y'", "false", "0"]);
});

test("UnicodePlugin shares the clipboard, in UTF-16", async () => {
  let text = "я😀";
  const clipboard = { read: async () => text, write: (written) => (text = written) };
  const { call, session, source } = await startPlugin("UnicodePlugin", { platform: { clipboard } });
  expect(await call("ClipboardSize")).toBe("3");
  const copying = `| words | words := WordArray new: 2. ${source("ClipboardGet", "words")}.
    words at: 2 put: 16r41DE00. ${source("ClipboardPut", "words", 4)}. words first`;
  expect([await session.print(copying), text]).toEqual([`${0xd83d044f}`, "я😀A"]);
});

test("the main window keeps its size, and is the only one", async () => {
  const { call } = await startPlugin("HostWindowPlugin");
  expect(await call("HostWindowSizeSet", 1, 640, 400)).toBe("640@400");
  expect(await call("HostWindowSize", 1)).toBe("640@400");
  expect(await call("HostWindowSize", 2)).toBe("bad argument");
  expect(await call("HostWindowSizeSet", 1, 0, 70_000)).toBe("bad argument");
});
