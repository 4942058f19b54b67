// A recursive-descent parser for Smalltalk-80 with the extensions of Squeak and Pharo. Chains of messages are
// read in loops, so only brackets and assignments count as nesting.

import type { BlockNode, Expression, Literal, Message, MethodNode, Pragma, Statement, VariableNode } from "./ast.js";
import type { TokenKind } from "./lexer.js";
import { CONSTANTS, LiteralParser } from "./literal-parser.js";
import { type Place, Source } from "./source.js";

export const PSEUDO_VARIABLES = new Set(["self", "super", "thisContext"]);
/** Squeak's foreign calls, such as `<cdecl: long 'f' (long)>`, have a grammar of their own. */
const FOREIGN_CALLS = new Set(["apicall:", "cdecl:"]);
/** Its tree takes some hundred bytes for each character. */
const LONGEST_METHOD = 2_000_000;

class Parser extends LiteralParser {
  method(): MethodNode {
    const { start } = this.token;
    const { selector, parameters } = this.pattern();
    const pragmas = this.#pragmas();
    const temporaries = this.#temporaries();
    pragmas.push(...this.#pragmas());
    const statements = this.#statements("end");
    if (!this.at("end")) throw this.expected("a period or the end of the method");
    return { kind: "method", selector, parameters, pragmas, temporaries, statements, start };
  }

  /** Statements outside a method may declare temporaries between them, and declare a name again. */
  doIt(): MethodNode {
    const declared = new Map<string, VariableNode>();
    const statements: Statement[] = [];
    while (!this.at("end")) {
      for (const temporary of this.#temporaries()) declared.set(temporary.name, temporary);
      if (this.accept(".") || this.at("end")) continue;
      statements.push(this.#statement());
      if (!this.at(".") && !this.at("end")) throw this.expected("a period or the end of the text");
    }
    const last = statements.at(-1) ?? { kind: "literal", literal: { kind: "constant", value: null }, start: 0 };
    if (last.kind !== "return") statements.splice(-1, 1, { kind: "return", value: last, start: last.start });
    const temporaries = [...declared.values()];
    return { kind: "method", selector: "DoIt", parameters: [], pragmas: [], temporaries, statements, start: 0 };
  }

  pattern(): { selector: string; parameters: VariableNode[] } {
    if (this.at("identifier")) return { selector: this.advance().text, parameters: [] };
    if (this.at("binary")) return { selector: this.advance().text, parameters: [this.#declaration()] };
    if (!this.at("keyword")) throw this.expected("a message pattern");
    let selector = "";
    const parameters: VariableNode[] = [];
    while (this.at("keyword")) {
      selector += this.advance().text;
      parameters.push(this.#declaration());
    }
    return { selector, parameters };
  }

  #declaration(): VariableNode {
    const { text, start } = this.token;
    if (!this.at("identifier") && text !== "_") throw this.expected("a variable name");
    if (CONSTANTS.has(text) || PSEUDO_VARIABLES.has(text)) throw this.source.error(`${text} is a reserved name`, start);
    this.advance();
    return { kind: "variable", name: text, start };
  }

  #temporaries(): VariableNode[] {
    const temporaries: VariableNode[] = [];
    if (!this.acceptDelimiter("|")) return temporaries;
    while (this.at("identifier")) temporaries.push(this.#declaration());
    if (!this.acceptDelimiter("|")) throw this.expected("a variable name or |");
    return temporaries;
  }

  #pragmas(): Pragma[] {
    const pragmas: Pragma[] = [];
    while (this.acceptDelimiter("<")) {
      pragmas.push(this.#pragma());
      if (!this.acceptDelimiter(">")) throw this.expected("> to end the pragma");
    }
    return pragmas;
  }

  #pragma(): Pragma {
    const { text, start } = this.token;
    if (this.accept("identifier")) return { selector: text, args: [], start };
    if (this.accept("binary")) return { selector: text, args: [this.#pragmaArgument()], start };
    if (!this.at("keyword")) throw this.expected("a pragma");
    if (FOREIGN_CALLS.has(text)) {
      const { end } = this.advance();
      while (this.token.text !== ">" && !this.at("end")) this.advance();
      const value = this.source.text.slice(end, this.token.start).trim();
      return { selector: text, args: [{ kind: "string", value }], start };
    }
    const pragma: Pragma = { selector: "", args: [], start };
    while (this.at("keyword")) {
      pragma.selector += this.advance().text;
      pragma.args.push(this.#pragmaArgument());
    }
    return pragma;
  }

  #pragmaArgument(): Literal {
    const literal = this.literal();
    if (literal) return literal;
    if (!this.at("identifier")) throw this.expected("a literal");
    return { kind: "symbol", value: this.advance().text };
  }

  /** Any number of periods may stand before, between and after statements. */
  #statements(closer: TokenKind): Statement[] {
    const statements: Statement[] = [];
    do {
      if (!this.at(".") && !this.at(closer) && !this.at("end")) statements.push(this.#statement());
    } while (this.accept("."));
    return statements;
  }

  #statement(): Statement {
    const { start } = this.token;
    return this.accept("^") ? { kind: "return", value: this.#expression(), start } : this.#expression();
  }

  #expression(): Expression {
    const primary = this.#primary();
    if (this.at(":=")) return this.#assignment(primary);
    let node = this.#binarySends(primary);
    if (this.at("keyword")) node = this.#send(node, this.#keywordMessage());
    if (!this.at(";")) return node;

    if (node === primary || node.kind !== "send") {
      throw this.source.error("A cascade must follow a message", this.token.start);
    }
    const messages: Message[] = [{ selector: node.selector, args: node.args, start: node.start }];
    while (this.accept(";")) messages.push(this.#cascadedMessage());
    return { kind: "cascade", receiver: node.receiver, messages, start: node.start };
  }

  #assignment(variable: Expression): Expression {
    if (variable.kind !== "variable" || PSEUDO_VARIABLES.has(variable.name)) {
      throw this.source.error("Only a variable can be assigned", variable.start);
    }
    const valueStart = this.enter().end;
    const value = this.#expression();
    this.leave();
    return { kind: "assignment", variable, value, start: variable.start, valueStart, end: this.token.start };
  }

  #send(receiver: Expression, { selector, args, start }: Message): Expression {
    return { kind: "send", receiver, selector, args, start };
  }

  #unarySends(receiver: Expression): Expression {
    let node = receiver;
    while (this.at("identifier")) node = this.#send(node, this.#unaryMessage());
    return node;
  }

  #binarySends(receiver: Expression): Expression {
    let node = this.#unarySends(receiver);
    while (this.at("binary")) node = this.#send(node, this.#binaryMessage());
    return node;
  }

  #unaryMessage(): Message {
    const { text, start } = this.advance();
    return { selector: text, args: [], start };
  }

  #binaryMessage(): Message {
    const { text, start } = this.advance();
    return { selector: text, args: [this.#unarySends(this.#primary())], start };
  }

  #keywordMessage(): Message {
    const message: Message = { selector: "", args: [], start: this.token.start };
    while (this.at("keyword")) {
      message.selector += this.advance().text;
      message.args.push(this.#binarySends(this.#primary()));
    }
    return message;
  }

  #cascadedMessage(): Message {
    if (this.at("identifier")) return this.#unaryMessage();
    if (this.at("binary")) return this.#binaryMessage();
    if (this.at("keyword")) return this.#keywordMessage();
    throw this.expected("a message");
  }

  #primary(): Expression {
    const { start } = this.token;
    const literal = this.literal();
    if (literal) return { kind: "literal", literal, start };
    if (this.at("identifier")) return { kind: "variable", name: this.advance().text, start };
    if (this.at("[")) return this.#block();
    if (this.at("(")) {
      const open = this.enter();
      const inner = this.#expression();
      this.close(open, ")");
      return inner;
    }
    if (!this.at("{")) throw this.expected("an expression");
    const open = this.enter();
    const elements = this.#statements("}");
    this.close(open, "}");
    return { kind: "brace", elements, start };
  }

