// Sends the page what has changed on the Display form, one frame at a time: while the page is busy or hidden the
// changes only add up. A frame that the image is still drawing is held back, so that nothing flickers.

import { transfer } from "comlink";
import type { Picture, Point, Rectangle, Screen } from "../../platform/platform.js";
import { displayBounds, displayPicture, takeDamage } from "../../plugins/display.js";
import type { Vm } from "../../vm/vm.js";
import type { PageCalls, Settings, Viewport } from "../protocol.js";

/** An image that never finishes a frame is shown all the same. */
const LONGEST_HOLD_MILLISECONDS = 100;
/** Browsers refuse larger canvases. */
const LARGEST_SIDE = 8192;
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

export class PageScreen implements Screen {
  /** Set while the VM can be shown. */
  vm: Vm | undefined;
  viewport: Viewport;
  /** Counts the times that the image has drawn. */
  activity = 0;
  private isHiDpi: boolean | undefined;
  private wanted: Rectangle | undefined;
  /** Drawn while updates were deferred, and not yet asked to be shown. */
  private unfinished: Rectangle | undefined;
  private isDeferring = false;
  private isPageBusy = false;
  private holdTimer: ReturnType<typeof setTimeout> | undefined;
  private shownSize: Point = { x: 0, y: 0 };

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

  show(area = EVERYTHING): void {
    this.wanted = union(this.wanted, union(area, this.unfinished));
    this.unfinished = undefined;
    this.activity++;
  }

  setDeferring(isDeferring: boolean): void {
    this.isDeferring = isDeferring;
  }

  present(): void {
    if (this.unfinished) this.show(this.unfinished);
    this.send();
  }

  /** Call whenever the VM has paused. */
  update(): void {
    const damage = this.vm && takeDamage(this.vm);
    if (damage && this.isDeferring) this.unfinished = union(this.unfinished, damage);
    else if (damage) this.show(damage);
    if (!this.unfinished) this.send();
    else if (this.wanted) this.holdTimer ??= setTimeout(() => this.stopHolding(), LONGEST_HOLD_MILLISECONDS);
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

  private stopHolding(): void {
    this.holdTimer = undefined;
    this.present();
  }

  private send(): void {
    const { vm, wanted } = this;
    if (!vm || !wanted || this.isPageBusy) return;
    clearTimeout(this.holdTimer);
    this.holdTimer = undefined;
    this.wanted = undefined;
    const largest = { ...EVERYTHING, right: LARGEST_SIDE, bottom: LARGEST_SIDE };
    const bounds = combine(displayBounds(vm), largest, Math.max, Math.min);
    const size = { x: bounds.right, y: bounds.bottom };
    const isResized = size.x !== this.shownSize.x || size.y !== this.shownSize.y;
    const area = isResized ? bounds : combine(wanted, bounds, Math.max, Math.min);
    const view = displayPicture(vm, area);
    if (!view) return;
    this.shownSize = size;
    this.isPageBusy = true;
    const picture = { ...view, data: view.data.slice() };
    const frame = { size, origin: { x: area.left, y: area.top }, picture };
    this.page.paint(transfer(frame, [picture.data.buffer])).then(() => {
      this.isPageBusy = false;
      this.update();
    });
  }
}
