// Older images of the corpus, through their own user interfaces.

import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { openInLauncher, siteWith } from "./fixtures.js";
import { doIt, imageIn } from "./harness.js";

/** Clicks in a workspace that the image starts with, and evaluates there. */
function typingTest(newPage, path, workspace) {
  test("takes the mouse and the keyboard", async () => {
    const page = await newPage();
    const image = await openInLauncher(page, path);
    await image.holds("true");
    // Browsers on Linux paste when the middle button comes up.
    await page.evaluate(() => addEventListener("paste", () => reportError(new Error("pasted")), true));
    await image.click(workspace);
    await doIt(page, "Smalltalk at: #Typed put: 6 * 7");
    await image.holds("(Smalltalk at: #Typed ifAbsent: [0]) = 42");
    await image.click(workspace, { button: "middle" });
  });
}

export function corpusSuite(newPage) {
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
