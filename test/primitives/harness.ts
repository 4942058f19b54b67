// Calls a primitive by number, or as "Module name", through a method that has no fallback: one that fails answers
// its error code, a Symbol.

import { FALSE, TRUE } from "../../host/vm/heap.js";
import { IMAGES } from "../support/images.js";
import { startImage, type TestOptions } from "../support/sessions.js";

export type PrimitiveName = number | string;

export async function startPrimitives(options?: TestOptions) {
  const session = await startImage(IMAGES.builtIn, { jit: "off", ...options });
  const { vm } = session;
  const compiled = new Set<string>();

  function selectorFor(primitive: PrimitiveName, argumentCount: number) {
    const stem = `try${String(primitive).replace(/\W/g, "")}`;
    const keywords = Array.from({ length: argumentCount }, (_, index) => (index === 0 ? `${stem}:` : "with:"));
    const selector = keywords.join("") || stem;
    if (compiled.has(selector)) return selector;
    const [module, name] = String(primitive).split(" ");
    const pattern = keywords.map((keyword, index) => `${keyword} a${index}`).join(" ") || stem;
    const pragma = `<primitive: ${name ? `'${name}' module: '${module}'` : primitive} error: code>`;
    session.evaluate("Object compile: source", {
      source: vm.newString(`${pattern} ${pragma} ^ code ifNil: [#failed]`),
    });
    compiled.add(selector);
    return selector;
  }

  /** Smalltalk source that calls the primitive; the operands are expressions. */
  function expression(primitive: PrimitiveName, receiver: unknown, ...args: unknown[]) {
    const selector = selectorFor(primitive, args.length);
    return `((${receiver}) perform: #${selector} withArguments: {${args.map((each) => `(${each})`).join(". ")}})`;
  }

  /** The printed answer; a failure prints as its code alone. */
  function call(primitive: PrimitiveName, receiver: unknown, ...args: unknown[]) {
    return session.print(`| r | r := ${expression(primitive, receiver, ...args)}. r`).then(withoutSymbolQuotes);
  }

  function fromOop(oop: ReturnType<typeof vm.send>): unknown {
    const { heap } = vm;
    const integer = heap.integerValue(oop);
    if (integer !== undefined) return BigInt(integer);
    if (heap.isArray(oop)) return heap.slots(oop).map(fromOop);
    return heap.floatValue(oop) ?? heap.text(oop) ?? heap.text(vm.send(oop, "printString")) === "true";
  }

  function toOop(value: bigint | number | string | boolean) {
    if (typeof value === "boolean") return value ? TRUE : FALSE;
    if (typeof value === "string") return vm.newString(value);
    return typeof value === "bigint" ? vm.heap.integer(value) : vm.heap.float(value);
  }

  /** The same with values: a BigInt is an integer, and a number is a float. */
  function compute(primitive: PrimitiveName, ...operands: (bigint | number | string | boolean)[]) {
    const selector = selectorFor(primitive, operands.length - 1);
    const [receiver, ...args] = operands.map(toOop);
    return fromOop(vm.send(receiver, selector, ...args));
  }

  return { session, selectorFor, expression, call, compute };
}

function withoutSymbolQuotes(printed: string) {
  return printed.replace(/^#'(.*)'$/, "$1").replace(/^#(\w+)$/, "$1");
}
