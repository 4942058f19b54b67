// Turns compiled methods into objects and binds their free names to class variables, pool variables and globals.

import { BLOCK_LINKS, bytesOf, type Code, headerOf, METHOD_LINKS, type Method } from "../code.js";
import type { MethodDefinition } from "../formats/definitions.js";
import { packSources } from "../packed-sources.js";
import type { Behavior, Hierarchy } from "./hierarchy.js";
import { type Objects, smallInteger } from "./objects.js";
import type { HeapObject, Oop } from "./spur.js";

/** The sign bit of a method header. */
const SISTA_BYTECODES = -(1n << 60n);

export type Bindings = Map<string, HeapObject>;

export class Linker {
  readonly globals: Bindings = new Map();
  readonly #classBindings: Bindings = new Map();
  readonly #classPools = new Map<string, Bindings>();
  readonly #files = new Map<string, { object: HeapObject; sources: string[] }>();

  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly objects: Objects,
  ) {
    for (const { name, definition } of hierarchy.classes) {
      this.#classPools.set(name, new Map(definition.classVariables.map((each) => [each, this.newBinding(each)])));
    }
  }

  newBinding(name: string | undefined, value: Oop = this.objects.nil): HeapObject {
    return this.objects.make("Association", { key: name ? this.objects.symbol(name) : this.objects.nil, value });
  }

  /** The global of a class, or a binding without a name for a metaclass. */
  classBinding({ name, definition }: Behavior): HeapObject {
    const binding = this.#classBindings.get(name) ?? this.newBinding(name === definition.name ? name : undefined);
    this.#classBindings.set(name, binding);
    return binding;
  }

  classPool(className: string): Bindings {
    return this.#classPools.get(className) ?? new Map();
  }

  bindingOf(name: string, owner: Behavior): HeapObject | undefined {
    for (const { definition } of this.hierarchy.lineage(this.hierarchy.named(owner.definition.name))) {
      for (const pool of [definition.name, ...definition.pools]) {
        const binding = this.#classPools.get(pool)?.get(name);
        if (binding) return binding;
      }
    }
    return this.globals.get(name);
  }

  method(method: Method, definition: MethodDefinition, owner: Behavior): HeapObject {
    const { objects } = this;
    const file = this.#fileNamed(definition.file);
    const object = this.#code(method, METHOD_LINKS, owner, file.sources.push(definition.source));
    const selector = objects.symbol(method.selector);
    const pragmas = method.pragmas.map((pragma) =>
      objects.make("Pragma", {
        method: object,
        keyword: objects.symbol(pragma.selector),
        arguments: objects.literal({ kind: "array", value: pragma.args }),
      }),
    );
    const state = pragmas.length > 0 && objects.make("AdditionalMethodState", { method: object, selector }, pragmas);
    object.slots.push(file.object, state || selector, this.classBinding(owner));
    return object;
  }

  /** Gives each source file the text of its methods, once all are linked. */
  storeSources(): void {
    for (const { object, sources } of this.#files.values()) {
      this.objects.fill(object, "SourceFile", { sources: this.objects.bits("ByteArray", packSources(sources)) });
    }
  }

  #fileNamed(name: string): { object: HeapObject; sources: string[] } {
    const { objects } = this;
    const file = this.#files.get(name) ?? {
      object: objects.make("SourceFile", { name: objects.string(name) }),
      sources: [],
    };
    this.#files.set(name, file);
    return file;
  }

  /** The object lacks its last `links` literals, which the caller adds. */
  #code(code: Code, links: number, owner: Behavior, sourceIndex: number): HeapObject {
    const className = links === METHOD_LINKS ? "CompiledMethod" : "CompiledBlock";
    const object = this.objects.bits(className, bytesOf(code, sourceIndex));
    object.slots.push(smallInteger(SISTA_BYTECODES + BigInt(headerOf(code, links))));
    for (const literal of code.literals) {
      if (literal.kind === "block") {
        const block = this.#code(literal.code, BLOCK_LINKS, owner, 0);
        block.slots.push(object);
        object.slots.push(block);
      } else if (literal.kind === "binding" || literal.kind === "lateBinding") {
        object.slots.push(this.bindingOf(literal.name, owner) ?? this.newBinding(literal.name));
      } else if (literal.kind === "methodClass") object.slots.push(this.classBinding(owner));
      else object.slots.push(this.objects.literal(literal));
    }
    return object;
  }
}
