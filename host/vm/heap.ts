// Reading and making objects from JavaScript.
//
// An `Oop` is the 64 bits of a slot: a number when they fit in one exactly, which is so for every address,
// character and everyday SmallInteger, and a BigInt otherwise. Each value has one form, so `===` is identity.
//
// Making an object never collects. Running Smalltalk does: across that, keep a handle and not an oop. A view of
// an object's bytes is good only until the next object is made.

import {
  CLASS_INDEX_MASK,
  ClassIndex,
  FALSE_ADDRESS,
  FORMAT_MASK,
  FORMAT_SHIFT,
  Format,
  HEADER_BYTES,
  INTEGER_TAG,
  NIL_ADDRESS,
  OLD_START,
  OVERFLOW_SLOTS,
  READ_ONLY_BIT,
  SLOT_BYTES,
  type Special,
  TAG_BITS,
  TAG_MASK,
  TRUE_ADDRESS,
} from "../../assembly/memory/layout.js";
import { NOT_INSTANTIABLE } from "../../assembly/status.js";
import type { ObjectAccess } from "./core.js";
import { HeapFull, Unrepresentable } from "./errors.js";
import { textOfCodes, writeLatin1 } from "./text.js";

export type Oop = number | bigint;
/** An oop that is not immediate: the address of an object. */
export type Address = number;

export const NIL: Address = NIL_ADDRESS;
export const FALSE: Address = FALSE_ADDRESS;
export const TRUE: Address = TRUE_ADDRESS;

const WORD = 2 ** 32;
/** The high words of the oops that are numbers lie between minus this and this. */
const NUMBER_HIGH_LIMIT = 1 << 21;
/** So these are the SmallIntegers whose oops are numbers. */
const NUMBER_INTEGER_LIMIT = 2 ** 50;
const UTF8_BYTES = 0;
const UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

export function isObject(oop: Oop): oop is Address {
  return typeof oop === "number" && (oop & TAG_MASK) === 0;
}

export function isSmallInteger(oop: Oop): boolean {
  return typeof oop === "number" ? (oop & INTEGER_TAG) !== 0 : (oop & 1n) !== 0n;
}

export function booleanObject(value: boolean): Address {
  return value ? TRUE : FALSE;
}

function immediateOf(low: number, high: number): Oop {
  if (high === low >> 31) return low;
  if (high >= -NUMBER_HIGH_LIMIT && high < NUMBER_HIGH_LIMIT) return high * WORD + (low >>> 0);
  return (BigInt(high) << 32n) | BigInt(low >>> 0);
}

export class Heap {
  /** The image's SmallIntegers run from -integerLimit to integerLimit - 1. */
  readonly integerLimit: number;
  private readonly plainIntegerLimit: number;
  private readonly scratch: number;
  private wordView = new Int32Array(0);
  /** That of `wordView`; asking a view for its buffer is slow. */
  private viewedBuffer = this.wordView.buffer;

  /** The core must have loaded its image. */
  constructor(
    private readonly core: ObjectAccess,
    /** Whether the class's instances are strings that keep their UTF-8 in a ByteArray, as Cuis's do. */
    private readonly wrapsUtf8: (behavior: Oop) => boolean = () => false,
  ) {
    this.integerLimit = core.imageWordBytes() === 8 ? 2 ** 60 : 2 ** 30;
    this.plainIntegerLimit = Math.min(this.integerLimit, NUMBER_INTEGER_LIMIT);
    this.scratch = core.scratchSlot();
  }

  /** All of linear memory. Growing it empties the old view. */
  private get words(): Int32Array<ArrayBuffer> {
    const view = this.wordView;
    return view.length !== 0 ? view : this.renewView();
  }

  private renewView(): Int32Array<ArrayBuffer> {
    this.viewedBuffer = this.core.memory.buffer;
    this.wordView = new Int32Array(this.viewedBuffer);
    return this.wordView;
  }

