// Starts the browsers that are on PATH, and serves them sites on loopback with no special headers.
// They look up no names, so they reach nothing else.

import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
// Later releases send a command that Firefox ESR does not know yet.
import { firefox } from "playwright-for-firefox-esr";
import { builtFile } from "../../host/node/platform.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const PATIENCE = 30_000;

function onPath(...names: string[]) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find(existsSync);
}

export const BROWSERS = {
  chromium: {
    path: onPath("chromium", "chromium-browser"),
    launch: () =>
      chromium.launch({
        executablePath: BROWSERS.chromium.path,
        args: [
          ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"],
          ...["--disable-component-update", "--disable-sync"],
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          ...["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
        ],
      }),
  },
  firefox: {
    path: onPath("firefox-esr", "firefox"),
    // This channel drives a stock Firefox over WebDriver BiDi.
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: BROWSERS.firefox.path,
        firefoxUserPrefs: { "network.dns.disabled": true },
      }),
  },
};

/**
 * Serves the launcher at /, the package at /dist/, and `routes`: a path that ends in a slash names a folder, and any
 * other has its contents. `requests` records the paths that were asked for.
 */
export async function serve(routes: Record<string, string | Uint8Array> = {}, headers = {}) {
  const all = { ...routes, "/dist/": builtFile(""), "/": builtFile("launcher") };
  const requests = [];
  function contentsOf(path) {
    if (Object.hasOwn(routes, path) && !path.endsWith("/")) return routes[path];
    const mount = Object.keys(all).find((each) => each.endsWith("/") && path.startsWith(each));
    const file = join(all[mount], path.slice(mount.length));
    return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(/\/$/, "/index.html");
    requests.push(path);
    const contents = contentsOf(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    const length = Buffer.byteLength(contents ?? "");
    response.writeHead(contents === undefined ? 404 : 200, {
      "Content-Type": type,
      "Content-Length": length,
      ...headers,
    });
    response.end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}

/** Retries until the answer is truthy, since an image takes its own time. */
export async function until(probe, what = `${probe}`) {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
    const answer = await probe();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`never came true: ${what}`);
  }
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
    async drag(from, to) {
      await page.mouse.move(...(await toPage(from)));
      await page.mouse.down();
      await pause();
      await page.mouse.move(...(await toPage(to)), { steps: 8 });
      await pause();
      await page.mouse.up();
      await pause();
    },
  };
}
