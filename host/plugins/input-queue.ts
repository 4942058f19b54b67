// What the person has done and the image has not yet seen, in both forms that images ask for: a queue of events,
// and the classic state of the mouse with a buffer of keystrokes.

import { type DeviceEvent, EventType, Modifier, type MouseState, Press } from "../platform/platform.js";

/** The eight integers that an image reads an event as. */
export type EventFields = [EventType, time: number, number, number, number, number, number, window: number];

export interface InputHost {
  /** The image's millisecond clock. */
  time(): number;
  sendsWheelEvents(): boolean;
  interrupt(): void;
}

/** An image that reads only one of the two forms must not fill memory with the other. */
const MOST_WAITING = 8192;
/** A polling image looks at the buttons several times before it acts on them, so each change lasts this long. */
const HOLD_MILLISECONDS = 50;
const MOST_HELD_STATES = 8;
const WHEEL_NOTCH = 120;
const [ARROW_UP, ARROW_DOWN] = [30, 31];
const EVERY_MODIFIER = Modifier.Shift | Modifier.Control | Modifier.Option | Modifier.Command;

let macRomanHighHalf: string | undefined;

/** The one-byte code of a key, as on X11: Mac Roman, and a control character for a letter with Control. */
function classicCode(key: number, modifiers: number): number {
  if (modifiers & Modifier.Control && /[a-z]/i.test(String.fromCodePoint(key))) return key & 31;
  if (key < 128) return key;
  macRomanHighHalf ??= new TextDecoder("macintosh").decode(Uint8Array.from({ length: 128 }, (_, at) => 128 + at));
  const index = macRomanHighHalf.indexOf(String.fromCodePoint(key));
  return index < 0 ? 0 : 128 + index;
}

function enqueue<T>(queue: T[], item: T): void {
  if (queue.push(item) > MOST_WAITING) queue.shift();
}

export class InputQueue {
  /** Set once the image has a semaphore for events. It then gets no keystrokes, and finds the interrupt key itself. */
  usesEvents = false;
  interruptKeystroke = (Modifier.Command << 8) | ".".charCodeAt(0);
  readonly events: EventFields[] = [];
  /** The character in the low byte, and modifiers above. */
  readonly keystrokes: number[] = [];
  /** From the one that polling sees now to the latest. */
  private states: MouseState[] = [{ x: 0, y: 0, buttons: 0, modifiers: 0 }];
  private seenSince: number | undefined;
  private lastEventMoved = false;
  private wheelTravel = 0;

  constructor(private readonly host: InputHost) {}

  get hasUnseenMouse(): boolean {
    return this.states.length > 1;
  }

  add(event: DeviceEvent): void {
    if (event.type === EventType.Mouse) this.addMouse(event);
    else if (event.type === EventType.Keyboard) this.addKey(event.press, event.key, event.modifiers);
    else if (event.type === EventType.Wheel) this.addWheel(event.x, event.y, event.modifiers);
    else this.addEvent(EventType.Drop, event.drag, event.x, event.y, event.modifiers, event.paths.length);
  }

  /** No click is too short to be seen here. Classic editors also look here for the modifiers of the next keystroke. */
  pollMouse(): MouseState {
    const now = this.host.time();
    if (this.hasUnseenMouse && Math.abs(now - (this.seenSince ?? now)) >= HOLD_MILLISECONDS) {
      this.states.shift();
      this.seenSince = now;
    }
    this.seenSince ??= now;
    const [[state], [keystroke]] = [this.states, this.keystrokes];
    return keystroke === undefined || state.buttons !== 0 ? state : { ...state, modifiers: keystroke >> 8 };
  }

  private get latest(): MouseState {
    return this.states[this.states.length - 1];
  }

  private addEvent(type: EventType, a: number, b: number, c: number, d: number, e = 0): void {
    enqueue<EventFields>(this.events, [type, this.host.time(), a, b, c, d, e, 1]);
    this.lastEventMoved = false;
  }

  private addMouse(state: MouseState): void {
    const { x, y, buttons, modifiers } = state;
    const onlyMoved = buttons === this.latest.buttons && modifiers === this.latest.modifiers;
    // An image that takes one event for each frame, and draws slowly, would fall ever further behind the mouse.
    if (onlyMoved && this.lastEventMoved) this.events.pop();
    this.addEvent(EventType.Mouse, x, y, buttons, modifiers);
    this.lastEventMoved = onlyMoved;

    const before = this.states.at(-2);
    const isUnseenChange = before !== undefined && before.buttons !== this.latest.buttons;
    if (this.usesEvents) this.states = [state];
    else if (buttons === this.latest.buttons && !isUnseenChange) this.states[this.states.length - 1] = state;
    else if (this.states.push(state) > MOST_HELD_STATES) this.states.shift();
  }

  private addKey(press: Press, key: number, modifiers: number): void {
    const code = classicCode(key, modifiers);
    this.addEvent(EventType.Keyboard, code, press, modifiers, key);
    if (this.usesEvents || press !== Press.Character || code === 0) return;
    const keystroke = (modifiers << 8) | code;
    if (keystroke === this.interruptKeystroke) this.host.interrupt();
    else enqueue(this.keystrokes, keystroke);
  }

  /** Images from before wheel events take an arrow key with every modifier as one notch. */
  private addWheel(x: number, y: number, modifiers: number): void {
    if (this.host.sendsWheelEvents()) {
      this.addEvent(EventType.Wheel, x, y, this.latest.buttons, modifiers);
      return;
    }
    for (this.wheelTravel += y; Math.abs(this.wheelTravel) >= WHEEL_NOTCH;) {
      const key = this.wheelTravel > 0 ? ARROW_UP : ARROW_DOWN;
      this.wheelTravel -= Math.sign(this.wheelTravel) * WHEEL_NOTCH;
      for (const press of [Press.Down, Press.Character, Press.Up]) this.addKey(press, key, EVERY_MODIFIER);
      // Or the image would go on thinking that those modifiers are down.
      this.addEvent(EventType.Mouse, this.latest.x, this.latest.y, this.latest.buttons, modifiers);
    }
  }
}
