// The compiler's answers as nested arrays of plain values, in the shapes that image/Compiler takes apart.
// An array that can be one of several things starts with the name of its kind.

import type { Literal } from "./ast.js";
import { BLOCK_LINKS, bytesOf, type Code, type CodeLiteral, headerOf, METHOD_LINKS, type Method } from "./code.js";
import type { Definition } from "./formats/definitions.js";
import type { CompileError, Place } from "./source.js";

/** A number is an integer; a float is wrapped, since its value may be whole. */
export type Plain = null | boolean | number | bigint | string | Uint8Array | { float: number } | Plain[];

function placeRecord({ file, line, column }: Place): Plain {
  return [file, line, column];
}

function literalRecord(literal: CodeLiteral): Plain {
  switch (literal.kind) {
    case "constant":
    case "integer":
    case "string":
    case "bytes":
      return literal.value;
    case "float":
      return { float: literal.value };
    case "symbol":
    case "character":
      return [literal.kind, literal.value];
    case "array":
      return arrayRecord(literal.value);
    case "fraction":
      return [literal.kind, literal.numerator, literal.denominator];
    case "scaled":
      return [literal.kind, literal.numerator, literal.denominator, literal.scale];
    case "binding":
    case "lateBinding":
      return [literal.kind, literal.name];
    case "methodClass":
      return [literal.kind];
    case "block":
      return [literal.kind, codeRecord(literal.code, BLOCK_LINKS)];
  }
}

function arrayRecord(elements: Literal[]): Plain {
  return ["array", elements.map(literalRecord)];
}

/** A method compiled at run time is the first and only one of its `SourceFile`. */
function codeRecord(code: Code, links: number): Plain {
  return [headerOf(code, links), bytesOf(code, 1), code.literals.map(literalRecord)];
}

export function methodRecord(method: Method): Plain {
  return [
    "method",
    codeRecord(method, METHOD_LINKS),
    method.selector,
    method.pragmas.map(({ selector, args }) => [selector, arrayRecord(args)]),
    method.freeNames.map(({ name, isAssigned, start }) => [name, isAssigned, start]),
  ];
}

export function errorRecord(error: CompileError): Plain {
  return ["error", error.message, error.reason, placeRecord(error)];
}

export function definitionRecord(definition: Definition): Plain {
  const head = [definition.kind, placeRecord(definition)];
  switch (definition.kind) {
    case "doIt":
      return [...head, definition.source];
    case "comment":
      return [...head, definition.className, definition.text];
    case "method":
      return [...head, definition.className, definition.isClassSide, definition.category, definition.source];
    case "class":
      return [
        ...head,
        definition.name,
        definition.superclass,
        definition.type ?? null,
        definition.instanceVariables,
        definition.classVariables,
        definition.classInstanceVariables,
        definition.pools,
        definition.category,
        definition.comment ?? null,
        definition.isTrait || definition.traits !== undefined,
      ];
  }
}
