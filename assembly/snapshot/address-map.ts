// From a place in a run of objects to the number of the object that starts there, in constant time and
// a sixteenth of the run's size. Each block covers 32 words of 4 bytes: a bit for each word that is a
// header, and the count of the objects before the block. Each object then has an entry of two words.

const BLOCK_SHIFT: u32 = 7;
const BLOCK_BYTES: u32 = 8;
const ENTRY_BYTES: u32 = 8;

let blocks: usize = 0;
let entries: usize = 0;
export let entryCount: u32 = 0;

function blockBytesFor(runBytes: u32): u32 {
  return ((runBytes >> BLOCK_SHIFT) + 1) * BLOCK_BYTES;
}

export function mapBytesFor(runBytes: u32, objectCount: u32): u64 {
  return (blockBytesFor(runBytes) as u64) + (objectCount as u64) * ENTRY_BYTES;
}

export function beginMap(address: usize, runBytes: u32): void {
  blocks = address;
  entries = address + blockBytesFor(runBytes);
  entryCount = 0;
  memory.fill(blocks, 0, entries - blocks);
}

export function mapEnd(): usize {
  return entries + entryCount * ENTRY_BYTES;
}

/** Tells the map that its bytes were copied elsewhere. */
export function mapMovedBy(distance: usize): void {
  blocks += distance;
  entries += distance;
}

/** Objects are added in the order of their offsets. */
export function addEntry(offset: u32, target: u32, note: u32): void {
  const block = blocks + (offset >> BLOCK_SHIFT) * BLOCK_BYTES;
  const starts = load<u32>(block);
  if (starts === 0) store<u32>(block, entryCount, 4);
  store<u32>(block, starts | (1 << (offset >> 2)));
  store<u64>(entries + entryCount * ENTRY_BYTES, ((note as u64) << 32) | target);
  entryCount++;
}

/** The entry of the object whose header is at an offset inside the run, or 0 if none is. */
export function entryAtOffset(offset: u32): usize {
  const block = blocks + (offset >> BLOCK_SHIFT) * BLOCK_BYTES;
  const startsUpToHere = load<u32>(block) << ~(offset >> 2);
  if ((startsUpToHere as i32) >= 0) return 0;
  return entries + (load<u32>(block, 4) + popcnt<u32>(startsUpToHere) - 1) * ENTRY_BYTES;
}

export function entryNumbered(number: u32): usize {
  return entries + number * ENTRY_BYTES;
}

/** Where the object goes. */
export function targetOf(entry: usize): u32 {
  return load<u32>(entry);
}

export function setTarget(entry: usize, target: u32): void {
  store<u32>(entry, target);
}

/** A word for the map's user. */
export function noteOf(entry: usize): u32 {
  return load<u32>(entry, 4);
}
