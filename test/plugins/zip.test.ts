import { crc32, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { describeImage } from "../support/images.js";
import { startImage } from "../support/sessions.js";

/** Each method is compiled again without its fallback, so that only the primitive can give the answer. */
const METHODS = [
  ["FastInflateStream", "decompressBlock: a with: b", "InflateDecompressBlock"],
  ["ZipWriteStream", "deflateBlock: a chainLength: b goodMatch: c", "DeflateBlock"],
  ["DeflateStream", "updateHashTable: a delta: b", "DeflateUpdateHashTable"],
  ["ZipEncoder", "privateSendBlock: a with: b with: c with: d", "ZipSendBlock"],
  ["ZipWriteStream class", "updateCrc: a from: b to: c in: d", "UpdateGZipCrc32"],
  ["ZLibWriteStream class", "updateAdler32: a from: b to: c in: d", "UpdateAdler32"],
];

/** Several windows of text, with repeats near and far, and runs longer than the longest match. */
const TEXT = Buffer.from(
  Array.from({ length: 40_000 }, (_, index) => (index % 5000 ? (index * index) % 30_011 : "x".repeat(900))).join(" "),
);

describeImage("squeak3.11", (path) => {
  test("compresses and expands as zlib does", { timeout: 60_000 }, async () => {
    const session = await startImage(path);
    const { heap } = session.vm;
    for (const [behavior, pattern, name] of METHODS) {
      const source = `${pattern} <primitive: ''primitive${name}'' module: ''ZipPlugin''> self primitiveFailed`;
      await session.print(`${behavior} compileSilently: '${source}' classified: 'zip'`);
    }
    const run = (source, input) => session.evaluate(source, { input: heap.newBytes(input) });
    const bytes = (source, input) => Buffer.from(heap.bytes(run(source, input)));
    const compressed = (name) =>
      bytes(
        `| out | out := WriteStream on: ByteArray new. (${name} on: out) nextPutAll: input; close. out contents`,
        TEXT,
      );

    const gzipped = compressed("GZipWriteStream");
    expect(gunzipSync(gzipped).equals(TEXT)).toBe(true);
    expect(gzipped.length).toBeLessThan(1.05 * gzipSync(TEXT).length);
    expect(inflateSync(compressed("ZLibWriteStream")).equals(TEXT)).toBe(true);
    expect(bytes("(GZipReadStream on: input) upToEnd", gzipSync(TEXT)).equals(TEXT)).toBe(true);
    const checksum = run(
      "(ZipWriteStream updateCrc: 16rFFFFFFFF from: 2 to: input size in: input) bitXor: 16rFFFFFFFF",
      TEXT,
    );
    expect(heap.integerValue(checksum)).toBe(crc32(TEXT.subarray(1)));
  });
});
