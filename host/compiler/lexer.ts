// Splits Smalltalk source into tokens, one at a time. It skips comments and knows no grammar: whether `-` signs a
// number, or `|` delimits temporaries, is the parser's decision, and it may move the lexer to read a token again.

import type { Literal } from "./ast.js";
import { scanNumber } from "./numbers.js";
import { type Place, Source } from "./source.js";

type Punctuation = "(" | ")" | "[" | "]" | "{" | "}" | "." | ";" | ":" | "^" | ":=" | "#(" | "#[";
export type TokenKind = "identifier" | "keyword" | "binary" | "literal" | "end" | Punctuation;

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
  /** The value of a token of kind `literal`. */
  literal: Literal | undefined;
}

const LETTER = 1;
const DIGIT = 2;
const OPERATOR = 4;
const SPACE = 8;
const PUNCTUATION = 16;

const ASCII_CLASSES = new Uint8Array(128);
for (const [characters, characterClass] of [
  ["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", LETTER],
  ["0123456789", DIGIT],
  ["+-*/\\<>=~@%|&?!,", OPERATOR],
  [" \t\n\v\f\r", SPACE],
  ["()[]{}.;^", PUNCTUATION],
] as const) {
  for (const character of characters) ASCII_CLASSES[character.charCodeAt(0)] = characterClass;
}

/** The arrows that Smalltalk-80 showed for `_` and `^`, and that Cuis writes. */
const ARROWS: Record<string, Punctuation | undefined> = { "←": ":=", "↑": "^" };

function classOfWide(character: string): number {
  if (/[\p{L}\p{M}]/u.test(character)) return LETTER;
  if (/\s/u.test(character)) return SPACE;
  return /[\p{Sm}·]/u.test(character) && !ARROWS[character] ? OPERATOR : 0;
}

export class Lexer {
  readonly #text: string;
  /** The offset at which the next token is looked for. */
  position = 0;

  constructor(readonly source: Source) {
    this.#text = source.text;
  }

  next(): Token {
    const text = this.#text;
    const start = this.#skipBlanks(this.position);
    if (start >= text.length) return this.#token("end", start, start);
    switch (this.#classAt(start)) {
      case LETTER:
        return this.#word(start);
      case DIGIT: {
        const { literal, end } = scanNumber(this.source, start);
        return this.#token("literal", start, end, literal);
      }
      case OPERATOR:
        return this.#token("binary", start, this.#endOfOperator(start));
      case PUNCTUATION:
        return this.#token(text[start] as Punctuation, start, start + 1);
    }
    switch (text[start]) {
      case "'":
        return this.#quoted("string", start, start);
      case "#":
        return this.#hashed(start);
      case ":":
        return text[start + 1] === "=" ? this.#token(":=", start, start + 2) : this.#token(":", start, start + 1);
      case "$": {
        const value = text.codePointAt(start + 1);
        if (value === undefined) throw this.source.error("Expected a character after $", start);
        return this.#token("literal", start, start + (value > 0xffff ? 3 : 2), { kind: "character", value });
      }
    }
    const arrow = ARROWS[text[start]];
    if (arrow) return this.#token(arrow, start, start + 1);
    const code = text.codePointAt(start) ?? 0;
    throw this.source.error(`Unexpected character U+${code.toString(16).toUpperCase().padStart(4, "0")}`, start);
  }

  /** Reads a symbol without its `#`, such as `at:put:`, whose name starts at `from`. */
  bareSymbol(start: number, from = start): Token {
    let end = from;
    do end = this.#endOfRun(this.#text[end] === ":" ? end + 1 : end, LETTER | DIGIT);
    while (this.#text[end] === ":");
    return this.#token("literal", start, end, { kind: "symbol", value: this.#text.slice(from, end) });
  }

  #token(kind: TokenKind, start: number, end: number, literal?: Literal): Token {
    this.position = end;
    return { kind, text: this.#text.slice(start, end), start, end, literal };
  }

  #classAt(offset: number): number {
    const code = this.#text.charCodeAt(offset);
    if (code < 128) return ASCII_CLASSES[code];
    if (offset >= this.#text.length) return 0;
    // Both halves of a surrogate pair have the class of the whole character.
    const isLowSurrogate = (code & 0xfc00) === 0xdc00;
    return classOfWide(String.fromCodePoint(this.#text.codePointAt(isLowSurrogate ? offset - 1 : offset) ?? code));
  }

  #endOfRun(start: number, classes: number): number {
    let end = start;
    while (this.#classAt(end) & classes) end++;
    return end;
  }

  #skipBlanks(from: number): number {
    let offset = this.#endOfRun(from, SPACE);
    while (this.#text[offset] === '"') {
      const close = this.#text.indexOf('"', offset + 1);
      if (close < 0) throw this.source.error("This comment has no closing quote", offset, true);
      offset = this.#endOfRun(close + 1, SPACE);
    }
    return offset;
  }

  #word(start: number): Token {
    const text = this.#text;
    const end = this.#endOfRun(start, LETTER | DIGIT);
    if (text[end] === ":" && text[end + 1] !== "=") return this.#token("keyword", start, end + 1);
    return this.#token(end === start + 1 && text[start] === "_" ? ":=" : "identifier", start, end);
  }

  /** An operator stops before the sign of a number, so `3@-4` is a point. */
  #endOfOperator(start: number): number {
    const end = this.#endOfRun(start, OPERATOR);
    return end > start + 1 && this.#text[end - 1] === "-" && this.#classAt(end) === DIGIT ? end - 1 : end;
  }

  #quoted(kind: "string" | "symbol", start: number, quote: number): Token {
    const text = this.#text;
    let close = text.indexOf("'", quote + 1);
    while (close >= 0 && text[close + 1] === "'") close = text.indexOf("'", close + 2);
    if (close < 0) throw this.source.error("This string has no closing quote", quote, true);
    return this.#token("literal", start, close + 1, {
      kind,
      value: text.slice(quote + 1, close).replaceAll("''", "'"),
    });
  }

  #hashed(start: number): Token {
    const text = this.#text;
    let from = start;
    while (text[from] === "#") from++;
    from = this.#skipBlanks(from);
    if (text[from] === "(") return this.#token("#(", start, from + 1);
    if (text[from] === "[") return this.#token("#[", start, from + 1);
    if (text[from] === "'") return this.#quoted("symbol", start, from);
    if (this.#classAt(from) === LETTER || text[from] === ":") return this.bareSymbol(start, from);
    if (this.#classAt(from) === DIGIT) {
      const { literal, end } = scanNumber(this.source, from);
      return this.#token("literal", start, end, literal);
    }
    const end = this.#endOfRun(from, OPERATOR);
    if (end === from) throw this.source.error("Expected a symbol or an array after #", start);
    return this.#token("literal", start, end, { kind: "symbol", value: text.slice(from, end) });
  }
}

/** Every token of a text, without the final one of kind `end`. */
export function tokenize(text: string, origin?: Partial<Place>): Token[] {
  const lexer = new Lexer(new Source(text, origin));
  const tokens: Token[] = [];
  for (let token = lexer.next(); token.kind !== "end"; token = lexer.next()) tokens.push(token);
  return tokens;
}
