// Unsigned arithmetic on runs of 32-bit limbs, least significant first. A run is an address and a size in
// limbs. The result of an addition or subtraction may be the very run of its first operand.

export const LIMB_BITS: u32 = 32;
export const LIMB_MASK: u64 = 0xffffffff;

export function limbAddress(run: usize, index: u32): usize {
  return run + (index << 2);
}

export function limb(run: usize, index: u32): u64 {
  return load<u32>(run + (index << 2)) as u64;
}

/** Keeps the low 32 bits of the value. */
export function setLimb(run: usize, index: u32, value: u64): void {
  store<u32>(run + (index << 2), value as u32);
}

export function clearLimbs(run: usize, size: u32): void {
  for (let index: u32 = 0; index < size; index++) setLimb(run, index, 0);
}

/** The size without leading zeros. */
export function significantSize(run: usize, size: u32): u32 {
  let significant = size;
  while (significant > 0 && limb(run, significant - 1) === 0) significant--;
  return significant;
}

/** -1, 0 or 1, for runs of one size. */
export function compareLimbs(a: usize, b: usize, size: u32): i32 {
  for (let index = (size as i32) - 1; index >= 0; index--) {
    if (limb(a, index) !== limb(b, index)) return limb(a, index) < limb(b, index) ? -1 : 1;
  }
  return 0;
}

/** Writes aSize limbs, which is at least bSize, and answers the carry. */
export function addLimbs(sum: usize, a: usize, aSize: u32, b: usize, bSize: u32): u64 {
  let carry: u64 = 0;
  let index: u32 = 0;
  for (; index + 1 < bSize; index += 2) {
    const x = load<u64>(limbAddress(a, index));
    const partial = x + load<u64>(limbAddress(b, index));
    const total = partial + carry;
    carry = u64(partial < x) | u64(total < partial);
    store<u64>(limbAddress(sum, index), total);
  }
  for (; index < aSize; index++) {
    carry += limb(a, index) + (index < bSize ? limb(b, index) : 0);
    setLimb(sum, index, carry);
    carry >>= LIMB_BITS;
  }
  return carry;
}

/** Writes aSize limbs, which is at least bSize, and drops the borrow. */
export function subtractLimbs(difference: usize, a: usize, aSize: u32, b: usize, bSize: u32): void {
  let borrow: u64 = 0;
  let index: u32 = 0;
  for (; index + 1 < bSize; index += 2) {
    const minuend = load<u64>(limbAddress(a, index));
    const partial = minuend - load<u64>(limbAddress(b, index));
    store<u64>(limbAddress(difference, index), partial - borrow);
    borrow = u64(partial > minuend) | u64(borrow > partial);
  }
  for (; index < aSize; index++) {
    const value = limb(a, index) - (index < bSize ? limb(b, index) : 0) - borrow;
    setLimb(difference, index, value);
    borrow = value >> 63;
  }
}

/** Writes size + 1 limbs. The shift is less than a limb. */
export function shiftLimbsLeft(result: usize, run: usize, size: u32, shift: u32): void {
  let window: u64 = 0;
  for (let index: u32 = 0; index < size; index++) {
    window = (window >> LIMB_BITS) | (limb(run, index) << shift);
    setLimb(result, index, window);
  }
  setLimb(result, size, window >> LIMB_BITS);
}

/** The size is not zero, and the shift is less than a limb. It may work in place. */
export function shiftLimbsRight(result: usize, run: usize, size: u32, shift: u32): void {
  const last = size - 1;
  for (let index: u32 = 0; index < last; index++) setLimb(result, index, load<u64>(limbAddress(run, index)) >> shift);
  setLimb(result, last, limb(run, last) >> shift);
}
