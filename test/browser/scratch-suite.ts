// The display, input and sound, with Scratch 1.4.

import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { wasmtalk } from "../support/command.js";
import { IMAGES, temporaryFolder } from "../support/images.js";
import { keepScreenshot, siteWith } from "./fixtures.js";
import { until } from "./harness.js";
import { FRAME, SCRIPT_COUNT, scratchIn } from "./scratch.js";

const SAMPLES = "Projects/Music and Dance";
const SPRITE_NAME = `${FRAME} scriptsPane target objName`;

/** Scratch looks for its samples under the path that Debian gives them. */
async function openScratch(page, more = "") {
  const folder = temporaryFolder();
  for (const each of ["Scratch.image", SAMPLES])
    cpSync(join(dirname(IMAGES.scratch), each), join(folder, each), { recursive: true });
  wasmtalk(["index", folder]);
  const site = await siteWith({ "/scratch/": folder });
  await page.goto(`${site.url}?image=scratch/Scratch.image&root=/usr/share/scratch${more}`);
  const scratch = scratchIn(page);
  await scratch.isReady();
  return { scratch, site };
}

/** In the page: `loudest` is the largest sample that has gone to a speaker. */
function listenToSpeakers() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioNode.prototype.connect = function (target) {
    const analyser = connect.call(this, new AnalyserNode(this.context));
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = Math.max(window.loudest, ...samples);
    }, 20);
    return connect.call(this, target);
  };
}

async function isHeard(page, action) {
  await until(() =>
    page.evaluate("loudest = 0; new Promise((resolve) => setTimeout(() => resolve(loudest < 0.001), 200))"),
  );
  await action();
  await until(() => page.evaluate("loudest > 0.02"));
}

/** What must work in every browser and with every kind of pointer. */
async function saveAndReopen(page, scratch, { click = scratch.click, drag = scratch.drag } = {}) {
  const choose = async (...texts) => {
    for (const text of texts) await click(await scratch.label(text));
  };
  const scripts = await scratch.addBlock(drag);
  await choose("File", "Save As...", "My Projects");
  await scratch.selectField("StringFieldMorph", click);
  await page.keyboard.type("mine");
  await choose("OK");
  await scratch.hasProject("mine");
  await until(async () => {
    await page.click("#show-files");
    const files = await page.locator("dialog[open]").textContent();
    await page.click("text=Close");
    return files.includes("mine.sb");
  });
  await page.reload();
  await scratch.isReady();
  await choose("File", "Open...", "My Projects", "mine", "OK");
  await scratch.hasProject("mine");
  await scratch.holds(`${SCRIPT_COUNT} = ${scripts}`);
}

export function scratchSmokeTest(newPage) {
  test("drags a block, saves the project, and opens it after a reload", async () => {
    const page = await newPage();
    await saveAndReopen(page, (await openScratch(page)).scratch);
  });
}

