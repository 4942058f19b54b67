// Deep conversion, which is always asked for: collections to arrays, sets and objects, and back. Shared parts stay
// shared and cycles stay cycles. It works on proxies and not on oops, since it sends messages as it goes.

import { ClassIndex, Format } from "../../assembly/memory/layout.js";
import { Unrepresentable } from "../vm/errors.js";
import { type Address, NIL, type Oop } from "../vm/heap.js";
import type { Bridge } from "./bridge.js";

const DEEPEST = 1000;

interface TypedArrayClass {
  new (buffer: ArrayBuffer): ArrayBufferView;
  BYTES_PER_ELEMENT: number;
}

/** By Smalltalk class. The first that an image has is the one that a typed array becomes. */
const TYPED_ARRAYS = new Map<string, TypedArrayClass>([
  ["ByteArray", Uint8Array],
  ["SignedByteArray", Int8Array],
  ["DoubleByteArray", Uint16Array],
  ["SignedDoubleByteArray", Int16Array],
  ["WordArray", Uint32Array],
  ["Bitmap", Uint32Array],
  ["IntegerArray", Int32Array],
  ["SignedWordArray", Int32Array],
  ["DoubleWordArray", BigUint64Array],
  ["SignedDoubleWordArray", BigInt64Array],
  ["Float32Array", Float32Array],
  ["FloatArray", Float32Array],
  ["Float64Array", Float64Array],
]);

const COLLECTIONS = new Set([...TYPED_ARRAYS.keys(), "Dictionary", "Set", "Collection"]);

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && [null, Object.prototype].includes(Object.getPrototypeOf(value));
}

function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw new RangeError(`cannot copy collections that are nested more than ${DEEPEST} deep`);
}

export class Copies {
  private readonly collectionName: (instance: Oop) => string | undefined;
  private readonly hasAsArray: (instance: Oop) => boolean;
  /** The typed array that stores elements as this object does. */
  private readonly typedClassOf: (instance: Oop) => TypedArrayClass | undefined;

  constructor(private readonly bridge: Bridge) {
    const { kinds, vm } = bridge;
    this.collectionName = kinds.perClass((each) => kinds.ancestorAmong(vm.heap.classOf(each), COLLECTIONS));
    this.hasAsArray = kinds.perClass((each) => vm.reflection.understands(each, "asArray"));
    this.typedClassOf = kinds.perClass((each) => this.judgeTypedClass(each));
  }

  /** The elements that the collection has now, in the order of `do:`. */
  *elementsOf(collection: unknown): Generator<unknown> {
    const { calls, values, vm } = this.bridge;
    // In the oldest images only some collections have `asArray`.
    const isDirect = this.hasAsArray(values.toSmalltalk(collection));
    const source = isDirect ? collection : calls.sendNamed(collection, "asOrderedCollection");
    const array = calls.sendRaw(source, calls.selector("asArray"), []);
    const length = vm.heap.slotCount(values.toSmalltalk(array) as Address);
    for (let index = 0; index < length; index++) yield values.toJS(vm.heap.slot(values.toSmalltalk(array), index));
  }

  toJS(value: unknown, copies = new Map<unknown, unknown>(), depth = 0): unknown {
    const { links, values } = this.bridge;
    const link = links.linkOfProxy(value);
    if (!link) return value;
    if (copies.has(value)) return copies.get(value);
    checkDepth(depth);
    const oop = links.objectOf(link);
    const plain = values.toJS(oop);
    if (!links.linkOfProxy(plain)) return plain;
    const name = this.collectionName(oop);
    if (name === undefined) return value;
    const copy = (each: unknown): unknown => this.toJS(each, copies, depth + 1);
    const begun = <T>(empty: T): T => {
      copies.set(value, empty);
      return empty;
    };
    const typed = this.typedArrayOf(oop);
    if (typed) return begun(typed);
    if (name === "Dictionary") return this.dictionaryToJS(value, begun, copy);
    const made = begun(name === "Set" ? new Set<unknown>() : ([] as unknown[]));
    for (const each of this.elementsOf(value)) {
      if (made instanceof Set) made.add(copy(each));
      else made.push(copy(each));
    }
    return made;
  }

