// The compiler's passes in order: parse, analyse scopes, generate.

import type { MethodNode } from "./ast.js";
import type { Method } from "./code.js";
import { Generator, type Unit } from "./generator.js";
import { parseDoIt, parseMethod } from "./parser.js";
import { declaredPrimitive, isPrimitivePragma, quickPrimitive } from "./primitives.js";
import { analyse } from "./scopes.js";
import { type Place, Source } from "./source.js";

export interface CompileOptions extends Partial<Place> {
  /** All of the receiver's, inherited ones first. */
  instanceVariables?: readonly string[];
  /** Whether the receiver can be a context, whose variables need other bytecodes. */
  mayBeContext?: boolean;
  /** Free names that have no binding yet, and are looked up when the code runs. */
  lateNames?: readonly string[];
}

function compile(parsed: MethodNode, source: Source, options: CompileOptions): Method {
  const { instanceVariables = [], mayBeContext = false } = options;
  const declared = declaredPrimitive(parsed, source);
  const node = declared?.errorName ? withTemporary(parsed, declared.errorName) : parsed;
  const { scopes, variables } = analyse(node, source);
  const unit: Unit = {
    scopes,
    variables,
    source,
    instanceVariables,
    mayBeContext,
    lateNames: new Set(options.lateNames),
    freeNames: new Map(),
    sentSelectors: new Set(),
  };
  const code = new Generator(unit, node).method(
    declared ?? quickPrimitive(node, mayBeContext ? [] : instanceVariables),
  );
  return Object.assign(code, {
    selector: node.selector,
    pragmas: node.pragmas.filter((pragma) => !isPrimitivePragma(pragma)),
    freeNames: [...unit.freeNames.values()],
    sentSelectors: unit.sentSelectors,
  });
}

function withTemporary(method: MethodNode, name: string): MethodNode {
  return { ...method, temporaries: [{ kind: "variable", name, start: method.start }, ...method.temporaries] };
}

/** Compiles a method, or throws a `CompileError`. */
export function compileMethod(text: string, options: CompileOptions = {}): Method {
  const source = new Source(text, options);
  return compile(parseMethod(source), source, options);
}

/** Compiles statements as a method that answers the value of the last one, or throws a `CompileError`. */
export function compileDoIt(text: string, options: CompileOptions = {}): Method {
  const source = new Source(text, options);
  return compile(parseDoIt(source), source, options);
}