export function scratchSuite(newPage) {
  test("plays a sample project, and keeps a changed copy over a reload", async () => {
    const page = await newPage();
    await page.addInitScript(listenToSpeakers);
    const { scratch, site } = await openScratch(page);
    await scratch.choose("File", "Open...", "Examples", "Music and Dance", "OK", "3 MelodyList", "OK");
    await scratch.hasProject("3 MelodyList");
    expect(site.requests.filter((path) => /TwinkleTwinkle/.test(path))).toEqual([]);

    const flag = await scratch.point(`(${FRAME} instVarNamed: 'flagButton') center`);
    await isHeard(page, () => scratch.click(flag));
    await keepScreenshot(page, "playing");
    await scratch.click([flag[0] + 26, flag[1]]);
    await scratch.choose("Sound");
    await isHeard(page, () => scratch.choose("play drum"));
    await scratch.choose("Motion");

    // Morphic rubs a carried morph out of the Display as soon as it has been shown.
    await scratch.drag(await scratch.label("if on edge, bounce"), [120, 690], async () => {
      await scratch.holds("World hands first hasSubmorphs and: [World hands first position = (120 @ 690)]");
      const edge = await scratch.point("World hands first firstSubmorph bounds leftCenter + (2 @ 0)");
      await scratch.pause(300);
      await until(async () => {
        const [red, , blue] = await scratch.pixel(edge);
        return blue > red + 60;
      });
    });
    await saveAndReopen(page, scratch);
  });

  test("works by touch on a tablet", async () => {
    const page = await newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true, deviceScaleFactor: 2 });
    const { scratch } = await openScratch(page);
    const protocol = await page.context().newCDPSession(page);
    const touch = async (type, ...points) => {
      const touchPoints = (await Promise.all(points.map(scratch.toPage))).map(([x, y], id) => ({ x, y, id }));
      await protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    const click = async (point) => page.touchscreen.tap(...(await scratch.toPage(point)));
    async function drag(from, to) {
      await touch("touchStart", from);
      for (const point of [[from[0] + 20, from[1]], [from[0] + 40, from[1]], to]) await touch("touchMove", point);
      await scratch.holds("World hands first hasSubmorphs");
      await touch("touchEnd");
    }
    await saveAndReopen(page, scratch, { click, drag });

    await page.getByLabel("Keyboard", { exact: true }).tap();
    expect(await scratch.view.locator("textarea:focus").getAttribute("inputmode")).toBe("text");
  });

  test("takes a linked project, composed text, the clipboard, a dropped file, the microphone and a new size", async () => {
    const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
    const { scratch } = await openScratch(page, `&project=scratch/${SAMPLES}/3 MelodyList.sb`);
    await scratch.hasProject("3 MelodyList");

    const protocol = await page.context().newCDPSession(page);
    await page.evaluate(() => navigator.clipboard.writeText("ñu"));
    await scratch.selectField("UpdatingStringFieldMorph");
    await page.keyboard.type("caf");
    await protocol.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await protocol.send("Input.insertText", { text: "é" });
    await page.keyboard.press("Control+v");
    await page.keyboard.press("Enter");
    await scratch.holds(`${SPRITE_NAME} asUTF32 asArray = #(99 97 102 233 241 117)`);
    await page.keyboard.press("Shift");
    await scratch.evaluate("Smalltalk clipboardText: 'one', Character cr asString, 'two'");
    await until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === "one\ntwo");

    const project = join(dirname(IMAGES.scratch), SAMPLES, "9 PianoMachine.sb");
    const data = { items: [], files: [project], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await protocol.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
    await scratch.choose("No");
    await scratch.hasProject("9 PianoMachine");

    await scratch.evaluate("Smalltalk at: #Recorder put: SoundRecorder new. (Smalltalk at: #Recorder) startRecording");
    await scratch.holds("Recorder meterLevel > 5");
    await scratch.evaluate("Recorder stopRecording");

    await page.setViewportSize({ width: 1200, height: 832 });
    await scratch.holds("Display extent = (1200 @ 800)");
    await page.click("#full-screen");
    await scratch.holds("Display extent = (1200 @ 832)");
    await page.evaluate(() => document.exitFullscreen());
    await scratch.holds("Display extent = (1200 @ 800)");
    await page.reload();
    expect(page.dialogs).toEqual(["beforeunload"]);
  });

  test("runs twice in a page, from another origin, under a strict policy", async () => {
    const open = { "Access-Control-Allow-Origin": "*" };
    const library = await siteWith({ "/scratch/": dirname(IMAGES.scratch) }, open);
    const policy = `default-src ${library.url}; script-src ${library.url} 'wasm-unsafe-eval'; worker-src blob: ${library.url}; img-src data:`;
    const embed = (more) =>
      `<wasmtalk-image src="${library.url}scratch/Scratch.image" store="none" ${more}></wasmtalk-image>`;
    const html = `<!doctype html><script type="module" src="${library.url}dist/browser/index.js"></script>${embed("hidpi")}${embed('size="300x200"')}`;
    const site = await siteWith({ "/page.html": html }, { "Content-Security-Policy": policy });
    const page = await newPage({ viewport: { width: 416, height: 640 }, deviceScaleFactor: 2 });
    await page.goto(`${site.url}page.html`);
    const [sharp, fixed] = [scratchIn(page, 0), scratchIn(page, 1)];
    await Promise.all([sharp.hasDrawn(), fixed.hasDrawn()]);
    await sharp.holds("Display extent = (800 @ 600)");
    await fixed.holds("Display extent = (300 @ 200)");
    await sharp.view.evaluate((element) => element.image.stop());

    // A display of our own, which the user interface does not draw on.
    await fixed.evaluate(
      "Process allInstances do: [:each | each priority = Processor userSchedulingPriority ifTrue: [each terminate]]",
    );
    for (const depth of [1, 2, 4, 8, 16, 32, -8, -16, -32]) {
      const [dark, light] = [
        [0, 0, 0, 255],
        [255, 255, 255, 255],
      ];
      await fixed.evaluate(`| form | form := DisplayScreen extent: ${40 + depth} @ 8 depth: ${Math.abs(depth)}.
        form fillColor: Color white; fill: (1 @ 0 extent: 1 @ 1) fillColor: Color black.
        form instVarNamed: 'depth' put: ${depth}. form beDisplay. Smalltalk at: #Kept put: form. nil`);
      await until(async () => (await fixed.view.locator("canvas").getAttribute("width")) === `${40 + depth}`);
      const column = { "-8": 2, "-16": 0 }[depth] ?? 1;
      const shown = await Promise.all(
        [0, 1, 2, 3].map(async (x) => (await fixed.pixel([x, 0])).map((each) => (each < 16 ? 0 : each))),
      );
      expect(shown, `depth ${depth}`).toEqual([0, 1, 2, 3].map((x) => (x === column ? dark : light)));
    }
    await fixed.evaluate("Cursor crossHair show");
    await until(async () =>
      /data:image\/png.* [78] [78],/.test(await fixed.view.locator("canvas").getAttribute("style")),
    );
  });
}
