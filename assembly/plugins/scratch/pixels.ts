// Four pixels at a time, one to a lane.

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
