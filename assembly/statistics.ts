import { Counter } from "./status";

const counters = memory.data(Counter.Count * 8, 8);

/** For a host that watches them too often to call `counterAt`. Each has 64 bits. */
export function counterTable(): usize {
  return counters;
}

export function counterAt(which: Counter): f64 {
  return load<u64>(counters + (which << 3)) as f64;
}

export function count(which: Counter): void {
  store<u64>(counters + (which << 3), load<u64>(counters + (which << 3)) + 1);
}

/** For an event after which addresses, classes or methods that the host remembers may be stale. */
export function countChange(which: Counter): void {
  count(which);
  count(Counter.Changes);
}
