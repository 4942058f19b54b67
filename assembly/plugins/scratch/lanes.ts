// Four pixels at a time, one to a lane. A `count` below four is the end of a row or a picture.

export const LANES = 4;

export function loadPixels(address: usize, count: i32): v128 {
  if (count >= LANES) return v128.load(address);
  const last = address + ((count - 1) << 2);
  return i32x4(load<i32>(address), load<i32>(min(address + 4, last)), load<i32>(last), 0);
}

export function storePixels(address: usize, pixels: v128, count: i32): void {
  if (count >= LANES) v128.store(address, pixels);
  else {
    v128.store32_lane(address, pixels, 0);
    if (count > 1) v128.store32_lane(address, pixels, 1, 4);
    if (count > 2) v128.store32_lane(address, pixels, 2, 8);
  }
}

export function isClear(pixels: v128): v128 {
  return i32x4.eq(pixels, i32x4.splat(0));
}

/** Black in place of transparent. */
export function visible(colors: v128): v128 {
  return i32x4.max_u(colors, i32x4.splat(1));
}

export function channel(pixels: v128, shift: i32): v128 {
  return v128.and(i32x4.shr_u(pixels, shift), i32x4.splat(0xff));
}

/** Integer division in single precision, which is exact for dividends below 2^23. */
export function quotient(dividends: v128, divisors: v128): v128 {
  return f32x4.trunc(f32x4.div(dividends, divisors));
}
