// Builds an image from source without running any Smalltalk: lays out the classes, compiles their methods, and adds
// one process that starts in `SmalltalkImage>>launch`. The same sources always give the same bytes.

import type { Method } from "../code.js";
import { compileMethod } from "../compile.js";
import type { Definition, MethodDefinition } from "../formats/definitions.js";
import { readDefinitions, type SourceText } from "../formats/read.js";
import { CompileError, Source } from "../source.js";
import { type Behavior, Hierarchy } from "./hierarchy.js";
import { Linker } from "./linker.js";
import { Objects, smallInteger, vacantIndex } from "./objects.js";
import { scheduler, specialObjects } from "./special-objects.js";
import { type HeapObject, type Oop, writeImage } from "./spur.js";

export interface Bootstrapped {
  image: Uint8Array;
  /** Faults in the sources. The image lacks what did not compile, and an undeclared variable is nil in it. */
  problems: CompileError[];
  /** Each selector that is sent but that no class implements, with its senders. */
  unimplemented: Map<string, string[]>;
}

interface Installed {
  method: Method;
  object: HeapObject;
  category: string;
}

/** Answers what `action` does, or records the fault that it finds in the source. */
function recording<Result>(problems: CompileError[], action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    problems.push(error);
    return undefined;
  }
}

class ImageBuilder {
  readonly #hierarchy: Hierarchy;
  readonly #objects: Objects;
  readonly #linker: Linker;
  readonly #classObjects = new Map<string, HeapObject>();
  /** By the name of the class, then by selector. */
  readonly #methods = new Map<string, Map<string, Installed>>();

  constructor(
    definitions: Definition[],
    private readonly problems: CompileError[],
  ) {
    this.#hierarchy = new Hierarchy(definitions, problems);
    this.#objects = new Objects(this.#hierarchy);
    this.#linker = new Linker(this.#hierarchy, this.#objects);
  }

  build(): Bootstrapped {
    const objects = this.#objects;
    const linker = this.#linker;
    const behaviors = [...this.#hierarchy.behaviors.values()];
    const smalltalk = objects.make("SmalltalkImage");
    this.#declareGlobals(smalltalk);
    for (const behavior of behaviors) this.#compileMethods(behavior);
    linker.storeSources();
    for (const behavior of behaviors) this.#fillBehavior(behavior);
    for (const behavior of this.#hierarchy.classes) this.#fillClass(behavior);
    this.#prepareLaunch(smalltalk);
    const special = specialObjects(objects, linker.globals, this.#classObjects, smalltalk);
    for (const [name, value] of Object.entries(objects.symbolTable())) {
      this.#assign(linker.classPool("Symbol"), name, value);
    }
    const classTable = new Map(behaviors.map((behavior) => [behavior.index, this.#objectOf(behavior)]));
    const roots = { nil: objects.nil, false: objects.false, true: objects.true, specialObjects: special, classTable };
    return { image: writeImage(roots), problems: this.problems, unimplemented: this.#unimplemented() };
  }

  #objectOf(behavior: Behavior): HeapObject {
    return this.#classObjects.get(behavior.name) as HeapObject;
  }

  #classNameOf({ name, definition }: Behavior): string {
    return name === definition.name ? `${name} class` : "Metaclass";
  }

  #assign(bindings: Map<string, HeapObject>, name: string, value: Oop): void {
    const binding = bindings.get(name);
    if (!binding) throw new Error(`The bootstrap needs a variable named ${name}`);
    this.#objects.fill(binding, "Association", { value });
  }

  #declareGlobals(smalltalk: HeapObject): void {
    const declare = (name: string, value?: Oop) => this.#linker.globals.set(name, this.#linker.newBinding(name, value));
    for (const behavior of this.#hierarchy.behaviors.values()) {
      const object = this.#objects.make(this.#classNameOf(behavior));
      object.hash = behavior.index;
      this.#classObjects.set(behavior.name, object);
      this.#objects.fill(this.#linker.classBinding(behavior), "Association", { value: object });
    }
    for (const behavior of this.#hierarchy.classes)
      this.#linker.globals.set(behavior.name, this.#linker.classBinding(behavior));
    declare("Smalltalk", smalltalk);
    declare("Processor");
    declare("Transcript");
  }

  #compileMethods(owner: Behavior): void {
    const linker = this.#linker;
    const installed = new Map<string, Installed>();
    const mayBeContext = this.#hierarchy.lineage(this.#hierarchy.named("Context")).includes(owner);
    for (const definition of owner.methods) {
      const { file, line, column, source, category } = definition;
      const options = { file, line, column, instanceVariables: owner.instanceVariables, mayBeContext };
      const method = recording(this.problems, () => compileMethod(source, options));
      if (!method) continue;
      if (installed.has(method.selector))
        this.#report(`${owner.name}>>${method.selector} is defined twice`, definition);
      for (const { name, start } of method.freeNames) {
        if (!linker.bindingOf(name, owner)) this.#report(`${name} is not declared`, definition, start);
      }
      const object = linker.method(method, definition, owner);
      installed.set(method.selector, { method, object, category });
    }
    this.#methods.set(owner.name, installed);
  }

  #report(reason: string, definition: MethodDefinition, offset = 0): void {
    this.problems.push(new Source(definition.source, definition).error(reason, offset));
  }

  #fillBehavior(behavior: Behavior): void {
    const objects = this.#objects;
    const { superclass, instanceVariables, format } = behavior;
    const methods = this.#methods.get(behavior.name) ?? new Map<string, Installed>();
    const ownVariables = instanceVariables.slice(superclass?.instanceVariables.length);
    objects.fill(this.#objectOf(behavior), this.#classNameOf(behavior), {
      superclass: superclass ? this.#objectOf(superclass) : objects.nil,
      methodDict: this.#methodDictionary(methods),
      format: smallInteger((format << 16) | instanceVariables.length),
      instanceVariables: objects.array(ownVariables.map((name) => objects.symbol(name))),
      organization: this.#organization(methods),
    });
  }

