// The lower half of the parser: the current token, the limit on nesting, and literals of every kind.

import type { Literal, NumberLiteral } from "./ast.js";
import { Lexer, type Token, type TokenKind } from "./lexer.js";
import { negated } from "./numbers.js";
import type { CompileError, Source } from "./source.js";

/** Every pass recurses once per level, so this bounds their use of the JavaScript stack. */
export const MAX_NESTING = 200;

export const CONSTANTS = new Map<string, Literal>([
  ["nil", { kind: "constant", value: null }],
  ["true", { kind: "constant", value: true }],
  ["false", { kind: "constant", value: false }],
]);

export class LiteralParser {
  protected token: Token;
  readonly #lexer: Lexer;
  #depth = 0;

  constructor(protected readonly source: Source) {
    this.#lexer = new Lexer(source);
    this.token = this.#lexer.next();
  }

  protected at(kind: TokenKind): boolean {
    return this.token.kind === kind;
  }

  protected advance(): Token {
    const { token } = this;
    this.token = this.#lexer.next();
    return token;
  }

  protected accept(kind: TokenKind): boolean {
    if (!this.at(kind)) return false;
    this.advance();
    return true;
  }

  /** Takes `|`, `<` or `>` as a delimiter, also from the front of a longer operator such as `||`. */
  protected acceptDelimiter(character: string): boolean {
    if (!this.at("binary") || this.token.text[0] !== character) return false;
    this.#lexer.position = this.token.start + 1;
    this.advance();
    return true;
  }

  protected expected(what: string): CompileError {
    const { text, start } = this.token;
    if (this.at("end")) return this.source.error(`Expected ${what}`, this.source.text.trimEnd().length, true);
    return this.source.error(`Expected ${what}, but found ${text.length > 30 ? "a literal" : text}`, start);
  }

  /** Every `enter` is paired with a `leave` or a `close`. */
  protected enter(): Token {
    if (++this.#depth > MAX_NESTING) {
      throw this.source.error(`Nested more than ${MAX_NESTING} levels deep`, this.token.start);
    }
    return this.advance();
  }

  protected leave(): void {
    this.#depth--;
  }

  protected close(open: Token, closer: TokenKind): void {
    if (this.at("end")) throw this.source.error(`This ${open.text} has no closing ${closer}`, open.start, true);
    if (!this.accept(closer)) throw this.expected(closer);
    this.leave();
  }

  /** Reads a literal if one starts here. */
  protected literal(): Literal | undefined {
    const { kind, text, end } = this.token;
    if (kind === "literal") return this.advance().literal;
    if (kind === "#(") return this.#array();
    if (kind === "#[") return this.#bytes();
    if (kind === "identifier") {
      const constant = CONSTANTS.get(text);
      if (constant) this.advance();
      return constant;
    }
    if (text !== "-" || !/\d/.test(this.source.text.charAt(end))) return undefined;
    this.advance();
    return negated(this.advance().literal as NumberLiteral);
  }

  #array(): Literal {
    const open = this.enter();
    const value: Literal[] = [];
    while (!this.at(")") && !this.at("end")) value.push(this.#element());
    this.close(open, ")");
    return { kind: "array", value };
  }

  /** Inside a literal array, whatever is not a literal is a symbol. */
  #element(): Literal {
    if (this.at("(")) return this.#array();
    if (this.at("keyword")) this.token = this.#lexer.bareSymbol(this.token.start);
    return this.literal() ?? { kind: "symbol", value: this.advance().text };
  }

  #bytes(): Literal {
    const open = this.enter();
    const bytes: number[] = [];
    while (!this.at("]") && !this.at("end")) {
      const { literal } = this.token;
      if (literal?.kind !== "integer" || literal.value < 0n || literal.value > 255n) {
        throw this.expected("an integer from 0 to 255");
      }
      bytes.push(Number(literal.value));
      this.advance();
    }
    this.close(open, "]");
    return { kind: "bytes", value: Uint8Array.from(bytes) };
  }
}
