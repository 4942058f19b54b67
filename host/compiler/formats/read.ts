// The one entry for source files: evens out line ends, tells the formats apart, and orders what a folder defines.

import { Source } from "../source.js";
import { endOfItem } from "./brackets.js";
import { readChunks } from "./chunks.js";
import type { ClassDefinition, Definition } from "./definitions.js";
import { readTonel } from "./tonel.js";

export interface SourceText {
  /** The name that errors and stack frames show. */
  file: string;
  text: string;
}

/** Only a chunk file has a `!` outside quotes and brackets, other than as the selector of a Tonel method. */
function isChunkFile(text: string): boolean {
  if (!text.includes("!")) return false;
  for (let offset = 0; offset < text.length; offset = endOfItem(text, offset)) {
    if (text[offset] === "!" && !/(#|>>\s*)[-+*/\\<>=~@%|&?!,]*$/.test(text.slice(Math.max(0, offset - 8), offset))) {
      return true;
    }
  }
  return false;
}

/** Reads a Tonel file, a chunk file or a script. Every line end in what it answers is a line feed. */
export function readDefinitions(text: string, file?: string): Definition[] {
  const plain = text.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(#!.*)?/, "");
  const source = new Source(plain, { file });
  return isChunkFile(plain) ? readChunks(source) : readTonel(source);
}

/** Puts each class after its superclass, and otherwise keeps the order. */
export function superclassesFirst(classes: ClassDefinition[]): ClassDefinition[] {
  const byName = new Map(classes.map((definition) => [definition.name, definition]));
  const ordered = new Set<ClassDefinition>();
  for (const definition of classes) {
    const chain = new Set<ClassDefinition>();
    let next: ClassDefinition | undefined = definition;
    for (; next && !ordered.has(next) && !chain.has(next); next = byName.get(next.superclass ?? "")) chain.add(next);
    for (const each of [...chain].reverse()) ordered.add(each);
  }
  return [...ordered];
}

/** Reads the files of a package folder, which have no order: classes come first, superclasses before subclasses. */
export function readPackage(files: SourceText[]): Definition[] {
  const definitions = files.flatMap(({ file, text }) => readDefinitions(text, file));
  const classes = definitions.filter((definition) => definition.kind === "class");
  return [...superclassesFirst(classes), ...definitions.filter((definition) => definition.kind !== "class")];
}
