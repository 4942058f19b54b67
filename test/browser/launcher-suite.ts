// The launcher and lasting files, with the built-in image.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { wasmtalk, wasmtalkOpen } from "../support/command.js";
import { copyOfImage, IMAGES, temporaryFolder } from "../support/images.js";
import { IS_LONG, siteWith } from "./fixtures.js";
import { imageIn, until } from "./harness.js";

const LINK = "?image=dist/wasmtalk.image";
const MARK = "Smalltalk at: #Mark ifAbsent: [0]";

async function visit(page, url) {
  if (url) await page.goto(`${url}`);
  const image = imageIn(page);
  await until(() => image.view.evaluate((element) => element.image !== undefined));
  await image.holds("Smalltalk at: #Saved put: nil. true");
  const startSaving = (mark) =>
    image.evaluate(`Smalltalk at: #Mark put: ${mark}; at: #Saved put: nil.
      [Smalltalk at: #Saved put: ([Smalltalk saveSession. #done] on: Error do: [:error | #failed])] fork. nil`);
  /** Answers what the image was told. */
  async function save(mark) {
    await startSaving(mark);
    await image.holds("Saved notNil");
    return image.evaluate("Saved");
  }
  return { ...image, startSaving, save };
}

export function launcherSuite(newPage) {
  test("the workspace evaluates, drives the page, and stops a loop; the benchmark draws bars", async () => {
    const page = await newPage();
    await page.goto((await siteWith()).url);
    await page.click("text=The page");
    await page.click("#evaluate");
    await page.click("text=Click me");
    await page.waitForSelector("button:text('1 factorial is 1')");
    for (const [source, shown] of [
      ["'<b>é</b>' , clicks printString", "'<b>é</b>1'"],
      ["1 / 0", "ZeroDivide"],
      ["Transcript show: 'looping'; flush. [true] whileTrue", "looping"],
    ]) {
      await page.fill("#source", source);
      await page.click("#evaluate");
      await until(async () => (await page.textContent("#transcript")).includes(shown), shown);
    }
    await page.click("#interrupt");
    await page.waitForSelector("text=Stopped.");
    await page.click("#benchmark");
    await page.waitForSelector("#chart td:text('×')");
    if (IS_LONG) await page.waitForSelector("#benchmark:enabled", { timeout: 300_000 });
    expect(await page.textContent("#benchmark-problem")).toBe("");
  });

  test("what cannot be loaded is explained in the page", async () => {
    const [page, site] = [await newPage(), await siteWith({ "/text.image": "not an image at all, only some words" })];
    await page.goto(`${site.url}?image=none.image`);
    await page.waitForSelector("text=Cannot load none.image: the server answered 404.");
    await page.goto(`${site.url}?image=text.image`);
    await page.waitForSelector("text=/Cannot load .*text.image: /");
    await page.goto(site.url);
    await page.setInputFiles("#picker", {
      name: "a.zip",
      mimeType: "",
      buffer: Buffer.from(zipSync({ "a.txt": new Uint8Array() })),
    });
    await page.waitForSelector("text=the zip holds no .image file");
  });

  test("a chosen zip is saved, runs offline, and can be downloaded and reset", async () => {
    const [page, site] = [await newPage(), await siteWith()];
    await page.goto(site.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const zip = zipSync(
      { "in/own.image": readFileSync(IMAGES.builtIn), "in/note": Buffer.from("first") },
      { level: 0 },
    );
    await page.setInputFiles("#picker", { name: "own.zip", mimeType: "", buffer: Buffer.from(zip) });
    await page.waitForURL(/stored/);
    const image = await visit(page);
    await image.evaluate("'note' asFileReference appendStreamDo: [:out | out << ', second']");
    expect(await image.save(7)).toBe("#done");

    site.close();
    await page.reload();
    await visit(page);
    expect(await image.evaluate(`{ ${MARK}. 'note' asFileReference contents }`)).toBe("#(7 'first, second')");

    await page.goto(site.url);
    await page.click("summary");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel("Download own.image").click(),
    ]);
    const path = join(temporaryFolder(), download.suggestedFilename());
    await download.saveAs(path);
    expect(wasmtalk(["eval", "--image", path, MARK]).stdout).toBe("7\n");
    await page.click("text=Reset");
    await page.waitForSelector("td:text('saved')", { state: "detached" });
    await page.click("a:text('Run')");
    await visit(page);
    expect(await image.evaluate(`{ ${MARK}. 'note' asFileReference contents }`)).toBe("#(0 'first')");
  });

  test("a second tab, a full store and a tab closed in mid-save all leave the saved image", async () => {
    const [page, site] = [await newPage(), await siteWith()];
    // Chromium remembers for a while how much room there was, so the quota is set before anything is stored.
    const [protocol, { origin }] = [await page.context().newCDPSession(page), new URL(site.url)];
    await protocol.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 10_000_000 });
    const image = await visit(page, site.url + LINK);
    expect(await image.save(1)).toBe("#done");

    const second = await page.context().newPage();
    const other = await visit(second, site.url + LINK);
    await second.waitForSelector("text=already open in another tab");
    expect([await other.evaluate(MARK), await other.save(2)]).toEqual(["1", "#failed"]);

    await image.evaluate(
      "Smalltalk at: #Ballast put: (ByteArray new: 20000000). 1 to: 20000000 by: 4 do: [:i | Ballast at: i put: i * i // 7 \\\\ 251]",
    );
    await page.bringToFront();
    expect(await image.save(3)).toBe("#failed");
    await page.waitForSelector("text=no space left");
    await protocol.send("Storage.overrideQuotaForOrigin", { origin });

    // The worker hangs once it has written a few of the image's blocks.
    await page.workers()[0].evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (key?.[2] === 5) for (console.log("half way"); ;);
        return put.call(this, value, key);
      };
    });
    const isHalfWay = page.waitForEvent("console", (message) => message.text() === "half way");
    image.startSaving(4).catch(() => {});
    await isHalfWay;
    await page.close();
    await second.reload();
    expect(await (await visit(second)).evaluate(MARK)).toBe("1");
  });

  test("an image named in a link sees neither the page nor another image's files", async () => {
    const [page, site] = [await newPage(), await siteWith({ "/dist/other.image": readFileSync(IMAGES.builtIn) })];
    const image = await visit(page, site.url + LINK);
    await image.evaluate("'secret' asFileReference contents: 'mine'");
    await image.save(1);
    await visit(page, `${site.url}?image=dist/other.image&js&store=${site.url}dist/wasmtalk.image`);
    const prying =
      "{ 'secret' asFileReference exists. '../../index.html' asFileReference exists. [JS document. true] on: Error do: [:error | false] }";
    expect(await image.evaluate(prying)).toBe("#(false false false)");
  });

  test("under wasmtalk open, saves go back to disk", async () => {
    const path = copyOfImage("builtIn");
    const note = join(dirname(path), "note");
    writeFileSync(note, "disk");
    const image = await visit(await newPage(), await wasmtalkOpen(path));
    await image.evaluate("'note' asFileReference appendStreamDo: [:out | out << ' and browser']");
    expect(await image.save(5)).toBe("#done");
    expect([readFileSync(note, "utf8"), wasmtalk(["eval", "--image", path, MARK]).stdout]).toEqual([
      "disk and browser",
      "5\n",
    ]);
  });
}
