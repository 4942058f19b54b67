// <wasmtalk-image src="...">: a canvas that runs an image while it is in a page, with a progress bar, messages in
// words, and keyboard buttons for tablets.

import styles from "./element.css?inline";
import type { Progress, RunningImage, RunOptions } from "./options.js";
import { button, describeSize, element, sentence } from "./page/dom.js";
import { run } from "./run.js";

const MOST_NOTICES = 3;

export class ImageElement extends HTMLElement {
  static readonly observedAttributes = ["src"];
  /** More options for `run`. They win over the attributes, and count from the next start. */
  options: RunOptions = {};
  /** Set while the image runs. The events `start`, `quit` and `error` tell of changes. */
  image: RunningImage | undefined;

  private readonly canvas = element("canvas", { width: 800, height: 600 });
  private readonly status = element("div", { className: "status", role: "status", hidden: true });
  private readonly notices = element("div", { className: "notices", role: "alert" });
  private readonly downloads = new Map<string, HTMLElement>();
  private current: { src: string; stopper: AbortController } | undefined;
  /** Each run waits until the one before it has let go of the canvas and the store. */
  private runs: Promise<void> = Promise.resolve();

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    const touchButtons = element(
      "div",
      // Taking the focus would close the on-screen keyboard.
      { className: "touch", onmousedown: (event) => event.preventDefault() },
      button("⌘", () => this.image?.holdCommandKey(), { ariaLabel: "Command key" }),
      button("⌨", () => this.image?.toggleKeyboard(), { ariaLabel: "Keyboard" }),
    );
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.canvas, touchButtons, this.status, this.notices);
  }

  connectedCallback(): void {
    this.followSource();
  }

  disconnectedCallback(): void {
    this.followSource();
  }

  attributeChangedCallback(): void {
    this.followSource();
  }

  /** A moment later, so that moving the element within its page does not restart the image. */
  private followSource(): void {
    queueMicrotask(() => {
      const src = (this.isConnected && this.getAttribute("src")) || undefined;
      if (src !== this.current?.src) this.restart(src);
    });
  }

  private restart(src: string | undefined): void {
    this.current?.stopper.abort();
    this.current = src === undefined ? undefined : { src, stopper: new AbortController() };
    const { current } = this;
    if (current) this.runs = this.runs.then(() => this.runToEnd(current.src, current.stopper.signal));
  }

  private async runToEnd(src: string, signal: AbortSignal): Promise<void> {
    const end = (text: string, event: Event): void => {
      this.showStatus(
        element("p", {}, text),
        button("Start again", () => this.restart(src)),
      );
      this.dispatchEvent(event);
    };
    this.notices.replaceChildren();
    this.showStatus(element("progress"), element("p", {}, "Loading…"));
    try {
      this.image = await run(src, this.canvas, {
        ...this.attributeOptions(),
        frame: this,
        onProgress: (progress) => this.showProgress(progress),
        onNotice: (text) => this.showNotice(sentence(text)),
        ...this.options,
        signal,
      });
      this.status.hidden = true;
      if (this.hasAttribute("autofocus")) this.image.focus();
      this.dispatchEvent(new Event("start"));
      const exitCode = await this.image.finished.finally(() => {
        this.image = undefined;
      });
      const text = exitCode ? `The image has quit with exit code ${exitCode}.` : "The image has quit.";
      if (!signal.aborted) end(text, new CustomEvent("quit", { detail: exitCode }));
    } catch (error) {
      if (!signal.aborted) end(sentence(error), new ErrorEvent("error", { error, message: sentence(error) }));
    }
  }

  private attributeOptions(): RunOptions {
    const text = (name: string): string | undefined => this.getAttribute(name) ?? undefined;
    const words = (name: string): string[] | undefined => text(name)?.match(/\S+/g) ?? undefined;
    const [, width, height] = /^(\d+)x(\d+)$/.exec(text("size") ?? "") ?? [];
    return {
      files: words("files"),
      args: words("args"),
      root: text("root"),
      store: text("store") === "none" ? false : text("store"),
      size: width ? { width: Number(width), height: Number(height) } : undefined,
      hiDpi: this.hasAttribute("hidpi") ? text("hidpi") !== "off" : undefined,
      swapButtons: this.hasAttribute("swap-buttons"),
      js: this.hasAttribute("js") ? globalThis : undefined,
    };
  }

  private showStatus(...children: Node[]): void {
    this.status.replaceChildren(...children);
    this.status.hidden = false;
  }

  /** What a running image fetches is shown beside it, and not over it. */
  private showProgress({ name, loaded, total, isDone }: Progress): void {
    const bar = element("progress", total ? { max: total, value: loaded } : {});
    const label = element("p", {}, `${name}: ${describeSize(loaded)}${total ? ` of ${describeSize(total)}` : ""}`);
    if (!this.image) this.showStatus(bar, label);
    this.downloads.get(name)?.remove();
    this.downloads.delete(name);
    if (isDone || !this.image) return;
    this.downloads.set(name, this.notices.appendChild(element("div", { ariaHidden: "true" }, label, bar)));
  }

  private showNotice(text: string): void {
    const notice: HTMLElement = element(
      "div",
      {},
      element("p", {}, text),
      button("OK", () => notice.remove()),
    );
    const others = [...this.notices.children].filter((each) => each.textContent !== notice.textContent);
    this.notices.replaceChildren(...others.slice(1 - MOST_NOTICES), notice);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "wasmtalk-image": ImageElement;
  }
}