  private get buffer(): ArrayBuffer {
    if (this.wordView.length === 0) this.renewView();
    return this.viewedBuffer;
  }

  /** The 32 bits at an address. */
  wordAt(address: number): number {
    return this.words[address >>> 2];
  }

  /** The value in the slot at an address, never a forwarder. */
  read(slot: number): Oop {
    const { words } = this;
    let low = words[slot >>> 2];
    while ((low & TAG_MASK) === 0) {
      if ((words[low >>> 2] & CLASS_INDEX_MASK) !== ClassIndex.Forwarder) return low >>> 0;
      slot = low + HEADER_BYTES;
      low = words[slot >>> 2];
    }
    return immediateOf(low, words[(slot >>> 2) + 1]);
  }

  /** The value of the SmallInteger in a slot, if its oop has 32 bits. */
  shortInteger(slot: number): number | undefined {
    const { words } = this;
    const low = words[slot >>> 2];
    return (low & TAG_MASK) === INTEGER_TAG && words[(slot >>> 2) + 1] === low >> 31 ? low >> TAG_BITS : undefined;
  }

  /** Without the write barrier: for slots that are not in an object. */
  write(slot: number, value: Oop): void {
    const { words } = this;
    const index = slot >>> 2;
    if (typeof value === "number") {
      words[index] = value;
      words[index + 1] = (value | 0) === value ? value >> 31 : Math.floor(value / WORD);
    } else {
      words[index] = Number(BigInt.asIntN(32, value));
      words[index + 1] = Number(value >> 32n);
    }
  }

  /** `write` for an oop of 32 bits, with its sign. */
  writeShort(slot: number, value: number): void {
    const { words } = this;
    words[slot >>> 2] = value;
    words[(slot >>> 2) + 1] = value >> 31;
  }

  /** For an object that is known to have the slot. */
  field(object: Address, index: number): Oop {
    return this.read(object + HEADER_BYTES + index * SLOT_BYTES);
  }

  /** Counted from 0. Nil if the oop has no such slot. */
  slot(object: Oop, index: number): Oop {
    return this.hasSlots(object, index + 1) ? this.field(object, index) : NIL;
  }

  setSlot(object: Oop, index: number, value: Oop): void {
    if (!this.hasSlots(object, index + 1) || index < 0) throw new RangeError(`the object has no slot ${index}`);
    this.write(object + HEADER_BYTES + index * SLOT_BYTES, value);
    if (isObject(value) && value < OLD_START) this.core.rememberObject(object);
  }

  /** None for anything but a pointer object. */
  slots(object: Oop): Oop[] {
    const length = this.isPointers(object) ? this.slotCount(object) : 0;
    return Array.from({ length }, (_, index) => this.slot(object, index));
  }

  literals(method: Oop): Oop[] {
    if (!this.isMethod(method)) return [];
    const length = this.core.methodLiteralCount(method);
    return Array.from({ length }, (_, index) => this.read(method + HEADER_BYTES + (index + 1) * SLOT_BYTES));
  }

  special(which: Special): Oop {
    return this.slot(this.core.specialObjects() >>> 0, which);
  }

  setSpecial(which: Special, value: Oop): void {
    this.setSlot(this.core.specialObjects() >>> 0, which, value);
  }

  slotCount(object: Address): number {
    const count = this.words[(object >>> 2) + 1] >>> 24;
    return count < OVERFLOW_SLOTS ? count : this.words[(object >>> 2) - 2];
  }

  format(object: Address): number {
    return (this.words[object >>> 2] >> FORMAT_SHIFT) & FORMAT_MASK;
  }

  classIndexOf(oop: Oop): number {
    if (typeof oop !== "number") return Number(oop & BigInt(TAG_MASK));
    return oop & TAG_MASK || this.words[oop >>> 2] & CLASS_INDEX_MASK;
  }

  classOf(oop: Oop): Address {
    return this.core.classAtIndex(this.classIndexOf(oop)) >>> 0;
  }

