// Works in an image in a page, as a person would.

import { setTimeout } from "node:timers/promises";

export const PATIENCE = 60_000;

/** Retries until the answer is truthy, since an image takes its own time. */
export async function until(probe, what = `${probe}`) {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
    const answer = await probe();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`never came true: ${what}`);
  }
}

/** Replaces the text in an editor, and evaluates it. */
export async function doIt(page, source: string) {
  await page.keyboard.press("Alt+a");
  await page.keyboard.type(source);
  await page.keyboard.press("Alt+a");
  await page.keyboard.press("Alt+d");
}

export function pointIn(printed: string) {
  return /^(\d+)@(\d+)$/.exec(printed)?.slice(1).map(Number);
}

/** Works in the image of a page's <wasmtalk-image>, with the display's own coordinates. */
export function imageIn(page, index = 0) {
  const view = page.locator("wasmtalk-image").nth(index);
  const pause = (milliseconds = 100) => setTimeout(milliseconds);
  const evaluate = (source) =>
    Promise.race([
      view.evaluate((element, text) => element.image.evaluate(text), source),
      setTimeout(PATIENCE, undefined, { ref: false }).then(() => Promise.reject(new Error(`no answer to ${source}`))),
    ]);
  const toPage = (point) =>
    view.locator("canvas").evaluate((canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
      return [
        box.x + box.width / 2 + (x - canvas.width / 2) * scale,
        box.y + box.height / 2 + (y - canvas.height / 2) * scale,
      ];
    }, point);
  /** The red, green, blue and alpha that the canvas shows at a point. */
  const pixel = (point) =>
    view
      .locator("canvas")
      .evaluate((canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data], point);
  return {
    view,
    evaluate,
    pause,
    toPage,
    pixel,
    hasDrawn: () => until(async () => (await pixel([0, 0]))[3] > 0),
    /** Waits until an expression is true. */
    holds: (source) => until(async () => (await evaluate(source)) === "true", source),
    /** Waits until an expression answers a point. */
    point: (source) => until(async () => pointIn(await evaluate(source)), source),
    async click(point, options) {
      await page.mouse.move(...(await toPage(point)));
      await pause();
      await page.mouse.down(options);
      await page.mouse.up(options);
      await pause();
    },
    async drag(from, to, whileHeld = pause) {
      await page.mouse.move(...(await toPage(from)));
      await page.mouse.down();
      await pause();
      await page.mouse.move(...(await toPage(to)), { steps: 8 });
      await whileHeld();
      await page.mouse.up();
      await pause();
    },
  };
}
