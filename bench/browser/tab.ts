// Runs an image in a fresh tab with nothing cached or stored, filling the window, on either VM with its defaults.
import { readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Browser, Page, ViewportSize } from "playwright-core";
import type { Machine } from "../machines.js";
import { serve } from "./site.js";

export interface TabMachine extends Machine {
  browser: Browser;
  /** SqueakJS's checkout; without one the VM is wasmtalk. */
  checkout?: string;
}

export interface TabOptions {
  viewport?: ViewportSize;
  /** Runs in the page before anything else. */
  probe?: string;
  onLine?(line: string): void;
}

const WINDOW: ViewportSize = { width: 1280, height: 800 };
const ROOT = "/parent/image";
/** SqueakJS would ask a proxy on the internet for a file that it cannot fetch. */
const STAY_HERE = { "Content-Security-Policy": "connect-src 'self'" };

/** The page sets `ended` to how the image ended. */
function pageFor({ checkout }: TabMachine, image: string, args: string[]): string {
  const isWanted = (name: string): boolean => /\.(changes|sources)$/.test(name) || args.includes(`${ROOT}/${name}`);
  const files = readdirSync(dirname(image)).filter(isWanted);
  const script = checkout
    ? `import "/squeakjs/squeak.js";
      SqueakJS.runSqueak(name, canvas, {
        url: "/image/", root, files, argv: ["squeakjs", root + "/" + name, ...args], proxy: location.origin,
        onQuit: () => (window.ended = "the image quit"),
      });`
    : `import { run } from "/dist/browser/index.js";
      run("/image/" + name, canvas, { root, files: files.map((each) => "/image/" + each), args })
        .then((image) => image.finished)
        .then(() => "the image quit", String)
        .then((how) => (window.ended = how));`;
  const values = JSON.stringify({ name: basename(image), root: ROOT, files, args }).replaceAll("<", "\\u003c");
  return `<!doctype html><body style="margin: 0; overflow: hidden">
    <canvas id="canvas" style="position: absolute; width: 100%; height: 100%"></canvas>
    <script type="module">const { name, root, files, args } = ${values};\n${script}</script>`;
}

/** The command with which Cuis does these statements once its user interface is running. */
export function inInterface(image: string, statements: string): string[] {
  const file = join(dirname(image), "script.st");
  writeFileSync(file, `WorldState addDeferredUIMessage: [${statements}]`);
  return [image, "-s", file];
}

/** The command is an image and its arguments, which may name files in its folder. */
export async function inTab<T>(
  machine: TabMachine,
  [image, ...args]: string[],
  { viewport = WINDOW, probe, onLine }: TabOptions,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  const moved = args.map((each) => (dirname(each) === dirname(image) ? `${ROOT}/${basename(each)}` : each));
  const routes = { "/page.html": pageFor(machine, image, moved), "/image/": dirname(image) };
  const site = await serve({ ...routes, ...(machine.checkout && { "/squeakjs/": machine.checkout }) }, STAY_HERE);
  const context = await machine.browser.newContext({ viewport });
  try {
    const page = await context.newPage();
    page.on("console", (message) => {
      const line = message.text();
      if (/^Slow machine/.test(line)) console.error(`${machine.name} has turned its compiler off: ${line}`);
      onLine?.(line);
    });
    if (probe) await page.addInitScript(probe);
    await page.goto(`${site.url}page.html`, { waitUntil: "commit" });
    return await use(page);
  } finally {
    await context.close();
    site.close();
  }
}

export function tabMachine(name: string, browser: Browser, checkout?: string): TabMachine {
  const machine: TabMachine = {
    name,
    group: checkout ? "squeakjs" : "wasmtalk",
    command: [],
    browser,
    checkout,
    run: (command, onLine, signal) =>
      inTab(machine, command, { onLine }, async (page) => {
        signal.addEventListener("abort", () => page.close());
        const ended = page.waitForFunction("window.ended", undefined, { polling: 500, timeout: 0 });
        return ended.then((how) => how.jsonValue()).then(String, String);
      }),
  };
  return machine;
}
