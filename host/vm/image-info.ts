// The facts about a loaded image that `wasmtalk info` reports.

import { NAMED_PRIMITIVE } from "../../assembly/code/instructions.js";
import { CensusField, UseField } from "../../assembly/snapshot/census-layout.js";

export interface CensusExports {
  memory: WebAssembly.Memory;
  loadedFormat(): number;
  takeCensus(): number;
}

interface PrimitiveUse {
  /** How many methods name the primitive. */
  methods: number;
  /** Whether the core has it. If not, the host still may. */
  inCore: boolean;
}

export interface NumberedPrimitiveUse extends PrimitiveUse {
  index: number;
}

export interface NamedPrimitiveUse extends PrimitiveUse {
  /** Empty for a primitive of the VM itself. */
  module: string;
  name: string;
}

export interface ImageInfo {
  /** The number in the file's header, such as 68021. */
  format: number;
  objectMemory: "V3" | "Spur";
  wordBits: number;
  /** The sets that its methods are written in, whatever the header says. */
  bytecodeSets: { name: "V3" | "Sista V1"; methods: number }[];
  /** Compiled blocks count as methods. */
  objects: { total: number; pointers: number; bits: number; contexts: number; methods: number };
  /** What the objects take in memory, where every image has 64-bit slots. */
  heapBytes: number;
  /** In order of index, without the quick methods, which only answer a constant or a variable. */
  numberedPrimitives: NumberedPrimitiveUse[];
  /** In order of module and name. */
  namedPrimitives: NamedPrimitiveUse[];
}

/** Call it right after loading, while every object is still in old space. */
export function readImageInfo(core: CensusExports): ImageInfo {
  const address = core.takeCensus() >>> 0;
  if (address === 0) throw new RangeError("there is not enough memory to list the image's primitives");
  const census = new Uint32Array(core.memory.buffer, address, CensusField.Count);
  const bytecodeSets: ImageInfo["bytecodeSets"] = [
    { name: "V3", methods: census[CensusField.V3Methods] },
    { name: "Sista V1", methods: census[CensusField.SistaMethods] },
  ];
  const kinds = {
    pointers: census[CensusField.PointerObjects],
    bits: census[CensusField.BitsObjects],
    contexts: census[CensusField.Contexts],
    methods: census[CensusField.V3Methods] + census[CensusField.SistaMethods],
  };
  return {
    format: core.loadedFormat(),
    objectMemory: census[CensusField.IsSpur] ? "Spur" : "V3",
    wordBits: census[CensusField.WordBytes] * 8,
    bytecodeSets: bytecodeSets.filter((set) => set.methods > 0),
    objects: { total: Object.values(kinds).reduce((sum, count) => sum + count), ...kinds },
    heapBytes: census[CensusField.HeapBytes],
    ...readPrimitives(core.memory.buffer, census[CensusField.Uses], census[CensusField.UseCount]),
  };
}

function readPrimitives(
  memory: ArrayBuffer,
  address: number,
  count: number,
): Pick<ImageInfo, "numberedPrimitives" | "namedPrimitives"> {
  const numbered = new Map<number, NumberedPrimitiveUse>();
  const named = new Map<string, NamedPrimitiveUse>();
  const decoder = new TextDecoder("latin1");
  for (let each = 0; each < count; each++) {
    const use = new Uint32Array(memory, address + each * UseField.Count * 4, UseField.Count);
    const index = use[UseField.Index];
    const inCore = use[UseField.IsInCore] !== 0;
    if (index === NAMED_PRIMITIVE) {
      const [module, name] = [UseField.Module, UseField.Name].map((field) =>
        decoder.decode(new Uint8Array(memory, use[field], use[field + 1])),
      );
      const key = `${module}\0${name}`;
      named.set(key, { module, name, inCore, methods: (named.get(key)?.methods ?? 0) + 1 });
    } else {
      numbered.set(index, { index, inCore, methods: (numbered.get(index)?.methods ?? 0) + 1 });
    }
  }
  return {
    numberedPrimitives: [...numbered.values()].sort((a, b) => a.index - b.index),
    namedPrimitives: [...named].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, use]) => use),
  };
}
