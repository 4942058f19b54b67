// Selectors by name, and how they are spelled as JavaScript properties.

import type { Handle } from "../vm/handles.js";

// Functions, since these patterns are slow to make and the command's start-up needs neither.
const isKeywords = (text: string): boolean => /^(?:[\p{L}_][\p{L}\p{N}_]*:)+$/u.test(text);
const isUnary = (text: string): boolean => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(text);
const BINARY = /^[-+*/\\<>=~@%|&?!,\u00b1\u00b7\u00d7\u00f7]+$/;

/** `await` and `instanceof` would take these for their own. */
const RESERVED = new Set(["then", "constructor", "prototype"]);

export class Selector {
  /** The Symbol, from its first use. */
  symbol: Handle | undefined;
  readonly argumentCount: number;

  constructor(readonly name: string) {
    if (isKeywords(name)) this.argumentCount = name.split(":").length - 1;
    else if (isUnary(name) || BINARY.test(name)) this.argumentCount = isUnary(name) ? 0 : 1;
    else throw new TypeError(`${JSON.stringify(name)} is not a selector`);
  }
}

/** Undefined if no selector is spelled that way. */
export function selectorOfProperty(property: string): string | undefined {
  if (RESERVED.has(property)) return undefined;
  if (!property.endsWith("_")) return isUnary(property) || BINARY.test(property) ? property : undefined;
  const selector = property.replaceAll("_", ":");
  return isKeywords(selector) ? selector : undefined;
}

/** Undefined for a selector that only `send` can name. */
export function propertyOfSelector(selector: string): string | undefined {
  const property = selector.replaceAll(":", "_");
  return selectorOfProperty(property) === selector ? property : undefined;
}

/** What a message to a JavaScript object names: the selector up to its first colon. */
export function propertyNamedBy(selector: string): string {
  return selector.split(":", 1)[0];
}
