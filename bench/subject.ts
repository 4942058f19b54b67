// The image under test: a private copy of it, and how its dialect is told to load and run workloads.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { wasmtalkCommand } from "./machines.js";
import { smalltalkSource, type Workload } from "./suite.js";

/** The plugins' workloads call their primitives, and make their inputs, as the tests do. */
const TRIALS = join(import.meta.dirname, "../test/plugins/Trials");

const READ_BY_CUIS_TESTS = ["UnicodeData.txt", "../TrueTypeFonts", "../Packages"];

export interface Subject {
  /** The copy of the image, as it came. */
  image: string;
  /** The image and arguments that load `workloads` and send `BenchRunner run: plan`. */
  running(workloads: Workload[], plan: string): string[];
  /** The image and arguments that print 3 + 4 and quit. */
  adding: string[];
}

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

function chunkText(dialect: string, workloads: Workload[]): string {
  const sources = new Set(workloads.flatMap((workload) => workload.sources));
  return [smalltalkSource("runner"), smalltalkSource(dialect), ...sources].join("\n");
}

/**
 * A script for Cuis's `-s` that files in the workloads, sends `message` to the runner, and quits.
 * It loads silently because Cuis 5's completer, told of a new method, raises an error on recent native VMs.
 */
export function cuisScript(workloads: Workload[], message: string): string {
  return `| chunks |
chunks := ReadStream on: ${quoted(chunkText("cuis", workloads))}.
[SystemChangeNotifier uniqueInstance doSilently: [[chunks skipSeparators; atEnd] whileFalse: [
	(chunks peekFor: $!)
		ifTrue: [(Compiler evaluate: chunks nextChunk) scanFrom: chunks]
		ifFalse: [Compiler evaluate: chunks nextChunk]]].
(Smalltalk at: #BenchRunner) ${message}]
	on: Error
	do: [:error | StdIOWriteStream stderr nextPutAll: error description; newLine; flush].
Smalltalk quitPrimitive
`;
}

function cuis(image: string): Subject {
  const withScript = (name: string, script: string): string[] => {
    const file = join(dirname(image), name);
    writeFileSync(file, script);
    return [image, "-s", file];
  };
  return {
    image,
    running: (workloads, plan) => withScript("run.st", cuisScript(workloads, `run: ${quoted(plan)}`)),
    adding: withScript("add.st", "StdIOWriteStream stdout print: 3 + 4; newLine; flush. Smalltalk quitPrimitive"),
  };
}

/** The built-in image compiles only on wasmtalk, so every VM gets a snapshot with the workloads already in it. */
function builtIn(image: string, workloads: Workload[]): Subject {
  const sources = join(dirname(image), "workloads.st");
  const loaded = join(dirname(image), "loaded.image");
  writeFileSync(sources, chunkText("built-in", workloads));
  const [node, cli] = wasmtalkCommand;
  const needsTrials = workloads.some((workload) => workload.group === "plugins");
  const loads = [...(needsTrials ? [TRIALS] : []), sources].flatMap((path) => ["--load", path]);
  execFileSync(node, [cli, "eval", "--image", image, "--jit=off", ...loads, "--save", loaded, "nil"]);
  return {
    image,
    running: (_, plan) => [loaded, "--send", "BenchRunner", "run:", plan],
    adding: [loaded, "--send", "BenchRunner", "add"],
  };
}

export function stage(original: string, workloads: Workload[], folder: string): Subject {
  // Images write beside themselves, and Cuis also searches the folder above.
  const home = join(folder, "parent", "image");
  mkdirSync(home, { recursive: true });
  const name = basename(original);
  for (const file of readdirSync(dirname(original))) {
    if (file === name || file === name.replace(/image$/, "changes") || file.endsWith(".sources")) {
      copyFileSync(join(dirname(original), file), join(home, file));
    }
  }
  if (workloads.some((workload) => workload.name === "test-suite")) {
    const present = READ_BY_CUIS_TESTS.filter((path) => existsSync(join(dirname(original), path)));
    for (const path of present) cpSync(join(dirname(original), path), join(home, path), { recursive: true });
  }
  const image = join(home, name);
  const bytes = readFileSync(image);
  if (bytes.includes("StdIOWriteStream")) return cuis(image);
  if (bytes.includes("CompilerPlugin")) return builtIn(image, workloads);
  throw new Error(`${original} is neither Cuis 5 or later nor wasmtalk's built-in image`);
}
