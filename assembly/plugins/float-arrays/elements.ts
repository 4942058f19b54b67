// The elements of an array of T, which is f32 or f64, read and written as doubles.

export const VECTOR_BYTES: u32 = 16;

export function valueAt<T>(address: usize): f64 {
  return load<T>(address) as f64;
}

export function setValueAt<T>(address: usize, value: f64): void {
  store<T>(address, value as T);
}

export function pairAt<T>(address: usize): v128 {
  return sizeof<T>() === 4 ? f64x2.promote_low_f32x4(v128.load64_zero(address)) : v128.load(address);
}

export function setPairAt<T>(address: usize, pair: v128): void {
  if (sizeof<T>() === 4) v128.store64_lane(address, f32x4.demote_f64x2_zero(pair), 0);
  else v128.store(address, pair);
}
