// What the handlers of the mouse, touch, keyboard and drops share.

import { type DeviceEvent, EventType, Modifier, type MouseState, type Point } from "../../platform/platform.js";

type WithModifiers = Pick<MouseEvent, "shiftKey" | "ctrlKey" | "altKey" | "metaKey" | "getModifierState">;

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Command is Alt except on Apple's keyboards, as on the native VMs. AltGr only chooses a character. */
export function modifiersOf(event: WithModifiers): number {
  const { shiftKey, ctrlKey, altKey, metaKey } = event;
  const shift = shiftKey ? Modifier.Shift : 0;
  if (!IS_APPLE && (event.getModifierState("AltGraph") || (ctrlKey && altKey))) return shift;
  const alt = IS_APPLE ? Modifier.Option : Modifier.Command;
  return shift | (ctrlKey ? Modifier.Control : 0) | (altKey ? alt : 0) | (metaKey ? Modifier.Command : 0);
}

export class Devices {
  mouse: MouseState = { x: 0, y: 0, buttons: 0, modifiers: 0 };

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly pointOf: (event: { clientX: number; clientY: number }) => Point,
    readonly send: (event: DeviceEvent) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Listens until the image stops. */
  on<K extends keyof HTMLElementEventMap>(
    target: HTMLElement,
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void {
    target.addEventListener(type, listener, { signal: this.signal, passive: false });
  }

  updateMouse(change: Partial<MouseState>): void {
    const [before, after] = [this.mouse, { ...this.mouse, ...change }];
    if ((Object.keys(after) as (keyof MouseState)[]).every((key) => before[key] === after[key])) return;
    this.mouse = after;
    this.send({ type: EventType.Mouse, ...after });
  }
}
