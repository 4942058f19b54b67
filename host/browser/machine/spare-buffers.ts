// Fresh memory costs more than filling it does, so the buffers that carry pixels to the page are used again.

const MOST_KEPT = 6;
/** Smaller ones come cheaply from the allocator. */
const LEAST_BYTES = 1 << 16;

export class SpareBuffers {
  private buffers: ArrayBuffer[] = [];

  add(buffers: ArrayBuffer[]): void {
    this.buffers = [...buffers.filter((each) => each.byteLength >= LEAST_BYTES), ...this.buffers].slice(0, MOST_KEPT);
  }

  /** The bytes start where their buffer does. A new buffer has room to spare, as a dragged area changes its size. */
  take(length: number): Uint8Array {
    if (length < LEAST_BYTES) return new Uint8Array(length);
    const index = this.buffers.findIndex((each) => each.byteLength >= length && each.byteLength <= 4 * length);
    const buffer = index < 0 ? new ArrayBuffer(length + (length >> 2)) : this.buffers.splice(index, 1)[0];
    return new Uint8Array(buffer, 0, length);
  }
}
