// Programming in Cuis, through its own user interface.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { cuisIn } from "./cuis.js";
import { keepScreenshot, openInLauncher } from "./fixtures.js";
import { doIt, until } from "./harness.js";

const WORKSPACE = "m class == WorkspaceWindow";
const METHOD_SOURCE = "(Point sourceCodeAt: #transposed) asString";
const EDITED = "transposed ^ y @ x + 0";

async function typeAccent(page, cuis) {
  await cuis.choose("Open", "Workspace");
  await cuis.clickOn(WORKSPACE);
  await page.keyboard.type("Smalltalk at: #Word put: 'caf");
  await page.keyboard.insertText("é");
  await page.keyboard.type("' asUppercase");
  await page.keyboard.press("Alt+p");
  await cuis.holds(
    "((Smalltalk at: #Word ifAbsent: ['']) asArray collect: [:each | each codePoint]) = #(67 65 70 201)",
  );
}

async function editMethod(page, cuis) {
  await doIt(page, "BrowserWindow fullOnClass: Point selector: #transposed");
  await cuis.clickOn("m class == TextModelMorph and: [m model actualContents asString beginsWith: 'transposed']");
  await page.keyboard.press("Alt+a");
  await page.keyboard.type(`${EDITED} `);
  await page.keyboard.press("Alt+s");
  await cuis.holds(`${METHOD_SOURCE} beginsWith: '${EDITED}'`);
}

async function interruptAndStep(page, cuis) {
  await cuis.clickOn(WORKSPACE);
  await doIt(page, "[Smalltalk at: #Word put: 1. true] whileTrue");
  await cuis.holds("Word = 1");
  await page.keyboard.press("Alt+.");
  const over = await cuis.find("m class == PluggableButtonMorph and: [(m instVarNamed: 'label') = 'Over']");
  const place = () =>
    cuis.ask(`[:context | { context. context pc }]
      value: (world submorphs detect: [:each | each class == DebuggerWindow]) model selectedContext`);
  const before = await place();
  await cuis.click(over);
  await until(async () => (await place()) !== before);
}

async function downloadSaved(page, names, folder) {
  await until(async () => {
    await page.click("#show-files");
    await page.locator("dialog[open]").waitFor();
    const rows = await page.locator("dialog[open] tr").allTextContents();
    return rows.some((row) => row.includes(".imagesaved")) || void (await page.click("text=Close"));
  });
  for (const name of names) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel(`Download ${name}`, { exact: true }).click(),
    ]);
    await download.saveAs(join(folder, name));
  }
}

/** `cogVariable` names the environment variable with the path of a Cog for this image's word size. */
export function cuisSuite(newPage, path, cogVariable) {
  const name = basename(path);
  const sources = readdirSync(dirname(path)).filter((each) => each.endsWith(".sources"));
  let parent: string;
  const downloaded = () => join(parent, "image", name);
  beforeAll(() => {
    parent = mkdtempSync(join(tmpdir(), "wasmtalk-"));
    for (const each of sources) cpSync(join(dirname(path), each), join(parent, "image", each));
  });
  afterAll(() => rmSync(parent, { recursive: true }));

  test("types, edits a method, debugs, saves and carries on", async () => {
    const page = await newPage();
    await openInLauncher(page, path, sources.map((each) => `&file=images/${each}`).join(""));
    const cuis = cuisIn(page);
    await cuis.setAuthor();
    await typeAccent(page, cuis);
    await editMethod(page, cuis);
    await keepScreenshot(page, `browser ${name}`);
    await cuis.closeFrontWindow();
    await interruptAndStep(page, cuis);
    await keepScreenshot(page, `debugger ${name}`);
    await cuis.closeFrontWindow();

    await cuis.choose("Save");
    await downloadSaved(page, [name, name.replace(/image$/, "changes")], dirname(downloaded()));
    expect(wasmtalk(["eval", "--image", downloaded(), METHOD_SOURCE]).stdout).toContain(EDITED);

    await page.reload();
    await cuis.hasDrawn();
    await cuis.clickOn(WORKSPACE);
    await doIt(page, `Smalltalk at: #Word put: ${METHOD_SOURCE}`);
    await cuis.holds(`Word isString and: [Word beginsWith: '${EDITED}']`);
  });

  const cog = process.env[cogVariable];
  test.skipIf(!cog)(`the downloaded image opens on Cog (needs ${cogVariable})`, () => {
    const script = join(dirname(downloaded()), "print.st");
    writeFileSync(script, `StdIOWriteStream stdout nextPutAll: ${METHOD_SOURCE}; flush. Smalltalk quitPrimitive`);
    const args = ["-vm-display-null", "-vm-sound-null", downloaded(), "-s", script];
    const options = { cwd: dirname(script), encoding: "utf8", timeout: 100_000, killSignal: "SIGKILL" } as const;
    expect(execFileSync(cog, args, options)).toContain(EDITED);
  });
}
