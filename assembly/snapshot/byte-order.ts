// Turning big-endian data round, in place.

/** Reverses the bytes of each element of `width` bytes. A partial last element is left alone. */
export function reverseEach(start: usize, bytes: u32, width: u32): void {
  if (width === 1) return;
  const end = start + (bytes & -width);
  for (let address = start; address < end; address += width) {
    if (width === 4) store<u32>(address, bswap<u32>(load<u32>(address)));
    else if (width === 8) store<u64>(address, bswap<u64>(load<u64>(address)));
    else store<u16>(address, bswap<u16>(load<u16>(address)));
  }
}
