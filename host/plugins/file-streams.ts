// What stands behind an image's file handles: an open file with a position, or a standard stream.

import { FileError, type OpenFile } from "../platform/files.js";
import type { InputStream, OutputStream } from "../platform/platform.js";
import type { PrimitiveCall } from "../vm/plugin.js";

export interface FileStream {
  position: number;
  /** Missing on the standard streams. */
  readonly file?: OpenFile;
  atEnd(): boolean;
  read(target: Uint8Array, call: PrimitiveCall): number;
  write(bytes: Uint8Array): void;
}

const READ_AHEAD_BYTES = 8192;

/**
 * Older images read a byte at a time, so small reads come from a block read ahead. Writes go straight to the
 * file, and nothing is lost however the VM ends.
 */
export class PositionedFile implements FileStream {
  position = 0;
  private block = new Uint8Array();
  private blockStart = 0;
  private blockVersion = 0;

  constructor(
    readonly file: OpenFile,
    /** Counts the changes that this VM makes to any file; each voids every block. */
    private readonly changes: { count: number },
  ) {}

  atEnd(): boolean {
    return this.bytesAhead() === 0 && this.position >= this.file.size();
  }

  read(target: Uint8Array): number {
    let count: number;
    if (target.length >= READ_AHEAD_BYTES) count = this.file.read(target, this.position);
    else {
      if (this.bytesAhead() < target.length) this.readAhead();
      count = Math.min(this.bytesAhead(), target.length);
      const offset = this.position - this.blockStart;
      if (count === 1) target[0] = this.block[offset];
      else target.set(this.block.subarray(offset, offset + count));
    }
    this.position += count;
    return count;
  }

  write(bytes: Uint8Array): void {
    this.changes.count++;
    this.file.write(bytes, this.position);
    this.position += bytes.length;
  }

  private bytesAhead(): number {
    const offset = this.position - this.blockStart;
    return offset >= 0 && this.blockVersion === this.changes.count ? Math.max(this.block.length - offset, 0) : 0;
  }

  private readAhead(): void {
    const space = this.block.buffer.byteLength ? new Uint8Array(this.block.buffer) : new Uint8Array(READ_AHEAD_BYTES);
    this.block = space.subarray(0, 0);
    this.block = space.subarray(0, this.file.read(space, this.position));
    this.blockStart = this.position;
    this.blockVersion = this.changes.count;
  }
}

export class StandardInput implements FileStream {
  position = 0;
  private unread: Uint8Array = new Uint8Array();
  private hasEnded = false;
  private arrival: Promise<void> | undefined;

  constructor(private readonly input: InputStream | undefined) {}

  /** As in C, the end is known only once a read has met it. */
  atEnd(): boolean {
    return this.hasEnded;
  }

  read(target: Uint8Array, call: PrimitiveCall): number {
    call.awaited(() => (this.unread.length === 0 && target.length > 0 ? this.refill() : undefined));
    const bytes = this.unread.subarray(0, target.length);
    target.set(bytes);
    this.unread = this.unread.subarray(bytes.length);
    this.position += bytes.length;
    return bytes.length;
  }

  write(): never {
    throw new FileError("EBADF", "standard input");
  }

  /** What arrives is kept here, and so outlasts a process that stops waiting for it. */
  private refill(): Promise<void> | undefined {
    if (this.arrival) return this.arrival;
    const accept = (bytes: Uint8Array): undefined => {
      this.unread = bytes;
      this.hasEnded = bytes.length === 0;
    };
    const next = this.input?.read() ?? new Uint8Array();
    if (next instanceof Uint8Array) return accept(next);
    this.arrival = next.then(accept).finally(() => {
      this.arrival = undefined;
    });
    return this.arrival;
  }
}

export class StandardOutput implements FileStream {
  position = 0;

  constructor(private readonly output: OutputStream) {}

  atEnd(): boolean {
    return false;
  }

  read(): never {
    throw new FileError("EBADF", "standard output");
  }

  write(bytes: Uint8Array): void {
    this.output.write(bytes);
    this.position += bytes.length;
  }
}
