// `wasmtalk eval EXPR...`

import { type Invocation, UsageError } from "./arguments.js";
import { printLine, startWork, withSession } from "./session.js";

async function readStandardInput(): Promise<string> {
  const { checkSourceSize, decodeSource } = await import("../node/source-files.js");
  const parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of process.stdin) {
      size += part.length;
      checkSourceSize(size, "standard input");
      parts.push(part);
    }
    return decodeSource(Buffer.concat(parts), "standard input").text;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export async function evaluate(invocation: Invocation): Promise<void> {
  const { operands } = invocation;
  if (operands.length === 0) throw new UsageError("eval needs an expression");
  const input = operands.includes("-") ? await readStandardInput() : "";
  await withSession(invocation, [], async (session) => {
    await startWork(session, invocation);
    for (const each of operands) printLine(await session.print(each === "-" ? input : each));
  });
}
