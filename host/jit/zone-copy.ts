// A copy of the parts of the code zone that are in use, packed end to end, for the optimizer's thread.

import { CODE_END, CODE_START, RECORDS_START } from "../../assembly/memory/layout.js";
import { CodeView, type ImageFacts } from "./code-view.js";
import type { CoreView } from "./core-view.js";

export interface ZoneCopy {
  buffer: ArrayBuffer;
  codeBytes: number;
  /** Those of all three parts: code, records and cells. */
  allBytes: number;
  firstCell: number;
  firstSelector: number;
  image: ImageFacts;
  classes: Uint32Array;
}

/** Uses the spare buffer if it is large enough, since fresh memory costs more than the copying. */
export function copyZone(view: CoreView, spare: ArrayBuffer): ZoneCopy {
  const { core, image } = view;
  const classes = view.describeClasses();
  const part = (start: number, end: number): Uint8Array => new Uint8Array(core.memory.buffer, start, end - start);
  const firstCell = core.startOfCells();
  const code = part(CODE_START, core.endOfCode());
  const records = part(RECORDS_START, core.endOfRecords());
  const cells = part(firstCell, CODE_END);
  const allBytes = code.length + records.length + cells.length;
  const copy = new Uint8Array(spare.byteLength >= allBytes ? spare : new ArrayBuffer(allBytes + (allBytes >> 1)));
  copy.set(code);
  copy.set(records, code.length);
  copy.set(cells, allBytes - cells.length);
  const firstSelector = core.firstSelectorInUse();
  return { buffer: copy.buffer, codeBytes: code.length, allBytes, firstCell, firstSelector, image, classes };
}

export class CopyView extends CodeView {
  constructor(private readonly copy: ZoneCopy) {
    super(new DataView(copy.buffer), copy.image, copy.classes);
  }

  protected override firstSelector(): number {
    return this.copy.firstSelector;
  }

  protected override offsetOf(address: number): number {
    if (address < RECORDS_START) return address - CODE_START;
    const { codeBytes, allBytes, firstCell } = this.copy;
    return address < firstCell ? address - RECORDS_START + codeBytes : address - CODE_END + allBytes;
  }
}
