// The classes of the image to be, before any object exists: their layouts, class table indexes and methods.

import type { ClassDefinition, Definition, MethodDefinition } from "../formats/definitions.js";
import { superclassesFirst } from "../formats/read.js";
import { CompileError, type Place } from "../source.js";
import { Format } from "./spur.js";

/** A class or a metaclass. */
export interface Behavior {
  /** `Point` or `Point class`. */
  name: string;
  /** Shared by a class and its metaclass. */
  definition: ClassDefinition;
  superclass: Behavior | undefined;
  /** Inherited ones first. */
  instanceVariables: string[];
  type: string;
  format: number;
  /** In the class table; it is also the identity hash. */
  index: number;
  methods: MethodDefinition[];
}

/** The places in the class table that VMs rely on. */
const FIXED_INDEXES = new Map(
  Object.entries({
    SmallInteger: 1,
    Character: 2,
    SmallFloat64: 4,
    LargeNegativeInteger: 32,
    LargePositiveInteger: 33,
    BoxedFloat64: 34,
    Message: 35,
    Context: 36,
    BlockClosure: 37,
    FullBlockClosure: 38,
    ByteArray: 50,
    Array: 51,
    ByteString: 52,
    Bitmap: 53,
    Point: 54,
  }),
);
const FIRST_FREE_INDEX = 1024;

const FORMATS = new Map<string, number>([
  ["normal", Format.fixed],
  ["variable", Format.fixedAndIndexable],
  ["weak", Format.weak],
  ["ephemeron", Format.ephemeron],
  ["immediate", Format.immediate],
  ["doubleWords", Format.doubleWords],
  ["words", Format.words],
  ["doubleBytes", Format.doubleBytes],
  ["bytes", Format.bytes],
  ["compiledMethod", Format.compiledCode],
]);

export class Hierarchy {
  /** Classes and then metaclasses, each after its superclass. */
  readonly behaviors = new Map<string, Behavior>();
  readonly classes: Behavior[];

  /** Leaves out, and adds to `problems`, whatever cannot be defined. */
  constructor(
    definitions: Definition[],
    private readonly problems: CompileError[],
  ) {
    for (const definition of superclassesFirst(definitions.filter((each) => each.kind === "class"))) {
      const { name, superclass, instanceVariables, type } = definition;
      if (this.behaviors.has(name)) this.#report(`${name} is defined twice`, definition);
      else if (superclass && !this.behaviors.has(superclass)) this.#report(`${superclass} is not defined`, definition);
      else this.#add(name, definition, superclass ? this.named(superclass) : undefined, instanceVariables, type);
    }
    this.classes = [...this.behaviors.values()];
    for (const { name, definition, superclass } of this.classes) {
      const metaSuperclass = this.named(superclass ? `${superclass.name} class` : "Class");
      this.#add(`${name} class`, definition, metaSuperclass, definition.classInstanceVariables);
    }
    for (const definition of definitions) {
      if (definition.kind === "method") this.#addMethod(definition);
      else if (definition.kind !== "class") this.#report("Expected a class or a method", definition);
    }
  }

  named(name: string): Behavior {
    const behavior = this.behaviors.get(name);
    if (!behavior) throw new Error(`The bootstrap needs a class named ${name}`);
    return behavior;
  }

  /** A class and its superclasses, nearest first. */
  lineage(behavior: Behavior): Behavior[] {
    return behavior.superclass ? [behavior, ...this.lineage(behavior.superclass)] : [behavior];
  }

  #add(name: string, definition: ClassDefinition, superclass: Behavior | undefined, own: string[], ownType?: string) {
    const instanceVariables = [...(superclass?.instanceVariables ?? []), ...own];
    const repeated = instanceVariables.find((variable, index) => instanceVariables.indexOf(variable) < index);
    if (repeated) this.#report(`${name} has two instance variables named ${repeated}`, definition);
    const type = ownType ?? superclass?.type ?? "normal";
    let format = FORMATS.get(type) ?? Format.fixed;
    if (!FORMATS.has(type)) this.#report(`${type} is not a type of class`, definition);
    if (instanceVariables.length > 0 && format >= Format.immediate) {
      this.#report(`A class of type ${type} cannot have instance variables`, definition);
    }
    if (instanceVariables.length === 0 && format === Format.fixed) format = Format.empty;
    if (instanceVariables.length === 0 && format === Format.fixedAndIndexable) format = Format.indexable;
    const index = FIXED_INDEXES.get(name) ?? FIRST_FREE_INDEX + this.behaviors.size;
    this.behaviors.set(name, { name, definition, superclass, instanceVariables, type, format, index, methods: [] });
  }

  #addMethod(method: MethodDefinition): void {
    const owner = this.behaviors.get(method.isClassSide ? `${method.className} class` : method.className);
    if (owner) owner.methods.push(method);
    else this.#report(`${method.className} is not defined`, method);
  }

  #report(reason: string, place: Place): void {
    this.problems.push(new CompileError(reason, place, ""));
  }
}
