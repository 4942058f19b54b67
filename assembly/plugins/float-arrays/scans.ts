// Questions about whole arrays whose answers do not depend on the order of the elements.

import { bodyOf, Oop } from "../../memory/object";
import { bytesToWorkOn } from "../../primitives/effort";
import { VECTOR_BYTES, valueAt } from "./elements";

export function holdsZero<T>(array: Oop): bool {
  const zeros = i32x4.splat(0);
  let found = zeros;
  let at = bodyOf(array);
  const end = at + bytesToWorkOn(array);
  for (; at + VECTOR_BYTES <= end; at += VECTOR_BYTES) found = v128.or(found, v128.eq<T>(v128.load(at), zeros));
  for (; at < end; at += sizeof<T>()) if (valueAt<T>(at) === 0) return true;
  return v128.any_true(found);
}

/** The arrays have one size. */
export function holdEqualValues<T>(first: Oop, second: Oop): bool {
  let a = bodyOf(first);
  let b = bodyOf(second);
  const end = a + bytesToWorkOn(first);
  for (; a + VECTOR_BYTES <= end; a += VECTOR_BYTES, b += VECTOR_BYTES)
    if (v128.any_true(v128.ne<T>(v128.load(a), v128.load(b)))) return false;
  for (; a < end; a += sizeof<T>(), b += sizeof<T>()) if (valueAt<T>(a) !== valueAt<T>(b)) return false;
  return true;
}

export function sumOfWords(array: Oop): u32 {
  let sums = i32x4.splat(0);
  let at = bodyOf(array);
  const end = at + bytesToWorkOn(array);
  for (; at + VECTOR_BYTES <= end; at += VECTOR_BYTES) sums = i32x4.add(sums, v128.load(at));
  let total =
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3);
  for (; at < end; at += 4) total += load<u32>(at);
  return total;
}
