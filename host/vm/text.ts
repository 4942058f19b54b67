// Between JavaScript's strings and code points. Long ASCII text, the usual kind, goes through the UTF-8 codec.

/** The most arguments that one call is given. */
const CHUNK = 8192;
/** Below this, calling the codec costs more than it saves. */
const LONG_TEXT = 128;

export function textOfCodes(codes: Uint8Array | Uint32Array): string {
  const isBytes = codes instanceof Uint8Array;
  if (isBytes && codes.length >= LONG_TEXT) {
    // Any byte above 127 makes the text shorter, or leaves a replacement character in it.
    const decoded = new TextDecoder().decode(codes);
    if (decoded.length === codes.length && !decoded.includes("\ufffd")) return decoded;
  }
  const convert = isBytes ? String.fromCharCode : String.fromCodePoint;
  let text = "";
  for (let start = 0; start < codes.length; start += CHUNK) {
    text += Reflect.apply(convert, undefined, codes.subarray(start, start + CHUNK));
  }
  return text;
}

/** For text with no character above U+00FF, and as many bytes. */
export function writeLatin1(text: string, bytes: Uint8Array): void {
  if (text.length >= LONG_TEXT && new TextEncoder().encodeInto(text, bytes).read === text.length) return;
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
}
