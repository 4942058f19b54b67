// Puts objects and translated code into words, without running any Smalltalk.

import { CodeField, CodeKind, SelectorField, SendWord } from "../../../assembly/code/instructions.js";
import { BINDING_VALUE } from "../../../assembly/memory/layout.js";
import { CoreView, type OptimizerExports } from "../../jit/core-view.js";
import type { Core } from "../../vm/core.js";
import { type Address, FALSE, NIL, type Oop, TRUE } from "../../vm/heap.js";
import type { Vm } from "../../vm/vm.js";
import { methodName } from "../names.js";

const LONGEST_TEXT = 40;
const CONSTANTS = new Map<Oop, string>([
  [NIL, "nil"],
  [TRUE, "true"],
  [FALSE, "false"],
]);

/** Good until Smalltalk runs again. */
export class Reader {
  readonly view: CoreView;

  constructor(readonly vm: Vm) {
    this.view = new CoreView(vm.core as Core & OptimizerExports);
  }

  literal(oop: Oop): string {
    const { heap, reflection } = this.vm;
    const plain = CONSTANTS.get(oop) ?? heap.integerValue(oop);
    if (plain !== undefined) return `${plain}`;
    const float = heap.floatValue(oop);
    if (float !== undefined) return Number.isInteger(float) ? float.toFixed(1) : `${float}`;
    const className = reflection.className(heap.classOf(oop));
    const code = heap.characterCode(oop);
    if (code !== undefined) return code > 32 && code < 127 ? `$${String.fromCharCode(code)}` : `Character ${code}`;
    const text = /String|Symbol/.test(className) ? heap.text(oop) : undefined;
    if (text !== undefined) {
      const line = text.slice(0, LONGEST_TEXT).replace(/\p{Cc}/gu, " ") + (text.length > LONGEST_TEXT ? "..." : "");
      return className.includes("Symbol") ? `#${line}` : `'${line}'`;
    }
    return `${/^[AEIOU]/.test(className) ? "an" : "a"} ${className}`;
  }

  /** The name of a variable, by its binding. */
  variable(binding: Oop): string | undefined {
    const { heap } = this.vm;
    return heap.hasSlots(binding, BINDING_VALUE + 1) ? heap.text(heap.slot(binding, 0)) : undefined;
  }

  className(classIndex: number): string {
    return this.vm.reflection.className(this.view.classAt(classIndex));
  }

  methodOf(code: number): Address {
    return this.vm.heap.read(this.view.field(code, CodeField.MethodCell)) as Address;
  }

  /** Such as `[] in Integer>>factorial for SmallInteger`, since code is translated for one class of receiver. */
  codeName(code: number): string {
    const { view } = this;
    if (view.isStale(code)) return "(a method that is gone)";
    const classIndex = view.field(code, CodeField.ClassIndex);
    const name = methodName(this.vm, this.methodOf(code), classIndex, view.kindOf(code) !== CodeKind.Method);
    const receiver = this.className(classIndex);
    return name.replace("[] in ", "").startsWith(`${receiver}>>`) ? name : `${name} for ${receiver}`;
  }

  selectorAt(send: number): string {
    const selector = this.view.word(send + SendWord.Selector);
    const name = this.literal(this.vm.heap.read(this.view.word(selector + SelectorField.Cell)));
    return this.view.word(selector + SelectorField.Above) === 0 ? name : `super ${name}`;
  }
}
