// The one entry for source files: evens out line ends, tells the formats apart, and orders what a folder defines.

import { LONGEST_FILE, Source } from "../source.js";
import { endOfItem } from "./brackets.js";
import { readChunks } from "./chunks.js";
import type { ClassDefinition, Definition } from "./definitions.js";
import { readTonel } from "./tonel.js";

export interface SourceText {
  /** The name that errors and stack frames show. */
  file: string;
  text: string;
}

const INITIALIZE = /^initialize(?![\p{L}\p{N}_:])/u;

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
  new Source(text, { file }).checkLength(LONGEST_FILE, "file");
  const plain = text.replace(/\r\n?/g, "\n").replace(/^\uFEFF?(#!.*)?/, "");
  const source = new Source(plain, { file });
  return isChunkFile(plain) ? readChunks(source) : readTonel(source);
}

/** Reads statements with Tonel definitions between them, in which a `!` has no special meaning. */
export function readScript(text: string): Definition[] {
  return readTonel(new Source(text));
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

/** Tonel has no statement for it, so a class that it defines is sent its own `initialize` before other code runs. */
function withInitializers(definitions: Definition[]): Definition[] {
  const defined = new Set(definitions.flatMap((each) => (each.kind === "class" ? [each.name] : [])));
  const ordered: Definition[] = [];
  const pending = new Map<string, Definition>();
  const flush = () => {
    for (const name of defined) if (pending.has(name)) ordered.push(pending.get(name) as Definition);
    pending.clear();
  };
  for (const definition of definitions) {
    if (definition.kind === "doIt") flush();
    ordered.push(definition);
    if (definition.kind !== "method" || !definition.isClassSide || !INITIALIZE.test(definition.source)) continue;
    const { className, file, line } = definition;
    pending.set(className, { kind: "doIt", source: `${className} initialize`, file, line, column: 1 });
  }
  flush();
  return ordered;
}

/**
 * What to do, in order, to load a file or the files of a package. One file keeps its order. Several have none, so
 * their classes come first, superclasses before subclasses.
 */
export function readPackage(files: SourceText[]): Definition[] {
  const definitions = files.flatMap(({ file, text }) => readDefinitions(text, file));
  if (files.length === 1) return withInitializers(definitions);
  const classes = superclassesFirst(definitions.filter((definition) => definition.kind === "class"));
  return withInitializers([...classes, ...definitions.filter((definition) => definition.kind !== "class")]);
}
