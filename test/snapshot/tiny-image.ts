// A tiny image as plain data, with a sample of every kind of object, for any format.

import { ClassIndex, Format, Special } from "../../assembly/memory/layout.js";

export const CLASSIC_VERSIONS = [6502, 6504, 6505];
export const VERSIONS = [...CLASSIC_VERSIONS, 6521, 7033, 68021, 68533];

export const isSpur = (version) => version >= 6521;
export const wordBytes = (version) => (version >= 68000 ? 8 : 4);

/** A slot holds an object, a bigint for a SmallInteger, or `{ character }`. */
export function tinyImage(version) {
  const spur = isSpur(version);
  const objects = [];
  const add = (fields) => {
    const object = { slots: [], width: 1, elements: [], hash: (objects.length * 37) % 4096, ...fields };
    objects.push(object);
    return object;
  };
  const [nil, no, yes] = [0, 1, 2].map(() => add({ format: Format.Empty }));

  let nextIndex = ClassIndex.FirstFree;
  const classes = [];
  const newClass = (format, { index = nextIndex++, compact = 0 } = {}) => {
    const classic = { [Format.Words]: 6, [Format.Bytes]: 8, [Format.Method]: 12 }[format] ?? format;
    const word = spur ? format << 16 : (compact << 11) | (classic << 7) | 2;
    const behavior = add({ format: Format.Fixed, slots: [nil, nil, BigInt(word)], index, compact, made: format });
    behavior.behavior = classes[0] ?? behavior;
    if (spur) behavior.hash = index;
    classes.push(behavior);
    return behavior;
  };
  const make = (behavior, fields) => add({ behavior, format: behavior.made, ...fields });

  const Plain = newClass(Format.Fixed);
  for (const constant of [nil, no, yes]) constant.behavior = Plain;
  const ArrayClass = newClass(Format.Indexable, { index: ClassIndex.Array, compact: 3 });
  const Context = newClass(Format.FixedAndIndexable, { index: ClassIndex.Context, compact: 14 });
  const Float = newClass(Format.Words, { index: ClassIndex.BoxedFloat, compact: 6 });
  const Text = newClass(Format.Bytes, { index: ClassIndex.ByteString });
  const Words = newClass(Format.Words, { index: ClassIndex.Bitmap });
  const Method = newClass(Format.Method, { compact: 1 });
  const fixed = (...slots) => make(Plain, { slots });
  const array = (slots) => make(ArrayClass, { slots });
  const text = (content) => make(Text, { elements: [...Buffer.from(content)] });
  const method = (primitive, literals, bytecodes) => {
    const call = spur && primitive ? [139, primitive & 255, primitive >> 8] : [];
    const header = spur ? literals.length | (primitive ? 1 << 16 : 0) : (literals.length << 9) | primitive;
    return make(Method, { slots: [BigInt(header), ...literals], elements: [...call, ...bytecodes] });
  };

  const limit = 1n << (wordBytes(version) === 8 ? 60n : 30n);
  const [low, high] = new Uint32Array(new Float64Array([Math.PI]).buffer);
  const samples = [
    array([0n, -1n, limit - 1n, -limit]),
    make(Float, { width: 4, elements: [low, high], isFloat: true }),
    make(newClass(Format.Weak), { slots: [yes] }),
    ...[0, 1, 61, 62, 63, 254, 255, 256].map((size) => array(new Array(size).fill(no))),
    ...[0, 1, 2, 3, 4, 5, 7, 8, 9, 131, 1017, 2033].map((size) => text("abcdefg".repeat(300).slice(0, size))),
    ...[1, 2, 3].map((size) => make(Words, { width: 4, elements: [0x01020304, 0xfffefdfc, 5].slice(0, size) })),
    ...[0, 1, 2, 3, 5].map((size) => method(0, [yes, 7n], [1, 2, 3, 4, 5].slice(0, size))),
    method(0, new Array(255).fill(nil), [120]),
    method(60, [], [120]),
    method(60, [], [120]),
    method(256, [], []),
    method(117, [array([text("SomePlugin"), text("primitiveSome"), 0n, 0n])], [120]),
  ];
  if (spur) {
    newClass(Format.Forwarder, { index: ClassIndex.Character });
    if (wordBytes(version) === 8) newClass(Format.Forwarder, { index: ClassIndex.SmallFloat });
    const Shorts = newClass(Format.Shorts, { index: 3000 });
    const sista = method(0, [], [88]);
    sista.slots[0] -= limit;
    samples.push(
      sista,
      array([{ character: 0 }, { character: 0x3fffffff }]),
      make(newClass(Format.Ephemeron), { slots: [yes, no] }),
      make(newClass(Format.DoubleWords), { width: 8, elements: [0x0102030405060708n] }),
      make(Plain, { slots: [1n], readOnly: true, pinned: true }),
      ...[1, 2, 3, 5].map((size) => make(Shorts, { width: 2, elements: [0x102, 0x304, 5, 6, 7].slice(0, size) })),
    );
  }

  const context = make(Context, { slots: [nil, 9n, 1n, method(0, [], [120]), nil, nil, yes, no, nil] });
  const process = fixed(nil, context, 1n, nil);
  const scheduler = fixed(array([fixed(nil, nil)]), process);
  const specials = array([nil, no, yes, fixed(nil, scheduler), ...new Array(40).fill(nil)]);
  const compactClasses = Array.from({ length: 31 }, (_, at) => classes.find((each) => each.compact === at + 1) ?? nil);
  Object.assign(specials.slots, {
    [Special.ClassSmallInteger]: newClass(Format.Empty, { index: ClassIndex.SmallInteger }),
    [Special.ClassArray]: ArrayClass,
    [Special.ClassFloat]: Float,
    [Special.ClassContext]: Context,
    [version === 6502 ? Special.ClassBlockContext : Special.ClassBlockClosure]: newClass(Format.FixedAndIndexable, {
      index: ClassIndex.BlockClosure,
    }),
    [Special.Smalltalk]: array(samples),
    [Special.SpecialSelectors]: array(new Array(64).fill(nil)),
    [Special.CharacterTable]: array(new Array(256).fill(nil)),
    [Special.CompactClasses]: array(compactClasses),
  });
  return { version, objects, classes, nil, specials, scheduler, process, context, samples };
}

/** In the terms of `describeHeap`. */
export function describeModel({ objects }) {
  const value = (slot) => (typeof slot === "bigint" || "character" in slot ? slot : objects.indexOf(slot));
  return objects.map((object) => ({
    behavior: objects.indexOf(object.behavior),
    format: object.format,
    hash: object.hash,
    readOnly: object.readOnly ?? false,
    pinned: object.pinned ?? false,
    slots: object.slots.map(value),
    bytes: elementBytes(object, false).toString("hex"),
  }));
}

export function elementBytes({ elements, width }, bigEndian) {
  return Buffer.concat(elements.map((element) => numberBytes(element, width, bigEndian)));
}

export function numberBytes(value, width, bigEndian) {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigUInt64LE(BigInt.asUintN(64, BigInt(value)));
  return bigEndian ? bytes.subarray(0, width).reverse() : bytes.subarray(0, width);
}
