// FilePlugin: files, the standard streams and directories, under their names and their classic numbers.

import { entriesOf, type FileStatus, isFileError, type OpenMode, statusOf } from "../platform/files.js";
import { booleanObject, NIL, type Oop, TRUE } from "../vm/heap.js";
import { asLeaf, type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { localSeconds } from "./clocks.js";
import { type FileStream, PositionedFile, StandardInput, StandardOutput } from "./file-streams.js";
import { HandleTable } from "./handle-table.js";
import { transferOf } from "./transfers.js";

const STANDARD_STREAMS = [0, 1, 2];
const CLASSIC_NUMBERS = {
  150: "primitiveFileAtEnd",
  151: "primitiveFileClose",
  152: "primitiveFileGetPosition",
  153: "primitiveFileOpen",
  154: "primitiveFileRead",
  155: "primitiveFileSetPosition",
  156: "primitiveFileDelete",
  157: "primitiveFileSize",
  158: "primitiveFileWrite",
  159: "primitiveFileRename",
  160: "primitiveDirectoryCreate",
  161: "primitiveDirectoryDelimitor",
  162: "primitiveDirectoryLookup",
  163: "primitiveDirectoryDelete",
  169: "primitiveDirectorySetMacTypeAndCreator",
};

/** Images send these for every byte that they read. */
const LEAVES = /^primitiveFile(AtEnd|GetPosition|SetPosition|Size|Read)$/;

/** What `primitiveFileDescriptorType` answers. */
enum DescriptorType {
  Terminal = 1,
  Pipe = 2,
}

/** A refusal by the file system fails the primitive. */
function failingOnFileErrors(run: PrimitiveFunction): PrimitiveFunction {
  return (call) => {
    try {
      return run(call);
    } catch (error) {
      if (isFileError(error)) call.fail();
      throw error;
    }
  };
}

export function filePlugin(vm: Vm): Plugin {
  const { heap, platform } = vm;
  const { files } = platform;
  const changes = { count: 0 };
  const streams = new HandleTable<FileStream>(heap);
  streams.add(new StandardInput(platform.stdin));
  streams.add(new StandardOutput(platform.stdout));
  streams.add(new StandardOutput(platform.stderr));
  /** Images ask for a folder's entries one by one, from the first. */
  let listing: { folder: string; entries: [string, FileStatus][]; rest: Iterator<[string, FileStatus]> } | undefined;

  const newHandle = (number: number): Oop => streams.newHandle(number);
  const streamOf = (call: PrimitiveCall): FileStream => streams.entryFor(call) ?? call.fail();
  const fileOf = (call: PrimitiveCall) => streamOf(call).file ?? call.fail(PrimitiveError.Inappropriate);

  function ready(call: PrimitiveCall, path: string): string {
    call.awaited(() => files.prepare?.(path));
    return path;
  }

  const pathOf = (call: PrimitiveCall): string => ready(call, call.utf8(0) || call.fail());

  function open(call: PrimitiveCall, mode: OpenMode): Oop {
    return newHandle(streams.add(new PositionedFile(files.open(pathOf(call), mode), changes)));
  }

  function newEntry(name: string, { created, modified, isFolder, size }: FileStatus): Oop {
    const times = [created, modified].map((time) => heap.integer(localSeconds(time)));
    return heap.newArray([
      heap.newUtf8String(name),
      ...times,
      booleanObject(isFolder),
      heap.integer(isFolder ? 0 : size),
    ]);
  }

  const unguarded: Record<string, PrimitiveFunction> = {
    primitiveFileOpen: (call) => open(call, call.boolean(1) ? "write" : "read"),
    primitiveFileOpenNew(call) {
      if (files.status(pathOf(call))) call.fail(PrimitiveError.Inappropriate);
      return open(call, "create");
    },
    primitiveFileClose(call) {
      const { file } = streamOf(call);
      if (file) streams.remove(call);
      file?.close();
    },
    primitiveFileAtEnd: (call) => booleanObject(streamOf(call).atEnd()),
    primitiveFileGetPosition: (call) => heap.integer(streamOf(call).position),
    primitiveFileSetPosition(call) {
      fileOf(call);
      streamOf(call).position = call.count(1);
    },
    primitiveFileSize: (call) => heap.integer(fileOf(call).size()),
    primitiveFileRead(call) {
      const { bytes, width } = transferOf(call, 1);
      call.checkWritable(call.argument(1));
      return heap.integer(Math.floor(streamOf(call).read(bytes, call) / width));
    },
    primitiveFileWrite(call) {
      streamOf(call).write(transferOf(call, 1).bytes);
      return call.argument(3);
    },
    primitiveFileFlush(call) {
      streamOf(call);
      changes.count++;
    },
    primitiveFileSync: (call) => streamOf(call).file?.sync(),
    primitiveFileTruncate(call) {
      changes.count++;
      fileOf(call).truncate(call.count(1));
    },
    primitiveFileDelete: (call) => files.remove(pathOf(call)),
    primitiveFileRename(call) {
      const [from, to] = [call.utf8(0) || call.fail(), call.utf8(1)];
      call.awaited(() => {
        const waits = [files.prepare?.(from), files.prepare?.(to, "status")];
        return waits.some(Boolean) ? Promise.all(waits) : undefined;
      });
      files.rename(from, to);
    },
    primitiveFileStdioHandles: () => heap.newArray(STANDARD_STREAMS.map(newHandle)),
    primitiveConnectToFileDescriptor: (call) =>
      STANDARD_STREAMS.includes(call.integer(0)) ? newHandle(call.integer(0)) : call.fail(PrimitiveError.BadArgument),
    primitiveFileDescriptorType(call) {
      if (!STANDARD_STREAMS.includes(call.integer(0))) call.fail(PrimitiveError.BadArgument);
      const stream = [platform.stdin, platform.stdout, platform.stderr][call.integer(0)];
      return heap.integer(stream?.isTerminal?.() ? DescriptorType.Terminal : DescriptorType.Pipe);
    },
    primitiveHasFileAccess: () => TRUE,
    primitiveGetWorkingDirectory: () => heap.newUtf8String(files.workingDirectory),
    primitiveDirectoryCreate: (call) => files.makeFolder(pathOf(call)),
    primitiveDirectoryDelete: (call) => files.removeFolder(pathOf(call)),
    primitiveDirectoryDelimitor: () => heap.character("/".charCodeAt(0)),
    primitiveDirectoryLookup(call) {
      const [folder, index] = [ready(call, call.utf8(0) || "."), call.integer(1)];
      // Cuis asks this of every file that it opens, and a refusal by the file system is dear.
      if (index === 1 && files.status(folder)?.isFolder === false) call.fail();
      if (index === 1 || listing?.folder !== folder) listing = { folder, entries: [], rest: entriesOf(files, folder) };
      while (listing.entries.length < index) {
        const next = listing.rest.next();
        if (next.done) break;
        listing.entries.push(next.value);
      }
      const entry = listing.entries[index - 1];
      return entry ? newEntry(...entry) : NIL;
    },
    primitiveDirectoryEntry(call) {
      const [folder, name] = [call.utf8(0) || ".", call.utf8(1)];
      call.awaited(() => files.prepare?.(`${folder}/${name}`, "status"));
      const status = statusOf(files, folder, name);
      return status ? newEntry(name, status) : NIL;
    },
    // As on any Unix, files have no Macintosh type or creator, and setting them does nothing.
    primitiveDirectorySetMacTypeAndCreator: (call) => void call.bytes(0),
  };

  const primitives = Object.fromEntries(
    Object.entries(unguarded).map(([name, run]) => {
      const guarded = failingOnFileErrors(run);
      return [name, LEAVES.test(name) ? asLeaf(guarded) : guarded];
    }),
  );
  const classic = Object.entries(CLASSIC_NUMBERS).map(([number, name]) => [number, primitives[name]]);
  return {
    name: "FilePlugin",
    primitives,
    numbered: vm.hasClosures ? {} : Object.fromEntries(classic),
    dispose() {
      for (const { file } of streams.entries.values()) file?.close();
      streams.entries.clear();
    },
  };
}
