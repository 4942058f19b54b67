// The mouse, a pen, the wheel and fingers. One finger is the left button; a tap with two is the right and with three
// the middle, and dragging two scrolls.

import { Button, EventType, type Point } from "../../platform/platform.js";
import { type Devices, modifiersOf } from "./devices.js";

/** For each `deltaMode`: a notch is 120 units, and about 100 pixels or 3 lines. */
const WHEEL_UNITS = [1.2, 40, 1200];
/** How long a finger waits to learn whether more are coming. */
const GATHERING_MILLISECONDS = 90;
const TAP_SLACK_PIXELS = 8;
const SCROLL_UNITS_PER_PIXEL = 4;

type Buttons = [left: Button, right: Button, middle: Button];

/** As on the native Unix VM. Recent images exchange the last two themselves, to have their menu on the right. */
export function buttonsFor({ swapButtons = false }): Buttons {
  return swapButtons ? [Button.Red, Button.Yellow, Button.Blue] : [Button.Red, Button.Blue, Button.Yellow];
}

export function listenToMouse(devices: Devices, colours: Buttons): void {
  const { canvas } = devices;

  function update(event: PointerEvent): void {
    if (event.pointerType === "touch") return;
    const buttons = colours.reduce((sum, colour, bit) => (event.buttons & (1 << bit) ? sum | colour : sum), 0);
    // Images expect the mouse to have arrived before a button changes.
    devices.updateMouse({ ...devices.pointOf(event), modifiers: modifiersOf(event) });
    // A drag that began elsewhere on the page is not the image's.
    if (event.type === "pointerdown" || devices.mouse.buttons !== 0) devices.updateMouse({ buttons });
  }

  devices.on(canvas, "pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    update(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) devices.on(canvas, type, update);
  // On Linux, releasing the middle button would paste.
  for (const type of ["mousedown", "mouseup", "contextmenu", "auxclick"] as const) {
    devices.on(canvas, type, (event) => event.preventDefault());
  }
  devices.on(canvas, "wheel", (event) => {
    // A pinch arrives as the wheel with Control, and zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    const units = WHEEL_UNITS[event.deltaMode];
    const [x, y] = [Math.round(event.deltaX * units), Math.round(-event.deltaY * units)];
    devices.send({ type: EventType.Wheel, x, y, modifiers: modifiersOf(event) });
  });
}

interface Gesture {
  /** The pointer id of the first finger, which leads. */
  leader: number;
  start: Point;
  last: Point;
  fingers: number;
  state: "gathering" | "pressing" | "scrolling";
  timer: ReturnType<typeof setTimeout>;
}

export function listenToTouch(devices: Devices, colours: Buttons): void {
  let gesture: Gesture | undefined;
  const onTouch = (
    type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel",
    listener: (event: PointerEvent) => void,
  ) => devices.on(devices.canvas, type, (event) => event.pointerType === "touch" && listener(event));

  function commit(current: Gesture): void {
    clearTimeout(current.timer);
    current.state = current.fingers === 1 ? "pressing" : "scrolling";
    if (current.state === "pressing") devices.updateMouse({ buttons: Button.Red });
  }

  onTouch("pointerdown", (event) => {
    if (gesture) {
      if (gesture.state === "gathering") gesture.fingers++;
      return;
    }
    const start = devices.pointOf(event);
    const timer = setTimeout(() => gesture?.fingers === 1 && commit(gesture), GATHERING_MILLISECONDS);
    gesture = { leader: event.pointerId, start, last: start, fingers: 1, state: "gathering", timer };
    devices.updateMouse(start);
  });

  onTouch("pointermove", (event) => {
    if (gesture?.leader !== event.pointerId) return;
    const [point, { start, last }] = [devices.pointOf(event), gesture];
    if (gesture.state === "gathering") {
      if (Math.hypot(point.x - start.x, point.y - start.y) < TAP_SLACK_PIXELS) return;
      commit(gesture);
    }
    gesture.last = point;
    if (gesture.state === "pressing") return devices.updateMouse(point);
    const [x, y] = [last.x - point.x, point.y - last.y].map((pixels) => pixels * SCROLL_UNITS_PER_PIXEL);
    devices.send({ type: EventType.Wheel, x, y, modifiers: 0 });
  });

  function lift(event: PointerEvent): void {
    if (gesture?.leader !== event.pointerId) return;
    clearTimeout(gesture.timer);
    if (gesture.state === "gathering" && event.type === "pointerup") {
      devices.updateMouse({ buttons: colours[Math.min(gesture.fingers, colours.length) - 1] });
    }
    devices.updateMouse({ buttons: 0 });
    gesture = undefined;
  }
  onTouch("pointerup", lift);
  onTouch("pointercancel", lift);
}
