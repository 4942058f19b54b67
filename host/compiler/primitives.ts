// Which primitive a method has: the one that a pragma names, or a "quick" one if all it does is answer the
// receiver, a common constant or an instance variable.

import type { Literal, MethodNode, Pragma } from "./ast.js";
import type { Source } from "./source.js";

export interface Primitive {
  index: number;
  /** For a named primitive, the first literal of the method. */
  descriptor?: Literal;
  /** The temporary that receives the reason for a failure. */
  errorName?: string;
}

const NAMED_PRIMITIVE = 117;
const MAX_PRIMITIVE = 0x1fff;
const QUICK_SELF = 256;
const QUICK_CONSTANTS: unknown[] = [true, false, null, -1n, 0n, 1n, 2n];
const QUICK_INSTANCE_VARIABLE = 264;
const ZERO: Literal = { kind: "integer", value: 0n };
const NIL: Literal = { kind: "constant", value: null };

export function isPrimitivePragma({ selector }: Pragma): boolean {
  return /^primitive:(module:)?(error:)?$|^primitive:error:module:$/.test(selector);
}

export function declaredPrimitive(method: MethodNode, source: Source): Primitive | undefined {
  const [pragma, another] = method.pragmas.filter(isPrimitivePragma);
  if (!pragma) return undefined;
  if (another) throw source.error("A method can have only one primitive", another.start);
  const nameAfter = (keyword: string): string | undefined => {
    const literal = pragma.args[pragma.selector.split(":").indexOf(keyword)];
    if (!literal || literal.kind === "string" || literal.kind === "symbol") return literal?.value;
    throw source.error(`Expected a name after ${keyword}:`, pragma.start);
  };
  const errorName = nameAfter("error");
  const module = nameAfter("module");
  const [first] = pragma.args;
  if (first.kind === "integer" && module === undefined) {
    if (first.value >= 1 && first.value <= MAX_PRIMITIVE) return { index: Number(first.value), errorName };
    throw source.error(`A primitive number must be between 1 and ${MAX_PRIMITIVE}`, pragma.start);
  }
  const name: Literal = { kind: "symbol", value: nameAfter("primitive") ?? "" };
  const value: Literal[] = [module ? { kind: "symbol", value: module } : NIL, name, ZERO, ZERO];
  return { index: NAMED_PRIMITIVE, descriptor: { kind: "array", value }, errorName };
}

export function quickPrimitive(method: MethodNode, instanceVariables: readonly string[]): Primitive | undefined {
  if (method.parameters.length > 0 || method.temporaries.length > 0) return undefined;
  const [statement] = method.statements;
  if (!statement) return { index: QUICK_SELF };
  if (statement.kind !== "return") return undefined;
  const { value } = statement;
  if (value.kind === "literal" && (value.literal.kind === "constant" || value.literal.kind === "integer")) {
    const index = QUICK_CONSTANTS.indexOf(value.literal.value);
    return index < 0 ? undefined : { index: QUICK_SELF + 1 + index };
  }
  if (value.kind !== "variable") return undefined;
  if (value.name === "self") return { index: QUICK_SELF };
  const index = instanceVariables.lastIndexOf(value.name);
  return index >= 0 && index < 256 ? { index: QUICK_INSTANCE_VARIABLE + index } : undefined;
}
