// `wasmtalk X.image ARG...`: runs an image until it quits, as a native VM does without a display.

import { type Invocation, UsageError } from "./arguments.js";
import { startWork, withSession } from "./session.js";

export async function launch(invocation: Invocation): Promise<void> {
  const { options, operands } = invocation;
  if (options.save !== undefined)
    throw new UsageError("--save goes with a command such as eval; an image saves itself");
  await withSession(invocation, operands, async (session) => {
    if (options.load) await startWork(session, invocation);
    await session.vm.loop.runUntil(() => false);
  });
}
