// Starts the browsers that are on PATH, and serves them sites on loopback with no special headers.

import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium, firefox } from "playwright-core";
import { builtFile } from "../../host/node/platform.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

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
          ...["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"],
        ],
      }),
  },
  firefox: {
    path: onPath("firefox-esr", "firefox"),
    // This channel drives a stock Firefox over WebDriver BiDi.
    launch: () => firefox.launch({ channel: "moz-firefox", executablePath: BROWSERS.firefox.path }),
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

/** Works in the image of a page's <wasmtalk-image>, with the display's own coordinates. */
export function imageIn(page, index = 0) {
  const view = page.locator("wasmtalk-image").nth(index);
  const pause = (milliseconds = 150) => page.waitForTimeout(milliseconds);
  const evaluate = (source) => view.evaluate((element, text) => element.image.evaluate(text), source);
  const toPage = (point) =>
    view.locator("canvas").evaluate((canvas, [x, y]) => {
      const box = canvas.getBoundingClientRect();
      const scale = Math.min(box.width / canvas.width, box.height / canvas.height);
      const along = (middle, at, side) => middle + (at - side / 2) * scale;
      return [along(box.x + box.width / 2, x, canvas.width), along(box.y + box.height / 2, y, canvas.height)];
    }, point);
  return {
    view,
    evaluate,
    pause,
    toPage,
    /** Waits until the image has drawn something, and then for the end of its start-up. */
    async ready() {
      const hasDrawn = (index) => {
        const element = document.querySelectorAll("wasmtalk-image")[index];
        const canvas = element?.image && element.shadowRoot.querySelector("canvas");
        return canvas?.getContext("2d").getImageData(0, 0, 1, 1).data[3] > 0;
      };
      await page.waitForFunction(hasDrawn, index, { polling: 50 });
    },
    /** The value of an expression that answers a point. */
    point: async (source) => (await evaluate(`(${source}) rounded`)).match(/-?\d+/g).map(Number),
    async click(point, options) {
      await page.mouse.move(...(await toPage(point)));
      await pause(60);
      await page.mouse.down(options);
      await pause(60);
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
