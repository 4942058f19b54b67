// Reads Tonel: a header such as `Class { #name : #Point }`, then methods written `Point >> x [ ^ x ]`.
// Neither is valid as a statement, so the same reader serves scripts, where statements stand between them.

import type { Source } from "../source.js";
import { endOfItem, withoutTrailingBlanks } from "./brackets.js";
import { type ClassDefinition, DEFAULT_CATEGORY, type Definition } from "./definitions.js";
import { type Header, readHeader } from "./ston.js";

const TYPE_HEADER = /(Class|Trait|Extension|Package)\s*(?=\{)/y;
const METHOD_HEADER = /\{\s*#(?:\w+\s+:|category:\s*[#'])/y;
const METHOD_OWNER = /\s*(\p{L}[\p{L}\p{N}_]*)(\s+class(?:Side)?)?\s*>>\s*/uy;
/** Without a method header, a name directly before `[` is what tells a method from a `>>` message. */
const PATTERN_LINE = /[^[\]()'"#$.\n]{0,1000}[\p{L}\p{N}_]\s*\[/uy;
const TYPE_NAMES: Record<string, string | undefined> = {
  DoubleByteLayout: "doubleBytes",
  DoubleWordLayout: "doubleWords",
};

class TonelReader {
  readonly definitions: Definition[] = [];
  /** Where the statements that have not been recorded yet begin. */
  #statementsStart: number | undefined;
  /** The last comment, if nothing but blanks has followed it. */
  #comment: string | undefined;

  constructor(private readonly source: Source) {}

  read(): Definition[] {
    const { text } = this.source;
    let mayStartDefinition = true;
    for (let offset = 0; offset < text.length;) {
      const character = text[offset];
      let end = endOfItem(text, offset);
      if (character === "\n") mayStartDefinition = true;
      else if (character === '"' && end <= text.length) {
        const before = text[offset - 1] === '"' ? `${this.#comment}"` : "";
        this.#comment = before + text.slice(offset + 1, end - 1);
      } else if (/\S/.test(character)) {
        const definitionEnd: number | undefined = mayStartDefinition ? this.#definition(offset) : undefined;
        if (definitionEnd === undefined) this.#statementsStart ??= offset;
        mayStartDefinition = definitionEnd !== undefined || character === ".";
        end = definitionEnd ?? end;
        this.#comment = undefined;
      }
      offset = end;
    }
    this.#endStatements(text.length);
    return this.definitions;
  }

  #match(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.source.text);
  }

  #endStatements(end: number): void {
    if (this.#statementsStart === undefined) return;
    // From the start of the line if only blanks precede, so that an error shows the line as it is.
    let start = this.#statementsStart;
    while (/[ \t]/.test(this.source.text.charAt(start - 1))) start--;
    this.definitions.push({ kind: "doIt", source: this.source.text.slice(start, end), ...this.source.placeAt(start) });
    this.#statementsStart = undefined;
  }

  /** Reads the definition that starts here, if one does, and answers its end. */
  #definition(start: number): number | undefined {
    const type = this.#match(TYPE_HEADER, start);
    if (type) {
      this.#endStatements(start);
      const { header, end } = readHeader(this.source, start + type[0].length);
      if (type[1] === "Class" || type[1] === "Trait") this.definitions.push(this.#class(header, type[1], start));
      return end;
    }
    if (this.#match(METHOD_HEADER, start)) {
      this.#endStatements(start);
      const { header, end } = readHeader(this.source, start);
      return this.#method(end, String(header.get("category") ?? DEFAULT_CATEGORY));
    }
    const owner = this.#match(METHOD_OWNER, start);
    if (!owner || !this.#match(PATTERN_LINE, start + owner[0].length)) return undefined;
    this.#endStatements(start);
    return this.#method(start, DEFAULT_CATEGORY);
  }

  #class(header: Header, keyword: string, start: number): ClassDefinition {
    const text = (key: string) => header.get(key)?.toString();
    const names = (key: string) => {
      const value = header.get(key) ?? [];
      return typeof value === "string" ? (value.match(/\S+/g) ?? []) : value;
    };
    const name = text("name");
    if (!name) throw this.source.error(`This ${keyword.toLowerCase()} has no #name`, start);
    const superclass = text("superclass") ?? "Object";
    const type = text("type");
    return {
      kind: "class",
      name,
      superclass: superclass === "nil" ? null : superclass,
      type: type && (TYPE_NAMES[type] ?? type),
      instanceVariables: names("instVars"),
      classVariables: names("classVars"),
      classInstanceVariables: names("classInstVars"),
      pools: names("pools"),
      category: text("category") ?? text("package") ?? "Unclassified",
      comment: this.#comment?.trim(),
      isTrait: keyword === "Trait",
      traits: text("traits"),
      ...this.source.placeAt(start),
    };
  }

  #method(start: number, category: string): number {
    const { source } = this;
    const { text } = source;
    const owner = this.#match(METHOD_OWNER, start);
    if (!owner) {
      const found = start + text.slice(start).search(/\S|$/);
      throw source.error("Expected a method, as in: Point >> x [ ^ x ]", found, found === text.length);
    }
    const patternStart = start + owner[0].length;
    let open = patternStart;
    while (open < text.length && text[open] !== "[") open = endOfItem(text, open);
    if (open >= text.length) throw source.error("Expected [ after this message pattern", patternStart, true);
    const end = endOfItem(text, open);
    if (end > text.length) throw source.error("This method has no closing ], or an unclosed quote or [", open, true);
    // A blank in place of the bracket keeps every line and column of the body where it is in the file.
    const body = withoutTrailingBlanks(text.slice(open + 1, end - 1));
    const pattern = text.slice(patternStart, open);
    this.definitions.push({
      kind: "method",
      className: owner[1],
      isClassSide: owner[2] !== undefined,
      category,
      source: /^(\n|$)/.test(body) ? pattern.replace(/ $/, "") + body : `${pattern} ${body}`,
      ...source.placeAt(patternStart),
    });
    return end;
  }
}

export function readTonel(source: Source): Definition[] {
  return new TonelReader(source).read();
}
