// A VM's clipboard, in UTF-8: the platform's if it has one. Other programs' lines end in carriage returns, as images
// expect; an image's own text comes back unchanged.

import type { Clipboard } from "../platform/platform.js";
import type { PrimitiveCall } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

class ImageClipboard {
  private own: Uint8Array = new Uint8Array();

  constructor(private readonly shared: Clipboard | undefined) {}

  read(call: PrimitiveCall): Uint8Array {
    const { shared } = this;
    const text = shared && withLineFeeds(call.awaited(() => shared.read()));
    if (text === undefined || text === this.ownText) return this.own;
    return new TextEncoder().encode(text.replaceAll("\n", "\r"));
  }

  /** The clipboard now owns the bytes. */
  write(bytes: Uint8Array): void {
    this.own = bytes;
    this.shared?.write(this.ownText);
  }

  private get ownText(): string {
    return withLineFeeds(new TextDecoder().decode(this.own));
  }
}

const clipboards = new WeakMap<Vm, ImageClipboard>();

export function clipboardOf(vm: Vm): ImageClipboard {
  const clipboard = clipboards.get(vm) ?? new ImageClipboard(vm.platform.clipboard);
  clipboards.set(vm, clipboard);
  return clipboard;
}
