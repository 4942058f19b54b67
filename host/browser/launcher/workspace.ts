// A workspace on the built-in image, which starts when it is first used. It runs only what the person evaluates,
// and so may have the page.

import { boot, type Smalltalk, SmalltalkError } from "wasmtalk";
import { button } from "../page/dom.js";
import { EXAMPLES } from "./examples.js";
import { appendToLog, part } from "./page.js";

export function setUpWorkspace(): void {
  const [source, transcript] = [part<HTMLTextAreaElement>("source"), part("transcript")];
  const [evaluateButton, stopButton] = ["evaluate", "interrupt"].map((id) => part<HTMLButtonElement>(id));
  const showProblem = (text: string): void => appendToLog(transcript, text, "problem");
  let smalltalk: Smalltalk | undefined;
  let compiler: unknown;

  async function print(text: string, signal: AbortSignal): Promise<string> {
    smalltalk ??= await boot({ js: window, stdout: (text) => appendToLog(transcript, text), stderr: showProblem });
    // A Compiler keeps the variables that it has seen assigned.
    compiler ??= smalltalk.evaluate("Compiler new");
    return smalltalk.evaluateAsync("(compiler evaluate: text) printString", { compiler, text }, { signal });
  }

  async function evaluate(): Promise<void> {
    if (evaluateButton.disabled) return;
    const stopper = new AbortController();
    stopButton.onclick = () => stopper.abort(new Error("Stopped."));
    [evaluateButton.disabled, stopButton.disabled] = [true, false];
    transcript.replaceChildren();
    try {
      const text = source.value.slice(source.selectionStart, source.selectionEnd) || source.value;
      appendToLog(transcript, await print(text, stopper.signal), "result");
    } catch (error) {
      const stack = error instanceof SmalltalkError ? error.smalltalkStack : "";
      appendToLog(transcript, `${(error as Error).message}\n${stack}`, "result problem");
      if (/^(ImageQuit|VmFault)$/.test((error as Error).name)) smalltalk = compiler = undefined;
    } finally {
      [evaluateButton.disabled, stopButton.disabled] = [false, true];
    }
  }

  function choose(text: string): void {
    source.value = text;
  }
  part("examples").append(...Object.entries(EXAMPLES).map(([name, text]) => button(name, () => choose(text))));
  source.value ||= EXAMPLES.Numbers;
  evaluateButton.onclick = evaluate;
  source.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) evaluate();
  };
}
