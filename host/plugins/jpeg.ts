// JPEGReadWriter2Plugin: whole JPEG files to and from Forms. The codec is loaded when an image first needs it.
// The image allots three opaque records for the native library; only the one for reading is used, for the header.

import { type Heap, type Oop, TRUE } from "../vm/heap.js";
import { type PluginFactory, type PrimitiveCall, PrimitiveError } from "../vm/plugin.js";

enum HeaderField {
  Width,
  Height,
  Components,
}

const RECORD_BYTES = 12;
const DEFAULT_QUALITY = 75;
const LONGEST_SIDE = 65500;

const START_OF_IMAGE = 0xffd8;
const START_OF_SCAN = 0xda;
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** By `HeaderField`. All are zero, as images expect, if this is no JPEG file. */
function headerOf(file: Uint8Array): number[] {
  const view = viewOf(file);
  const isJpeg = file.length > 2 && view.getUint16(0) === START_OF_IMAGE;
  for (let at = 2; isJpeg && at + 10 <= file.length && file[at + 1] !== START_OF_SCAN;) {
    const marker = view.getUint8(at + 1);
    if (file[at] !== 0xff || marker === 0xff) at++;
    else if (FRAME_MARKERS.includes(marker))
      return [view.getUint16(at + 7), view.getUint16(at + 5), view.getUint8(at + 9)];
    else at += 2 + view.getUint16(at + 2);
  }
  return [0, 0, 0];
}

/** A Form of 8 bits (as greys), 16 or 32. It holds a view of memory, so it lasts for one run of a primitive. */
class Raster {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly bitmap: Oop;
  private readonly pixels: Uint8Array | Uint16Array | Uint32Array;
  private readonly pitch: number;
  /** Undoes the order of the pixels in a word that starts with its high bits. */
  private readonly flip: number;

  constructor(call: PrimitiveCall, heap: Heap, form: Oop) {
    const field = (index: number) => Number(heap.integerValue(heap.slot(form, index)));
    const bitmap = heap.slot(form, 0);
    [this.bitmap, this.width, this.height, this.depth] = [bitmap, field(1), field(2), Math.abs(field(3))];
    const Pixels = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array }[this.depth];
    const fits = [this.width, this.height].every((side) => side > 0 && side <= LONGEST_SIDE);
    if (!Pixels || !fits || !heap.isWords(bitmap)) call.fail(PrimitiveError.BadArgument);
    const perWord = 32 / this.depth;
    const { buffer, byteOffset, length } = heap.wordsOf(bitmap);
    this.pixels = new Pixels(buffer as ArrayBuffer, byteOffset, length * perWord);
    this.pitch = Math.ceil(this.width / perWord) * perWord;
    this.flip = field(3) > 0 ? perWord - 1 : 0;
    if (this.pixels.length < this.pitch * this.height) call.fail(PrimitiveError.BadArgument);
  }

  toRgba(): Uint8ClampedArray {
    const rgba = new Uint8ClampedArray(this.width * this.height * 4).fill(255);
    const [bits, step] = this.depth === 16 ? [5, 5] : [8, this.depth === 8 ? 0 : 8];
    for (let y = 0, at = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, at += 4) {
        const pixel = this.pixels[(y * this.pitch + x) ^ this.flip] as number;
        for (let channel = 0; channel < 3; channel++) {
          rgba[at + channel] = ((pixel >>> ((2 - channel) * step)) << (8 - bits)) & 0xff;
        }
      }
    }
    return rgba;
  }

  fill(rgba: Uint8ClampedArray, dithers: boolean): void {
    const { pixels, width, depth, flip } = this;
    const colors = new DataView(rgba.buffer, rgba.byteOffset);
    for (let y = 0; y < this.height; y++) {
      const [from, to] = [y * width, y * this.pitch];
      for (let x = 0; x < width; x++) {
        const rgb = colors.getInt32(4 * (from + x)) >> 8;
        const threshold = dithers && depth === 16 ? DITHER_ORDER[(y & 3) * 4 + (x & 3)] : undefined;
        pixels[(to + x) ^ flip] = depth === 16 ? highColor(rgb, threshold) : rgb | (0xff << 24);
      }
    }
  }
}

