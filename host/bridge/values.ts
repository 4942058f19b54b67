// The conversion table. Converting runs no Smalltalk, so oops that are in hand stay good throughout.

import {
  BlockContextSlot,
  ClassIndex,
  ClosureSlot,
  FLOAT_TAG,
  INTEGER_TAG,
  TAG_BITS,
  TAG_MASK,
} from "../../assembly/memory/layout.js";
import type { Core } from "../vm/core.js";
import { type Address, FALSE, type Heap, NIL, type Oop, TRUE } from "../vm/heap.js";
import type { Bridge } from "./bridge.js";
import { Kind } from "./kinds.js";
import type { Links } from "./links.js";

/** Thrown when a JavaScript object has to cross into an image that has no class for it yet. */
export class PackageMissing extends Error {
  constructor() {
    super("this image has no class JSObject; file in the package's JavaScript.st");
  }
}

export class DeadObject extends ReferenceError {
  constructor() {
    super("this JavaScript object is dead: it belonged to the session that saved the image");
  }
}

export function argumentCountOfBlock(heap: Heap, block: Oop): number {
  const isClassic = heap.classIndexOf(block) === ClassIndex.BlockContext;
  const count = heap.integerValue(
    heap.slot(block, isClassic ? BlockContextSlot.ArgumentCount : ClosureSlot.ArgumentCount),
  );
  return typeof count === "number" && count >= 0 && count < 256 ? count : 0;
}

function isInteger(value: number): boolean {
  return Number.isSafeInteger(value) && !Object.is(value, -0);
}

function isShortInteger(value: unknown): value is number {
  return typeof value === "number" && Object.is((value << 4) >> 4, value);
}

export class Values {
  private readonly core: Core;
  private readonly heap: Heap;
  private readonly links: Links;

  constructor(private readonly bridge: Bridge) {
    this.core = bridge.vm.core;
    this.heap = bridge.vm.heap;
    this.links = bridge.links;
  }

  // The engine inlines only so much into one call, so `read` and `write` hold nothing but the case of small integers.

  /** `toJS` of what a slot holds. */
  read(slot: number): unknown {
    return this.heap.shortInteger(slot) ?? this.readOther(slot);
  }

  private readOther(slot: number): unknown {
    const isFloat = (this.heap.wordAt(slot) & TAG_MASK) === FLOAT_TAG;
    return isFloat ? this.core.loadFloat(slot) : this.toJS(this.heap.read(slot));
  }

  /** Leaves `toSmalltalk` of a value in a slot that is not in an object. */
  write(slot: number, value: unknown): void {
    if (isShortInteger(value)) this.heap.writeShort(slot, (value << TAG_BITS) | INTEGER_TAG);
    else this.writeOther(slot, value);
  }

  private writeOther(slot: number, value: unknown): void {
    if (typeof value === "number" && !isInteger(value)) this.core.storeFloat(slot, value);
    else this.heap.write(slot, this.toSmalltalk(value));
  }

  toJS(oop: Oop): unknown {
    if (oop === NIL) return null;
    if (oop === TRUE || oop === FALSE) return oop === TRUE;
    const kind = this.bridge.kinds.of(oop);
    return this.plainValue(oop, kind) ?? this.referenceTo(oop, kind);
  }

  /** A proxy even where the table gives a plain value. */
  toProxy(oop: Oop): unknown {
    return this.referenceTo(oop, this.bridge.kinds.of(oop));
  }

  /** A number, a BigInt or a string, if the object converts to one. */
  plainValue(oop: Oop, kind = this.bridge.kinds.of(oop)): number | bigint | string | undefined {
    const { heap } = this;
    if (kind === Kind.Float) return heap.floatValue(oop);
    if (kind === Kind.String) return heap.text(oop);
    if (kind === Kind.Integer) return heap.integerValue(oop);
    if (kind !== Kind.Character) return undefined;
    // Squeak keeps a language tag above the code point.
    const code = (heap.characterCode(oop) ?? 0) & 0x3fffff;
    return String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
  }

  toSmalltalk(value: unknown): Oop {
    if (typeof value === "number") return isInteger(value) ? this.heap.integer(value) : this.heap.float(value);
    if (value === null || value === undefined) return NIL;
    if (typeof value === "boolean") return value ? TRUE : FALSE;
    const link = this.links.linkOfProxy(value);
    if (link) return this.links.objectOf(link);
    if (typeof value === "string") return this.bridge.vm.newString(value);
    if (typeof value === "bigint") return this.heap.integer(value);
    return this.links.objectFor(value) ?? this.newForeign(this.bridge.access.admitted(value));
  }

  /** For a message, which is worth showing even if the image lacks some of its characters. */
  toMessageText(text: string): Oop {
    const { vm } = this.bridge;
    return vm.newString(vm.reflection.wideStringClass() === NIL ? text.replace(/[^\0-\xff]/gu, "?") : text);
  }

  private referenceTo(oop: Oop, kind: Kind): unknown {
    const link = this.links.linkAt(oop);
    const known = link?.counterpart;
    if (known !== undefined) return known;
    if (kind === Kind.Foreign) throw new DeadObject();
    if (kind === Kind.Block) return this.newFunction(oop);
    if (kind !== Kind.ForeignRoot) return this.bridge.mirrors.newProxy(oop, kind);
    this.links.addSoleForeign(oop as Address, this.bridge.access.root);
    return this.bridge.access.root;
  }

  private newFunction(block: Oop): unknown {
    const { calls } = this.bridge;
    const length = argumentCountOfBlock(this.heap, block);
    const smalltalkBlock = (...args: unknown[]): unknown => calls.callBlock(smalltalkBlock, length, args);
    this.links.addProxy(block, Object.defineProperty(smalltalkBlock, "length", { value: length }), false);
    return smalltalkBlock;
  }

  private newForeign(value: unknown): Address {
    const { bridge } = this;
    const root = value === bridge.access.root ? bridge.vm.reflection.global("JS") : NIL;
    const isRoot = root !== NIL && bridge.kinds.of(root) === Kind.ForeignRoot;
    const object = isRoot ? (root as Address) : this.heap.newInstance(bridge.foreignClass(typeof value === "function"));
    this.links.addSoleForeign(object, value);
    return object;
  }
}