  #block(): BlockNode {
    const open = this.enter();
    const parameters: VariableNode[] = [];
    while (this.accept(":")) parameters.push(this.#declaration());
    if (parameters.length > 0 && !this.at("]") && !this.acceptDelimiter("|")) {
      throw this.expected("| after the block's arguments");
    }
    const temporaries = this.#temporaries();
    const statements = this.#statements("]");
    this.close(open, "]");
    return { kind: "block", parameters, temporaries, statements, start: open.start };
  }
}

function parserOf(text: string | Source, origin?: Partial<Place>): Parser {
  const source = typeof text === "string" ? new Source(text, origin) : text;
  source.checkLength(LONGEST_METHOD, "method or run of statements");
  return new Parser(source);
}

/** Parses a method: its pattern, then its body. */
export function parseMethod(text: string | Source, origin?: Partial<Place>): MethodNode {
  return parserOf(text, origin).method();
}

/** Parses statements as a method named `DoIt` that answers the value of the last one. */
export function parseDoIt(text: string | Source, origin?: Partial<Place>): MethodNode {
  return parserOf(text, origin).doIt();
}

/** The selector of a method, whose body is not read. */
export function parseSelector(text: string | Source, origin?: Partial<Place>): string {
  return parserOf(text, origin).pattern().selector;
}
