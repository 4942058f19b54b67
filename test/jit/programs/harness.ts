// Runs generated programs in each mode of the VM. They are filed in once, and each mode starts from that image.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { copyOfImage, type ImageName } from "../../support/images.js";
import { startImage, type TestOptions } from "../../support/sessions.js";
import type { Program } from "./generator.js";

const COMMON = readFileSync(new URL("Program.st", import.meta.url), "utf8");
const TIMEOUT = 600_000;

/** The path of a copy of the image with the programs in it. */
export async function imageWith(name: ImageName, programs: Program[]) {
  const path = copyOfImage(name);
  const session = await startImage(path, { jit: "off", timeout: TIMEOUT });
  const sources = programs.map((each) => ({ file: each.name, text: String(each.source) }));
  await session.fileInAsync([{ file: "Program.st", text: COMMON }, ...sources]);
  writeFileSync(path, Buffer.concat(await session.snapshot()));
  session.vm.dispose();
  return path;
}

/** Each program's checksum, or the error that stopped it, and what the optimizer did. */
export async function runPrograms(path: string, programs: Program[], options: TestOptions) {
  const session = await startImage(path, { timeout: TIMEOUT, ...options });
  const answers: Record<string, string> = {};
  for (const { name } of programs) {
    answers[name] = await session.print(`${name} new run`).catch((error) => error.stack);
    if (session.vm.loop.ending) break;
  }
  session.vm.dispose();
  return { answers, optimizer: session.vm.optimizer };
}

/** The same checksums from an OpenSmalltalk VM. */
export function runOnCog(command: string, name: ImageName, path: string) {
  const script = join(dirname(path), "report.st");
  writeFileSync(script, "StdIOWriteStream stdout nextPutAll: FuzzProgram report; flush. Smalltalk quitPrimitive");
  const args = name === "builtIn" ? ["--send", "FuzzProgram", "report"] : ["-s", script];
  const { stdout } = spawnSync(command, ["-vm-display-null", path, ...args], { encoding: "utf8", timeout: TIMEOUT });
  return Object.fromEntries([...stdout.matchAll(/^(Fuzz\d+) (\d+)$/gm)].map((match) => match.slice(1)));
}

/** Cuts a program down for as long as these options change its answer, and answers what is left. */
export async function shrink(name: ImageName, program: Program, options: TestOptions) {
  await program.source.shrink(async () => {
    const path = await imageWith(name, [program]);
    const answerWith = async (each) => (await runPrograms(path, [program], each)).answers[program.name];
    return (await answerWith({ jit: "off" })) !== (await answerWith(options));
  });
  return String(program.source);
}
