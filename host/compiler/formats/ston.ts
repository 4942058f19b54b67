// The part of STON that Tonel uses for its headers: a map whose values are names, or lists of names.

import type { Source } from "../source.js";

export type Header = Map<string, string | string[]>;

const BLANKS = /\s*/y;
const NAME = /#?'((?:[^'\\]|\\.)*)'|#?([\p{L}\p{N}_./-]+)/uy;

class HeaderReader {
  constructor(
    private readonly source: Source,
    public offset: number,
  ) {}

  header(): Header {
    const header: Header = new Map();
    this.#expect("{");
    this.#list("}", () => {
      const key = this.#name();
      this.#expect(":");
      header.set(key, this.#accept("[") ? this.#list("]", () => this.#name()) : this.#name());
    });
    return header;
  }

  #list<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#accept(closer)) {
      items.push(item());
      if (this.#accept(",")) continue;
      this.#expect(closer, `a comma or ${closer}`);
      break;
    }
    return items;
  }

  #name(): string {
    this.#match(BLANKS);
    const match = this.#match(NAME);
    if (!match) throw this.#expected("a symbol or a string");
    return match[2] ?? match[1].replace(/\\(u[\da-fA-F]{4}|.)/g, (_, escaped: string) => unescaped(escaped));
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.source.text);
    this.offset += match?.[0].length ?? 0;
    return match;
  }

  #accept(character: string): boolean {
    this.#match(BLANKS);
    if (this.source.text[this.offset] !== character) return false;
    this.offset++;
    return true;
  }

  #expect(character: string, what = character): void {
    if (!this.#accept(character)) throw this.#expected(what);
  }

  #expected(what: string): Error {
    return this.source.error(`Expected ${what}`, this.offset, this.offset >= this.source.text.length);
  }
}

function unescaped(escaped: string): string {
  if (escaped.length > 1) return String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return { n: "\n", r: "\r", t: "\t" }[escaped] ?? escaped;
}

/** Reads the header whose `{` is at `start`. */
export function readHeader(source: Source, start: number): { header: Header; end: number } {
  const reader = new HeaderReader(source, start);
  return { header: reader.header(), end: reader.offset };
}
