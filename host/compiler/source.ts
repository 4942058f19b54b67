// Source text and where it came from: turns offsets into lines and columns, and reports errors there.

/** Where a piece of text starts in its file. Lines and columns count from 1, columns by code point. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

const EXCERPT_REACH = 80;
/** In characters, and in bytes for one that has not been read yet. */
export const LONGEST_FILE = 64_000_000;

/** A fault in Smalltalk source. The message names the place, shows the line and points into it. */
export class CompileError extends Error implements Place {
  override readonly name = "CompileError";
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(
    readonly reason: string,
    place: Place,
    excerpt: string,
    /** The text ended inside a construct, so more input could still make it right. */
    readonly incomplete = false,
  ) {
    super(`${place.file}:${place.line}:${place.column}: ${reason}${excerpt && `\n${excerpt}`}`);
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

export class Source {
  readonly origin: Place;
  #lineStarts: number[] | undefined;

  constructor(
    readonly text: string,
    origin: Partial<Place> = {},
  ) {
    this.origin = { file: origin.file ?? "<source>", line: origin.line ?? 1, column: origin.column ?? 1 };
  }

  lineAt(offset: number): number {
    return this.origin.line + this.#lineIndexAt(offset);
  }

  placeAt(offset: number): Place {
    const index = this.#lineIndexAt(offset);
    const width = [...this.text.slice(this.#starts()[index], offset)].length;
    return { file: this.origin.file, line: this.origin.line + index, column: width + (index ? 1 : this.origin.column) };
  }

  error(reason: string, offset: number, incomplete = false): CompileError {
    return new CompileError(reason, this.placeAt(offset), this.#excerptAt(offset), incomplete);
  }

  checkLength(most: number, what: string): void {
    if (this.text.length <= most) return;
    throw new CompileError(`This ${what} has more than ${most.toLocaleString("en")} characters`, this.origin, "");
  }

  /** The line around an offset, over a caret. Tabs are repeated so that the caret lines up at any tab width. */
  #excerptAt(offset: number): string {
    const lineStart = this.#starts()[this.#lineIndexAt(offset)];
    const start = Math.max(lineStart, offset - EXCERPT_REACH);
    const before = (start > lineStart ? "..." : "") + this.text.slice(start, offset);
    const after = this.text.slice(offset, offset + EXCERPT_REACH).split(/[\r\n]/, 1)[0];
    return `${before}${after}\n${before.replace(/[^\t]/gu, " ")}^`;
  }

  #lineIndexAt(offset: number): number {
    const starts = this.#starts();
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #starts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    const { text } = this;
    const starts = [0];
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code === 10 || (code === 13 && text.charCodeAt(i + 1) !== 10)) starts.push(i + 1);
    }
    this.#lineStarts = starts;
    return starts;
  }
}