  isReadOnly(oop: Oop): boolean {
    return !isObject(oop) || (this.words[oop >>> 2] & READ_ONLY_BIT) !== 0;
  }

  isPointers(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.Empty, Format.Ephemeron + 1);
  }

  hasSlots(oop: Oop, count: number): oop is Address {
    return this.isPointers(oop) && this.slotCount(oop) >= count;
  }

  isArray(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.Indexable, Format.FixedAndIndexable);
  }

  /** Holds raw numbers of any width, and is not a method. */
  isBits(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.DoubleWords, Format.Method);
  }

  isWords(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.Words, Format.Shorts);
  }

  isBytes(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.Bytes, Format.Method);
  }

  isMethod(oop: Oop): oop is Address {
    return this.hasFormat(oop, Format.Method, FORMAT_MASK + 1);
  }

  private hasFormat(oop: Oop, from: number, below: number): boolean {
    if (!isObject(oop)) return false;
    const format = this.format(oop);
    return format >= from && format < below;
  }

  /** The bytes in each element of a bits object. */
  elementBytes(object: Address): number {
    const format = this.format(object);
    if (format >= Format.Shorts) return format >= Format.Bytes ? 1 : 2;
    return format >= Format.Words ? 4 : 8;
  }

  byteCount(object: Address): number {
    return this.core.byteCountOf(object) >>> 0;
  }

  /** A live view of a bits object, or of a part that lies within it. */
  bytes(object: Address, start = 0, count = this.byteCount(object)): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, object + HEADER_BYTES + start, count);
  }

  /** A live view of a words object. */
  wordsOf(object: Address): Uint32Array {
    return new Uint32Array(this.buffer, object + HEADER_BYTES, this.byteCount(object) >>> 2);
  }

  /** The characters of a string of bytes or words, each a code point, or of one that wraps UTF-8. Else undefined. */
  text(oop: Oop): string | undefined {
    const utf8 = this.slot(oop, UTF8_BYTES);
    if (this.isBytes(utf8) && this.wrapsUtf8(this.classOf(oop))) return UTF8.decode(this.bytes(utf8));
    if (!isObject(oop) || !(this.isBytes(oop) || this.isWords(oop))) return undefined;
    // Squeak keeps a language tag above the code point.
    const toCodePoint = (word: number): number => ((word & 0x3fffff) > 0x10ffff ? 0xfffd : word & 0x3fffff);
    return textOfCodes(this.elementBytes(oop) === 1 ? this.bytes(oop) : this.wordsOf(oop).map(toCodePoint));
  }

  /** A small or large integer: a number if it is a safe integer, else a BigInt. Undefined for any other object. */
  integerValue(oop: Oop): number | bigint | undefined {
    if (typeof oop === "number" && (oop & INTEGER_TAG) !== 0) return (oop - INTEGER_TAG) / 8;
    const value = isSmallInteger(oop) ? BigInt(oop) >> 3n : this.largeIntegerValue(oop);
    return value !== undefined && Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  private largeIntegerValue(oop: Oop): bigint | undefined {
    const index = this.classIndexOf(oop);
    const isNegative = index === ClassIndex.LargeNegativeInteger;
    if (!(isNegative || index === ClassIndex.LargePositiveInteger) || !this.isBytes(oop)) return undefined;
    const digits = Array.from(this.bytes(oop), (byte) => byte.toString(16).padStart(2, "0"));
    const magnitude = BigInt(`0x0${digits.reverse().join("")}`);
    return isNegative ? -magnitude : magnitude;
  }

  /** The value must be an integer. */
  integer(value: number | bigint): Oop {
    if (value < this.plainIntegerLimit && value >= -this.plainIntegerLimit) return Number(value) * 8 + INTEGER_TAG;
    const exact = BigInt(value);
    if (exact < this.integerLimit && exact >= -this.integerLimit) return (exact << 3n) | 1n;
    const digits = (exact < 0 ? -exact : exact).toString(16);
    const classIndex = exact < 0 ? ClassIndex.LargeNegativeInteger : ClassIndex.LargePositiveInteger;
    const object = this.newObject(classIndex, Format.Bytes, Math.ceil(digits.length / 2));
    const bytes = this.bytes(object);
    for (let end = digits.length, index = 0; end > 0; end -= 2) {
      bytes[index++] = Number.parseInt(digits.substring(end - 2, end), 16);
    }
    return object;
  }

  floatValue(oop: Oop): number | undefined {
    const index = this.classIndexOf(oop);
    if (index !== ClassIndex.SmallFloat && index !== ClassIndex.BoxedFloat) return undefined;
    this.write(this.scratch, oop);
    return this.core.loadFloat(this.scratch);
  }

  float(value: number): Oop {
    this.core.storeFloat(this.scratch, value);
    return this.read(this.scratch);
  }

  characterCode(oop: Oop): number | undefined {
    this.write(this.scratch, oop);
    const code = this.core.loadCharacter(this.scratch);
    return code < 0 ? undefined : code;
  }

  character(code: number): Oop {
    if (code > 255 && !this.core.imageIsSpur()) throw new Unrepresentable("this image has no characters above 255");
    this.core.storeCharacter(this.scratch, code);
    return this.read(this.scratch);
  }

  newObject(classIndex: ClassIndex, format: Format, size: number): Address {
    return made(this.core.newObject(classIndex, format, size));
  }

  /** As `basicNew:` would make it. */
  newInstance(behavior: Address, size = 0): Address {
    const address = this.core.newInstance(behavior, size);
    if (address === NOT_INSTANTIABLE) throw new Unrepresentable("a class that the VM needs is missing or damaged");
    return made(address);
  }

  newArray(values: readonly Oop[]): Address {
    return this.filled(this.newObject(ClassIndex.Array, Format.Indexable, values.length), values);
  }

  newPoint(x: number, y: number): Address {
    return this.filled(this.newObject(ClassIndex.Point, Format.Fixed, 2), [this.integer(x), this.integer(y)]);
  }

  /** Stores the values in the object's first slots. */
  filled(object: Address, values: readonly Oop[]): Address {
    for (let index = 0; index < values.length; index++) this.setSlot(object, index, values[index]);
    return object;
  }

  /** The bytes must not be a view of the heap. */
  newBytes(bytes: Uint8Array, classIndex = ClassIndex.ByteArray): Address {
    const object = this.newObject(classIndex, Format.Bytes, bytes.length);
    this.bytes(object).set(bytes);
    return object;
  }

  /** A byte string of the text's UTF-8, which is how file names and arguments reach an image. */
  newUtf8String(text: string): Address {
    return this.newBytes(new TextEncoder().encode(text), ClassIndex.ByteString);
  }

  /** A string with one element for each code point. Those above 255 need the image's class of wide strings. */
  newString(text: string, wideClass: () => Oop = () => NIL): Address {
    if (!/[\u0100-\uffff]/.test(text)) {
      const string = this.newObject(ClassIndex.ByteString, Format.Bytes, text.length);
      writeLatin1(text, this.bytes(string));
      return string;
    }
    const behavior = wideClass();
    if (!this.hasSlots(behavior, 3))
      throw new Unrepresentable("this image's strings cannot hold characters above U+00FF");
    if (this.wrapsUtf8(behavior)) {
      // The image works out the other fields when it needs them.
      const string = this.newInstance(behavior);
      this.setSlot(string, UTF8_BYTES, this.newBytes(new TextEncoder().encode(text)));
      return string;
    }
    const codes = Uint32Array.from(text as Iterable<string>, (character) => character.codePointAt(0) ?? 0);
    const string = this.newInstance(behavior, codes.length);
    this.wordsOf(string).set(codes);
    return string;
  }
}

function made(address: number): Address {
  if (address === 0) throw new HeapFull();
  return address >>> 0;
}
