// The browsers on PATH, for the benchmark and the tests. They look up no names, so they reach only loopback.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
// Later releases send a command that Firefox ESR does not know yet.
import { firefox } from "playwright-for-firefox-esr";

export type BrowserName = "chromium" | "firefox";

function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export const BROWSERS: Record<BrowserName, { path: string | undefined; launch(): Promise<Browser> }> = {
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
      }) as Promise<unknown> as Promise<Browser>,
  },
};
