// Steps over Smalltalk text without parsing it, minding only quotes and brackets.

function endOfQuoted(text: string, start: number): number {
  const character = text[start];
  if (character === "$") return start + 2;
  if (character !== "'" && character !== '"') return start + 1;
  const close = text.indexOf(character, start + 1);
  return close < 0 ? Number.POSITIVE_INFINITY : close + 1;
}

/**
 * The end of the string, comment, character literal, bracketed group or single character at `start`.
 * It lies beyond the text if something is never closed.
 */
export function endOfItem(text: string, start: number): number {
  // Inside a literal array only parentheses nest: `#( [ )` is complete.
  const isArray = (offset: number) => text[offset] === "#" && text[offset + 1] === "(";
  const opener = text[start];
  const closer = opener === "[" ? "]" : opener === "{" ? "}" : opener === "(" ? ")" : undefined;
  if (isArray(start)) return endOfGroup(text, start + 1, ")", () => false);
  return closer ? endOfGroup(text, start, closer, isArray) : endOfQuoted(text, start);
}

function endOfGroup(text: string, start: number, closer: string, isArray: (offset: number) => boolean): number {
  let depth = 0;
  for (let offset = start; offset < text.length;) {
    if (text[offset] === text[start]) depth++;
    else if (text[offset] === closer && --depth === 0) return offset + 1;
    offset = isArray(offset) ? endOfItem(text, offset) : endOfQuoted(text, offset);
  }
  return Number.POSITIVE_INFINITY;
}

/** Keeps the blank of a final `$ `, which is a literal. */
export function withoutTrailingBlanks(text: string): string {
  const trimmed = text.trimEnd();
  return trimmed.endsWith("$") ? text.slice(0, trimmed.length + 1) : trimmed;
}
