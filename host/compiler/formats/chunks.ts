// Reads chunk file-outs. A chunk ends at `!`, and `!!` stands for one in its text. A chunk that follows an
// empty one is a header, which says what comes next: `!Point methodsFor: 'accessing'!` precedes methods.

import type { Source } from "../source.js";
import { withoutTrailingBlanks } from "./brackets.js";
import { DEFAULT_CATEGORY, type Definition } from "./definitions.js";

const METHODS = /^(\S+)(\s+class(?:Side|Trait)?)?\s+methods(?:For:\s*#?(?:'((?:[^']|'')*)'|(\S+))|\s*$)/;
/** In files written by hand, the `!` before a header may also end the comment or statement above it. */
const BARE_METHODS = /^\S+( class)? methodsFor:.*$/;
const COMMENT = /^(\S+)(?:\s+class)?\s+commentStamp:/;
const ORGANIZATION = /\sreorganize\s*$/;
/** Cuis's notes on a package or on the chunk that follows, such as `!classDefinition: #Point category: 'Graphics'!`. */
const NOTE = /^\w+:\s/;
const BLANKS = /\s*/y;

class ChunkReader {
  readonly #definitions: Definition[] = [];
  #offset = 0;
  #chunkStart = 0;

  constructor(private readonly source: Source) {}

  read(): Definition[] {
    let isHeader = false;
    while (this.#offset < this.source.text.length) {
      const chunk = this.#next();
      if (chunk && (isHeader || BARE_METHODS.test(chunk))) this.#section(chunk);
      else if (chunk) this.#doIt(chunk);
      isHeader = !chunk;
    }
    return this.#definitions;
  }

  #section(header: string): void {
    const methods = METHODS.exec(header);
    const comment = COMMENT.exec(header);
    if (methods) {
      const category = methods[3]?.replaceAll("''", "'") ?? methods[4] ?? DEFAULT_CATEGORY;
      const owner = { className: methods[1], isClassSide: methods[2] !== undefined, category };
      for (let source = this.#terminated(); source; source = this.#terminated()) {
        this.#definitions.push({ kind: "method", ...owner, source, ...this.source.placeAt(this.#chunkStart) });
      }
    } else if (comment) {
      const place = this.source.placeAt(this.#chunkStart);
      this.#definitions.push({ kind: "comment", className: comment[1], text: this.#terminated(), ...place });
    } else if (ORGANIZATION.test(header)) this.#next();
    else if (!NOTE.test(header)) this.#doIt(header);
  }

  #doIt(source: string): void {
    this.#definitions.push({ kind: "doIt", source, ...this.source.placeAt(this.#chunkStart) });
  }

  /** The next chunk, which must not be cut short by the end of the file. */
  #terminated(): string {
    const chunk = this.#next();
    if (chunk && this.#offset > this.source.text.length) {
      throw this.source.error("This chunk has no closing !", this.#chunkStart, true);
    }
    return chunk;
  }

  #next(): string {
    const { text } = this.source;
    BLANKS.lastIndex = this.#offset;
    const start = this.#offset + (BLANKS.exec(text)?.[0].length ?? 0);
    let end = text.indexOf("!", start);
    // `! !!Point methodsFor:` is an empty chunk and then a header, not a chunk that starts with `!`.
    const isEmpty = end === start && text[start + 2] !== " ";
    while (!isEmpty && end >= 0 && text[end + 1] === "!") end = text.indexOf("!", end + 2);
    if (end < 0) end = text.length;
    this.#chunkStart = start;
    this.#offset = end + 1;
    // Squeak may follow a chunk with another that holds its fonts and colours.
    if (text.startsWith("]style[", start)) return this.#next();
    return withoutTrailingBlanks(text.slice(start, end).replaceAll("!!", "!"));
  }
}

export function readChunks(source: Source): Definition[] {
  return new ChunkReader(source).read();
}
