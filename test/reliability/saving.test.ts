// The command meets a kill, a full disk, Ctrl-C and a closed pipe. WASMTALK_KILLS sets the number of kills.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { COMMAND, wasmtalk } from "../support/command.js";
import { copyOfImage, describeImage, temporaryFolder } from "../support/images.js";

const KILLS = Number(process.env.WASMTALK_KILLS ?? 3);
/** Makes the file long enough for a signal to arrive while it is written. */
const SAVING_FOR_EVER = "Smalltalk at: #Ballast put: (ByteArray new: 20000000). [Smalltalk saveSession] whileFalse";

function launch(args: string[], cwd?: string) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended: once(child, "close"), stderr: child.stderr.toArray().then((parts) => parts.join("")) };
}

/** Signals a few milliseconds after the second temporary file appears, and so after one whole save. */
async function signalDuringSave(image: string, signal: NodeJS.Signals, milliseconds: number) {
  const { child, ended, stderr } = launch(["eval", "--image", image, SAVING_FOR_EVER]);
  const seen = new Set();
  const watcher = watch(dirname(image), (_, name) => {
    if (!name?.includes(`.${child.pid}-`) || seen.has(name) || seen.add(name).size !== 2) return;
    setTimeout(() => child.kill(signal), milliseconds);
  });
  const [, endedBy] = await ended.finally(() => watcher.close());
  expect([endedBy, await stderr]).toEqual([signal, ""]);
}

/** No file can grow past 100 blocks, of 512 or 1024 bytes. */
function withFullDisk(args: string[]) {
  const shell = ["-c", 'ulimit -f 100; exec "$@"', "sh", process.execPath, COMMAND, ...args];
  return spawnSync("sh", shell, { encoding: "utf8" });
}

const temporariesBeside = (image: string) => readdirSync(dirname(image)).filter((name) => name.endsWith(".tmp"));

describe("a save", () => {
  test("that is killed leaves a whole image, and the next one clears up", { timeout: 60_000 * KILLS }, async () => {
    const image = copyOfImage("builtIn");
    for (let kill = 0; kill < KILLS; kill++) {
      await signalDuringSave(image, "SIGKILL", (kill * 37) % 120);
      expect(wasmtalk(["eval", "--image", image, "(Smalltalk at: #Ballast) size"]).stdout).toBe("20000000\n");
    }
    writeFileSync(`${image}.${process.pid}-running.tmp`, "");
    expect(wasmtalk(["eval", "--image", image, "--save", image, "1"]).status).toBe(0);
    expect(temporariesBeside(image)).toEqual([`wasmtalk.image.${process.pid}-running.tmp`]);
  });

  test.each(["SIGINT", "SIGTERM"] as const)("finishes before %s ends the command", async (signal) => {
    const image = copyOfImage("builtIn");
    await signalDuringSave(image, signal, 0);
    expect(temporariesBeside(image)).toEqual([]);
    expect(wasmtalk(["info", image]).status).toBe(0);
  });

  test("on a full disk leaves the old image, and tells the running one", () => {
    const image = copyOfImage("builtIn");
    const before = readFileSync(image);
    const run = withFullDisk(["eval", "--image", image, "[Smalltalk saveSession] on: FileError do: [#told]", "3 + 4"]);
    expect(run).toMatchObject({ status: 0, stdout: "#told\n7\n", stderr: expect.stringContaining("cannot save") });
    expect([readFileSync(image).equals(before), temporariesBeside(image)]).toEqual([true, []]);
  });

  test("by --save on a full disk leaves the old image with its own changes", () => {
    const [image, target] = [copyOfImage("builtIn"), join(temporaryFolder(), "old.image")];
    const changesOf = (path: string) => path.replace(/image$/, "changes");
    writeFileSync(changesOf(image), "new changes");
    for (const path of [target, changesOf(target)]) writeFileSync(path, "old");
    const run = withFullDisk(["eval", "--image", image, "--save", target, "1"]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/^wasmtalk: cannot write [^\n]*\n$/) });
    expect([target, changesOf(target)].map((path) => readFileSync(path, "utf8"))).toEqual(["old", "old"]);
    expect(temporariesBeside(target)).toEqual([]);
  });
});

for (const name of ["builtIn", "scratch"] as const) {
  describeImage(name, () => {
    test("an evaluation that has saved the image ends quietly when that is resumed", () => {
      const image = copyOfImage(name);
      const saving = "Smalltalk at: #Kept put: 7. Smalltalk snapshot: true andQuit: true";
      expect(wasmtalk(["eval", "--image", image, saving]).status).toBe(0);
      const run = wasmtalk(["eval", "--image", image, "(Delay forMilliseconds: 50) wait. Smalltalk at: #Kept"]);
      expect(run).toMatchObject({ status: 0, stdout: "7\n" });
    });
  });
}

describeImage("cuis5", () => {
  test("a save on a full disk is an error in the image", () => {
    const image = copyOfImage("cuis5");
    const before = readFileSync(image);
    const run = withFullDisk(["eval", "--image", image, "Smalltalk snapshotPrimitive"]);
    expect(run).toMatchObject({ stdout: "nil\n", stderr: expect.stringContaining("cannot save") });
    expect(readFileSync(image).equals(before)).toBe(true);
  });
});

describe("the command", () => {
  const WRITING = "(FileStream newFileNamed: 'log') nextPutAll: 'kept'; flush. #written";

  test("ends at Ctrl-C without a word, and what was written is in its file", async () => {
    const folder = temporaryFolder();
    const { child, ended, stderr } = launch(["eval", WRITING, "[] repeat"], folder);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect([await ended, await stderr, readFileSync(join(folder, "log"), "utf8")]).toEqual([
      [null, "SIGINT"],
      "",
      "kept",
    ]);
  });

  test("ends as quietly when its output is closed", async () => {
    const folder = temporaryFolder();
    const { child, ended, stderr } = launch(["eval", WRITING, "[Transcript showCr: 'more'] repeat"], folder);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([await ended, await stderr, readFileSync(join(folder, "log"), "utf8")]).toEqual([[141, null], "", "kept"]);
  });

  test("says in one line that its output is full", () => {
    const shell = ["-c", 'ulimit -f 0; exec "$@" >output', "sh", process.execPath, COMMAND, "eval", "1"];
    const run = spawnSync("sh", shell, { cwd: temporaryFolder(), encoding: "utf8" });
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^wasmtalk: cannot write standard output: .*\n$/),
    });
  });
});
