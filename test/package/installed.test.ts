// The package as its users get it: installed in an empty folder, from a tarball or from git.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS } from "../../bench/browser/browsers.js";
import { serve } from "../../bench/browser/site.js";
import { examplesIn, linesPrintedBy, ROOT } from "./examples.js";

const [README_EXAMPLE] = examplesIn("README.md");
const WORKER_EXAMPLE = examplesIn("docs/api.md").find(({ source }) => source.includes("wasmtalk/worker"));

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], timeout: 900_000 });

/** Installs what `specify` names before the suite, and checks the command and the README's example. */
function installation(specify: (folder: string) => string) {
  const installed = { folder: "" };
  beforeAll(() => {
    installed.folder = mkdtempSync(join(tmpdir(), "wasmtalk-user-"));
    writeFileSync(join(installed.folder, "package.json"), '{ "type": "module" }');
    run(installed.folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", specify(installed.folder));
  }, 1_000_000);
  afterAll(() => rmSync(installed.folder, { recursive: true, force: true }));

  test("runs the command", () => {
    expect(run(installed.folder, "npx", "--no", "wasmtalk", "eval", "3 + 4")).toBe("7\n");
  });

  test.each([README_EXAMPLE, WORKER_EXAMPLE])("runs example %#", ({ source, lines }) => {
    expect(linesPrintedBy(source, installed.folder)).toEqual(lines);
  });
  return installed;
}

describe("the tarball", () => {
  let packed = { filename: "", size: 0 };
  const installed = installation((folder) => {
    // Other tests are using dist/, so the tarball is made from a copy that has no script to build it again.
    const { scripts: _, ...manifest } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
    const staged = join(folder, "staged");
    mkdirSync(staged);
    writeFileSync(join(staged, "package.json"), JSON.stringify(manifest));
    run(ROOT, "cp", "-R", "dist", "README.md", "LICENSE", staged);
    [packed] = JSON.parse(run(staged, "npm", "pack", "--json", "--pack-destination", folder));
    return `./${packed.filename}`;
  });

  test("is about the size that the README states", () => {
    const [, stated] = /([\d.]+) MB to download/.exec(readFileSync(`${ROOT}README.md`, "utf8"));
    expect(packed.size / 1e6 / Number(stated)).toBeCloseTo(1, 0.5);
  });

  test("has types that a strict project accepts", () => {
    const source = `import { boot, SmalltalkError, type Smalltalk } from "wasmtalk";
      import * as worker from "wasmtalk/worker";
      import { readDefinitions } from "wasmtalk/compiler";
      const st: Smalltalk = await boot({ jit: "off", stdout: (text) => text.length });
      const bytes: Uint8Array = await st.snapshot();
      const stack: string = new SmalltalkError("").smalltalkStack;
      await (await worker.boot({ image: bytes })).loadAsync(stack + readDefinitions("")[0].kind);
      // @ts-expect-error: there is no such mode
      await boot({ jit: "fast" });`;
    writeFileSync(join(installed.folder, "use.ts"), source);
    const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    expect(run(installed.folder, `${ROOT}node_modules/.bin/tsc`, ...options, "use.ts")).toBe("");
  });

  test.skipIf(!BROWSERS.chromium.path && !process.env.CI)("runs in Chromium after a Vite build", async () => {
    const root = installed.folder;
    const worker = `import { boot } from "wasmtalk/worker"; console.log(await (await boot()).evaluateAsync("6 * 7"));`;
    writeFileSync(join(root, "example.js"), README_EXAMPLE.source);
    writeFileSync(join(root, "main.js"), 'await import("./example.js"); await import("./threaded.js");');
    writeFileSync(join(root, "threaded.js"), worker);
    writeFileSync(
      join(root, "index.html"),
      '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    );
    await build({ root, base: "./", configFile: false, logLevel: "error" });

    const [site, browser] = [await serve({ "/app/": join(root, "dist") }), await BROWSERS.chromium.launch()];
    onTestFinished(() => browser.close().finally(() => site.close()));
    const [page, lines] = [await browser.newPage(), []];
    page.on("console", (message) => lines.push(message.text())).on("pageerror", ({ message }) => lines.push(message));
    await page.goto(new URL("app/", site.url).href);
    await expect.poll(() => lines, { timeout: 60_000 }).toEqual([...README_EXAMPLE.lines, "42"]);
  });
});

// It builds the last commit from nothing, which takes minutes.
describe.runIf(process.env.WASMTALK_TEST_GIT)("a git URL", () => {
  installation(() => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`);
});