  toSmalltalk(value: unknown, copies = new Map<unknown, unknown>(), depth = 0): unknown {
    const { calls, links, values, vm } = this.bridge;
    if (typeof value !== "object" || links.linkOfProxy(value)) return value;
    if (copies.has(value)) return copies.get(value);
    checkDepth(depth);
    // Copying runs no Smalltalk, which would collect by itself.
    if (!vm.loop.ending) vm.core.collectIfDue();
    const copy = (each: unknown): unknown => this.toSmalltalk(each, copies, depth + 1);
    const begun = (make: () => Oop): unknown => {
      copies.set(value, values.toProxy(calls.making(make)));
      return copies.get(value);
    };
    const begunAs = (name: string): unknown =>
      begun(() => calls.sendForOop(values.toProxy(vm.reflection.global(name)), calls.selector("new"), []));
    if (value instanceof ArrayBuffer) return begun(() => this.newPackedArray(new Uint8Array(value)));
    if (ArrayBuffer.isView(value)) {
      const behavior = this.packedClassFor(value);
      if (behavior !== NIL) return begun(() => this.newPackedArray(value));
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const elements = value as ArrayLike<unknown>;
      const { length } = elements;
      const array = begun(() => vm.heap.newObject(ClassIndex.Array, Format.Indexable, length));
      for (let index = 0; index < length; index++) {
        const [object, element] = calls.converted([array, copy(elements[index])]);
        vm.heap.setSlot(object, index, element);
      }
      return array;
    }
    if (value instanceof Set) {
      const set = begunAs("Set");
      for (const each of value) calls.sendForOop(set, calls.selector("add:"), [copy(each)]);
      return set;
    }
    if (!(value instanceof Map || isPlainObject(value))) return value;
    const dictionary = begunAs("Dictionary");
    for (const [key, each] of value instanceof Map ? value : Object.entries(value)) {
      calls.sendForOop(dictionary, calls.selector("at:put:"), [copy(key), copy(each)]);
    }
    return dictionary;
  }

  /** An object if its keys are distinct strings, and otherwise a Map. */
  private dictionaryToJS(dictionary: unknown, begun: <T>(empty: T) => T, copy: (each: unknown) => unknown): object {
    const { calls, values, vm } = this.bridge;
    const keys = calls.sendRaw(calls.sendNamed(dictionary, "keys"), calls.selector("asArray"), []);
    // A key is looked up as the very object: its conversion might not be equal to it.
    const entries = vm.heap.slots(values.toSmalltalk(keys)).map((key) => [values.toJS(key), values.toProxy(key)]);
    if (new Set(entries.map(([key]) => key)).size < entries.length) {
      throw new Unrepresentable("two keys of this dictionary would be the same key in JavaScript");
    }
    const made = begun<object>(entries.every(([key]) => typeof key === "string") ? {} : new Map());
    for (const [key, object] of entries) {
      const value = copy(calls.sendNamed(dictionary, "at:", object));
      if (made instanceof Map) made.set(copy(key), value);
      else Object.defineProperty(made, key as string, { value, writable: true, enumerable: true, configurable: true });
    }
    return made;
  }

  private typedArrayOf(oop: Oop): ArrayBufferView | undefined {
    const typed = this.typedClassOf(oop);
    if (!typed) return undefined;
    const bytes = this.bridge.vm.heap.bytes(oop as Address);
    return bytes.length % typed.BYTES_PER_ELEMENT === 0 ? new typed(bytes.slice().buffer) : undefined;
  }

  private judgeTypedClass(oop: Oop): TypedArrayClass | undefined {
    const { heap, reflection } = this.bridge.vm;
    const name = this.collectionName(oop) ?? "";
    const typed = TYPED_ARRAYS.get(name);
    if (!typed || !heap.isBits(oop)) return undefined;
    // Subclasses may give the bits another meaning.
    const access = (each: Oop): Oop | undefined => reflection.lookUp(each, "at:")?.method;
    if (access(heap.classOf(oop)) !== access(reflection.global(name))) return undefined;
    // Before 64-bit arrays, Cuis keeps each double in two words.
    return heap.elementBytes(oop) === typed.BYTES_PER_ELEMENT || name === "Float64Array" ? typed : undefined;
  }

  private packedClassFor(view: ArrayBufferView): Oop {
    const { heap, reflection } = this.bridge.vm;
    if (view instanceof DataView || view instanceof Uint8ClampedArray) return reflection.global("ByteArray");
    for (const [name, typed] of TYPED_ARRAYS) {
      const behavior = view instanceof typed ? reflection.global(name) : NIL;
      if (heap.hasSlots(behavior, 3) && this.typedClassOf(heap.newInstance(behavior, 0)) === typed) return behavior;
    }
    return NIL;
  }

  private newPackedArray(view: ArrayBufferView): Address {
    const { heap } = this.bridge.vm;
    const behavior = this.packedClassFor(view) as Address;
    const object = heap.newInstance(behavior, view.byteLength / heap.elementBytes(heap.newInstance(behavior, 0)));
    heap.bytes(object).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
    return object;
  }
}
