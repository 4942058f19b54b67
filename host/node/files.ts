// The real file system, whole or confined to one folder.

import fs from "node:fs";
import {
  FileError,
  type FileSystem,
  folderOf,
  isWithin,
  joinChunks,
  nameOf,
  type OpenFile,
  type OpenMode,
  resolvePath,
  routedFiles,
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
      for (let done = 0; done < bytes.length; ) {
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

function replace(path: string, chunks: readonly Uint8Array[]): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (old) fs.accessSync(path, fs.constants.W_OK);
  if (old && !old.isFile()) {
    fs.writeFileSync(path, joinChunks(chunks));
    return;
  }
  // A symbolic link stays one, and the file that it names is replaced.
  const target = old ? fs.realpathSync(path) : path;
  const temporary = `${target}.${Math.random().toString(36).slice(2)}.tmp`;
  const file = open(temporary, "create");
  try {
    try {
      if (old) fs.chmodSync(temporary, old.mode);
      for (const chunk of chunks) file.write(chunk, file.size());
      file.sync();
    } finally {
      file.close();
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

export const realFiles: FileSystem = {
  get workingDirectory() {
    return process.cwd();
  },
  open,
  replace,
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
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The real files within a folder, under their own paths. No `..`, absolute path or symbolic link leads out. */
export function folderFiles(folder: string): FileSystem {
  const root = resolvePath(process.cwd(), folder);
  const realRoot = fs.realpathSync(root);
  return routedFiles(root, (path) => {
    const resolved = resolvePath(root, path);
    if (!isWithin(root, resolved) || !isWithin(realRoot, destinationOf(resolved))) throw new FileError("EACCES", path);
    return [realFiles, resolved];
  });
}

/** Where a path leads once its links are followed, even if its last names do not exist. A dangling link throws. */
function destinationOf(path: string): string {
  if (fs.lstatSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  return resolvePath(destinationOf(folderOf(path)), nameOf(path));
}
