// The built-in image keeps the sources of each file's methods deflated, which makes them about a third the size.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export function packSources(sources: string[]): Uint8Array {
  return deflateSync(strToU8(JSON.stringify(sources)));
}

export function unpackSources(packed: Uint8Array): string[] {
  return JSON.parse(strFromU8(inflateSync(packed)));
}
