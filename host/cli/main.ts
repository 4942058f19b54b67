// The `wasmtalk` command: picks what to do, and turns how that ended into a message and an exit code.

import { CompileError } from "../compiler/source.js";
import { NoCompiler } from "../dialects/session.js";
import { finishSending } from "../node/platform.js";
import { VERSION } from "../version.js";
import { HeapFull, ImageLoadError, ImageQuit, SmalltalkError, TimeoutError, Unrepresentable } from "../vm/errors.js";
import { type Invocation, parseCommandLine, UsageError } from "./arguments.js";
import { evaluate } from "./evaluate.js";
import { launch } from "./launch.js";
import { describeError, OutputError, printErrorLine, printLine } from "./session.js";

enum ExitCode {
  Success = 0,
  UnhandledError = 1,
  BadUsage = 2,
  Timeout = 124,
}

/** A command may answer its exit code. One that is not used at every start is imported when it is. */
const COMMANDS: Record<string, (invocation: Invocation) => Promise<unknown>> = {
  eval: evaluate,
  run: async (invocation) => (await import("./run.js")).runScript(invocation),
  test: async (invocation) => (await import("./test.js")).test(invocation),
  open: async (invocation) => (await import("./open.js")).open(invocation),
  index: async (invocation) => (await import("./index-folder.js")).indexFolder(invocation),
  explain: async (invocation) => (await import("./explain.js")).explain(invocation),
  info: async (invocation) => (await import("./info.js")).info(invocation),
};

async function run(words: string[]): Promise<unknown> {
  const invocation = parseCommandLine(words, Object.keys(COMMANDS));
  const { command, options, namesImage } = invocation;
  if (options.version) return printLine(`wasmtalk ${VERSION}`);
  if (options.help) return printLine((await import("./help.js")).HELP);
  if (command !== undefined) return COMMANDS[command](invocation);
  if (namesImage) return launch(invocation);
  return (await import("./repl.js")).repl(invocation);
}

function report(error: unknown): number {
  if (error instanceof ImageQuit) return error.exitCode;
  if (error instanceof SmalltalkError) {
    printErrorLine(describeError(error));
    return error instanceof TimeoutError ? ExitCode.Timeout : ExitCode.UnhandledError;
  }
  const mistakes = [UsageError, OutputError, ImageLoadError, NoCompiler, CompileError, Unrepresentable, HeapFull];
  if (!mistakes.some((kind) => error instanceof kind)) throw error;
  printErrorLine(`wasmtalk: ${(error as Error).message}`);
  return ExitCode.BadUsage;
}

// Not awaited here: a command that is imported later may import this module's chunk, which must have finished.
run(process.argv.slice(2))
  .catch(report)
  .finally(finishSending)
  .then((outcome) => process.exit(typeof outcome === "number" ? outcome : ExitCode.Success));
