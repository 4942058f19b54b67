// Sums with the very bits that adding in order gives, as a native VM's have.
//
// Adding in order waits for the adder at every term, so while one run of terms is added to the total, the next two
// are added to guesses. Between a power of two and the next, doubles are evenly spaced: there, how a sum rounds
// depends only on its term and, in a tie, on whether the total's last bit is odd. So an even guess and an odd one
// stand for every total in that range, and the one that matches gains exactly what the total would, provided that
// neither leaves the range on the way. If one does, that run is the next to be added to the total itself.

import { bodyOf, Oop } from "../../memory/object";
import { bytesToWorkOn } from "../../primitives/effort";
import { pairAt, valueAt } from "./elements";

/** Longer runs leave their range more often, and shorter ones spend more on being joined. */
const RUN_BYTES: u32 = 256;
/** A total that hovers near zero defeats every guess, so each miss in a row puts the next guess off by a run more. */
const LONGEST_PAUSE: u32 = 32;

const SIGN_AND_EXPONENT: u64 = 0xfff0000000000000;
const HALFWAY: u64 = 0x0008000000000000;
/** From the middle of a range to its ends in high words, less a margin for the low words and the odd guess. */
const REACH: i64 = 0x80000 - 16;

enum Terms {
  Elements,
  Products,
}

/** `pairAt` so many runs ahead. Only a constant offset becomes part of the load. */
function pairOfRun<T>(address: usize, run: i32): v128 {
  if (run === 0) return pairAt<T>(address);
  if (sizeof<T>() === 8) return run === 1 ? v128.load(address, RUN_BYTES) : v128.load(address, 2 * RUN_BYTES);
  const singles = run === 1 ? v128.load64_zero(address, RUN_BYTES) : v128.load64_zero(address, 2 * RUN_BYTES);
  return f64x2.promote_low_f32x4(singles);
}

function twoTermsAt<T>(terms: Terms, a: usize, b: usize, run: i32): v128 {
  const pair = inline.always(pairOfRun<T>(a, run));
  return terms === Terms.Elements ? pair : f64x2.mul(pair, inline.always(pairOfRun<T>(b, run)));
}

function addInOrder<T>(terms: Terms, start: f64, a: usize, b: usize, bytes: u32): f64 {
  let total = start;
  for (let offset: u32 = 0; offset < bytes; offset += sizeof<T>())
    total += terms === Terms.Elements ? valueAt<T>(a + offset) : valueAt<T>(a + offset) * valueAt<T>(b + offset);
  return total;
}

/** The last three are high words: where a guess began, and how far it went. The total would go as far from itself. */
function staysInRange(total: f64, middle: i64, lowest: u32, highest: u32): bool {
  const offset = ((reinterpret<u64>(total) >> 32) as i64) - middle;
  return (lowest as i64) + min(offset, 0) > middle - REACH && (highest as i64) + max(offset, 0) < middle + REACH;
}

/** Within a range, the bits of doubles count in steps of the last. A branch on that bit could not be predicted. */
function plusGain(total: f64, evenGain: i64, oddGain: i64): f64 {
  const bits = reinterpret<i64>(total);
  return reinterpret<f64>(bits + evenGain + (oddGain - evenGain) * (bits & 1));
}

function addAll<T>(terms: Terms, a: usize, b: usize, bytes: u32): f64 {
  let total: f64 = 0;
  let done: u32 = 0;
  let pause: u32 = 0;
  let misses: u32 = 0;
  while (done + (pause + 3) * RUN_BYTES <= bytes) {
    total = inline.always(addInOrder<T>(terms, total, a + done, b + done, pause * RUN_BYTES));
    done += pause * RUN_BYTES;

    // Each vector has a lane for the second run, and one for the third.
    const guess = (reinterpret<u64>(total) & SIGN_AND_EXPONENT) | HALFWAY;
    const middle = (guess >> 32) as i64;
    let even = i64x2.splat(guess);
    let odd = i64x2.splat(guess + 1);
    let lowest = i32x4.splat(middle as i32);
    let highest = lowest;
    for (const end = done + RUN_BYTES; done < end; done += 2 * sizeof<T>()) {
      const first = inline.always(twoTermsAt<T>(terms, a + done, b + done, 0));
      const second = inline.always(twoTermsAt<T>(terms, a + done, b + done, 1));
      const third = inline.always(twoTermsAt<T>(terms, a + done, b + done, 2));
      total = total + f64x2.extract_lane(first, 0) + f64x2.extract_lane(first, 1);
      const earlier = f64x2.shuffle(second, third, 0, 2);
      const later = f64x2.shuffle(second, third, 1, 3);
      const between = f64x2.add(even, earlier);
      even = f64x2.add(between, later);
      odd = f64x2.add(f64x2.add(odd, earlier), later);
      const highWords = i32x4.shuffle(between, even, 1, 3, 5, 7);
      lowest = i32x4.min_u(lowest, highWords);
      highest = i32x4.max_u(highest, highWords);
    }
    lowest = i32x4.min_u(lowest, i32x4.shuffle(lowest, lowest, 2, 3, 2, 3));
    highest = i32x4.max_u(highest, i32x4.shuffle(highest, highest, 2, 3, 2, 3));
    const evenGains = i64x2.sub(even, i64x2.splat(guess));
    const oddGains = i64x2.sub(odd, i64x2.splat(guess + 1));

    if (!staysInRange(total, middle, i32x4.extract_lane(lowest, 0), i32x4.extract_lane(highest, 0))) {
      pause = min(misses++, LONGEST_PAUSE);
      continue;
    }
    pause = misses = 0;
    total = plusGain(total, i64x2.extract_lane(evenGains, 0), i64x2.extract_lane(oddGains, 0));
    done += RUN_BYTES;
    if (!staysInRange(total, middle, i32x4.extract_lane(lowest, 1), i32x4.extract_lane(highest, 1))) continue;
    total = plusGain(total, i64x2.extract_lane(evenGains, 1), i64x2.extract_lane(oddGains, 1));
    done += RUN_BYTES;
  }
  return inline.always(addInOrder<T>(terms, total, a + done, b + done, bytes - done));
}

export function sumOfElements<T>(array: Oop): f64 {
  const bytes = bytesToWorkOn(array);
  return inline.always(addAll<T>(Terms.Elements, bodyOf(array), 0, bytes));
}

export function sumOfProducts<T>(a: Oop, b: Oop): f64 {
  const bytes = bytesToWorkOn(a);
  return inline.always(addAll<T>(Terms.Products, bodyOf(a), bodyOf(b), bytes));
}
