import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { wasmtalk, wasmtalkOpen } from "../support/command.js";
import { temporaryFolder } from "../support/images.js";

/** A folder with an image, and a secret beside that folder with a link to it. */
function makeFolders() {
  const outside = temporaryFolder();
  const folder = join(outside, "my images");
  mkdirSync(join(folder, "sub"), { recursive: true });
  writeFileSync(join(folder, "a b.image"), "image");
  writeFileSync(join(outside, "secret"), "secret");
  symlinkSync(join(outside, "secret"), join(folder, "link"));
  return { outside, folder };
}

async function openFolder() {
  const folders = makeFolders();
  const url = await wasmtalkOpen(join(folders.folder, "a b.image"));
  const prefix = url.searchParams.get("image").replace(/[^/]*$/, "");
  /** The path is sent as it is, which `fetch` would not do. */
  const ask = (method, path, { body, headers } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        host: url.hostname,
        port: url.port,
        method,
        headers,
        path: path[0] === "/" ? path : prefix + path,
      };
      request(options, async (response) => resolve([response.statusCode, await text(response)]))
        .on("error", reject)
        .end(body);
    });
  return { ...folders, url, ask };
}

test("open serves the launcher and the image's folder, and takes changes back", async () => {
  const { folder, url, ask } = await openFolder();
  expect(url.hostname).toBe("127.0.0.1");
  expect((await ask("GET", "/"))[1]).toContain("<title>wasmtalk</title>");
  expect(await ask("GET", url.searchParams.get("image"))).toEqual([200, "image"]);
  expect(JSON.parse((await ask("GET", "sqindex.json"))[1]).map(([name]) => name)).toEqual(["a b.image", "sub"]);
  await ask("MKCOL", "new");
  await ask("PUT", "new/x", { body: "hello there" });
  await ask("PATCH", "new/x?at=1", { body: "E" });
  await ask("PATCH", "new/x?size=5");
  await ask("DELETE", "sub");
  expect([readFileSync(join(folder, "new/x"), "utf8"), existsSync(join(folder, "sub"))]).toEqual(["hEllo", false]);
});

test("open serves nothing outside the folder, and nothing to another site", async () => {
  const { outside, folder, ask } = await openFolder();
  const attempts = [
    ...["../secret", "..%2Fsecret", "%2e%2e/secret", "link", "%ZZ", "a%00", "/..%2Fcore.wasm"].map((path) => [path]),
    [`/folder/${"0".repeat(32)}/a%20b.image`],
    ["a%20b.image", { origin: "http://other.example" }],
    ["a%20b.image", { host: "other.example" }],
    ["a%20b.image", { "sec-fetch-site": "same-site" }],
  ];
  for (const [path, headers] of attempts) {
    expect((await ask("GET", path, { headers }))[0], path).toBeGreaterThanOrEqual(400);
    expect((await ask("PUT", path, { headers, body: "spoilt" }))[0], path).toBeGreaterThanOrEqual(400);
  }
  expect(readdirSync(outside)).toEqual(["my images", "secret"]);
  expect([join(outside, "secret"), join(folder, "a b.image")].map((path) => readFileSync(path, "utf8"))).toEqual([
    "secret",
    "image",
  ]);
});

test("open explains a missing image and a port that is wrong or taken", async () => {
  const { port } = await wasmtalkOpen();
  const complaint = (...args) => wasmtalk(["open", "--no-browser", ...args]);
  expect(complaint("none.image")).toMatchObject({
    status: 2,
    stderr: "wasmtalk: cannot load none.image: no such file or folder\n",
  });
  expect(complaint("--port", "x").stderr).toContain("--port must be a number");
  expect(complaint("--port", port)).toMatchObject({
    status: 2,
    stderr: `wasmtalk: cannot use port ${port}: it is in use\n`,
  });
});

test("index lists a folder and those in it, without hidden files or links that lead out", () => {
  const { folder } = makeFolders();
  writeFileSync(join(folder, ".hidden"), "");
  expect(wasmtalk(["index", folder]).status).toBe(0);
  const rowsIn = (name) => JSON.parse(readFileSync(join(folder, name, "sqindex.json"), "utf8"));
  expect(rowsIn(".").map(([name, , , isFolder, size]) => [name, isFolder, size])).toEqual([
    ["a b.image", false, 5],
    ["sub", true, 0],
  ]);
  expect(rowsIn("sub")).toEqual([]);
});
