// Browsers, pages and sites that last as long as a suite or a test.

import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BROWSERS } from "../../bench/browser/browsers.js";
import { serve } from "../../bench/browser/site.js";
import { imageIn, PATIENCE } from "./harness.js";

/** `npm run test:browser` adds the scenarios that take too long for every run. */
export const IS_LONG = Boolean(process.env.WASMTALK_LONG);

/** Skipped where the browser is missing, but CI must have Chromium. */
export function describeBrowser(name: keyof typeof BROWSERS, suite: (newPage) => void) {
  if (!BROWSERS[name].path) {
    test.skipIf(!process.env.CI || name !== "chromium")(`${name} (needs it on PATH)`, () =>
      expect.unreachable(`${name} is missing`),
    );
    return;
  }
  describe(name, { timeout: 400_000 }, () => {
    const running = { browser: undefined };
    beforeAll(async () => {
      running.browser = await BROWSERS[name].launch();
    });
    afterAll(() => running.browser?.close());
    suite(async (options = {}) => {
      const context = await running.browser.newContext({ viewport: { width: 1100, height: 732 }, ...options });
      context.setDefaultTimeout(PATIENCE);
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.dialogs = [];
      page.on("dialog", (dialog) => {
        page.dialogs.push(dialog.type());
        dialog.accept();
      });
      onTestFinished(async ({ task }) => {
        // Taking a picture in Firefox breaks the page's content security policy.
        const errorsOfTest = [...errors];
        await keepScreenshot(page, task.name);
        await context.close();
        expect(errorsOfTest).toEqual([]);
      });
      return page;
    });
  });
}

/** Into the folder that WASMTALK_SCREENSHOTS names, if any. */
export async function keepScreenshot(page, name: string) {
  const folder = process.env.WASMTALK_SCREENSHOTS;
  if (!folder || page.isClosed()) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name.replace(/\W+/g, "-").slice(0, 40)}.png`), await page.screenshot());
}

export async function siteWith(...settings: Parameters<typeof serve>) {
  const site = await serve(...settings);
  onTestFinished(site.close);
  return site;
}

export async function openInLauncher(page, path: string, more = "") {
  const site = await siteWith({ "/images/": dirname(path) });
  await page.goto(`${site.url}?image=images/${encodeURIComponent(basename(path))}${more}`);
  const image = imageIn(page);
  await image.hasDrawn();
  return image;
}
