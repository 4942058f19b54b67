// Number literals, read exactly: `16r1F`, `1_000`, `2r1.1e3`, `1e-2` (a fraction) and `3.14s2` (a scaled decimal).

import type { NumberLiteral } from "./ast.js";
import type { Source } from "./source.js";

/** Keeps a literal of a few characters from asking for an integer of millions of digits. */
const MAX_EXPONENT = 10_000;
/** Every double, and every point halfway between two, has at most this many decimal places. */
const EXACT_PLACES = 1075;

function suffixAt(text: string, position: number): RegExpExecArray | null {
  // A class of Unicode letters takes a millisecond to compile, which most runs can do without.
  if (!"edqs".includes(text[position])) return null;
  const pattern = /[edq](-?\d+)|s(\d+)|s(?![\p{L}_:])/uy;
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function digitValue(code: number): number {
  if (code >= 48 && code <= 57) return code - 48;
  const letter = code | 32;
  return letter >= 97 && letter <= 122 ? letter - 87 : Number.POSITIVE_INFINITY;
}

function endOfDigits(text: string, start: number, radix: number): number {
  let end = start;
  for (;;) {
    if (digitValue(text.charCodeAt(end)) < radix) end++;
    else if (end > start && text[end] === "_" && digitValue(text.charCodeAt(end + 1)) < radix) end += 2;
    else return end;
  }
}

function integerOf(digits: string, radix: number): bigint {
  if (radix === 10) return BigInt(digits);
  if (digits.length <= 10) return BigInt(Number.parseInt(digits, radix));
  const half = digits.length >> 1;
  const high = integerOf(digits.slice(0, half), radix);
  return high * BigInt(radix) ** BigInt(digits.length - half) + integerOf(digits.slice(half), radix);
}

/** `mantissa * radix ** exponent` in lowest terms. Only factors of the radix can be common to both parts. */
function ratioOf(mantissa: bigint, radix: number, exponent: number): { numerator: bigint; denominator: bigint } {
  const power = BigInt(radix) ** BigInt(Math.abs(exponent));
  if (exponent >= 0) return { numerator: mantissa * power, denominator: 1n };
  let numerator = mantissa;
  let denominator = power;
  for (let factor = 2n; factor <= radix; factor++) {
    while (denominator % factor === 0n && numerator % factor === 0n) {
      numerator /= factor;
      denominator /= factor;
    }
  }
  return { numerator, denominator };
}

function floatOf(digits: string, radix: number, exponent: number): number {
  if (radix === 10) return Number(`${digits}e${exponent}`);
  const { numerator, denominator } = ratioOf(integerOf(digits, radix), radix, exponent);
  const scaled = numerator * 10n ** BigInt(EXACT_PLACES);
  // A last digit of 1 stands for whatever the division dropped, so the engine rounds as it would the whole.
  return Number(`${scaled / denominator}${scaled % denominator ? 1 : 0}e-${EXACT_PLACES + 1}`);
}

export function negated(literal: NumberLiteral): NumberLiteral {
  if (literal.kind === "integer") return { kind: "integer", value: -literal.value };
  if (literal.kind === "float") return { kind: "float", value: -literal.value };
  return { ...literal, numerator: -literal.numerator };
}

/** Reads the number whose first digit is at `start`. */
export function scanNumber(source: Source, start: number): { literal: NumberLiteral; end: number } {
  const { text } = source;
  const end = endOfDigits(text, start, 10);
  const sign = text[end + 1] === "-" ? 1 : 0;
  const first = end + 1 + sign;
  if (text[end] !== "r") return scanDigits(source, start, 10);

  const radix = Number(text.slice(start, end));
  // The r of `2raisedTo: 8` starts a message.
  const isRadix = digitValue(text.charCodeAt(first)) < (text[first] >= "a" ? Math.min(radix, 36) : 36);
  if (!isRadix) return scanDigits(source, start, 10);
  if (!(radix >= 2 && radix <= 36)) throw source.error("A radix must be between 2 and 36", start);
  const number = scanDigits(source, first, radix);
  if (number.end === first || digitValue(text.charCodeAt(number.end)) < 10) {
    throw source.error(`Expected a digit in base ${radix}`, number.end);
  }
  return sign ? { literal: negated(number.literal), end: number.end } : number;
}

function scanDigits(source: Source, start: number, radix: number): { literal: NumberLiteral; end: number } {
  const { text } = source;
  const point = endOfDigits(text, start, radix);
  if (point === start) return { literal: { kind: "integer", value: 0n }, end: start };
  // After a point, a lower-case letter starts the next statement: `16r10.foo`.
  const hasPlaces = text[point] === "." && text[point + 1] < "a" && digitValue(text.charCodeAt(point + 1)) < radix;
  let end = hasPlaces ? endOfDigits(text, point + 1, radix) : point;
  const places = text.slice(point + 1, end).replaceAll("_", "");
  const digits = text.slice(start, point).replaceAll("_", "") + places;

  const suffix = suffixAt(text, end);
  const written = Number(suffix?.[1] ?? suffix?.[2] ?? 0);
  if (Math.abs(written) > MAX_EXPONENT) throw source.error(`An exponent or scale may be at most ${MAX_EXPONENT}`, end);
  end += suffix?.[0].length ?? 0;

  if (suffix?.[0][0] === "s") {
    const scale = suffix[2] ? written : places.length;
    return { literal: { kind: "scaled", ...ratioOf(integerOf(digits, radix), radix, -places.length), scale }, end };
  }
  if (hasPlaces) return { literal: { kind: "float", value: floatOf(digits, radix, written - places.length) }, end };
  if (!suffix) return { literal: { kind: "integer", value: integerOf(digits, radix) }, end };
  const ratio = ratioOf(integerOf(digits, radix), radix, written);
  const isWhole = ratio.denominator === 1n;
  return { literal: isWhole ? { kind: "integer", value: ratio.numerator } : { kind: "fraction", ...ratio }, end };
}
