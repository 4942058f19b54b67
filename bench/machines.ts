// The virtual machines to compare. Each takes OpenSmalltalk's command line: an image, then the image's arguments.
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

export interface Machine {
  name: string;
  /** The kind of VM, shared by all of wasmtalk's configurations. */
  group: "wasmtalk" | "squeakjs" | "cog";
  command: string[];
  /** By default the command is a program's. */
  run?: Run;
}

/** Runs a command to its end, or until the signal, and answers how it ended. */
export type Run = (command: string[], onLine: (line: string) => void, signal: AbortSignal) => Promise<string>;

export const wasmtalkCommand = [process.execPath, resolve(import.meta.dirname, "../dist/wasmtalk.cjs")];

function wasmtalk(name: string, ...options: string[]): Machine {
  return { name, group: "wasmtalk", command: [...wasmtalkCommand, "-vm-display-null", ...options] };
}

export const interpreter = wasmtalk("interpreter", "--jit=off");
export const jit = wasmtalk("jit", "--jit=on");

/** Each has one cache more than the one before it; the plain interpreter has them all. */
export const cacheLadder = [
  ...["none", "global", "monomorphic", "polymorphic"].map((level) =>
    wasmtalk(level, "--jit=off", `--caches=${level}`, "--no-at-cache"),
  ),
  interpreter,
];

export function jitWithout(pass: string): Machine {
  return wasmtalk(`no ${pass}`, "--jit=on", `--without-pass=${pass}`);
}

export function cog(executable: string): Machine {
  return { name: "cog", group: "cog", command: [resolve(executable), "-vm-display-null", "-vm-sound-null"] };
}

/** The driver is compiled into `folder` first, so that SqueakJS is not charged for loading TypeScript. */
export function squeakJS(checkout: string, folder: string): Machine {
  const outfile = join(folder, "squeakjs-driver.mjs");
  buildSync({ entryPoints: [join(import.meta.dirname, "squeakjs-driver.ts")], outfile, format: "esm" });
  return { name: "squeakjs", group: "squeakjs", command: [process.execPath, outfile, resolve(checkout)] };
}
