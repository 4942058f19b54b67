import { expect, onTestFinished, test } from "vitest";
import { LastingFiles } from "../../host/browser/storage/lasting-files.js";
import { BLOCK_BYTES } from "../../host/browser/storage/layer.js";
import { FileError, folderOf, nameOf, readWholeFile } from "../../host/platform/files.js";

/** A layer in memory that records what it is asked. */
function layerOf(texts = {}) {
  const layer = {
    entries: new Map(Object.entries(texts).map(([path, text]) => [path, { kind: "file", bytes: Buffer.from(text) }])),
    reads: [],
    commits: [],
    failure: undefined,
    list: async (folder) =>
      [...layer.entries]
        .filter(([path]) => folderOf(path) === folder)
        .map(([path, { kind, bytes }]) => ({ name: nameOf(path), kind, size: bytes.length, modified: 1000 })),
    async read(path) {
      layer.reads.push(path);
      return Uint8Array.from(layer.entries.get(path).bytes);
    },
    async commit(changes) {
      if (layer.failure) throw new FileError(layer.failure, changes[0].path);
      layer.commits.push(changes);
      for (const { path, kind, size = 0, isWhole, blocks = [] } of changes) {
        const bytes = Buffer.alloc(size);
        if (kind === "file" && !isWhole) layer.entries.get(path).bytes.copy(bytes);
        for (const [index, block] of blocks) bytes.set(block, index * BLOCK_BYTES);
        layer.entries.set(path, { kind, bytes });
      }
    },
  };
  return layer;
}

function filesOn(saved, original, options = {}) {
  const failures = [];
  const files = new LastingFiles({
    workingDirectory: "/work",
    layers: [saved, original],
    targets: [saved],
    onChange() {},
    onFailure: ({ code }) => failures.push(code),
    ...options,
  });
  onTestFinished(() => files.dispose());
  const using = async (path, work) => {
    await files.prepare(path);
    const file = files.open(path, "write");
    work(file);
    file.close();
  };
  const write = (path, text, at = 0) => using(path, (file) => file.write(Buffer.from(text), at));
  const read = async (path) => {
    await files.prepare(path);
    return files.status(path) && Buffer.from(readWholeFile(files, path)).toString();
  };
  return { files, failures, using, write, read };
}

test("a file is listed with its size, and read only when it is opened", async () => {
  const original = layerOf({ "/work/a": "first", "/work/b": "second" });
  const { files, read } = filesOn(layerOf(), original);
  await files.prepare(".");
  await files.prepare("b", "status");
  expect(files.list(".").map((name) => [name, files.status(name).size])).toEqual([
    ["a", 5],
    ["b", 6],
  ]);
  expect(await read("a")).toBe("first");
  expect(original.reads).toEqual(["/work/a"]);
});

test("writes, renames and removals outlast the run, and leave the originals alone", async () => {
  const [saved, original] = [layerOf(), layerOf({ "/work/a": "aaa", "/work/b": "bbb", "/work/c": "ccc" })];
  const { files, write } = filesOn(saved, original);
  await write("a", "X", 1);
  await files.prepare("b");
  files.makeFolder("sub");
  files.rename("b", "sub/d");
  files.remove("c");
  expect(files.isSettled).toBe(false);
  await files.flush();
  expect(files.isSettled).toBe(true);

  const { read } = filesOn(saved, original);
  expect(await Promise.all(["a", "b", "c", "sub/d"].map(read))).toEqual(["aXa", undefined, undefined, "bbb"]);
  expect(await filesOn(layerOf(), original).read("a")).toBe("aaa");
});

test("a file that is renamed while it is open is saved under its new name", async () => {
  const saved = layerOf();
  const { files, using } = filesOn(saved, layerOf());
  await using("old", (file) => {
    files.rename("old", "new");
    file.write(Buffer.from("late"), 0);
  });
  await files.flush();
  const { read } = filesOn(saved, layerOf());
  expect([await read("old"), await read("new")]).toEqual([undefined, "late"]);
});

test("adding to a long file commits one block, and a gap after truncating reads as zeros", async () => {
  const saved = layerOf({ "/work/log": "x".repeat(3 * BLOCK_BYTES + 5) });
  const { files, write, using } = filesOn(saved, layerOf());
  await write("log", "more", 3 * BLOCK_BYTES + 5);
  await files.flush();
  expect([...saved.commits[0][0].blocks.keys()]).toEqual([3]);

  await using("log", (file) => file.truncate(2));
  await write("log", "end", 2 * BLOCK_BYTES);
  await files.flush();
  expect((await filesOn(saved, layerOf()).read("log")) === `xx${"\0".repeat(2 * BLOCK_BYTES - 2)}end`).toBe(true);
});

test("while the store is full writes fail, and nothing that was written before is lost", async () => {
  const saved = layerOf({ "/work/log": "one" });
  const { files, write, failures } = filesOn(saved, layerOf());
  saved.failure = "ENOSPC";
  await write("log", " two", 3);
  await expect(files.flush()).rejects.toMatchObject({ code: "ENOSPC" });
  await expect(write("log", " three", 7)).rejects.toMatchObject({ code: "ENOSPC" });
  expect([failures, files.isSettled]).toEqual([["ENOSPC"], false]);

  saved.failure = undefined;
  await files.flush();
  await write("log", " three", 7);
  await files.flush();
  expect(await filesOn(saved, layerOf()).read("log")).toBe("one two three");
});

test("a snapshot goes after the changes file, and one that fails leaves the old image", async () => {
  const saved = layerOf({ "/work/a.image": "old" });
  const { files, write, read } = filesOn(saved, layerOf());
  saved.failure = "ENOSPC";
  await expect(files.replaceAsync("a.image", [Buffer.from("new")])).rejects.toMatchObject({ code: "ENOSPC" });
  expect(await read("a.image")).toBe("old");

  saved.failure = undefined;
  await write("z.changes", "source");
  await files.replaceAsync("a.image", [Buffer.from("ne"), Buffer.from("wer")]);
  expect(saved.commits.flat().map(({ path }) => path)).toEqual(["/work/z.changes", "/work/a.image"]);
  expect([await read("a.image"), files.isSettled]).toEqual(["newer", true]);
});

test("a folder is not renamed while some of its files have not been read", async () => {
  const saved = layerOf({ "/work/sub/a": "kept" });
  saved.entries.set("/work/sub", { kind: "folder", bytes: Buffer.alloc(0) });
  const { files, read } = filesOn(saved, layerOf());
  await files.prepare("sub");
  expect(() => files.rename("sub", "other")).toThrow();
  expect(await read("sub/a")).toBe("kept");
  files.rename("sub", "other");
  await files.flush();
  expect(await filesOn(saved, layerOf()).read("other/a")).toBe("kept");
});
