// What a page and a worker both have: a clock, timers and the console.

import {
  type Cancel,
  EPOCH_SECONDS,
  type OutputStream,
  type Platform,
  wallClockShiftFrom,
} from "../platform/platform.js";

const LONGEST_TIMER = 2 ** 31 - 1;
const CLOCK_ORIGIN = (Date.now() + EPOCH_SECONDS * 1000 - performance.now()) * 1000;

/** Messages to oneself are not clamped as timers are. They arrive in the order in which they were sent. */
const nextTurns: { callback?: () => void }[] = [];
let channel: MessageChannel | undefined;

function onNextTurn(callback: () => void): Cancel {
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => nextTurns.shift()?.callback?.();
  }
  const turn: { callback?: () => void } = { callback };
  nextTurns.push(turn);
  channel.port2.postMessage(null);
  return () => {
    turn.callback = undefined;
  };
}

/** Hands on the text of the bytes as it comes. */
export function textOutput(write: (text: string) => void): OutputStream {
  const decoder = new TextDecoder();
  return { write: (bytes) => write(decoder.decode(bytes, { stream: true })) };
}

/** Gathers text into whole lines, which is all that a console takes. */
function byLines(writeLine: (line: string) => void): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const lines = (unfinished + text).split(/\r\n?|\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) writeLine(line);
  };
}

export function consoleOutput(stream: "stdout" | "stderr"): (text: string) => void {
  return byLines((line) => (stream === "stdout" ? console.log(line) : console.error(line)));
}

export const browserPlatform: Omit<Platform, "core" | "files"> = {
  now: () => Math.floor(CLOCK_ORIGIN + performance.now() * 1000),
  wallClockShift: () => wallClockShiftFrom(browserPlatform.now()),
  schedule(callback, { milliseconds }) {
    if (milliseconds === 0) return onNextTurn(callback);
    const timer = setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER));
    return () => clearTimeout(timer);
  },
  environment: {},
  stdout: textOutput(consoleOutput("stdout")),
  stderr: textOutput(consoleOutput("stderr")),
};
