// Vectors of four words. A `count` below four is the end of the data; nothing past it is touched.

export const LANES = 4;

export function loadLanes(address: usize, count: i32): v128 {
  if (count >= LANES) return v128.load(address);
  if (count === 1) return v128.load32_zero(address);
  const two = v128.load64_zero(address);
  return count === 2 ? two : v128.load32_lane(address, two, 2, 8);
}

export function storeLanes(address: usize, values: v128, count: i32): void {
  if (count >= LANES) v128.store(address, values);
  else if (count === 1) v128.store32_lane(address, values, 0);
  else {
    v128.store64_lane(address, values, 0);
    if (count > 2) v128.store32_lane(address, values, 2, 8);
  }
}
