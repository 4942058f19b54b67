// Sends the page what has changed on the Display form, one frame at a time.
//
// What the image asks to have shown is copied at once, as a native VM does: Morphic shows a morph that is being
// dragged and then rubs it out of the form again. What it draws without deferring updates is copied only when the
// page is ready for it, so while the page is busy or hidden those changes only add up.

import { transfer } from "comlink";
import type { Picture, Point, Rectangle, Screen } from "../../platform/platform.js";
import { displayBounds, displayPicture, takeDamage } from "../../plugins/display.js";
import type { Vm } from "../../vm/vm.js";
import { buffersOf, type PageCalls, type Patch, type Settings, type Viewport } from "../protocol.js";
import { SpareBuffers } from "./spare-buffers.js";

/** Copies that a page is too slow to take are given up beyond this many displays' worth, and made again later. */
const MOST_DISPLAYS_WAITING = 4;
const MOST_PATCHES_WAITING = 1000;
/** With a second, an image that has been late once stays a frame behind, and loses none when it is late again. */
const MOST_FRAMES_WITH_PAGE = 2;
const STILL_MILLISECONDS = 100;
/** Browsers refuse larger canvases. */
const LARGEST_SIDE = 8192;
/** So many pixels are converted at a time, to be still in the cache when they are copied. */
const BAND_PIXELS = 1 << 15;
const EVERYTHING: Rectangle = { left: 0, top: 0, right: 2 ** 31, bottom: 2 ** 31 };

function combine(a: Rectangle, b: Rectangle, low: typeof Math.min, high: typeof Math.min): Rectangle {
  return {
    left: low(a.left, b.left),
    top: low(a.top, b.top),
    right: high(a.right, b.right),
    bottom: high(a.bottom, b.bottom),
  };
}

function union(a: Rectangle | undefined, b: Rectangle | undefined): Rectangle | undefined {
  return a && b ? combine(a, b, Math.min, Math.max) : (a ?? b);
}

function intersection(a: Rectangle, b: Rectangle): Rectangle {
  return combine(a, b, Math.max, Math.min);
}

function covers(outer: Rectangle, { left, top, right, bottom }: Rectangle): boolean {
  return outer.left <= left && outer.top <= top && outer.right >= right && outer.bottom >= bottom;
}

export class PageScreen implements Screen {
  /** Set while the VM can be shown. */
  vm: Vm | undefined;
  viewport: Viewport;
  /** Counts the times that the image has drawn. */
  activity = 0;
  private isHiDpi: boolean | undefined;
  /** Changed, and not yet copied. */
  private stale: Rectangle | undefined;
  /** Copied, and not yet sent; oldest first. */
  private patches: Patch[] = [];
  private readonly spares = new SpareBuffers();
  private displaySize: Point = { x: 0, y: 0 };
  private isDeferring = false;
  private framesWithPage = 0;
  private lastFrameTime = 0;

  constructor(
    private readonly page: PageCalls,
    private readonly settings: Settings,
  ) {
    this.viewport = settings.viewport;
    this.isHiDpi = settings.hiDpi;
  }

  size(): Point {
    const scale = this.isHiDpi && !this.settings.size ? this.viewport.pixelRatio : 1;
    const { width, height } = this.settings.size ?? this.viewport;
    const [x, y] = [width, height].map((side) => Math.max(1, Math.min(Math.round(side * scale), LARGEST_SIDE)));
    return { x, y };
  }

  /** An image that asks this can scale its own drawing. */
  scaleFactor(): number {
    this.isHiDpi ??= true;
    return this.isHiDpi && !this.settings.size ? this.viewport.pixelRatio : 1;
  }

  replaceForm(): void {
    this.stale = EVERYTHING;
  }

  show(area: Rectangle): void {
    this.collectDamage();
    this.activity++;
    if (this.stale && covers(area, this.stale)) this.stale = undefined;
    this.copy(area);
  }

  setDeferring(isDeferring: boolean): void {
    this.collectDamage();
    if (isDeferring && !this.isDeferring) this.copyStale();
    this.isDeferring = isDeferring;
  }

  present(): void {
    this.update();
  }

  isAnimating(): boolean {
    return performance.now() - this.lastFrameTime < STILL_MILLISECONDS;
  }

  /** Call whenever the VM has paused. */
  update(): void {
    this.collectDamage();
    if (this.framesWithPage === MOST_FRAMES_WITH_PAGE) return;
    this.copyStale();
    const patches = this.patches.splice(0);
    if (patches.length === 0) return;
    this.framesWithPage++;
    this.lastFrameTime = performance.now();
    this.page.paint(transfer({ size: this.displaySize, patches }, buffersOf(patches))).then((buffers) => {
      this.spares.add(buffers);
      this.framesWithPage--;
      this.update();
    });
  }

  setCursor(picture: Picture, hotSpot: Point): void {
    this.page.setCursor(picture, hotSpot);
  }

  setFullScreen(isFull: boolean): void {
    this.page.setFullScreen(isFull);
  }

  beep(): void {
    this.page.beep();
  }

  private collectDamage(): void {
    const damage = this.vm && takeDamage(this.vm);
    if (!damage) return;
    this.activity++;
    if (!this.isDeferring) this.stale = union(this.stale, damage);
  }

  private copyStale(): void {
    const { stale } = this;
    this.stale = undefined;
    if (stale) this.copy(stale);
  }

  private copy(wanted: Rectangle): void {
    const { vm } = this;
    if (!vm) return;
    const bounds = intersection(displayBounds(vm), { left: 0, top: 0, right: LARGEST_SIDE, bottom: LARGEST_SIDE });
    const isResized = bounds.right !== this.displaySize.x || bounds.bottom !== this.displaySize.y;
    const area = isResized ? bounds : intersection(wanted, bounds);
    const picture = this.pictureOf(vm, area);
    if (!picture) return;
    this.displaySize = { x: bounds.right, y: bounds.bottom };
    const earlier = isResized ? [] : this.patches;
    this.patches = earlier.filter((patch) => !covers(area, patch.area));
    this.spares.add(buffersOf(earlier.filter((patch) => covers(area, patch.area))));
    const pixels = this.patches.reduce((sum, { picture }) => sum + picture.width * picture.height, 0);
    if (pixels > MOST_DISPLAYS_WAITING * bounds.right * bounds.bottom || earlier.length > MOST_PATCHES_WAITING) {
      for (const patch of this.patches.splice(0)) this.stale = union(this.stale, patch.area);
    }
    this.patches.push({ area, picture });
  }

  private pictureOf(vm: Vm, area: Rectangle): Picture | undefined {
    const [width, height] = [area.right - area.left, area.bottom - area.top];
    if (width <= 0 || height <= 0) return undefined;
    const data = this.spares.take(width * height * 4);
    const rows = Math.ceil(BAND_PIXELS / width);
    for (let top = area.top; top < area.bottom; top += rows) {
      const band = displayPicture(vm, { ...area, top, bottom: Math.min(top + rows, area.bottom) });
      if (!band) return undefined;
      data.set(band.data, (top - area.top) * width * 4);
    }
    return { width, height, data };
  }
}
