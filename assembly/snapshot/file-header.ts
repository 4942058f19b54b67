// The header of an image file: telling an image from other files, and keeping what a save must give back.

import {
  floatsHaveHighWordFirst,
  formatVersion,
  imageFlags,
  setFormatVersion,
  setImageFlags,
  wordBytes,
} from "../memory/format";
import { reverseEach } from "./byte-order";
import { LoadError } from "./load-error";

/** Room for a `#!` line, which some images have before the header. */
const PREFIX_BYTES: u32 = 512;
const HEADER_WORDS: u32 = 16;

/** The fields after the version and the header's size, each one word of the image. */
enum Field {
  DataBytes,
  BaseAddress,
  SpecialObjects,
  HashSeed,
  WindowSize,
  Flags,
  /** Sixteen bytes of settings for native VMs, whatever the word size. */
  Settings,
}

const SETTINGS_BYTES: u32 = 16;
const FULL_SCREEN_FLAG: u32 = 1;
const LITTLE_ENDIAN_FLOATS_FLAG: u32 = 2;
const IMAGE_FLAGS_SHIFT: u32 = 2;

/** Where the objects are, once `readHeader` has succeeded. */
export let dataStart: usize = 0;
export let dataBytes: u32 = 0;
/** The address that the first object had in the VM that saved it. */
export let baseAddress: u64 = 0;
export let specialObjectsAddress: u64 = 0;
export let firstSegmentBytes: u64 = 0;
export let isBigEndian: bool = false;
/** Of each Float. The oldest formats always do, whatever the flags say. */
export let storesHighWordFirst: bool = false;

let hashSeed: u32 = 0;
let windowSize: u32 = 0;
let fullScreen: u32 = 0;
const settings = memory.data(SETTINGS_BYTES, 8);

/** The width in the high half and the height in the low half. */
export function savedWindowSize(): u32 {
  return windowSize;
}

export function setSavedWindowSize(size: u32): void {
  windowSize = size;
}

export function loadedFormat(): u32 {
  return formatVersion;
}

export function headerBytes(): u32 {
  return HEADER_WORDS * wordBytes;
}

export function loadWord(address: usize): u64 {
  return wordBytes === 8 ? load<u64>(address) : (load<u32>(address) as u64);
}

export function storeWord(address: usize, value: u64): void {
  if (wordBytes === 8) store<u64>(address, value);
  else store<u32>(address, value as u32);
}

function fieldAt(header: usize, field: Field): usize {
  return header + 8 + (field as u32) * wordBytes;
}

function isSupported(version: u32): bool {
  if (version === 6502 || version === 6504 || version === 6505) return true;
  return version === 6521 || version === 7033 || version === 68021 || version === 68533;
}

/** Format numbers are 6500 or 68000 plus feature bits. */
function isFormatNumber(version: u32): bool {
  return version - 6500 < 1024 || version - 68000 < 1024;
}

function startsWithFormatNumber(address: usize, end: usize): bool {
  return address + 4 <= end && (isFormatNumber(load<u32>(address)) || isFormatNumber(bswap<u32>(load<u32>(address))));
}

/** The text must be in lower case; the file's letters may be in either. */
function startsWithText(address: usize, end: usize, text: string): bool {
  if (address + text.length > end) return false;
  for (let index = 0; index < text.length; index++) {
    if ((load<u8>(address + index) | 0x20) !== text.charCodeAt(index)) return false;
  }
  return true;
}

function kindOfOtherFile(file: usize, end: usize): LoadError {
  if (startsWithText(file, end, "version https://git-lfs")) return LoadError.GitLfsPointer;
  for (let address = file; address < min(end, file + PREFIX_BYTES); address++) {
    if (startsWithText(address, end, "<!doctype html") || startsWithText(address, end, "<html"))
      return LoadError.HtmlPage;
  }
  return LoadError.NotAnImage;
}

/** Sets the running format and its flags. */
export function readHeader(file: usize, byteCount: u32): LoadError {
  if (byteCount === 0) return LoadError.Empty;
  const end = file + byteCount;
  const header = startsWithFormatNumber(file, end) ? file : file + PREFIX_BYTES;
  if (!startsWithFormatNumber(header, end)) return kindOfOtherFile(file, end);

  isBigEndian = !isFormatNumber(load<u32>(header));
  if (isBigEndian) reverseEach(header, 8, 4);
  if (!isSupported(load<u32>(header))) return LoadError.UnsupportedFormat;
  setFormatVersion(load<u32>(header));
  if (header + headerBytes() > end) return LoadError.Truncated;
  if (isBigEndian) reverseEach(header + 8, headerBytes() - 8, wordBytes);

  const size = load<u32>(header, 4);
  if (size < headerBytes() || size > PREFIX_BYTES) return LoadError.Damaged;
  dataStart = header + size;
  const promised = loadWord(fieldAt(header, Field.DataBytes));
  if (dataStart > end || promised > ((end - dataStart) as u64)) return LoadError.Truncated;
  dataBytes = promised as u32;
  readFields(header);
  return LoadError.None;
}

function readFields(header: usize): void {
  baseAddress = loadWord(fieldAt(header, Field.BaseAddress));
  specialObjectsAddress = loadWord(fieldAt(header, Field.SpecialObjects));
  hashSeed = load<u32>(fieldAt(header, Field.HashSeed));
  windowSize = load<u32>(fieldAt(header, Field.WindowSize));
  const flags = load<u32>(fieldAt(header, Field.Flags));
  storesHighWordFirst = floatsHaveHighWordFirst || (flags & LITTLE_ENDIAN_FLOATS_FLAG) === 0;
  fullScreen = flags & FULL_SCREEN_FLAG;
  setImageFlags(flags >> IMAGE_FLAGS_SHIFT);
  firstSegmentBytes = loadWord(fieldAt(header, Field.Settings) + SETTINGS_BYTES);
  // The settings have fields of mixed widths. Zero asks for the defaults.
  if (!isBigEndian) memory.copy(settings, fieldAt(header, Field.Settings), SETTINGS_BYTES);
}

/** The header of a little-endian file with one segment. */
export function writeHeader(header: usize, bytes: u32, base: u32, specialObjects: u64, segmentBytes: u32): void {
  memory.fill(header, 0, headerBytes());
  store<u32>(header, formatVersion);
  store<u32>(header, headerBytes(), 4);
  storeWord(fieldAt(header, Field.DataBytes), bytes);
  storeWord(fieldAt(header, Field.BaseAddress), base);
  storeWord(fieldAt(header, Field.SpecialObjects), specialObjects);
  storeWord(fieldAt(header, Field.HashSeed), hashSeed);
  storeWord(fieldAt(header, Field.WindowSize), windowSize);
  const floatOrder = floatsHaveHighWordFirst ? 0 : LITTLE_ENDIAN_FLOATS_FLAG;
  storeWord(fieldAt(header, Field.Flags), (imageFlags << IMAGE_FLAGS_SHIFT) | floatOrder | fullScreen);
  memory.copy(fieldAt(header, Field.Settings), settings, SETTINGS_BYTES);
  storeWord(fieldAt(header, Field.Settings) + SETTINGS_BYTES, segmentBytes);
}
