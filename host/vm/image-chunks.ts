// Takes the bytes of an image file out of a core whose heap is settled.

export interface SavingExports {
  memory: WebAssembly.Memory;
  beginSave(): number;
  saveNextChunk(): number;
  savedChunk(): number;
}

/** The parts of the file in order, or undefined if the core cannot write a file that would load again. */
export function imageChunks(core: SavingExports): Uint8Array<ArrayBuffer>[] | undefined {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let remaining = core.beginSave();
  if (remaining === 0) return undefined;
  while (remaining > 0) {
    const size = core.saveNextChunk() >>> 0;
    if (size === 0) return undefined;
    chunks.push(new Uint8Array(core.memory.buffer, core.savedChunk() >>> 0, size).slice());
    remaining -= size;
  }
  return chunks;
}
