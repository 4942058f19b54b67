// FileAttributesPlugin, through which Pharo examines files and lists folders. It fails with codes of its own, which
// the image finds in its error object. A store that knows no owners, inodes or links gets plain answers.

import { ClassIndex } from "../../assembly/memory/layout.js";
import { Access, type FileDetails, FileKind, isFileError, type OwnerChange, unlessRefused } from "../platform/files.js";
import { booleanObject, NIL, type Oop } from "../vm/heap.js";
import { type Plugin, type PrimitiveCall, PrimitiveError, type PrimitiveFunction } from "../vm/plugin.js";
import type { Vm } from "../vm/vm.js";
import { localSeconds } from "./clocks.js";
import { HandleTable } from "./handle-table.js";

enum Failure {
  NameTooLong = -1,
  CannotStat = -3,
  InvalidArguments = -6,
  CannotOpenFolder = -9,
  Unsupported = -13,
  BadSession = -17,
}

enum Wanted {
  Status = 1,
  Access = 2,
  OfLink = 4,
}

const VERSION = "2.0.9";
const LONGEST_PATH = 4096;
const ACCESSES = [Access.Read, Access.Write, Access.Execute];
/** Single attributes are numbered from 1: those of the status, the three accesses, and whether it is a link. */
const STATUS_ATTRIBUTES = 12;
const IS_LINK_ATTRIBUTE = 16;
const { Mask, Socket, Link, Regular, Block, Folder, Character, Pipe } = FileKind;

interface OpenFolder {
  path: string;
  names: string[];
  position: number;
}