const DITHER_ORDER = [14, 6, 12, 4, 1, 9, 3, 11, 13, 5, 15, 7, 2, 10, 0, 8];

/** The native plugin sets the unused top bit, which keeps black from being transparent. */
function highColor(rgb: number, threshold: number | undefined): number {
  const red = fiveBits((rgb >> 16) & 0xff, threshold);
  return 0x8000 | (red << 10) | (fiveBits((rgb >> 8) & 0xff, threshold) << 5) | fiveBits(rgb & 0xff, threshold);
}

function fiveBits(level: number, threshold: number | undefined): number {
  if (threshold === undefined) return level >> 3;
  const sixteenths = (level * 31) >> 4;
  return (sixteenths >> 4) + Number(threshold < (sixteenths & 15));
}

export const jpegPlugin: PluginFactory = ({ heap, platform }) => {
  const codec = () => import("./jpeg-codec.js");
  const recordSize = () => heap.integer(RECORD_BYTES);
  const headerRecord = (call: PrimitiveCall) =>
    call.bytes(0).length >= RECORD_BYTES ? viewOf(call.bytes(0)) : call.fail(PrimitiveError.BadArgument);
  const headerField = (field: HeaderField) => (call: PrimitiveCall) =>
    heap.integer(headerRecord(call).getUint32(4 * field));

  return {
    name: "JPEGReadWriter2Plugin",
    primitives: {
      primJPEGPluginIsPresent: () => TRUE,
      primSupports8BitGrayscaleJPEGs: () => TRUE,
      primJPEGCompressStructSize: recordSize,
      primJPEGDecompressStructSize: recordSize,
      primJPEGErrorMgr2StructSize: recordSize,
      primImageWidth: headerField(HeaderField.Width),
      primImageHeight: headerField(HeaderField.Height),
      primImageNumComponents: headerField(HeaderField.Components),

      primJPEGReadHeaderfromByteArrayerrorMgr(call) {
        const record = headerRecord(call);
        call.checkWritable(call.argument(0));
        for (const [field, value] of headerOf(call.bytes(1)).entries()) record.setUint32(4 * field, value);
      },

      primJPEGReadImagefromByteArrayonFormdoDitheringerrorMgr(call) {
        const raster = new Raster(call, heap, call.object(2, 4));
        const dithers = call.boolean(3);
        const [width, height, components] = headerOf(call.bytes(1));
        call.checkWritable(raster.bitmap);
        if (width !== raster.width || height !== raster.height || (raster.depth === 8 && components !== 1)) {
          call.fail(PrimitiveError.BadArgument);
        }
        const rgba = call.awaited(() => {
          const file = call.bytes(1).slice();
          return codec().then(({ decodeJpeg }) => decodeJpeg(platform, file));
        });
        if (rgba?.length !== 4 * raster.width * raster.height) return call.fail(PrimitiveError.BadArgument);
        raster.fill(rgba, dithers);
        return call.receiver;
      },

      /** Answers the size of the file, or 0 if the buffer is too small for it. */
      primJPEGWriteImageonByteArrayformqualityprogressiveJPEGerrorMgr(call) {
        const buffer = call.bytes(1);
        const raster = new Raster(call, heap, call.object(2, 4));
        const quality = call.integer(3) > 0 ? Math.min(call.integer(3), 100) : DEFAULT_QUALITY;
        const options = { quality, isProgressive: call.boolean(4), isGrey: raster.depth === 8 };
        call.checkWritable(call.argument(1));
        const file = call.awaited(() => {
          const picture = { data: raster.toRgba(), width: raster.width, height: raster.height };
          return codec().then(({ encodeJpeg }) => encodeJpeg(platform, picture, options));
        });
        if (!file) return call.fail(PrimitiveError.NoMemory);
        if (file.length > buffer.length) return heap.integer(0);
        buffer.set(file);
        return heap.integer(file.length);
      },
    },
  };
};
