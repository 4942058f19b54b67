// The keyboard and the clipboard, through an invisible text field. Keys that type nothing, and shortcuts, are taken
// from their key events. Text is taken from what the browser would insert, so dead keys, input methods and
// on-screen keyboards all work.

import { EventType, Modifier, Press } from "../../platform/platform.js";
import { type Devices, modifiersOf } from "./devices.js";

const NAMED_KEYS: Record<string, number> = {
  Home: 1,
  End: 4,
  Insert: 5,
  Backspace: 8,
  Tab: 9,
  PageUp: 11,
  PageDown: 12,
  Enter: 13,
  Escape: 27,
  ArrowLeft: 28,
  ArrowRight: 29,
  ArrowUp: 30,
  ArrowDown: 31,
  Delete: 127,
};
/** What on-screen keyboards send in place of keys. */
const EDITS: Record<string, string> = { insertLineBreak: "\r", insertParagraph: "\r", deleteContentBackward: "\b" };
const SHORTCUT = Modifier.Command | Modifier.Control;
/** Android offers Backspace only where there is something to delete. */
const FILLER = " ";
/** The `keyCode` of a key that belongs to an input method. */
const COMPOSING = 229;
const PERIOD = ".".charCodeAt(0);
const PASTE_MILLISECONDS = 2000;
/** Under 16 pixels, iOS zooms in on a focused field. */
const INVISIBLE = `position: fixed; left: 0; top: 0; width: 1px; height: 1px; padding: 0; border: 0; opacity: 0;
  font-size: 16px; resize: none; pointer-events: none`;

function keyOf({ key }: KeyboardEvent): number | undefined {
  if (Object.hasOwn(NAMED_KEYS, key)) return NAMED_KEYS[key];
  return [...key].length === 1 ? key.codePointAt(0) : undefined;
}

export class Keyboard {
  readonly field = document.createElement("textarea");
  holdsCommand = false;
  /** The keys that are down, by their physical code. */
  private readonly down = new Map<string, number>();
  /** The key whose text the browser is about to insert. */
  private typing: { key: number; modifiers: number } | undefined;
  private clipboardText = "";
  private pastedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly devices: Devices) {
    const { field } = this;
    const attributes = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
    for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
    Object.assign(field, { inputMode: "none", ariaLabel: "Smalltalk; Shift+Escape leaves it" });
    field.style.cssText = INVISIBLE;
    devices.canvas.after(field);
    this.refill();
    devices.on(devices.canvas, "pointerdown", ({ clientX, clientY }) => {
      // An input method shows its window at the field.
      Object.assign(field.style, { left: `${clientX}px`, top: `${clientY}px` });
      this.focus();
    });
    devices.on(field, "keydown", (event) => this.keyDown(event));
    devices.on(field, "keyup", (event) => this.keyUp(event));
    devices.on(field, "beforeinput", (event) => this.insert(event));
    devices.on(field, "compositionend", ({ data }) => {
      this.type(data);
      this.refill();
    });
    devices.on(field, "paste", (event) => this.paste(event));
    devices.on(field, "blur", () => {
      this.releaseAll();
      devices.updateMouse({ modifiers: 0 });
    });
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  toggleOnScreen(): void {
    const { field } = this;
    field.inputMode = field.inputMode === "none" ? "text" : "none";
    field.blur();
    this.focus();
  }

  /** The system's clipboard is read only just after the person has done something in this image. */
  async readClipboard(): Promise<string> {
    if (performance.now() - this.pastedAt > PASTE_MILLISECONDS && this.isInUse) {
      this.clipboardText = await navigator.clipboard.readText().catch(() => this.clipboardText);
    }
    return this.clipboardText;
  }

  writeClipboard(text: string): void {
    this.clipboardText = text;
    if (this.isInUse) navigator.clipboard.writeText(text).catch(() => {});
  }

  private get isInUse(): boolean {
    return "clipboard" in navigator && navigator.userActivation.isActive && this.field.matches(":focus");
  }

  private refill(): void {
    this.field.value = FILLER;
  }

  private send(press: Press, key: number, modifiers: number): void {
    this.devices.send({ type: EventType.Keyboard, press, key, modifiers });
  }

  private sendCharacter(key: number, modifiers: number): void {
    this.send(Press.Character, key, modifiers | (this.holdsCommand ? Modifier.Command : 0));
    this.holdsCommand = false;
  }

  private keyDown(event: KeyboardEvent): void {
    let modifiers = modifiersOf(event);
    this.devices.updateMouse({ modifiers });
    this.typing = undefined;
    const key = keyOf(event);
    if (key === undefined || event.isComposing || event.keyCode === COMPOSING) return;
    if (event.key === "Escape" && event.shiftKey) {
      this.field.blur();
      return;
    }
    // The paste event follows, and brings the text with it.
    if (event.key === "v" && (event.ctrlKey || event.metaKey) && !event.altKey) return;
    if (key === PERIOD && modifiers === Modifier.Control) modifiers = Modifier.Command;
    this.down.set(event.code, key);
    this.send(Press.Down, key, modifiers);
    if (modifiers & SHORTCUT || Object.hasOwn(NAMED_KEYS, event.key)) {
      event.preventDefault();
      this.sendCharacter(key, modifiers);
    } else this.typing = { key, modifiers: modifiers & ~Modifier.Option };
  }

  private keyUp(event: KeyboardEvent): void {
    const [key, modifiers] = [this.down.get(event.code), modifiersOf(event)];
    this.down.delete(event.code);
    if (key !== undefined) this.send(Press.Up, key, modifiers);
    // macOS does not say when a key comes up while Command is down, and Firefox opens its menus on Alt.
    if (event.key === "Meta") this.releaseAll();
    if (event.key === "Alt") event.preventDefault();
    this.devices.updateMouse({ modifiers });
  }

  private releaseAll(): void {
    for (const key of this.down.values()) this.send(Press.Up, key, 0);
    this.down.clear();
  }

  private insert(event: InputEvent): void {
    if (event.isComposing || /Composition/.test(event.inputType)) return;
    event.preventDefault();
    this.type(EDITS[event.inputType] ?? event.data ?? "");
  }

  private type(text: string): void {
    for (const character of text.normalize().replace(/\r?\n/g, "\r")) {
      const key = character.codePointAt(0) ?? 0;
      if (this.typing) this.sendCharacter(key, this.typing.modifiers);
      else this.tap(key, 0);
      this.typing = undefined;
    }
  }

  private tap(key: number, modifiers: number): void {
    this.send(Press.Down, key, modifiers);
    this.sendCharacter(key, modifiers);
    this.send(Press.Up, key, modifiers);
  }

  private paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.clipboardText = event.clipboardData?.getData("text/plain") ?? "";
    this.pastedAt = performance.now();
    this.tap("v".charCodeAt(0), Modifier.Command);
  }
}