export function fileAttributesPlugin({ heap, platform: { files } }: Vm): Plugin {
  const folders = new HandleTable<OpenFolder>(heap);
  const newPath = (text: string): Oop => heap.newBytes(new TextEncoder().encode(text), ClassIndex.ByteArray);

  function pathOf(call: PrimitiveCall, need: "status" | "contents" = "status"): string {
    if (call.bytes(0).length >= LONGEST_PATH) call.failWithSystemError(Failure.NameTooLong);
    const path = call.utf8(0);
    unlessRefused(() => call.awaited(() => files.prepare?.(path, need)));
    return path;
  }

  function plainDetails(path: string): FileDetails | undefined {
    const status = files.status(path);
    if (!status) return undefined;
    const { size, modified } = status;
    const mode = (status.isFolder ? Folder : Regular) | status.permissions;
    return {
      mode,
      inode: 0,
      device: 0,
      links: 1,
      owner: 0,
      group: 0,
      size,
      modified,
      accessed: modified,
      changed: modified,
    };
  }

  const detailsOf = (path: string, followsLinks = true): FileDetails | undefined =>
    path === "" ? undefined : unlessRefused(() => files.details?.(path, { followsLinks }) ?? plainDetails(path));
  const existing = (call: PrimitiveCall, path: string, followsLinks = true): FileDetails =>
    detailsOf(path, followsLinks) ?? call.failWithSystemError(Failure.CannotStat);

  function permits(path: string, access: Access): Oop {
    const byMode = (): boolean => ((detailsOf(path)?.mode ?? 0) & (access << 6)) !== 0;
    return booleanObject(unlessRefused(() => files.permits?.(path, access) ?? byMode()) ?? false);
  }

  /** The last two, a time of creation and Windows' flags, are unknown on Unix. */
  function statusValues(details: FileDetails): Oop[] {
    const { target, mode, inode, device, links, owner, group, size, accessed, modified, changed } = details;
    const numbers = [mode, inode, device, links, owner, group, (mode & Mask) === Folder ? 0 : size];
    const times = [accessed, modified, changed].map(localSeconds);
    const values = [...numbers, ...times].map((each) => heap.integer(each));
    return [target === undefined ? NIL : newPath(target), ...values, NIL, NIL];
  }

  function nextEntry(folder: OpenFolder, handle: () => Oop = () => NIL): Oop {
    if (folder.position >= folder.names.length) return NIL;
    const name = folder.names[folder.position];
    const details = detailsOf(`${folder.path}/${name}`);
    const entry = heap.newArray([newPath(name), details ? heap.newArray(statusValues(details)) : NIL, handle()]);
    folder.position++;
    return entry;
  }

  const namesIn = (call: PrimitiveCall, path: string): string[] =>
    unlessRefused(() => files.list(path)) ?? call.failWithSystemError(Failure.CannotOpenFolder);
  const folderOf = (call: PrimitiveCall): OpenFolder =>
    folders.entryFor(call) ?? call.failWithSystemError(Failure.BadSession);

  /** A refusal by the system fails with its `errno`. */
  function change(call: PrimitiveCall, what: { permissions: number } | OwnerChange): Oop {
    const path = pathOf(call);
    try {
      return files.change?.(path, what) ? NIL : call.failWithSystemError(Failure.Unsupported);
    } catch (error) {
      if (!isFileError(error)) throw error;
      return call.failWithSystemError(-Number(Reflect.get(error, "errno")) || Failure.CannotStat);
    }
  }

  const changingOwner =
    (followsLinks: boolean): PrimitiveFunction =>
    (call) =>
      change(call, { owner: call.integer(1), group: call.integer(2), followsLinks });
  /** Images and the platform both write paths in UTF-8. */
  const samePath: PrimitiveFunction = (call) => heap.newBytes(call.bytes(0).slice());

  return {
    name: "FileAttributesPlugin",
    primitives: {
      primitiveVersionString: () => heap.newUtf8String(VERSION),
      primitivePathMax: () => heap.integer(LONGEST_PATH),
      primitivePlatToStPath: samePath,
      primitiveStToPlatPath: samePath,
      primitiveFileMasks: () =>
        heap.newArray([Mask, Socket, Link, Regular, Block, Folder, Character, Pipe].map((each) => heap.integer(each))),
      primitiveFileExists: (call) => booleanObject(detailsOf(pathOf(call)) !== undefined),
      primitiveFileAttribute(call) {
        const [path, number] = [pathOf(call), call.integer(1)];
        if (number < 1 || number > IS_LINK_ATTRIBUTE) call.fail(PrimitiveError.BadArgument);
        if (number === IS_LINK_ATTRIBUTE) return booleanObject((existing(call, path, false).mode & Mask) === Link);
        if (number > STATUS_ATTRIBUTES) return permits(path, ACCESSES[number - STATUS_ATTRIBUTES - 1]);
        return statusValues(existing(call, path))[number - 1];
      },
      primitiveFileAttributes(call) {
        const [path, wanted] = [pathOf(call), call.integer(1)];
        const parts: Oop[] = [];
        if (wanted & Wanted.Status)
          parts.push(heap.newArray(statusValues(existing(call, path, !(wanted & Wanted.OfLink)))));
        if (wanted & Wanted.Access) parts.push(heap.newArray(ACCESSES.map((access) => permits(path, access))));
        if (parts.length === 0) call.failWithSystemError(Failure.InvalidArguments);
        return parts.length === 1 ? parts[0] : heap.newArray(parts);
      },
      primitiveChangeMode: (call) => change(call, { permissions: call.count(1) }),
      primitiveChangeOwner: changingOwner(true),
      primitiveSymlinkChangeOwner: changingOwner(false),

      // An empty folder answers nil, and leaves nothing to close.
      primitiveOpendir(call) {
        const path = pathOf(call, "contents");
        const folder = { path, names: namesIn(call, path), position: 0 };
        return nextEntry(folder, () => folders.newHandle(folders.add(folder)));
      },
      primitiveReaddir: (call) => nextEntry(folderOf(call)),
      primitiveRewinddir(call) {
        const folder = folderOf(call);
        return nextEntry(Object.assign(folder, { names: namesIn(call, folder.path), position: 0 }));
      },
      primitiveClosedir(call) {
        folderOf(call);
        folders.remove(call);
        return call.argument(0);
      },
    },
  };
}
