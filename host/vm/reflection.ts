// Finds globals, classes and methods by name without running any Smalltalk. It relies only on the layouts that
// the VM itself needs, and on what Squeak, Cuis and Pharo have in common.

import { BehaviorSlot, BINDING_VALUE, MethodDictionarySlot, Special } from "../../assembly/memory/layout.js";
import type { ObjectAccess } from "./core.js";
import { type Address, type Heap, NIL, type Oop } from "./heap.js";

/** How far the Array of global bindings may lie from `Smalltalk`: image, environment, dictionary, array. */
const GLOBALS_DEPTH = 4;
const INSTANCE_VARIABLE_NAMES = 3;
const DEEPEST_HIERARCHY = 10_000;
/** Cuis has had both names for its strings of any characters. */
export const UTF8_STRING_CLASSES = ["UnicodeString", "Utf8String"];

export class Reflection {
  /** Where globals were last found: the slots that lead to their Array, and each one's index. Both are only hints. */
  private pathToGlobals: number[] = [];
  private readonly globalIndices = new Map<string, number>();

  constructor(
    private readonly core: ObjectAccess,
    private readonly heap: Heap,
  ) {}

  /** Nil if there is none. */
  global(name: string): Oop {
    return this.valueNamed(this.globalBindings(), name);
  }

  globalNames(): string[] {
    return this.heap.slots(this.globalBindings()).flatMap((each) => this.heap.text(this.heap.slot(each, 0)) ?? []);
  }

  /** A class by its global name, or a metaclass as in `Object class`. Nil if there is none. */
  behavior(name: string): Oop {
    const [className, side] = name.split(" ");
    const found = this.global(className);
    if (!this.heap.hasSlots(found, 3)) return NIL;
    return side ? this.heap.classOf(found) : found;
  }

  /** The class for strings with characters above U+00FF. Nil if there is none. */
  wideStringClass(): Oop {
    return ["WideString", ...UTF8_STRING_CLASSES].map((name) => this.global(name)).find((each) => each !== NIL) ?? NIL;
  }

  wrapsUtf8(behavior: Oop): boolean {
    return this.hierarchy(behavior).some((each) => UTF8_STRING_CLASSES.includes(this.ownName(each) ?? ""));
  }

  /** The behavior, then its superclasses. */
  hierarchy(behavior: Oop): Address[] {
    const all: Address[] = [];
    for (let each = behavior; this.heap.hasSlots(each, 3) && all.length < DEEPEST_HIERARCHY;) {
      all.push(each);
      each = this.heap.slot(each, BehaviorSlot.Superclass);
    }
    return all;
  }

  /** The selector with this name that the behavior or a superclass implements, and its method. */
  lookUp(behavior: Oop, name: string): { selector: Address; method: Oop } | undefined {
    for (const each of this.hierarchy(behavior)) {
      const found = this.ownMethod(each, name);
      if (found) return found;
    }
    return undefined;
  }

  ownMethod(behavior: Oop, name: string): { selector: Address; method: Oop } | undefined {
    const dictionary = this.heap.slot(behavior, BehaviorSlot.Methods);
    const index = this.indexOfName(dictionary, name);
    if (index < MethodDictionarySlot.FirstSelector) return undefined;
    const methods = this.heap.slot(dictionary, MethodDictionarySlot.Methods);
    const method = this.heap.slot(methods, index - MethodDictionarySlot.FirstSelector);
    return { selector: this.heap.slot(dictionary, index) as Address, method };
  }

  /** Nil if the class has no such variable. A pool is a dictionary, which keeps its bindings in an Array. */
  classVariableBinding(behavior: Oop, name: string): Oop {
    const { heap } = this;
    const arrays = heap.slots(behavior).flatMap((each) => (heap.isArray(each) ? [] : [heap.slot(each, 1)]));
    return (
      arrays.map((array) => this.entryNamed(array, name)).find((each) => heap.isPointers(each) && each !== NIL) ?? NIL
    );
  }

  /** For images whose classes list their own instance variables in their fourth slot, as Squeak's and Cuis's do. */
  instanceVariable(object: Oop, name: string): Oop | undefined {
    const index = this.instanceVariableIndex(object, name);
    return index < 0 ? undefined : this.heap.slot(object, index);
  }

