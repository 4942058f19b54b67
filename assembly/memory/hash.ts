// Identity hashes, which are assigned on first use.

import { identityHashMask, isSpur } from "./format";
import { HASH_MASK, HINTS_CODE_BIT } from "./layout";
import { Oop } from "./object";

/** Set in the hash field of every hashed object of an image before Spur, above the 12 bits that it sees. */
export const CLASSIC_HASH_ASSIGNED: u32 = 1 << 12;

let seed: u32 = 0x2545f491;

export function seedIdentityHashes(value: u32): void {
  seed = value | 1;
}

/** The header's hash field: zero if the object has no hash yet. */
export function hashField(object: Oop): u32 {
  const high = load<u32>(object as usize, 4);
  return (high & HINTS_CODE_BIT) !== 0 ? 0 : high & HASH_MASK;
}

export function setHashField(object: Oop, hash: u32): void {
  store<u32>(object as usize, (load<u32>(object as usize, 4) & ~(HASH_MASK | HINTS_CODE_BIT)) | hash, 4);
}

export function identityHashOf(object: Oop): u32 {
  if (hashField(object) === 0) setHashField(object, newHash());
  return hashField(object) & identityHashMask;
}

function newHash(): u32 {
  seed ^= seed << 13;
  seed ^= seed >> 17;
  seed ^= seed << 5;
  const hash = (seed >> 8) & identityHashMask;
  return isSpur ? max<u32>(hash, 1) : hash | CLASSIC_HASH_ASSIGNED;
}
