import { expect, test } from "vitest";
import { Button, EventType, Modifier, Press } from "../../host/platform/platform.js";
import { InputQueue } from "../../host/plugins/input-queue.js";

function newQueue({ usesEvents = false, sendsWheelEvents = false } = {}) {
  const host = { now: 0, interrupts: 0 };
  const queue = new InputQueue({
    time: () => host.now,
    sendsWheelEvents: () => sendsWheelEvents,
    interrupt: () => host.interrupts++,
  });
  queue.usesEvents = usesEvents;
  const mouse = (x, buttons = 0) => queue.add({ type: EventType.Mouse, x, y: 0, buttons, modifiers: 0 });
  const type = (character, modifiers = 0) =>
    queue.add({ type: EventType.Keyboard, press: Press.Character, key: character.codePointAt(0), modifiers });
  return { queue, host, mouse, type };
}

test("a polling image sees a click that was over before it looked, and where it began", () => {
  const { queue, host, mouse } = newQueue();
  mouse(10);
  mouse(10, Button.Red);
  mouse(20, Button.Red);
  mouse(20);
  const seen = new Set();
  for (; host.now < 1000; host.now += 10) seen.add(`${queue.pollMouse().x} ${queue.pollMouse().buttons}`);
  expect([...seen]).toEqual(["10 0", "10 4", "20 4", "20 0"]);
});

test("movements that the image has not taken are merged, but no change of the buttons is", () => {
  const { queue, mouse } = newQueue({ usesEvents: true });
  for (const x of [1, 2, 3]) mouse(x);
  for (const x of [3, 4, 5]) mouse(x, Button.Red);
  expect(queue.events.map((event) => event[2])).toEqual([3, 3, 5]);
});

test("a key has its Mac Roman code and its code point", () => {
  const { queue, type } = newQueue();
  type("é");
  type("ж");
  type("c", Modifier.Control);
  expect(queue.events.map((event) => [event[2], event[5]])).toEqual([
    [0x8e, 0xe9],
    [0, 0x436],
    [3, 99],
  ]);
  expect(queue.keystrokes).toEqual([0x8e, (Modifier.Control << 8) | 3]);
});

test.each([
  [false, 1],
  [true, 0],
])("with events %s, the VM acts on the interrupt key %i times", (usesEvents, count) => {
  const { queue, host, type } = newQueue({ usesEvents });
  type(".", Modifier.Command);
  expect([host.interrupts, queue.keystrokes, queue.events.length]).toEqual([count, [], 1]);
});

test("the wheel is an event for images that ask for that, and an arrow key a notch for the others", () => {
  const [modern, classic] = [newQueue({ sendsWheelEvents: true }).queue, newQueue().queue];
  for (const queue of [modern, classic]) {
    for (const y of [-100, -100]) queue.add({ type: EventType.Wheel, x: 0, y, modifiers: 0 });
  }
  expect(modern.events.map((event) => [event[0], event[3]])).toEqual([
    [7, -100],
    [7, -100],
  ]);
  expect(classic.keystrokes).toEqual([(15 << 8) | 31]);
});

test("a polling image sees the modifiers of a keystroke until it has taken it", () => {
  const { queue, type } = newQueue();
  type("d", Modifier.Command);
  expect(queue.pollMouse().modifiers).toBe(Modifier.Command);
  queue.keystrokes.shift();
  expect(queue.pollMouse().modifiers).toBe(0);
});
