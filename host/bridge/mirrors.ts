// Classes as constructors. A class's methods are functions on its `prototype`, and its metaclass's methods are
// functions on the constructor itself, which is therefore the metaclass's `prototype`:
//
//   a Set -> Set.prototype -> Object.prototype -> base -> fallback
//   Set -> Object -> Class.prototype -> Behavior.prototype -> Object.prototype
//
// A function only sends its selector, so a mirror that lags behind the image misleads `in` and `instanceof`, but
// never runs the wrong method. A name that no mirror has reaches the fallback, the one Proxy.

import { BehaviorSlot } from "../../assembly/memory/layout.js";
import { type Address, NIL, type Oop } from "../vm/heap.js";
import type { Bridge } from "./bridge.js";
import { Kind } from "./kinds.js";
import { Adopter, type Link } from "./links.js";
import { propertyOfSelector, selectorOfProperty } from "./selectors.js";

type Method = (this: unknown, ...args: unknown[]) => unknown;

interface Mirror {
  link: Link;
  /** Where its methods are. */
  holder: object;
  properties: Set<string>;
  digest?: number;
}

const NUMBER = new Set(["Number"]);

function define(holder: object, key: PropertyKey, value: unknown): void {
  Reflect.defineProperty(holder, key, { value, writable: true, configurable: true });
}

const SERIAL = Symbol("Smalltalk object");
let lastSerial = 0;

/** With no property of their own, any two proxies of a class would pass a test's deep comparison. */
class Serial extends Adopter {
  readonly [SERIAL] = ++lastSerial;
}

export class Mirrors {
  private readonly all = new Map<unknown, Mirror>();
  private readonly unaligned: Mirror[] = [];
  private readonly holdersByIndex = new Map<number, object>();
  private readonly methods = new Map<string, Method>();
  private readonly base: object;

  constructor(private readonly bridge: Bridge) {
    const fallback = new Proxy({}, { get: (_, key, receiver) => this.unknownProperty(key, receiver) });
    this.base = Object.create(fallback);
    function printString(this: object): string {
      const link = bridge.links.linkOfProxy(this);
      if (!link) return "[the prototype of Smalltalk proxies]";
      return link.isReleased || bridge.vm.loop.ending ? "[a dead Smalltalk proxy]" : bridge.calls.printString(this);
    }
    function toJSON(this: object): unknown {
      const copy = bridge.copies.toJS(this);
      return copy === this ? printString.call(this) : copy;
    }
    function toPrimitive(this: object, hint: string): unknown {
      const { calls, kinds, links, vm } = bridge;
      const link = hint === "number" ? links.linkOfProxy(this) : undefined;
      const isNumber = link && kinds.ancestorAmong(vm.heap.classOf(links.objectOf(link)), NUMBER);
      return isNumber ? calls.sendNamed(this, "asFloat") : printString.call(this);
    }
    for (const key of ["toString", Symbol.for("nodejs.util.inspect.custom")]) define(this.base, key, printString);
    define(this.base, Symbol.toPrimitive, toPrimitive);
    define(this.base, "toJSON", toJSON);
  }

  newProxy(oop: Oop, kind: Kind): object {
    const isBehavior = kind === Kind.Behavior && this.bridge.vm.heap.hasSlots(oop, 3);
    if (isBehavior) {
      const made = this.newConstructor(oop);
      this.alignNewMirrors();
      return made;
    }
    const classIndex = this.bridge.vm.heap.classIndexOf(oop);
    const proxy = Object.create(this.holdersByIndex.get(classIndex) ?? this.holderForInstance(oop));
    new Serial(proxy);
    this.bridge.links.addProxy(oop, proxy, false).classIndex = classIndex;
    return proxy;
  }

  /** After the image has changed methods or classes. */
  realign(): void {
    this.holdersByIndex.clear();
    this.unaligned.push(...this.all.values());
    this.alignNewMirrors();
  }

  /** After objects may have changed their classes. */
  realignInstances(): void {
    const { links, vm } = this.bridge;
    for (const link of links.proxyLinks()) {
      const oop = links.objectOf(link);
      if (link.classIndex === 0 || link.classIndex === vm.heap.classIndexOf(oop)) continue;
      link.classIndex = vm.heap.classIndexOf(oop);
      const proxy = link.counterpart as object | undefined;
      if (proxy) Reflect.setPrototypeOf(proxy, this.holderForInstance(oop));
    }
  }

  private holderForInstance(oop: Oop): object {
    const { heap } = this.bridge.vm;
    const holder = this.holderOf(heap.classOf(oop));
    this.alignNewMirrors();
    this.holdersByIndex.set(heap.classIndexOf(oop), holder);
    return holder;
  }

