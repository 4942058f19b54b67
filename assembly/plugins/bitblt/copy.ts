// Copying a rectangle: chooses the cheapest way to bring the source's rows to `mergeRows`.

import { isMapping } from "./color-map";
import { noteDrawing } from "./display";
import { blendOnto8Bits, blendOnto16Bits } from "./dithering";
import { firstUnpackedPixel, leadingBits, mergeRows, prepareMerge, rowBytes, unpackedRowBytes } from "./merge";
import { ALL_ONES, across, clipToBothForms, down, dropHalftone, hasSource, rule } from "./operation";
import { Rule } from "./rules";
import { band, packBand, rowsInBand, shiftRows, unpackRows } from "./staging";
import { destination, source } from "./surface";

/** Whether the source's words need more than a shift to become the destination's. */
export function needsConversion(): bool {
  return hasSource && (isMapping || source.depth !== destination.depth || source.flip !== destination.flip);
}

/** Whether the rule takes a 32-bit source's colours as they are, past the halftone and the colour map. */
export function blendsDirectly(): bool {
  if (rule !== Rule.BlendScaled && rule !== Rule.BlendComponents) return false;
  if (!hasSource || source.depth !== 32 || source.form === destination.form) return false;
  return destination.depth > 8 || (destination.depth === 8 && (isMapping || rule === Rule.BlendComponents));
}

/** Clips the loaded operation and carries it out. */
export function copyBits(): void {
  if (!blendsDirectly()) copyThroughMap();
  else if (clipToBothForms()) {
    if (destination.depth === 8) blendOnto8Bits();
    else if (destination.depth === 16) blendOnto16Bits();
    else {
      dropHalftone();
      prepareMerge(rule === Rule.BlendScaled ? Rule.BlendVisible : rule, false);
      copyRows(false);
    }
    noteDrawing();
  }
}

/** The same, with no exception for direct blends. */
export function copyThroughMap(): void {
  if (!clipToBothForms()) return;
  const converts = needsConversion();
  prepareMerge(rule, converts);
  if (hasSource) copyRows(converts);
  else mergeRows(ALL_ONES, 0, down.start, down.length);
  noteDrawing();
}

function copyRows(converts: bool): void {
  const firstBit = across.sourceStart * (source.depth as i32) - (leadingBits as i32);
  const firstWord = source.row(down.sourceStart) + ((firstBit >> 5) << 2);
  const skew = firstBit & 31;
  const mayOverwriteSource = source.bitmap === destination.bitmap && down.start >= down.sourceStart;
  if (!converts && skew === 0 && !mayOverwriteSource) {
    mergeRows(firstWord, source.pitch, down.start, down.length);
    return;
  }
  // A band is read whole before any of it is written, so only the order of the bands matters to overlap.
  const pitch = converts ? unpackedRowBytes() : rowBytes;
  const bandRows = rowsInBand(pitch, down.length);
  for (let done = 0; done < down.length; done += bandRows) {
    const rows = min(bandRows, down.length - done);
    const row = mayOverwriteSource ? down.length - done - rows : done;
    if (converts) {
      unpackRows(source, across.sourceStart, down.sourceStart + row, across.length, rows, firstUnpackedPixel(), pitch);
      packBand(destination, pitch * rows);
    } else shiftRows(source, firstWord + row * source.pitch, skew, rowBytes, rows);
    mergeRows(band(), rowBytes, down.start + row, rows);
  }
}
