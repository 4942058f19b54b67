// Writes a tiny image as a file. It shares no code with the core, and can write what the core only reads:
// big-endian words, several segments, free space and forwarders.

import { Format } from "../../assembly/memory/layout.js";
import { elementBytes, isSpur, numberBytes, wordBytes } from "./tiny-image.js";

export const WINDOW_SIZE = (800 << 16) | 600;

/** Entries of `objects` for a file only. A slot may also be `{ raw }`, the very bits to write. */
export const freeSpace = () => ({ free: true, hiddenClass: 0, format: 0, slots: [{ raw: 12344 }, { raw: 8 }] });
export const forwarderTo = (target) => ({ hiddenClass: 8, format: Format.Forwarder, slots: [target] });
export const gap = (bytes) => ({ gap: bytes });

function withHiddenObjects({ objects, classes, nil, version }) {
  const hiddenArray = (size) => ({ hiddenClass: 16, format: Format.Indexable, slots: new Array(size).fill(nil) });
  const pages = [0, 1, 2].map(() => hiddenArray(1024));
  for (const each of classes) pages[each.index >> 10].slots[each.index & 1023] = each;
  const roots = hiddenArray(4104);
  Object.assign(roots.slots, pages);
  const freeLists = { hiddenClass: 19, format: 9, slots: new Array(wordBytes(version) * 8).fill({ raw: 0 }) };
  return [...objects.slice(0, 3), freeLists, roots, pages[0], ...objects.slice(3), ...pages.slice(1)];
}

export function encodeImage(image, { bigEndian = false, base = 0x400000, flags = 0, highWordFirst = bigEndian } = {}) {
  const { version } = image;
  const size = wordBytes(version);
  const word = (value) => numberBytes(value, size, bigEndian);
  const longWord = (value) => (size === 8 ? word(value) : Buffer.concat([word(value), word(BigInt(value) >> 32n)]));
  const addresses = new Map();
  const floatsAreSwapped = highWordFirst || version % 2 === 0;

  const slotWord = (slot) => {
    if (typeof slot === "bigint") return word((slot << (size === 8 ? 3n : 1n)) | 1n);
    if ("character" in slot) return word((BigInt(slot.character) << (size === 8 ? 3n : 2n)) | 2n);
    return word(slot.raw ?? (addresses.get(slot.inside ?? slot) ?? 0) + (slot.inside ? 8 : 0));
  };
  const bodyOf = ({ slots, elements = [], width = 1, isFloat }) => {
    const ordered = isFloat && floatsAreSwapped ? elements.toReversed() : elements;
    const bytes = Buffer.concat([...slots.map(slotWord), elementBytes({ elements: ordered, width }, bigEndian)]);
    const unused = -bytes.length & (size - 1);
    // Nothing says what unused bytes hold.
    return { bytes: Buffer.concat([bytes, Buffer.alloc(unused, 0xee)]), unused: unused / width };
  };

  const spurObject = (object) => {
    const { bytes, unused } = bodyOf(object);
    const words = bytes.length / size;
    const bits = (object.readOnly ? 1 << 23 : 0) | (object.pinned ? 1 << 30 : 0);
    const low = bits | ((object.format + unused) << 24) | (object.hiddenClass ?? object.behavior.index);
    const header = (BigInt(Math.min(words, 255)) << 56n) | (BigInt(object.hash ?? 0) << 32n) | BigInt(low);
    const prefix = words >= 255 ? [longWord((255n << 56n) | BigInt(words))] : [];
    return [prefix, [longWord(header), bytes, Buffer.alloc(words === 0 ? 8 : -bytes.length & 7)]];
  };
  const classicObject = (object) => {
    const { bytes, unused } = bodyOf(object);
    const total = bytes.length + 4;
    if (object.free) return [[], [word(total | 2), bytes]];
    const format = { [Format.Words]: 6, [Format.Bytes]: 8, [Format.Method]: 12 }[object.format] ?? object.format;
    const { compact = 0 } = object.behavior;
    const type = total > 252 ? 0 : compact ? 3 : 1;
    const prefix = [word(total), word((addresses.get(object.behavior) ?? 0) | type)].slice(type);
    const header = (object.hash << 17) | (compact << 12) | ((format + unused) << 8) | (type ? total : 0) | type;
    return [prefix, [word(header), bytes]];
  };

  const entries = isSpur(version) ? withHiddenObjects(image) : image.objects;
  const writeSegments = () => {
    const segments = [{ parts: [], gap: 0 }];
    let address = base;
    for (const object of entries) {
      if ("gap" in object) {
        segments.at(-1).gap = object.gap;
        segments.push({ parts: [], gap: 0 });
        address += 16 + object.gap;
        continue;
      }
      const [prefix, rest] = (isSpur(version) ? spurObject : classicObject)(object).map((each) => Buffer.concat(each));
      addresses.set(object, address + prefix.length);
      address += prefix.length + rest.length;
      segments.at(-1).parts.push(prefix, rest);
    }
    return segments.map(({ parts, gap }) => ({ bytes: Buffer.concat(parts), gap }));
  };
  writeSegments(); // only to learn the addresses
  const segments = writeSegments();

  const bridged = (at) => (segments[at] ? segments[at].bytes.length + 16 : 0);
  const bridge = (bytes, at) => [
    longWord(bytes ? (255n << 56n) | BigInt(bytes / size) : 0x4a000003),
    longWord(bridged(at + 1)),
  ];
  const data = Buffer.concat(
    segments.flatMap((each, at) => [each.bytes, ...(isSpur(version) ? bridge(each.gap, at) : [])]),
  );
  const fields = [data.length, base, addresses.get(image.specials), 1, WINDOW_SIZE, flags | (floatsAreSwapped ? 0 : 2)];
  const header = Buffer.concat([
    ...[version, 16 * size].map((each) => numberBytes(each, 4, bigEndian)),
    ...fields.map(word),
    Buffer.alloc(16),
    word(isSpur(version) ? bridged(0) : 0),
  ]);
  return Buffer.concat([Buffer.concat([header], 16 * size), data]);
}
