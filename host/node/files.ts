// The real file system, whole or confined to one folder.

import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  Access,
  type FileDetails,
  FileError,
  type FileSystem,
  folderOf,
  isFileError,
  isWithin,
  joinChunks,
  nameOf,
  type OpenFile,
  type OpenMode,
  resolvePath,
  routedFiles,
  unlessRefused,
} from "../platform/files.js";

const { O_RDONLY, O_RDWR, O_CREAT, O_EXCL } = fs.constants;
const OPEN_FLAGS: Record<OpenMode, number> = {
  read: O_RDONLY,
  write: O_RDWR | O_CREAT,
  create: O_RDWR | O_CREAT | O_EXCL,
};
/** One system call moves less than 2 GiB. */
const LARGEST_TRANSFER = 1 << 30;

function open(path: string, mode: OpenMode): OpenFile {
  const descriptor = fs.openSync(path, OPEN_FLAGS[mode], 0o666);
  const status = fs.fstatSync(descriptor);
  if (status.isDirectory()) {
    fs.closeSync(descriptor);
    throw new FileError("EISDIR", path);
  }
  // Pipes and devices, such as /dev/stdout, have no positions.
  const at = (position: number): number | null => (status.isFile() ? position : null);
  return {
    size: () => fs.fstatSync(descriptor).size,
    read(target, position) {
      let done = 0;
      while (done < target.length) {
        const wanted = Math.min(target.length - done, LARGEST_TRANSFER);
        const count = fs.readSync(descriptor, target, done, wanted, at(position + done));
        done += count;
        if (count < wanted) break;
      }
      return done;
    },
    write(bytes, position) {
      for (let done = 0; done < bytes.length;) {
        done += fs.writeSync(
          descriptor,
          bytes,
          done,
          Math.min(bytes.length - done, LARGEST_TRANSFER),
          at(position + done),
        );
      }
    },
    truncate: (size) => fs.ftruncateSync(descriptor, size),
    sync: () => fs.fsyncSync(descriptor),
    close: () => fs.closeSync(descriptor),
  };
}

const TEMPORARY = /^\.(\d+)-[a-z0-9]+\.tmp$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return isFileError(error) && error.code === "EPERM";
  }
}

/** A save that was killed leaves its temporary file, which is as large as an image. */
function removeAbandoned(target: string): void {
  const [folder, name] = [dirname(target), basename(target)];
  for (const each of unlessRefused(() => fs.readdirSync(folder)) ?? []) {
    const pid = each.startsWith(name) ? TEMPORARY.exec(each.slice(name.length))?.[1] : undefined;
    if (pid && !isRunning(Number(pid))) unlessRefused(() => fs.unlinkSync(join(folder, each)));
  }
}

/** Makes a rename outlast a loss of power, where the file system can. */
function syncFolder(folder: string): void {
  const descriptor = unlessRefused(() => fs.openSync(folder, O_RDONLY));
  if (descriptor === undefined) return;
  unlessRefused(() => fs.fsyncSync(descriptor));
  fs.closeSync(descriptor);
}

/** Writes the new contents beside the file, and answers what puts them in its place. */
function stage(path: string, chunks: readonly Uint8Array[], temporaries: string[]): () => void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new FileError("EISDIR", path);
  if (old) fs.accessSync(path, fs.constants.W_OK);
  if (old && !old.isFile()) return () => fs.writeFileSync(path, joinChunks(chunks));
  // A symbolic link stays one, and the file that it names is replaced.
  const target = old ? fs.realpathSync(path) : path;
  removeAbandoned(target);
  const temporary = `${target}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  const file = open(temporary, "create");
  temporaries.push(temporary);
  try {
    if (old) fs.chmodSync(temporary, old.mode);
    for (const chunk of chunks) file.write(chunk, file.size());
    file.sync();
  } finally {
    file.close();
  }
  return () => {
    fs.renameSync(temporary, target);
    syncFolder(dirname(target));
  };
}

export type Replacement = [path: string, chunks: readonly Uint8Array[]];

/** In order, and none until all have been written. */
export function replaceFiles(replacements: Replacement[]): void {
  const temporaries: string[] = [];
  try {
    for (const commit of replacements.map(([path, chunks]) => stage(path, chunks, temporaries))) commit();
  } catch (error) {
    for (const each of temporaries) fs.rmSync(each, { force: true });
    throw error;
  }
}

function details(path: string, { followsLinks }: { followsLinks: boolean }): FileDetails {
  const status = followsLinks ? fs.statSync(path, { bigint: true }) : fs.lstatSync(path, { bigint: true });
  return {
    mode: Number(status.mode),
    inode: status.ino,
    device: status.dev,
    links: Number(status.nlink),
    owner: Number(status.uid),
    group: Number(status.gid),
    size: Number(status.size),
    accessed: Number(status.atimeMs),
    modified: Number(status.mtimeMs),
    changed: Number(status.ctimeMs),
    target: status.isSymbolicLink() ? fs.readlinkSync(path) : undefined,
  };
}

function permits(path: string, access: Access): boolean {
  try {
    fs.accessSync(path, access);
    return true;
  } catch {
    return false;
  }
}

export const realFiles: FileSystem = {
  get workingDirectory() {
    return process.cwd();
  },
  open,
  replace: (path, chunks) => replaceFiles([[path, chunks]]),
  details,
  permits,
  change(path, what) {
    if ("permissions" in what) fs.chmodSync(path, what.permissions);
    else (what.followsLinks ? fs.chownSync : fs.lchownSync)(path, what.owner, what.group);
    return true;
  },
  destination: (path) => fs.realpathSync(path),
  status(path) {
    const status = fs.statSync(path, { throwIfNoEntry: false });
    return (
      status && {
        isFolder: status.isDirectory(),
        size: status.size,
        created: status.ctimeMs,
        modified: status.mtimeMs,
        permissions: status.mode & 0o777,
      }
    );
  },
  list: (folder) => fs.readdirSync(folder),
  makeFolder: (path) => fs.mkdirSync(path),
  removeFolder: (path) => fs.rmdirSync(path),
  remove: (path) => fs.unlinkSync(path),
  rename: (from, to) => fs.renameSync(from, to),
};

export function isWritable(path: string): boolean {
  return permits(path, Access.Write);
}

/** The real files within a folder, under their own paths. No `..`, absolute path or symbolic link leads out. */
export function folderFiles(folder: string): FileSystem {
  const root = resolvePath(process.cwd(), folder);
  const realRoot = fs.realpathSync(root);
  const files = routedFiles(root, (path) => {
    const resolved = resolvePath(root, path);
    if (!isWithin(root, resolved) || !isWithin(realRoot, destinationOf(resolved))) throw new FileError("EACCES", path);
    return [realFiles, resolved];
  });
  return {
    ...files,
    // A file's owner, or a set-user-ID bit, would give away more than the folder.
    change: (path, what) => "permissions" in what && what.permissions <= 0o777 && files.change?.(path, what) === true,
  };
}

/** Where a path leads once its links are followed, even if its last names do not exist. A dangling link throws. */
function destinationOf(path: string): string {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return resolvePath(destinationOf(folderOf(path)), nameOf(path));
}
