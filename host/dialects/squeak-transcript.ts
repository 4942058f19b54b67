// Copies what Squeak and Cuis show in their Transcript window, from breakpoints that let the image go on.

import { NIL, type Oop, TRUE } from "../vm/heap.js";
import type { Vm } from "../vm/vm.js";
import { type ErrorEntry, type Stop, withLineFeeds } from "./breakpoints.js";

export function transcriptEntries({ heap, reflection }: Vm, write: (text: string) => void): ErrorEntry[] {
  const textOf = (oop: Oop = NIL): string => heap.text(oop) ?? "";

  function copying(className: string, selector: string, textIn: (stop: Stop) => string): ErrorEntry {
    function cause(stop: Stop): undefined {
      // Later versions of Cuis can do this themselves.
      const text = reflection.instanceVariable(stop.receiver, "logToStdout") === TRUE ? "" : textIn(stop);
      if (text) write(withLineFeeds(text));
    }
    return { className, selectors: [selector], cause };
  }

  function unshownText({ receiver }: Stop): string {
    const [collection, position] = heap.slots(receiver);
    return [...textOf(collection)].slice(0, Number(heap.integerValue(position) ?? 0)).join("");
  }

  function character({ argument }: Stop): string {
    const code = heap.characterCode(argument("nextPut") ?? NIL);
    return code === undefined || code > 0x10ffff ? "" : String.fromCodePoint(code);
  }

  return [
    copying("TranscriptStream", "endEntry", unshownText),
    copying("Transcript class", "nextPut:", character),
    copying("Transcript class", "nextPutAll:", ({ argument }) => textOf(argument("nextPutAll"))),
    copying("Transcript class", "finishEntry", () => "\n"),
    copying("Transcript class", "log:", ({ argument }) => `${textOf(argument("log"))}\n`),
  ];
}
