// `wasmtalk/compiler`: a Smalltalk-80 compiler that answers plain data, and the readers for source files.

export type * from "./ast.js";
export type { Code, CodeLiteral, FreeName, LineEntry, Method } from "./code.js";
export { type CompileOptions, compileDoIt, compileMethod } from "./compile.js";
export type { ClassDefinition, CommentDefinition, Definition, DoIt, MethodDefinition } from "./formats/definitions.js";
export { readDefinitions, readPackage, type SourceText } from "./formats/read.js";
export { Lexer, type Token, type TokenKind, tokenize } from "./lexer.js";
export { parseDoIt, parseMethod, parseSelector } from "./parser.js";
export { CompileError, type Place, Source } from "./source.js";