  private holderOf(behavior: Oop): object {
    if (!this.bridge.vm.heap.hasSlots(behavior, 3)) return this.base;
    return this.all.get(this.constructorOf(behavior))?.holder ?? this.base;
  }

  private constructorOf(behavior: Address): object {
    const known = this.bridge.links.linkAt(behavior)?.counterpart;
    return known === undefined ? this.newConstructor(behavior) : (known as object);
  }

  /** The class that a metaclass describes. Undefined for any other behavior. */
  private soleInstanceOf(behavior: Oop): Address | undefined {
    const { heap } = this.bridge.vm;
    const metaclass = heap.classOf(heap.classOf(heap.classOf(NIL)));
    if (heap.classOf(behavior) !== metaclass) return undefined;
    return heap.slots(behavior).find((each): each is Address => heap.classOf(each) === behavior);
  }

  private newConstructor(behavior: Address): object {
    const { calls, links, vm } = this.bridge;
    // Consoles print an instance by the name that its constructor was born with.
    const name = vm.reflection.className(behavior);
    const made: object = {
      [name]: function (...args: unknown[]): unknown {
        if (new.target && new.target !== made)
          throw new TypeError(`a JavaScript class cannot extend ${name}; use load`);
        return calls.sendRaw(made, calls.selector(args.length === 0 ? "new" : "new:"), args);
      },
    }[name];
    for (const key of ["name", "length"]) Reflect.deleteProperty(made, key);
    const mirror: Mirror = { link: links.addProxy(behavior, made, true), holder: {}, properties: new Set() };
    this.all.set(made, mirror);
    this.unaligned.push(mirror);
    const instance = this.soleInstanceOf(behavior);
    if (instance === undefined) define(mirror.holder, "constructor", made);
    else {
      const holder = this.constructorOf(instance);
      mirror.holder = holder;
      define(
        made,
        Symbol.hasInstance,
        (value: object) => value === holder || Object.prototype.isPrototypeOf.call(holder, value),
      );
    }
    if (name === "Collection") define(mirror.holder, Symbol.iterator, this.iterator());
    Reflect.set(made, "prototype", mirror.holder);
    return made;
  }

  private iterator(): (this: object) => Iterator<unknown> {
    const { copies } = this.bridge;
    return function (this: object) {
      return copies.elementsOf(this);
    };
  }

  /** Aligning one mirror may make others, and the hierarchy of metaclasses is a loop. */
  private alignNewMirrors(): void {
    for (let mirror = this.unaligned.pop(); mirror; mirror = this.unaligned.pop()) this.align(mirror);
  }

  private align(mirror: Mirror): void {
    const { core, heap } = this.bridge.vm;
    const behavior = this.bridge.links.objectOf(mirror.link);
    const made = mirror.link.value as object;
    const classHolder = this.holderOf(heap.classOf(behavior));
    if (classHolder !== made) Reflect.setPrototypeOf(made, classHolder);
    Reflect.setPrototypeOf(mirror.holder, this.holderOf(heap.slot(behavior, BehaviorSlot.Superclass)));
    const dictionary = heap.slot(behavior, BehaviorSlot.Methods);
    const digest = heap.isPointers(dictionary) ? core.selectorDigest(dictionary) : 0;
    if (digest !== mirror.digest) this.alignMethods(mirror, behavior);
    mirror.digest = digest;
  }

  private alignMethods(mirror: Mirror, behavior: Oop): void {
    const { heap, reflection } = this.bridge.vm;
    const stale = mirror.properties;
    mirror.properties = new Set();
    for (const { selector } of reflection.methodsOf(behavior)) {
      const name = heap.text(selector) ?? "";
      const property = propertyOfSelector(name);
      if (property === undefined) continue;
      mirror.properties.add(property);
      if (!stale.delete(property)) define(mirror.holder, property, this.methodFor(name));
    }
    for (const property of stale) Reflect.deleteProperty(mirror.holder, property);
  }

  private methodFor(name: string): Method {
    let method = this.methods.get(name);
    if (!method) {
      const { calls } = this.bridge;
      const selector = calls.selector(name);
      method = function (...args) {
        return calls.send(this, selector, args);
      };
      this.methods.set(name, method);
    }
    return method;
  }

  private unknownProperty(key: string | symbol, receiver: unknown): unknown {
    const builtIn = typeof receiver === "function" ? Function.prototype : Object.prototype;
    if (key in builtIn) return Reflect.get(builtIn, key, receiver);
    const selector = typeof key === "string" ? selectorOfProperty(key) : undefined;
    return selector === undefined ? undefined : this.methodFor(selector);
  }
}