  #methodDictionary(methods: Map<string, Installed>): HeapObject {
    const objects = this.#objects;
    let size = 4;
    while (methods.size * 4 > size * 3) size *= 2;
    const keys = new Array<Oop>(size).fill(objects.nil);
    const values = [...keys];
    for (const [selector, { object }] of methods) {
      const key = objects.symbol(selector);
      const index = vacantIndex(keys, key.hash, objects.nil);
      keys[index] = key;
      values[index] = object;
    }
    return objects.make("MethodDictionary", { tally: smallInteger(methods.size), array: objects.array(values) }, keys);
  }

  /** Each protocol, followed by an array of its selectors. */
  #organization(methods: Map<string, Installed>): Oop {
    const objects = this.#objects;
    const protocols = new Map<string, HeapObject>();
    for (const [selector, { category }] of methods) {
      const selectors = protocols.get(category) ?? objects.array([]);
      selectors.slots.push(objects.symbol(selector));
      protocols.set(category, selectors);
    }
    return this.#arrayOrNil([...protocols].flatMap(([name, selectors]) => [objects.symbol(name), selectors]));
  }

  #arrayOrNil(elements: Oop[]): Oop {
    return elements.length > 0 ? this.#objects.array(elements) : this.#objects.nil;
  }

  #fillClass(behavior: Behavior): void {
    const objects = this.#objects;
    const { name, definition } = behavior;
    const subclasses = this.#hierarchy.classes.filter((each) => each.superclass === behavior);
    const thisClass = objects.fill(this.#objectOf(behavior), `${name} class`, {
      subclasses: this.#arrayOrNil(subclasses.map((each) => this.#objectOf(each))),
      name: objects.symbol(name),
      classPool: this.#arrayOrNil([...this.#linker.classPool(name).values()]),
      sharedPools: this.#arrayOrNil(definition.pools.map((pool) => this.#objectOf(this.#hierarchy.named(pool)))),
      category: objects.symbol(definition.category),
      comment: definition.comment ? objects.string(definition.comment) : objects.nil,
    });
    objects.fill(this.#objectOf(this.#hierarchy.named(`${name} class`)), "Metaclass", { thisClass });
  }

  #prepareLaunch(smalltalk: HeapObject): void {
    const objects = this.#objects;
    const { globals } = this.#linker;
    const launch = this.#methods.get("SmalltalkImage")?.get("launch");
    if (!launch) throw new Error("The bootstrap needs the method SmalltalkImage>>launch");
    this.#assign(globals, "Processor", scheduler(objects, smalltalk, launch.object, launch.method));
    const initialized = this.#hierarchy.classes.filter(({ name }) =>
      this.#methods.get(`${name} class`)?.has("initialize"),
    );
    objects.fill(smalltalk, "SmalltalkImage", {
      globals: objects.array([...globals.values()]),
      classesToInitialize: objects.array(initialized.map((each) => this.#objectOf(each))),
    });
  }

  #unimplemented(): Map<string, string[]> {
    const implemented = new Set([...this.#methods.values()].flatMap((methods) => [...methods.keys()]));
    const senders = new Map<string, string[]>();
    for (const [className, methods] of this.#methods) {
      for (const [selector, { method }] of methods) {
        for (const sent of method.sentSelectors) {
          if (!implemented.has(sent)) senders.set(sent, [...(senders.get(sent) ?? []), `${className}>>${selector}`]);
        }
      }
    }
    return senders;
  }
}

export function bootstrap(files: SourceText[]): Bootstrapped {
  const problems: CompileError[] = [];
  const definitions = files.flatMap(({ file, text }) => recording(problems, () => readDefinitions(text, file)) ?? []);
  try {
    return new ImageBuilder(definitions, problems).build();
  } catch (error) {
    // A class that the bootstrap needs is most often missing because of a fault in its file.
    if (problems.length === 0) throw error;
    throw new AggregateError(
      [...problems, error],
      [...problems, error as Error].map((each) => each.message).join("\n"),
    );
  }
}
