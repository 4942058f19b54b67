// The canvas. Its bitmap has the size of the image's Display form, and its box the size that the page gives it;
// the image is told the size of the box, and until it follows suit its picture is scaled to fit.

import type { Picture, Point } from "../../platform/platform.js";
import type { Frame, Viewport } from "../protocol.js";

const FILLING = "position: fixed; inset: 0; width: 100%; height: 100%; z-index: 2147483647; background: black";

function imageDataOf({ width, height, data }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, 0, data.length), width, height);
}

export class Display {
  private readonly context: CanvasRenderingContext2D;
  private readonly observer = new ResizeObserver(() => this.resized());
  private readonly cursors = new Map<string, string>();
  private styleBeforeFilling: string | undefined;
  private lastShown = Promise.resolve();
  private lastViewport: Viewport;
  onResize: ((viewport: Viewport) => void) | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly frame: HTMLElement,
    private readonly signal: AbortSignal,
  ) {
    const context = canvas.getContext("2d", { alpha: true });
    if (!context) throw new Error("the canvas is already in use for something other than 2D drawing");
    this.context = context;
    const { width, height } = canvas;
    const styleBefore = canvas.style.cssText;
    // A box that the page has not sized must not follow the bitmap, or each would keep growing the other.
    Object.assign(canvas.style, {
      contain: "size",
      containIntrinsicSize: `${width}px ${height}px`,
      objectFit: "contain",
      touchAction: "none",
      userSelect: "none",
      webkitUserSelect: "none",
    });
    if (getComputedStyle(canvas).aspectRatio.startsWith("auto")) canvas.style.aspectRatio = `${width} / ${height}`;
    this.lastViewport = { width, height, pixelRatio: devicePixelRatio };
    this.observer.observe(canvas);
    this.watchPixelRatio();
    document.addEventListener("fullscreenchange", () => this.fill(false), { signal });
    signal.addEventListener("abort", () => {
      this.observer.disconnect();
      this.setFullScreen(false);
      canvas.style.cssText = styleBefore;
    });
  }

  /** A hidden canvas keeps the size that it had. */
  get viewport(): Viewport {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width > 0 && height > 0) this.lastViewport = { width, height, pixelRatio: devicePixelRatio };
    return this.lastViewport;
  }

  /** Each frame is painted once the browser has taken the one before, and this answers when it has taken this one. */
  show(frame: Frame): Promise<void> {
    const shown = this.lastShown.then(() => {
      if (!this.signal.aborted) this.paint(frame);
      // The browser takes the canvas just after its animation callbacks.
      return new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
    this.lastShown = shown.catch(() => {});
    return shown;
  }

  private paint({ size, patches }: Frame): void {
    const { canvas } = this;
    if (canvas.width !== size.x || canvas.height !== size.y) {
      Object.assign(canvas, { width: size.x, height: size.y });
      this.chooseSmoothing();
    }
    for (const { area, picture } of patches) this.context.putImageData(imageDataOf(picture), area.left, area.top);
  }

  /** The pixel of the display that a pointer is over, or the nearest. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { width, height } = this.canvas;
    const box = this.canvas.getBoundingClientRect();
    const border = 2 * this.canvas.clientLeft;
    const scale = Math.min((box.width - border) / width, (box.height - border) / height) || 1;
    const along = (fromMiddle: number, side: number): number =>
      Math.max(0, Math.min(side - 1, Math.floor(fromMiddle / scale + side / 2 + 1e-6)));
    return {
      x: along(clientX - (box.left + box.width / 2), width),
      y: along(clientY - (box.top + box.height / 2), height),
    };
  }

  setCursor(picture: Picture, hotSpot: Point): void {
    const key = `${picture.width} ${picture.data}`;
    if (!this.cursors.has(key)) {
      if (this.cursors.size > 64) this.cursors.clear();
      const drawing = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
      drawing.getContext("2d")?.putImageData(imageDataOf(picture), 0, 0);
      this.cursors.set(key, drawing.toDataURL());
    }
    const [x, y] = [Math.min(hotSpot.x, picture.width - 1), Math.min(hotSpot.y, picture.height - 1)];
    this.canvas.style.cursor = `url(${this.cursors.get(key)}) ${Math.max(0, x)} ${Math.max(0, y)}, default`;
  }

  /**
   * The whole document takes the screen and the frame is laid over it, since the field that takes the keyboard
   * would be inert outside a full-screen element. Browsers allow it only just after a click or a key.
   */
  setFullScreen(isFull: boolean): void {
    if (isFull && !document.fullscreenElement && navigator.userActivation.isActive && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().then(
        () => requestAnimationFrame(() => this.fill(true)),
        () => {},
      );
    } else if (!isFull && this.styleBeforeFilling !== undefined) document.exitFullscreen();
  }

  private fill(wantsTo: boolean): void {
    const { style } = this.frame;
    if (wantsTo && document.fullscreenElement) {
      this.styleBeforeFilling ??= style.cssText;
      style.cssText += FILLING;
    } else if (!document.fullscreenElement && this.styleBeforeFilling !== undefined) {
      if (!this.signal.aborted) style.cssText = this.styleBeforeFilling;
      this.styleBeforeFilling = undefined;
    }
  }

  private resized(): void {
    this.chooseSmoothing();
    this.onResize?.(this.viewport);
  }

  /** Pixels stay sharp where each covers a whole number of the device's. */
  private chooseSmoothing(): void {
    const { width, height, pixelRatio } = this.viewport;
    const scale = Math.min(width / this.canvas.width, height / this.canvas.height) * pixelRatio;
    this.canvas.style.imageRendering =
      scale > 0.99 && Math.abs(scale - Math.round(scale)) < 0.01 ? "pixelated" : "auto";
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.resized();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal: this.signal,
    });
  }
}
