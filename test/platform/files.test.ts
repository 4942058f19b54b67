import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { folderFiles, realFiles } from "../../host/node/files.js";
import { readWholeFile } from "../../host/platform/files.js";
import { locateImage } from "../../host/platform/image-file.js";
import { MemoryFiles } from "../../host/platform/memory-files.js";
import { temporaryFolder } from "../support/images.js";

const bytes = (text) => new TextEncoder().encode(text);
const contents = (files, path) => new TextDecoder().decode(readWholeFile(files, path));
const failure = (code) => expect.objectContaining({ code });

describe.each([
  ["in memory", () => new MemoryFiles("/home/me")],
  ["in a folder", () => folderFiles(temporaryFolder())],
])("files %s", (_, makeFiles) => {
  test("a write past the end leaves zeros, also after a truncation", () => {
    const files = makeFiles();
    const file = files.open("a", "write");
    file.write(bytes("hello"), 0);
    file.truncate(2);
    file.write(bytes("!"), 4);
    file.close();
    expect(contents(files, "a")).toBe("he\0\0!");
    expect(files.status("a")).toMatchObject({ isFolder: false, size: 5 });
  });

  test("opening for writing keeps what is there", () => {
    const files = makeFiles();
    files.replace("a", [bytes("ab"), bytes("c")]);
    files.open("a", "write").close();
    expect(contents(files, "a")).toBe("abc");
  });

  test("renaming a folder takes its files along", () => {
    const files = makeFiles();
    files.makeFolder("d");
    files.replace("d/a", [bytes("1")]);
    files.rename("d", "e");
    expect([files.list("."), files.list("e"), files.status("d/a")]).toEqual([["e"], ["a"], undefined]);
  });

  test("failures have POSIX codes", () => {
    const files = makeFiles();
    files.makeFolder("d");
    files.replace("d/a", []);
    const readOnly = files.open("d/a", "read");
    expect(() => readOnly.write(bytes("x"), 0)).toThrow(failure("EBADF"));
    readOnly.close();
    expect(() => files.open("none", "read")).toThrow(failure("ENOENT"));
    expect(() => files.open("none/a", "write")).toThrow(failure("ENOENT"));
    expect(() => files.open("d", "read")).toThrow(failure("EISDIR"));
    expect(() => files.open("d/a", "create")).toThrow(failure("EEXIST"));
    expect(() => files.removeFolder("d")).toThrow(failure("ENOTEMPTY"));
    expect(() => files.list("d/a")).toThrow(failure("ENOTDIR"));
  });
});

test("files in memory have a capacity, and give it back", () => {
  const files = new MemoryFiles("/", 100);
  files.replace("a", [new Uint8Array(80)]);
  const file = files.open("b", "write");
  expect(() => file.truncate(30)).toThrow(failure("ENOSPC"));
  files.remove("a");
  file.truncate(90);
  expect(file.size()).toBe(90);
});

test("nothing leads out of a confined folder", () => {
  const outer = temporaryFolder();
  const inner = join(outer, "in");
  mkdirSync(inner);
  writeFileSync(join(outer, "in.secret"), "s");
  symlinkSync(outer, join(inner, "up"));
  symlinkSync(join(outer, "new"), join(inner, "dangling"));
  const files = folderFiles(inner);
  for (const path of ["../in.secret", join(outer, "in.secret"), "up/in.secret", "up/new", "dangling"]) {
    expect(() => files.open(path, "write"), path).toThrow();
    expect(() => files.replace(path, [bytes("x")]), path).toThrow();
  }
  files.replace("a", []);
  expect(() => files.rename("a", "up/a")).toThrow(failure("EACCES"));
  expect(readdirSync(outer).sort()).toEqual(["in", "in.secret"]);
  expect(readFileSync(join(outer, "in.secret"), "utf8")).toBe("s");
});

describe("replacing a real file", () => {
  test("keeps its mode, and a link to it", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "a"), "old");
    chmodSync(join(folder, "a"), 0o600);
    symlinkSync("a", join(folder, "link"));
    realFiles.replace(join(folder, "link"), [bytes("new")]);
    expect(readFileSync(join(folder, "a"), "utf8")).toBe("new");
    expect(statSync(join(folder, "a")).mode & 0o777).toBe(0o600);
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  });

  test("leaves the old one whole, and nothing else, if a write fails", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "a"), "old");
    expect(() => realFiles.replace(join(folder, "a"), [bytes("half"), { length: 1 }])).toThrow();
    expect([readdirSync(folder), readFileSync(join(folder, "a"), "utf8")]).toEqual([["a"], "old"]);
  });
});

describe("locating an image", () => {
  test("a sandbox shows only the image's own files, and keeps writes", async () => {
    const folder = temporaryFolder();
    for (const name of ["x.image", "x.changes", "V1.sources", "y.changes", "diary.txt"]) {
      writeFileSync(join(folder, name), name);
    }
    const { files } = await locateImage(realFiles, join(folder, "x.image"), { isSandboxed: true });
    expect(files.list(folder).sort()).toEqual(["V1.sources", "x.changes", "x.image"]);
    const changes = files.open("x.changes", "write");
    changes.write(bytes("!"), changes.size());
    changes.close();
    expect(contents(files, "x.changes")).toBe("x.changes!");
    expect(readFileSync(join(folder, "x.changes"), "utf8")).toBe("x.changes");
  });

  const inZip = (entries) => {
    const files = new MemoryFiles();
    files.add("/a.zip", entries instanceof Uint8Array ? entries : zipSync(entries));
    return locateImage(files, "a.zip");
  };

  test("a zip appears as a folder", async () => {
    const { path, files } = await inZip({ "d/x.image": bytes("i"), "d/x.changes": bytes("c") });
    expect([path, contents(files, "/a.zip/d/x.changes")]).toEqual(["/a.zip/d/x.image", "c"]);
  });

  test.each([
    [{ "readme.txt": bytes("") }, "holds no .image file"],
    [{ "a.image": bytes(""), "b.image": bytes("") }, "several images"],
    [{ "a.image": bytes(""), "../b": bytes("") }, "leads out of it"],
    [bytes("no zip at all, but long enough to be searched"), "not a whole zip file"],
  ])("a bad zip is refused (%#)", async (entries, reason) => {
    await expect(inZip(entries)).rejects.toThrow(reason);
  });
});
