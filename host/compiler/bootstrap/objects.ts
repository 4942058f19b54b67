// Makes the objects of the image. Slots are filled by the names of instance variables, so that the Smalltalk class
// definitions alone decide each layout.

import type { Literal } from "../ast.js";
import type { Hierarchy } from "./hierarchy.js";
import type { HeapObject, Oop } from "./spur.js";

const SMALL_INTEGER_BITS = 61;
/** A SmallFloat64 keeps 8 of the 11 bits of the exponent, from this one up. */
const SMALL_FLOAT_EXPONENT = 896n << 53n;

export function smallInteger(value: number | bigint): bigint {
  return BigInt.asUintN(64, (BigInt(value) << 3n) | 1n);
}

/** Must agree with `String>>hash`. */
function stringHash(text: string): number {
  const characters = [...text];
  let hash = characters.length;
  for (const character of characters) hash = Math.imul(hash + (character.codePointAt(0) ?? 0), 1664525) & 0xfffffff;
  return hash;
}

function nextPrime(from: number): number {
  for (let candidate = from | 1; ; candidate += 2) {
    let divisor = 3;
    while (divisor * divisor <= candidate && candidate % divisor) divisor += 2;
    if (divisor * divisor > candidate) return candidate;
  }
}

/** Where linear probing from `hash` finds room. */
export function vacantIndex(table: Oop[], hash: number, vacant: Oop): number {
  let index = hash % table.length;
  while (table[index] !== vacant) index = (index + 1) % table.length;
  return index;
}

export class Objects {
  readonly nil: HeapObject;
  readonly false: HeapObject;
  readonly true: HeapObject;
  readonly #symbols = new Map<string, HeapObject>();

  constructor(private readonly hierarchy: Hierarchy) {
    this.nil = this.make("UndefinedObject");
    this.false = this.make("False");
    this.true = this.make("True");
  }

  make(className: string, fields: Record<string, Oop> = {}, indexed: Oop[] = []): HeapObject {
    const { index, format, instanceVariables } = this.hierarchy.named(className);
    const slots = instanceVariables.map((): Oop => this.nil).concat(indexed);
    return this.fill({ classIndex: index, format, hash: 0, slots }, className, fields);
  }

  fill(object: HeapObject, className: string, fields: Record<string, Oop>): HeapObject {
    const { instanceVariables } = this.hierarchy.named(className);
    for (const [name, value] of Object.entries(fields)) {
      const index = instanceVariables.indexOf(name);
      if (index < 0) throw new Error(`The bootstrap needs an instance variable ${name} in ${className}`);
      object.slots[index] = value;
    }
    return object;
  }

  bits(className: string, { buffer, byteOffset, byteLength }: ArrayBufferView): HeapObject {
    return Object.assign(this.make(className), { bytes: new Uint8Array(buffer, byteOffset, byteLength) });
  }

  array(elements: Oop[]): HeapObject {
    return this.make("Array", {}, elements);
  }

  string(text: string, family = "String"): HeapObject {
    const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
    if (codes.some((code) => code > 255)) return this.bits(`Wide${family}`, Uint32Array.from(codes));
    return this.bits(`Byte${family}`, Uint8Array.from(codes));
  }

  symbol(text: string): HeapObject {
    let symbol = this.#symbols.get(text);
    if (!symbol) {
      symbol = this.string(text, "Symbol");
      // Method dictionaries need an identity hash, and one made from the text is the same in every build.
      symbol.hash = (stringHash(text) >>> 6) | (1 << 21);
      this.#symbols.set(text, symbol);
    }
    return symbol;
  }

  /** Symbol's class variables. No symbol may be made after this. */
  symbolTable(): { Table: Oop; Tally: Oop } {
    const table = new Array<Oop>(nextPrime(this.#symbols.size * 2)).fill(this.false);
    for (const [text, symbol] of this.#symbols) table[vacantIndex(table, stringHash(text), this.false)] = symbol;
    return { Table: this.make("WeakArray", {}, table), Tally: smallInteger(this.#symbols.size) };
  }

  literal(literal: Literal): Oop {
    switch (literal.kind) {
      case "constant":
        return literal.value === null ? this.nil : literal.value ? this.true : this.false;
      case "integer":
        return this.#integer(literal.value);
      case "float":
        return this.#float(literal.value);
      case "fraction":
        return this.#ratio(literal);
      case "scaled":
        return this.make("ScaledDecimal", { value: this.#ratio(literal), scale: smallInteger(literal.scale) });
      case "character":
        return (BigInt(literal.value) << 3n) | 2n;
      case "string":
        return this.string(literal.value);
      case "symbol":
        return this.symbol(literal.value);
      case "bytes":
        return this.bits("ByteArray", literal.value);
      case "array":
        return this.array(literal.value.map((element) => this.literal(element)));
    }
  }

  #ratio({ numerator, denominator }: { numerator: bigint; denominator: bigint }): Oop {
    if (denominator === 1n) return this.#integer(numerator);
    return this.make("Fraction", { numerator: this.#integer(numerator), denominator: this.#integer(denominator) });
  }

  #integer(value: bigint): Oop {
    if (BigInt.asIntN(SMALL_INTEGER_BITS, value) === value) return smallInteger(value);
    const digits: number[] = [];
    for (let rest = value < 0n ? -value : value; rest > 0n; rest >>= 8n) digits.push(Number(rest & 255n));
    return this.bits(value < 0n ? "LargeNegativeInteger" : "LargePositiveInteger", Uint8Array.from(digits));
  }

  /** An immediate float is the double rotated left by one bit, with a shorter exponent. */
  #float(value: number): Oop {
    const double = Float64Array.of(value);
    const [bits] = new BigUint64Array(double.buffer);
    const rotated = BigInt.asUintN(64, bits << 1n) | (bits >> 63n);
    if (value === 0) return (rotated << 3n) | 4n;
    const payload = rotated - SMALL_FLOAT_EXPONENT;
    return payload > 1n && payload >> 61n === 0n ? (payload << 3n) | 4n : this.bits("BoxedFloat64", double);
  }
}
