// The first pass over stored objects. It checks that they lie end to end, gives each its address in
// memory, and enters them in the address map. Hidden objects get no address.

import { ClassIndex } from "../memory/layout";
import { bytesForSlots } from "../memory/object";
import { addEntry, entryCount, entryNumbered, noteOf, setTarget, targetOf } from "./address-map";
import { loadWord } from "./file-header";
import { entryFor, spanAt, spanCount } from "./relocation";
import { decodeObject, stored } from "./stored-object";

const LONGEST_FORWARDING_CHAIN = 64;

/** Where the objects will end in memory. */
export let surveyedEnd: u64 = 0;
/** How far writing the objects would get ahead of reading them, at worst. Negative if it stays behind. */
export let greatestLead: i64 = 0;

/**
 * Surveys the spans of the run at `run`, for objects that will lie from `destination` on. The note in an
 * entry is the object's class reference, or for a hidden object the offset at which it starts.
 */
export function survey(run: usize, destination: usize): bool {
  let top = destination as u64;
  let lead = i64.MIN_VALUE;
  let hasForwarders = false;
  for (let index: u32 = 0; index < spanCount; index++) {
    const first = run + spanAt(index).offset;
    const limit = first + spanAt(index).bytes;
    for (let start = first; start < limit; start = stored.end) {
      if (!decodeObject(start, limit)) return false;
      const offset = (stored.header - run) as u32;
      if (stored.isHidden) {
        addEntry(offset, 0, (start - run) as u32);
        if (isForwarder()) hasForwarders = true;
        continue;
      }
      top += stored.overflowBytes;
      addEntry(offset, top as u32, stored.classReference);
      top += bytesForSlots(stored.slotCount);
      lead = max<i64>(lead, (top as i64) - (stored.end as u64 as i64));
    }
  }
  surveyedEnd = top;
  greatestLead = lead;
  if (hasForwarders) shortCutForwarders(run);
  return true;
}

function isForwarder(): bool {
  return stored.classReference === (ClassIndex.Forwarder as u32);
}

/** Decodes the hidden object of an entry. False if the entry is none, or that of another object. */
export function decodeHidden(run: usize, entry: usize): bool {
  return entry !== 0 && targetOf(entry) === 0 && decodeObject(run + noteOf(entry), usize.MAX_VALUE);
}

/** A pointer to a forwarder then relocates to the object at the end of its chain. */
function shortCutForwarders(run: usize): void {
  for (let number: u32 = 0; number < entryCount; number++) {
    let entry = entryNumbered(number);
    for (let hops = 0; hops < LONGEST_FORWARDING_CHAIN && decodeHidden(run, entry) && isForwarder(); hops++) {
      entry = entryFor(loadWord(stored.body));
    }
    if (entry !== 0) setTarget(entryNumbered(number), targetOf(entry));
  }
}
