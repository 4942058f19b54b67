// The built-in image keeps the sources of each file's methods deflated, which makes them about a third the size.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export function packSources(sources: string[]): Uint8Array {
  return deflateSync(strToU8(JSON.stringify(sources)));
}

/** Undefined if the bytes are not what `packSources` makes. */
export function unpackSources(packed: Uint8Array): string[] | undefined {
  try {
    return Array.from(JSON.parse(strFromU8(inflateSync(packed))), String);
  } catch {
    return undefined;
  }
}
