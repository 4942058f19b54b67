// What only the page can time: the first frame of Cuis's world, and the frames of a window that is dragged.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { inInterface, inTab, type TabMachine } from "./tab.js";

const PROBE = readFileSync(join(import.meta.dirname, "probe.js"), "utf8");
const LARGE_WINDOW = { width: 2560, height: 1440 };
const WINDOW_CORNER = { x: 600, y: 100 };
const TITLE_BAR = { x: WINDOW_CORNER.x + 400, y: WINDOW_CORNER.y + 10 };

export interface Dragging {
  framesPerSecond: number;
  displayRate: number;
}

/** Does the statements, draws the world, and then marks its corner. */
function marking(image: string, statements = ""): string[] {
  return inInterface(
    image,
    `| world |
    world := ProjectX ui.
    ${statements}
    world displayWorldSafely.
    Display fill: (0 @ 0 extent: 1 @ 1) fillColor: (Color r: 1 g: 0 b: 1); forceToScreen: (0 @ 0 extent: 1 @ 1)`,
  );
}

function markerShown(page: Page, patience: number): Promise<number> {
  const timeout = sleep(patience, undefined, { ref: false }).then(() => Promise.reject(new Error("nothing was drawn")));
  return Promise.race([page.evaluate<number>("markerShown"), timeout]);
}

/** In milliseconds from the start of navigation. */
export function firstFrame(machine: TabMachine, image: string, patience: number): Promise<number> {
  return inTab(machine, marking(image), { probe: PROBE }, (page) => markerShown(page, patience));
}

export function dragWindow(machine: TabMachine, image: string, patience: number): Promise<Dragging> {
  const opening = `BrowserWindow fullOnClass: Point selector: #transposed.
    world firstSubmorph morphPosition: ${WINDOW_CORNER.x} @ ${WINDOW_CORNER.y}; morphExtent: 1000 @ 700.`;
  return inTab(machine, marking(image, opening), { probe: PROBE, viewport: LARGE_WINDOW }, async (page) => {
    await markerShown(page, patience);
    await sleep(2000);
    const displayRate = await page.evaluate<number>("displayRate(30)");
    await page.mouse.move(TITLE_BAR.x, TITLE_BAR.y);
    await page.mouse.down();
    const drag = (milliseconds: number): Promise<number> =>
      page.evaluate(`dragInCircle(${JSON.stringify({ ...TITLE_BAR, milliseconds })})`);
    await drag(1500);
    const framesPerSecond = await drag(4000);
    return { framesPerSecond, displayRate };
  });
}
