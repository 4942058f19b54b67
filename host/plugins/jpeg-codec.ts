// MozJPEG, a libjpeg like the native VM's, compiled to WebAssembly. Every picture gets a fresh instance: the
// library exits on a bad file, and never gives memory back. Nothing is awaited between making an instance and
// using it, or another picture could take its place.

import { decode, encode } from "@jsquash/jpeg";
import { init as initDecoder } from "@jsquash/jpeg/decode.js";
import { init as initEncoder } from "@jsquash/jpeg/encode.js";
import type { Platform } from "../platform/platform.js";

export interface Picture {
  /** RGBA. */
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

const GREYSCALE = 1;
const YCBCR = 3;
/** The tables of the JPEG standard, so that a quality means what it does on a native VM. */
const STANDARD_TABLES = 0;

const QUIET = { print() {}, printErr() {} };

const modules = new Map<string, Promise<WebAssembly.Module> | undefined>();

function moduleNamed(platform: Platform, specifier: string): Promise<WebAssembly.Module> | undefined {
  modules.set(specifier, modules.get(specifier) ?? platform.libraryModule?.(specifier));
  return modules.get(specifier);
}

/** Answers RGBA bytes, or undefined for a file that cannot be read. */
export async function decodeJpeg(
  platform: Platform,
  file: Uint8Array<ArrayBuffer>,
): Promise<Uint8ClampedArray | undefined> {
  const module = await moduleNamed(platform, "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm");
  return Promise.all([initDecoder({ module, ...QUIET }), decode(file.buffer)]).then(
    ([, { data }]) => data,
    () => undefined,
  );
}

/** Answers the file, or undefined if the picture is too large. */
export async function encodeJpeg(
  platform: Platform,
  picture: Picture,
  { quality, isProgressive, isGrey }: { quality: number; isProgressive: boolean; isGrey: boolean },
): Promise<Uint8Array | undefined> {
  const module = await moduleNamed(platform, "@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm");
  const options = {
    quality,
    progressive: isProgressive,
    baseline: !isProgressive,
    color_space: isGrey ? GREYSCALE : YCBCR,
    quant_table: STANDARD_TABLES,
  };
  return Promise.all([initEncoder({ module, ...QUIET }), encode(picture, options)]).then(
    ([, file]) => new Uint8Array(file),
    () => undefined,
  );
}
