// Ctrl-C and the other signals that end the command do so at once, wherever it is: every write has gone straight
// to its file. Only a save holds them off, so that it leaves no temporary file and no image without its changes.

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let holds = 0;

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, raiseAgain);
}

/** Unless the REPL is listening too. */
function raiseAgain(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  stopListening();
  process.kill(process.pid, signal);
}

function release(): void {
  if (--holds === 0) stopListening();
}

export function withoutInterrupts(action: () => void): void {
  if (holds++ === 0) for (const signal of SIGNALS) process.on(signal, raiseAgain);
  try {
    action();
  } finally {
    // Node hears of a signal when it next polls, which it has done by the second immediate.
    setImmediate(() => setImmediate(release));
  }
}
