// Keeping a number in range, as the graphics and sound plugins often must.

export function clamp(value: i32, lowest: i32, highest: i32): i32 {
  return min(max(value, lowest), highest);
}

/** The position modulo a positive period, which is quick when it is in range already. */
export function wrap(position: i64, period: i64): i64 {
  if ((position as u64) < (period as u64)) return position;
  if (((position - period) as u64) < (period as u64)) return position - period;
  const rest = position % period;
  return rest < 0 ? rest + period : rest;
}
