import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer } from "../../host/browser/machine/pacer.js";
import { Button, EventType } from "../../host/platform/platform.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function newPacer() {
  let activity = 0;
  const pacer = new Pacer({ activity: () => activity, endSlice() {}, afterTurn() {} });
  return {
    move: (buttons) => pacer.noteEvent({ type: EventType.Mouse, x: 0, y: 0, buttons, modifiers: 0 }),
    draw: () => activity++,
    poll() {
      pacer.polledInVain();
      return pacer.dueEvent();
    },
  };
}

test("an image that has drawn one position of a drag waits for the next, but not for ever", async () => {
  const { move, draw, poll } = newPacer();
  for (const end of [() => move(Button.Red), () => vi.advanceTimersByTime(25)]) {
    move(Button.Red);
    draw();
    expect(poll()).toBeUndefined();
    draw();
    const waiting = poll();
    expect(waiting).toBeInstanceOf(Promise);
    end();
    await waiting;
  }
  draw();
  expect(poll()).toBeUndefined();
});

test("nothing waits for a mouse that has no button down", () => {
  const { move, draw, poll } = newPacer();
  move(0);
  poll();
  draw();
  expect(poll()).toBeUndefined();
});
