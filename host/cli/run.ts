// `wasmtalk run FILE.st [ARG...]`

import { CompileError } from "../compiler/source.js";
import { SyntaxFault } from "../vm/errors.js";
import { type Invocation, UsageError } from "./arguments.js";
import { startWork, withSession } from "./session.js";
import { readSources } from "./sources.js";

export async function runScript(invocation: Invocation): Promise<void> {
  const [path, ...args] = invocation.operands;
  if (path === undefined) throw new UsageError("run needs a file");
  const sources = readSources(path);
  await withSession(invocation, [], async (session) => {
    await startWork(session, invocation);
    // Only now, or the image's start-up would take them for its own.
    session.vm.args = args;
    await session.fileInAsync(sources).catch((error) => {
      throw error instanceof CompileError ? new SyntaxFault(error.message) : error;
    });
  });
}
