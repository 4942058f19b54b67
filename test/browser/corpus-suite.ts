// Programming in third-party images, through their own user interfaces.

import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { describeImage, temporaryFolder } from "../support/images.js";
import { cuisIn } from "./cuis.js";
import { keepScreenshot, siteWith } from "./fixtures.js";
import { imageIn, until } from "./harness.js";

async function openInLauncher(page, path, more = "") {
  const site = await siteWith({ "/images/": dirname(path) });
  await page.goto(`${site.url}?image=images/${basename(path)}${more}`);
  const image = imageIn(page);
  await image.hasDrawn();
  return image;
}

async function doIt(page, source) {
  await page.keyboard.press("Alt+a");
  await page.keyboard.type(source);
  await page.keyboard.press("Alt+a");
  await page.keyboard.press("Alt+d");
}

function cuisSuite(newPage, path, name) {
  test("types, edits a method, debugs, saves and carries on", async () => {
    const page = await newPage();
    await openInLauncher(page, path, "&file=images/CuisV5.sources");
    const cuis = cuisIn(page);
    const [workspace, word] = ["m class == WorkspaceWindow", "(Smalltalk at: #Word ifAbsent: [''])"];
    await cuis.ask("Utilities classPool at: #AuthorInitials put: 't'; at: #AuthorName put: 'Test'. nil");
    await cuis.choose("Open...", "Workspace");
    await cuis.clickOn(workspace);
    await page.keyboard.type("Smalltalk at: #Word put: 'caf");
    await page.keyboard.insertText("é");
    await page.keyboard.type("' asUppercase");
    await page.keyboard.press("Alt+p");
    await cuis.holds(`(${word} asArray collect: [:each | each codePoint]) = #(67 65 70 201)`);

    await doIt(page, "BrowserWindow fullOnClass: Point selector: #transposed");
    await cuis.clickOn("m class == TextModelMorph and: [m model actualContents asString beginsWith: 'transposed']");
    await page.keyboard.press("Alt+a");
    await page.keyboard.type("transposed ^ y @ x + 0 ");
    await page.keyboard.press("Alt+s");
    await cuis.holds("(Point >> #transposed) getSource asString includesSubString: 'x + 0'");
    await keepScreenshot(page, `${name} browser`);
    await cuis.closeFrontWindow();

    await cuis.clickOn(workspace);
    await doIt(page, "[Smalltalk at: #Word put: 1. true] whileTrue");
    await cuis.holds("Word = 1");
    await page.keyboard.press("Alt+.");
    const over = await cuis.find("m class == PluggableButtonMorph and: [(m instVarNamed: 'label') = 'Over']");
    const place = () =>
      cuis.ask("[:context | { context. context pc }] value: world firstSubmorph model selectedContext");
    const before = await place();
    await cuis.click(over);
    await until(async () => (await place()) !== before);
    await keepScreenshot(page, `${name} debugger`);
    await cuis.closeFrontWindow();

    await cuis.choose("Save");
    await until(async () => {
      await page.click("#show-files");
      const rows = await page.locator("dialog[open] tr").allTextContents();
      return rows.some((row) => row.includes(".imagesaved")) || void (await page.click("text=Close"));
    });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel(`Download ${basename(path)}`).click(),
    ]);
    const saved = join(process.env.WASMTALK_SCREENSHOTS ?? temporaryFolder(), "image", basename(path));
    await download.saveAs(saved);
    expect(wasmtalk(["info", saved]).status).toBe(0);

    await page.reload();
    await cuis.hasDrawn();
    await cuis.clickOn(workspace);
    await doIt(page, "Smalltalk at: #Word put: (Point >> #transposed) getSource asString");
    await cuis.holds("Word isString and: [Word includesSubString: 'x + 0']");
  });
}

/** Clicks in a workspace that the image starts with, and evaluates there. */
function typingTest(newPage, path, workspace) {
  test("takes the mouse and the keyboard", async () => {
    const page = await newPage();
    const image = await openInLauncher(page, path);
    await until(async () => {
      await image.click(workspace);
      await doIt(page, "Smalltalk at: #Typed put: 6 * 7");
      await image.pause(1000);
      return (await image.evaluate("Smalltalk at: #Typed ifAbsent: [0]")) === "42";
    });
  });
}

export function corpusSuite(newPage) {
  describeImage("cuis5", (path) => cuisSuite(newPage, path, "cuis5"));
  describeImage("mini", (path) => typingTest(newPage, path, [400, 130]));
  describeImage("squeak3.11", (path) => typingTest(newPage, path, [100, 130]));
  describeImage("jsbridge", (path) => {
    test("changes the page", async () => {
      const html = `<!doctype html><script type="module" src="dist/browser/index.js"></script>
        <h1>Before</h1><wasmtalk-image js src="images/${basename(path)}"></wasmtalk-image>`;
      const [page, site] = [await newPage(), await siteWith({ "/page.html": html, "/images/": dirname(path) })];
      await page.goto(`${site.url}page.html`);
      const image = imageIn(page);
      await image.hasDrawn();
      await image.evaluate("(JS document querySelector: 'h1') at: #textContent put: 'After ', 42 printString. nil");
      expect(await page.textContent("h1")).toBe("After 42");
    });
  });
}