  /** Negative if the object has no such variable. */
  instanceVariableIndex(object: Oop, name: string): number {
    const classes = this.hierarchy(this.heap.classOf(object)).reverse();
    const names = classes.flatMap((each) => this.heap.slots(this.heap.slot(each, INSTANCE_VARIABLE_NAMES)));
    return names.findIndex((each) => this.heap.text(each) === name);
  }

  /** The value of a Dictionary at a Symbol or String. Nil if it has none. */
  valueInDictionary(dictionary: Oop, key: string): Oop {
    return this.heap.slot(this.entryNamed(this.heap.slot(dictionary, 1), key), BINDING_VALUE);
  }

  understands(receiver: Oop, name: string): boolean {
    return this.lookUp(this.heap.classOf(receiver), name) !== undefined;
  }

  /** The behavior's own methods, each with its selector. */
  methodsOf(behavior: Oop): { selector: Oop; method: Oop }[] {
    const dictionary = this.heap.slot(behavior, BehaviorSlot.Methods);
    const methods = this.heap.slot(dictionary, MethodDictionarySlot.Methods);
    return this.heap
      .slots(dictionary)
      .slice(MethodDictionarySlot.FirstSelector)
      .flatMap((selector, index) => (selector === NIL ? [] : [{ selector, method: this.heap.slot(methods, index) }]));
  }

  /** Nil unless the method is one of the behavior's own. */
  selectorOf(behavior: Oop, method: Oop): Oop {
    const { heap } = this;
    const dictionary = heap.slot(behavior, BehaviorSlot.Methods);
    const methods = heap.slot(dictionary, MethodDictionarySlot.Methods);
    if (!heap.isPointers(methods)) return NIL;
    for (let index = heap.slotCount(methods) - 1; index >= 0; index--) {
      if (heap.field(methods, index) === method)
        return heap.slot(dictionary, MethodDictionarySlot.FirstSelector + index);
    }
    return NIL;
  }

  /** As the image would print it, such as `Point` or `Point class`. */
  className(behavior: Oop): string {
    const name = this.ownName(behavior);
    if (name !== undefined) return name;
    const instance = this.heap.slots(behavior).find((each) => this.heap.classOf(each) === behavior);
    return instance === undefined ? "(unnamed class)" : `${this.ownName(instance) ?? "(unnamed)"} class`;
  }

  private ownName(behavior: Oop): string | undefined {
    const name = this.heap.slots(behavior).find((each) => this.heap.isBytes(each));
    return name === undefined ? undefined : this.heap.text(name);
  }

  private indexOfName(container: Oop, name: string): number {
    if (!this.heap.isPointers(container) || /[\u0100-\uffff]/.test(name)) return -1;
    return this.core.indexOfName(container, this.heap.newString(name));
  }

  private entryNamed(container: Oop, name: string): Oop {
    const index = this.indexOfName(container, name);
    return index < 0 ? NIL : this.heap.slot(container, index);
  }

  private valueNamed(bindings: Oop, name: string): Oop {
    const { heap } = this;
    let index = this.globalIndices.get(name);
    if (index === undefined || heap.text(heap.slot(heap.slot(bindings, index), 0)) !== name) {
      index = this.indexOfName(bindings, name);
      if (index < 0) return NIL;
      this.globalIndices.set(name, index);
    }
    return heap.slot(heap.slot(bindings, index), BINDING_VALUE);
  }

  /** The Array nearest to `Smalltalk` that binds the name of the class of integers. */
  private globalBindings(): Oop {
    const { heap } = this;
    const at = (path: number[]): Oop =>
      path.reduce((each: Oop, index) => heap.slot(each, index), heap.special(Special.Smalltalk));
    const bindsLandmark = (array: Oop): boolean =>
      heap.isArray(array) && this.valueNamed(array, "SmallInteger") === heap.special(Special.ClassSmallInteger);
    const last = at(this.pathToGlobals);
    if (bindsLandmark(last)) return last;
    let level: number[][] = [[]];
    for (let depth = 0; depth < GLOBALS_DEPTH; depth++) {
      level = level.flatMap((path) =>
        heap.isArray(at(path)) ? [] : heap.slots(at(path)).map((_, index) => [...path, index]),
      );
      const found = level.find((path) => bindsLandmark(at(path)));
      if (found === undefined) continue;
      this.pathToGlobals = found;
      return at(found);
    }
    return NIL;
  }
}
